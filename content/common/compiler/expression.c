#include "compiler/expression.h"

#include "compiler/build.h"
#include "compiler/real.h"

#include <string.h>

enum { SYMBOL_SLOTS = 4096, MAX_HIDDEN_VALUES = 2048, MAX_FUNCTION_ARGUMENTS = 12 };

typedef struct {
    Symbol *symbol;
    double value;
    int scope;
} HiddenValue;

static Symbol symbols[SYMBOL_SLOTS];
static size_t symbol_count;
static HiddenValue hidden[MAX_HIDDEN_VALUES];
static size_t hidden_count;
static int current_scope = 1;

Symbol *symbol_find(const char *name, size_t length)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = hash * 131 + (uint8_t)name[i];
    }
    for (hash = random_mix(hash);; hash++) {
        Symbol *symbol = &symbols[hash % SYMBOL_SLOTS];
        if (!symbol->name) {
            if (++symbol_count == SYMBOL_SLOTS) {
                build_fail("too many names");
            }
            symbol->name = memcpy(BUILD_NEW(char, length + 1), name, length);
            symbol->length = length;
            return symbol;
        }
        size_t same = 0;
        while (same < length && symbol->name[same] == name[same]) {
            same++;
        }
        if (same == length && symbol->length == length) {
            return symbol;
        }
    }
}

Symbol *symbol_named(const char *name)
{
    return symbol_find(name, strlen(name));
}

bool symbol_is_local(const Symbol *symbol)
{
    return symbol->scope == current_scope;
}

void symbol_set(Symbol *symbol, double value)
{
    if (!symbol_is_local(symbol)) {
        if (hidden_count == MAX_HIDDEN_VALUES) {
            build_fail("too many values at once");
        }
        hidden[hidden_count++] = (HiddenValue){symbol, symbol->value, symbol->scope};
        symbol->scope = current_scope;
    }
    symbol->value = value;
}

size_t scope_open(void)
{
    enum { MAX_SCOPES = 64 };
    if (++current_scope > MAX_SCOPES) {
        build_fail("parts call each other more than %d deep", MAX_SCOPES);
    }
    return hidden_count;
}

void scope_close(size_t mark)
{
    current_scope--;
    while (hidden_count > mark) {
        const HiddenValue *old = &hidden[--hidden_count];
        old->symbol->value = old->value;
        old->symbol->scope = old->scope;
    }
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || c == '_';
}

static bool skip(const char **text, char c)
{
    if (**text != c) {
        return false;
    }
    ++*text;
    return true;
}

static double number(const char **text)
{
    double digits = 0;
    double divisor = 1;
    for (; is_digit(**text); (*text)++) {
        digits = digits * 10 + (**text - '0');
    }
    if (skip(text, '.')) {
        for (; is_digit(**text); (*text)++) {
            digits = digits * 10 + (**text - '0');
            divisor *= 10;
        }
    }
    return digits / divisor;
}

/* The first argument, from 0 to 1, runs evenly through the others. */
static double through_keys(const double *x, size_t count)
{
    double place = real_clamp(x[0], 0, 1) * (double)(count - 2);
    size_t key = (size_t)real_min(place, (double)(count - 3));
    return real_mix(x[key + 1], x[key + 2], place - (double)key);
}

static double apply(const char *name, const double *x, size_t count)
{
    static const struct {
        const char *name;
        double (*of)(double);
    } singles[] = {{"sin", real_sin}, {"cos", real_cos}, {"abs", fabs}, {"floor", floor}};
    for (size_t i = 0; count == 1 && i < COUNT_OF(singles); i++) {
        if (name[0] == singles[i].name[0] && strcmp(name, singles[i].name) == 0) {
            return singles[i].of(x[0]);
        }
    }
    if (count == 1 && strcmp(name, "rnd") == 0) {
        return real_hash(real_round(x[0]));
    }
    if (count == 2 && strcmp(name, "min") == 0) {
        return real_min(x[0], x[1]);
    }
    if (count == 2 && strcmp(name, "max") == 0) {
        return real_max(x[0], x[1]);
    }
    if (count == 3 && strcmp(name, "mix") == 0) {
        return real_mix(x[0], x[1], x[2]);
    }
    if (count >= 3 && strcmp(name, "keys") == 0) {
        return through_keys(x, count);
    }
    if (count >= 2 && strcmp(name, "pick") == 0) {
        return x[1 + (size_t)fabs(x[0]) % (count - 1)];
    }
    build_fail("there is no function '%s' of %zu numbers", name, count);
}

static double comparison(const char **text);

/* Reads up to and including the closing bracket. */
static size_t bracketed(const char **text, double *values, size_t capacity)
{
    size_t count = 0;
    do {
        values[count++] = comparison(text);
    } while (count < capacity && skip(text, ','));
    if (!skip(text, ')')) {
        build_fail("expected ')' at '%s'", *text);
    }
    return count;
}

static double name_or_call(const char **text)
{
    const char *start = *text;
    while (is_letter(**text) || is_digit(**text)) {
        (*text)++;
    }
    const Symbol *symbol = symbol_find(start, (size_t)(*text - start));
    if (skip(text, '(')) {
        double values[MAX_FUNCTION_ARGUMENTS];
        size_t count = bracketed(text, values, COUNT_OF(values));
        return apply(symbol->name, values, count);
    }
    if (symbol->scope == 0) {
        build_fail("'%s' has no value", symbol->name);
    }
    return symbol->value;
}

static double factor(const char **text)
{
    if (skip(text, '-')) {
        return -factor(text);
    }
    if (skip(text, '(')) {
        double value = 0;
        bracketed(text, &value, 1);
        return value;
    }
    if (is_digit(**text) || **text == '.') {
        return number(text);
    }
    if (!is_letter(**text)) {
        build_fail("expected a number at '%s'", *text);
    }
    return name_or_call(text);
}

static double product(const char **text)
{
    double value = factor(text);
    while (**text == '*' || **text == '/' || **text == '%') {
        char sign = *(*text)++;
        double right = factor(text);
        if (sign == '*') {
            value *= right;
        } else if (right == 0) {
            build_fail("division by zero");
        } else {
            value = sign == '/' ? value / right : value - right * floor(value / right);
        }
    }
    return value;
}

static double sum(const char **text)
{
    double value = product(text);
    while (**text == '+' || **text == '-') {
        char sign = *(*text)++;
        double right = product(text);
        value += sign == '+' ? right : -right;
    }
    return value;
}

static double comparison(const char **text)
{
    double value = sum(text);
    if (skip(text, '<')) {
        return value < sum(text);
    }
    if (skip(text, '>')) {
        return value > sum(text);
    }
    if (strncmp(*text, "==", 2) == 0) {
        *text += 2;
        return value == sum(text);
    }
    return value;
}

double expression_value(const char *text)
{
    const char *rest = text;
    double value = comparison(&rest);
    if (*rest != '\0') {
        build_fail("cannot read '%s' in '%s'", rest, text);
    }
    return value;
}
