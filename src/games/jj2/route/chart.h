/* chart.h: a level as coarse squares: where a player can be, and how high he can get from there.
 *
 * It only steers the search, so it errs on the hopeful side: every block counts as broken.
 */
#pragma once

#include "games/jj2/world/terrain.h"

enum { SQUARE = 16 /* Pixels. */, SQUARES_PER_TILE = TILE / SQUARE, JUMP_PIXELS = 224 };

typedef struct {
    bool is_open;    /* A player's origin fits in it, and no wall parts it from him. */
    bool has_shelf;  /* A one-way floor keeps him from falling out of it. */
    uint8_t doubts;  /* How often a search has been stuck just before it. */
    uint16_t launch; /* How many pixels he can rise from here; 0 in mid-air. */
} Square;

typedef struct {
    Terrain terrain; /* As the search found it. */
    int32_t width, height;
    Square *squares;
} Chart;

/* False when out of memory. */
bool jj2_chart_make(Chart *chart, const Jj2Assets *assets, const Jj2State *state, Arena *arena);

static inline int32_t chart_index(const Chart *chart, int32_t x_pixels, int32_t y_pixels)
{
    return int_clamp(y_pixels / SQUARE, 0, chart->height - 1) * chart->width +
           int_clamp(x_pixels / SQUARE, 0, chart->width - 1);
}

static inline Spot chart_tile(const Chart *chart, int32_t index)
{
    return (Spot){(int16_t)(index % chart->width / SQUARES_PER_TILE),
                  (int16_t)(index / chart->width / SQUARES_PER_TILE)};
}

static inline Event chart_event(const Chart *chart, int32_t index)
{
    Spot tile = chart_tile(chart, index);
    return jj2_event_at(chart->terrain.assets, tile.column, tile.row);
}
