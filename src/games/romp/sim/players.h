/* players.h: what happens to a player under either controller: arriving, zones, harm and recovery.
 */
#pragma once

#include "games/romp/sim/world.h"

/* True if they came back through a door from the level they were last in. */
bool romp_players_start(World *world);
/* For a level whose file has changed: puts them where they stood, if that is still open. */
void romp_players_keep(World *world, const RompState *old_state);
/* A toy that he carries goes back to its own place. */
void romp_player_go_to_checkpoint(World *world, Player *player);

/* A tick of play, and with `new_frame` a frame of the things. */
void romp_players_step(World *world, const WarrenInput *inputs, bool new_frame);
/* A frame in which they stay where they are. */
void romp_players_idle(World *world);
