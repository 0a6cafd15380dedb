/* sounds.h: Romp's sound effects, which are made from recipes when first needed. */
#pragma once

#include "audio/music.h"
#include "audio/sample.h"
#include "files/file_set.h"
#include "games/romp/sim/world.h"

/* The points live in `arena`. False when out of memory. */
bool romp_sound_make(RompSound sound, Arena *arena, Sample *sample);

/* False, after a warning, if it cannot be played. */
bool romp_music_open(const FileSet *files, const char *name, const Warnings *warnings,
                     Music *music);
