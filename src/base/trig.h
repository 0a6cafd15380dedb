/* trig.h: integer angles and lengths, the same on every machine. */
#pragma once

#include "base/fix.h"

/* Angles count 1024ths of a turn, and may have any value. */
enum { ANGLE_TURN = 1024, ANGLE_HALF = ANGLE_TURN / 2, ANGLE_QUARTER = ANGLE_TURN / 4 };

Fix trig_sin(int32_t angle);
Fix trig_cos(int32_t angle);

/* The square root, rounded down. */
uint32_t trig_sqrt(uint64_t value);
/* The length of (x, y), in their own unit, kept within int32_t. */
int32_t trig_length(int32_t x, int32_t y);
