/* The mathematical functions. All work on float, by way of double. */
#include "angelscript/addons/addons.h"

typedef enum {
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    SINH,
    COSH,
    TANH,
    LOG,
    LOG10,
    SQRT,
    CEIL,
    FLOOR,
    ABS,
    FRACTION
} Unary;

/* e^x - e^-x would cancel near zero, where two terms of the series are enough. */
static double hyperbolic_sine(double x)
{
    return fabs(x) < 1e-3 ? x + x * x * x / 6 : (as_exp(x) - as_exp(-x)) / 2;
}

static double hyperbolic_cosine(double x)
{
    return (as_exp(x) + as_exp(-x)) / 2;
}

static double apply(Unary function, double x)
{
    switch (function) {
    case SIN:
        return as_sin(x);
    case COS:
        return as_cos(x);
    case TAN:
        return as_sin(x) / as_cos(x);
    case ASIN:
        return as_atan2(x, sqrt(1 - x * x));
    case ACOS:
        return as_atan2(sqrt(1 - x * x), x);
    case ATAN:
        return as_atan2(x, 1);
    case SINH:
        return hyperbolic_sine(x);
    case COSH:
        return hyperbolic_cosine(x);
    case TANH:
        return fabs(x) > 20 ? copysign(1, x) : hyperbolic_sine(x) / hyperbolic_cosine(x);
    case LOG:
        return as_log(x);
    case LOG10:
        return as_log(x) / 0x1.26bb1bbb55516p+1;
    case SQRT:
        return sqrt(x);
    case CEIL:
        return ceil(x);
    case FLOOR:
        return floor(x);
    case ABS:
        return fabs(x);
    default:
        return copysign(__builtin_isinf(x) ? 0 : x - trunc(x), x);
    }
}

static void unary(AsCall *call)
{
    Unary function = (Unary)call->binding->data;
    call->vm->budget -= function < SQRT ? SERIES_INSTRUCTIONS : 0;
    call->result.f = (float)apply(function, call->args[0].f);
}

static void arctangent2(AsCall *call)
{
    call->vm->budget -= SERIES_INSTRUCTIONS;
    call->result.f = (float)as_atan2(call->args[0].f, call->args[1].f);
}

static void power(AsCall *call)
{
    call->vm->budget -= SERIES_INSTRUCTIONS;
    call->result.f = (float)as_pow(call->args[0].f, call->args[1].f);
}

/* The difference is taken in proportion to the numbers, unless one is zero. */
static bool are_close(double a, double b, double epsilon)
{
    double difference = fabs(a - b);
    return a == b || ((a == 0 || b == 0) && difference < epsilon) ||
           difference / (fabs(a) + fabs(b)) < epsilon;
}

static void close_floats(AsCall *call)
{
    call->result.u = are_close(call->args[0].f, call->args[1].f, call->args[2].f);
}

static void close_doubles(AsCall *call)
{
    call->result.u = are_close(call->args[0].d, call->args[1].d, call->args[2].d);
}

static void same_bits(AsCall *call)
{
    call->result = call->args[0];
}

static const AsBinding rows[] = {
    {"float sin(float)", unary, .data = SIN},
    {"float cos(float)", unary, .data = COS},
    {"float tan(float)", unary, .data = TAN},
    {"float asin(float)", unary, .data = ASIN},
    {"float acos(float)", unary, .data = ACOS},
    {"float atan(float)", unary, .data = ATAN},
    {"float sinh(float)", unary, .data = SINH},
    {"float cosh(float)", unary, .data = COSH},
    {"float tanh(float)", unary, .data = TANH},
    {"float log(float)", unary, .data = LOG},
    {"float log10(float)", unary, .data = LOG10},
    {"float sqrt(float)", unary, .data = SQRT},
    {"float ceil(float)", unary, .data = CEIL},
    {"float floor(float)", unary, .data = FLOOR},
    {"float abs(float)", unary, .data = ABS},
    {"float fraction(float)", unary, .data = FRACTION},
    {"float atan2(float y, float x)", arctangent2},
    {"float pow(float x, float y)", power},
    {"bool closeTo(float, float, float epsilon = 0.00001f)", close_floats},
    {"bool closeTo(double, double, double epsilon = 0.0000000001)", close_doubles},
    {"float fpFromIEEE(uint)", same_bits},
    {"double fpFromIEEE(uint64)", same_bits},
    {"uint fpToIEEE(float)", same_bits},
    {"uint64 fpToIEEE(double)", same_bits},
};

const AsTable as_math_functions = {NULL, rows, COUNT_OF(rows)};
