/* terrain.h: the one way to read the map: its tiles, events and masks as play has left them.
 *
 * The level's sides are walls. Above it is open, and so is below unless the level says not.
 */
#pragma once

#include "games/jj2/map/overlay.h"

typedef struct {
    const Map *map;
    const Overlay *overlay;
    uint32_t tick; /* For animated tiles. */
} Terrain;

/* For a cell of the sprite layer that lies in the map. Most levels never change one. */
static inline const CellChange *jj2_change_at(const Terrain *terrain, int32_t column, int32_t row)
{
    if (terrain->overlay->changes.count == 0) {
        return NULL;
    }
    return jj2_find_change(terrain->overlay,
                           cell_key(terrain->map->stage->sprite_layer, column, row));
}

/* Outside the map there are none. */
static inline Event jj2_event_at(const Terrain *terrain, int32_t column, int32_t row)
{
    const Map *map = terrain->map;
    if (!jj2_in_map(map, column, row)) {
        return 0;
    }
    const CellChange *change = jj2_change_at(terrain, column, row);
    if (change && change->has_event) {
        return change->event;
    }
    return map->stage->level.events[row * map->columns + column];
}

/* What a cell of any of the stage's layers holds: a plain or animated tile, or 0 outside it. */
Jj2Tile jj2_tile_held(const Terrain *terrain, size_t layer, int32_t column, int32_t row);

/* What a cell of the sprite layer shows: the tile that it holds, or a block's current frame. */
Jj2Tile jj2_terrain_tile(const Terrain *terrain, int32_t column, int32_t row);

/* A cell's mask's number, and COLLISION_ONE_WAY. Masks that scripts change count as
 * the tileset has them. */
CollisionCell jj2_terrain_collision(const Terrain *terrain, int32_t column, int32_t row);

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

/* Whether a layer's own mask is set at a pixel, whatever event makes that solid or not. Beyond its
 * sides a layer goes on as at its edge. */
bool jj2_layer_is_masked(const Terrain *terrain, size_t layer, int32_t x, int32_t y);

static inline Event jj2_terrain_event(const Terrain *terrain, Fix x, Fix y)
{
    return jj2_event_at(terrain, tile_of(x), tile_of(y));
}
