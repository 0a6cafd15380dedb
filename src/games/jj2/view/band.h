/* band.h: the strip of the view that is being painted.
 *
 * A frame is painted a band at a time, from sky to water, so that each pixel stays in the
 * processor's cache until it is finished.
 */
#pragma once

#include "games/jj2/draw_list.h"
#include "gfx/cover.h"

enum { JJ2_BAND_ROWS = COVER_MAX_HEIGHT };

typedef struct {
    Canvas canvas;
    int32_t top; /* The view's row at which it starts. */
    const Jj2DrawList *list;
    const Loops *loops;
} Jj2Band;

/* Ticks since the level began, with FIX_BITS of fraction. */
static inline int64_t jj2_draw_list_time(const Jj2DrawList *list)
{
    return (int64_t)list->tick * FIX_ONE + list->tick_fraction;
}

/* How far something going at `speed` pixels a tick has come by now, with FIX_BITS of fraction. */
static inline int64_t jj2_draw_list_travel(const Jj2DrawList *list, Fix speed)
{
    return (int64_t)(list->tick & INT32_MAX) * speed + fix_mul(list->tick_fraction, speed);
}
