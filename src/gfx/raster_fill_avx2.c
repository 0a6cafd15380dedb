/* What raster_fill_vector.h needs of AVX2. */
#include "gfx/raster_fill.h"

#if CPU_X86
#include <immintrin.h>

#define VECTOR CPU_AVX2_FUNCTION
#define VECTOR_FILL fill_avx2

enum { LANES = 8 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

VECTOR static inline Words look_up(const uint32_t *table, Words at)
{
    return (Words)_mm256_i32gather_epi32((const int *)table, (__m256i)at, sizeof *table);
}

VECTOR static inline bool any_lane(Words mask)
{
    return _mm256_movemask_ps((__m256)mask) != 0;
}

VECTOR static inline Words to_byte(Floats values)
{
    __m256 positive = _mm256_max_ps((__m256)values, _mm256_setzero_ps());
    return (Words)_mm256_cvttps_epi32(_mm256_min_ps(positive, _mm256_set1_ps(255)));
}

/* For halves under 32768. */
VECTOR static inline Halves least(Halves a, Halves b)
{
    return (Halves)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

VECTOR static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return (Halves)_mm256_subs_epu16((__m256i)a, (__m256i)b);
}

#include "gfx/raster_fill_vector.h"
#endif
