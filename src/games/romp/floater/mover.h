/* mover.h: what the parts of the float controller share during one tick. */
#pragma once

#include "games/romp/floater/hull.h"

enum { HULL_HALF_WIDTH = 16 * FIX_ONE, HULL_STANDING = 72 * FIX_ONE, HULL_DUCKED = 36 * FIX_ONE };
enum { STEP_HEIGHT = 18 * FIX_ONE };

typedef struct {
    World *world;
    const Rules *rules;
    Player *player;
    Floater *floater;
    uint32_t held, pressed;
    Fix forward, side, top_speed; /* His requests, and their limit. */
    Hull hull;
    Nearby nearby;
} Mover;

static inline bool normal_is_standable(Vec normal)
{
    return -normal.y * 10 >= UNIT * 7;
}

static inline Vec mover_per_tick(const Mover *mover, Vec per_second)
{
    return vec_scale(per_second, mover->rules->tick_parts, PARTS_PER_SECOND);
}

static inline void mover_fall_half_a_tick(Mover *mover)
{
    mover->floater->velocity.y += rules_per_tick(mover->rules, mover->rules->gravity) / 2;
}

static inline const Surface *mover_surface(const Mover *mover)
{
    return &mover->world->stage->level.surfaces[mover->player->surface];
}

/* ---- slide.c ---- */

/* A tick along the velocity, which loses its part into whatever is met. */
void mover_slide(Mover *mover);
/* The same, going over a step if that gets farther. */
void mover_step_over(Mover *mover);
/* Puts him on any ground within a step below. */
void mover_stay_down(Mover *mover);
void mover_find_ground(Mover *mover);

/* ---- travel.c: each is a tick's friction, acceleration and move ---- */

void mover_walk(Mover *mover);
void mover_fly(Mover *mover);
void mover_swim(Mover *mover);

/* ---- liquid.c ---- */

void mover_find_depth(Mover *mover);
void mover_try_water_jump(Mover *mover);
void mover_water_jump(Mover *mover);

/* ---- jump.c ---- */

/* Call it every tick, whether or not jump is down. */
void mover_jump(Mover *mover);
