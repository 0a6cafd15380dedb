/* choices.h: the core's options, made from every game's own and a few of the core's. */
#pragma once

#include "game_api/game.h"

#include <libretro.h>

/* What the user has chosen. The first four are read when a game is loaded or restarted. */
typedef struct {
    const Game *builtin_game;
    int32_t frames_per_second;
    Setup setup;
    bool runs_mutators;
    int32_t screen_width, screen_height;
    bool reduced_flashing;
    Options view;
} Choices;

void choices_declare(retro_environment_t environment);
/* With a NULL game, only the core's own. */
Choices choices_read(retro_environment_t environment, const Game *game);
