/* toys.h: what can be picked up, carried, put down and thrown. */
#pragma once

#include "games/romp/sim/things.h"

enum { LAUNCH_PUT_DOWN = 10, LAUNCH_THROW = 170 };

/* In the thrower's frame. */
#define THROW_DIRECTION ((Vec){0, -384, 1024})

/* The toy that a grab would take, or NONE. */
int32_t romp_toy_within_reach(const RompAssets *assets, const RompState *state,
                              const Player *player);
/* Does nothing if it is no longer there to take. */
void romp_toy_grab(World *world, Player *player, int32_t prop);
/* Lets go of what he carries, along a direction in his own frame. */
void romp_toy_launch(World *world, Player *player, Vec direction, int32_t launch_speed);
/* Keeps what he carries in his hands. */
void romp_toy_follow_hands(World *world, const Player *player);
void romp_toy_step(World *world, int32_t prop);

int32_t romp_toy_radius(const Prop *prop);
/* Takes a toy's centre along a line, as far as leaves it its radius clear. True if it was stopped.
 */
bool romp_toy_move(const Nearby *nearby, int32_t radius, Vec *centre, Vec move, Hit *hit);
/* Whether it is in a pit, or out of the level. */
bool romp_toy_is_lost(const RompAssets *assets, Vec centre);
