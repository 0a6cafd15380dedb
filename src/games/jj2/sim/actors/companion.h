/* companion.h: the caged bird, which follows whoever frees it. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* True if he has a bird, which is then hurt in his place and leaves. */
bool jj2_companion_takes_hit(World *world, const Player *player);
