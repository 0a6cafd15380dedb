/* shots.h: what the players' weapons and shields fire. */
#pragma once

#include "base/trig.h"
#include "games/jj2/sim/actors/actor.h"

#define DEGREES(count) ((count)*ANGLE_TURN / 360)

typedef struct {
    Fix x, y;
    int32_t facing;
    int32_t angle;       /* Clockwise from level, as if facing right. */
    Fix inherited_speed; /* The shooter's own, sideways. */
    Player *owner;
} Muzzle;

/* Fires one round, or the owner's shield in place of the blaster. Returns the ticks to reload. */
int32_t jj2_shoot(World *world, const Muzzle *muzzle, Weapon weapon);
/* A bird's shot: the weapon in its owner's hand if the rules let birds fire that, else the blaster.
 */
void jj2_shoot_as_bird(World *world, const Muzzle *muzzle);
/* One actor of any preset, aimed as a shot is. `fan_angle` turns it aside without taking from its
 * speed along the aim. NULL if the pool is full. */
Actor *jj2_launch(World *world, const Muzzle *muzzle, int32_t preset, int32_t fan_angle);

static inline bool actor_is_shot(const Actor *self)
{
    return self->kind >= KIND_SHOT && self->kind < KIND_COMPANION;
}

static inline bool shot_flies_as(const Actor *self, Weapon weapon)
{
    return self->kind == KIND_SHOT + (int32_t)weapon;
}
