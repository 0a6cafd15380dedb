/* ways.h: a distance field over a grid, which knows about gravity, tubes, warps and blocks.
 *
 * How far a goal is depends on how much a player can still rise, so a square keeps several ways:
 * each is longer than the last and needs less height. Nothing is ruled out. A climb that looks too
 * high only counts as very long, since the grid does not know every trick.
 */
#pragma once

#include "games/jj2/route/nav_grid.h"

enum { COIN_TOLL = 1000 }; /* The distance that finding a coin counts as. */

typedef struct {
    uint32_t distance; /* About a pixel of running for each unit. */
    int32_t square;
    int16_t need; /* Pixels of rise that it takes before the next place to launch from. */
    /* The switch, plus 1, that must flip to open a door or make a floor here; or 0. */
    uint8_t wanted_switch;
    uint32_t onward; /* The way from the next square; 0 at the goal. */
    uint32_t other;  /* Another way from this square, or 0. */
} Way;

typedef struct {
    const Way *ways; /* The first is unused. */
    size_t count;
    const uint32_t *by_square;
} Ways;

/* The tiles whose event passes the test, which is also given `id`. */
typedef struct {
    bool (*test)(Event event, int32_t id);
    int32_t id;
} Goal;

/* Switched blocks are as `switches` has them. Squares much further than `start` get no way. False
 * when out of memory. */
bool jj2_ways_find(Ways *ways, const NavGrid *grid, Goal goal, uint32_t switches, int32_t start,
                   Arena *arena);

/* The best way for a player who can rise so many pixels more, and its distance; or NULL. */
const Way *jj2_ways_best(const Ways *ways, int32_t square, int32_t rise, uint32_t *distance);

/* NULL at the goal. */
static inline const Way *way_onward(const Ways *ways, const Way *way)
{
    return way->onward ? &ways->ways[way->onward] : NULL;
}
