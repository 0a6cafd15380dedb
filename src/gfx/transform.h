/* transform.h: points and their movement in three dimensions, for drawing and modelling.
 *
 * Never for play, which is all in integers.
 */
#pragma once

#include <math.h>

typedef struct {
    double x, y, z;
} Point;

/* A rotation, perhaps scaled, and then a move. */
typedef struct {
    Point rows[3];
    Point offset;
} Transform;

#define TRANSFORM_NONE ((Transform){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 0, 0}})

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Point point_scale(Point p, double factor)
{
    return (Point){p.x * factor, p.y * factor, p.z * factor};
}

static inline Point point_mix(Point from, Point to, double share)
{
    return point_add(from, point_scale(point_sub(to, from), share));
}

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Point point_cross(Point a, Point b)
{
    return (Point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double point_length(Point p)
{
    return sqrt(point_dot(p, p));
}

/* Zero gives +z. */
static inline Point point_unit(Point p)
{
    double length = point_length(p);
    return length > 0 ? (Point){p.x / length, p.y / length, p.z / length} : (Point){0, 0, 1};
}

/* Without the move. */
static inline Point transform_turn(const Transform *t, Point p)
{
    return (Point){point_dot(t->rows[0], p), point_dot(t->rows[1], p), point_dot(t->rows[2], p)};
}

static inline Point transform_apply(const Transform *t, Point p)
{
    return point_add(transform_turn(t, p), t->offset);
}

/* `outer` after `inner`. */
static inline Transform transform_combine(const Transform *outer, const Transform *inner)
{
    const Point *r = inner->rows;
    Transform columns = {
        .rows = {{r[0].x, r[1].x, r[2].x}, {r[0].y, r[1].y, r[2].y}, {r[0].z, r[1].z, r[2].z}}};
    return (Transform){{transform_turn(&columns, outer->rows[0]),
                        transform_turn(&columns, outer->rows[1]),
                        transform_turn(&columns, outer->rows[2])},
                       transform_apply(outer, inner->offset)};
}
