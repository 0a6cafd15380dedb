/* canvas.h: a rectangle of 32-bit pixels, and the plainest things to draw on one. All of them clip.
 */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

/* 0x00RRGGBB. */
typedef uint32_t Colour;

#define COLOUR_RGB(r, g, b) ((Colour)(r) << 16 | (Colour)(g) << 8 | (Colour)(b))

enum { OPAQUE = 256, RGB_BYTES = 3 };

typedef struct {
    int32_t x, y, width, height;
} Rect;

typedef struct {
    Colour *pixels;
    int32_t width, height;
    int32_t stride; /* Pixels from one row to the next. */
} Canvas;

static inline Colour *canvas_row(const Canvas *canvas, int32_t y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

/* `under` at opacity 0, `over` at OPAQUE. */
static inline Colour colour_mix(Colour under, Colour over, uint32_t opacity)
{
    uint32_t rest = OPAQUE - opacity;
    uint32_t red_blue = ((under & 0xFF00FF) * rest + (over & 0xFF00FF) * opacity) & 0xFF00FF00;
    uint32_t green = ((under & 0x00FF00) * rest + (over & 0x00FF00) * opacity) & 0x00FF0000;
    return (red_blue | green) >> 8;
}

/* Makes a black canvas, which the owner frees with canvas_free. False when out of memory. */
bool canvas_create(Canvas *canvas, int32_t width, int32_t height);
/* Makes `canvas` this size, keeping it if it already is. False when out of memory. */
bool canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);

/* What two rectangles share; its size is 0 x 0 if nothing. */
Rect rect_overlap(Rect a, Rect b);
/* A window onto the same pixels, cut to fit. */
Canvas canvas_part(const Canvas *canvas, Rect area);

void canvas_fill(Canvas *canvas, Rect area, Colour colour, uint32_t opacity);
void canvas_outline(Canvas *canvas, Rect area, Colour colour);
void canvas_line(Canvas *canvas, int32_t x0, int32_t y0, int32_t x1, int32_t y1, Colour colour);

/* Writes RGB_BYTES for each pixel of a row: red, green, blue. */
void canvas_row_to_rgb(const Canvas *canvas, int32_t y, uint8_t *rgb);

/* The same for equal pictures, whatever their stride. */
uint64_t canvas_hash(const Canvas *canvas);
