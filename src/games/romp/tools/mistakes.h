/* mistakes.h: what would keep a sound playset from being played or won. */
#pragma once

#include "games/romp/formats/playset.h"

typedef struct {
    const char *code, *message;
    int32_t placement; /* Or NONE for the whole level. */
} Mistake;

void playset_find_mistakes(const Playset *level,
                           void (*report)(void *context, const Mistake *mistake), void *context);
