#include "games/jj2/map/map.h"

#include <string.h>

static uint8_t own_event_number(const Map *map, TilePos cell)
{
    return event_number(map->stage->level.events[cell.row * map->columns + cell.column]);
}

static uint32_t mirrored_row(uint32_t row)
{
    row = (row & 0x55555555) << 1 | (row >> 1 & 0x55555555);
    row = (row & 0x33333333) << 2 | (row >> 2 & 0x33333333);
    row = (row & 0x0F0F0F0F) << 4 | (row >> 4 & 0x0F0F0F0F);
    return __builtin_bswap32(row);
}

Jj2Bitmap jj2_mirrored_mask(const Jj2Bitmap *mask)
{
    Jj2Bitmap mirrored;
    for (int y = 0; y < TILE; y++) {
        mirrored.rows[y] = mirrored_row(mask->rows[y]);
    }
    return mirrored;
}

static bool make_masks(Map *map, Arena *arena)
{
    const Jj2Tileset *tileset = &map->stage->tileset;
    map->masks = ARENA_NEW(arena, Jj2Bitmap, 2 * tileset->tile_count + 2);
    map->tile_collisions = ARENA_NEW(arena, CollisionCell, 2 * JJ2_MAX_TILES);
    if (!map->masks || !map->tile_collisions) {
        return false;
    }
    memset(&map->masks[COLLISION_FULL], 0xFF, sizeof(Jj2Bitmap));
    CollisionCell next = COLLISION_FULL + 1;
    /* Tile 0 is empty whatever its mask says. */
    for (size_t tile = 1; tile < tileset->tile_count; tile++) {
        const Jj2Bitmap *solid = &tileset->tiles[tile].solid;
        CollisionCell *pair = &map->tile_collisions[2 * tile];
        if (memcmp(solid, &map->masks[COLLISION_FULL], sizeof *solid) == 0) {
            pair[0] = pair[1] = COLLISION_FULL;
        } else if (memcmp(solid, &map->masks[COLLISION_EMPTY], sizeof *solid) != 0) {
            pair[0] = next++;
            pair[1] = next++;
            map->masks[pair[0]] = *solid;
            map->masks[pair[1]] = jj2_mirrored_mask(solid);
        }
    }
    return true;
}

CollisionCell jj2_collision_of_cell(const Map *map, Jj2Tile tile, uint8_t event)
{
    /* Their masks are only there to be gripped. */
    if (event == EVENT_VINE || event == EVENT_HOOK) {
        return COLLISION_EMPTY;
    }
    bool changes = (tile & (JJ2_TILE_ANIMATED | JJ2_TILE_UPSIDE_DOWN)) || jj2_is_block(event) ||
                   (map->masks_may_change && tile != 0);
    CollisionCell collision = changes ? COLLISION_CHANGES : jj2_collision_of_tile(map, tile);
    if (collision != COLLISION_EMPTY && event == EVENT_ONE_WAY) {
        collision |= COLLISION_ONE_WAY;
    }
    return collision;
}

static bool mark_columns(EventIndex *index, const Map *map, Arena *arena)
{
    index->first_of_column = ARENA_NEW(arena, uint32_t, (size_t)map->columns + 1);
    if (!index->first_of_column) {
        return false;
    }
    uint32_t next = 0;
    for (int32_t column = 0; column <= map->columns; column++) {
        while (next < index->count && index->cells[next].column < column) {
            next++;
        }
        index->first_of_column[column] = next;
    }
    return true;
}

static bool index_all_events(Map *map, size_t count, Arena *arena)
{
    EventIndex *index = &map->all_events;
    index->cells = ARENA_NEW(arena, TilePos, count);
    if (!index->cells) {
        return false;
    }
    for (int32_t column = 0; column < map->columns; column++) {
        for (int32_t row = 0; row < map->rows; row++) {
            TilePos cell = {(int16_t)column, (int16_t)row};
            if (own_event_number(map, cell) != EVENT_NONE) {
                index->cells[index->count++] = cell;
            }
        }
    }
    return mark_columns(index, map, arena);
}

bool jj2_event_index_make(EventIndex *index, const Map *map, bool (*wants)(uint8_t event),
                          Arena *arena)
{
    const EventIndex *all = &map->all_events;
    *index = (EventIndex){.cells = ARENA_NEW(arena, TilePos, all->count)};
    if (!index->cells) {
        return false;
    }
    for (uint32_t i = 0; i < all->count; i++) {
        if (wants(own_event_number(map, all->cells[i]))) {
            index->cells[index->count++] = all->cells[i];
        }
    }
    return mark_columns(index, map, arena);
}

bool jj2_map_make(Map *map, const Jj2Stage *stage, Arena *arena)
{
    const Jj2Layer *layer = &stage->level.layers[JJ2_SPRITE_LAYER];
    size_t cell_count = (size_t)layer->width * (size_t)layer->height;
    /* JJ2+ reads the event in the last cell as a setting for the level's bottom edge. */
    uint8_t last_event = event_number(stage->level.events[cell_count - 1]);
    *map = (Map){.stage = stage,
                 .columns = layer->width,
                 .rows = layer->height,
                 .collision_cells = ARENA_NEW(arena, CollisionCell, cell_count),
                 .has_floor = last_event == EVENT_ONE_WAY,
                 .has_pit = last_event == EVENT_PIT};
    if (!map->collision_cells || !make_masks(map, arena)) {
        return false;
    }
    size_t event_count = 0;
    for (size_t cell = 0; cell < cell_count; cell++) {
        uint8_t event = event_number(stage->level.events[cell]);
        map->collision_cells[cell] = jj2_collision_of_cell(map, layer->tiles[cell], event);
        if (event != EVENT_NONE) {
            event_count++;
        }
    }
    return index_all_events(map, event_count, arena);
}

void jj2_map_let_masks_change(Map *map)
{
    const Jj2Level *level = &map->stage->level;
    map->masks_may_change = true;
    for (int32_t cell = 0; cell < map->columns * map->rows; cell++) {
        map->collision_cells[cell] = jj2_collision_of_cell(
            map, level->layers[JJ2_SPRITE_LAYER].tiles[cell], event_number(level->events[cell]));
    }
}

bool jj2_map_without_blocks(Map *cleared, const Map *map, Arena *arena)
{
    size_t size = (size_t)map->columns * (size_t)map->rows * sizeof(CollisionCell);
    *cleared = *map;
    cleared->collision_cells = arena_copy(arena, map->collision_cells, size);
    if (!cleared->collision_cells) {
        return false;
    }
    for (uint32_t i = 0; i < map->all_events.count; i++) {
        TilePos cell = map->all_events.cells[i];
        if (jj2_is_block(own_event_number(map, cell))) {
            cleared->collision_cells[cell.row * map->columns + cell.column] = COLLISION_EMPTY;
        }
    }
    return true;
}
