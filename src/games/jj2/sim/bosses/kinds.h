/* kinds.h: the bosses' event numbers, and the kinds that only they make. Saves store these
 * numbers: add at the end only. */
#pragma once

#include "games/jj2/sim/actors/kinds.h"

enum {
    EVENT_TUF_BOSS = 101,
    EVENT_BILSY = 114,
    EVENT_QUEEN = 151,
    EVENT_CRAB_BOSS = 195,
    EVENT_ROCKET_TURTLE = 198,
    EVENT_BUBBA = 199,
    EVENT_DEVAN = 200,
    EVENT_DEVAN_WITH_REMOTE = 201,
    EVENT_ROBOT = 202,
    EVENT_BOLLY = 235,
    EVENT_TWEEDLE = 241,
    EVENT_XMAS_BILSY = 251,
};

enum {
    KIND_BUBBA_FLAME = KIND_FIRST_OF_BOSSES,
    KIND_BRICK,
    KIND_FLAIL,
    KIND_BILSY_FLAME,
    KIND_XMAS_BILSY_FLAME,
    KIND_BOLLY_HULL,
    KIND_BOLLY_BALL,
    KIND_BOLLY_MISSILE,
    KIND_ORBITING_SPIKE,
    KIND_SPIKED_SHOT,
    KIND_DEVAN_SHOT,
    KIND_DEVAN_GUN,
    KIND_DEVIL_FLAME,
};
