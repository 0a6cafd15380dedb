/* players.h: what happens to a player under either controller: arriving, zones, harm and recovery.
 */
#pragma once

#include "games/romp/world/world.h"

/* True if they came back through a door from the level they were last in. */
bool players_start(World *world);
/* For a level whose file has changed: puts them where they stood, if that is still open. */
void players_keep(World *world, const RompState *old_state);
/* A tick of play, and with `new_frame` a frame of the things. */
void players_step(World *world, const WarrenInput *inputs, bool new_frame);
/* A frame in which they stay where they are. */
void players_idle(World *world);
