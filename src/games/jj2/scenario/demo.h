/* demo.h: the original's attract-mode recordings, .j2m, which hold only a level's name and inputs.
 * The layout is read off the three shareware files. */
#pragma once

#include "game_api/tools.h"

bool jj2_is_demo(const char *name);

/* The inputs live in `arena`. Errors name the file. */
bool jj2_demo_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error);
