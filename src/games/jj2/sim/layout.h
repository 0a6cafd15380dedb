/* layout.h: how much room each region of a level's state has. Room that is not used is free. */
#pragma once

#include "games/jj2/sim/assets.h"

typedef struct {
    size_t actors, marks, changes, layers;
    bool has_scripts;
} StateRoom;

StateRoom jj2_state_room(const Jj2Assets *assets);
/* Sets the level's `state_size` and `layout`. */
void jj2_lay_out_state(Level *level, StateRoom room);
