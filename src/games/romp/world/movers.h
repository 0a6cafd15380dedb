/* movers.h: doors, spinners and characters. Each waits rather than push into anyone. */
#pragma once

#include "games/romp/world/world.h"

void door_use(World *world, const Player *player, int32_t prop);

void hinged_door_step(World *world, int32_t prop);
void sliding_door_step(World *world, int32_t prop);
void spinner_step(World *world, int32_t prop);
void character_step(World *world, int32_t prop);
