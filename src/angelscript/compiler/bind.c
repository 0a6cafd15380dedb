/* Declares what the language's own types, the add-ons and the host's tables describe. */
#include "angelscript/addons/addons.h"
#include "angelscript/compiler/syntax.h"

#include <string.h>

/* ---- Types ---- */

static AsType *add_type(AsCompiler *c, AsTypeKind kind, const char *name)
{
    AsType *type = as_new_type(c, kind, name);
    as_add_symbol(c, c->space, as_intern(c, name), SYMBOL_TYPE)->type = type;
    return type;
}

static void add_slots(AsCompiler *c, AsType *type, AsSlotKind kind, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        AS_APPEND(c, type->slots, (uint8_t)kind);
        type->size += sizeof(AsValue);
    }
}

/* In the order of AsTypeKind and then of the TYPE_ID numbers. */
static void add_own_types(AsCompiler *c)
{
    static const char *const names[] = {"void",   "bool",   "int8", "int16",  "int",   "int64",
                                        "uint8",  "uint16", "uint", "uint64", "float", "double",
                                        "string", "null",   "?",    "auto"};
    for (size_t kind = 0; kind < COUNT_OF(names); kind++) {
        add_type(c, (AsTypeKind)kind, names[kind]);
    }
    as_add_symbol(c, c->space, as_intern(c, "int32"), SYMBOL_TYPE)->type =
        as_plain(c, TYPE_INT).type;
    as_add_symbol(c, c->space, as_intern(c, "uint32"), SYMBOL_TYPE)->type =
        as_plain(c, TYPE_UINT).type;
    as_new_type(c, TYPE_HOST_OBJECT, "$globals");
    as_new_type(c, TYPE_HOST_OBJECT, "$text");
    AsType *function = as_new_type(c, TYPE_HOST_OBJECT, "$function");
    add_slots(c, function, SLOT_FUNCTION, 1);
    add_slots(c, function, SLOT_REFERENCE, 1);
    AsType *dictionary = add_type(c, TYPE_HOST_OBJECT, "dictionary");
    AS_APPEND(c, dictionary->slots, SLOT_REFERENCE);
    dictionary->slots_repeat = true;
    AsType *value = add_type(c, TYPE_HOST_OBJECT, "dictionaryValue");
    add_slots(c, value, SLOT_TYPE, 1);
    add_slots(c, value, SLOT_REFERENCE, 1);
    add_slots(c, value, SLOT_PLAIN, 1);
}

/* Enters the namespaces of "A::B::name", and gives the last part. */
static const char *enter_namespaces(AsCompiler *c, const char *path)
{
    c->space = c->program->root;
    for (const char *end = strstr(path, "::"); end; end = strstr(path, "::")) {
        c->space =
            as_open_namespace(c, c->space, as_intern_bytes(c, path, (size_t)(end - path))->text);
        path = end + 2;
    }
    return as_intern(c, path);
}

void as_bind_types(AsCompiler *c)
{
    static const AsTypeKind kinds[] = {
        [AS_INDEX] = TYPE_HOST_INDEX, [AS_OBJECT] = TYPE_HOST_OBJECT, [AS_VALUE] = TYPE_HOST_VALUE};
    const AsHost *host = c->program->host;
    add_own_types(c);
    for (size_t i = 0; i < host->type_count; i++) {
        const AsHostType *row = &host->types[i];
        AsType *type = add_type(c, kinds[row->kind], enter_namespaces(c, row->name));
        add_slots(c, type, SLOT_REFERENCE, row->references);
        type->size = row->size > type->size ? row->size : type->size;
        type->index_count = row->count;
    }
    for (size_t i = 0; i < host->enum_count; i++) {
        const AsEnum *row = &host->enums[i];
        AsType *type = add_type(c, TYPE_ENUM, enter_namespaces(c, row->name));
        for (size_t k = 0; k < row->count; k++) {
            AsVariable *value = as_add_enum_value(c, type, as_intern(c, row->values[k].name));
            value->progress = RESOLVED;
            value->is_constant = true;
            value->constant = as_int(row->values[k].value);
        }
    }
    c->space = c->program->root;
}

/* ---- Rows ---- */

static const AsNode *parse_row(AsCompiler *c, const char *text)
{
    c->at = (AsPosition){text, 1};
    AsParser parser =
        as_start_parser(c, as_tokenize(c, (Bytes){(const uint8_t *)text, strlen(text)}));
    return as_parse_row(&parser);
}

static void attach(AsCompiler *c, AsFunction *function, const AsBinding *row, AsNative native)
{
    AsNative unbound = c->program->host->unbound ? c->program->host->unbound : as_do_nothing;
    function->binding = row;
    function->native = native ? native : unbound;
    function->is_unbound = !native;
    as_add_function(c, function);
}

static void bind_function(AsCompiler *c, const AsBinding *row, const AsNode *node)
{
    if (node->flags & FLAG_CONSTRUCTOR && !c->owner) {
        as_refuse(c, "a constructor belongs in the table of its type");
    }
    AsFunction *function = as_function_from(c, node);
    bool gives_own_type = function->result.type == c->owner && !function->result.is_handle;
    function->returns_self =
        function->is_constructor || (gives_own_type && node->flags & FLAG_REFERENCE);
    function->returns_reference &= !function->returns_self;
    if (function->is_constructor) {
        c->owner->has_constructors = true;
        function->flags |= node->flags & FLAG_IMPLICIT ? 0 : FLAG_EXPLICIT;
    }
    attach(c, function, row, row->call);
}

static AsFunction *new_accessor(AsCompiler *c, const char *prefix, const AsNode *node)
{
    AsFunction *accessor =
        as_new_function(c, as_intern_format(c, "%s%s", prefix, node->name), node);
    accessor->parameters = AS_KEEP(c, AsParameter, 2);
    if (node->items) {
        accessor->parameters[accessor->parameter_count++] = as_parameter_from(c, node->items);
    }
    return accessor;
}

static void bind_property(AsCompiler *c, const AsBinding *row, const AsNode *node)
{
    AsTypeUse use = as_resolve_type(c, node->first);
    AsFunction *getter = new_accessor(c, "get_", node);
    getter->result = use;
    getter->flags = c->owner ? FLAG_CONST : 0;
    as_seal_function(c, getter);
    attach(c, getter, row, row->call);
    if (row->set || (!use.is_const && !as_has_handles(use.type))) {
        AsFunction *setter = new_accessor(c, "set_", node);
        use.is_const |= !use.is_handle;
        setter->parameters[setter->parameter_count++] =
            (AsParameter){.use = use, .passing = PASS_IN};
        as_seal_function(c, setter);
        attach(c, setter, row, row->set);
    }
}

static void bind_row(AsCompiler *c, const AsBinding *row, const AsNode *node)
{
    c->at = node->at;
    if (node->kind == NODE_VARIABLE) {
        bind_property(c, row, node);
    } else {
        bind_function(c, row, node);
    }
}

static void bind_table(AsCompiler *c, const AsTable *table)
{
    AsContext outer = as_enter_context(c, c->program->root, NULL);
    if (table->owner) {
        const char *name = enter_namespaces(c, table->owner);
        const AsSymbol *type = as_lookup(c, c->space, name, SYMBOL_TYPE);
        if (type) {
            c->owner = type->type;
        } else {
            c->space = as_open_namespace(c, c->space, name);
        }
    }
    for (size_t i = 0; i < table->count; i++) {
        bind_row(c, &table->rows[i], parse_row(c, table->rows[i].declaration));
    }
    as_leave_context(c, outer);
}

void as_bind_tables(AsCompiler *c)
{
    static const AsTable *const addons[] = {&as_string_methods, &as_string_functions,
                                            &as_dictionary_methods, &as_dictionary_value_methods,
                                            &as_math_functions};
    AsProgram *program = c->program;
    for (size_t i = 0; i < COUNT_OF(addons); i++) {
        bind_table(c, addons[i]);
    }
    for (size_t i = 0; i < program->host->table_count; i++) {
        bind_table(c, &program->host->tables[i]);
    }
    for (uint32_t id = TYPE_ID_DICTIONARY; id < program->types.count; id++) {
        AsType *type = program->types.items[id];
        if (type->kind >= TYPE_HOST_VALUE && type->kind <= TYPE_HOST_OBJECT) {
            as_finish_type(c, type);
        }
    }
}

/* ---- Arrays ---- */

static void parse_array_rows(AsCompiler *c)
{
    const AsNode **rows = AS_KEEP(c, const AsNode *, as_array_methods.count + 1);
    for (size_t i = 0; i < as_array_methods.count; i++) {
        rows[i] = parse_row(c, as_array_methods.rows[i].declaration);
    }
    rows[as_array_methods.count] = parse_row(c, "bool less(const T &in a, const T &in b)");
    c->program->array_rows = rows;
}

void as_bind_array(AsCompiler *c, AsType *array)
{
    AsContext outer = as_enter_context(c, c->program->root, array);
    int depth = c->depth;
    c->depth = 0;
    if (!c->program->array_rows) {
        parse_array_rows(c);
    }
    AsType *less = as_new_type(c, TYPE_FUNCDEF, as_intern_format(c, "%s::less", array->name));
    less->saved_name = as_intern_format(c, "%s::less", array->saved_name);
    less->module = array->module;
    less->signature = as_function_from(c, c->program->array_rows[as_array_methods.count]);
    less->signature->owner = NULL;
    as_add_member(c, array, as_intern(c, "less"), SYMBOL_TYPE)->type = less;
    for (size_t i = 0; i < as_array_methods.count; i++) {
        bind_row(c, &as_array_methods.rows[i], c->program->array_rows[i]);
    }
    as_finish_type(c, array);
    c->depth = depth;
    as_leave_context(c, outer);
}
