/* pad.h: an input as the original reads its pad. */
#pragma once

#include "games/romp/sim/world.h"

typedef struct {
    int32_t x, z;      /* Right and up are positive, to UNIT. */
    int32_t magnitude; /* 0 when released. */
    uint32_t held, pressed;
} Pad;

/* A hard push of the look stick counts as a glance button. */
uint32_t romp_pad_buttons(WarrenInput input);
Pad romp_pad_read(WarrenInput input, uint32_t last_buttons);
