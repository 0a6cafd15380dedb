/* store.h: the scripts' heap in a save, where it goes by names and never as it lies in memory. */
#pragma once

#include "base/reader.h"
#include "games/jj2/sim/world.h"

void jj2_script_store(const Jj2Assets *assets, const Jj2State *state, Writer *out);

/* Reads what that wrote. `heap` is left empty unless it is of this level's scripts as they are. */
bool jj2_script_read_stored(const Jj2Assets *assets, Reader *in, Bytes *heap, Error *error);
/* For a state that has all else. */
bool jj2_script_load_heap(const Jj2Assets *assets, Bytes heap, Jj2State *state, Error *error);
