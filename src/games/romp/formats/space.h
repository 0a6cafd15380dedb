/* space.h: vectors, boxes and rotations in the arithmetic of Rugrats: Search for Reptar.
 *
 * y points down. Directions, matrices and quaternions count UNIT to 1. Normalising is as rough as
 * the original's, and each rounding goes the way the original's does, because play depends on it.
 */
#pragma once

#include "games/romp/formats/angle.h"

#include <stdbool.h>

typedef struct {
    int32_t x, y, z;
} Vec;

/* Both corners are inside it. */
typedef struct {
    Vec low, high;
} Box;

typedef struct {
    Vec rows[3];
} Matrix;

typedef struct {
    int32_t x, y, z, w;
} Quat;

#define VEC_ZERO ((Vec){0, 0, 0})
#define VEC_UP ((Vec){0, -UNIT, 0})
#define QUAT_IDENTITY ((Quat){0, 0, 0, UNIT})

/* A product of which one side counted UNIT to 1, rounded down. */
static inline int32_t unit_floor(int64_t product)
{
    return (int32_t)int64_shift_down(product, UNIT_BITS);
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec vec_negate(Vec v)
{
    return (Vec){-v.x, -v.y, -v.z};
}

static inline Vec vec_level(Vec v)
{
    return (Vec){v.x, 0, v.z};
}

static inline Vec vec_at_height(Vec v, int32_t y)
{
    return (Vec){v.x, y, v.z};
}

static inline Vec vec_raised(Vec v, int32_t height)
{
    return (Vec){v.x, v.y - height, v.z};
}

static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool vec_is_zero(Vec v)
{
    return vec_equal(v, VEC_ZERO);
}

static inline int64_t vec_dot(Vec a, Vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

/* Rounds towards zero. */
static inline Vec vec_scale(Vec v, int64_t numerator, int64_t denominator)
{
    return (Vec){(int32_t)(v.x * numerator / denominator), (int32_t)(v.y * numerator / denominator),
                 (int32_t)(v.z * numerator / denominator)};
}

static inline int32_t vec_axis(Vec v, int axis)
{
    if (axis == 0) {
        return v.x;
    }
    return axis == 1 ? v.y : v.z;
}

static inline Vec vec_on_axis(int axis, int32_t length)
{
    return (Vec){axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0};
}

int32_t romp_vec_length(Vec v);
int32_t romp_vec_level_distance(Vec a, Vec b);
/* Up to 0.8% too long. Zero stays zero. */
Vec romp_vec_unit(Vec v);
Vec romp_vec_resize(Vec v, int32_t length);
/* Of two directions. */
Vec romp_vec_cross(Vec a, Vec b);
/* Removes its part along a unit normal. */
Vec romp_vec_along_surface(Vec v, Vec normal);
/* Reverses its part along a unit normal. */
Vec romp_vec_reflect(Vec v, Vec normal);
/* Turned about the vertical by the plain sine and cosine. */
Vec romp_vec_turn(Vec v, int32_t heading);
Vec romp_vec_facing(int32_t heading);
Vec romp_vec_clamp(Vec v, Box box);
/* The motion step: how far something goes in `time`, whose velocity it then updates. Velocity
 * counts 64ths of a unit per time unit. */
Vec romp_vec_advance(Vec *velocity, Vec acceleration, int32_t time);

Box romp_box_around(Vec centre, int32_t reach);
Box romp_box_grow(Box box, int32_t margin);
Box romp_box_moved(Box box, Vec by);
Box romp_box_including(Box box, Vec point);
Vec romp_box_centre(Box box);
/* Corners 0 to 7: bits 0, 1 and 2 pick the high x, y and z. */
Vec romp_box_corner(Box box, int corner);
bool romp_box_holds(Box box, Vec point);
bool romp_box_overlaps(Box a, Box b);

Vec romp_matrix_apply(const Matrix *m, Vec v);
Matrix romp_matrix_transpose(Matrix m);
Matrix romp_matrix_multiply(const Matrix *a, const Matrix *b);
/* Makes the rows square to the second, and of unit length. */
Matrix romp_matrix_square_up(Matrix m);
Matrix romp_matrix_of_heading(int32_t heading);
Matrix romp_matrix_body_to_world(int32_t heading);
Matrix romp_matrix_world_to_body(int32_t heading);
/* `q` need not be of unit length; zero gives no rotation. */
Matrix romp_matrix_of_quat(Quat q);

/* `a` after `b`. */
Quat romp_quat_multiply(Quat a, Quat b);
/* Spherical, the short way round; `fraction` runs from 0 to UNIT. */
Quat romp_quat_blend(Quat from, Quat to, int32_t fraction);
