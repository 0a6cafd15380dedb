/* real.h: real-number helpers made only of operations that IEEE 754 defines exactly.
 *
 * The C library's sin and pow may differ in the last bit between systems. These do not, so every
 * build draws the same pixels and numbers its tiles alike.
 */
#pragma once

#include "base/random.h"

#include <math.h>

static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return real_max(low, real_min(value, high));
}

static inline double real_mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

static inline double real_length(double x, double y)
{
    return sqrt(x * x + y * y);
}

static inline int32_t real_round(double value)
{
    return (int32_t)floor(value + 0.5);
}

/* Good to four parts in a million. */
static inline double real_sin(double turns)
{
    double wrapped = turns - floor(turns + 0.25);
    double x = 6.283185307179586 * (wrapped > 0.25 ? 0.5 - wrapped : wrapped);
    double xx = x * x;
    return x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72))));
}

static inline double real_cos(double turns)
{
    return real_sin(turns + 0.25);
}

static inline double real_exp2(double power)
{
    double whole = floor(power + 0.5);
    double x = (power - whole) * 0.6931471805599453;
    return ldexp(1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4 * (1 + x / 5)))), (int)whole);
}

/* From 0 to 1, the same for the same key. */
static inline double real_hash(int32_t key)
{
    return random_mix((uint32_t)key + 0x9E3779B9U) / 4294967296.0;
}
