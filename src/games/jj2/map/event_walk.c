#include "games/jj2/map/event_walk.h"

EventWalk jj2_walk_events_in(const Terrain *terrain, const EventIndex *index, Box tiles)
{
    int32_t columns = terrain->map->columns;
    return (EventWalk){.terrain = terrain,
                       .index = index,
                       .tiles = tiles,
                       .next = index->first_of_column[int_clamp(tiles.left, 0, columns)],
                       .end = index->first_of_column[int_clamp(tiles.right + 1, 0, columns)]};
}

EventWalk jj2_walk_events(const Terrain *terrain, const EventIndex *index)
{
    Box whole = {0, 0, terrain->map->columns - 1, terrain->map->rows - 1};
    return jj2_walk_events_in(terrain, index, whole);
}

static bool next_own_event(EventWalk *walk)
{
    const Map *map = walk->terrain->map;
    while (walk->next < walk->end) {
        TilePos cell = walk->index->cells[walk->next++];
        if (cell.row < walk->tiles.top || cell.row > walk->tiles.bottom) {
            continue;
        }
        const CellChange *change = jj2_change_at(walk->terrain, cell.column, cell.row);
        if (!change || !change->has_event) {
            walk->cell = cell;
            walk->event = map->stage->level.events[cell.row * map->columns + cell.column];
            return true;
        }
    }
    return false;
}

static bool next_changed_event(EventWalk *walk)
{
    const Region *region = &walk->terrain->overlay->changes;
    const CellChange *changes = region_const_items(region);
    while (walk->next_change < region->count) {
        const CellChange *change = &changes[walk->next_change++];
        TilePos cell = cell_key_position(change->key);
        if (change->has_event && event_number(change->event) != EVENT_NONE &&
            boxes_overlap(walk->tiles, (Box){cell.column, cell.row, cell.column, cell.row})) {
            walk->cell = cell;
            walk->event = change->event;
            return true;
        }
    }
    return false;
}

bool jj2_next_event(EventWalk *walk)
{
    return next_own_event(walk) || next_changed_event(walk);
}
