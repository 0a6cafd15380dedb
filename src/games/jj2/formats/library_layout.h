/* library_layout.h: what the animation library's reader and writer agree on. */
#pragma once

#include "games/jj2/formats/library.h"
#include "games/jj2/formats/streams.h"

enum { SET_ANIMATIONS, SET_FRAMES, SET_PICTURES, SET_SAMPLES };

enum {
    LIBRARY_LENGTH_OFFSET = 16,
    LIBRARY_TABLE_OFFSET = 28,
    SET_HEADER_BYTES = 44,
    ANIMATION_RECORD_BYTES = 8,
    FRAME_RECORD_BYTES = 24,
    PICTURE_TRANSLUCENT = 0x8000,
    /* A picture's codes: below this, pixels to skip; above, this plus the number that follow. */
    PICTURE_END_OF_ROW = 0x80,
    PICTURE_LONGEST_RUN = 0x7F,
    SAMPLE_16_BIT = 0x04,
    SAMPLE_LOOPS = 0x08,
};

#define FRAME_NO_MASK UINT32_MAX
