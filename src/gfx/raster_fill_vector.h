/* raster_fill_vector.h: the vector inner loop, written once for any width.
 *
 * A path's file first defines LANES, VECTOR (its functions' attributes), VECTOR_FILL (the loop's
 * name), the types Words, Halves and Floats, and the operations that C's vector operators lack:
 * look_up, any_lane, to_byte, least and subtract_to_zero.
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
    Words left = u >> 8 & last_column;
    Words upper = (v >> 8 & last_row) << level->width_bits;
    Paint first = unpack(look_up(level->texels, upper | left));
    if (sampling == SAMPLE_NEAREST) {
        return first;
    }
    Words right = (left + 1) & last_column;
    Words lower = (((v >> 8) + 1) & last_row) << level->width_bits;
    return mix(mix(first, unpack(look_up(level->texels, upper | right)), u),
               mix(unpack(look_up(level->texels, lower | left)),
                   unpack(look_up(level->texels, lower | right)), u),
               v);
}

LANE_FUNCTION Halves blend_halves(const Fill *fill, Halves under, Halves over)
{
    Halves opacity = (Halves){0} + (uint16_t)fill->opacity;
    switch (fill->blend) {
    case MESH_BLEND_MIX:
        return mix_halves(under, over, opacity);
    case MESH_BLEND_ADD:
        return least(under + (over * opacity >> 8), (Halves){0} + 255);
    case MESH_BLEND_SUBTRACT:
        return subtract_to_zero(under, over * opacity >> 8);
    default:
        return under * (over + 1) >> 8;
    }
}

LANE_FUNCTION Floats value_at(const Fill *fill, int which, Floats x, Floats y)
{
    const Gradient *g = &fill->gradients[which];
    return (g->at_origin + g->per_y * y) + g->per_x * x;
}

/* The shaded texels. Lanes that meet a hole leave `shown`. */
LANE_FUNCTION Paint paint_at(const Fill *fill, const FillRun *run, Floats x, Floats y, Floats depth,
                             Sampling sampling, Words *shown)
{
    Words red = to_byte(value_at(fill, VARY_RED, x, y) * depth);
    Words green = to_byte(value_at(fill, VARY_GREEN, x, y) * depth);
    Words blue = to_byte(value_at(fill, VARY_BLUE, x, y) * depth);
    Paint shade = {(Halves)(red << 16 | blue), (Halves)green};
    if (sampling == SAMPLE_NONE) {
        return shade;
    }
    Floats scale = depth * (1 / (float)(1 << run->level));
    Paint texel = sample(&fill->texture->levels[run->level],
                         (Words)(value_at(fill, VARY_U, x, y) * scale + FILL_ROUNDER),
                         (Words)(value_at(fill, VARY_V, x, y) * scale + FILL_ROUNDER), sampling);
    *shown &= (Words)((SignedWords)((Words)texel.alpha_green << 8) >> 31);
    Halves most = (Halves){0} + 255;
    return (Paint){least(texel.red_blue * shade.red_blue >> 7, most),
                   least(texel.alpha_green * shade.alpha_green >> 7, most)};
}

LANE_FUNCTION void fill_run(const Fill *fill, const FillRun *run, Sampling sampling, bool blends)
{
    static const int32_t lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    SignedWords lanes;
    memcpy(&lanes, lane_numbers, sizeof lanes);
    Colour *pixels = canvas_row(&fill->canvas, run->y);
    float *nearests = fill->nearness + (ptrdiff_t)run->y * fill->canvas.width;
    Floats y = (Floats){0} + (float)(run->y - fill->origin_y);
    for (int32_t next = run->start, end = run->end; next < end; next += LANES) {
        /* At the canvas's edge the vector starts early, so as to stay on the row. */
        int32_t first = int_min(next, fill->canvas.width - LANES);
        SignedWords columns = lanes + first;
        Floats x = __builtin_convertvector(columns - fill->origin_x, Floats);
        Floats nearness = value_at(fill, VARY_NEARNESS, x, y);
        Floats nearest;
        memcpy(&nearest, nearests + first, sizeof nearest);
        Words shown = (Words)((nearness > nearest) & (columns > next - 1) & (columns < end));
        if (!any_lane(shown)) {
            continue;
        }
        Paint paint = paint_at(fill, run, x, y, 1 / nearness, sampling, &shown);
        Words colours;
        memcpy(&colours, pixels + first, sizeof colours);
        if (blends) {
            Paint under = unpack(colours);
            paint = (Paint){blend_halves(fill, under.red_blue, paint.red_blue),
                            blend_halves(fill, under.alpha_green, paint.alpha_green)};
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
    /* The compiler can see that storing pixels does not change a copy. */
    const Fill fill = *shared;
    for (int32_t i = 0; i < count; i++) {
        fill_run(&fill, &runs[i], sampling, blends);
    }
}

VECTOR void VECTOR_FILL(const Fill *fill, const FillRun *runs, int32_t count)
{
    Sampling sampling = !fill->texture ? SAMPLE_NONE
                        : fill->smooth ? SAMPLE_SMOOTH
                                       : SAMPLE_NEAREST;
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
