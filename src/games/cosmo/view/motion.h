/* motion.h: what goes in the window, and where it is between two ticks. */
#pragma once

#include "games/cosmo/view/window.h"

/* The play that a request asks for, with or without smooth motion. */
void cosmo_paint_play(Window *window, const DrawRequest *request, bool is_smooth);

/* The level from `window->corner`, wherever the player is. Actors are shown at rest. */
void cosmo_paint_survey(Window *window, Pixel backdrop);

/* Where the backdrop stands when the view's corner is there. */
Pixel cosmo_backdrop_shift(const Map *map, Pixel corner);

/* What a ghost of the player is drawn from. */
void cosmo_pose(const void *assets, const void *block, uint8_t index, PlayerPose *pose);
