/* registry.h: the table of games. Adding a game is one folder and one row in registry.c. */
#pragma once

#include "game_api/game.h"

typedef struct AssetTools AssetTools;

/* Ends with NULL. */
extern const Game *const games[];

/* Each game's, in the same order. Only a program built with WARREN_ASSET_TOOLS has this table. */
extern const AssetTools *const asset_tools[];
