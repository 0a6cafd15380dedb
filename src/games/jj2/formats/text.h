/* text.h: the game's Windows-1252 text, with its colour and layout codes, to and from UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Room for this many bytes of the game's text as UTF-8, with its end. */
#define JJ2_UTF8_BYTES(text_bytes) (3 * (text_bytes) + 1)

typedef enum {
    /* For signs: codes are dropped, '@' starts a new line, and controls become spaces. */
    JJ2_TEXT_LINES,
    /* For titles: likewise, but on one line, with single spaces and none at either end. */
    JJ2_TEXT_ONE_LINE,
    /* Every byte becomes one character, codes and controls included: not for a terminal. */
    JJ2_TEXT_VERBATIM,
} Jj2TextStyle;

/* Always ends the result, and never cuts it inside a character. */
void jj2_text_to_utf8(const char *text, Jj2TextStyle style, char *out, size_t capacity);

/* Undoes JJ2_TEXT_VERBATIM. False if it does not fit, or Windows-1252 lacks a character. */
bool jj2_text_from_utf8(const char *utf8, char *out, size_t capacity);
