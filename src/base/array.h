/* array.h: a growing array of any type, with a sticky failure.
 *
 *     typedef ARRAY_OF(Point) Points;
 *
 * A zeroed array is empty and ready; its owner calls ARRAY_FREE. When memory runs out `failed` is
 * set and nothing more is added, so it is enough to check that once at the end. Growing moves the
 * items. The macros take a pointer to the array, and evaluate their arguments more than once.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define ARRAY_OF(Type)                                                                             \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
        bool failed;                                                                               \
    }

/* Each of these gives false if memory has run out. */

/* Makes room for `extra` more items, and adds none. */
#define ARRAY_RESERVE(array, extra)                                                                \
    array_result(((array)->items =                                                                 \
                      array_grow((array)->items, (array)->count, (extra), ARRAY_ITEM_SIZE(array),  \
                                 &(array)->capacity, &(array)->failed),                            \
                  !(array)->failed))
/* The item may be a compound literal, but must not lie in the array itself. */
#define ARRAY_PUSH(array, ...)                                                                     \
    array_result(ARRAY_RESERVE(array, 1) &&                                                        \
                 ((array)->items[(array)->count++] = (__VA_ARGS__), true))
/* Adds copies of `extra` items, or with NULL that many zeroed ones. */
#define ARRAY_APPEND(array, from, extra)                                                           \
    array_result(                                                                                  \
        ARRAY_RESERVE(array, extra) &&                                                             \
        array_fill((array)->items, &(array)->count, (from), (extra), ARRAY_ITEM_SIZE(array)))

#define ARRAY_FREE(array)                                                                          \
    (free((void *)(array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0,  \
     (void)((array)->failed = false))

/* The items' size together, in bytes. */
#define ARRAY_BYTES(array) ((array)->count * ARRAY_ITEM_SIZE(array))
#define ARRAY_ITEM_SIZE(array) sizeof((array)->items[0])

/* ---- For the macros ---- */

/* The items, moved if they needed more room. */
void *array_grow(void *items, size_t count, size_t extra, size_t item_size, size_t *capacity,
                 bool *failed);
bool array_fill(void *items, size_t *count, const void *from, size_t extra, size_t item_size);

/* A call, so that a caller who ignores the result is not warned. */
static inline bool array_result(bool result)
{
    return result;
}
