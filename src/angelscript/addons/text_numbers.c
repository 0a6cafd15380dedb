/* Numbers as text, and back. C libraries agree on finite numbers; the rest are spelt here. */
#include "angelscript/addons/addons.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_PRECISION = 100,
    NUMBER_BYTES = 512, /* The largest double, with that many decimals. */
    CONVERSION_INSTRUCTIONS = 50,
};

/* Writes the number without its sign. `style` is one of printf's letters. */
static void write_digits(char *text, AsTypeKind kind, AsValue number, char style, int precision)
{
    double size = fabs(number.d);
    if (kind != TYPE_DOUBLE) {
        uint64_t bits =
            kind == TYPE_INT64 && style == 'u' && number.i64 < 0 ? 0 - number.bits : number.bits;
        if (style == 'u') {
            snprintf(text, NUMBER_BYTES, "%" PRIu64, bits);
        } else {
            snprintf(text, NUMBER_BYTES, style == 'x' ? "%" PRIx64 : "%" PRIX64, bits);
        }
    } else if (!__builtin_isfinite(size)) {
        snprintf(text, NUMBER_BYTES, "%s", __builtin_isnan(size) ? "nan" : "inf");
    } else if (style == 'e' || style == 'E') {
        snprintf(text, NUMBER_BYTES, style == 'e' ? "%.*e" : "%.*E", precision, size);
    } else {
        snprintf(text, NUMBER_BYTES, style == 'f' ? "%.*f" : "%.*g", precision, size);
    }
}

static bool is_negative(AsTypeKind kind, AsValue number)
{
    if (kind == TYPE_DOUBLE) {
        return __builtin_signbit(number.d) && !__builtin_isnan(number.d);
    }
    return kind == TYPE_INT64 && number.i64 < 0;
}

void as_number_to_text(AsCall *call)
{
    AsTypeKind kind = (AsTypeKind)call->binding->data;
    char text[1 + NUMBER_BYTES];
    text[0] = '-';
    write_digits(text + 1, kind, call->args[0], kind == TYPE_DOUBLE ? 'g' : 'u', 6);
    const char *start = is_negative(kind, call->args[0]) ? text : text + 1;
    if (kind == TYPE_BOOL) {
        start = call->args[0].u ? "true" : "false";
    }
    as_charge(call->vm, CONVERSION_INSTRUCTIONS);
    call->result = as_new_string(call->vm, start, strlen(start));
}

static bool has_option(Bytes options, char option)
{
    return memchr(options.data, option, options.size) != NULL;
}

static char style_of(AsTypeKind kind, Bytes options)
{
    const char *letters = kind == TYPE_DOUBLE ? "eE" : "hH";
    const char *styles = kind == TYPE_DOUBLE ? "eEf" : "xXu";
    while (*letters && !has_option(options, *letters)) {
        letters++;
        styles++;
    }
    return *styles;
}

static const char *sign_of(AsTypeKind kind, AsValue number, char style, Bytes options)
{
    if (kind == TYPE_UINT64 || style == 'x' || style == 'X') {
        return "";
    }
    if (is_negative(kind, number)) {
        return "-";
    }
    if (has_option(options, '+')) {
        return "+";
    }
    return has_option(options, ' ') ? " " : "";
}

void as_format_number(AsCall *call)
{
    AsTypeKind kind = (AsTypeKind)call->binding->data;
    Bytes options = as_text(call->vm, call->args[1]);
    uint32_t precision = kind == TYPE_DOUBLE ? call->args[3].u : 0;
    char style = style_of(kind, options);
    char digits[NUMBER_BYTES];
    write_digits(digits, kind, call->args[0], style,
                 precision < MAX_PRECISION ? (int)precision : MAX_PRECISION);
    const char *sign = sign_of(kind, call->args[0], style, options);
    size_t sign_size = strlen(sign);
    size_t digit_count = strlen(digits);
    size_t size =
        sign_size + digit_count < call->args[2].u ? call->args[2].u : sign_size + digit_count;
    as_charge(call->vm, CONVERSION_INSTRUCTIONS + digit_count + options.size);
    AsRef object = as_allocate(call->vm, TYPE_ID_TEXT, size, size);
    if (object == 0) {
        return;
    }
    size_t padding = has_option(options, 'l') ? 0 : size - sign_size - digit_count;
    bool zeroes = padding > 0 && has_option(options, '0') &&
                  (kind != TYPE_DOUBLE || __builtin_isfinite(call->args[0].d));
    uint8_t *text = memset(as_data(call->vm, object), zeroes ? '0' : ' ', size);
    if (sign_size > 0) {
        text[zeroes ? 0 : padding] = (uint8_t)sign[0];
    }
    for (size_t i = 0; i < digit_count; i++) {
        text[padding + sign_size + i] = (uint8_t)digits[i];
    }
    call->result = (AsValue){.pair = {object, (uint32_t)size}};
}

void as_parse_integer(AsCall *call)
{
    static const char digits[] = "0123456789abcdef";
    Bytes text = as_text(call->vm, call->args[0]);
    uint32_t base = call->args[1].u;
    if (base != 10 && base != 16) {
        return;
    }
    bool has_sign = call->binding->data == TYPE_INT64 && text.size > 0 &&
                    (text.data[0] == '-' || text.data[0] == '+');
    uint32_t at = has_sign ? 1 : 0;
    for (; at < text.size && as_charge(call->vm, 1); at++) {
        const char *digit =
            memchr(digits, text.data[at] >= 'A' ? text.data[at] | 32 : text.data[at], base);
        if (!digit) {
            break;
        }
        call->result.bits = call->result.bits * base + (uint64_t)(digit - digits);
    }
    if (has_sign && text.data[0] == '-') {
        call->result.bits = 0 - call->result.bits;
    }
    call->args[2] = as_uint(at);
}

/* Only decimal notation is shown to strtod, as libraries differ over the other kinds. */
void as_parse_real(AsCall *call)
{
    Bytes text = as_text(call->vm, call->args[0]);
    char decimal[NUMBER_BYTES];
    size_t size = 0;
    for (; size < text.size && size + 1 < sizeof decimal && text.data[size] != 0 &&
           strchr(" \t\n\v\f\r+-.0123456789eE", text.data[size]);
         size++) {
        decimal[size] = (char)text.data[size];
    }
    decimal[size] = '\0';
    char *end = NULL;
    call->result.d = strtod(decimal, &end);
    call->args[1] = as_uint((uint32_t)(end - decimal));
    as_charge(call->vm, CONVERSION_INSTRUCTIONS + size);
}
