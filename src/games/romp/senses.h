/* senses.h: what programs can learn of a state. */
#pragma once

#include "game_api/game.h"
#include "game_api/senses.h"

extern const GameSenses romp_senses;

Observation romp_observe(const void *opaque, uint8_t index);
