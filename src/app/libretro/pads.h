/* pads.h: the RetroPad, laid out as a pad is in Warren's own window. */
#pragma once

#include "game_api/game.h"

#include <libretro.h>

/* Tells the front end what each button does in this game. */
void pads_describe(retro_environment_t environment, const Game *game);
WarrenInput pads_read(retro_input_state_t input, const Game *game, unsigned port, bool with_mouse);
