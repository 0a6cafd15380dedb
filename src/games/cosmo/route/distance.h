/* distance.h: a rough guess, for every cell of a map, of how far the player is from a goal. */
#pragma once

#include "games/cosmo/sim/world.h"

enum { DISTANCE_FAR = UINT16_MAX };

typedef struct {
    uint16_t at[MAP_CELLS]; /* By the cell of his bottom left. */
} DistanceField;

/* On entry it holds 0 at the goal and DISTANCE_FAR elsewhere. False when out of memory. */
bool cosmo_spread_distances(const World *world, DistanceField *field);
