/* wander.h: random play from ever further spots, checking that the player is never trapped. */
#pragma once

#include <stdint.h>

/* Shares the ticks among the characters and both rule sets. `level` is a path or a built-in name.
 */
void wander_through(const char *level, int32_t ticks);
