/* levels.h: finds and loads Romp's levels. These are the seam's functions of the same names. */
#pragma once

#include "game_api/game.h"

bool romp_detect(const FileSet *files, Arena *arena, Catalogue *catalogue);
bool romp_is_level(const char *name);
bool romp_load(const LoadRequest *request, Level *level, Error *error);

/* By a name as a door has it, with or without its ending. */
bool romp_has_level(const FileSet *files, const char *name);
