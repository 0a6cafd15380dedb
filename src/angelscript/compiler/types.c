/* Making types, and finding the one that a piece of syntax names. */
#include "angelscript/compiler/syntax.h"

#include <string.h>

static AsFormat format_of(const AsType *type)
{
    switch (type->kind) {
    case TYPE_BOOL:
    case TYPE_UINT8:
        return FORMAT_U8;
    case TYPE_INT8:
        return FORMAT_I8;
    case TYPE_UINT16:
        return FORMAT_U16;
    case TYPE_INT16:
        return FORMAT_I16;
    case TYPE_INT:
    case TYPE_UINT:
    case TYPE_FLOAT:
    case TYPE_ENUM:
    case TYPE_HOST_INDEX:
        return FORMAT_32;
    default:
        return FORMAT_64;
    }
}

uint32_t as_width(const AsType *type)
{
    return 1U << as_format_shift(format_of(type));
}

AsType *as_new_type(AsCompiler *c, AsTypeKind kind, const char *name)
{
    AsProgram *program = c->program;
    if (program->types.count == TYPE_ID_LIMIT) {
        as_refuse(c, "the scripts have more than %d types", TYPE_ID_LIMIT);
    }
    AsType *type = AS_KEEP(c, AsType, 1);
    type->kind = kind;
    type->id = program->types.count;
    type->name = as_intern_format(c, "%s%s", c->space->prefix, name);
    type->saved_name = type->name;
    if (c->module != AS_PRELUDE) {
        type->saved_name = as_intern_format(c, "%d:%s", c->module, type->name);
    }
    type->module = c->module;
    type->space = c->space;
    type->progress = RESOLVED;
    AS_APPEND(c, program->types, type);
    return type;
}

static const char *spell(AsCompiler *c, AsTypeUse use, const char *name)
{
    if (!use.is_const && !use.is_handle) {
        return name;
    }
    return as_intern_format(c, "%s%s%s", use.is_const ? "const " : "", name,
                            use.is_handle ? "@" : "");
}

const char *as_spell_type(AsCompiler *c, AsTypeUse use)
{
    return spell(c, use, use.type->name);
}

AsType *as_array_of(AsCompiler *c, AsTypeUse element)
{
    as_require_storable(c, element);
    element.is_const &= element.is_handle;
    element.is_const_handle = false;
    AsType **known = &element.type->arrays[element.is_handle + element.is_const];
    if (*known) {
        return *known;
    }
    AsType *array = as_new_type(c, TYPE_ARRAY, "array");
    array->name = as_intern_format(c, "array<%s>", as_spell_type(c, element));
    array->saved_name =
        as_intern_format(c, "array<%s>", spell(c, element, element.type->saved_name));
    array->module = element.type->module;
    array->element = element;
    array->format = format_of(element.type);
    if (as_slot_kind(element.type) == SLOT_REFERENCE) {
        AS_APPEND(c, array->slots, SLOT_REFERENCE);
        array->slots_repeat = true;
    }
    *known = array;
    as_bind_array(c, array);
    return array;
}

static AsTypeUse resolve_name(AsCompiler *c, const AsNode *node)
{
    if (c->owner && c->owner->kind == TYPE_ARRAY && strcmp(node->name, "T") == 0) {
        return c->owner->element;
    }
    const AsSymbol *symbol = NULL;
    for (const AsType *owner = c->owner; owner && !symbol && !node->items; owner = owner->base) {
        symbol = as_lookup(c, owner, node->name, SYMBOL_TYPE);
    }
    symbol = symbol ? symbol : as_find_symbol(c, node, SYMBOL_TYPE);
    if (!symbol) {
        c->at = node->at;
        as_refuse(c, "'%s' is not a type", as_spell_name(c, node));
    }
    return (AsTypeUse){.type = symbol->type};
}

AsTypeUse as_resolve_type(AsCompiler *c, const AsNode *node)
{
    AsTypeUse use = {0};
    if (node->first) {
        use.type = as_array_of(c, as_resolve_type(c, node->first));
    } else {
        use = resolve_name(c, node);
    }
    if (use.is_handle) {
        /* An array's `const T`, where the elements are handles. */
        use.is_const_handle = node->flags & FLAG_CONST;
        return use;
    }
    use.is_const = node->flags & FLAG_CONST;
    use.is_handle = node->flags & FLAG_HANDLE;
    use.is_const_handle = node->flags & FLAG_CONST_HANDLE;
    if (use.is_handle && !as_has_handles(use.type) && use.type->kind != TYPE_PENDING) {
        c->at = node->at;
        as_refuse(c, "there are no handles to %s", use.type->name);
    }
    return use;
}

void as_require_storable(AsCompiler *c, AsTypeUse use)
{
    AsTypeKind kind = use.type->kind;
    if (kind == TYPE_VOID || kind == TYPE_NULL || kind == TYPE_ANY || kind == TYPE_PENDING) {
        as_refuse(c, "'%s' cannot be the type here", use.type->name);
    }
    if ((kind == TYPE_INTERFACE || kind == TYPE_FUNCDEF) && !use.is_handle) {
        as_refuse(c, "%s can only be held by a handle: write %s@", use.type->name, use.type->name);
    }
}
