/* sounds.h: Romp's sound effects, which are made from recipes when first needed. */
#pragma once

#include "audio/sample.h"
#include "games/romp/sim/world.h"

/* The points live in `arena`. False when out of memory. */
bool romp_sound_make(RompSound sound, Arena *arena, Sample *sample);
