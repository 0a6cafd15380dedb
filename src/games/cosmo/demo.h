/* demo.h: the original's recorded demos, as scripts. game/tools.h has the contracts. */
#pragma once

#include "game/tools.h"

bool cosmo_is_demo(const char *name);
bool cosmo_demo_script(const FoundFile *file, Arena *arena, Script *script, Error *error);
