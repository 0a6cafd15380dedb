/* presets.h: the actor that a new one of each number is copied from, as JJ2+'s jjObjectPresets.
 *
 * The numbers are the events', and then those of kinds.h. A preset is its kind's ActorDef until
 * play edits it, and only edited ones are in the state.
 */
#pragma once

#include "games/jj2/sim/state.h"

/* One that is no kind has KIND_INERT. */
Actor jj2_preset(const Jj2State *state, int32_t number);
/* Actors made from now on take the changes; those that are awake keep what they have. Its `preset`
 * member must stay as it is, and its `kind` changes only by jj2_actor_set_behaviour. */
Actor *jj2_edit_preset(Jj2State *state, int32_t number);

bool jj2_preset_is_edited(const Jj2State *state, int32_t number);
/* Whether that number makes an actor at all. */
bool jj2_has_preset(const Jj2State *state, int32_t number);
