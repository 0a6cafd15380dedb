/* checkpoints.h: what a death goes back to. */
#pragma once

#include "games/jj2/sim/player/player.h"

/* For every player, with the light that `toucher` has. */
void jj2_set_checkpoint(World *world, const Player *toucher, Fix x, Fix y);

/* Alone, he finds the level as it was then, but that broken blocks stay broken and every switch
 * is off. */
void jj2_return_to_checkpoint(World *world, Player *player);

/* Starts the level again with new lives and nothing else. */
void jj2_use_continue(World *world, Player *player);
