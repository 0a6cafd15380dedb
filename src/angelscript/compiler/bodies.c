/* Compiles whole functions: their frames, what constructors do unasked, and initialisers. */
#include "angelscript/compiler/body.h"

#include <string.h>

/* ---- Constructors ---- */

/* Members with no initialiser are made before the base class is, and the others after it. */
static void initialise_members(AsCompiler *c, AsExpr *sequence, bool with_initialisers)
{
    const AsType *type = c->owner;
    AsBody *body = c->body;
    /* An initialiser does not see the constructor's parameters. */
    uint32_t local_count = body->locals.count;
    body->locals.count = 0;
    for (uint32_t i = type->base ? type->base->members.count : 0; i < type->members.count; i++) {
        const AsVariable *member = type->members.items[i];
        const AsNode *node = member->declaration;
        if ((node->second || node->flags & FLAG_ARGUMENTS) != with_initialisers) {
            continue;
        }
        AsTypeUse use = member->use;
        AsExpr *value = as_initial_value(c, node, &use);
        if (with_initialisers || value->kind != EXPR_CONSTANT) {
            as_then(c, sequence, as_write(c, as_member_expr(c, as_this(c), member), value));
        }
    }
    body->locals.count = local_count;
}

AsExpr *as_call_super(AsCompiler *c, AsArguments arguments)
{
    AsExpr *sequence = as_sequence(c);
    AsExpr *self = as_this(c);
    if (!self || (!c->owner->base && c->body->function->flags & FLAG_CALLS_SUPER)) {
        as_refuse(c, "there is no base class for 'super' to construct");
    }
    as_descend(c, AS_MAX_EXPRESSION_DEPTH);
    if (c->owner->base) {
        const AsSymbol *constructors = as_methods_named(c, c->owner->base, CONSTRUCTOR_NAME);
        AsFunction *chosen = as_choose_overload(c, constructors, NULL, arguments);
        as_then(c, sequence, as_call_function(c, chosen, self, arguments, true));
    }
    initialise_members(c, sequence, true);
    c->depth--;
    sequence->use = as_plain(c, TYPE_VOID);
    return sequence;
}

static void begin_constructor(AsCompiler *c, const AsFunction *constructor)
{
    AsArguments none = {0};
    if (constructor->flags & FLAG_DEFAULTS) {
        AsFunction *chosen =
            as_choose_overload(c, as_methods_named(c, c->owner, CONSTRUCTOR_NAME), NULL, none);
        as_emit_into(c, as_call_function(c, chosen, as_this(c), none, true), 0);
        return;
    }
    AsPosition at = c->at;
    AsExpr *sequence = as_sequence(c);
    initialise_members(c, sequence, false);
    c->at = at;
    if (!(constructor->flags & FLAG_CALLS_SUPER)) {
        as_then(c, sequence, as_call_super(c, none));
    }
    as_emit_effect(c, sequence);
}

/* ---- Functions ---- */

static void begin_body(AsCompiler *c, AsFunction *function)
{
    AsBody *body = AS_SCRATCH(c, AsBody, 1);
    body->function = function;
    c->body = body;
    as_new_register(c);
    if (function->owner) {
        body->self = AS_SCRATCH(c, AsLocal, 1);
        body->self->use = (AsTypeUse){function->owner, .is_const = function->flags & FLAG_CONST};
    }
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        AsLocal *local = AS_SCRATCH(c, AsLocal, 1);
        *local = (AsLocal){function->parameters[i].name, function->parameters[i].use,
                           .slot = as_new_register(c)};
        local->use.is_handle |= local->use.type->kind == TYPE_FUNCDEF;
        as_declare_local(c, local);
    }
}

/* Register 0 is what a constructor returns, and does for a function that returns nothing. */
static void end_body(AsCompiler *c)
{
    as_emit(c, OP_RETURN, 0, 0, 0);
    const AsBody *body = c->body;
    size_t count = body->code.count;
    body->function->code =
        memcpy(AS_KEEP(c, AsInstruction, count), body->code.items, count * sizeof(AsInstruction));
    body->function->positions =
        memcpy(AS_KEEP(c, AsPosition, count), body->positions.items, count * sizeof(AsPosition));
}

void as_compile_function(AsCompiler *c, AsFunction *function)
{
    AsContext outer = as_enter_context(c, function->space, function->owner);
    const AsNode *node = function->declaration;
    c->at = node ? node->at : c->at;
    begin_body(c, function);
    if (function->is_constructor) {
        begin_constructor(c, function);
    }
    bool goes_on = !node || !node->body || as_compile_statements(c, node->body->items);
    if (node && goes_on && function->result.type->kind != TYPE_VOID && !function->is_constructor) {
        c->at = node->at;
        as_refuse(c, "%s can end without returning a value", function->name);
    }
    end_body(c);
    as_leave_context(c, outer);
}

void as_compile_initialiser(AsCompiler *c, AsVariable *global)
{
    as_resolve_variable(c, global);
    if (global->is_constant) {
        return;
    }
    AsContext outer = as_enter_context(c, global->space, NULL);
    AsFunction *function = as_new_function(c, global->name, NULL);
    begin_body(c, function);
    AsExpr *value = as_initial_value(c, global->declaration, &global->use);
    if (value->kind != EXPR_CONSTANT || value->value.bits != 0) {
        as_emit(c, OP_SET_GLOBAL, as_emit_value(c, value), 0, (int32_t)global->slot);
        end_body(c);
        global->initialiser = function;
    }
    as_leave_context(c, outer);
}
