/* Checks statements and emits them as it goes. Each gives whether control can pass beyond it. */
#include "angelscript/compiler/body.h"

#include <stdlib.h>

typedef struct {
    uint32_t local_count, scope_start, next_register;
} Scope;

static bool compile_statement(AsCompiler *c, const AsNode *node);

static Scope open_scope(AsBody *body)
{
    Scope outer = {body->locals.count, body->scope_start, body->next_register};
    body->scope_start = body->locals.count;
    return outer;
}

static void close_scope(AsBody *body, Scope outer)
{
    body->locals.count = outer.local_count;
    body->scope_start = outer.scope_start;
    body->next_register = outer.next_register;
}

void as_declare_local(AsCompiler *c, AsLocal *local)
{
    AsBody *body = c->body;
    for (uint32_t i = body->scope_start; local->name && i < body->locals.count; i++) {
        as_count_comparison(c);
        if (body->locals.items[i]->name == local->name) {
            as_refuse(c, "'%s' is declared twice", local->name);
        }
    }
    AS_APPEND_SCRATCH(c, body->locals, local);
}

static void compile_variables(AsCompiler *c, const AsNode *group)
{
    for (const AsNode *node = group->items; node; node = node->next) {
        AsLocal *local = AS_SCRATCH(c, AsLocal, 1);
        *local = (AsLocal){.name = node->name, .use = as_resolve_type(c, node->first)};
        AsExpr *value = as_initial_value(c, node, &local->use);
        local->slot = as_new_register(c);
        if (value->kind == EXPR_CONSTANT && local->use.is_const &&
            local->use.type->kind <= TYPE_ENUM) {
            local->constant = &value->value;
        } else {
            as_emit_into(c, value, local->slot);
        }
        c->at = node->at;
        as_declare_local(c, local);
    }
}

bool as_compile_statements(AsCompiler *c, const AsNode *statements)
{
    bool goes_on = true;
    for (const AsNode *node = statements; node; node = node->next) {
        goes_on &= compile_statement(c, node);
    }
    return goes_on;
}

/* For a block's statements, or a lone one. */
static bool compile_scoped(AsCompiler *c, const AsNode *statements)
{
    Scope outer = open_scope(c->body);
    bool goes_on = as_compile_statements(c, statements);
    close_scope(c->body, outer);
    return goes_on;
}

static bool compile_if(AsCompiler *c, const AsNode *node)
{
    AsLabel end = {0};
    bool goes_on = false;
    for (; node && node->kind == NODE_IF; node = node->second) {
        AsLabel otherwise = {0};
        as_emit_branch(c, as_check_condition(c, node->first), false, &otherwise);
        if (compile_scoped(c, node->body)) {
            goes_on = true;
            if (node->second) {
                as_emit_jump(c, OP_JUMP, 0, 0, &end);
            }
        }
        as_place_label(c, &otherwise);
    }
    goes_on |= compile_scoped(c, node);
    as_place_label(c, &end);
    return goes_on;
}

/* The test comes after the body, so a turn takes one jump. */
static bool compile_loop(AsCompiler *c, const AsNode *node)
{
    AsBody *body = c->body;
    Scope outer = open_scope(body);
    as_compile_statements(c, node->second);
    AsExpr *condition = node->first ? as_check_condition(c, node->first) : as_int_constant(c, 1);
    AsLabel start = {0};
    AsLabel step = {0};
    AsLabel test = {0};
    AsLabel end = {0};
    c->at = node->at;
    if (node->kind == NODE_FOR) {
        as_emit_jump(c, OP_JUMP, 0, 0, &test);
    }
    AsLabel *outer_break = body->break_to;
    AsLabel *outer_continue = body->continue_to;
    body->break_to = &end;
    body->continue_to = &step;
    as_place_label(c, &start);
    bool turns = compile_scoped(c, node->body) || step.last_jump != 0 || node->kind == NODE_FOR;
    body->break_to = outer_break;
    body->continue_to = outer_continue;
    as_place_label(c, &step);
    for (const AsNode *item = node->items; item; item = item->next) {
        as_emit_effect(c, as_check_effect(c, item));
    }
    as_place_label(c, &test);
    c->at = condition->at;
    as_emit_branch(c, condition, true, &start);
    as_place_label(c, &end);
    close_scope(body, outer);
    bool is_endless = condition->kind == EXPR_CONSTANT && condition->value.u != 0;
    return end.last_jump != 0 || (turns && !is_endless);
}

/* ---- switch ---- */

typedef struct {
    int32_t value;
    AsPosition at;
    AsLabel *label;
} Case;

static int compare_cases(const void *a, const void *b)
{
    const Case *x = a;
    const Case *y = b;
    if (x->value != y->value) {
        return x->value < y->value ? -1 : 1;
    }
    return x->label < y->label ? -1 : x->label > y->label;
}

/* A table of jumps where the values are close together, and otherwise a binary search. */
static void emit_dispatch(AsCompiler *c, const Case *cases, uint32_t count, uint32_t value,
                          AsLabel *otherwise)
{
    uint32_t spare = c->body->next_register - 1;
    int64_t span = count > 0 ? (int64_t)cases[count - 1].value - cases[0].value + 1 : 0;
    if (count <= 2) {
        for (uint32_t i = 0; i < count; i++) {
            as_emit(c, OP_LOAD, spare, 0, cases[i].value);
            as_emit_jump(c, OP_JEQ_I, value, spare, cases[i].label);
        }
        as_emit_jump(c, OP_JUMP, 0, 0, otherwise);
    } else if (span <= 4 * (int64_t)count) {
        as_emit(c, OP_ADD_K, spare, value, (int32_t)(0U - (uint32_t)cases[0].value));
        as_emit(c, OP_SWITCH, spare, 0, (int32_t)span);
        const Case *next = cases;
        for (int64_t i = 0; i < span; i++) {
            as_emit_jump(c, OP_JUMP, 0, 0,
                         next->value == cases[0].value + i ? next++->label : otherwise);
        }
        as_emit_jump(c, OP_JUMP, 0, 0, otherwise);
    } else {
        AsLabel upper = {0};
        as_emit(c, OP_LOAD, spare, 0, cases[count / 2].value);
        as_emit_jump(c, OP_JGE_I, value, spare, &upper);
        emit_dispatch(c, cases, count / 2, value, otherwise);
        as_place_label(c, &upper);
        emit_dispatch(c, cases + count / 2, count - count / 2, value, otherwise);
    }
}

static int32_t case_value(AsCompiler *c, const AsNode *node, AsTypeUse subject)
{
    AsExpr *value = as_check(c, node);
    if (as_conversion_cost(c, value, subject, CONVERT_SIMPLY) == 0 &&
        value->kind == EXPR_CONSTANT) {
        return as_convert(c, value, subject)->value.i;
    }
    return as_check_integer_constant(c, node);
}

/* Fills in the sorted cases, and gives how many there are. */
static uint32_t read_cases(AsCompiler *c, const AsNode *node, AsTypeUse subject, Case *cases,
                           AsLabel *labels, AsLabel **otherwise)
{
    uint32_t count = 0;
    for (const AsNode *item = node->items; item; item = item->next, labels++) {
        c->at = item->at;
        if (item->first) {
            cases[count++] = (Case){case_value(c, item->first, subject), item->at, labels};
        } else if (*otherwise) {
            as_refuse(c, "this switch has two defaults");
        } else {
            *otherwise = labels;
        }
    }
    qsort(cases, count, sizeof *cases, compare_cases);
    for (uint32_t i = 1; i < count; i++) {
        if (cases[i].value == cases[i - 1].value) {
            c->at = cases[i].at;
            as_refuse(c, "this switch has two cases for %d", (int)cases[i].value);
        }
    }
    return count;
}

static bool compile_switch(AsCompiler *c, const AsNode *node)
{
    AsBody *body = c->body;
    Scope outer = open_scope(body);
    AsExpr *subject = as_settle(c, as_check(c, node->first));
    if (as_is_real(subject->use.type)) {
        as_refuse(c, "a switch needs a whole number");
    }
    uint32_t value = as_emit_value(c, as_convert(c, subject, as_plain(c, TYPE_INT)));
    size_t label_count = 0;
    for (const AsNode *item = node->items; item; item = item->next) {
        label_count++;
    }
    AsLabel *labels = AS_SCRATCH(c, AsLabel, label_count);
    Case *cases = AS_SCRATCH(c, Case, label_count);
    AsLabel end = {0};
    AsLabel *otherwise = NULL;
    uint32_t count = read_cases(c, node, subject->use, cases, labels, &otherwise);
    c->at = node->at;
    as_new_register(c);
    emit_dispatch(c, cases, count, value, otherwise ? otherwise : &end);
    close_scope(body, outer);
    AsLabel *outer_break = body->break_to;
    body->break_to = &end;
    bool goes_on = true;
    for (const AsNode *item = node->items; item; item = item->next) {
        as_place_label(c, labels++);
        goes_on = compile_scoped(c, item->items);
    }
    body->break_to = outer_break;
    as_place_label(c, &end);
    return goes_on || end.last_jump != 0;
}

/* ---- The rest ---- */

static bool compile_try(AsCompiler *c, const AsNode *node)
{
    AsLabel end = {0};
    AsTryBlock block = {.start = c->body->code.count};
    bool goes_on = compile_statement(c, node->body);
    block.end = c->body->code.count;
    as_emit_jump(c, OP_JUMP, 0, 0, &end);
    block.handler = c->body->code.count;
    AS_APPEND(c, c->body->function->try_blocks, block);
    goes_on |= compile_statement(c, node->second);
    as_place_label(c, &end);
    return goes_on;
}

static void compile_return(AsCompiler *c, const AsNode *node)
{
    const AsFunction *function = c->body->function;
    bool gives_value = function->result.type->kind != TYPE_VOID && !function->is_constructor;
    AsExpr *value = node->first ? as_check(c, node->first) : NULL;
    c->at = node->at;
    if (gives_value != (value && value->use.type->kind != TYPE_VOID)) {
        as_refuse(c, "this function returns %s",
                  gives_value ? function->result.type->name : "no value");
    }
    uint32_t first_free = c->body->next_register;
    uint32_t result = 0;
    if (value && !gives_value) {
        as_emit_effect(c, value);
    } else if (value && function->returns_reference) {
        if (!as_same_use(value->use, function->result)) {
            as_refuse(c, "this function returns a reference to %s",
                      as_spell_type(c, function->result));
        }
        result = as_emit_value(c, as_reference_to(c, value));
    } else if (value) {
        bool is_shared = function->flags & FLAG_REFERENCE;
        result = as_emit_value(c, is_shared ? as_convert(c, value, function->result)
                                            : as_own_value(c, value, function->result));
    }
    as_emit(c, OP_RETURN, result, 0, 0);
    c->body->next_register = first_free;
}

static void compile_jump(AsCompiler *c, AsLabel *label, const char *word)
{
    if (!label) {
        as_refuse(c, "there is no loop here for '%s' to leave", word);
    }
    as_emit_jump(c, OP_JUMP, 0, 0, label);
}

static bool compile_statement(AsCompiler *c, const AsNode *node)
{
    c->at = node->at;
    switch (node->kind) {
    case NODE_VARIABLES:
        compile_variables(c, node);
        return true;
    case NODE_EXPRESSION:
        as_emit_effect(c, as_check_effect(c, node->first));
        return true;
    case NODE_BLOCK:
        return compile_scoped(c, node->items);
    case NODE_IF:
        return compile_if(c, node);
    case NODE_FOR:
    case NODE_DO:
        return compile_loop(c, node);
    case NODE_SWITCH:
        return compile_switch(c, node);
    case NODE_TRY:
        return compile_try(c, node);
    case NODE_RETURN:
        compile_return(c, node);
        return false;
    case NODE_BREAK:
        compile_jump(c, c->body->break_to, "break");
        return false;
    case NODE_CONTINUE:
        compile_jump(c, c->body->continue_to, "continue");
        return false;
    default:
        return true;
    }
}
