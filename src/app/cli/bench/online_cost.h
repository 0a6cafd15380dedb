/* online_cost.h: what playing a game online costs, found with no network. */
#pragma once

#include "runtime/session/game_source.h"

enum { MEASURED_ROLLBACK_TICKS = 12 };

typedef struct {
    uint8_t players;
    /* Confirming a tick, and then simulating MEASURED_ROLLBACK_TICKS again. In processor time. */
    double rollback_ns;
    /* By the guest that sends most, at 150 ms round trip, 30 ms jitter and 5% loss. */
    double sent_bytes_per_second;
} OnlineCost;

/* With a bot in each of the game's seats. Takes over the source. */
bool online_measure(GameSource *source, const Search *search, OnlineCost *cost, Error *error);
