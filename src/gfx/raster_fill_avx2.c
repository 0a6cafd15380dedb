/* What raster_fill_vector.h needs of AVX2. */
#include "gfx/raster_fill.h"

#if CPU_X86
#include "gfx/raster_fill_x86.h"

#define VECTOR CPU_AVX2_FUNCTION
#define VECTOR_FILL fill_avx2

enum { LANES = 8 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

/* Plain loads, which beat the gather instruction on many processors. */
VECTOR static inline void look_up_pairs(const uint32_t *table, const uint32_t *at, Words pair[2])
{
    __m256 a = _mm256_set_m128(two_pairs(table + at[4], table + at[5]),
                               two_pairs(table + at[0], table + at[1]));
    __m256 b = _mm256_set_m128(two_pairs(table + at[6], table + at[7]),
                               two_pairs(table + at[2], table + at[3]));
    pair[0] = (Words)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    pair[1] = (Words)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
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
