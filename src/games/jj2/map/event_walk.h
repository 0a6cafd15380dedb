/* event_walk.h: goes through the events of an index, across a large part of the map.
 *
 * It also gives every event that play has put there, since the index cannot know of those. So the
 * caller still checks each event's number. For a small box, cell_walk.h is quicker.
 */
#pragma once

#include "games/jj2/map/terrain.h"

typedef struct {
    const Terrain *terrain;
    const EventIndex *index;
    Box tiles;
    uint32_t next, end, next_change;

    TilePos cell;
    Event event;
} EventWalk;

EventWalk jj2_walk_events_in(const Terrain *terrain, const EventIndex *index, Box tiles);
EventWalk jj2_walk_events(const Terrain *terrain, const EventIndex *index);
/* Moves on to the next one: the level's own by column and row, then the changed ones likewise. */
bool jj2_next_event(EventWalk *walk);
