/* camera.h: where a player's view is centred. Play never reads it. */
#pragma once

#include "games/jj2/options.h"
#include "games/jj2/sim/player/state.h"

enum { CAMERA_LIMIT_EASING_TICKS = 70 };

/* Jumps to the player, as after a warp. */
void jj2_camera_reset(Player *player);
/* Before the move: the classic view trails the player by a tick. */
void jj2_camera_mark(Player *player);
/* Step 11. */
void jj2_camera_follow(Player *player);

void jj2_camera_centre(const Player *player, CameraStyle style, Fix *x, Fix *y);
