/* hazards.h: boulders and lit bombs. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

void jj2_release_boulders(World *world, int32_t id);
