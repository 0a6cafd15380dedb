/* loops_vector.h: the vector loops, written once for any width. Each path's file includes this.
 *
 * That file first defines LANES (pixels to a vector), VECTOR (its functions' attributes),
 * VECTOR_LOOPS (the table's name), the types Words and Halves, and the few operations that C's
 * vector operators lack: look_up, look_up_bytes, pick_nearby, widen, zero_lanes, square_high,
 * multiply_high and subtract_to_zero. The pixels that do not fill a last vector go to the portable
 * loops.
 */
#pragma once

#include "gfx/loops.h"

#include <string.h>

#define LANE_FUNCTION VECTOR static inline __attribute__((always_inline))

enum { HALF_LANES = 2 * LANES };

typedef int32_t SignedWords __attribute__((vector_size(sizeof(Words))));

LANE_FUNCTION Words load(const void *from)
{
    Words words;
    memcpy(&words, from, sizeof words);
    return words;
}

LANE_FUNCTION void store(void *to, Words words)
{
    memcpy(to, &words, sizeof words);
}

LANE_FUNCTION Words every(uint32_t value)
{
    return (Words){0} + value;
}

/* colour_mix in each lane. Red and blue share one multiplication, a half each. */
LANE_FUNCTION Words mix(Words under, Words over, Words opacity)
{
    Halves share = (Halves)(opacity | opacity << 16);
    Halves rest = OPAQUE - share;
    Halves red_blue = ((Halves)under & 0xFF) * rest + ((Halves)over & 0xFF) * share;
    Halves green = ((Halves)under >> 8) * rest + ((Halves)over >> 8) * share;
    return (Words)(red_blue >> 8) | ((Words)green & 0xFF00);
}

LANE_FUNCTION Words blend(Words under, Words inks)
{
    return mix(under, inks, OPAQUE - (inks >> 24) - (inks >> 31));
}

LANE_FUNCTION Words cut(Words under, Words inks)
{
    Words clear = (Words)((SignedWords)inks < 0);
    return (under & clear) | (inks & ~clear);
}

LANE_FUNCTION Halves least(Halves a, Halves b)
{
    return a - subtract_to_zero(a, b);
}

VECTOR static void expand(Ink *to, const uint8_t *indices, const Ink *palette, int32_t count)
{
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        store(to + x, look_up_bytes(palette, indices + x, false));
    }
    loops_portable.expand(to + x, indices + x, palette, count - x);
}

/* Copying or cutting a pixel twice does no harm, so the last vector of a row may overlap. */
LANE_FUNCTION void block_plain(const BlockRows *rows, int32_t width)
{
    Colour *first_to = rows->to;
    const Ink *first_from = rows->from;
    ptrdiff_t stride = rows->stride;
    int32_t last = width - LANES;
    for (uint32_t left = rows->opaque_rows; left != 0; left &= left - 1) {
        int y = __builtin_ctz(left);
        Colour *to = first_to + y * stride;
        const Ink *from = first_from + y * BLOCK_PIXELS;
#pragma GCC unroll 8
        for (int32_t x = 0; x < last; x += LANES) {
            store(to + x, load(from + x));
        }
        store(to + last, load(from + last));
    }
    for (uint32_t left = rows->cut_rows; left != 0; left &= left - 1) {
        int y = __builtin_ctz(left);
        Colour *to = first_to + y * stride;
        const Ink *from = first_from + y * BLOCK_PIXELS;
        Words ending = cut(load(to + last), load(from + last));
#pragma GCC unroll 8
        for (int32_t x = 0; x < last; x += LANES) {
            store(to + x, cut(load(to + x), load(from + x)));
        }
        store(to + last, ending);
    }
}

VECTOR static void block(const BlockRows *rows)
{
    int32_t width = rows->width;
    if (width < LANES) {
        loops_portable.block(rows);
        return;
    }
    if (width == BLOCK_PIXELS) {
        block_plain(rows, BLOCK_PIXELS);
    } else {
        block_plain(rows, width);
    }
    int32_t last = width - LANES;
    for (uint32_t left = rows->blended_rows; left != 0; left &= left - 1) {
        int y = __builtin_ctz(left);
        Colour *to = rows->to + (ptrdiff_t)y * rows->stride;
        const Ink *from = rows->from + y * BLOCK_PIXELS;
        /* Worked out before the vector that it may overlap, so no pixel is blended twice. */
        Words ending = blend(load(to + last), load(from + last));
        for (int32_t x = 0; x < last; x += LANES) {
            store(to + x, blend(load(to + x), load(from + x)));
        }
        store(to + last, ending);
    }
}

VECTOR static void paint_indexed(Colour *to, const uint8_t *indices, bool mirrored,
                                 const Ink *palette, int32_t count)
{
    if (count < LANES) {
        loops_portable.paint_indexed(to, indices, mirrored, palette, count);
        return;
    }
    int32_t last = count - LANES;
    Words ending =
        blend(load(to + last), look_up_bytes(palette, indices + (mirrored ? 0 : last), mirrored));
    for (int32_t x = 0; x < last; x += LANES) {
        Words inks = look_up_bytes(palette, indices + (mirrored ? last - x : x), mirrored);
        store(to + x, blend(load(to + x), inks));
    }
    store(to + last, ending);
}

VECTOR static void fill(Colour *to, Colour colour, int32_t count)
{
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        store(to + x, every(colour));
    }
    loops_portable.fill(to + x, colour, count - x);
}

VECTOR static void tint(Colour *to, const Colour *from, Colour colour, uint32_t opacity,
                        int32_t count)
{
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        store(to + x, mix(load(from + x), every(colour), every(opacity)));
    }
    loops_portable.tint(to + x, from + x, colour, opacity, count - x);
}

VECTOR static void stretch(Colour *to, const Colour *texels, uint32_t start, Fix step,
                           int32_t count)
{
    Words ahead = {0};
    for (int lane = 0; lane < LANES; lane++) {
        ahead[lane] = (uint32_t)lane * (uint32_t)step;
    }
    bool magnified = step >= 0 && step <= FIX_ONE;
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES, start += LANES * (uint32_t)step) {
        if (magnified) {
            Words offsets = (ahead + start % FIX_ONE) >> FIX_BITS;
            store(to + x, pick_nearby(texels + (uint8_t)(start >> FIX_BITS), offsets));
        } else {
            store(to + x, look_up(texels, (ahead + start) >> FIX_BITS & 0xFF));
        }
    }
    loops_portable.stretch(to + x, texels, start, step, count - x);
}

VECTOR static void project(Colour *to, const uint32_t *map, const Projection *projection,
                           int32_t count)
{
    typedef uint8_t Octets __attribute__((vector_size(sizeof(Words))));
    const Colour *texture = projection->texture;
    Words flip = every((uint32_t)projection->flip_u << 8);
    Octets shift = (Octets)every(projection->shift_v | (uint32_t)projection->shift_u << 8);
    Words fog = every(projection->fog);
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        Words entries = load(map + x);
        Words texels = (Words)((Octets)(entries ^ flip) + shift) & 0xFFFF;
        store(to + x, mix(look_up(texture, texels), fog, entries >> 16));
    }
    loops_portable.project(to + x, map + x, projection, count - x);
}

VECTOR static void glow(uint16_t *levels, const Glow *row, int32_t count)
{
    static const uint16_t lane_numbers[GLOW_RUN_PIXELS] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                           8, 9, 10, 11, 12, 13, 14, 15};
    const Halves none = {0};
    Glow light = *row;
    Halves positions = (Halves)load(lane_numbers) * (uint16_t)light.step + (uint16_t)light.position;
    for (int32_t x = 0; x < count; x += HALF_LANES) {
        Halves inside = subtract_to_zero(none + light.reach, square_high(positions));
        Halves ramp = multiply_high(least(inside, none + light.plateau), none + light.gain);
        Halves added = multiply_high(ramp * ramp, none + light.strength);
        store(levels + x, (Words)least((Halves)load(levels + x) + added, none + OPAQUE));
        positions += (uint16_t)(light.step * HALF_LANES);
    }
}

VECTOR static void shade(Colour *to, const uint16_t *levels, Colour darkness, int32_t count)
{
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        store(to + x, mix(every(darkness), load(to + x), widen(levels + x)));
    }
    loops_portable.shade(to + x, levels + x, darkness, count - x);
}

/* The bits that a shift to the left pushes out of each word; none, for a shift of 0. */
LANE_FUNCTION Words spill(Words words, int shift)
{
    return words >> 1 >> (31 - shift);
}

VECTOR static uint32_t cover(uint32_t *left, uint32_t *right, int shift, const uint32_t *drawn,
                             const uint32_t *opaque)
{
    uint32_t unseen = 0;
#pragma GCC unroll 8
    for (int y = 0; y < BLOCK_PIXELS; y += LANES) {
        Words hidden_left = load(left + y);
        Words hidden_right = load(right + y);
        Words shape = load(drawn + y);
        Words showing = (shape << shift & ~hidden_left) | (spill(shape, shift) & ~hidden_right);
        unseen |= zero_lanes(showing) << y;
        Words hides = load(opaque + y);
        store(left + y, hidden_left | hides << shift);
        store(right + y, hidden_right | spill(hides, shift));
    }
    return ~unseen;
}

const Loops VECTOR_LOOPS = {
    .expand = expand,
    .block = block,
    .paint_indexed = paint_indexed,
    .fill = fill,
    .tint = tint,
    .stretch = stretch,
    .project = project,
    .glow = glow,
    .shade = shade,
    .cover = cover,
};
