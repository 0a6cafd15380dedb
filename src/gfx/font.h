/* font.h: our own proportional bitmap font, for UTF-8 text on a canvas.
 *
 * It has ASCII, Latin-1 and the symbols below; anything else, broken UTF-8 included, shows as a
 * box. Digits share one width, so counters do not jitter. Nothing allocates, and drawing clips.
 */
#pragma once

#include "gfx/canvas.h"

/* At scale 1, in pixels. A line's box has room for accents above and descenders below. */
enum { FONT_LINE_HEIGHT = 12, FONT_CAPITAL_TOP = 3, FONT_CAPITAL_HEIGHT = 7, FONT_MAX_SCALE = 16 };

#define FONT_LEFT "\u2190"
#define FONT_UP "\u2191"
#define FONT_RIGHT "\u2192"
#define FONT_DOWN "\u2193"
#define FONT_PLAY "\u25B6"
#define FONT_BACK "\u25C0"
#define FONT_PAUSE "\u23F8"
#define FONT_DOT "\u25CF"
#define FONT_HEART "\u2665"
#define FONT_STAR "\u2605"
#define FONT_CHECK "\u2713"
#define FONT_ELLIPSIS "\u2026"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } TextAlign;

/* Zeroes mean plain text at scale 1. */
typedef struct {
    Colour colour;
    int32_t scale;
    TextAlign align; /* Which part of each line lies at x. */
    bool shadow;     /* Dark, below and to the right. */
    bool outline;    /* Dark, all round: legible over anything. */
    /* From scale 2, joins the dots into rounded, antialiased strokes instead of enlarging them. */
    bool smooth;
    bool bold; /* Thicker strokes, with `smooth`. The width is the same. */
} TextStyle;

/* Draws with the top of the first line's box at y; '\n' starts a line. Returns font_width. */
int32_t font_draw(Canvas *canvas, int32_t x, int32_t y, const char *text, TextStyle style);

/* Of the widest line, in pixels. */
int32_t font_width(const char *text, int32_t scale);

/* How many bytes of the first line fit in `width` pixels, in whole characters. */
size_t font_fit(const char *text, int32_t scale, int32_t width);
