/* What loops_vector.h needs of WebAssembly's SIMD. */
#include "gfx/loops.h"

#if CPU_WASM
#include <wasm_simd128.h>

#define VECTOR
#define VECTOR_LOOPS loops_wasm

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
    return (Words)wasm_u32x4_load16x4(halves);
}

static inline uint32_t zero_lanes(Words words)
{
    return (uint32_t)wasm_i32x4_bitmask((v128_t)(words == 0));
}

/* The upper half of each of eight products. */
static inline Halves upper_halves(v128_t first, v128_t second)
{
    return (Halves)wasm_i16x8_shuffle(first, second, 1, 3, 5, 7, 9, 11, 13, 15);
}

static inline Halves square_high(Halves signed_halves)
{
    v128_t halves = (v128_t)signed_halves;
    return upper_halves(wasm_i32x4_extmul_low_i16x8(halves, halves),
                        wasm_i32x4_extmul_high_i16x8(halves, halves));
}

static inline Halves multiply_high(Halves a, Halves b)
{
    return upper_halves(wasm_u32x4_extmul_low_u16x8((v128_t)a, (v128_t)b),
                        wasm_u32x4_extmul_high_u16x8((v128_t)a, (v128_t)b));
}

static inline Halves subtract_to_zero(Halves a, Halves b)
{
    return (Halves)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
}

#include "gfx/loops_vector.h"
#endif
