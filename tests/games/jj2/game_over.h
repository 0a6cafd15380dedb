/* game_over.h: for the shell's tests, which cannot include the game's state beside the shell's. */
#pragma once

#include <stdint.h>

/* Leaves the first player with this score, and with no life or continue. */
void jj2_put_player_out(void *state, int32_t score);
