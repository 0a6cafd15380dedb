/* golf.h: toys that are aimed and kicked, and roll until they stop or drop into a goal zone.
 *
 * A player who is aiming counts as carrying the ball. Its heading is his aim, and its `progress`
 * is how long he has been turning. From the swing on, `target` is the distance that he chose; and
 * while the ball rolls, `progress` is how far it has gone, for drawing its spin.
 */
#pragma once

#include "games/romp/sim/things.h"

/* How far a kick goes on the flat. */
enum { KICK_LEAST = CELL, KICK_MOST = 15 * CELL };

/* The ball that he is aiming, or NULL. */
const Thing *romp_golf_aimed_ball(const RompAssets *assets, const RompState *state,
                                  const Player *player);
/* The distance that a kick would have now: it swings to and fro while he aims. */
int32_t romp_golf_strength(const Thing *ball);

/* A tick, in place of his controller's. */
void romp_golf_aim(World *world, Player *player, WarrenInput input, bool new_frame);
/* Takes a ball's centre along a level move, and up any slope. True if a wall stopped it. */
bool romp_golf_advance(const Nearby *nearby, int32_t radius, Vec *centre, Vec move, Hit *hit);
void romp_golf_roll(World *world, int32_t prop);
