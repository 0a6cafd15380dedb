/* text.h: small string helpers. Case is folded for ASCII only, whatever the locale. */
#pragma once

#include "base/error.h"
#include "base/fix.h"

#include <stddef.h>

int text_compare_nocase(const char *a, const char *b);
bool text_equal_nocase(const char *a, const char *b);
bool text_ends_with_nocase(const char *text, const char *ending);
/* In `pattern`, '?' stands for one of `wild`. Returns what follows the match, or NULL. */
const char *text_after_pattern(const char *text, const char *pattern, const char *wild);
/* FNV-1a, going on from `seed`. Files depend on it, so it never changes. */
uint64_t text_hash_nocase(const char *text, uint64_t seed);

/* Both always end the result, and return false if it had to be cut. */
bool text_copy(char *out, size_t capacity, const char *text);
bool text_format(char *out, size_t capacity, const char *format, ...) PRINTF_LIKE(3);

/* Returns the code point at `*text` and moves past it. A byte of broken UTF-8 gives -1. */
int32_t text_next_character(const char **text);

/* Replaces control characters and broken UTF-8 by '?', so the text is safe on a terminal. */
void text_make_printable(char *text);

/* The whole text must be a decimal number from `low` to `high`. */
bool text_parse_int(const char *text, int32_t low, int32_t high, int32_t *value);
/* The whole text must be a decimal such as "-12.375" that fits a Fix. */
bool text_parse_fix(const char *text, Fix *value);
/* "#RRGGBB", as 0x00RRGGBB. In Tiled's "#AARRGGBB" the alpha is dropped. */
bool text_parse_colour(const char *text, uint32_t *colour);
