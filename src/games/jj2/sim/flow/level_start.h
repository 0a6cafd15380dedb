/* level_start.h: a level's first state, and what players bring to it. game_api/game.h says what
 * each does. */
#pragma once

#include "game_api/step.h"

void jj2_start(const void *assets, const Setup *setup, const void *carry, void *state);
void jj2_take_carry(const void *state, void *carry);
void jj2_resume(const void *assets, const void *carry, void *state);
void jj2_keep_players(const void *assets, const void *old_state, void *state);
