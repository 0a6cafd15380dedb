/* Turns checked expressions into instructions. Registers are taken and given back as a stack. */
#include "angelscript/compiler/body.h"

/* Checking wraps each level of syntax in a few nodes of its own. */
enum { MAX_TREE_DEPTH = 4 * AS_MAX_EXPRESSION_DEPTH, NO_REGISTER = UINT16_MAX };

uint32_t as_new_register(AsCompiler *c)
{
    AsBody *body = c->body;
    if (body->next_register == AS_STACK_VALUES / 2) {
        as_refuse(c, "a function may have at most %d variables at once", AS_STACK_VALUES / 2);
    }
    if (++body->next_register > body->function->frame_size) {
        body->function->frame_size = body->next_register;
    }
    return body->next_register - 1;
}

void as_emit(AsCompiler *c, AsOpcode op, uint32_t a, uint32_t b, int32_t third)
{
    AS_APPEND_SCRATCH(c, c->body->code,
                      ((AsInstruction){(uint16_t)op, (uint16_t)a, (uint16_t)b, third}));
    AS_APPEND_SCRATCH(c, c->body->positions, c->at);
}

void as_emit_jump(AsCompiler *c, AsOpcode op, uint32_t a, uint32_t b, AsLabel *label)
{
    uint32_t next = c->body->code.count + 1;
    if (label->is_placed) {
        as_emit(c, op, a, b, (int32_t)label->address - (int32_t)next);
    } else {
        as_emit(c, op, a, b, (int32_t)label->last_jump);
        label->last_jump = next;
    }
}

void as_place_label(AsCompiler *c, AsLabel *label)
{
    label->is_placed = true;
    label->address = c->body->code.count;
    for (uint32_t next = label->last_jump; next != 0;) {
        AsInstruction *jump = &c->body->code.items[next - 1];
        uint32_t earlier = (uint32_t)jump->c;
        jump->c = (int32_t)(label->address - next);
        next = earlier;
    }
}

static void emit_for(AsCompiler *c, const AsExpr *expr, AsOpcode op, uint32_t a, uint32_t b,
                     uint32_t third)
{
    c->at = expr->at;
    as_emit(c, op, a, b, (int32_t)third);
}

static void emit_move(AsCompiler *c, uint32_t target, uint32_t source)
{
    if (target != source && target != NO_REGISTER) {
        as_emit(c, OP_MOVE, target, source, 0);
    }
}

/* ---- Conditions ---- */

static void emit_compare(AsCompiler *c, const AsExpr *expr, bool wanted, AsLabel *label)
{
    uint32_t condition = (uint32_t)expr->number ^ (wanted ? 0 : 1);
    uint32_t left = as_emit_value(c, expr->left);
    const AsExpr *right = expr->right;
    if (expr->op == OP_JEQ_I && right->kind == EXPR_CONSTANT &&
        right->value.i == (int16_t)right->value.i) {
        as_emit_jump(c, OP_JEQ_K + condition, left, right->value.u & 0xFFFF, label);
    } else {
        as_emit_jump(c, expr->op + condition, left, as_emit_value(c, right), label);
    }
}

void as_emit_branch(AsCompiler *c, const AsExpr *expr, bool wanted, AsLabel *label)
{
    uint32_t first_free = c->body->next_register;
    as_descend(c, MAX_TREE_DEPTH);
    if (expr->kind == EXPR_CONSTANT) {
        if ((expr->value.u != 0) == wanted) {
            as_emit_jump(c, OP_JUMP, 0, 0, label);
        }
    } else if (expr->kind == EXPR_NOT) {
        as_emit_branch(c, expr->left, !wanted, label);
    } else if (expr->kind == EXPR_COMPARE) {
        emit_compare(c, expr, wanted, label);
    } else if (expr->kind == EXPR_AND || expr->kind == EXPR_OR) {
        bool decides = expr->kind == EXPR_OR;
        AsLabel past = {0};
        as_emit_branch(c, expr->left, decides, decides == wanted ? label : &past);
        as_emit_branch(c, expr->right, wanted, label);
        as_place_label(c, &past);
    } else {
        as_emit_jump(c, wanted ? OP_JNE_K : OP_JEQ_K, as_emit_value(c, expr), 0, label);
    }
    c->depth--;
    c->body->next_register = first_free;
}

/* A condition as a value is a choice between true and false. */
static void emit_choice(AsCompiler *c, const AsExpr *expr, uint32_t target)
{
    static const AsExpr truths[] = {{.kind = EXPR_CONSTANT, .value.bits = 1},
                                    {.kind = EXPR_CONSTANT}};
    bool is_choice = expr->kind == EXPR_CHOICE;
    AsLabel otherwise = {0};
    AsLabel end = {0};
    as_emit_branch(c, is_choice ? expr->condition : expr, false, &otherwise);
    as_emit_into(c, is_choice ? expr->left : &truths[0], target);
    as_emit_jump(c, OP_JUMP, 0, 0, &end);
    as_place_label(c, &otherwise);
    as_emit_into(c, is_choice ? expr->right : &truths[1], target);
    as_place_label(c, &end);
}

/* ---- Values ---- */

/* The form of an instruction that takes its right operand as a number, or the instruction. */
static AsOpcode with_constant(const AsExpr *expr, uint32_t *number)
{
    if (expr->right->kind != EXPR_CONSTANT) {
        return expr->op;
    }
    *number = expr->op == OP_SUB_U ? 0U - expr->right->value.u : expr->right->value.u;
    switch (expr->op) {
    case OP_ADD_U:
    case OP_SUB_U:
        return OP_ADD_K;
    case OP_MUL_U:
        return OP_MUL_K;
    case OP_AND:
        return expr->right->value.pair.number == 0 ? OP_AND_K : OP_AND;
    default:
        return expr->op;
    }
}

static void emit_operation(AsCompiler *c, const AsExpr *expr, uint32_t target)
{
    uint32_t left = expr->left ? as_emit_value(c, expr->left) : 0;
    uint32_t third = (uint32_t)expr->number;
    AsOpcode op = expr->right ? with_constant(expr, &third) : expr->op;
    if (expr->right && op == expr->op) {
        third = as_emit_value(c, expr->right);
    }
    emit_for(c, expr, op, target, left, third);
}

/* Reads the place into the register, or writes it from there. */
static void emit_access(AsCompiler *c, const AsExpr *place, uint32_t value, bool is_write)
{
    uint32_t index =
        place->kind == EXPR_ELEMENT ? as_emit_value(c, place->right) : (uint32_t)place->number;
    uint32_t object = place->left ? as_emit_value(c, place->left) : 0;
    AsOpcode op = is_write ? OP_SET_GLOBAL : OP_GET_GLOBAL;
    if (place->kind == EXPR_MEMBER) {
        op = is_write ? OP_SET_MEMBER : OP_GET_MEMBER;
    } else if (place->kind == EXPR_REFERRED) {
        op = is_write ? OP_SET_REFERRED : OP_GET_REFERRED;
    } else if (place->kind == EXPR_ELEMENT && place->left) {
        op = (is_write ? OP_SET_64 : OP_GET_64) + place->left->use.type->format;
    }
    emit_for(c, place, op, value, object, index);
}

/* Gives the register that holds what was stored. */
static uint32_t emit_store(AsCompiler *c, const AsExpr *store)
{
    if (store->left->kind == EXPR_LOCAL) {
        as_emit_into(c, store->right, store->left->local->slot);
        return store->left->local->slot;
    }
    uint32_t value = as_emit_value(c, store->right);
    uint32_t first_free = c->body->next_register;
    emit_access(c, store->left, value, true);
    c->body->next_register = first_free;
    return value;
}

/* Arguments are evaluated from last to first, and the object after them. */
static void emit_call(AsCompiler *c, const AsExpr *call, uint32_t target)
{
    uint32_t base = c->body->next_register;
    for (uint32_t i = 0; i < call->items.count; i++) {
        as_new_register(c);
    }
    for (uint32_t i = call->items.count; i-- > 0;) {
        if (call->items.items[i]) {
            as_emit_into(c, call->items.items[i], base + i);
        }
    }
    emit_for(c, call, call->op, target, base, (uint32_t)call->number);
    for (uint32_t i = 0; i < call->items.count; i++) {
        if (call->outs[i]) {
            emit_move(c, call->outs[i]->slot, base + i);
        }
    }
}

static void emit_sequence(AsCompiler *c, const AsExpr *sequence, uint32_t target)
{
    for (uint32_t i = 0; i < sequence->items.count; i++) {
        const AsExpr *item = sequence->items.items[i];
        if (item->kind == EXPR_BIND) {
            item->local->slot = as_new_register(c);
            as_emit_into(c, item->left, item->local->slot);
        } else {
            as_emit_into(c, item, i + 1 == sequence->items.count ? target : NO_REGISTER);
        }
    }
}

static void emit_constant(AsCompiler *c, AsValue value, uint32_t target)
{
    as_emit(c, OP_LOAD, target, 0, value.i);
    if (value.pair.number != 0) {
        as_emit(c, OP_LOAD_HIGH, target, 0, (int32_t)value.pair.number);
    }
}

static void emit_kind(AsCompiler *c, const AsExpr *expr, uint32_t target)
{
    switch (expr->kind) {
    case EXPR_CONSTANT:
        emit_constant(c, expr->value, target);
        break;
    case EXPR_GLOBAL:
    case EXPR_MEMBER:
    case EXPR_ELEMENT:
    case EXPR_REFERRED:
        emit_access(c, expr, target, false);
        break;
    case EXPR_OP:
        emit_operation(c, expr, target);
        break;
    case EXPR_COMPARE:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_NOT:
    case EXPR_CHOICE:
        emit_choice(c, expr, target);
        break;
    case EXPR_CALL:
        emit_call(c, expr, target);
        break;
    default:
        c->at = expr->at;
        as_refuse(c, "%s cannot be used here", as_describe(c, expr));
    }
}

void as_emit_into(AsCompiler *c, const AsExpr *expr, uint32_t target)
{
    uint32_t first_free = c->body->next_register;
    as_descend(c, MAX_TREE_DEPTH);
    if (expr->kind == EXPR_LOCAL) {
        emit_move(c, target, expr->local->slot);
    } else if (expr->kind == EXPR_STORE) {
        emit_move(c, target, emit_store(c, expr));
    } else if (expr->kind == EXPR_SEQUENCE) {
        emit_sequence(c, expr, target);
    } else if (target != NO_REGISTER) {
        emit_kind(c, expr, target);
    } else if (expr->kind != EXPR_CONSTANT) {
        emit_kind(c, expr, as_new_register(c));
    }
    c->depth--;
    c->body->next_register = first_free;
}

uint32_t as_emit_value(AsCompiler *c, const AsExpr *expr)
{
    if (expr->kind == EXPR_LOCAL) {
        return expr->local->slot;
    }
    if (expr->kind == EXPR_STORE && expr->left->kind == EXPR_LOCAL) {
        return emit_store(c, expr);
    }
    uint32_t target = as_new_register(c);
    as_emit_into(c, expr, target);
    return target;
}

void as_emit_effect(AsCompiler *c, const AsExpr *expr)
{
    as_emit_into(c, expr, NO_REGISTER);
}
