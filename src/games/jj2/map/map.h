/* map.h: the level's own tiles and events, and the tables worked out from them at load.
 *
 * Only this folder reads them. The rules and the view ask a Terrain, which knows what play has
 * changed since.
 */
#pragma once

#include "games/jj2/formats/stage.h"
#include "games/jj2/map/events.h"
#include "games/jj2/map/geometry.h"

/* What a cell is to collision: a mask number, and these flags. */
typedef uint16_t CollisionCell;
enum {
    COLLISION_EMPTY = 0,
    COLLISION_FULL = 1,
    COLLISION_MASK = 0x3FFF,
    COLLISION_ONE_WAY = 0x4000,
    COLLISION_CHANGES = 0x8000, /* Animated, breakable or upside down: look at its current tile. */
};

typedef struct {
    int16_t column, row;
} TilePos;

/* The cells that held certain events when the level loaded. event_walk.h goes through one. */
typedef struct {
    TilePos *cells; /* By column, then row. */
    uint32_t count;
    uint32_t *first_of_column; /* For each column, and one more. */
} EventIndex;

typedef struct {
    const Jj2Stage *stage;
    int32_t columns, rows; /* Of the sprite layer. */
    CollisionCell *collision_cells;
    CollisionCell *tile_collisions; /* Two for each tile of the tileset: plain, then mirrored. */
    Jj2Bitmap *masks;
    bool has_floor, has_pit; /* Below the last row. */
    bool masks_may_change;
    EventIndex all_events;
} Map;

/* The map borrows the stage, whose events must be final. These are false when out of memory. */
bool jj2_map_make(Map *map, const Jj2Stage *stage, Arena *arena);
bool jj2_event_index_make(EventIndex *index, const Map *map, bool (*wants)(uint8_t event),
                          Arena *arena);
/* The same map as if every block were air, for planning a route. */
bool jj2_map_without_blocks(Map *cleared, const Map *map, Arena *arena);

/* Makes every tile's mask be looked up afresh, which is slower. */
void jj2_map_let_masks_change(Map *map);
Jj2Bitmap jj2_mirrored_mask(const Jj2Bitmap *mask);

CollisionCell jj2_collision_of_cell(const Map *map, Jj2Tile tile, uint8_t event);

static inline bool jj2_in_map(const Map *map, int32_t column, int32_t row)
{
    return (uint32_t)column < (uint32_t)map->columns && (uint32_t)row < (uint32_t)map->rows;
}

/* For a plain tile; being upside down is left to the caller. */
static inline CollisionCell jj2_collision_of_tile(const Map *map, Jj2Tile tile)
{
    size_t mirrored = tile & JJ2_TILE_MIRRORED ? 1 : 0;
    return map->tile_collisions[2 * (size_t)(tile & JJ2_TILE_NUMBER) + mirrored];
}

/* A cell of the sprite layer that breaks, crumbles or switches. */
static inline bool jj2_is_block(uint8_t event)
{
    return (event >= EVENT_SHOT_BLOCK && event <= EVENT_STOMP_BLOCK) ||
           event == EVENT_SWITCHED_BLOCK;
}
