#include "gfx/canvas.h"

#include "gfx/loops.h"

#include <stdlib.h>
#include <xxhash.h>

bool canvas_create(Canvas *canvas, int32_t width, int32_t height)
{
    Colour *pixels =
        width > 0 && height > 0 ? calloc((size_t)width * (size_t)height, sizeof *pixels) : NULL;
    *canvas = pixels ? (Canvas){pixels, width, height, width} : (Canvas){0};
    return pixels != NULL;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

bool canvas_resize(Canvas *canvas, int32_t width, int32_t height)
{
    if (canvas->pixels && canvas->width == width && canvas->height == height) {
        return true;
    }
    canvas_free(canvas);
    return canvas_create(canvas, width, height);
}

Rect rect_overlap(Rect a, Rect b)
{
    int32_t x = int_max(a.x, b.x);
    int32_t y = int_max(a.y, b.y);
    int32_t width = int_min(a.x + a.width, b.x + b.width) - x;
    int32_t height = int_min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

Canvas canvas_part(const Canvas *canvas, Rect area)
{
    Rect part = rect_overlap(area, (Rect){0, 0, canvas->width, canvas->height});
    return (Canvas){canvas_row(canvas, part.y) + part.x, part.width, part.height, canvas->stride};
}

void canvas_fill(Canvas *canvas, Rect area, Colour colour, uint32_t opacity)
{
    Canvas part = canvas_part(canvas, area);
    const Loops *loops = loops_best();
    for (int32_t y = 0; y < part.height; y++) {
        Colour *row = canvas_row(&part, y);
        if (opacity == OPAQUE) {
            loops->fill(row, colour, part.width);
        } else {
            loops->tint(row, row, colour, opacity, part.width);
        }
    }
}

void canvas_outline(Canvas *canvas, Rect area, Colour colour)
{
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, colour, OPAQUE);
    canvas_fill(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, colour, OPAQUE);
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, colour, OPAQUE);
    canvas_fill(canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height}, colour, OPAQUE);
}

void canvas_line(Canvas *canvas, int32_t x0, int32_t y0, int32_t x1, int32_t y1, Colour colour)
{
    int32_t steps = int_max(int_max(int_abs(x1 - x0), int_abs(y1 - y0)), 1);
    for (int64_t i = 0; i <= steps; i++) {
        int32_t x = x0 + (int32_t)((x1 - x0) * i / steps);
        int32_t y = y0 + (int32_t)((y1 - y0) * i / steps);
        if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height) {
            canvas_row(canvas, y)[x] = colour;
        }
    }
}

void canvas_row_to_rgb(const Canvas *canvas, int32_t y, uint8_t *rgb)
{
    const Colour *row = canvas_row(canvas, y);
    for (int32_t x = 0; x < canvas->width; x++, rgb += RGB_BYTES) {
        Colour colour = row[x];
        rgb[0] = (uint8_t)(colour >> 16);
        rgb[1] = (uint8_t)(colour >> 8);
        rgb[2] = (uint8_t)colour;
    }
}

uint64_t canvas_hash(const Canvas *canvas)
{
    uint64_t hash = 0;
    for (int32_t y = 0; y < canvas->height; y++) {
        hash = XXH3_64bits_withSeed(canvas_row(canvas, y), (size_t)canvas->width * sizeof(Colour),
                                    hash);
    }
    return hash;
}
