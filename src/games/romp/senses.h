/* senses.h: what programs can learn of a state. */
#pragma once

#include "game_api/senses.h"
#include "games/romp/sim/state.h"

extern const GameSenses romp_senses;

bool romp_is_falling(const Player *player);
