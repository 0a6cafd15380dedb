#include "angelscript/vm/numbers.h"

static const double pi = 0x1.921fb54442d18p+1;
/* Each is split so that its first part times a whole number of 20 bits is exact. */
static const double half_pi_parts[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
static const double ln2_parts[] = {0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

/* Taylor's series of the sine, or the cosine, for |x| <= pi / 4. */
static double trig_series(double x, bool cosine)
{
    double sum = 1;
    for (int n = cosine ? 18 : 19; n > 1; n -= 2) {
        sum = 1 - sum * x * x / (n * (n - 1));
    }
    return cosine ? sum : sum * x;
}

/* The sine of x plus that many quarter turns. */
static double turned_sine(double x, int quarters)
{
    if (!__builtin_isfinite(x)) {
        return NAN;
    }
    if (fabs(x) > 0x1p20) {
        /* Whole turns go first, and then what the rounding of pi added to each. */
        double rest = fmod(x, 2 * pi);
        x = rest - fmod((x - rest) / (2 * pi) * 0x1.1a62633145c07p-52, 2 * pi);
    }
    double count = floor(x * (2 / pi) + 0.5);
    for (size_t i = 0; count != 0 && i < COUNT_OF(half_pi_parts); i++) {
        x -= count * half_pi_parts[i];
    }
    unsigned quadrant = (unsigned)((int)count + quarters);
    double size = trig_series(x, quadrant & 1);
    return quadrant & 2 ? -size : size;
}

double as_sin(double x)
{
    return turned_sine(x, 0);
}

double as_cos(double x)
{
    return turned_sine(x, 1);
}

/* x + sign x^3 / 3 + x^5 / 5 + ...: the arctangent for -1, and the hyperbolic one for 1. */
static double odd_series(double x, double sign)
{
    double sum = 0;
    for (int n = 25; n > 0; n -= 2) {
        sum = 1.0 / n + sign * x * x * sum;
    }
    return sum * x;
}

/* For 0 <= x <= 1. Halving the angle twice makes the series short. */
static double small_atan(double x)
{
    x /= 1 + sqrt(1 + x * x);
    x /= 1 + sqrt(1 + x * x);
    return 4 * odd_series(x, -1);
}

double as_atan2(double y, double x)
{
    if (__builtin_isnan(x) || __builtin_isnan(y)) {
        return NAN;
    }
    double angle = 0;
    if (__builtin_isinf(x) && __builtin_isinf(y)) {
        angle = pi / 4;
    } else if (fabs(y) > fabs(x)) {
        angle = pi / 2 - small_atan(fabs(x / y));
    } else if (y != 0) {
        angle = small_atan(fabs(y / x));
    }
    return copysign(__builtin_signbit(x) ? pi - angle : angle, y);
}

double as_exp(double x)
{
    if (__builtin_isnan(x) || x > 710) {
        return x * INFINITY;
    }
    if (x < -746) {
        return 0;
    }
    double doublings = floor(x / (ln2_parts[0] + ln2_parts[1]) + 0.5);
    x = x - doublings * ln2_parts[0] - doublings * ln2_parts[1];
    double sum = 1;
    for (int n = 15; n > 0; n--) {
        sum = 1 + sum * x / n;
    }
    /* In two exact halves, so that only the last product can round. */
    int half = (int)doublings / 2;
    return ldexp(sum, half) * ldexp(1, (int)doublings - half);
}

double as_log(double x)
{
    if (x == 0) {
        return -INFINITY;
    }
    if (x < 0 || !__builtin_isfinite(x)) {
        return x > 0 ? x : NAN;
    }
    int exponent = 0;
    double fraction = frexp(x, &exponent);
    if (fraction * fraction < 0.5) {
        fraction *= 2;
        exponent--;
    }
    double near_one = 2 * odd_series((fraction - 1) / (fraction + 1), 1);
    return exponent * ln2_parts[0] + (exponent * ln2_parts[1] + near_one);
}

/* By squaring, which is exact wherever the result is. */
static double whole_power(double x, unsigned exponent)
{
    double product = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent & 1) {
            product *= x;
        }
        x *= x;
    }
    return product;
}

double as_pow(double x, double y)
{
    if (y == 0 || x == 1 || (x == -1 && __builtin_isinf(y))) {
        return 1;
    }
    bool whole = floor(y) == y;
    if (whole && fabs(y) <= 1024) {
        double product = whole_power(x, (unsigned)fabs(y));
        return y < 0 ? 1 / product : product;
    }
    if (x < 0 && __builtin_isfinite(x) && !whole) {
        return NAN;
    }
    if (y == 0.5 && x > 0) {
        return sqrt(x);
    }
    double size = as_exp(y * as_log(fabs(x)));
    return __builtin_signbit(x) && fabs(fmod(y, 2)) == 1 ? -size : size;
}

static bool unsigned_power(uint64_t base, uint64_t exponent, uint64_t limit, uint64_t *result)
{
    if (base <= 1) {
        *result = base;
        return base == 1 || exponent != 0;
    }
    uint64_t product = 1;
    for (; exponent > 0; exponent--) {
        if (product > limit / base) {
            return false;
        }
        product *= base;
    }
    *result = product;
    return true;
}

static bool signed_power(int64_t base, int64_t exponent, uint64_t limit, uint64_t *result)
{
    if (exponent < 0) {
        *result = 0;
        return base != 0;
    }
    uint64_t size = base < 0 ? 0 - (uint64_t)base : (uint64_t)base;
    if (!unsigned_power(size, (uint64_t)exponent, exponent == 1 ? size : limit, result)) {
        return false;
    }
    if (base < 0 && exponent % 2 == 1) {
        *result = 0 - *result;
    }
    return true;
}

bool as_power(AsTypeKind kind, AsValue base, AsValue exponent, AsValue *result)
{
    AsValue power = {0};
    bool fits = false;
    switch (kind) {
    case TYPE_INT:
        fits = signed_power(base.i, exponent.i, INT32_MAX, &power.bits);
        break;
    case TYPE_INT64:
        fits = signed_power(base.i64, exponent.i64, INT64_MAX, &power.bits);
        break;
    case TYPE_UINT:
        fits = unsigned_power(base.u, exponent.u, UINT32_MAX, &power.bits);
        break;
    case TYPE_UINT64:
        fits = unsigned_power(base.bits, exponent.bits, UINT64_MAX, &power.bits);
        break;
    case TYPE_FLOAT:
        power = as_float((float)as_pow(base.f, exponent.f));
        fits = power.f != INFINITY;
        break;
    default:
        power.d = as_pow(base.d, exponent.d);
        fits = power.d != INFINITY;
    }
    if (fits) {
        *result = as_normalize(kind, power);
    }
    return fits;
}
