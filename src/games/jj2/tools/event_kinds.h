/* event_kinds.h: events as the tools show them: a name, parameters and a sprite. */
#pragma once

#include "games/jj2/formats/names.h"

#include <stdint.h>

enum { JJ2_EVENT_KINDS = 256, JJ2_MAX_EVENT_PARAMETERS = 6 };

typedef struct {
    const char *name; /* NULL for bits that are not used. */
    int8_t bits;      /* Negative if it is signed; 0 past the last. */
} Jj2EventParameter;

typedef struct {
    const char *name; /* NULL for a number that means nothing. */
    Jj2Sprite sprite;
    Jj2EventParameter parameters[JJ2_MAX_EVENT_PARAMETERS];
} Jj2EventKind;

extern const Jj2EventKind jj2_event_kinds[JJ2_EVENT_KINDS];
