/* geometry.h: positions, shapes and boxes. y grows downwards.
 *
 * A position is a Fix from 0 to POSITION_MAX, so the difference of two never overflows. The
 * widest level fills that range: add to a position only through `shifted`.
 */
#pragma once

#include "base/fix.h"

#include <stdbool.h>

enum {
    TILE = 32, /* Pixels. */
    TILE_BITS = 5,
    POSITION_MAX = INT32_MAX - (FIX_ONE - 1),
    SPEED_MAX = 256 * FIX_ONE, /* No state holds more, in pixels a tick. */
};

/* Pixels around an origin. */
typedef struct {
    int16_t half_width, above, below;
} Shape;

/* Whole pixels, both ends included. */
typedef struct {
    int32_t left, top, right, bottom;
} Box;

static inline Fix position_clamped(int64_t position)
{
    if (position < 0) {
        return 0;
    }
    return position > POSITION_MAX ? POSITION_MAX : (Fix)position;
}

static inline Fix shifted(Fix position, Fix distance)
{
    return position_clamped((int64_t)position + distance);
}

static inline Fix position_of_pixel(int32_t pixel)
{
    return position_clamped((int64_t)pixel * FIX_ONE);
}

static inline int32_t pixel_ceiling(Fix position)
{
    return fix_floor(position + (FIX_ONE - 1));
}

static inline int32_t tile_of_pixel(int32_t pixel)
{
    return int_shift_down(pixel, TILE_BITS);
}

static inline int32_t tile_of(Fix position)
{
    return int_shift_down(position, FIX_BITS + TILE_BITS);
}

static inline Fix tile_point(int32_t tile, int32_t pixels_in)
{
    return position_of_pixel(tile * TILE + pixels_in);
}

static inline Fix tile_centre(int32_t tile)
{
    return tile_point(tile, TILE / 2);
}

/* Every pixel that the shape covers even in part. */
static inline Box box_at(Shape shape, Fix x, Fix y)
{
    return (Box){fix_floor(x) - shape.half_width, fix_floor(y) - shape.above,
                 pixel_ceiling(x) + shape.half_width - 1, pixel_ceiling(y) + shape.below - 1};
}

/* The one pixel that holds a position. */
static inline Box box_of_point(Fix x, Fix y)
{
    return (Box){fix_floor(x), fix_floor(y), fix_floor(x), fix_floor(y)};
}

static inline Box box_grown(Box box, int32_t pixels)
{
    return (Box){box.left - pixels, box.top - pixels, box.right + pixels, box.bottom + pixels};
}

static inline Box box_around_both(Box a, Box b)
{
    return (Box){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                 int_max(a.bottom, b.bottom)};
}

static inline bool boxes_overlap(Box a, Box b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* Whether a step of (dx, dy) is no longer than `pixels`. */
static inline bool within_pixels(Fix dx, Fix dy, int32_t pixels)
{
    int64_t reach = (int64_t)pixels * FIX_ONE;
    return (int64_t)dx * dx + (int64_t)dy * dy <= reach * reach;
}
