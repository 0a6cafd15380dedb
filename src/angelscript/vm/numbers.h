/* numbers.h: arithmetic that gives the same bits on every machine.
 *
 * C libraries differ in the last places of sin, log and the like, so these are worked out from
 * the operations that IEEE 754 defines exactly. They are good to about 1e-15, which scripts see
 * rounded to float. The compiler's own isnan and the like are used, as MinGW's macros warn.
 */
#pragma once

#include "angelscript/program.h"

#include <math.h>

/* Processors differ in the sign and payload of the NaNs that they make. */
static inline AsValue as_one_nan_f(float number)
{
    return __builtin_isnan(number) ? as_uint(0x7FC00000) : as_float(number);
}

static inline AsValue as_one_nan_d(double number)
{
    return __builtin_isnan(number) ? (AsValue){.bits = 0x7FF8000000000000} : (AsValue){.d = number};
}

static inline int64_t as_truncate_64(double number)
{
    return number >= -0x1p63 && number < 0x1p63 ? (int64_t)number : INT64_MIN;
}

/* A value from C or from a save, as a register must hold it. */
static inline AsValue as_normalize(AsTypeKind kind, AsValue value)
{
    switch (kind) {
    case TYPE_BOOL:
        return as_uint(value.u != 0);
    case TYPE_INT8:
        return as_int((int8_t)value.u);
    case TYPE_INT16:
        return as_int((int16_t)value.u);
    case TYPE_UINT8:
        return as_uint(value.u & 0xFF);
    case TYPE_UINT16:
        return as_uint(value.u & 0xFFFF);
    case TYPE_FLOAT:
        return as_one_nan_f(value.f);
    case TYPE_DOUBLE:
        return as_one_nan_d(value.d);
    case TYPE_INT64:
    case TYPE_UINT64:
    case TYPE_STRING:
    case TYPE_ANY:
    case TYPE_HOST_VALUE:
        return value;
    default:
        return as_uint(value.u);
    }
}

/* What a power, a sine or the like takes from the budget. */
enum { SERIES_INSTRUCTIONS = 30 };

/* A C library may take a step for each bit of the quotient. */
static inline int as_remainder_cost(double dividend, double divisor)
{
    return fabs(dividend) > fabs(divisor) * 0x1p60 ? 2000 : SERIES_INSTRUCTIONS;
}

/* The `**` operator. False if the result does not fit. */
bool as_power(AsTypeKind kind, AsValue base, AsValue exponent, AsValue *result);

double as_sin(double x);
double as_cos(double x);
double as_atan2(double y, double x);
double as_exp(double x);
double as_log(double x);
double as_pow(double x, double y);
