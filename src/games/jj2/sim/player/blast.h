/* blast.h: the throw that an RF shot gives a player who is near where it bursts. */
#pragma once

#include "games/jj2/sim/player/player.h"

/* Called as the shot bursts. The throw itself comes some ticks later. */
void jj2_catch_in_blast(World *world, Player *player, const Actor *shot);

/* Part of step 10. */
void jj2_feel_blast(Player *player);
