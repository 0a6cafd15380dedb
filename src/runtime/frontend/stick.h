/* stick.h: turns a pad's raw axes into what a WarrenInput holds, the same in every front end. */
#pragma once

#include "warren/input.h"

enum { STICK_FULL_TILT = 32767, STICK_USUAL_DEAD_ZONE_PERCENT = 20 };

typedef struct {
    int8_t x, y;
} Stick;

/* The dead zone is round, and what lies beyond it is stretched to the full range. */
Stick stick_of_tilt(int32_t tilt_x, int32_t tilt_y, int32_t dead_zone_percent);
/* The direction buttons that it presses. */
uint32_t stick_buttons(Stick move);
