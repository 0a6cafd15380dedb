/* What loops_vector.h needs of SSE2. */
#include "gfx/loops.h"

#if CPU_X86
#include <emmintrin.h>

#define VECTOR
#define VECTOR_LOOPS loops_sse2

enum { LANES = 4 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));

#include "gfx/loops_no_gather.h"

static inline Words pick_nearby(const uint32_t *table, Words at)
{
    return look_up(table, at);
}

static inline Words widen(const uint16_t *halves)
{
    return (Words)_mm_unpacklo_epi16(_mm_loadu_si64(halves), _mm_setzero_si128());
}

static inline uint32_t zero_lanes(Words words)
{
    return (uint32_t)_mm_movemask_ps((__m128)(words == 0));
}

static inline Halves square_high(Halves signed_halves)
{
    return (Halves)_mm_mulhi_epi16((__m128i)signed_halves, (__m128i)signed_halves);
}

static inline Halves multiply_high(Halves a, Halves b)
{
    return (Halves)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return (Halves)_mm_subs_epu16((__m128i)a, (__m128i)b);
}

#include "gfx/loops_vector.h"
#endif
