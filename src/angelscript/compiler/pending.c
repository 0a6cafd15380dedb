/* Lists, lambdas and the names of functions, which take their types from where they are used. */
#include "angelscript/compiler/body.h"

/* ---- Functions ---- */

static AsFunction *fitting_overload(AsCompiler *c, const AsExpr *functions, const AsType *funcdef)
{
    AsFunction *found = NULL;
    bool is_const = functions->left && functions->left->use.is_const;
    for (const AsSymbol *symbol = functions->symbol; symbol; symbol = as_next_symbol(c, symbol)) {
        AsFunction *function = symbol->function;
        if (as_fits_signature(function, funcdef->signature) &&
            (!is_const || function->flags & FLAG_CONST) &&
            (!found || (found->flags & FLAG_CONST && !is_const))) {
            found = function;
        }
    }
    return found;
}

static AsExpr *handle_to(AsCompiler *c, AsFunction *function, AsExpr *object, AsType *funcdef)
{
    AsTypeUse use = {funcdef, .is_handle = true};
    as_check_access(c, function->owner, function->access, function->name);
    as_note_use(c, function);
    if (object && !as_in_heap(object->use.type) && object->use.type->kind != TYPE_HOST_INDEX) {
        as_refuse(c, "there are no delegates of %s", object->use.type->name);
    }
    if (object && !function->native) {
        return as_operation_with(c, OP_NEW_DELEGATE, use, object, function->selector);
    }
    if (!function->saved_name) {
        as_name_for_saves(c, function);
    }
    return as_operation_with(c, OP_NEW_HANDLE, use, object ? object : as_int_constant(c, 0),
                             function->id);
}

AsType *as_natural_type(AsCompiler *c, const AsExpr *pending)
{
    if (pending->kind != EXPR_FUNCTIONS || pending->left || as_next_symbol(c, pending->symbol)) {
        return NULL;
    }
    AsFunction *function = pending->symbol->function;
    if (!function->handle_type) {
        as_name_for_saves(c, function);
        function->handle_type = as_new_type(c, TYPE_FUNCDEF, function->name);
        function->handle_type->saved_name = function->saved_name;
        function->handle_type->module = function->module;
        function->handle_type->signature = function;
    }
    return function->handle_type;
}

/* ---- Lambdas ---- */

static bool lambda_fits(AsCompiler *c, const AsNode *lambda, const AsFunction *signature)
{
    uint32_t count = 0;
    for (const AsNode *item = lambda->items; item; item = item->next, count++) {
        if (count == signature->parameter_count ||
            (item->first &&
             as_resolve_type(c, item->first).type != signature->parameters[count].use.type)) {
            return false;
        }
    }
    return count == signature->parameter_count;
}

/* A save knows it by the function that it is in, and its number there. */
static AsExpr *make_lambda(AsCompiler *c, const AsNode *node, AsType *funcdef)
{
    if (!c->body) {
        /* Only a global's type or constness is wanted for now. */
        return as_operation_with(c, OP_NEW_HANDLE, (AsTypeUse){funcdef, .is_handle = true}, NULL,
                                 0);
    }
    const AsFunction *signature = funcdef->signature;
    AsFunction *outer = c->body->function;
    AsFunction *lambda = as_new_function(c, as_intern(c, "function"), node);
    lambda->owner = NULL;
    lambda->result = signature->result;
    lambda->returns_reference = signature->returns_reference;
    lambda->flags = signature->flags & FLAG_REFERENCE;
    lambda->parameters = AS_KEEP(c, AsParameter, signature->parameter_count);
    for (const AsNode *item = node->items; item; item = item->next) {
        AsParameter parameter = signature->parameters[lambda->parameter_count];
        parameter.name = item->name;
        parameter.default_value = NULL;
        lambda->parameters[lambda->parameter_count++] = parameter;
    }
    as_seal_function(c, lambda);
    as_queue_function(c, lambda);
    lambda->saved_name =
        as_intern_format(c, "%s$%u", outer->saved_name ? outer->saved_name : outer->name,
                         (unsigned)++outer->lambda_count);
    return handle_to(c, lambda, NULL, funcdef);
}

/* ---- Lists ---- */

static AsExpr *make_array(AsCompiler *c, const AsNode *list, AsType *type)
{
    AsExpr *sequence = as_sequence(c);
    AsExpr *array = as_bind(c, sequence, as_default_value(c, (AsTypeUse){.type = type}));
    int32_t count = 0;
    for (const AsNode *item = list->items; item; item = item->next) {
        count++;
    }
    as_then(c, sequence,
            as_call_named(c, array, "extend", as_arguments(c, as_int_constant(c, count), NULL)));
    int32_t index = 0;
    for (const AsNode *item = list->items; item; item = item->next) {
        AsExpr *value =
            item->kind == NODE_EMPTY ? as_default_value(c, type->element) : as_check(c, item);
        if (type->element.type->kind == TYPE_STRING) {
            value = as_assigned_value(c, value, type->element);
        }
        AsExpr *element = as_new_expr(c, EXPR_ELEMENT, type->element);
        element->left = array;
        element->right = as_int_constant(c, index++);
        as_then(c, sequence, as_write(c, element, as_own_value(c, value, type->element)));
    }
    return as_then(c, sequence, array);
}

static AsExpr *make_dictionary(AsCompiler *c, const AsNode *list, AsType *type)
{
    AsExpr *sequence = as_sequence(c);
    AsExpr *dictionary = as_bind(c, sequence, as_default_value(c, (AsTypeUse){.type = type}));
    for (const AsNode *pair = list->items; pair; pair = pair->next) {
        if (pair->kind == NODE_EMPTY && !pair->next) {
            break;
        }
        c->at = pair->at;
        const AsNode *key = pair->kind == NODE_LIST ? pair->items : NULL;
        if (!key || !key->next || key->next->next) {
            as_refuse(c, "each item of a dictionary's list must be {key, value}");
        }
        AsExpr *item = as_sequence(c);
        AsExpr *name = as_keep(c, item, as_convert(c, as_check(c, key), as_plain(c, TYPE_STRING)));
        AsExpr *value = as_settle(c, as_check(c, key->next));
        value->wants_handle |= value->use.is_handle;
        as_then(
            c, sequence,
            as_then(c, item, as_call_named(c, dictionary, "set", as_arguments(c, name, value))));
    }
    return as_then(c, sequence, dictionary);
}

bool as_pending_fits(AsCompiler *c, const AsExpr *pending, const AsType *type)
{
    switch (pending->kind) {
    case EXPR_LIST:
        return type->kind == TYPE_ARRAY || type->id == TYPE_ID_DICTIONARY;
    case EXPR_LAMBDA:
        return type->kind == TYPE_FUNCDEF && lambda_fits(c, pending->node, type->signature);
    case EXPR_FUNCTIONS:
        return type->kind == TYPE_FUNCDEF && fitting_overload(c, pending, type);
    case EXPR_CHOICE:
        return as_pending_fits(c, pending->left, type) && as_pending_fits(c, pending->right, type);
    default:
        return pending->use.type->kind == TYPE_NULL && type->kind == TYPE_FUNCDEF;
    }
}

AsExpr *as_resolve_pending(AsCompiler *c, const AsExpr *pending, AsType *type)
{
    AsTypeUse use = {type, .is_handle = type->kind == TYPE_FUNCDEF};
    if (pending->kind == EXPR_CHOICE) {
        AsExpr *left = as_convert(c, pending->left, use);
        return as_choice(c, pending->condition, left, as_convert(c, pending->right, use));
    }
    if (pending->kind == EXPR_FUNCTIONS) {
        return handle_to(c, fitting_overload(c, pending, type), pending->left, type);
    }
    if (pending->kind == EXPR_LAMBDA) {
        return make_lambda(c, pending->node, type);
    }
    AsPosition at = c->at;
    as_descend(c, AS_MAX_EXPRESSION_DEPTH);
    AsExpr *made = type->kind == TYPE_ARRAY ? make_array(c, pending->node, type)
                                            : make_dictionary(c, pending->node, type);
    c->depth--;
    c->at = at;
    return made;
}
