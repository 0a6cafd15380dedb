/* What raster_fill_vector.h needs of WebAssembly's SIMD. */
#include "gfx/raster_fill.h"

#if CPU_WASM
#include <wasm_simd128.h>

#define VECTOR
#define VECTOR_FILL fill_wasm

enum { LANES = 4 };

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

static inline v128_t two_pairs(const uint32_t *first, const uint32_t *second)
{
    return wasm_i64x2_shuffle(wasm_v128_load64_zero(first), wasm_v128_load64_zero(second), 0, 2);
}

static inline void look_up_pairs(const uint32_t *table, const uint32_t *at, Words pair[2])
{
    v128_t a = two_pairs(table + at[0], table + at[1]);
    v128_t b = two_pairs(table + at[2], table + at[3]);
    pair[0] = (Words)wasm_i32x4_shuffle(a, b, 0, 2, 4, 6);
    pair[1] = (Words)wasm_i32x4_shuffle(a, b, 1, 3, 5, 7);
}

static inline bool any_lane(Words mask)
{
    return wasm_v128_any_true((v128_t)mask);
}

/* The pseudo-maximum keeps its first operand unless the second is greater, so what is not a number
 * gives 0. */
static inline Words to_byte(Floats values)
{
    v128_t positive = wasm_f32x4_pmax(wasm_f32x4_splat(0), (v128_t)values);
    return (Words)wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_pmin(positive, wasm_f32x4_splat(255)));
}

static inline Halves least(Halves a, Halves b)
{
    return (Halves)wasm_u16x8_min((v128_t)a, (v128_t)b);
}

static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return (Halves)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
}

#include "gfx/raster_fill_vector.h"
#endif
