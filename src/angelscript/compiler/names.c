/* What a name means: a local, a member, a property, a global, an enum's value or functions. */
#include "angelscript/compiler/body.h"

#include <string.h>

AsExpr *as_this(AsCompiler *c)
{
    if (!c->body || !c->body->self || c->in_default_value) {
        return NULL;
    }
    AsExpr *self = as_local_expr(c, c->body->self);
    self->is_place = false;
    return self;
}

void as_check_access(AsCompiler *c, const AsType *owner, AsAccess access, const char *name)
{
    if (access == ACCESS_PRIVATE && c->owner != owner) {
        as_refuse(c, "'%s' is private", name);
    }
    if (access == ACCESS_PROTECTED && !(c->owner && as_derives_from(c->owner, owner))) {
        as_refuse(c, "'%s' is protected", name);
    }
}

AsExpr *as_member_expr(AsCompiler *c, AsExpr *object, const AsVariable *member)
{
    AsExpr *expr = as_new_expr(c, EXPR_MEMBER, member->use);
    if (member->use.is_handle) {
        expr->use.is_const_handle |= object->use.is_const;
    } else {
        expr->use.is_const |= object->use.is_const;
    }
    expr->left = object;
    expr->number = (int32_t)member->slot;
    expr->is_place = true;
    return expr;
}

static void note_enum_value(AsCompiler *c, const AsVariable *variable)
{
    const AsType *type = variable->owner;
    if (type && type->module == AS_PRELUDE && c->source && c->source->uses_enum_value) {
        c->source->uses_enum_value(c->source->context, type->name,
                                   &(AsConstant){variable->name, variable->constant.i}, c->at.file,
                                   c->at.line);
    }
}

static AsExpr *variable_expr(AsCompiler *c, const AsSymbol *symbol, AsExpr *object)
{
    AsVariable *variable = symbol->variable;
    if (variable->owner && variable->owner->kind == TYPE_CLASS) {
        as_check_access(c, variable->owner, variable->access, variable->name);
        return object ? as_member_expr(c, object, variable) : NULL;
    }
    as_resolve_variable(c, variable);
    if (variable->is_constant) {
        AsExpr *constant = as_constant(c, variable->use, variable->constant);
        note_enum_value(c, variable);
        constant->symbol = variable->owner ? symbol : NULL;
        return constant;
    }
    if (c->body && !c->body->function->declaration) {
        AS_APPEND(c, c->body->function->globals_used, variable);
    }
    AsExpr *global = as_new_expr(c, EXPR_GLOBAL, variable->use);
    global->number = (int32_t)variable->slot;
    global->is_place = true;
    return global;
}

/* Any function called get_NAME or set_NAME is an accessor, if it has the shape of one. */
static const AsSymbol *find_accessors(AsCompiler *c, const void *scope, const char *name,
                                      uint32_t least_parameters)
{
    const AsSymbol *first = name ? as_lookup(c, scope, name, SYMBOL_FUNCTION) : NULL;
    for (; first; first = as_next_symbol(c, first)) {
        const AsFunction *function = first->function;
        if (function->parameter_count - least_parameters <= 1 &&
            (least_parameters == 1 || function->result.type->kind != TYPE_VOID)) {
            break;
        }
    }
    return first;
}

static AsExpr *find_property(AsCompiler *c, const void *scope, const AsName *name, AsExpr *object)
{
    const AsSymbol *getters = find_accessors(c, scope, name->getter, 0);
    const AsSymbol *setters = find_accessors(c, scope, name->setter, 1);
    if (!getters && !setters) {
        return NULL;
    }
    const AsFunction *first = getters ? getters->function : setters->function;
    if (first->owner && !object) {
        return NULL;
    }
    AsTypeUse use = getters ? first->result : first->parameters[first->parameter_count - 1].use;
    use.is_const &= as_has_handles(use.type) && (getters || use.is_handle);
    AsExpr *property = as_new_expr(c, EXPR_PROPERTY, use);
    property->needs_index = first->parameter_count == (getters ? 1 : 2);
    property->symbol = getters;
    property->setters = setters;
    property->left = object;
    property->is_place = true;
    return property;
}

/* An accessor comes before a variable of its name, except inside itself or if it is the host's. */
static bool variable_hides_property(AsCompiler *c, const AsSymbol *variable, const AsExpr *property)
{
    const AsSymbol *accessor = property->symbol ? property->symbol : property->setters;
    const AsName *name = as_name_of(variable->name);
    const char *current = c->body ? c->body->function->name : "";
    return variable->module != accessor->module ||
           ((current == name->getter || current == name->setter) &&
            c->owner == accessor->function->owner);
}

static bool is_callable(AsCompiler *c, const AsExpr *expr)
{
    return expr->use.type->kind == TYPE_FUNCDEF || as_methods_named(c, expr->use.type, "opCall");
}

static AsExpr *find_in_scope(AsCompiler *c, const void *scope, const char *name, AsExpr *object,
                             bool is_callee)
{
    const AsSymbol *functions = as_lookup(c, scope, name, SYMBOL_FUNCTION);
    AsExpr *found = NULL;
    if (!functions || !is_callee) {
        const AsSymbol *variable = as_lookup(c, scope, name, SYMBOL_VARIABLE);
        found = find_property(c, scope, as_name_of(name), object);
        if (variable && (!found || variable_hides_property(c, variable, found))) {
            found = variable_expr(c, variable, object);
        }
    }
    if (found) {
        return !is_callee || is_callable(c, found) ? found : NULL;
    }
    if (!functions || (functions->function->owner && !object)) {
        return NULL;
    }
    found = as_new_expr(c, EXPR_FUNCTIONS, as_plain(c, TYPE_PENDING));
    found->symbol = functions;
    found->left = object;
    return found;
}

AsExpr *as_find_member(AsCompiler *c, AsExpr *object, const char *name, bool is_callee)
{
    bool is_property = object->kind == EXPR_PROPERTY;
    /* A string or a host's value stays a place, as changing it means storing it back. */
    if (!as_is_inline(object->use.type) || object->needs_index) {
        object = as_settle(c, object);
    }
    AsExpr *member = find_in_scope(c, object->use.type, as_intern(c, name), object, is_callee);
    if (member && member->kind == EXPR_MEMBER && is_property && object->is_fresh) {
        /* The getter gave a copy, so a change to it would be lost. */
        member->is_place = false;
    }
    return member;
}

static AsExpr *find_local(AsCompiler *c, const char *name, bool is_callee)
{
    for (uint32_t i = c->body && !c->in_default_value ? c->body->locals.count : 0; i-- > 0;) {
        as_count_comparison(c);
        if (c->body->locals.items[i]->name == name) {
            AsExpr *local = as_local_expr(c, c->body->locals.items[i]);
            return !is_callee || is_callable(c, local) ? local : NULL;
        }
    }
    return strcmp(name, "this") == 0 ? as_this(c) : NULL;
}

AsExpr *as_find_name(AsCompiler *c, const AsNode *name, bool is_callee)
{
    AsExpr *self = as_this(c);
    AsExpr *found = NULL;
    if (!name->items && !(name->flags & FLAG_FROM_ROOT)) {
        found = find_local(c, name->name, is_callee);
        if (!found && c->owner && (self || c->owner->kind == TYPE_ENUM)) {
            found = find_in_scope(c, c->owner, name->name, self, is_callee);
        }
    }
    for (const AsNamespace *space = c->space; space && !found; space = space->parent) {
        AsType *type = NULL;
        const void *scope = as_qualified_scope(c, name, space, &type);
        bool is_own_class = type && self && as_derives_from(self->use.type, type);
        found = scope ? find_in_scope(c, scope, name->name, is_own_class ? self : NULL, is_callee)
                      : NULL;
        if (found) {
            found->is_direct = is_own_class;
        } else if (is_callee && scope && as_lookup(c, scope, name->name, SYMBOL_TYPE)) {
            break;
        }
    }
    return found;
}
