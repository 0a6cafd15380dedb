/* raster_fill_x86.h: what the SSE2 and AVX2 inner loops share. */
#pragma once

#include <immintrin.h>
#include <stdint.h>
#include <string.h>

/* Two words from each place. */
static inline __m128 two_pairs(const uint32_t *first, const uint32_t *second)
{
    long long pairs[2];
    memcpy(&pairs[0], first, sizeof pairs[0]);
    memcpy(&pairs[1], second, sizeof pairs[1]);
    return _mm_castsi128_ps(_mm_set_epi64x(pairs[1], pairs[0]));
}
