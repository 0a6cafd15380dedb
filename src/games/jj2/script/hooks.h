/* hooks.h: where the rules call scripts. Each is only for a World whose `script` is set. */
#pragma once

#include "games/jj2/sim/world.h"

/* One tick of a level with scripts: `play` is the rest of it. The first starts them. */
void jj2_script_tick(World *world, const WarrenInput *inputs,
                     void (*play)(World *world, const WarrenInput *inputs));

/* onPlayerInput. Returns the buttons that he is to move by. */
uint32_t jj2_script_player_input(World *world, const Player *player, uint32_t buttons);
/* onPlayer for each, and then onMain. */
void jj2_script_players_moved(World *world);
/* He has entered a text event that calls onFunction#. */
void jj2_script_meet_function(World *world, const Player *player, Event event);
