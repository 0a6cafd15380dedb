/* What loops_vector.h needs of AVX2. */
#include "gfx/loops.h"

#if CPU_X86
#include <immintrin.h>
#include <string.h>

#define VECTOR CPU_AVX2_FUNCTION
#define VECTOR_LOOPS loops_avx2

enum { LANES = 8 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));

VECTOR static inline Words look_up(const uint32_t *table, Words at)
{
    return (Words)_mm256_i32gather_epi32((const int *)table, (__m256i)at, sizeof *table);
}

VECTOR static inline Words look_up_bytes(const uint32_t *table, const uint8_t *at, bool backwards)
{
    uint64_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    bytes = backwards ? __builtin_bswap64(bytes) : bytes;
    return look_up(table, (Words)_mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)bytes)));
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
