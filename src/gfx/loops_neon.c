/* What loops_vector.h needs of NEON. */
#include "gfx/loops.h"

#if CPU_ARM64
#include <arm_neon.h>

#define VECTOR
#define VECTOR_LOOPS loops_neon

enum { LANES = 4 };

typedef uint32x4_t Words;
typedef uint16x8_t Halves;

#include "gfx/loops_no_gather.h"

/* For offsets below LANES, one load and a shuffle of its bytes do the work of four look-ups. */
static inline Words pick_nearby(const uint32_t *table, Words at)
{
    return (Words)vqtbl1q_u8((uint8x16_t)vld1q_u32(table),
                             (uint8x16_t)(at * 0x04040404U + 0x03020100U));
}

static inline Words widen(const uint16_t *halves)
{
    return vmovl_u16(vld1_u16(halves));
}

static inline uint32_t zero_lanes(Words words)
{
    return vaddvq_u32(vceqzq_u32(words) & (Words){1, 2, 4, 8});
}

static inline Halves square_high(Halves signed_halves)
{
    int16x8_t values = (int16x8_t)signed_halves;
    return vuzp2q_u16((Halves)vmull_s16(vget_low_s16(values), vget_low_s16(values)),
                      (Halves)vmull_high_s16(values, values));
}

static inline Halves multiply_high(Halves a, Halves b)
{
    return vuzp2q_u16((Halves)vmull_u16(vget_low_u16(a), vget_low_u16(b)),
                      (Halves)vmull_high_u16(a, b));
}

static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return vqsubq_u16(a, b);
}

#include "gfx/loops_vector.h"
#endif
