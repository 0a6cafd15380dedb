/* game.h: Jazz Jackrabbit 2, as the host sees it. */
#pragma once

#include "game_api/game.h"

extern const Game jj2_game;
