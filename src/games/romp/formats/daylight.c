#include "games/romp/formats/daylight.h"

#include <stdlib.h>

enum { BLOCKS_SKY = 1, BLOCKS_SUN = 2 };
enum { SMALLEST_CUBE = 80, MOST_CUBES = 6 << 20, MOST_SAMPLES = 4 << 20 };
enum { SKY_RAYS = 16, SKY_STEPS = 9, SUN_RAYS = 5, SUN_STEPS = 64, GOLDEN_ANGLE = 1565 };

/* Samples this many cubes apart leave no holes. */
static const double SAMPLE_SPACING = 0.7;
/* What is left of the sky's light in the tightest corner. */
static const double DARKEST = 0.42;

const Lighting romp_lighting_usual = {{0.42, -0.8, -0.43}, 0x70603C, 0xB8B8D0, 0xA89890, 400};

static uint8_t *cube_at(const Occluders *o, Point in_cubes)
{
    if (!(in_cubes.x >= 0 && in_cubes.x < o->counts[0] && in_cubes.y >= 0 &&
          in_cubes.y < o->counts[1] && in_cubes.z >= 0 && in_cubes.z < o->counts[2])) {
        return NULL;
    }
    return &o->cubes[((int32_t)in_cubes.y * o->counts[2] + (int32_t)in_cubes.z) * o->counts[0] +
                     (int32_t)in_cubes.x];
}

static Point in_cubes(const Occluders *o, Point position)
{
    return point_scale(point_sub(position, o->corner), 1 / o->cube_size);
}

/* Half a cube behind the surface, so that a flat floor does not shade itself. */
static void mark_facet(Occluders *o, const Facet *facet)
{
    Point a = in_cubes(o, facet->corners[0].position);
    Point to_b = point_sub(in_cubes(o, facet->corners[1].position), a);
    Point to_c = point_sub(in_cubes(o, facet->corners[2].position), a);
    a = point_add(a, point_scale(point_unit(point_cross(to_b, to_c)), 0.5));
    int32_t b_steps = (int32_t)(point_length(to_b) / SAMPLE_SPACING) + 1;
    int32_t c_steps = (int32_t)(point_length(to_c) / SAMPLE_SPACING) + 1;
    uint8_t blocks = facet->flags & FACET_ADMITS_SUN ? BLOCKS_SKY : BLOCKS_SKY | BLOCKS_SUN;
    Point c_step = point_scale(to_c, 1.0 / c_steps);
    for (int32_t i = 0; i <= b_steps; i++) {
        Point sample = point_add(a, point_scale(to_b, (double)i / b_steps));
        for (int32_t j = 0; j * b_steps <= (b_steps - i) * c_steps; j++) {
            uint8_t *cube = cube_at(o, sample);
            if (cube) {
                *cube |= blocks;
            }
            sample = point_add(sample, c_step);
        }
    }
}

bool romp_occluders_build(Occluders *occluders, const Facet *facets, size_t count, Box area)
{
    double sampled_area = 0;
    int32_t top = area.high.y;
    for (size_t i = 0; i < count; i++) {
        const Facet *facet = &facets[i];
        const Corner *c = facet->corners;
        if (!(facet->flags & FACET_GLOWS)) {
            sampled_area += point_length(point_sub(c[1].position, c[0].position)) *
                            point_length(point_sub(c[2].position, c[0].position));
            top = int_min(top,
                          whole_of(fmin(c[0].position.y, fmin(c[1].position.y, c[2].position.y))));
        }
    }
    area.low.y = int_max(top, -WORLD_REACH);
    area = romp_box_grow(area, CELL);
    Point size = point_of(vec_sub(area.high, area.low));
    double cube = SMALLEST_CUBE;
    while (size.x * size.y * size.z > MOST_CUBES * cube * cube * cube ||
           sampled_area > MOST_SAMPLES * cube * cube) {
        cube *= 1.125;
    }
    Vec counts = vec_of(point_scale(size, 1 / cube));
    *occluders = (Occluders){calloc((size_t)(counts.x * counts.y * counts.z) + 1, 1),
                             point_of(area.low),
                             cube,
                             {counts.x, counts.y, counts.z}};
    for (size_t i = 0; occluders->cubes && i < count; i++) {
        if (!(facets[i].flags & FACET_GLOWS)) {
            mark_facet(occluders, &facets[i]);
        }
    }
    return occluders->cubes != NULL;
}

void romp_occluders_free(Occluders *occluders)
{
    free(occluders->cubes);
    *occluders = (Occluders){0};
}

/* The share of its steps that a ray takes before something stops it. */
static double ray_reach(const Occluders *o, Point from, Point step, int32_t steps,
                        uint8_t stopped_by)
{
    for (int32_t i = 0; i < steps; i++) {
        from = point_add(from, step);
        const uint8_t *cube = cube_at(o, from);
        if (!cube) {
            break;
        }
        if (*cube & stopped_by) {
            return (double)i / steps;
        }
    }
    return 1;
}

/* The `index`th of `count` points spread evenly over a unit disc that is square to `axis`. */
static Point on_disc(Point axis, int32_t index, int32_t count)
{
    Point across =
        point_unit(point_cross(axis, fabs(axis.y) < 0.9 ? (Point){0, 1, 0} : (Point){1, 0, 0}));
    double radius = sqrt((index + 0.5) / count) / UNIT;
    return point_add(
        point_scale(across, radius * romp_angle_cos(index * GOLDEN_ANGLE)),
        point_scale(point_cross(axis, across), radius * romp_angle_sin(index * GOLDEN_ANGLE)));
}

static double sky_seen(const Occluders *o, Point start, Point normal)
{
    double seen = 0;
    for (int32_t i = 0; i < SKY_RAYS; i++) {
        Point aside = on_disc(normal, i, SKY_RAYS);
        Point way =
            point_add(aside, point_scale(normal, sqrt(fmax(1 - point_dot(aside, aside), 0))));
        seen += ray_reach(o, start, point_scale(way, 1.25), SKY_STEPS, BLOCKS_SKY);
    }
    return seen / SKY_RAYS;
}

static double sun_seen(const Occluders *o, Point start, Point to_sun)
{
    double seen = 0;
    for (int32_t i = 0; i < SUN_RAYS; i++) {
        Point aside = on_disc(to_sun, i, SUN_RAYS);
        Point way = point_add(to_sun, point_scale(aside, 0.1));
        Point from = point_add(start, point_scale(aside, 0.6));
        if (ray_reach(o, from, way, SUN_STEPS, BLOCKS_SUN) == 1) {
            seen++;
        }
    }
    return seen / SUN_RAYS;
}

static Point strength_of(Colour colour)
{
    return point_scale((Point){colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF}, 1 / 255.0);
}

Point romp_daylight_at(const Lighting *lighting, const Occluders *occluders, Point position,
                       Point normal)
{
    Point to_sun = point_unit(lighting->to_sun);
    double sky = 1;
    double sun = fmax(point_dot(normal, to_sun), 0);
    if (occluders->cubes) {
        Point start = point_add(in_cubes(occluders, position), point_scale(normal, 0.9));
        sky = DARKEST + (1 - DARKEST) * sky_seen(occluders, start, normal);
        if (sun > 0) {
            sun *= sun_seen(occluders, start, to_sun);
        }
    }
    Point ambient =
        point_mix(strength_of(lighting->bounce), strength_of(lighting->sky), (1 - normal.y) / 2);
    return point_add(point_scale(ambient, sky), point_scale(strength_of(lighting->sun), sun));
}
