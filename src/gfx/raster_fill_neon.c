/* What raster_fill_vector.h needs of NEON. */
#include "gfx/raster_fill.h"

#if CPU_ARM64
#include <arm_neon.h>

#define VECTOR
#define VECTOR_FILL fill_neon

enum { LANES = 4 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

static inline void look_up_pairs(const uint32_t *table, const uint32_t *at, Words pair[2])
{
    uint32x4_t a = vcombine_u32(vld1_u32(table + at[0]), vld1_u32(table + at[1]));
    uint32x4_t b = vcombine_u32(vld1_u32(table + at[2]), vld1_u32(table + at[3]));
    pair[0] = (Words)vuzp1q_u32(a, b);
    pair[1] = (Words)vuzp2q_u32(a, b);
}

static inline bool any_lane(Words mask)
{
    return vmaxvq_u32((uint32x4_t)mask) != 0;
}

/* The conversion gives 0 for what is negative or not a number. */
static inline Words to_byte(Floats values)
{
    return (Words)vminq_u32(vcvtq_u32_f32((float32x4_t)values), vdupq_n_u32(255));
}

static inline Halves least(Halves a, Halves b)
{
    return (Halves)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return (Halves)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

#include "gfx/raster_fill_vector.h"
#endif
