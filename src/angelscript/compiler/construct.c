/* Making and copying objects, and what variables start as. */
#include "angelscript/compiler/expression.h"

/* Zeroed, with no constructor run. */
static AsExpr *blank(AsCompiler *c, AsType *type)
{
    AsTypeUse use = {.type = type};
    if (type->kind == TYPE_CLASS && type->declaration->flags & FLAG_ABSTRACT) {
        as_refuse(c, "%s is abstract", type->name);
    }
    AsExpr *made = as_in_heap(type) ? as_operation_with(c, OP_NEW, use, NULL, type->id)
                                    : as_constant(c, use, as_uint(0));
    made->is_fresh = true;
    return made;
}

AsExpr *as_construct_with(AsCompiler *c, AsType *type, AsFunction *constructor,
                          AsArguments arguments)
{
    as_check_access(c, type, constructor->access, type->name);
    return as_call_function(c, constructor, blank(c, type), arguments, true);
}

AsExpr *as_default_value(AsCompiler *c, AsTypeUse use)
{
    if (use.is_handle) {
        return as_constant(c, use, as_uint(0));
    }
    if (as_needs_no_constructor(use.type)) {
        return blank(c, use.type);
    }
    AsArguments none = {0};
    AsMatch match =
        as_best_overload(c, as_methods_named(c, use.type, CONSTRUCTOR_NAME), NULL, none);
    if (!match.function) {
        as_refuse(c, "%s has no default constructor; a handle, %s@, needs none", use.type->name,
                  use.type->name);
    }
    return as_construct_with(c, use.type, match.function, none);
}

static AsExpr *make_and_assign(AsCompiler *c, AsType *type, AsExpr *value)
{
    AsExpr *sequence = as_sequence(c);
    /* A host's object is about to be overwritten whole. */
    bool is_bytes =
        type->kind == TYPE_HOST_OBJECT && value->use.type == type && !type->assign->binding;
    AsExpr *made = as_bind(
        c, sequence, is_bytes ? blank(c, type) : as_default_value(c, (AsTypeUse){.type = type}));
    as_then(c, sequence, as_call_named(c, made, "opAssign", as_arguments(c, value, NULL)));
    return as_then(c, sequence, made);
}

static AsExpr *copy_object(AsCompiler *c, AsType *type, AsExpr *value)
{
    AsFunction *constructor = type->copy;
    if (!constructor && !type->assign) {
        as_refuse(c, "%s cannot be copied; use a handle, %s@", type->name, type->name);
    }
    /* What makes the copy must not be handed a copy in turn. */
    value = as_retype(c, value, (AsTypeUse){.type = type});
    value->is_fresh = true;
    return constructor ? as_construct_with(c, type, constructor, as_arguments(c, value, NULL))
                       : make_and_assign(c, type, value);
}

AsExpr *as_own_value(AsCompiler *c, AsExpr *value, AsTypeUse use)
{
    value = as_convert(c, value, use);
    return !as_owns_object(use) || value->is_fresh ? value : copy_object(c, use.type, value);
}

AsExpr *as_construct_expr(AsCompiler *c, AsTypeUse use, AsArguments arguments)
{
    AsType *type = use.type;
    use.is_handle |= type->kind == TYPE_FUNCDEF;
    as_require_storable(c, use);
    const AsSymbol *constructors =
        use.is_handle ? NULL : as_methods_named(c, type, CONSTRUCTOR_NAME);
    if (arguments.count == 0) {
        return as_default_value(c, use);
    }
    AsExpr *only =
        arguments.count == 1 && !arguments.items[0].name ? arguments.items[0].value : NULL;
    bool has_fit = as_best_overload(c, constructors, NULL, arguments).function != NULL;
    bool is_same = only && only->use.type == type && !type->copy;
    if (only &&
        (is_same || !constructors ||
         (!has_fit && as_conversion_cost(c, only, use, CONVERT_EXPLICITLY) < NO_CONVERSION))) {
        return as_own_value(c, as_convert_by(c, only, use, CONVERT_EXPLICITLY), use);
    }
    if (!constructors) {
        as_refuse(c, "%s has no constructor that takes these arguments", type->name);
    }
    return as_construct_with(c, type, as_choose_overload(c, constructors, NULL, arguments),
                             arguments);
}

/* `T x = value` makes x and then assigns to it, unless a copy constructor serves. A script's class
 * can tell, so for one the steps are kept even where the value is fresh. */
static AsExpr *initial_object(AsCompiler *c, AsTypeUse use, AsExpr *value)
{
    AsType *type = use.type;
    AsExpr self = {.use = {.type = type}};
    bool can_assign = (type->construct || as_needs_no_constructor(type)) &&
                      value->use.type->kind != TYPE_PENDING &&
                      as_best_overload(c, as_methods_named(c, type, "opAssign"), &self,
                                       as_arguments(c, value, NULL))
                          .function;
    if (value->use.type != type) {
        return can_assign ? make_and_assign(c, type, value) : as_own_value(c, value, use);
    }
    if (type->kind != TYPE_CLASS || !can_assign) {
        return as_own_value(c, value, use);
    }
    return copy_object(c, type, as_convert(c, value, use));
}

static AsExpr *deduce_type(AsCompiler *c, const AsNode *variable, AsTypeUse *use)
{
    if (!variable->second) {
        as_refuse(c, "'auto' needs a value to take its type from");
    }
    AsExpr *value = as_settle(c, as_check(c, variable->second));
    use->type = value->use.type;
    use->is_handle = as_has_handles(use->type);
    use->is_const |= use->is_handle && value->use.is_const;
    as_require_storable(c, *use);
    return as_convert(c, value, *use);
}

AsExpr *as_initial_value(AsCompiler *c, const AsNode *variable, AsTypeUse *use)
{
    c->at = variable->at;
    if (use->type->kind == TYPE_PENDING) {
        return deduce_type(c, variable, use);
    }
    as_require_storable(c, *use);
    if (!variable->second) {
        return as_construct_expr(c, *use, as_check_arguments(c, variable->items));
    }
    AsExpr *value = as_read(c, as_check(c, variable->second));
    c->at = variable->at;
    if (as_owns_object(*use)) {
        return initial_object(c, *use, value);
    }
    return as_assigned_value(c, value, *use);
}
