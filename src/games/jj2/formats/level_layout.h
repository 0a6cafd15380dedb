/* level_layout.h: what the level's reader and writer agree on. */
#pragma once

#include "games/jj2/formats/level.h"

enum { LEVEL_SETTINGS, LEVEL_EVENTS, LEVEL_WORDS, LEVEL_WORD_NUMBERS };

enum {
    LEVEL_WORD_CELLS = 4, /* Maps are stored as numbers of words, each of this many cells. */
    LEVEL_WORD_BYTES = 2 * LEVEL_WORD_CELLS,
    LEVEL_ANIMATION_BYTES = 137,
    LEVEL_NO_PASSWORD = 0x00BABE,
};

/* The first guard word. Editors refuse a level whose guard words they do not know. */
enum { GUARD_PASSWORD = 0xBA00, GUARD_SIDE_FILE = 0xBA01, GUARD_NEEDS_PLUS = 0xBACA };

static inline int32_t level_words_across(int32_t stored_width)
{
    return (stored_width + LEVEL_WORD_CELLS - 1) / LEVEL_WORD_CELLS;
}
