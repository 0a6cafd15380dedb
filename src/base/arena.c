#include "base/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation is a block of its own. Arenas are filled at load time, a few hundred arrays at
 * most, so packing them would gain nothing and would hide overruns from the sanitizers. */
struct ArenaBlock {
    ArenaBlock *older;
    void *adopted;
    void (*release)(void *thing);
    alignas(max_align_t) uint8_t payload[];
};

void *arena_alloc(Arena *arena, uint64_t count, size_t item_size)
{
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2) {
        return NULL;
    }
    ArenaBlock *block = calloc(1, sizeof *block + size);
    if (!block) {
        return NULL;
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->payload;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc(arena, size + 1, 1);
    if (copy && size > 0) {
        memcpy(copy, data, size);
    }
    return copy;
}

char *arena_copy_text(Arena *arena, const char *text)
{
    return arena_copy(arena, text, strlen(text));
}

bool arena_adopt(Arena *arena, void *thing, void (*release)(void *thing))
{
    if (!arena_alloc(arena, 0, 1)) {
        release(thing);
        return false;
    }
    arena->newest->adopted = thing;
    arena->newest->release = release;
    return true;
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        if (arena->newest->release) {
            arena->newest->release(arena->newest->adopted);
        }
        free(arena->newest);
        arena->newest = older;
    }
}
