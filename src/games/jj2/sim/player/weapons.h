/* weapons.h: choosing a weapon and pulling the trigger. actors/shots.c has what comes out. */
#pragma once

#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/player/player.h"

void jj2_weapons_tick(World *world, Player *player);

bool jj2_aims_up(const Player *player);

/* While the wheel is open, the stick points at a weapon and Left and Right turn it, instead of
 * moving him. */
uint32_t jj2_buttons_past_wheel(const Player *player, const WarrenInput *input);
/* Where his next shot would start, and its aim. */
Muzzle jj2_muzzle_of(const World *world, Player *player);
/* Takes one shot. With the last he loses the weapon. */
void jj2_spend_ammo(const World *world, Player *player, Weapon weapon);
