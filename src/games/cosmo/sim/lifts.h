/* lifts.h: platforms and fountains, which move by rewriting the map and carry the player along. */
#pragma once

#include "games/cosmo/sim/world.h"

/* Those past the original's ten of each are dropped. */
void cosmo_place_platform(World *world, Spot middle);
void cosmo_place_fountain(World *world, Spot at, uint8_t limit);

void cosmo_move_lifts(World *world);
/* Shows the fountains, whose jets hurt. */
void cosmo_spray_fountains(World *world);
