/* seats.h: players who leave and join in the middle of a level. */
#pragma once

#include "games/jj2/sim/player/player.h"

/* Takes him out of the level or puts him in, as WARREN_BUTTON_ABSENT says, and takes an empty
 * seat's choice of character and team. */
void jj2_update_seat(World *world, Player *player, uint32_t buttons);
