/* level.h: setting a level up from its map, and one tick of play in it. */
#pragma once

#include "games/cosmo/sim/world.h"

/* Loads `level`, whose map the assets must hold, and takes a checkpoint. */
void cosmo_enter_level(World *world, uint8_t level);

/* False if his death has run its course, which cuts the tick short: the caller respawns him. */
bool cosmo_play_tick(World *world, Keys keys);
