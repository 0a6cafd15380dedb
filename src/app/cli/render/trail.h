/* trail.h: where a player went during one stay in a level, and its drawing over the flat map. */
#pragma once

#include "runtime/replay/run.h"

typedef struct {
    int32_t x, y;
    bool labelled; /* It has room for its tick's number. */
} TrailPoint;

typedef struct {
    TrailPoint *points; /* One for each tick; never none. */
    uint32_t count;
    uint32_t first_tick;
} Trail;

/* Follows a playback through the stay that holds the current tick, and leaves it where that stay
 * began. The trail lives in `arena`. */
bool trail_follow(Run *run, uint8_t player, Arena *arena, Trail *trail, Error *error);

/* The least rectangle that holds all of it that is within `level`. */
Rect trail_bounds(const Trail *trail, Rect level);

/* Moves it from the level to a picture of `area` at a reduction, and chooses the labels. */
void trail_fit(Trail *trail, Rect area, int32_t reduction);

/* Draws a fitted trail on a strip of that picture which begins at row `top`. */
void trail_draw(const Trail *trail, int32_t reduction, int32_t top, Canvas *canvas);
