/* The operators that take values and give one. */
#include "angelscript/compiler/expression.h"

static const AsTypeKind domain_types[IN_COUNT] = {TYPE_INT,    TYPE_UINT,  TYPE_INT64,
                                                  TYPE_UINT64, TYPE_FLOAT, TYPE_DOUBLE};
static const AsOpcode domain_jumps[IN_COUNT] = {OP_JEQ_I,  OP_JEQ_UL, OP_JEQ_L,
                                                OP_JEQ_UL, OP_JEQ_F,  OP_JEQ_D};

static _Noreturn void refuse_operands(AsCompiler *c, const char *op, const AsExpr *left,
                                      const AsExpr *right)
{
    as_refuse(c, "'%s' does not apply to %s and %s", op, as_describe(c, left),
              as_describe(c, right));
}

/* ---- Numbers ---- */

static AsDomain integer_domain(bool is_wide, bool is_unsigned)
{
    if (is_wide) {
        return is_unsigned ? IN_UINT64 : IN_INT64;
    }
    return is_unsigned ? IN_UINT : IN_INT;
}

static bool is_variable_of(const AsExpr *expr, AsTypeKind kind)
{
    return expr->kind != EXPR_CONSTANT && expr->use.type->kind == kind;
}

static bool is_signed_variable(const AsExpr *expr)
{
    return expr->kind != EXPR_CONSTANT && !as_is_unsigned(expr->use.type);
}

/* A constant gives way to a variable: 0.5 to a float, and 1 to an unsigned number. */
static AsDomain common_domain(const AsExpr *left, const AsExpr *right)
{
    const AsType *a = left->use.type;
    const AsType *b = right->use.type;
    if (a->kind == TYPE_DOUBLE || b->kind == TYPE_DOUBLE) {
        bool yields = (is_variable_of(left, TYPE_FLOAT) && right->kind == EXPR_CONSTANT) ||
                      (is_variable_of(right, TYPE_FLOAT) && left->kind == EXPR_CONSTANT);
        return yields ? IN_FLOAT : IN_DOUBLE;
    }
    if (a->kind == TYPE_FLOAT || b->kind == TYPE_FLOAT) {
        return IN_FLOAT;
    }
    bool is_unsigned = (as_is_unsigned(a) || as_is_unsigned(b)) && !is_signed_variable(left) &&
                       !is_signed_variable(right);
    return integer_domain(as_width(a) == 8 || as_width(b) == 8, is_unsigned);
}

static AsExpr *in_domain(AsCompiler *c, AsExpr *expr, AsDomain domain)
{
    return as_convert(c, expr, as_plain(c, domain_types[domain]));
}

static AsExpr *arithmetic(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right)
{
    AsDomain domain = common_domain(left, right);
    left = in_domain(c, left, domain);
    right = in_domain(c, right, domain);
    /* An unsigned constant less a larger one is signed. */
    if (op->opcodes[IN_INT] == OP_SUB_U && as_is_unsigned(left->use.type) &&
        left->kind == EXPR_CONSTANT && right->kind == EXPR_CONSTANT &&
        left->value.bits < right->value.bits) {
        domain = integer_domain(domain == IN_UINT64, false);
    }
    return as_operation(c, op->opcodes[domain], as_plain(c, domain_types[domain]), left, right);
}

/* The left operand says whether the result has a sign. */
static AsExpr *bitwise(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right)
{
    bool is_shift = op->kind == OPERATOR_SHIFT;
    if (as_is_real(left->use.type) || (as_is_real(right->use.type) && !is_shift)) {
        refuse_operands(c, op->text, left, right);
    }
    bool is_wide = as_width(left->use.type) == 8 || (!is_shift && as_width(right->use.type) == 8);
    AsDomain domain = integer_domain(is_wide, as_is_unsigned(left->use.type));
    left = in_domain(c, left, domain);
    return as_operation(c, op->opcodes[domain], left->use, left,
                        in_domain(c, right, is_shift ? IN_UINT : domain));
}

static AsExpr *compare_numbers(AsCompiler *c, AsCondition condition, AsExpr *left, AsExpr *right)
{
    /* Of enum values that share a name, the other side says which is meant. */
    if (left->use.type->kind == TYPE_ENUM &&
        as_conversion_cost(c, right, left->use, CONVERT_SIMPLY) == 0) {
        right = as_convert(c, right, left->use);
    } else if (right->use.type->kind == TYPE_ENUM &&
               as_conversion_cost(c, left, right->use, CONVERT_SIMPLY) == 0) {
        left = as_convert(c, left, right->use);
    }
    AsDomain domain = common_domain(left, right);
    AsOpcode jumps = domain == IN_UINT && condition <= IF_NE ? OP_JEQ_I : domain_jumps[domain];
    left = in_domain(c, left, domain);
    return as_comparison(c, jumps, condition, left, in_domain(c, right, domain));
}

/* ---- Objects ---- */

/* By its opImplConv, preferring the other operand's type. Anything else is given back. */
static AsExpr *to_primitive(AsCompiler *c, AsExpr *expr, const AsType *preferred)
{
    AsType *chosen = NULL;
    const AsSymbol *symbol = as_methods_named(c, expr->use.type, "opImplConv");
    for (; symbol; symbol = as_next_symbol(c, symbol)) {
        AsType *type = symbol->function->result.type;
        if (type->kind != TYPE_VOID && type->kind <= TYPE_ENUM && chosen != preferred) {
            chosen = type;
        }
    }
    return chosen ? as_convert(c, expr, (AsTypeUse){.type = chosen}) : expr;
}

/* left.name(right) or right.reversed(left), whichever fits better; or NULL. The operands are
 * evaluated from left to right either way. */
static AsExpr *overloaded(AsCompiler *c, const char *name, const char *reversed, AsExpr *left,
                          AsExpr *right, bool *is_reversed)
{
    AsMatch forward = as_best_overload(c, as_methods_named(c, left->use.type, name), left,
                                       as_arguments(c, right, NULL));
    AsMatch backward = as_best_overload(c, as_methods_named(c, right->use.type, reversed), right,
                                        as_arguments(c, left, NULL));
    *is_reversed = backward.cost < forward.cost;
    if (*is_reversed) {
        AsExpr *sequence = as_sequence(c);
        left = as_keep(c, sequence, left);
        AsExpr *call = as_call_named(c, right, reversed, as_arguments(c, left, NULL));
        return sequence->items.count > 0 ? as_then(c, sequence, call) : call;
    }
    if (!forward.function) {
        return NULL;
    }
    AsExpr *sequence = as_sequence(c);
    AsExpr *call = as_call_named(c, as_keep(c, sequence, left), name, as_arguments(c, right, NULL));
    return sequence->items.count > 0 ? as_then(c, sequence, call) : call;
}

static AsExpr *overloaded_operator(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right)
{
    bool is_reversed = false;
    if (op->method) {
        return overloaded(c, op->method, as_intern_format(c, "%s_r", op->method), left, right,
                          &is_reversed);
    }
    AsExpr *result = op->kind == OPERATOR_ORDER
                         ? NULL
                         : overloaded(c, "opEquals", "opEquals", left, right, &is_reversed);
    if (result) {
        result = as_convert(c, result, as_plain(c, TYPE_BOOL));
        return op->condition == IF_EQ ? result : as_negation(c, result);
    }
    result = overloaded(c, "opCmp", "opCmp", left, right, &is_reversed);
    if (!result) {
        return NULL;
    }
    result = as_convert(c, result, as_plain(c, TYPE_INT));
    AsExpr *zero = as_int_constant(c, 0);
    return is_reversed ? as_comparison(c, OP_JEQ_I, op->condition, zero, result)
                       : as_comparison(c, OP_JEQ_I, op->condition, result, zero);
}

static bool has_handle_or_null(const AsExpr *expr)
{
    return as_has_handles(expr->use.type) || expr->use.type->kind == TYPE_NULL;
}

/* Brings both to one type of handle. False if there is none. */
static bool unify_handles(AsCompiler *c, AsExpr **left, AsExpr **right)
{
    bool is_const = (*left)->use.is_const || (*right)->use.is_const;
    for (int side = 0; side < 2; side++) {
        AsTypeUse use = {(*(side == 0 ? left : right))->use.type, .is_handle = true,
                         .is_const = is_const};
        if (as_has_handles(use.type) &&
            as_conversion_cost(c, *left, use, CONVERT_SIMPLY) < NO_CONVERSION &&
            as_conversion_cost(c, *right, use, CONVERT_SIMPLY) < NO_CONVERSION) {
            *left = as_convert(c, *left, use);
            *right = as_convert(c, *right, use);
            return true;
        }
    }
    return false;
}

static AsExpr *identity(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right)
{
    bool has_null = left->use.type->kind == TYPE_NULL || right->use.type->kind == TYPE_NULL;
    if (!unify_handles(c, &left, &right)) {
        bool may_meet = left->use.type->kind >= TYPE_CLASS && right->use.type->kind >= TYPE_CLASS;
        if (!may_meet && !(has_null && has_handle_or_null(left) && has_handle_or_null(right))) {
            refuse_operands(c, op->text, left, right);
        }
    }
    if (left->use.type->kind == TYPE_FUNCDEF && !has_null) {
        AsExpr *same = as_operation(c, OP_SAME_FUNCTION, as_plain(c, TYPE_BOOL), left, right);
        return op->condition == IF_EQ ? same : as_negation(c, same);
    }
    return as_comparison(c, OP_JEQ_I, op->condition, left, right);
}

/* ---- Strings ---- */

AsExpr *as_text_of(AsCompiler *c, AsExpr *value)
{
    if (value->use.type->kind == TYPE_STRING) {
        return value;
    }
    return as_call_named(c, as_constant(c, as_plain(c, TYPE_STRING), as_uint(0)), "textOf",
                         as_arguments(c, value, NULL));
}

static bool has_text(const AsType *type)
{
    return as_is_number(type) || type->kind == TYPE_BOOL || type->kind == TYPE_STRING;
}

static AsExpr *string_operator(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right)
{
    if (op->text[0] == '+' && has_text(left->use.type) && has_text(right->use.type)) {
        left = as_text_of(c, left);
        return as_operation(c, OP_JOIN, as_plain(c, TYPE_STRING), left, as_text_of(c, right));
    }
    if (op->method || left->use.type != right->use.type) {
        refuse_operands(c, op->text, left, right);
    }
    AsExpr *order = as_operation(c, OP_COMPARE_TEXT, as_plain(c, TYPE_INT), left, right);
    return as_comparison(c, OP_JEQ_I, op->condition, order, as_int_constant(c, 0));
}

/* ---- The operators ---- */

static AsExpr *logic(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right)
{
    AsTypeUse use = as_plain(c, TYPE_BOOL);
    left = as_convert(c, left, use);
    right = as_convert(c, right, use);
    if (op->kind == OPERATOR_XOR) {
        return as_comparison(c, OP_JEQ_I, IF_NE, left, right);
    }
    if (left->kind == EXPR_CONSTANT && right->kind == EXPR_CONSTANT) {
        return as_operation(c, op->kind == OPERATOR_AND ? OP_AND : OP_OR, use, left, right);
    }
    AsExpr *expr = as_new_expr(c, op->kind == OPERATOR_AND ? EXPR_AND : EXPR_OR, use);
    expr->left = left;
    expr->right = right;
    return expr;
}

static bool is_handle_operand(const AsExpr *expr)
{
    AsTypeKind kind = expr->use.type->kind;
    return kind == TYPE_NULL || kind == TYPE_FUNCDEF ||
           (expr->wants_handle && kind != TYPE_PENDING);
}

AsExpr *as_binary(AsCompiler *c, const AsOperator *op, AsExpr *left, AsExpr *right)
{
    left = as_read(c, left);
    right = as_read(c, right);
    if (op->kind >= OPERATOR_AND) {
        return logic(c, op, left, right);
    }
    bool has_value =
        left->use.type->kind == TYPE_HOST_VALUE || right->use.type->kind == TYPE_HOST_VALUE;
    if (!has_value && (op->kind == OPERATOR_IDENTITY ||
                       (op->kind == OPERATOR_EQUALITY &&
                        (is_handle_operand(left) || is_handle_operand(right))))) {
        return identity(c, op, left, right);
    }
    if (left->use.type->kind >= TYPE_HOST_VALUE || right->use.type->kind >= TYPE_HOST_VALUE) {
        AsExpr *result = overloaded_operator(c, op, left, right);
        if (result) {
            return result;
        }
        left = to_primitive(c, left, right->use.type);
        right = to_primitive(c, right, left->use.type);
    }
    const AsType *a = left->use.type;
    const AsType *b = right->use.type;
    if (a->kind == TYPE_STRING || b->kind == TYPE_STRING) {
        return string_operator(c, op, left, right);
    }
    if (a->kind == TYPE_BOOL && a == b && op->kind == OPERATOR_EQUALITY) {
        return as_comparison(c, OP_JEQ_I, op->condition, left, right);
    }
    if (!as_is_number(a) || !as_is_number(b)) {
        refuse_operands(c, op->text, left, right);
    }
    if (!op->method) {
        return compare_numbers(c, op->condition, left, right);
    }
    return op->kind == OPERATOR_ARITHMETIC ? arithmetic(c, op, left, right)
                                           : bitwise(c, op, left, right);
}

/* The result is as wide as the operand, signed after `-` or `+`, and unsigned after `~`. */
AsExpr *as_unary(AsCompiler *c, char op, AsExpr *operand)
{
    operand = as_settle(c, operand);
    const char *method = op == '-' ? "opNeg" : "opCom";
    if (op != '+' && as_methods_named(c, operand->use.type, method)) {
        return as_call_named(c, operand, method, (AsArguments){0});
    }
    operand = to_primitive(c, operand, as_plain(c, TYPE_INT).type);
    const AsType *type = operand->use.type;
    if (!as_is_number(type) || (op == '~' && as_is_real(type))) {
        as_refuse(c, "'%c' does not apply to %s", op, as_describe(c, operand));
    }
    if (as_is_real(type)) {
        AsOpcode negate = type->kind == TYPE_FLOAT ? OP_NEG_F : OP_NEG_D;
        return op == '+' ? as_retype(c, operand, operand->use)
                         : as_operation(c, negate, operand->use, operand, NULL);
    }
    uint32_t size_step = (uint32_t)__builtin_ctz(as_width(type));
    AsTypeUse result = as_plain(c, (op == '~' ? TYPE_UINT8 : TYPE_INT8) + size_step);
    AsDomain domain = integer_domain(as_width(type) == 8, false);
    operand = in_domain(c, operand, domain);
    if (op == '-') {
        operand =
            as_operation(c, domain == IN_INT ? OP_NEG_U : OP_NEG_UL, operand->use, operand, NULL);
    } else if (op == '~') {
        operand = as_operation(c, OP_XOR, operand->use, operand,
                               in_domain(c, as_int_constant(c, -1), domain));
    }
    return as_convert(c, operand, result);
}

/* ---- The conditional ---- */

static bool is_untyped(const AsExpr *expr)
{
    return expr->use.type->kind == TYPE_PENDING || expr->use.type->kind == TYPE_NULL;
}

/* Small numbers count as int, so that a negative one beside them survives. */
static AsExpr *widened(AsCompiler *c, AsExpr *number)
{
    return as_width(number->use.type) < 4 ? in_domain(c, number, IN_INT) : number;
}

static void unify_arms(AsCompiler *c, AsExpr **left, AsExpr **right)
{
    AsTypeUse a = (*left)->use;
    AsTypeUse b = (*right)->use;
    int to_right =
        is_untyped(*right) ? NO_CONVERSION : as_conversion_cost(c, *left, b, CONVERT_IMPLICITLY);
    int to_left =
        is_untyped(*left) ? NO_CONVERSION : as_conversion_cost(c, *right, a, CONVERT_IMPLICITLY);
    if (as_is_number(a.type) && as_is_number(b.type) && to_left != 0 && to_right != 0) {
        AsDomain domain = common_domain(widened(c, *left), widened(c, *right));
        *left = in_domain(c, *left, domain);
        *right = in_domain(c, *right, domain);
        return;
    }
    bool has_handle =
        a.is_handle || b.is_handle || a.type->kind == TYPE_NULL || b.type->kind == TYPE_NULL;
    if (has_handle && unify_handles(c, left, right)) {
        return;
    }
    if (to_left == NO_CONVERSION && to_right == NO_CONVERSION) {
        refuse_operands(c, "?:", *left, *right);
    }
    AsTypeUse use = to_left <= to_right ? a : b;
    use.is_const = a.is_const || b.is_const;
    *left = as_convert(c, *left, use);
    *right = as_convert(c, *right, use);
}

AsExpr *as_choice(AsCompiler *c, AsExpr *condition, AsExpr *left, AsExpr *right)
{
    left = as_read(c, left);
    right = as_read(c, right);
    bool is_pending = is_untyped(left) && is_untyped(right);
    if (!is_pending && !as_same_use(left->use, right->use)) {
        unify_arms(c, &left, &right);
    }
    AsExpr *choice =
        as_new_expr(c, EXPR_CHOICE, left->use.type->kind == TYPE_NULL ? right->use : left->use);
    choice->use.is_const = left->use.is_const || right->use.is_const;
    choice->use.is_const_handle = left->use.is_const_handle || right->use.is_const_handle;
    choice->is_place = left->is_place && right->is_place;
    choice->is_fresh = left->is_fresh && right->is_fresh;
    choice->condition = condition;
    choice->left = left;
    choice->right = right;
    return choice;
}
