/* raster_fill_vector.h: the vector inner loop, written once for any width.
 *
 * A path's file first defines LANES, VECTOR (its functions' attributes), VECTOR_FILL (the loop's
 * name), the types Words, Halves and Floats, and the operations that C's vector operators lack:
 * look_up_pairs (the words at each place, and those after them), any_lane, to_byte, least and
 * subtract_to_zero.
 */
#pragma once

#include "base/fix.h"
#include "gfx/raster_fill.h"

#include <string.h>

#define LANE_FUNCTION VECTOR static inline __attribute__((always_inline))

typedef int32_t SignedWords __attribute__((vector_size(sizeof(Words))));

/* A colour in each lane, with a half word for each channel so that one product serves two. */
typedef struct {
    Halves red_blue, alpha_green;
} Paint;

typedef enum { SAMPLE_NONE, SAMPLE_NEAREST, SAMPLE_SMOOTH } Sampling;

LANE_FUNCTION Paint unpack(Words colours)
{
    return (Paint){(Halves)colours & 0xFF, (Halves)colours >> 8};
}

LANE_FUNCTION Halves mix_halves(Halves from, Halves to, Halves share)
{
    return ((from << 8) + (to - from) * share) >> 8;
}

LANE_FUNCTION Paint mix(Paint from, Paint to, Words place)
{
    Words share = place & (MESH_UV_ONE - 1);
    Halves both = (Halves)(share | share << 16);
    return (Paint){mix_halves(from.red_blue, to.red_blue, both),
                   mix_halves(from.alpha_green, to.alpha_green, both)};
}

LANE_FUNCTION Paint sample(const TextureLevel *level, Words u, Words v, Sampling sampling)
{
    uint32_t last_column = (1U << level->width_bits) - 1;
    uint32_t last_row = (1U << level->height_bits) - 1;
    if (sampling == SAMPLE_SMOOTH) {
        u -= MESH_UV_ONE / 2;
        v -= MESH_UV_ONE / 2;
    }
    Words row = v >> 8 & last_row;
    Words at = (row << level->width_bits) + row + (u >> 8 & last_column);
    uint32_t places[LANES];
    memcpy(places, &at, sizeof places);
    Words upper[2];
    Words lower[2];
    look_up_pairs(level->texels, places, upper);
    if (sampling == SAMPLE_NEAREST) {
        return unpack(upper[0]);
    }
    look_up_pairs(level->texels + texture_stride(level), places, lower);
    return mix(mix(unpack(upper[0]), unpack(upper[1]), u),
               mix(unpack(lower[0]), unpack(lower[1]), u), v);
}

LANE_FUNCTION Halves blend_halves(const Fill *fill, Halves under, Halves over, Words alpha)
{
    Halves opacity = (Halves){0} + (uint16_t)fill->opacity;
    switch (fill->blend) {
    case MESH_BLEND_MIX:
        return mix_halves(under, over, opacity);
    case MESH_BLEND_ALPHA:
        opacity = opacity * (Halves)(alpha | alpha << 16) >> 8;
        return mix_halves(under, over, opacity + (opacity >> 7));
    case MESH_BLEND_ADD:
        return least(under + (over * opacity >> 8), (Halves){0} + 255);
    case MESH_BLEND_SUBTRACT:
        return subtract_to_zero(under, over * opacity >> 8);
    default:
        return under * (over + 1) >> 8;
    }
}

/* A triangle's gradients, the same in every lane. */
typedef struct {
    Floats at_origin[VARY_V + 1], per_x[VARY_V + 1], per_y[VARY_V + 1];
} Slopes;

/* Subtracting a vector of zeroes is how C copies a number to every lane. */
LANE_FUNCTION void spread(Slopes *slopes, const Fill *fill, int which)
{
    slopes->at_origin[which] = fill->at_origin[which] - (Floats){0};
    slopes->per_x[which] = fill->per_x[which] - (Floats){0};
    slopes->per_y[which] = fill->per_y[which] - (Floats){0};
}

LANE_FUNCTION Floats value_at(const Slopes *slopes, int which, Floats x, Floats y)
{
    return (slopes->at_origin[which] + slopes->per_y[which] * y) + slopes->per_x[which] * x;
}

/* The shaded texels, and their alpha if there is a texture. */
LANE_FUNCTION Paint paint_at(const Fill *fill, const Slopes *slopes, const FillRun *run, Floats x,
                             Floats y, Floats depth, Sampling sampling, Words *alpha)
{
    Words red = to_byte(value_at(slopes, VARY_RED, x, y) * depth);
    Words green = to_byte(value_at(slopes, VARY_GREEN, x, y) * depth);
    Words blue = to_byte(value_at(slopes, VARY_BLUE, x, y) * depth);
    Paint shade = {(Halves)(red << 16 | blue), (Halves)green};
    if (sampling == SAMPLE_NONE) {
        return shade;
    }
    Floats scale = depth * (1 / (float)(1 << run->level));
    Paint texel = sample(&fill->texture->levels[run->level],
                         (Words)(value_at(slopes, VARY_U, x, y) * scale + FILL_ROUNDER),
                         (Words)(value_at(slopes, VARY_V, x, y) * scale + FILL_ROUNDER), sampling);
    *alpha = (Words)texel.alpha_green >> 16;
    Halves most = (Halves){0} + 255;
    return (Paint){least(texel.red_blue * shade.red_blue >> 7, most),
                   least(texel.alpha_green * shade.alpha_green >> 7, most)};
}

LANE_FUNCTION void fill_run(const Fill *fill, const Slopes *slopes, const FillRun *run,
                            Sampling sampling, bool blends)
{
    static const int32_t lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    SignedWords lanes;
    memcpy(&lanes, lane_numbers, sizeof lanes);
    Colour *pixels = canvas_row(&fill->canvas, run->y);
    float *nearests = fill->nearness + (ptrdiff_t)run->y * fill->canvas.width;
    Floats y = (float)(run->y - fill->origin_y) - (Floats){0};
    for (int32_t next = run->start, end = run->end; next < end; next += LANES) {
        /* At the canvas's edge the vector starts early, so as to stay on the row. */
        int32_t first = int_min(next, fill->canvas.width - LANES);
        SignedWords columns = lanes + first;
        Floats x = __builtin_convertvector(columns - fill->origin_x, Floats);
        Floats nearness = value_at(slopes, VARY_NEARNESS, x, y);
        Floats nearest;
        memcpy(&nearest, nearests + first, sizeof nearest);
        Words shown = (Words)((nearness > nearest) & (columns > next - 1) & (columns < end));
        if (!any_lane(shown)) {
            continue;
        }
        Words alpha = (Words){0} + 0x80;
        Paint paint = paint_at(fill, slopes, run, x, y, 1 / nearness, sampling, &alpha);
        if (!blends || fill->blend != MESH_BLEND_ALPHA) {
            shown &= (Words)((SignedWords)(alpha << 24) >> 31);
        }
        Words colours;
        memcpy(&colours, pixels + first, sizeof colours);
        if (blends) {
            Paint under = unpack(colours);
            paint = (Paint){blend_halves(fill, under.red_blue, paint.red_blue, alpha),
                            blend_halves(fill, under.alpha_green, paint.alpha_green, alpha)};
        } else {
            Words kept = ((Words)nearness & shown) | ((Words)nearest & ~shown);
            memcpy(nearests + first, &kept, sizeof kept);
        }
        Words painted = (Words)paint.red_blue | ((Words)paint.alpha_green & 0xFF) << 8;
        colours = (painted & shown) | (colours & ~shown);
        memcpy(pixels + first, &colours, sizeof colours);
    }
}

LANE_FUNCTION void fill_runs(const Fill *shared, const FillRun *runs, int32_t count,
                             Sampling sampling, bool blends)
{
    /* A local copy lets the compiler see that storing a pixel cannot change it. */
    const Fill fill = *shared;
    Slopes slopes;
    spread(&slopes, shared, VARY_NEARNESS);
    spread(&slopes, shared, VARY_RED);
    spread(&slopes, shared, VARY_GREEN);
    spread(&slopes, shared, VARY_BLUE);
    spread(&slopes, shared, VARY_U);
    spread(&slopes, shared, VARY_V);
    for (const FillRun *run = runs; run < runs + count; run++) {
        fill_run(&fill, &slopes, run, sampling, blends);
    }
}

VECTOR void VECTOR_FILL(const Fill *fill, const FillRun *runs, int32_t count)
{
    Sampling sampling = SAMPLE_NONE;
    if (fill->texture) {
        sampling = fill->smooth ? SAMPLE_SMOOTH : SAMPLE_NEAREST;
    }
    /* Passing constants has the compiler make a loop of its own for each common case. */
    if (fill->blend != MESH_BLEND_NONE) {
        fill_runs(fill, runs, count, sampling, true);
    } else if (sampling == SAMPLE_NONE) {
        fill_runs(fill, runs, count, SAMPLE_NONE, false);
    } else if (sampling == SAMPLE_NEAREST) {
        fill_runs(fill, runs, count, SAMPLE_NEAREST, false);
    } else {
        fill_runs(fill, runs, count, SAMPLE_SMOOTH, false);
    }
}
