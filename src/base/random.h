/* random.h: a generator whose whole state is one number, kept wherever it must be saved. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Scrambles a number, so that neighbouring inputs give unrelated outputs (MurmurHash3's
 * finaliser constants). */
static inline uint32_t random_mix(uint32_t value)
{
    value = (value ^ (value >> 16)) * 0x85EBCA6BU;
    value = (value ^ (value >> 13)) * 0xC2B2AE35U;
    return value ^ (value >> 16);
}

/* Any seed will do, zero included. */
static inline uint32_t random_next(uint32_t *seed)
{
    *seed += 0x9E3779B9U;
    return random_mix(*seed);
}

/* From `low` to `high`, both included; low <= high. */
static inline int32_t random_between(uint32_t *seed, int32_t low, int32_t high)
{
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)((random_next(seed) * span) >> 32));
}

static inline bool random_one_in(uint32_t *seed, int32_t odds)
{
    return random_between(seed, 1, odds) == 1;
}

/* Mixes one more value into a key. */
static inline uint64_t random_stir(uint64_t key, uint32_t value)
{
    return (key ^ value) * UINT64_C(0x9E3779B97F4A7C15) + (key >> 32);
}
