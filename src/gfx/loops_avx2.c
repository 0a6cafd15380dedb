/* What loops_vector.h needs of AVX2. */
#include "gfx/loops.h"

#if CPU_X86
#include <immintrin.h>

#define VECTOR CPU_AVX2_FUNCTION
#define VECTOR_LOOPS loops_avx2

enum { LANES = 8 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));

/* Plain loads, which on many processors take half the time of the gather instruction. */
VECTOR static inline Words look_up(const uint32_t *table, Words at)
{
    return (Words){table[at[0]], table[at[1]], table[at[2]], table[at[3]],
                   table[at[4]], table[at[5]], table[at[6]], table[at[7]]};
}

VECTOR static inline Words look_up_bytes(const uint32_t *table, const uint8_t *at, bool backwards)
{
    if (backwards) {
        return (Words){table[at[7]], table[at[6]], table[at[5]], table[at[4]],
                       table[at[3]], table[at[2]], table[at[1]], table[at[0]]};
    }
    return (Words){table[at[0]], table[at[1]], table[at[2]], table[at[3]],
                   table[at[4]], table[at[5]], table[at[6]], table[at[7]]};
}

/* For offsets below LANES, one load and a shuffle do the work of a gather. */
VECTOR static inline Words pick_nearby(const uint32_t *table, Words at)
{
    return (Words)_mm256_permutevar8x32_epi32(_mm256_loadu_si256((const void *)table), (__m256i)at);
}

VECTOR static inline Words widen(const uint16_t *halves)
{
    return (Words)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)halves));
}

VECTOR static inline uint32_t zero_lanes(Words words)
{
    return (uint32_t)_mm256_movemask_ps((__m256)(words == 0));
}

VECTOR static inline Halves square_high(Halves signed_halves)
{
    return (Halves)_mm256_mulhi_epi16((__m256i)signed_halves, (__m256i)signed_halves);
}

VECTOR static inline Halves multiply_high(Halves a, Halves b)
{
    return (Halves)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

VECTOR static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return (Halves)_mm256_subs_epu16((__m256i)a, (__m256i)b);
}

#include "gfx/loops_vector.h"
#endif
