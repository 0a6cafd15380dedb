/* online_cost.h: what playing a game online costs, found with no network. */
#pragma once

#include "net/match_plan.h"

enum { MEASURED_ROLLBACK_TICKS = 12 };

typedef struct {
    uint8_t players;
    /* Confirming a tick, and then simulating MEASURED_ROLLBACK_TICKS again. In processor time. */
    double rollback_ns;
    /* The most of any guest, with every header down to IP's, at 150 ms round trip, 30 ms jitter
     * and 5% loss. */
    double sent_bytes_per_second, received_bytes_per_second;
} OnlineCost;

/* With a bot in each of the plan's seats. */
bool online_measure(const MatchPlan *plan, const Search *search, OnlineCost *cost, Error *error);
