/* plan.h: a level as legs: to each switch that opens the way, and then to the exit or the boss. */
#pragma once

#include "games/jj2/route/ways.h"

enum { PLAN_MAX_LEGS = 12 };

typedef struct {
    Ways ways;
    uint32_t switch_bit; /* It is done once this has flipped; 0 for the last leg. */
    uint32_t length;
    uint32_t distance_after;
} Leg;

typedef struct {
    NavGrid grid;
    Leg legs[PLAN_MAX_LEGS];
    size_t leg_count;
    bool has_plain_exit;
    int32_t wanted_coins; /* For a warp on the way. */
    uint32_t key_weapons; /* A bit for each weapon that something yields to alone. */
} Plan;

/* Where the first player stands in a plan. */
typedef struct {
    const Ways *ways;
    const Way *way;    /* NULL where the plan knows none. */
    uint32_t distance; /* Along it. */
} Bearing;

/* NULL when out of memory. */
const Plan *jj2_plan_make(const Jj2Assets *assets, const Jj2State *state, Arena *arena);
/* A plan that shuns the next stretch of this state's way. NULL if it has none. */
const Plan *jj2_plan_revise(const Plan *plan, const Jj2State *stuck, Arena *arena);

Bearing jj2_plan_bearing(const Plan *plan, const Jj2State *state);
