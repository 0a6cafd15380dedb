/* games.h: the table of games. Adding a game is one folder and one row. */
#pragma once

#include "game/game.h"

/* Ends with NULL. */
extern const Game *const games[];

/* NULL if no game has this id. */
const Game *games_find(const char *id);
