/* draw_modes.h: the JJ2+ sprite modes that an MLLE level may give a whole layer. */
#pragma once

#include "games/jj2/formats/level.h"
#include "gfx/blend.h"
#include "gfx/loops.h"

/* Recolours the JJ2_TILE_AREA inks of a tile. `indices` is NULL for a true-colour one. */
void jj2_draw_mode_apply(const Jj2LayerStyle *style, const uint32_t palette[JJ2_PALETTE_SIZE],
                         const uint8_t *indices, Ink *inks);

/* How those inks then meet what lies behind them. */
BlendMode jj2_draw_mode_blend(const Jj2LayerStyle *style);
