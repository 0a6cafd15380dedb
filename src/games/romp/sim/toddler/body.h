/* body.h: what the parts of the toddler controller share during one frame. */
#pragma once

#include "games/romp/sim/animator.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/pad.h"

enum { STEP_LIMIT = 256, FASTEST_WALK = 8 };
/* A slant under this is head-on. */
enum { HEAD_ON_SLANT = 384 };

typedef struct {
    World *world;
    Player *player;
    Toddler *toddler;
    const Model *model;
    Pad pad;
    int32_t camera_heading;
    Animated animated;
    /* Of the body box, with what he carries. `top` and `bottom` are measured from the origin. */
    int32_t half_width, depth, top, bottom;
    Nearby nearby;
} Body;

/* Where one of the three probes ends, from the origin: side 0 is the middle, -1 left and 1 right.
 */
static inline Vec body_probe_reach(const Body *body, Vec direction, int32_t side,
                                   int32_t move_length)
{
    Vec right = {direction.z, 0, -direction.x};
    return vec_add(vec_scale(direction, body->depth + move_length, UNIT),
                   vec_scale(right, side * body->half_width, UNIT));
}

/* The angle between the reversed direction of travel and a face's level normal. */
static inline int32_t slant_between(Vec direction, Vec normal)
{
    return int_abs(romp_angle_difference(romp_angle_bearing(-direction.x, -direction.z),
                                         romp_angle_bearing(normal.x, normal.z)));
}

/* Makes the nearby list afresh. */
void romp_body_look_around(Body *body);
void romp_body_begin(Body *body, Action action, Pose pose);
void romp_body_stand_on(Body *body, Floor floor_below);
/* Whether his origin can go straight to a point. Pickups are collected on the way. */
bool romp_body_can_reach(Body *body, Vec point);

/* ---- ground.c ---- */

/* A frame of walking or running at his speed. With `starting`, he probes but stays. */
void romp_ground_walk(Body *body, bool starting);
/* Moves him along the floor, unless something is in the way. He falls from a drop. */
void romp_ground_shift(Body *body, Vec move);
void romp_ground_climb(Body *body);

/* ---- air.c ---- */

void romp_air_jump(Body *body, Pose pose);
void romp_air_fall(Body *body);
void romp_air_step(Body *body);
