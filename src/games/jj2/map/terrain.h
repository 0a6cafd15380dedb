/* terrain.h: questions about the sprite layer's masks, as play has left them.
 *
 * The level's sides are walls. Above it is open, and so is below unless the level says not.
 */
#pragma once

#include "games/jj2/sim/assets.h"

typedef struct {
    const Jj2Assets *assets;
    const Jj2State *state;
} Terrain;

/* What a cell shows now: a plain or animated tile. */
Jj2Tile jj2_terrain_tile(const Terrain *terrain, int32_t column, int32_t row);

/* Whether any pixel of the box is solid. One-way masks are not. */
bool jj2_terrain_blocks(const Terrain *terrain, Box box);

/* Whether the box holds no mask at all, one-way or solid. */
bool jj2_terrain_is_open(const Terrain *terrain, Box box);

/* Whether the top edge of a one-way mask lies in this row of pixels. */
bool jj2_terrain_has_one_way(const Terrain *terrain, int32_t left, int32_t right, int32_t y);

/* Whether feet just above this row of pixels stand on something. */
bool jj2_terrain_has_floor(const Terrain *terrain, int32_t left, int32_t right, int32_t y);

/* Whether the box meets the mask of a cell that holds this event, whether or not that is solid. */
bool jj2_terrain_touches(const Terrain *terrain, Box box, uint8_t event);

static inline Event jj2_terrain_event(const Terrain *terrain, Fix x, Fix y)
{
    return jj2_event_at(terrain->assets, tile_of(x), tile_of(y));
}
