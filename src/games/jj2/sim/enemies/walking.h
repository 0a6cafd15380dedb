/* walking.h: the original's common walker.
 *
 * Measured: it stands on its frame's cold spot, and falls when that pixel is open. Before each step
 * it tests the column at the front edge of its frame, at the place that it would reach. The way is
 * barred if the mask there is open on the row of its feet, or solid 16 px higher. So it never
 * climbs or descends a slope.
 */
#pragma once

#include "games/jj2/sim/actors/actor.h"

typedef struct {
    Fix speed;
    /* How far ahead of its origin it looks for a drop, and for the event that stops enemies. With 0
     * it passes that event. Fitted to Share3.j2m: its frame's edge then finds no drop. Fitted to
     * Share2.j2m: it looks at least this far for a wall. */
    int32_t look_ahead_pixels;
} Gait;

/* Falls, or steps the way it faces. False, without turning it, if the way is barred. */
bool jj2_stride(World *world, Actor *self, Gait gait);
/* The same, but it turns instead of taking a step that is barred. Barred both ways, it stands. */
bool jj2_stride_or_turn(World *world, Actor *self, Gait gait);
bool jj2_can_turn_back(const World *world, const Actor *self, Gait gait);

/* Measured: a walker's frames last 8 ticks each, counted on the level's clock. */
static inline uint32_t walking_frame(const World *world)
{
    return world->state->tick / 8;
}

/* A walker's whole tick: its frame, and a step or a turn. False if it was barred. */
bool jj2_walk_about(World *world, Actor *self, Gait gait);
