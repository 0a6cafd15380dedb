/* picture.h: the sprite and frame for what a player is doing. Contact uses its mask. */
#pragma once

#include "games/jj2/draw_list.h"
#include "games/jj2/sim/world.h"

/* From a rabbit's origin down to the ground. */
enum { PLAYER_FEET_PIXELS = 20 };

/* With his origin at this pixel. The paint is left to the view. */
Jj2DrawSprite jj2_player_picture(const World *world, const Player *player, int32_t x, int32_t y);
