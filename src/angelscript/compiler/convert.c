/* Conversions: which there are, what they cost when overloads compete, and how they are done. */
#include "angelscript/compiler/expression.h"

enum {
    COST_CONST = 1, /* Also an enum to an int, and an object to a handle or back. */
    COST_SIZE = 2,
    COST_SIGN = 3,
    COST_REAL = 4,
    COST_ANCESTOR = 5,
    COST_TO_PRIMITIVE = 6,
    COST_TO_OBJECT = 12,
    COST_ANY = 24,
};

typedef enum {
    BY_RETYPE,
    BY_NUMBER,
    BY_ENUM_NAME,
    BY_CHECK,
    BY_PENDING,
    BY_METHOD,
    BY_CONSTRUCTOR
} Way;

typedef struct {
    int cost;
    Way way;
    AsFunction *function;
} Plan;

static const Plan impossible = {.cost = NO_CONVERSION};

/* ---- Numbers ---- */

static int number_cost(const AsType *from, const AsType *to)
{
    if (as_is_real(from) != as_is_real(to)) {
        return COST_REAL;
    }
    if (as_is_unsigned(from) != as_is_unsigned(to)) {
        return COST_SIGN;
    }
    return as_width(from) != as_width(to) ? COST_SIZE : COST_CONST;
}

static AsExpr *narrow(AsCompiler *c, AsExpr *expr, AsTypeUse to)
{
    const AsType *from = expr->use.type;
    bool is_unsigned = as_is_unsigned(to.type);
    if (as_width(to.type) == 4 && as_width(from) == 8) {
        return as_operation(c, OP_TO_U, to, expr, NULL);
    }
    if (as_width(to.type) == 4 ||
        (as_width(from) < as_width(to.type) && (as_is_unsigned(from) || !is_unsigned))) {
        return as_retype(c, expr, to);
    }
    if (as_width(to.type) == 2) {
        return as_operation(c, is_unsigned ? OP_TO_U16 : OP_TO_I16, to, expr, NULL);
    }
    return as_operation(c, is_unsigned ? OP_TO_U8 : OP_TO_I8, to, expr, NULL);
}

static AsOpcode to_real(const AsType *from, bool to_float)
{
    if (as_is_real(from)) {
        return to_float ? OP_D_TO_F : OP_F_TO_D;
    }
    if (from->kind == TYPE_UINT64) {
        return to_float ? OP_UL_TO_F : OP_UL_TO_D;
    }
    if (from->kind == TYPE_INT64 || from->kind == TYPE_UINT) {
        return to_float ? OP_L_TO_F : OP_L_TO_D;
    }
    return to_float ? OP_I_TO_F : OP_I_TO_D;
}

/* A real becomes an unsigned number by way of the signed one, as in the library on x86. */
static AsExpr *convert_number(AsCompiler *c, AsExpr *expr, AsTypeUse to)
{
    const AsType *from = expr->use.type;
    bool from_float = from->kind == TYPE_FLOAT;
    if (as_is_real(to.type)) {
        return as_operation(c, to_real(from, to.type->kind == TYPE_FLOAT), to, expr, NULL);
    }
    if (as_width(to.type) == 8) {
        if (as_is_real(from)) {
            return as_operation(c, from_float ? OP_F_TO_L : OP_D_TO_L, to, expr, NULL);
        }
        bool extends_sign = as_width(from) < 8 && !as_is_unsigned(from);
        return extends_sign ? as_operation(c, OP_I_TO_L, to, expr, NULL) : as_retype(c, expr, to);
    }
    if (as_is_real(from)) {
        expr =
            as_operation(c, from_float ? OP_F_TO_I : OP_D_TO_I, as_plain(c, TYPE_INT), expr, NULL);
    }
    return narrow(c, expr, to);
}

/* Two enums may have values of one name, and then the type that is wanted chooses. */
static AsVariable *namesake(AsCompiler *c, const AsExpr *expr, const AsType *type)
{
    const AsSymbol *symbol = expr->kind == EXPR_CONSTANT ? expr->symbol : NULL;
    while (symbol && symbol->variable->owner != type) {
        symbol = as_next_symbol(c, symbol);
    }
    return symbol ? symbol->variable : NULL;
}

/* ---- Planning ---- */

static Plan plan_handles(const AsExpr *expr, AsTypeUse to, AsConversionMode mode)
{
    AsTypeUse from = expr->use;
    if (from.is_const && !to.is_const && to.is_handle) {
        return impossible;
    }
    bool is_handle = from.is_handle || expr->wants_handle;
    int cost = from.is_const != to.is_const || is_handle != to.is_handle ? COST_CONST : 0;
    if (from.type == to.type) {
        return (Plan){.cost = cost};
    }
    bool are_funcdefs = from.type->kind == TYPE_FUNCDEF && to.type->kind == TYPE_FUNCDEF;
    if (are_funcdefs ? as_fits_signature(from.type->signature, to.type->signature)
                     : as_derives_from(from.type, to.type)) {
        return (Plan){.cost = cost + COST_ANCESTOR};
    }
    return mode == CONVERT_BY_CAST && from.type->kind >= TYPE_CLASS && to.type->kind >= TYPE_CLASS
               ? (Plan){.cost = COST_ANY + 1, .way = BY_CHECK}
               : impossible;
}

/* The conversions that run none of a script's or the host's code. */
static Plan plan_builtin(AsCompiler *c, const AsExpr *expr, AsTypeUse to, AsConversionMode mode)
{
    const AsType *from = expr->use.type;
    if (from->kind == TYPE_VOID || expr->needs_index) {
        return impossible;
    }
    if (to.type->kind == TYPE_ANY) {
        bool has_type = from->kind != TYPE_PENDING || as_natural_type(c, expr);
        return has_type ? (Plan){.cost = COST_ANY} : impossible;
    }
    if (from->kind == TYPE_PENDING) {
        return as_pending_fits(c, expr, to.type) ? (Plan){.way = BY_PENDING} : impossible;
    }
    if (from->kind == TYPE_NULL) {
        return to.is_handle ? (Plan){.cost = COST_CONST} : impossible;
    }
    if (as_has_handles(from) && as_has_handles(to.type)) {
        return plan_handles(expr, to, mode);
    }
    if (from == to.type) {
        bool drops_const = from->kind == TYPE_STRING && expr->use.is_const && !to.is_const;
        return (Plan){.cost = drops_const ? COST_CONST : 0};
    }
    if (to.type->kind == TYPE_ENUM && namesake(c, expr, to.type)) {
        return (Plan){.way = BY_ENUM_NAME};
    }
    if (as_is_number(from) && as_is_number(to.type) &&
        (to.type->kind != TYPE_ENUM || mode >= CONVERT_EXPLICITLY)) {
        return (Plan){.cost = number_cost(from, to.type), .way = BY_NUMBER};
    }
    return impossible;
}

static int method_cost(AsCompiler *c, const AsFunction *method, const AsExpr *self, AsTypeUse to,
                       AsConversionMode mode)
{
    if (self->use.is_const && !(method->flags & FLAG_CONST)) {
        return NO_CONVERSION;
    }
    if (method->parameter_count == 1 && method->parameters[0].use.type->kind == TYPE_ANY) {
        return COST_ANY;
    }
    if (method->parameter_count > 0) {
        return NO_CONVERSION;
    }
    AsExpr result = {.kind = EXPR_CALL, .use = method->result};
    /* Of two that are otherwise alike, an object that is not const takes the one that is not. */
    int constness = !self->use.is_const && method->flags & FLAG_CONST ? 1 : 0;
    return (as_has_handles(to.type) ? COST_TO_OBJECT : COST_TO_PRIMITIVE) + constness +
           plan_builtin(c, &result, to, mode == CONVERT_BY_CAST ? CONVERT_SIMPLY : mode).cost;
}

static Plan plan_method(AsCompiler *c, const AsExpr *expr, AsTypeUse to, AsConversionMode mode)
{
    const char *names[] = {"opImplConv", "opImplCast", NULL};
    if (mode >= CONVERT_EXPLICITLY) {
        names[2] = mode == CONVERT_BY_CAST ? "opCast" : "opConv";
    }
    Plan best = impossible;
    for (size_t i = 0; i < COUNT_OF(names) && names[i]; i++) {
        const AsSymbol *symbol = as_methods_named(c, expr->use.type, names[i]);
        for (; symbol; symbol = as_next_symbol(c, symbol)) {
            int cost = method_cost(c, symbol->function, expr, to, mode);
            if (cost < best.cost) {
                best = (Plan){cost, BY_METHOD, symbol->function};
            }
        }
    }
    return best;
}

static Plan plan_constructor(AsCompiler *c, const AsExpr *expr, const AsType *to)
{
    Plan best = impossible;
    const AsSymbol *symbol = as_methods_named(c, to, CONSTRUCTOR_NAME);
    for (; symbol; symbol = as_next_symbol(c, symbol)) {
        AsFunction *constructor = symbol->function;
        if (constructor->parameter_count != 1 || constructor->flags & FLAG_EXPLICIT ||
            constructor->parameters[0].passing == PASS_OUT ||
            constructor->parameters[0].use.type == to) {
            continue;
        }
        int cost = COST_TO_OBJECT +
                   as_conversion_cost(c, expr, constructor->parameters[0].use, CONVERT_SIMPLY);
        if (cost < best.cost) {
            best = (Plan){cost, BY_CONSTRUCTOR, constructor};
        }
    }
    return best;
}

static Plan plan(AsCompiler *c, const AsExpr *expr, AsTypeUse to, AsConversionMode mode)
{
    Plan best = plan_builtin(c, expr, to, mode);
    if (best.cost < NO_CONVERSION && best.way != BY_CHECK) {
        return best;
    }
    if (mode == CONVERT_IMPLICITLY && to.type->has_constructors &&
        (!to.is_handle || to.type->kind == TYPE_CLASS)) {
        best = plan_constructor(c, expr, to.type);
    }
    if (best.way != BY_CONSTRUCTOR && expr->use.type->kind >= TYPE_HOST_VALUE &&
        !expr->needs_index) {
        Plan method = plan_method(c, expr, to, mode);
        best = method.cost < best.cost ? method : best;
    }
    return best;
}

int as_conversion_cost(AsCompiler *c, const AsExpr *expr, AsTypeUse to, AsConversionMode mode)
{
    return plan(c, expr, to, mode).cost;
}

/* ---- Converting ---- */

static AsExpr *convert_by_method(AsCompiler *c, AsExpr *expr, AsTypeUse to, AsFunction *method,
                                 AsConversionMode mode)
{
    if (method->parameter_count == 0) {
        AsExpr *result = as_call_function(c, method, expr, (AsArguments){0}, false);
        return as_convert_by(c, result, to, mode == CONVERT_EXPLICITLY ? mode : CONVERT_SIMPLY);
    }
    AsExpr *sequence = as_sequence(c);
    AsTypeUse changeable = {to.type, to.is_handle, .is_const = to.is_handle && to.is_const};
    AsExpr *result = as_bind(c, sequence, as_default_value(c, changeable));
    result->wants_handle = to.is_handle;
    as_then(c, sequence, as_call_function(c, method, expr, as_arguments(c, result, NULL), false));
    return as_then(c, sequence, result);
}

static AsExpr *convert_by_retype(AsCompiler *c, AsExpr *expr, AsTypeUse to)
{
    if (to.type->kind == TYPE_ANY) {
        return as_settle(c, expr);
    }
    if (expr->use.is_handle && !to.is_handle) {
        return as_operation(c, OP_NOT_NULL, to, expr, NULL);
    }
    AsExpr *converted = as_retype(c, expr, to);
    converted->is_fresh &= expr->use.type == to.type;
    return converted;
}

AsExpr *as_convert_by(AsCompiler *c, AsExpr *expr, AsTypeUse to, AsConversionMode mode)
{
    expr = as_read(c, expr);
    Plan found = plan(c, expr, to, mode);
    if (found.cost >= NO_CONVERSION) {
        as_refuse(c, "%s cannot be converted to %s", as_describe(c, expr), as_spell_type(c, to));
    }
    AsVariable *value = NULL;
    switch (found.way) {
    case BY_NUMBER:
        expr = convert_number(c, expr, to);
        expr->symbol = NULL;
        return expr;
    case BY_ENUM_NAME:
        value = namesake(c, expr, to.type);
        as_resolve_variable(c, value);
        return as_constant(c, to, value->constant);
    case BY_CHECK:
        return as_operation_with(c, OP_CAST, to, expr, to.type->id);
    case BY_PENDING:
        return as_retype(c, as_resolve_pending(c, expr, to.type), to);
    case BY_METHOD:
        return convert_by_method(c, expr, to, found.function, mode);
    case BY_CONSTRUCTOR:
        return as_construct_with(c, to.type, found.function, as_arguments(c, expr, NULL));
    default:
        return convert_by_retype(c, expr, to);
    }
}

AsExpr *as_convert(AsCompiler *c, AsExpr *expr, AsTypeUse to)
{
    return as_convert_by(c, expr, to, CONVERT_IMPLICITLY);
}

AsExpr *as_settle(AsCompiler *c, AsExpr *expr)
{
    expr = as_read(c, expr);
    if (expr->use.type->kind == TYPE_VOID) {
        as_refuse(c, "this gives no value");
    }
    if (expr->use.type->kind != TYPE_PENDING) {
        return expr;
    }
    AsType *type = as_natural_type(c, expr);
    if (!type) {
        as_refuse(c, "nothing here says what type %s should have", as_describe(c, expr));
    }
    return as_resolve_pending(c, expr, type);
}

const char *as_describe(AsCompiler *c, const AsExpr *expr)
{
    AsTypeUse use = expr->use;
    switch (expr->kind) {
    case EXPR_FUNCTIONS:
        return as_intern_format(c, "the function %s", expr->symbol->name);
    case EXPR_LAMBDA:
        return "a lambda";
    case EXPR_LIST:
        return "a list";
    case EXPR_DISCARD:
        return "void";
    default:
        use.is_const &= as_has_handles(use.type);
        return expr->needs_index ? "a property with no index" : as_spell_type(c, use);
    }
}
