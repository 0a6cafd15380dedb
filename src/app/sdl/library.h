/* library.h: SDL, loaded only when a window opens.
 *
 * With the forty libraries that it brings, it would double the start-up time of every other command
 * and add 4 MiB to its memory. Write sdl.Name(...) for SDL_Name(...), and list it in functions.def.
 */
#pragma once

#include "base/error.h"

#include <SDL.h>

typedef struct {
#define FUNCTION(name) __typeof__(SDL_##name) *(name);
#include "app/sdl/functions.def"
#undef FUNCTION
} Sdl;

extern Sdl sdl;

/* Fills `sdl`, for the rest of the process. */
bool sdl_load(Error *error);
