/* motion.h: the ways of moving that actors share, and how they find players.
 *
 * An actor stands on the point below its origin, so that it looks right on a slope, and meets
 * walls with the front of its body.
 */
#pragma once

#include "games/jj2/sim/actors/actor.h"

enum {
    LOOSE_GRAVITY = FIX(0.125), /* Measured, on walkers */
    LOOSE_FALL_LIMIT = FIX(8),  /* Guess */
};

/* Gains its accelerations, and moves by its speeds, through walls. */
void jj2_actor_drift(Actor *self);

/* Gravity, then the vertical move. Returns the speed at which it has just landed, or 0. */
Fix jj2_actor_fall(World *world, Actor *self);
Fix jj2_actor_fall_by(World *world, Actor *self, Fix gravity);
/* The whole tick of a thing that only falls. On the ground it looks for its support now and then.
 */
void jj2_actor_rest(World *world, Actor *self);
/* jj2_actor_fall with no gravity. */
Fix jj2_actor_move_vertically(World *world, Actor *self);

/* Moves sideways, following the ground if it is on it. False, without moving, at a wall. */
bool jj2_actor_walk(World *world, Actor *self, Fix dx);

/* Whether a drop, or an event that turns enemies back, lies just ahead. */
bool jj2_actor_at_edge(const World *world, const Actor *self);

/* Falls, or walks the way it faces. False, without turning it, at a wall or an edge. */
bool jj2_actor_patrol(World *world, Actor *self, Fix speed);

/* A thrown thing: it falls, rebounds with this share of its speed, and rolls to a stop. True if it
 * struck something. */
bool jj2_actor_tumble(World *world, Actor *self, Fix rebound_share);

/* Puts its feet on the ground that they are sunk in, or on any within this far below. */
void jj2_actor_settle(const Terrain *terrain, Actor *self, int32_t most_pixels);

/* Moves a pushable thing a tick's worth. Returns how far, signed. */
Fix jj2_actor_shove(World *world, Actor *self, int32_t direction);

/* Takes along whoever stands on it. `dy` is in whole pixels. */
void jj2_actor_carry_riders(World *world, const Actor *self, Fix dx, int32_t dy);

/* The nearest player in play within so many pixels of a point, or NULL. */
Player *jj2_nearest_player(const World *world, Fix x, Fix y, int32_t pixels);
/* Likewise the nearest actor that has health and this trait. */
Actor *jj2_nearest_actor(const World *world, uint32_t trait, Fix x, Fix y, int32_t pixels);

/* Sets its speeds to `speed` towards a point. */
void jj2_actor_aim(Actor *self, Fix x, Fix y, Fix speed);

static inline void actor_face(Actor *self, int32_t direction)
{
    if (direction != 0) {
        self->facing = (int8_t)int_sign(direction);
    }
}
