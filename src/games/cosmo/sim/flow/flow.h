/* flow.h: a game from its title to its ending: which level follows which, dying, and the demo. */
#pragma once

#include "games/cosmo/sim/world.h"

/* Fills a zeroed state. `carry` is NULL at the start of a run. */
void cosmo_begin(const Assets *assets, bool shows_screens, const Carry *carry, State *state);

/* One tick: of the open screen if there is one, or else of play. */
void cosmo_tick(const Assets *assets, State *state, uint32_t buttons, StepOutput *output);

/* Where winning `level` with this many stars leads. */
uint8_t cosmo_next_level(uint8_t level, uint16_t stars);
