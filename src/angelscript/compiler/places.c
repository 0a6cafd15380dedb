/* Reading from and assigning to variables, members, elements, characters and properties. */
#include "angelscript/compiler/expression.h"
#include "angelscript/vm/heap.h"

static const char *property_name(const AsExpr *property)
{
    return (property->symbol ? property->symbol : property->setters)->name + sizeof "get_" - 1;
}

static AsExpr *call_accessor(AsCompiler *c, const AsExpr *property, AsFunction *accessor,
                             AsArguments arguments)
{
    as_check_access(c, accessor->owner, accessor->access, property_name(property));
    return as_call_function(c, accessor, property->left, arguments, property->is_direct);
}

AsExpr *as_read(AsCompiler *c, AsExpr *expr)
{
    if (expr->kind == EXPR_CHARACTER) {
        return as_operation(c, OP_GET_CHARACTER, expr->use, as_read(c, expr->left), expr->right);
    }
    if (expr->kind != EXPR_PROPERTY) {
        return expr;
    }
    if (expr->needs_index || !expr->symbol) {
        as_refuse(c, "'%s' %s", property_name(expr),
                  expr->needs_index ? "needs an index" : "cannot be read");
    }
    AsArguments index = as_arguments(c, expr->right, NULL);
    AsExpr *value =
        call_accessor(c, expr, as_choose_overload(c, expr->symbol, expr->left, index), index);
    value->wants_handle = expr->wants_handle;
    return value;
}

bool as_is_assignable(const AsExpr *place)
{
    if (!place->is_place ||
        (place->use.is_handle ? place->use.is_const_handle : place->use.is_const)) {
        return false;
    }
    if (place->kind == EXPR_PROPERTY && !place->setters) {
        return place->symbol->function->returns_reference;
    }
    bool is_part = place->kind == EXPR_CHARACTER || (place->kind == EXPR_PROPERTY && place->left &&
                                                     as_is_inline(place->left->use.type));
    return !is_part || as_is_assignable(place->left);
}

static void require_assignable(AsCompiler *c, const AsExpr *place)
{
    if (as_is_assignable(place)) {
        return;
    }
    if (place->kind == EXPR_PROPERTY) {
        as_refuse(c, "'%s' is read-only", property_name(place));
    }
    as_refuse(c, place->is_place || place->use.is_const
                     ? "this is const, and cannot be changed"
                     : "this is not a variable, and cannot be changed");
}

AsExpr *as_stabilize(AsCompiler *c, AsExpr *sequence, AsExpr *place)
{
    if (place->kind == EXPR_LOCAL || place->kind == EXPR_GLOBAL) {
        return place;
    }
    AsExpr *stable = as_retype(c, place, place->use);
    stable->is_place = true;
    if (place->kind == EXPR_CHOICE) {
        stable->condition = as_keep(c, sequence, place->condition);
        return stable;
    }
    if (place->right) {
        stable->right = as_keep(c, sequence, place->right);
    }
    if (place->left && place->kind != EXPR_REFERRED && as_is_inline(place->left->use.type)) {
        stable->left = as_stabilize(c, sequence, place->left);
    } else if (place->left) {
        stable->left = as_keep(c, sequence, place->left);
    }
    return stable;
}

static AsExpr *write_property(AsCompiler *c, const AsExpr *property, AsExpr *value)
{
    AsArguments arguments = as_arguments(c, property->right, value);
    AsFunction *setter = as_choose_overload(c, property->setters, property->left, arguments);
    AsExpr *sequence = as_sequence(c);
    value = as_keep(c, sequence, as_convert(c, value, setter->parameters[arguments.count - 1].use));
    as_then(c, sequence,
            call_accessor(c, property, setter, as_arguments(c, property->right, value)));
    return as_then(c, sequence, value);
}

/* Strings never change, so the whole is replaced. The index and the byte share a register. */
static AsExpr *write_character(AsCompiler *c, AsExpr *place, AsExpr *value)
{
    AsTypeUse wide = as_plain(c, TYPE_UINT64);
    AsExpr *sequence = as_sequence(c);
    value = as_keep(c, sequence, value);
    place = as_stabilize(c, sequence, place);
    AsExpr *high = as_operation(c, OP_SHL_UL, wide, value, as_int_constant(c, 32));
    AsExpr *both = as_operation(c, OP_OR, wide, high, place->right);
    AsExpr *changed =
        as_operation(c, OP_SET_CHARACTER, place->left->use, as_read(c, place->left), both);
    as_then(c, sequence, as_write(c, place->left, changed));
    return as_then(c, sequence, value);
}

static AsExpr *write_choice(AsCompiler *c, const AsExpr *place, AsExpr *value)
{
    AsExpr *sequence = as_sequence(c);
    value = as_keep(c, sequence, value);
    AsExpr *choice = as_retype(c, place, place->use);
    choice->left = as_write(c, place->left, value);
    choice->right = as_write(c, place->right, value);
    return as_then(c, sequence, choice);
}

AsExpr *as_write(AsCompiler *c, AsExpr *place, AsExpr *value)
{
    if (place->kind == EXPR_PROPERTY && place->setters) {
        return write_property(c, place, value);
    }
    if (place->kind == EXPR_CHARACTER) {
        return write_character(c, place, value);
    }
    if (place->kind == EXPR_CHOICE) {
        return write_choice(c, place, value);
    }
    AsExpr *store = as_new_expr(c, EXPR_STORE, place->use);
    store->left = as_read(c, place);
    store->right = value;
    return store;
}

AsExpr *as_assigned_value(AsCompiler *c, AsExpr *value, AsTypeUse use)
{
    const AsType *type = value->use.type;
    if (use.type->kind == TYPE_STRING && (as_is_number(type) || type->kind == TYPE_BOOL)) {
        return as_text_of(c, value);
    }
    return as_convert(c, value, use);
}

static AsExpr *assign_handle(AsCompiler *c, AsExpr *place, AsExpr *value)
{
    if (as_methods_named(c, place->use.type, "opHndlAssign") && !place->use.is_handle) {
        value = as_settle(c, value);
        value->wants_handle = true;
        return as_call_named(c, as_read(c, place), "opHndlAssign", as_arguments(c, value, NULL));
    }
    if (!place->use.is_handle) {
        as_refuse(c, "this is an object, not a handle, so it cannot be made to name another");
    }
    require_assignable(c, place);
    return as_write(c, place, as_convert(c, value, place->use));
}

static AsExpr *assign_plainly(AsCompiler *c, AsExpr *place, AsExpr *value)
{
    AsType *type = place->use.type;
    /* With no @, a property that gives a handle is assigned through, as a variable would be. */
    bool is_through = place->use.is_handle && place->symbol && type->assign;
    if (place->kind == EXPR_PROPERTY && place->setters && !is_through) {
        require_assignable(c, place);
        return as_write(
            c, place, type->kind == TYPE_STRING ? as_assigned_value(c, value, place->use) : value);
    }
    bool has_method = as_methods_named(c, type, "opAssign") != NULL;
    if (as_has_handles(type)) {
        if (place->use.is_handle &&
            (type->kind == TYPE_FUNCDEF || value->use.type->kind == TYPE_NULL)) {
            return assign_handle(c, place, value);
        }
        if (!has_method) {
            as_refuse(c, "%s cannot be copied; to set a handle, write @ before it", type->name);
        }
        return as_call_named(c, as_read(c, place), "opAssign", as_arguments(c, value, NULL));
    }
    require_assignable(c, place);
    if (has_method &&
        as_conversion_cost(c, value, place->use, CONVERT_IMPLICITLY) >= NO_CONVERSION) {
        return as_call_named(c, place, "opAssign", as_arguments(c, value, NULL));
    }
    return as_write(c, place, as_assigned_value(c, value, place->use));
}

/* Calls a method that changes an object. One that a property gave is set back. */
static AsExpr *change_object(AsCompiler *c, AsExpr *place, const char *method,
                             AsArguments arguments)
{
    if (place->kind != EXPR_PROPERTY || !place->setters || !as_owns_object(place->use)) {
        return as_call_named(c, as_is_inline(place->use.type) ? place : as_read(c, place), method,
                             arguments);
    }
    AsExpr *sequence = as_sequence(c);
    place = as_stabilize(c, sequence, place);
    AsExpr *object = as_bind(c, sequence, as_read(c, place));
    as_then(c, sequence, as_call_named(c, object, method, arguments));
    return as_then(c, sequence, as_write(c, place, object));
}

AsExpr *as_assignment(AsCompiler *c, AsExpr *place, const AsOperator *op, AsExpr *value)
{
    value = as_read(c, value);
    if (place->needs_index || place->use.type->kind == TYPE_PENDING) {
        as_refuse(c, "%s cannot be assigned to", as_describe(c, place));
    }
    if (!op) {
        return place->wants_handle ? assign_handle(c, place, value)
                                   : assign_plainly(c, place, value);
    }
    if (place->use.type->kind >= TYPE_HOST_VALUE) {
        return change_object(c, place, as_intern_format(c, "%sAssign", op->method),
                             as_arguments(c, value, NULL));
    }
    require_assignable(c, place);
    AsExpr *sequence = as_sequence(c);
    /* The right side comes first, except after a getter. A local is read only as it is used. */
    if (place->kind != EXPR_LOCAL && place->kind != EXPR_PROPERTY) {
        value = as_keep(c, sequence, as_settle(c, value));
    }
    place = as_stabilize(c, sequence, place);
    AsExpr *write = as_write(c, place, as_convert(c, as_binary(c, op, place, value), place->use));
    return sequence->items.count > 0 ? as_then(c, sequence, write) : write;
}

AsExpr *as_increment(AsCompiler *c, AsExpr *place, bool is_up, bool is_postfix)
{
    if (!as_is_number(place->use.type)) {
        const char *method =
            as_intern_format(c, "op%s%s", is_postfix ? "Post" : "Pre", is_up ? "Inc" : "Dec");
        return change_object(c, place, method, (AsArguments){0});
    }
    require_assignable(c, place);
    AsExpr *sequence = as_sequence(c);
    place = as_stabilize(c, sequence, place);
    AsExpr *old = is_postfix ? as_bind(c, sequence, as_read(c, place)) : place;
    AsExpr *sum = as_binary(c, as_find_operator(is_up ? "+" : "-"), old, as_int_constant(c, 1));
    AsExpr *write = as_write(c, place, as_convert_by(c, sum, place->use, CONVERT_EXPLICITLY));
    if (sequence->items.count == 0) {
        return write;
    }
    as_then(c, sequence, write);
    return is_postfix ? as_then(c, sequence, old) : sequence;
}

AsExpr *as_reference_to(AsCompiler *c, AsExpr *place)
{
    place = as_read(c, place);
    AsExpr *reference = NULL;
    switch (as_is_assignable(place) ? place->kind : EXPR_CONSTANT) {
    case EXPR_GLOBAL:
    case EXPR_MEMBER:
        return as_operation_with(c, OP_MEMBER_REFERENCE, place->use,
                                 place->left ? place->left : as_int_constant(c, GLOBALS_REF),
                                 (uint32_t)place->number);
    case EXPR_ELEMENT:
        return as_operation(c, OP_ELEMENT_REFERENCE, place->use, place->left, place->right);
    case EXPR_REFERRED:
        return place->left;
    case EXPR_CHOICE:
        reference = as_retype(c, place, place->use);
        reference->left = as_reference_to(c, place->left);
        reference->right = as_reference_to(c, place->right);
        return reference;
    default:
        as_refuse(
            c,
            "only a global, a member or an element that is not const can be returned by reference");
    }
}
