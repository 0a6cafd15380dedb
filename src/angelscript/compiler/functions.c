/* Making functions, and comparing and naming their signatures. */
#include "angelscript/compiler/syntax.h"

#include <string.h>

AsFunction *as_new_function(AsCompiler *c, const char *name, const AsNode *declaration)
{
    /* So that even a function whose module failed to compile can safely be run. */
    static const AsInstruction only_return = {.op = OP_RETURN};
    static const AsPosition nowhere = {"script", 0};
    AsFunction *function = AS_KEEP(c, AsFunction, 1);
    function->code = &only_return;
    function->positions = &nowhere;
    function->frame_size = 1;
    function->id = c->program->functions.count;
    function->name = name;
    function->module = c->module;
    function->owner = c->owner;
    function->space = c->space;
    function->result = as_plain(c, TYPE_VOID);
    function->declaration = declaration;
    AS_APPEND(c, c->program->functions, function);
    return function;
}

AsParameter as_parameter_from(AsCompiler *c, const AsNode *node)
{
    AsParameter parameter = {node->name, as_resolve_type(c, node->first), node->value.u,
                             node->second};
    AsTypeKind kind = parameter.use.type->kind;
    bool is_reference = parameter.passing != PASS_VALUE;
    if (kind != TYPE_ANY && !(is_reference && (kind == TYPE_INTERFACE || kind == TYPE_FUNCDEF))) {
        as_require_storable(c, parameter.use);
    }
    if (parameter.passing == PASS_INOUT && !as_owns_object(parameter.use)) {
        if (c->source && !parameter.use.is_const) {
            as_refuse(c, "%s must be passed by &in or &out, not by a plain &",
                      as_spell_type(c, parameter.use));
        }
        parameter.passing = PASS_IN;
    }
    return parameter;
}

static void read_result(AsCompiler *c, AsFunction *function, const AsNode *node)
{
    if (node->flags & FLAG_CONSTRUCTOR) {
        function->name = as_intern(c, CONSTRUCTOR_NAME);
        function->is_constructor = true;
        function->result.type = c->owner;
    } else if (node->first) {
        function->result = as_resolve_type(c, node->first);
    }
    /* An object is a reference already, and a constant may as well be copied. */
    AsTypeUse result = function->result;
    bool is_constant = result.is_handle ? result.is_const_handle : result.is_const;
    function->returns_reference =
        node->flags & FLAG_REFERENCE && !as_owns_object(result) && !is_constant;
    if (result.type->kind != TYPE_VOID &&
        !(node->flags & FLAG_REFERENCE && as_owns_object(result))) {
        as_require_storable(c, result);
    }
}

AsFunction *as_function_from(AsCompiler *c, const AsNode *node)
{
    c->at = node->at;
    AsFunction *function = as_new_function(c, node->name, node);
    function->flags = node->flags;
    if (node->flags & (FLAG_PRIVATE | FLAG_PROTECTED)) {
        function->access = node->flags & FLAG_PRIVATE ? ACCESS_PRIVATE : ACCESS_PROTECTED;
    }
    read_result(c, function, node);
    size_t count = 0;
    for (const AsNode *item = node->items; item; item = item->next) {
        count++;
    }
    function->parameters = AS_KEEP(c, AsParameter, count);
    for (const AsNode *item = node->items; item; item = item->next) {
        function->parameters[function->parameter_count++] = as_parameter_from(c, item);
    }
    for (const AsNode *word = node->third; word; word = word->next) {
        AS_APPEND(c, function->attributes, word->name);
    }
    as_seal_function(c, function);
    return function;
}

void as_seal_function(AsCompiler *c, AsFunction *function)
{
    bool defaults_began = false;
    function->frame_size = 1 + function->parameter_count;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const AsParameter *parameter = &function->parameters[i];
        AsTypeKind kind = parameter->use.type->kind;
        if (kind >= TYPE_HOST_INDEX && kind <= TYPE_ARRAY) {
            function->checked_arguments |= 1U << i;
        }
        if (parameter->passing == PASS_OUT) {
            function->out_arguments |= 1U << i;
        }
        if (defaults_began && !parameter->default_value && c->source) {
            as_refuse(c, "a parameter after one with a default value needs one too");
        }
        defaults_began |= parameter->default_value != NULL;
    }
}

const char *as_spell_function(AsCompiler *c, const AsFunction *function)
{
    static const char *const passings[] = {"", " &in", " &out", " &"};
    const char *list = "";
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        AsParameter parameter = function->parameters[i];
        /* Whether a copy is const is the function's own affair. */
        parameter.use.is_const &= parameter.use.is_handle || parameter.passing != PASS_VALUE;
        list = as_intern_format(c, "%s%s%s%s", list, i > 0 ? ", " : "",
                                as_spell_type(c, parameter.use), passings[parameter.passing]);
    }
    return as_intern_format(c, "%s(%s)%s",
                            function->is_constructor ? function->owner->name : function->name, list,
                            function->flags & FLAG_CONST ? " const" : "");
}

uint32_t as_selector_of(AsCompiler *c, const AsFunction *function)
{
    AsName *key = as_name_of(
        as_intern_format(c, "%s %s", function->result.type->name, as_spell_function(c, function)));
    if (key->selector == 0) {
        key->selector = ++c->program->selector_count;
    }
    return key->selector;
}

bool as_fits_signature(const AsFunction *function, const AsFunction *signature)
{
    if (function->parameter_count != signature->parameter_count ||
        !as_same_use(function->result, signature->result) ||
        function->returns_reference != signature->returns_reference) {
        return false;
    }
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const AsParameter *own = &function->parameters[i];
        const AsParameter *wanted = &signature->parameters[i];
        if (own->use.type != wanted->use.type || own->use.is_handle != wanted->use.is_handle ||
            own->passing != wanted->passing) {
            return false;
        }
    }
    return true;
}

bool as_functions_clash(const AsFunction *a, const AsFunction *b)
{
    bool is_conversion = a->owner && a->parameter_count == 0 && strncmp(a->name, "op", 2) == 0;
    return as_same_parameters(a, b) && (a->flags & FLAG_CONST) == (b->flags & FLAG_CONST) &&
           (!is_conversion || a->result.type == b->result.type);
}

void as_add_function(AsCompiler *c, AsFunction *function)
{
    const void *scope = function->owner ? (const void *)function->owner : function->space;
    const AsSymbol *other = as_lookup(c, scope, function->name, SYMBOL_FUNCTION);
    for (; other && !function->native; other = as_next_symbol(c, other)) {
        if ((other->module == c->module || function->owner) &&
            as_functions_clash(function, other->function)) {
            as_refuse(c, "%s is declared twice", as_spell_function(c, function));
        }
    }
    AsSymbol *symbol = as_add_symbol(c, scope, function->name, SYMBOL_FUNCTION);
    symbol->module = function->owner ? AS_PRELUDE : c->module;
    symbol->function = function;
    if (strncmp(function->name, "get_", 4) == 0) {
        as_name_of(as_intern(c, function->name + 4))->getter = function->name;
    } else if (strncmp(function->name, "set_", 4) == 0) {
        as_name_of(as_intern(c, function->name + 4))->setter = function->name;
    }
}

void as_name_for_saves(AsCompiler *c, AsFunction *function)
{
    const char *spelt = as_spell_function(c, function);
    if (function->owner) {
        function->saved_name = as_intern_format(c, "%s %s::%s", function->result.type->name,
                                                function->owner->saved_name, spelt);
    } else {
        function->saved_name =
            as_intern_format(c, "%d:%s%s", function->module, function->space->prefix, spelt);
    }
}

void as_queue_function(AsCompiler *c, AsFunction *function)
{
    as_name_for_saves(c, function);
    AS_APPEND_SCRATCH(c, c->uncompiled, function);
}
