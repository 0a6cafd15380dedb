/* movers.h: doors, spinners and characters. Each waits rather than push into anyone. */
#pragma once

#include "games/romp/sim/world.h"

void romp_door_use(World *world, const Player *player, int32_t prop);

void romp_hinged_door_step(World *world, int32_t prop);
void romp_sliding_door_step(World *world, int32_t prop);
void romp_spinner_step(World *world, int32_t prop);
void romp_character_step(World *world, int32_t prop);
