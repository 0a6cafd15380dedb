/* bytes.h: a borrowed run of memory, and the length of an array. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define KIB ((size_t)1024)
#define MIB (KIB * KIB)

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Empty ones may have no data, which memcmp must not be given. */
static inline bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}
