/* flags.h: capture the flag. A flag is either at its base or on a rival's back. */
#pragma once

#include "games/jj2/scene/sketch.h"

/* Sends home any flag that he carries. */
void jj2_lose_flag(World *world, const Player *player);

/* Any flag that he carries, at the sketch's position. */
void jj2_sketch_carried_flag(Sketch *sketch, const Player *player);
