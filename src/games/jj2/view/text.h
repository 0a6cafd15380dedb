/* text.h: text in the game's own fonts.
 *
 * Text is Windows-1252, and untrusted. In it '@' starts a line, '#' gives each later letter the
 * next colour, '~' stops that, '|' moves to the next colour, and '§' with one more character sets
 * the spacing.
 */
#pragma once

#include "games/jj2/view/sprites.h"
#include "gfx/font.h"

/* The fonts keep this sign at '^'. */
#define JJ2_INFINITY "^"

typedef enum { JJ2_FONT_SMALL, JJ2_FONT_MEDIUM, JJ2_FONT_LARGE } Jj2Font;

/* Zeroes mean small, plain text that stands still. */
typedef struct {
    Jj2Font font;
    TextAlign align;
    uint8_t ramp;          /* The first index of the colours to start in; 0 for the font's own. */
    int32_t wrap_width;    /* Lines break between words to fit this, unless it is 0. */
    int32_t bounce_pixels; /* The letters dance this far, */
    uint32_t tick;         /* in time with this. */
    bool is_chat;          /* Then '@', '#' and '~' are letters like the rest. */
} Jj2TextLook;

int32_t jj2_font_line_height(Jj2Font font);

/* The size of the text's block; x and y are 0. */
Rect jj2_text_measure(const Jj2Art *art, const char *text, Jj2TextLook look);

/* Draws with the top of the first line at y. */
void jj2_text_draw(const Jj2Art *art, Canvas *canvas, int32_t x, int32_t y, const char *text,
                   Jj2TextLook look);
