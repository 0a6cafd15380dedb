#include "shell/ui/pictures.h"

#include "shell/ui/ui.h"

enum {
    BLUR_WIDTH = 64,
    BLUR_HEIGHT = 36,
    BLUR_PASSES = 3,
    BACKDROP_DARKNESS = 222,
    DUSK = 0x1C1542,
    ATTRACT_MODE_DARKNESS = 236
};

Rect picture_place(ViewShape shape, int32_t width, int32_t height, bool whole)
{
    int64_t across = (int64_t)shape.width * shape.pixel_width;
    int64_t down = (int64_t)shape.height * shape.pixel_height;
    int32_t tall = int_min(height, (int32_t)((width * down + across - 1) / across));
    if (whole && width * down / across >= shape.height && tall >= shape.height) {
        tall = int_min(height, (int32_t)(width * down / across)) / shape.height * shape.height;
    }
    int32_t wide = int_min(width, (int32_t)((tall * across + down / 2) / down));
    return (Rect){(width - wide) / 2, (height - tall) / 2, int_max(wide, 1), int_max(tall, 1)};
}

/* Smears `count` pixels, `step` apart, there and back. */
static void blur_line(Colour *pixels, int32_t count, ptrdiff_t step)
{
    for (int32_t i = 1; i < count; i++) {
        pixels[i * step] = colour_mix(pixels[i * step], pixels[(i - 1) * step], OPAQUE / 3);
    }
    for (int32_t i = count - 2; i >= 0; i--) {
        pixels[i * step] = colour_mix(pixels[i * step], pixels[(i + 1) * step], OPAQUE / 3);
    }
}

void picture_blur(Canvas *out, const Canvas *picture)
{
    Colour pixels[BLUR_WIDTH * BLUR_HEIGHT] = {0};
    Canvas small = {pixels, BLUR_WIDTH, BLUR_HEIGHT, BLUR_WIDTH};
    if (picture->pixels) {
        picture_stretch(&small, picture, true);
    }
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        for (int32_t y = 0; y < BLUR_HEIGHT; y++) {
            blur_line(canvas_row(&small, y), BLUR_WIDTH, 1);
        }
        for (int32_t x = 0; x < BLUR_WIDTH; x++) {
            blur_line(pixels + x, BLUR_HEIGHT, BLUR_WIDTH);
        }
    }
    for (int32_t y = 0; y < BLUR_HEIGHT; y++) {
        Colour shade = colour_mix(DUSK, THEME_DARK, (uint32_t)(y * OPAQUE / BLUR_HEIGHT));
        canvas_fill(&small, (Rect){0, y, BLUR_WIDTH, 1}, shade, BACKDROP_DARKNESS);
    }
    picture_stretch(out, &small, true);
}

void picture_darken_left(Canvas *canvas)
{
    int32_t start = canvas->width * 3 / 10;
    int32_t width = int_max(start, 1);
    canvas_fill(canvas, (Rect){0, 0, start, canvas->height}, THEME_DARK, ATTRACT_MODE_DARKNESS);
    for (int32_t y = 0; y < canvas->height; y++) {
        Colour *row = canvas_row(canvas, y) + start;
        for (int32_t x = 0; x < width; x++) {
            int32_t left = OPAQUE - x * OPAQUE / width;
            int32_t eased = left * left * (3 * OPAQUE - 2 * left) / (OPAQUE * OPAQUE);
            row[x] =
                colour_mix(row[x], THEME_DARK, (uint32_t)(eased * ATTRACT_MODE_DARKNESS / OPAQUE));
        }
    }
}
