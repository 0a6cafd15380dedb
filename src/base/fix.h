/* fix.h: 16.16 fixed point, and integer helpers with no undefined behaviour. */
#pragma once

#include <stdint.h>

typedef int32_t Fix;

enum { FIX_BITS = 16, FIX_ONE = 1 << FIX_BITS, FIX_HALF = FIX_ONE / 2 };

/* A constant from a decimal literal, rounded to nearest. The compiler folds it: no float is left
 * in the program. Never give it a variable. */
#define FIX(literal) ((Fix)((literal)*65536.0 + ((literal) < 0 ? -0.5 : 0.5)))

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int64_t int64_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t int64_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

static inline int32_t int_wrapping_add(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t int_wrapping_sub(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? int_wrapping_sub(0, value) : value;
}

/* Division by 2^bits, rounding down, whatever the compiler makes of shifting a negative. */
static inline int32_t int_shift_down(int32_t value, int bits)
{
    return value < 0 ? ~(~value >> bits) : value >> bits;
}

static inline int64_t int64_shift_down(int64_t value, int bits)
{
    return value < 0 ? ~(~value >> bits) : value >> bits;
}

/* The remainder in 0..modulus-1, for a positive modulus. */
static inline int32_t int_wrap(int32_t value, int32_t modulus)
{
    int32_t remainder = value % modulus;
    return remainder < 0 ? remainder + modulus : remainder;
}

/* `value` moved towards `target` by at most `step`. */
static inline int32_t int_approach(int32_t value, int32_t target, int32_t step)
{
    int64_t gap = (int64_t)target - value;
    if (gap > step) {
        return value + step;
    }
    return gap < -step ? value - step : target;
}

static inline Fix fix_from_int(int32_t whole)
{
    return (Fix)((uint32_t)whole << FIX_BITS);
}

static inline int32_t fix_floor(Fix value)
{
    return int_shift_down(value, FIX_BITS);
}

static inline int32_t fix_round(Fix value)
{
    return fix_floor(int_wrapping_add(value, FIX_HALF));
}

/* Rounds down, and wraps if the product does not fit. */
static inline Fix fix_mul(Fix a, Fix b)
{
    return (Fix)int64_shift_down((int64_t)a * b, FIX_BITS);
}

/* Rounds towards zero; division by zero gives zero. */
static inline Fix fix_div(Fix a, Fix b)
{
    return b == 0 ? 0 : (Fix)((int64_t)a * FIX_ONE / b);
}

/* `from` at fraction 0, `to` at FIX_ONE. */
static inline Fix fix_lerp(Fix from, Fix to, Fix fraction)
{
    return (Fix)(from + int64_shift_down(((int64_t)to - from) * fraction, FIX_BITS));
}
