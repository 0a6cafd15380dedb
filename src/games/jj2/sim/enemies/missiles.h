/* missiles.h: what enemies and bosses spit, throw and fire. Each lives until its timer runs out. */
#pragma once

#include "games/jj2/sim/enemies/behaviours.h"

/* As if the thrower faced right. */
typedef struct {
    uint16_t kind;
    int16_t ahead, down; /* Pixels from the thrower's origin. */
    Fix xs, ys;
    int16_t life_ticks;
    Jj2Sound sound;
} Throw;

/* Returns the missile, so that it can be aimed; or NULL if the pool is full. */
Actor *jj2_throw(World *world, const Actor *thrower, const Throw *throw);

/* It is spent: gone in a puff. */
void jj2_missile_end(World *world, Actor *self);
/* Whether its time is up, or it is in a wall. */
bool jj2_missile_is_stopped(const World *world, const Actor *self);

/* Hooks. A homing missile flies at its row's speed, and through walls. */
void jj2_straight_missile_tick(World *world, Actor *self);
void jj2_homing_missile_tick(World *world, Actor *self);
void jj2_missile_touch(World *world, Actor *self, Player *player);
/* Points it the way it flies, and lights its surroundings. */
void jj2_flame_draw(DrawContext *context, const Actor *self);

#define MISSILE(tick_hook)                                                                         \
    .handling = HANDLING_ENEMY_SHOT, .tick = (tick_hook), .touch = jj2_missile_touch
