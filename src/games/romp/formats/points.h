/* points.h: between the whole numbers of a level and the real ones of drawing and modelling. */
#pragma once

#include "games/romp/formats/level.h"
#include "gfx/transform.h"

static inline Point point_of(Vec v)
{
    return (Point){v.x, v.y, v.z};
}

/* To nearest. Anything far beyond the level's reach, or not a number, stays out of range. */
static inline int32_t whole_of(double value)
{
    const double limit = 1 << 28;
    /* fmax gives its other argument for one that is not a number. */
    return (int32_t)floor(fmin(fmax(value, -limit), limit) + 0.5);
}

static inline Vec vec_of(Point p)
{
    return (Vec){whole_of(p.x), whole_of(p.y), whole_of(p.z)};
}
