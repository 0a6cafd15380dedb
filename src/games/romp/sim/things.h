/* things.h: the props that move or change. They keep to 30 frames a second under both controllers.
 */
#pragma once

#include "games/romp/sim/nearby.h"
#include "games/romp/sim/world.h"

static inline Thing *thing_of(const World *world, int32_t prop)
{
    return &world->state->things[world->assets->props[prop].thing];
}

static inline void thing_set_phase(Thing *thing, ThingPhase phase)
{
    thing->phase = (int32_t)phase;
    thing->frames = 0;
}

void romp_things_start(World *world);
/* Moves them all by a frame. */
void romp_things_step(World *world);
/* A frame in which only the characters' limbs move, as behind a card. */
void romp_things_idle(World *world);
/* Where the last frame's move of a prop takes a point that rests on it. */
Vec romp_thing_carry(const World *world, int32_t prop, Vec point);

/* Collects a pickup or takes a harmful prop's damage. True if it was a pickup. */
bool romp_thing_touch(World *world, Player *player, int32_t prop);
/* The prop that a use would act on, or NONE: the one touched, or else the nearest ahead. */
int32_t romp_things_find_usable(const RompAssets *assets, const RompState *state,
                                const Player *player);
void romp_thing_use(World *world, Player *player, int32_t prop);
