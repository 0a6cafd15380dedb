/* font_glyphs.h: the shapes behind font.h. */
#pragma once

#include "gfx/font.h"

enum { GLYPH_MAX_WIDTH = 9 };

typedef struct {
    int32_t width;
    uint16_t rows[FONT_LINE_HEIGHT]; /* Bit 0 is the leftmost dot. */
} Glyph;

Glyph font_glyph(uint32_t code_point);
