/* load.h: from a level file or a scenario to the assets that the rules play on. */
#pragma once

#include "game_api/game.h"

bool jj2_is_level(const char *name);
bool jj2_load(const LoadRequest *request, Level *level, Error *error);
