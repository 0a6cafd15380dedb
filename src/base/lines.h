/* lines.h: reads text that a person typed as lines of words.
 *
 * It accepts what editors save: LF, CRLF or CR, UTF-8 with or without a byte order mark, UTF-16
 * with one, tabs and no-break spaces. '#' starts a comment. Double quotes keep spaces in a word.
 */
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { LINE_MAX_WORDS = 40 };

typedef struct {
    char *rest;
    int32_t number; /* Of the line last read, from 1. */
    /* Words past the limit are counted but not kept. */
    size_t word_count;
    char *words[LINE_MAX_WORDS];
} Lines;

/* The text as a UTF-8 string in `arena`, with no byte order mark. NULL if it is not text. */
char *lines_decode(Bytes file, Arena *arena, Error *error);

/* The bytes of the line break that `text` starts with, or 0. */
size_t lines_break_length(const char *text);

/* The words live in `arena`. */
bool lines_open(Lines *lines, Bytes file, Arena *arena, Error *error);

/* Moves to the next line that has a word. False at the end. */
bool lines_next(Lines *lines);
