/* fields.h: the state as the host sees it, for saving, hashing and comparing. */
#pragma once

#include "game_api/fields.h"
#include "games/cosmo/sim/world.h"

extern const FieldList cosmo_state_fields;

/* What the fields' ranges cannot say about a loaded state. */
bool cosmo_check_state(const Assets *assets, const State *state, Error *error);
