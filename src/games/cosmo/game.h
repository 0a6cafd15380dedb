/* game.h: Cosmo's Cosmic Adventure, as the host sees it. */
#pragma once

#include "game_api/game.h"

/* Indices into Setup.options. */
enum { COSMO_OPTION_SCREENS };

extern const Game cosmo_game;
