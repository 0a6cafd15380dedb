/* kinds.h: actors that no event makes. Saves store these numbers: never change one. */
#pragma once

#include "games/jj2/map/events.h"

enum {
    KIND_NONE = 0,
    /* One for each weapon, in their order; then one for each shield. */
    KIND_SHOT = EVENT_COUNT,
    KIND_SHIELD_SHOT = 266,
    KIND_COMPANION = 272,
    KIND_BROKEN_CAGE = 273,
    KIND_INERT = 274,        /* Has no hooks: it does only what its members say. */
    KIND_POWERED_SHOT = 275, /* A preset for each weapon, whose kind is the plain shot's. */
    /* enemies/kinds.h and bosses/kinds.h number theirs from these. */
    KIND_FIRST_OF_ENEMIES = 288,
    KIND_FIRST_OF_BOSSES = 320,
    /* Presets for those of JJ2+'s objects 0 to 32 that are no kind. */
    KIND_FIRST_OF_SCRIPTS = 352,
    LOW_EVENT_IDS = 33,
    KIND_COUNT = KIND_FIRST_OF_SCRIPTS + LOW_EVENT_IDS,
};
