/* fields.h: the state's field list, and the checks that a loaded state must pass. */
#pragma once

#include "base/error.h"
#include "games/jj2/sim/match/match_rules.h"
#include "games/jj2/sim/state.h"

#define FIELD_POSITION(Struct, member, tag) FIELD_IN(Struct, member, tag, 0, POSITION_MAX)
#define FIELD_SPEED(Struct, member, tag) FIELD_IN(Struct, member, tag, -SPEED_MAX, SPEED_MAX)
#define FIELD_TICKS(Struct, member, tag) FIELD_IN(Struct, member, tag, 0, INT16_MAX)
#define FIELD_DIRECTION(Struct, member, tag) FIELD_IN(Struct, member, tag, -1, 1)

extern const FieldList jj2_state_fields;
extern const FieldList jj2_rules_fields;

bool jj2_check_state(const void *assets, const void *state, Error *error);
/* The part of that which holds in any level. */
bool jj2_check_actors(const Jj2State *state, Error *error);
/* Nothing may name a player past the last, who is not there to be read. */
bool jj2_check_players(const MatchRules *match_rules, const Jj2State *state, Error *error);
