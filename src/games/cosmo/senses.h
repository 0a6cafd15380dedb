/* senses.h: what programs can learn of a state. */
#pragma once

#include "game_api/game.h"
#include "game_api/senses.h"

extern const GameSenses cosmo_senses;

Observation cosmo_observe(const void *block, uint8_t player);
