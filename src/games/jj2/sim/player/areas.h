/* areas.h: events that act on a player whose origin is in their tile. */
#pragma once

#include "games/jj2/sim/player/player.h"

void jj2_meet_area(World *world, Player *player);

/* Moves on what areas and pickups have left running: the light, a text, the counts on show. */
void jj2_areas_fade(Player *player);
void jj2_set_water(World *world, Fix y, bool at_once);
