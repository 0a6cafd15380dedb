/* arena.h: memory owned by lifetime.
 *
 * Everything taken from an arena is freed together. A zeroed Arena is ready to use. One thread
 * at a time may allocate from it.
 */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *newest;
} Arena;

/* Zeroed memory, aligned for any type. NULL when the size overflows or memory runs out. */
void *arena_alloc(Arena *arena, uint64_t count, size_t item_size);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))

/* A copy followed by a zero byte, or NULL. */
void *arena_copy(Arena *arena, const void *data, size_t size);
char *arena_copy_text(Arena *arena, const char *text);

/* The arena will call `release` on the thing before it frees what it has allocated so far. False,
 * having released it already, when out of memory. */
bool arena_adopt(Arena *arena, void *thing, void (*release)(void *thing));

/* Leaves the arena empty and ready for use again. */
void arena_free(Arena *arena);
