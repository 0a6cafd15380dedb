/* support.h: which events the game acts on. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool jj2_event_is_supported(uint8_t event);
