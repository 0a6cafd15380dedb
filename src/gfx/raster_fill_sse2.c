/* What raster_fill_vector.h needs of SSE2. */
#include "gfx/raster_fill.h"

#if CPU_X86
#include "gfx/raster_fill_x86.h"

#define VECTOR
#define VECTOR_FILL fill_sse2

enum { LANES = 4 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

VECTOR static inline void look_up_pairs(const uint32_t *table, const uint32_t *at, Words pair[2])
{
    __m128 a = two_pairs(table + at[0], table + at[1]);
    __m128 b = two_pairs(table + at[2], table + at[3]);
    pair[0] = (Words)_mm_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    pair[1] = (Words)_mm_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

VECTOR static inline bool any_lane(Words mask)
{
    return _mm_movemask_ps((__m128)mask) != 0;
}

VECTOR static inline Words to_byte(Floats values)
{
    __m128 positive = _mm_max_ps((__m128)values, _mm_setzero_ps());
    return (Words)_mm_cvttps_epi32(_mm_min_ps(positive, _mm_set1_ps(255)));
}

/* For halves under 32768. */
VECTOR static inline Halves least(Halves a, Halves b)
{
    return (Halves)_mm_min_epi16((__m128i)a, (__m128i)b);
}

VECTOR static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return (Halves)_mm_subs_epu16((__m128i)a, (__m128i)b);
}

#include "gfx/raster_fill_vector.h"
#endif
