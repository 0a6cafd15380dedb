/* Chooses among functions of one name: the lowest sum of the arguments' conversion costs wins. */
#include "angelscript/compiler/expression.h"

bool as_place_arguments(const AsFunction *function, AsArguments arguments, AsExpr **placed)
{
    uint32_t count = function->parameter_count;
    for (uint32_t i = 0; i < count; i++) {
        placed[i] = NULL;
    }
    for (uint32_t i = 0; i < arguments.count; i++) {
        const char *name = arguments.items[i].name;
        uint32_t at = name ? 0 : i;
        while (name && at < count && function->parameters[at].name != name) {
            at++;
        }
        if (at >= count || placed[at]) {
            return false;
        }
        placed[at] = arguments.items[i].value;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!placed[i] && !function->parameters[i].default_value) {
            return false;
        }
    }
    return true;
}

static int argument_cost(AsCompiler *c, const AsExpr *argument, const AsParameter *parameter)
{
    AsTypeUse use = parameter->use;
    if (parameter->passing == PASS_OUT) {
        if (argument->kind == EXPR_DISCARD || argument->use.type->kind == TYPE_NULL) {
            return 0;
        }
        if (use.type->kind != TYPE_ANY) {
            AsExpr result = {.kind = EXPR_CALL, .use = use};
            result.use.is_const &= use.is_handle;
            return as_conversion_cost(c, &result, argument->use, CONVERT_SIMPLY);
        }
    }
    if (parameter->passing == PASS_INOUT && argument->use.is_const && !use.is_const) {
        return NO_CONVERSION;
    }
    use.is_handle |= use.type->kind == TYPE_FUNCDEF;
    return as_conversion_cost(c, argument, use, CONVERT_IMPLICITLY);
}

/* Twice the sum, so that what is left over can break ties. */
static int overload_cost(AsCompiler *c, const AsFunction *function, const AsExpr *self,
                         AsArguments arguments)
{
    AsExpr *placed[AS_MAX_PARAMETERS];
    if (!as_place_arguments(function, arguments, placed)) {
        return NO_CONVERSION;
    }
    bool is_const = function->flags & FLAG_CONST;
    if (self && self->use.is_const && !is_const) {
        return NO_CONVERSION;
    }
    /* A script's function comes before the host's, and a method that is not const before one that
     * is. */
    int cost = (self ? is_const : function->module == AS_PRELUDE) ? 1 : 0;
    for (uint32_t i = 0; i < function->parameter_count && cost < NO_CONVERSION; i++) {
        cost += placed[i] ? 2 * argument_cost(c, placed[i], &function->parameters[i]) : 0;
    }
    return cost;
}

AsMatch as_best_overload(AsCompiler *c, const AsSymbol *overloads, const AsExpr *self,
                         AsArguments arguments)
{
    AsMatch best = {.cost = NO_CONVERSION};
    for (const AsSymbol *symbol = overloads; symbol; symbol = as_next_symbol(c, symbol)) {
        int cost = overload_cost(c, symbol->function, self, arguments);
        if (cost < best.cost) {
            best = (AsMatch){symbol->function, cost, false};
        } else if (cost == best.cost && best.function) {
            /* A host's overloads mean the same, so of two that tie, its earlier row is taken. */
            bool are_native = best.function->native && symbol->function->native;
            best.function = symbol->function;
            best.is_ambiguous |= !are_native;
        }
    }
    return best;
}

static const char *spell_arguments(AsCompiler *c, AsArguments arguments)
{
    const char *list = "";
    for (uint32_t i = 0; i < arguments.count && i <= AS_MAX_PARAMETERS; i++) {
        const AsArgument *argument = &arguments.items[i];
        list = as_intern_format(c, "%s%s%s%s%s", list, i > 0 ? ", " : "",
                                argument->name ? argument->name : "", argument->name ? ": " : "",
                                as_describe(c, argument->value));
    }
    return list;
}

AsFunction *as_choose_overload(AsCompiler *c, const AsSymbol *overloads, const AsExpr *self,
                               AsArguments arguments)
{
    AsMatch match = as_best_overload(c, overloads, self, arguments);
    if (match.function && !match.is_ambiguous) {
        return match.function;
    }
    const AsFunction *first = overloads->function;
    const char *name = first->is_constructor ? first->owner->name : first->name;
    const char *given = spell_arguments(c, arguments);
    if (match.is_ambiguous) {
        as_refuse(c, "%s(%s) fits more than one function equally well", name, given);
    }
    if (self && as_best_overload(c, overloads, NULL, arguments).function) {
        as_refuse(c, "%s would change a const %s", name, self->use.type->name);
    }
    if (as_next_symbol(c, overloads)) {
        as_refuse(c, "no function fits %s(%s)", name, given);
    }
    as_refuse(c, "%s(%s) does not fit %s", name, given, as_spell_function(c, first));
}
