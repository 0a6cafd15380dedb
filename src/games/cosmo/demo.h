/* demo.h: the original's recorded demos, as scripts. game_api/tools.h has the contracts. */
#pragma once

#include "game_api/tools.h"

bool cosmo_is_demo(const char *name);
bool cosmo_demo_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error);
