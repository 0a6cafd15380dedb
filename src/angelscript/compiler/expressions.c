/* Checks each kind of expression in the syntax tree. */
#include "angelscript/compiler/body.h"

#include <string.h>

static void stand_at(AsCompiler *c, const AsNode *node)
{
    if (!c->in_default_value) {
        c->at = node->at;
    }
}

static AsExpr *check_string(AsCompiler *c, const AsNode *node)
{
    AsName *text = as_name_of(node->name);
    AsValue value = {0};
    if (text->size > 0) {
        if (text->literal == 0) {
            AS_APPEND(c, c->program->literals, ((Bytes){(const uint8_t *)text->text, text->size}));
            text->literal = c->program->literals.count;
        }
        value = (AsValue){.pair = {AS_LITERAL + text->literal - 1, text->size}};
    }
    return as_constant(c, (AsTypeUse){as_plain(c, TYPE_STRING).type, .is_const = true}, value);
}

static AsExpr *check_name(AsCompiler *c, const AsNode *node)
{
    if (strcmp(node->name, "void") == 0) {
        return as_new_expr(c, EXPR_DISCARD, as_plain(c, TYPE_PENDING));
    }
    AsExpr *found = as_find_name(c, node, false);
    if (!found) {
        bool is_type = as_find_symbol(c, node, SYMBOL_TYPE) != NULL;
        as_refuse(c, "'%s' is %s", as_spell_name(c, node),
                  is_type ? "a type, not a value" : "not declared");
    }
    return found;
}

static AsExpr *check_member(AsCompiler *c, const AsNode *node, bool is_callee)
{
    AsExpr *object = as_check(c, node->first);
    stand_at(c, node);
    /* object.Base::method() */
    const AsSymbol *base =
        node->second->items ? as_find_symbol(c, node->second->items, SYMBOL_TYPE) : NULL;
    if (base) {
        object = as_settle(c, object);
        object = as_convert(c, object, (AsTypeUse){base->type, .is_const = object->use.is_const});
    }
    AsExpr *member = as_find_member(c, object, node->name, is_callee);
    if (!member) {
        as_refuse(c, "%s has no %s called '%s'", object->use.type->name,
                  is_callee ? "method" : "member", node->name);
    }
    member->is_direct = base != NULL;
    return member;
}

AsArguments as_check_arguments(AsCompiler *c, const AsNode *items)
{
    AsArguments arguments = {0};
    AsPosition at = c->at;
    for (const AsNode *item = items; item; item = item->next) {
        bool is_named = item->kind == NODE_ARGUMENT;
        if (!is_named && arguments.count > 0 && arguments.items[arguments.count - 1].name) {
            as_refuse(c, "an argument after a named one needs a name too");
        }
        AsArgument argument = {as_check(c, is_named ? item->first : item),
                               is_named ? item->name : NULL};
        AS_APPEND_SCRATCH(c, arguments, argument);
    }
    c->at = at;
    return arguments;
}

static AsExpr *index_property(AsCompiler *c, const AsExpr *property, AsExpr *index)
{
    AsExpr *indexed = as_retype(c, property, property->use);
    indexed->right = as_read(c, index);
    indexed->needs_index = false;
    indexed->is_place = true;
    return indexed;
}

static AsExpr *index_sequence(AsCompiler *c, AsExpr *object, AsExpr *index)
{
    bool is_string = object->use.type->kind == TYPE_STRING;
    AsExpr *element = as_new_expr(c, EXPR_CHARACTER, as_plain(c, TYPE_UINT8));
    if (!is_string) {
        object = as_read(c, object);
        element->kind = EXPR_ELEMENT;
        element->use = object->use.type->element;
    }
    if (element->use.is_handle) {
        element->use.is_const_handle = object->use.is_const;
    } else {
        element->use.is_const = object->use.is_const;
    }
    element->left = object;
    element->right = as_convert(c, index, as_plain(c, TYPE_UINT));
    element->is_place = true;
    return element;
}

static AsExpr *check_index(AsCompiler *c, const AsNode *node)
{
    AsExpr *object = as_check(c, node->first);
    stand_at(c, node);
    AsArguments indices = as_check_arguments(c, node->items);
    AsExpr *index = indices.count == 1 ? indices.items[0].value : NULL;
    if (index && object->needs_index) {
        return index_property(c, object, index);
    }
    AsTypeKind kind = object->use.type->kind;
    if (index && (kind == TYPE_ARRAY || kind == TYPE_STRING)) {
        return index_sequence(c, object, index);
    }
    AsExpr *found = as_find_member(c, object, "opIndex", true);
    if (found && found->kind == EXPR_FUNCTIONS) {
        return as_call_named(c, found->left, "opIndex", indices);
    }
    found = as_find_member(c, object, "opIndex", false);
    if (!index || !found || !found->needs_index) {
        as_refuse(c, "%s cannot be indexed%s", object->use.type->name, index ? "" : " that way");
    }
    return index_property(c, found, index);
}

static AsExpr *call_value(AsCompiler *c, AsExpr *callee, AsArguments arguments)
{
    if (callee->kind == EXPR_FUNCTIONS) {
        AsFunction *function = as_choose_overload(c, callee->symbol, callee->left, arguments);
        as_check_access(c, function->owner, function->access, function->name);
        return as_call_function(c, function, callee->left, arguments, callee->is_direct);
    }
    callee = as_settle(c, callee);
    if (callee->use.type->kind == TYPE_FUNCDEF) {
        return as_call_through_handle(c, callee, arguments);
    }
    return as_call_named(c, callee, "opCall", arguments);
}

static AsExpr *check_call(AsCompiler *c, const AsNode *node)
{
    const AsNode *name = node->first;
    AsExpr *callee = NULL;
    if (name->kind == NODE_NAME) {
        if (strcmp(name->name, "super") == 0 && c->body && c->body->function->is_constructor) {
            return as_call_super(c, as_check_arguments(c, node->items));
        }
        callee = as_find_name(c, name, true);
    } else if (name->kind == NODE_MEMBER) {
        callee = check_member(c, name, true);
    } else if (name->kind != NODE_TYPE) {
        callee = as_check(c, name);
    }
    if (callee) {
        return call_value(c, callee, as_check_arguments(c, node->items));
    }
    if (name->kind == NODE_NAME && !as_find_symbol(c, name, SYMBOL_TYPE) &&
        !(c->owner && as_lookup(c, c->owner, name->name, SYMBOL_TYPE))) {
        as_refuse(c, "there is no function called '%s'", as_spell_name(c, name));
    }
    AsTypeUse use = as_resolve_type(c, name);
    return as_construct_expr(c, use, as_check_arguments(c, node->items));
}

static AsExpr *check_cast(AsCompiler *c, const AsNode *node)
{
    AsTypeUse use = as_resolve_type(c, node->first);
    AsExpr *value = as_check(c, node->second);
    if (!as_has_handles(use.type)) {
        as_refuse(c, "cast<> is for handles; write %s(value)", use.type->name);
    }
    use.is_handle = true;
    use.is_const |= value->use.is_const && value->use.type->kind >= TYPE_CLASS;
    return as_convert_by(c, value, use, CONVERT_BY_CAST);
}

static AsExpr *take_handle(AsCompiler *c, const AsExpr *object)
{
    AsTypeKind kind = object->use.type->kind;
    if (!as_has_handles(object->use.type) && kind != TYPE_PENDING && kind != TYPE_NULL) {
        as_refuse(c, "there are no handles to %s", object->use.type->name);
    }
    AsExpr *handle = as_retype(c, object, object->use);
    handle->is_place = object->is_place;
    handle->wants_handle = true;
    return handle;
}

static AsExpr *check_prefix(AsCompiler *c, const AsNode *node)
{
    char op = node->name[0];
    if (op == '!' || op == 'n') {
        return as_negation(c, as_check_condition(c, node->first));
    }
    AsExpr *operand = as_check(c, node->first);
    if (op == '@') {
        return take_handle(c, operand);
    }
    if (node->name[1] == op) {
        return as_increment(c, operand, op == '+', false);
    }
    return as_unary(c, op, operand);
}

static AsExpr *pending(AsCompiler *c, AsExprKind kind, const AsNode *node)
{
    AsExpr *expr = as_new_expr(c, kind, as_plain(c, TYPE_PENDING));
    expr->node = node;
    return expr;
}

static AsExpr *check_list(AsCompiler *c, const AsNode *list, const AsNode *type)
{
    AsExpr *expr = pending(c, EXPR_LIST, list);
    return type ? as_convert(c, expr, as_resolve_type(c, type)) : expr;
}

static AsExpr *check_two_operands(AsCompiler *c, const AsNode *node)
{
    /* dictionary = {...} */
    if (node->kind == NODE_ASSIGN && node->first->kind == NODE_NAME && !node->op &&
        node->second->kind == NODE_LIST && !as_find_name(c, node->first, false) &&
        as_find_symbol(c, node->first, SYMBOL_TYPE)) {
        return check_list(c, node->second, node->first);
    }
    AsExpr *left = as_check(c, node->first);
    AsExpr *right = as_check(c, node->second);
    stand_at(c, node);
    return node->kind == NODE_ASSIGN ? as_assignment(c, left, node->op, right)
                                     : as_binary(c, node->op, left, right);
}

static AsExpr *check_conditional(AsCompiler *c, const AsNode *node)
{
    AsExpr *condition = as_check_condition(c, node->first);
    AsExpr *left = as_check(c, node->second);
    AsExpr *right = as_check(c, node->third);
    stand_at(c, node);
    return as_choice(c, condition, left, right);
}

static AsExpr *check_kind(AsCompiler *c, const AsNode *node)
{
    switch (node->kind) {
    case NODE_NUMBER:
        return as_constant(c, as_plain(c, node->type), node->value);
    case NODE_STRING:
        return check_string(c, node);
    case NODE_NAME:
        return check_name(c, node);
    case NODE_MEMBER:
        return check_member(c, node, false);
    case NODE_INDEX:
        return check_index(c, node);
    case NODE_CALL:
        return check_call(c, node);
    case NODE_CAST:
        return check_cast(c, node);
    case NODE_PREFIX:
        return check_prefix(c, node);
    case NODE_POSTFIX:
        return as_increment(c, as_check(c, node->first), node->name[0] == '+', true);
    case NODE_BINARY:
    case NODE_ASSIGN:
        return check_two_operands(c, node);
    case NODE_CONDITIONAL:
        return check_conditional(c, node);
    case NODE_LIST:
        return check_list(c, node, node->first);
    case NODE_LAMBDA:
        return pending(c, EXPR_LAMBDA, node);
    default:
        as_refuse(c, "expected a value");
    }
}

AsExpr *as_check(AsCompiler *c, const AsNode *node)
{
    stand_at(c, node);
    as_descend(c, AS_MAX_EXPRESSION_DEPTH);
    AsExpr *expr = check_kind(c, node);
    c->depth--;
    return expr;
}

AsExpr *as_check_effect(AsCompiler *c, const AsNode *node)
{
    if (node->kind == NODE_POSTFIX) {
        /* The old value is not wanted, so it need not be kept. */
        AsExpr *place = as_check(c, node->first);
        return as_increment(c, place, node->name[0] == '+', !as_is_number(place->use.type));
    }
    AsExpr *expr = as_check(c, node);
    if (expr->kind == EXPR_FUNCTIONS) {
        as_refuse(c, "'%s' needs brackets to be called", expr->symbol->name);
    }
    return expr->use.type->kind == TYPE_VOID ? expr : as_settle(c, expr);
}

AsExpr *as_check_condition(AsCompiler *c, const AsNode *node)
{
    AsExpr *expr = as_check(c, node);
    bool is_value = expr->use.type->kind == TYPE_HOST_VALUE;
    return as_convert_by(c, expr, as_plain(c, TYPE_BOOL),
                         is_value ? CONVERT_EXPLICITLY : CONVERT_IMPLICITLY);
}

int32_t as_check_integer_constant(AsCompiler *c, const AsNode *node)
{
    AsExpr *expr = as_convert(c, as_check(c, node), as_plain(c, TYPE_INT));
    if (expr->kind != EXPR_CONSTANT) {
        as_refuse(c, "this must be a constant");
    }
    return expr->value.i;
}
