/* players.h: what happens to a player under either controller: arriving, zones, harm and recovery.
 */
#pragma once

#include "games/romp/sim/world.h"

/* True if they came back through a door from the level they were last in. */
bool romp_players_start(World *world);
/* For a level whose file has changed: puts them where they stood, if that is still open. */
void romp_players_keep(World *world, const RompState *old_state);
/* Stands him at a point of the floor, with the camera behind him. */
void romp_player_place(World *world, Player *player, Vec point, int32_t heading);
/* Whether someone could walk from a point of the floor along a level `way` and stand there. If so,
 * `feet` is set to that place. */
bool romp_find_footing(const World *world, Vec from, Vec way, Vec *feet);
/* A toy that he carries goes back to its own place. */
void romp_player_go_to_checkpoint(World *world, Player *player);

/* A tick of play, and with `new_frame` a frame of the things. */
void romp_players_step(World *world, const WarrenInput *inputs, bool new_frame);
/* A frame in which they stay where they are. */
void romp_players_idle(World *world);
