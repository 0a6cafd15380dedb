/* Making the nodes of expressions, and folding those whose operands are constant. */
#include "angelscript/compiler/expression.h"
#include "angelscript/vm/numbers.h"

AsExpr *as_new_expr(AsCompiler *c, AsExprKind kind, AsTypeUse use)
{
    AsExpr *expr = AS_SCRATCH(c, AsExpr, 1);
    expr->kind = kind;
    expr->use = use;
    expr->at = c->at;
    return expr;
}

AsExpr *as_retype(AsCompiler *c, const AsExpr *expr, AsTypeUse use)
{
    AsExpr *copy = AS_SCRATCH(c, AsExpr, 1);
    *copy = *expr;
    copy->use = use;
    copy->is_place = false;
    copy->wants_handle = false;
    return copy;
}

AsExpr *as_constant(AsCompiler *c, AsTypeUse use, AsValue value)
{
    AsExpr *expr = as_new_expr(c, EXPR_CONSTANT, use);
    expr->value = value;
    return expr;
}

AsExpr *as_int_constant(AsCompiler *c, int32_t number)
{
    return as_constant(c, as_plain(c, TYPE_INT), as_int(number));
}

AsExpr *as_local_expr(AsCompiler *c, AsLocal *local)
{
    if (local->constant) {
        return as_constant(c, local->use, *local->constant);
    }
    AsExpr *expr = as_new_expr(c, EXPR_LOCAL, local->use);
    expr->local = local;
    expr->is_place = true;
    return expr;
}

#define ONLY_ARITHMETIC
#define A values[0]
#define B values[1]
#define C values[2]
#define K (in->c)
#define CHARGE(instructions) (void)0
#define BUDGET_LEFT true
#define JUMP(distance) (C = as_uint(1))

/* Runs one instruction as the interpreter would. A jump that is taken sets C to 1. */
static bool fold(AsOpcode op, AsValue values[3])
{
    const AsInstruction *in = &(AsInstruction){.op = (uint16_t)op};
    switch (op) {
#define OP(name, guard, effect)                                                                    \
    case OP_##name:                                                                                \
        if (guard) {                                                                               \
            effect;                                                                                \
            return true;                                                                           \
        }                                                                                          \
        break;
#include "angelscript/vm/opcodes.def"
    default:
        break;
    }
    return false;
}

static bool is_constant(const AsExpr *expr)
{
    return !expr || expr->kind == EXPR_CONSTANT;
}

AsExpr *as_operation(AsCompiler *c, AsOpcode op, AsTypeUse use, AsExpr *left, AsExpr *right)
{
    if (op < OP_JEQ_I && is_constant(left) && is_constant(right)) {
        AsValue values[3] = {{0}, left->value, right ? right->value : as_uint(0)};
        if (fold(op, values)) {
            return as_constant(c, use, values[0]);
        }
        if (op >= OP_POW_I) {
            as_refuse(c, "the power is too large");
        }
        if (values[2].bits == 0) {
            as_refuse(c, "division by zero");
        }
    }
    AsExpr *expr = as_new_expr(c, EXPR_OP, use);
    expr->op = op;
    expr->left = left;
    expr->right = right;
    return expr;
}

AsExpr *as_operation_with(AsCompiler *c, AsOpcode op, AsTypeUse use, AsExpr *left, uint32_t number)
{
    AsExpr *expr = as_new_expr(c, EXPR_OP, use);
    expr->op = op;
    expr->left = left;
    expr->number = (int32_t)number;
    return expr;
}

AsExpr *as_comparison(AsCompiler *c, AsOpcode first_jump, AsCondition condition, AsExpr *left,
                      AsExpr *right)
{
    AsOpcode op = (AsOpcode)(first_jump + (unsigned)condition);
    AsValue values[3] = {left->value, right->value, {0}};
    if (is_constant(left) && is_constant(right) && fold(op, values)) {
        return as_constant(c, as_plain(c, TYPE_BOOL), values[2]);
    }
    AsExpr *expr = as_new_expr(c, EXPR_COMPARE, as_plain(c, TYPE_BOOL));
    expr->op = first_jump;
    expr->number = (int32_t)condition;
    expr->left = left;
    expr->right = right;
    return expr;
}

AsExpr *as_negation(AsCompiler *c, AsExpr *operand)
{
    if (is_constant(operand)) {
        return as_constant(c, operand->use, as_uint(operand->value.u == 0));
    }
    AsExpr *expr = as_new_expr(c, EXPR_NOT, as_plain(c, TYPE_BOOL));
    expr->left = operand;
    return expr;
}

AsExpr *as_sequence(AsCompiler *c)
{
    return as_new_expr(c, EXPR_SEQUENCE, as_plain(c, TYPE_VOID));
}

AsExpr *as_then(AsCompiler *c, AsExpr *sequence, AsExpr *next)
{
    AS_APPEND_SCRATCH(c, sequence->items, next);
    sequence->use = next->use;
    sequence->is_fresh = next->is_fresh;
    return sequence;
}

AsExpr *as_bind(AsCompiler *c, AsExpr *sequence, AsExpr *value)
{
    AsExpr *bind = as_new_expr(c, EXPR_BIND, as_plain(c, TYPE_VOID));
    bind->left = value;
    bind->local = AS_SCRATCH(c, AsLocal, 1);
    bind->local->use = value->use;
    bind->local->use.is_const &= as_has_handles(value->use.type);
    bind->local->use.is_const_handle = false;
    as_then(c, sequence, bind);
    AsExpr *kept = as_local_expr(c, bind->local);
    kept->is_fresh = value->is_fresh;
    kept->wants_handle = value->wants_handle;
    return kept;
}

AsExpr *as_keep(AsCompiler *c, AsExpr *sequence, AsExpr *value)
{
    bool is_simple = value->kind == EXPR_CONSTANT || value->kind == EXPR_LOCAL;
    return is_simple || value->use.type->kind == TYPE_PENDING ? value : as_bind(c, sequence, value);
}

AsArguments as_arguments(AsCompiler *c, AsExpr *first, AsExpr *second)
{
    AsArguments arguments = {0};
    if (first) {
        AS_APPEND_SCRATCH(c, arguments, (AsArgument){.value = first});
    }
    if (second) {
        AS_APPEND_SCRATCH(c, arguments, (AsArgument){.value = second});
    }
    return arguments;
}
