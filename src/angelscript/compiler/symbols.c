/* One hash table holds the symbols of every scope and module. */
#include "angelscript/compiler/syntax.h"

static AsSymbol **bucket_of(AsCompiler *c, const void *scope, const char *name)
{
    uint64_t hash = ((uint64_t)(uintptr_t)scope * 31 + (uintptr_t)name) * 0x9E3779B97F4A7C15U;
    return &c->program->symbols[(hash >> 32) % SYMBOL_BUCKETS];
}

AsSymbol *as_add_symbol(AsCompiler *c, const void *scope, const char *name, AsSymbolKind kind)
{
    AsSymbol **bucket = bucket_of(c, scope, name);
    AsSymbol *symbol = AS_KEEP(c, AsSymbol, 1);
    *symbol = (AsSymbol){*bucket, scope, name, kind, .module = c->module};
    *bucket = symbol;
    return symbol;
}

AsSymbol *as_add_member(AsCompiler *c, const AsType *type, const char *name, AsSymbolKind kind)
{
    AsSymbol *symbol = as_add_symbol(c, type, name, kind);
    symbol->module = AS_PRELUDE;
    return symbol;
}

static AsSymbol *search(AsCompiler *c, AsSymbol *symbol, const void *scope, const char *name,
                        unsigned kinds)
{
    for (; symbol; symbol = symbol->next) {
        as_count_comparison(c);
        if (symbol->name == name && symbol->scope == scope && symbol->kind & kinds &&
            (symbol->module == c->module || symbol->module == AS_PRELUDE)) {
            break;
        }
    }
    return symbol;
}

AsSymbol *as_lookup(AsCompiler *c, const void *scope, const char *name, unsigned kinds)
{
    return search(c, *bucket_of(c, scope, name), scope, name, kinds);
}

AsSymbol *as_next_symbol(AsCompiler *c, const AsSymbol *symbol)
{
    return search(c, symbol->next, symbol->scope, symbol->name, symbol->kind);
}

AsSymbol *as_methods_named(AsCompiler *c, const AsType *type, const char *name)
{
    return as_lookup(c, type, as_intern(c, name), SYMBOL_FUNCTION);
}

AsNamespace *as_open_namespace(AsCompiler *c, AsNamespace *parent, const char *name)
{
    AsSymbol *symbol = as_lookup(c, parent, name, SYMBOL_NAMESPACE);
    if (!symbol) {
        AsNamespace *space = AS_KEEP(c, AsNamespace, 1);
        *space = (AsNamespace){parent, as_intern_format(c, "%s%s::", parent->prefix, name)};
        /* All modules share the namespaces, though not what is in them. */
        symbol = as_add_symbol(c, parent, name, SYMBOL_NAMESPACE);
        symbol->module = AS_PRELUDE;
        symbol->space = space;
    }
    return symbol->space;
}

const void *as_qualified_scope(AsCompiler *c, const AsNode *name, const AsNamespace *from,
                               AsType **type)
{
    const void *scope = name->flags & FLAG_FROM_ROOT ? c->program->root : from;
    *type = NULL;
    for (const AsNode *part = name->items; part; part = part->next) {
        const AsSymbol *space = as_lookup(c, scope, part->name, SYMBOL_NAMESPACE);
        const AsSymbol *owner = part->next ? NULL : as_lookup(c, scope, part->name, SYMBOL_TYPE);
        /* A namespace and a type may share a name. */
        if (owner && (!space || as_lookup(c, owner->type, name->name, ~0U))) {
            *type = owner->type;
            return owner->type;
        }
        if (!space) {
            return NULL;
        }
        scope = space->space;
    }
    return scope;
}

AsSymbol *as_find_symbol(AsCompiler *c, const AsNode *name, unsigned kinds)
{
    AsSymbol *found = NULL;
    for (const AsNamespace *space = c->space; space && !found; space = space->parent) {
        AsType *type = NULL;
        const void *scope = as_qualified_scope(c, name, space, &type);
        found = scope ? as_lookup(c, scope, name->name, kinds) : NULL;
    }
    return found;
}

const char *as_spell_name(AsCompiler *c, const AsNode *name)
{
    const char *text = name->flags & FLAG_FROM_ROOT ? "::" : "";
    for (const AsNode *part = name->items; part; part = part->next) {
        text = as_intern_format(c, "%s%s::", text, part->name);
    }
    return as_intern_format(c, "%s%s", text, name->name);
}
