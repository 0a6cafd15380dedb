#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static int fold(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (unsigned char)c;
}

int text_compare_nocase(const char *a, const char *b)
{
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return fold(*a) - fold(*b);
}

bool text_equal_nocase(const char *a, const char *b)
{
    return text_compare_nocase(a, b) == 0;
}

bool text_ends_with_nocase(const char *text, const char *ending)
{
    size_t length = strlen(text);
    size_t ending_length = strlen(ending);
    return length >= ending_length && text_equal_nocase(text + length - ending_length, ending);
}

const char *text_after_pattern(const char *text, const char *pattern, const char *wild)
{
    for (; *pattern; pattern++, text++) {
        bool fits = *pattern == '?' ? *text && strchr(wild, *text) : *text == *pattern;
        if (!fits) {
            return NULL;
        }
    }
    return text;
}

uint64_t text_hash_nocase(const char *text, uint64_t seed)
{
    uint64_t hash = seed ^ UINT64_C(0xCBF29CE484222325);
    for (; *text; text++) {
        hash = (hash ^ (uint8_t)fold(*text)) * UINT64_C(0x100000001B3);
    }
    return hash;
}

bool text_copy(char *out, size_t capacity, const char *text)
{
    size_t length = strnlen(text, capacity - 1);
    bool whole = text[length] == '\0';
    memmove(out, text, length);
    out[length] = '\0';
    return whole;
}

bool text_format(char *out, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out, capacity, format, arguments);
    va_end(arguments);
    return length >= 0 && (size_t)length < capacity;
}

int32_t text_next_character(const char **text)
{
    int32_t code_point;
    ptrdiff_t length = utf8proc_iterate((const uint8_t *)*text, -1, &code_point);
    *text += length > 0 ? length : 1;
    return code_point;
}

void text_make_printable(char *text)
{
    while (*text) {
        const char *next = text;
        int32_t code_point = text_next_character(&next);
        if (code_point < 0 || utf8proc_category(code_point) == UTF8PROC_CATEGORY_CC) {
            *text++ = '?';
        } else {
            text += next - text;
        }
    }
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Reads a sign and digits, stopping early on a number too large for any caller. */
static const char *parse_whole(const char *text, int64_t *sign, int64_t *size)
{
    *sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    if (!is_digit(*text)) {
        return NULL;
    }
    for (*size = 0; is_digit(*text) && *size <= UINT32_MAX; text++) {
        *size = *size * 10 + (*text - '0');
    }
    return text;
}

bool text_parse_int(const char *text, int32_t low, int32_t high, int32_t *value)
{
    int64_t sign = 0;
    int64_t size = 0;
    const char *end = parse_whole(text, &sign, &size);
    if (!end || *end || sign * size < low || sign * size > high) {
        return false;
    }
    *value = (int32_t)(sign * size);
    return true;
}

bool text_parse_fix(const char *text, Fix *value)
{
    const int64_t finest_scale = 1000000000;
    int64_t sign = 0;
    int64_t whole = 0;
    const char *end = parse_whole(text, &sign, &whole);
    if (!end) {
        return false;
    }
    int64_t fraction = 0;
    int64_t scale = 1;
    if (*end == '.') {
        for (end++; is_digit(*end); end++) {
            if (scale < finest_scale) {
                fraction = fraction * 10 + (*end - '0');
                scale *= 10;
            }
        }
    }
    int64_t size = whole * FIX_ONE + (fraction * FIX_ONE + scale / 2) / scale;
    if (*end || size > INT32_MAX) {
        return false;
    }
    *value = (Fix)(sign * size);
    return true;
}

bool text_parse_colour(const char *text, uint32_t *colour)
{
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[1 + digits] != '\0') {
        return false;
    }
    *colour = strtoul(text + 1, NULL, 16) & 0xFFFFFF;
    return true;
}
