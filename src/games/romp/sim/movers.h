/* movers.h: doors, spinners and characters. Each waits rather than push into anyone. */
#pragma once

#include "games/romp/sim/world.h"

void romp_door_use(World *world, const Player *player, int32_t prop);

void romp_hinged_door_step(World *world, int32_t prop);
void romp_sliding_door_step(World *world, int32_t prop);
void romp_spinner_step(World *world, int32_t prop);
void romp_character_step(World *world, int32_t prop);

/* Takes a character to a place, and turns it a little towards a direction. False if it must wait.
 */
bool romp_character_move(World *world, int32_t prop, Vec position, Vec direction);
/* Walking or running, as suits its speed. */
Pose romp_character_gait(const Placement *placed);
