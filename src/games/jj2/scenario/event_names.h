/* event_names.h: events and their parameters as a scenario spells them. */
#pragma once

#include "games/jj2/scenario/scenario.h"

/* Reads "EVENT [parameter=value ...]" into a part's `event` and `frozen_ticks`. */
bool jj2_scenario_read_event(char *const *words, size_t count, ScenarioPart *part, Error *error);

/* NULL for an event that has only a number. */
const char *jj2_scenario_event_name(uint8_t event);
