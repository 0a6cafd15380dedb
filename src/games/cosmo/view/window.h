/* window.h: paints a part of the level into the page's window: backdrop, cells, sprites, lights.
 *
 * Painting spills up to a tile beyond the window, so the border and status bar go on afterwards.
 */
#pragma once

#include "games/cosmo/view/viewer.h"

enum {
    WINDOW_LEFT = TILE_PIXELS,
    WINDOW_TOP = TILE_PIXELS,
    WINDOW_WIDTH = VIEW_WIDTH * TILE_PIXELS,
    WINDOW_HEIGHT = VIEW_HEIGHT * TILE_PIXELS,
};

typedef struct {
    int32_t x, y;
} Pixel;

typedef struct {
    Viewer *viewer;
    const Map *map;
    const LevelState *level_state;
    Pixel corner; /* The map pixel at its top left. */
    bool never_white;
    /* For each row of cells in sight, 0xFF at the pixels whose cell hides sprites. */
    uint8_t in_front[VIEW_HEIGHT + 3][PAGE_STRIDE];
} Window;

static inline Pixel pixel_of(Spot spot)
{
    return (Pixel){(int16_t)spot.x * TILE_PIXELS, (int16_t)spot.y * TILE_PIXELS};
}

/* Comes first. `backdrop` is the backdrop's pixel at the window's top left. Platforms are left out,
 * to be painted where they are between ticks. */
void cosmo_paint_ground(Window *window, Pixel backdrop);
void cosmo_paint_platform(Window *window, Pixel middle);
/* `at` is the top left of its bottom-left cell. A ghost has only every other pixel. */
void cosmo_paint_item(Window *window, DrawItem item, Pixel at, bool is_ghost);
void cosmo_paint_lights(Window *window);
