/* sounds.h: Romp's sound effects, which are made from recipes when first needed. */
#pragma once

#include "audio/sample.h"
#include "games/romp/world/world.h"

/* The points live in `arena`. False when out of memory. */
bool sound_make(RompSound sound, Arena *arena, Sample *sample);
