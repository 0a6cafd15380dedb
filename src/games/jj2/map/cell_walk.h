/* cell_walk.h: walks the cells with events under a box of pixels. */
#pragma once

#include "games/jj2/map/terrain.h"

typedef struct {
    Box tiles;
    int32_t column, row;
    Event event;
} CellWalk;

static inline CellWalk walk_cells(Box box)
{
    Box tiles = {tile_of_pixel(box.left), tile_of_pixel(box.top), tile_of_pixel(box.right),
                 tile_of_pixel(box.bottom)};
    return (CellWalk){.tiles = tiles, .column = tiles.left - 1, .row = tiles.top};
}

/* Moves on to the next cell that holds an event. */
static inline bool next_cell(const Terrain *terrain, CellWalk *walk)
{
    for (; walk->row <= walk->tiles.bottom; walk->row++, walk->column = walk->tiles.left - 1) {
        while (++walk->column <= walk->tiles.right) {
            walk->event = jj2_event_at(terrain, walk->column, walk->row);
            if (event_number(walk->event) != EVENT_NONE) {
                return true;
            }
        }
    }
    return false;
}
