/* flags.h: capture the flag. A flag is either at its base or on a rival's back. */
#pragma once

#include "games/jj2/sim/draw_context.h"

/* Sends home any flag that he carries. */
void jj2_lose_flag(World *world, const Player *player);

/* Any flag that he carries, at the context's position. */
void jj2_draw_carried_flag(DrawContext *context, const Player *player);
