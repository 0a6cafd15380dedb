/* stretch.c: a picture at another size. */
#include "shell/ui/pictures.h"

#include <string.h>

/* Wider pictures are done in strips of this many columns. */
enum { STRIP = 2048 };

/* Where pixel `at` of `size` falls among `from` pixels, in 256ths past the centre of one. When
 * sharp, only a pixel that straddles two of them is a blend, in proportion to what it covers. */
static int32_t sample_position(int32_t at, int32_t size, int32_t from, bool smooth)
{
    int64_t position = (2 * (int64_t)at + 1) * from * OPAQUE / (2 * (int64_t)size) - OPAQUE / 2;
    if (!smooth && size > from) {
        int64_t first = (int64_t)at * from / size;
        int64_t overhang = ((int64_t)at + 1) * from - (first + 1) * size;
        position = first * OPAQUE + (overhang > 0 ? overhang * OPAQUE / from : 0);
    }
    return int_clamp((int32_t)position, 0, (from - 1) * OPAQUE);
}

static void stretch_row(Colour *out, const Colour *row, const int32_t *positions, int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        const Colour *left = row + (uint32_t)positions[x] / OPAQUE;
        uint32_t part = (uint32_t)positions[x] % OPAQUE;
        out[x] = part > 0 ? colour_mix(left[0], left[1], part) : left[0];
    }
}

/* Each row of the picture is stretched once, and kept while it is needed. */
static void stretch_strip(Canvas *out, int32_t left, const Canvas *picture, bool smooth)
{
    int32_t count = int_min(out->width - left, STRIP);
    int32_t positions[STRIP];
    for (int32_t x = 0; x < count; x++) {
        positions[x] = sample_position(left + x, out->width, picture->width, smooth);
    }
    Colour rows[2][STRIP];
    int32_t held[2] = {-1, -1};
    for (int32_t y = 0; y < out->height; y++) {
        int32_t position = sample_position(y, out->height, picture->height, smooth);
        int32_t above = position / OPAQUE;
        uint32_t part = (uint32_t)position % OPAQUE;
        for (int32_t from = above; from <= above + (part > 0); from++) {
            if (held[from % 2] != from) {
                stretch_row(rows[from % 2], canvas_row(picture, from), positions, count);
                held[from % 2] = from;
            }
        }
        Colour *to = canvas_row(out, y) + left;
        memcpy(to, rows[above % 2], (size_t)count * sizeof(Colour));
        for (int32_t x = 0; part > 0 && x < count; x++) {
            to[x] = colour_mix(to[x], rows[1 - above % 2][x], part);
        }
    }
}

void picture_stretch(Canvas *out, const Canvas *picture, bool smooth)
{
    bool is_copy = out->width == picture->width && out->height == picture->height;
    for (int32_t y = 0; is_copy && y < out->height; y++) {
        memcpy(canvas_row(out, y), canvas_row(picture, y), (size_t)out->width * sizeof(Colour));
    }
    for (int32_t left = 0; !is_copy && left < out->width; left += STRIP) {
        stretch_strip(out, left, picture, smooth);
    }
}

void picture_cover(Canvas *out, const Canvas *picture, bool smooth)
{
    if (out->width > 0 && out->height > 0) {
        ViewShape shape = {out->width, out->height, 1, 1};
        Canvas middle =
            canvas_part(picture, picture_place(shape, picture->width, picture->height, false));
        picture_stretch(out, &middle, smooth);
    }
}

void picture_letterbox(Canvas *out, const Canvas *picture, Rect place, bool smooth)
{
    int32_t right = place.x + place.width;
    int32_t bottom = place.y + place.height;
    const Rect bars[] = {{0, 0, out->width, place.y},
                         {0, bottom, out->width, out->height - bottom},
                         {0, place.y, place.x, place.height},
                         {right, place.y, out->width - right, place.height}};
    for (size_t i = 0; i < COUNT_OF(bars); i++) {
        canvas_fill(out, bars[i], 0, OPAQUE);
    }
    Canvas part = canvas_part(out, place);
    picture_stretch(&part, picture, smooth);
}
