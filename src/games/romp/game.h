/* game.h: the 3D game. docs/players/romp.md describes it. */
#pragma once

#include "game_api/game.h"

extern const Game romp_game;
