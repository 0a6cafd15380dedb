/* echoes.h: the sounds already played, so that simulating their ticks again does not repeat them.
 *
 * A correction may move a sound by some ticks, so they are matched by kind and nearness in time.
 * A zeroed Echoes is empty.
 */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

enum { ECHOES_MAX = 256, ECHO_REACH_TICKS = 35 };

typedef struct {
    uint32_t tick;
    uint16_t sound;
    bool is_unclaimed; /* It was heard, but nothing in the present course of events makes it. */
} Echo;

typedef struct {
    Echo all[ECHOES_MAX]; /* The oldest give way. */
    size_t count;
} Echoes;

/* The ticks after this one are about to be simulated again. */
void echoes_rewind(Echoes *echoes, uint32_t tick);
/* Notes that a tick makes this sound. True unless it has been played. */
bool echoes_is_new(Echoes *echoes, uint32_t tick, uint16_t sound);
