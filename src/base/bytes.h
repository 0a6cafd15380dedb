/* bytes.h: a borrowed run of memory, and the length of an array. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define KIB ((size_t)1024)
#define MIB (KIB * KIB)

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;
