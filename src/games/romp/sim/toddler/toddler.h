/* toddler.h: the toddler controller, after Rugrats: Search for Reptar. */
#pragma once

#include "games/romp/sim/world.h"

/* Stands him on whatever is under a point, with the camera behind him. */
void romp_toddler_place(World *world, Player *player, Vec point, int32_t heading);
/* One frame of him and his camera. */
void romp_toddler_step(World *world, Player *player, WarrenInput input);
