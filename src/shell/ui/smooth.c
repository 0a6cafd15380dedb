/* smooth.c: doubles pixel art, and rounds off its stairs.
 *
 * Wherever four pixels meet, an edge may run along either diagonal. It is taken to follow the one
 * along which the colours nearby change less, which is the rule of Hyllian's xBR. The two corners
 * that the edge cuts off are then blended towards its colour.
 */
#include "shell/ui/pictures.h"

#include <stdlib.h>

enum {
    /* The pair that meets in the middle counts as much as the four parallel pairs around it. */
    MIDDLE_WEIGHT = 4,
    /* Below this, the diagonals are too alike for an edge to show. */
    LEAST_CONTRAST = 96,
    CORNER_BLEND = OPAQUE * 5 / 8,
};

/* For each meeting of four pixels in one row, how much the colour changes along either diagonal. */
typedef struct {
    int16_t *falling, *rising;
} Changes;

/* Green counts twice, as it does for the eye. */
static int32_t difference(Colour a, Colour b)
{
    return abs((int32_t)(a >> 16 & 0xFF) - (int32_t)(b >> 16 & 0xFF)) +
           2 * abs((int32_t)(a >> 8 & 0xFF) - (int32_t)(b >> 8 & 0xFF)) +
           abs((int32_t)(a & 0xFF) - (int32_t)(b & 0xFF));
}

/* Between rows y and y + 1. */
static void measure_row(const Canvas *picture, int32_t y, Changes changes)
{
    const Colour *above = canvas_row(picture, y);
    const Colour *below = canvas_row(picture, y + 1);
    int32_t count = picture->width - 1;
    for (int32_t x = 0; x < count; x++) {
        changes.falling[x] = (int16_t)difference(above[x], below[x + 1]);
        changes.rising[x] = (int16_t)difference(below[x], above[x + 1]);
    }
}

/* `first` and `second` are the pixels that the edge runs through. */
static void cut_corner(Colour *corner, Colour own, Colour first, Colour second)
{
    if (own != first && own != second) {
        *corner = colour_mix(own, colour_mix(first, second, OPAQUE / 2), CORNER_BLEND);
    }
}

/* `rows` are the changes above, between and below the picture's rows y and y + 1. */
static void smooth_row(Canvas *out, const Canvas *picture, int32_t y, const Changes rows[3])
{
    const Colour *above = canvas_row(picture, y);
    const Colour *below = canvas_row(picture, y + 1);
    Colour *upper = canvas_row(out, 2 * y + 1);
    Colour *lower = canvas_row(out, 2 * y + 2);
    int32_t end = picture->width - 2;
    for (int32_t x = 1; x < end; x++) {
        int32_t falling = MIDDLE_WEIGHT * rows[1].falling[x] + rows[0].falling[x] +
                          rows[2].falling[x] + rows[1].falling[x - 1] + rows[1].falling[x + 1];
        int32_t rising = MIDDLE_WEIGHT * rows[1].rising[x] + rows[0].rising[x] + rows[2].rising[x] +
                         rows[1].rising[x - 1] + rows[1].rising[x + 1];
        if (falling + LEAST_CONTRAST < rising) {
            cut_corner(&upper[2 * x + 2], above[x + 1], above[x], below[x + 1]);
            cut_corner(&lower[2 * x + 1], below[x], above[x], below[x + 1]);
        } else if (rising + LEAST_CONTRAST < falling) {
            cut_corner(&upper[2 * x + 1], above[x], below[x], above[x + 1]);
            cut_corner(&lower[2 * x + 2], below[x + 1], below[x], above[x + 1]);
        }
    }
}

static void double_plainly(Canvas *out, const Canvas *picture)
{
    int32_t width = picture->width;
    for (int32_t y = 0; y < out->height; y++) {
        const Colour *from = canvas_row(picture, y / 2);
        Colour *to = canvas_row(out, y);
        for (ptrdiff_t x = 0; x < width; x++) {
            to[2 * x] = from[x];
            to[2 * x + 1] = from[x];
        }
    }
}

bool picture_double_smoothly(Canvas *out, const Canvas *picture)
{
    Changes rows[3];
    size_t width = (size_t)picture->width;
    int16_t *memory = calloc(2 * COUNT_OF(rows) * width, sizeof *memory);
    if (!memory) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = (Changes){memory + 2 * i * width, memory + (2 * i + 1) * width};
    }
    double_plainly(out, picture);
    for (int32_t y = 0; y + 1 < picture->height; y++) {
        Changes oldest = rows[0];
        rows[0] = rows[1];
        rows[1] = rows[2];
        rows[2] = oldest;
        measure_row(picture, y, rows[2]);
        if (y >= 2) {
            smooth_row(out, picture, y - 1, rows);
        }
    }
    free(memory);
    return true;
}
