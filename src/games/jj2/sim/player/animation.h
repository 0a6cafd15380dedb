/* animation.h: which animation a player is in, and how far. The draw list picks the pictures. */
#pragma once

#include "games/jj2/sim/player/state.h"

enum { SKID_TICKS = 12, SETTLE_TICKS = 32, LAND_TICKS = 14 }; /* Measured */

/* Step 11. */
void jj2_animate(Player *player);

/* Starts an animation that lasts for as long as the rise it comes with. */
void jj2_show_anim(Player *player, Anim anim);

/* The trace's name for it. */
const char *jj2_anim_name(const Player *player);

int32_t jj2_fidget_ticks(const Player *player);
