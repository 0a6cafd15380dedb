/* hit.h: one blow, against an actor or a block. */
#pragma once

#include "games/jj2/sim/state.h"

typedef enum {
    HIT_SHOT,
    HIT_FIRE,
    HIT_ICE,
    HIT_TNT,
    HIT_SPECIAL_MOVE, /* A stomp, uppercut or kick; a sugar rush; ramming ice. */
    HIT_THING,        /* A sliding shell, a diving bird. */
} HitKind;

typedef enum { HIT_MISSED, HIT_TAKEN, HIT_DEFLECTED } HitResult;

enum { SPECIAL_MOVE_DAMAGE = 4 };

typedef struct {
    HitKind kind;
    int32_t damage;
    Weapon weapon; /* For shots of any kind. */
    bool powered;
    Fix xs;     /* Of what struck. */
    Player *by; /* Who gets the credit; or NULL. */
} Hit;
