/* crt.c: the look of a picture tube. */
#include "shell/ui/pictures.h"

enum { SCAN_LINE_DARKNESS = 96, VIGNETTE_DARKNESS = 40, GLOW = 48 };

/* 0 in the middle of `size` pixels, rising steeply to VIGNETTE_DARKNESS at either edge. */
static uint32_t edge_darkness(int32_t at, int32_t size)
{
    uint32_t out = (uint32_t)(int_abs(2 * at - size) * OPAQUE / size);
    uint32_t squared = out * out / OPAQUE;
    return squared * squared / OPAQUE * VIGNETTE_DARKNESS / OPAQUE;
}

/* Raises the middle tones, to make up for what the scan lines take. */
static Colour brightened(Colour colour)
{
    Colour result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t level = colour >> shift & 0xFF;
        result |= (level + level * (0xFF - level) / 640) << shift;
    }
    return result;
}

static void make_glowing_row(Colour *out, const Colour *row, int32_t width)
{
    for (int32_t x = 0; x < width; x++) {
        Colour sides =
            colour_mix(row[int_max(x - 1, 0)], row[int_min(x + 1, width - 1)], OPAQUE / 2);
        out[x] =
            colour_mix(brightened(colour_mix(row[x], sides, GLOW)), 0, edge_darkness(x, width));
    }
}

/* A bright beam is wider, and fills more of the gap. Green stands for brightness. */
static uint32_t gap_darkness(Colour colour)
{
    return SCAN_LINE_DARKNESS - (colour >> 8 & 0xFF) * SCAN_LINE_DARKNESS * 2 / 3 / 0xFF;
}

bool picture_crt(Canvas *out, const Canvas *picture, int32_t lines, int32_t height)
{
    if (picture->width > VIEW_MAX_PIXELS || !canvas_resize(out, picture->width, height)) {
        return false;
    }
    int32_t pitch = int_max((height + lines / 2) / lines, 2);
    Colour glowing[VIEW_MAX_PIXELS];
    int32_t made = -1;
    for (int32_t y = 0; y < height; y++) {
        int32_t from = y * picture->height / height;
        if (from != made) {
            make_glowing_row(glowing, canvas_row(picture, from), picture->width);
            made = from;
        }
        bool in_gap = y % pitch >= pitch - (pitch + 1) / 3;
        uint32_t darkness = edge_darkness(y, height);
        Colour *row = canvas_row(out, y);
        for (int32_t x = 0; x < picture->width; x++) {
            row[x] = colour_mix(glowing[x], 0, darkness + (in_gap ? gap_darkness(glowing[x]) : 0));
        }
    }
    return true;
}
