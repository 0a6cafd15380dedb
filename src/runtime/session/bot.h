/* bot.h: seeded random inputs for any game, for benchmarks and soak tests. */
#pragma once

#include "warren/input.h"

/* Set the seed, and zero the rest. */
typedef struct {
    uint32_t seed;
    WarrenInput held;
    int32_t ticks_left;
} Bot;

/* For the next tick. It runs, jumps and shoots, and mostly to the right, so that it meets what a
 * level holds. */
WarrenInput bot_input(Bot *bot);
