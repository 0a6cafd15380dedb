/* screens.h: how the open screen looks. */
#pragma once

#include "game_api/view.h"
#include "games/cosmo/view/viewer.h"

/* Whether the level shows behind it. */
bool cosmo_screen_shows_play(const State *state);

/* Paints it, `periods` after it opened, over the level or else over everything. Gives how many of
 * the palette's colours are showing: fewer than all during a fade. */
uint32_t cosmo_paint_screen(Viewer *viewer, const State *state, uint32_t periods,
                            const DrawRequest *request);
