/* step.h: one tick of the whole level. */
#pragma once

#include "game_api/step.h"

void jj2_step(const void *assets, void *state, const WarrenInput *inputs, StepOutput *output);
