/* sounds.h: the PC speaker effects, which come in three files.
 *
 * An effect borrows its file's bytes. Errors do not name the file.
 */
#pragma once

#include "audio/sample.h"
#include "base/arena.h"
#include "base/error.h"

enum {
    TIMER_HZ = 140, /* The game's timer. An effect has one tone for each of its periods. */
    SOUND_FILES = 3,
    SOUNDS_PER_FILE = 23,
    SOUND_LAST = SOUND_FILES * SOUNDS_PER_FILE, /* Effects are numbered from 1. */
};

typedef struct {
    Bytes divisors; /* 16-bit words, without the one that ends the list. */
    uint8_t priority;
} SpeakerEffect;

extern const char *const cosmo_sound_files[SOUND_FILES];

bool cosmo_sounds_read(Bytes file, SpeakerEffect effects[SOUNDS_PER_FILE], Error *error);

/* The square wave that a speaker makes of it, in `arena`. False when out of memory. */
bool cosmo_effect_render(const SpeakerEffect *effect, Arena *arena, Sample *sample);
