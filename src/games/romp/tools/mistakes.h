/* mistakes.h: what would keep a sound level from being played or won. */
#pragma once

#include "games/romp/formats/level.h"

typedef struct {
    const char *code, *message;
    int32_t placement; /* Or NONE for the whole level. */
} Mistake;

void romp_level_find_mistakes(const RompLevel *level,
                              void (*report)(void *context, const Mistake *mistake), void *context);
