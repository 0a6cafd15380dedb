/* float_move.h: what the parts of the float controller share during one tick. */
#pragma once

#include "games/romp/sim/floater/hull.h"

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
} FloatMove;

static inline bool normal_is_standable(Vec normal)
{
    return -normal.y * 10 >= UNIT * 7;
}

static inline Vec move_per_tick(const FloatMove *move, Vec per_second)
{
    return vec_scale(per_second, move->rules->tick_parts, PARTS_PER_SECOND);
}

static inline void move_fall_half_a_tick(FloatMove *move)
{
    move->floater->velocity.y += rules_per_tick(move->rules, move->rules->gravity) / 2;
}

static inline const Surface *move_surface(const FloatMove *move)
{
    return &move->world->assets->level.surfaces[move->player->surface];
}

/* ---- slide.c ---- */

/* A tick along the velocity, which loses its part into whatever is met. */
void romp_move_slide(FloatMove *move);
/* The same, going over a step if that gets farther. */
void romp_move_step_over(FloatMove *move);
/* Puts him on any ground within a step below. */
void romp_move_stay_down(FloatMove *move);
void romp_move_find_ground(FloatMove *move);

/* ---- travel.c: each is a tick's friction, acceleration and move ---- */

void romp_move_walk(FloatMove *move);
void romp_move_fly(FloatMove *move);
void romp_move_swim(FloatMove *move);

/* ---- liquid.c ---- */

void romp_move_find_depth(FloatMove *move);
void romp_move_try_water_jump(FloatMove *move);
void romp_move_water_jump(FloatMove *move);

/* ---- jump.c ---- */

/* Call it every tick, whether or not jump is down. */
void romp_move_jump(FloatMove *move);
