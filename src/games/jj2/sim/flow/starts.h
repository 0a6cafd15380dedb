/* starts.h: where a player enters a level. */
#pragma once

#include "games/jj2/sim/player/player.h"

/* Moves his checkpoint to a start, at random among those that suit him best. A level with none
 * starts him in its top-left corner. */
void jj2_choose_start(World *world, Player *player);
