/* game.h: Jazz Jackrabbit 2, as the host sees it. */
#pragma once

#include "game/game.h"

extern const Game jj2_game;
