/* Refusals, memory and interned names. */
#include "angelscript/compiler/compiler.h"

#include <stdio.h>
#include <string.h>

enum { PIECE_BYTES = 64 * 1024, MAX_COMPARISONS = 200000000 };

void as_refuse(AsCompiler *c, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_set_list(c->error, format, arguments);
    va_end(arguments);
    error_prefix(c->error, "%s:%d", c->at.file, c->at.line);
    longjmp(c->escape, 1);
}

void as_descend(AsCompiler *c, int limit)
{
    if (++c->depth > limit) {
        as_refuse(c, "this is nested more than %d deep", limit);
    }
}

void as_count_comparison(AsCompiler *c)
{
    if (++c->comparisons > MAX_COMPARISONS) {
        as_refuse(c, "the script has too many names and overloads to search");
    }
}

void *as_take(AsCompiler *c, AsPool *pool, size_t count, size_t item_size)
{
    uint64_t size = ((uint64_t)count * item_size + 7) & ~(uint64_t)7;
    if (!pool->spare || size > pool->spare_size) {
        uint64_t piece = size > PIECE_BYTES ? size : PIECE_BYTES;
        if (piece + c->scratch.total + c->program->memory.total > AS_MAX_PROGRAM_BYTES) {
            as_refuse(c, "compiling the scripts takes more than %d MB", AS_MAX_PROGRAM_BYTES >> 20);
        }
        uint8_t *fresh = arena_alloc(&pool->arena, (size_t)piece, 1);
        if (!fresh) {
            as_refuse(c, "out of memory");
        }
        pool->spare = fresh;
        pool->spare_size = (size_t)piece;
        pool->total += (size_t)piece;
    }
    void *taken = pool->spare;
    pool->spare += size;
    pool->spare_size -= (size_t)size;
    return taken;
}

void *as_make_room(AsCompiler *c, AsPool *pool, void *items, uint32_t count, uint32_t *capacity,
                   size_t item_size)
{
    if (count < *capacity) {
        return items;
    }
    void *larger = as_take(c, pool, 2 * (size_t)count + 4, item_size);
    *capacity = 2 * count + 4;
    return count > 0 ? memcpy(larger, items, count * item_size) : larger;
}

AsName *as_intern_bytes(AsCompiler *c, const void *text, size_t size)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)text)[i]) * 16777619U;
    }
    AsName **bucket = &c->program->names[hash % NAME_BUCKETS];
    for (AsName *name = *bucket; name; name = name->next) {
        if (name->size == size && memcmp(name->text, text, size) == 0) {
            return name;
        }
    }
    AsName *name = as_take(c, &c->program->memory, 1, sizeof *name + size + 1);
    name->next = *bucket;
    name->size = (uint32_t)size;
    memcpy(name->text, text, size);
    *bucket = name;
    return name;
}

const char *as_intern(AsCompiler *c, const char *text)
{
    return as_intern_bytes(c, text, strlen(text))->text;
}

const char *as_intern_format(AsCompiler *c, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (size < 0 || size >= (int)sizeof text) {
        as_refuse(c, "a name or signature is longer than %d bytes", (int)sizeof text - 1);
    }
    return as_intern_bytes(c, text, (size_t)size)->text;
}

AsName *as_name_of(const char *interned)
{
    return (AsName *)(interned - offsetof(AsName, text));
}

AsContext as_enter_context(AsCompiler *c, AsNamespace *space, AsType *owner)
{
    AsContext outer = {c->at, c->space, c->owner, c->body, c->in_default_value};
    c->space = space;
    c->owner = owner;
    c->body = NULL;
    c->in_default_value = false;
    return outer;
}

void as_leave_context(AsCompiler *c, AsContext outer)
{
    c->at = outer.at;
    c->space = outer.space;
    c->owner = outer.owner;
    c->body = outer.body;
    c->in_default_value = outer.in_default_value;
}
