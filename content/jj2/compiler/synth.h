/* synth.h: the verbs that make sound, for the library's effects and for tunes' instruments. */
#pragma once

#include "audio/sample.h"

typedef struct {
    const char *name;
    Sample sample;
    double pitch_hz;
    double release_seconds;
} Instrument;

void synth_register_verbs(void);

/* One that a script has made. */
const Instrument *synth_instrument(const char *name);
