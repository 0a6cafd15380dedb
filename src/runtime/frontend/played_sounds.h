/* played_sounds.h: the sounds already played, so that simulating their ticks again does not repeat
 * them.
 *
 * A correction may move a sound by some ticks, so they are matched by kind and nearness in time.
 * A zeroed PlayedSounds is empty.
 */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

enum { PLAYED_SOUNDS_MAX = 256, SAME_SOUND_TICKS = 35 };

typedef struct {
    uint32_t tick;
    uint16_t sound;
    bool is_unclaimed; /* It was played, but its tick was rolled back and has not made it again. */
} PlayedSound;

typedef struct {
    PlayedSound all[PLAYED_SOUNDS_MAX]; /* The oldest give way. */
    size_t count;
} PlayedSounds;

/* The ticks after this one are about to be simulated again. */
void played_sounds_rewind(PlayedSounds *played, uint32_t tick);
/* Notes that a tick makes this sound. True unless it has been played. */
bool played_sounds_is_new(PlayedSounds *played, uint32_t tick, uint16_t sound);
