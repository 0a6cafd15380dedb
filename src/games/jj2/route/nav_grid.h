/* grid.h: a level as coarse squares: where a player can be, and how high he can get from there.
 *
 * It only steers the search, so it errs on the hopeful side: every block counts as broken.
 */
#pragma once

#include "games/jj2/map/terrain.h"
#include "games/jj2/sim/world.h"

enum { SQUARE = 16 /* Pixels. */, SQUARES_PER_TILE = TILE / SQUARE, JUMP_PIXELS = 224 };

typedef struct {
    bool is_open;     /* A player's origin fits in it, and no wall parts it from him. */
    bool has_one_way; /* A one-way floor keeps him from falling out of it. */
    uint8_t doubts;   /* How often a search has been stuck just before it. */
    uint16_t launch;  /* How many pixels he can rise from here; 0 in mid-air. */
} Square;

typedef struct {
    const Jj2Assets *assets;
    /* These two are as the search found them. */
    const Jj2State *state;
    Terrain terrain;
    int32_t width, height;
    Square *squares;
} NavGrid;

/* False when out of memory. */
bool jj2_nav_grid_make(NavGrid *grid, const Jj2Assets *assets, const Jj2State *state, Arena *arena);

static inline int32_t nav_grid_index(const NavGrid *grid, int32_t x_pixels, int32_t y_pixels)
{
    return int_clamp(y_pixels / SQUARE, 0, grid->height - 1) * grid->width +
           int_clamp(x_pixels / SQUARE, 0, grid->width - 1);
}

static inline TilePos nav_grid_tile(const NavGrid *grid, int32_t index)
{
    return (TilePos){(int16_t)(index % grid->width / SQUARES_PER_TILE),
                     (int16_t)(index / grid->width / SQUARES_PER_TILE)};
}

static inline Event nav_grid_event(const NavGrid *grid, int32_t index)
{
    TilePos tile = nav_grid_tile(grid, index);
    return jj2_event_at(&grid->terrain, tile.column, tile.row);
}
