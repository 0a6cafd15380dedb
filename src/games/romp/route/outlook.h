/* outlook.h: for the route finder, what is left to do in a level and which way it lies. */
#pragma once

#include "games/romp/sim/world.h"

/* No way is as long as an errand. A climb counts as this many times its height. */
enum { ERRAND_DISTANCE = 1 << 20, CLIMB_COST = 3 };

/* A level's doorways, and how far it is from each to each other by way of the rooms. */
typedef struct {
    const RompAssets *assets;
    int32_t doorway_count;
    Box doorways[ZONES_MAX];
    int32_t between[ZONES_MAX][ZONES_MAX];
} Guide;

typedef struct {
    uint32_t errands;
    Vec target; /* The nearest errand, or the next doorway on the way to it. */
    int32_t distance;
} Outlook;

/* NULL when out of memory. */
const Guide *romp_guide_make(const RompAssets *assets, Arena *arena);
Outlook romp_look_out(const Guide *guide, const RompState *state);
bool romp_door_is_worth_taking(const RompAssets *assets, const RompState *state, const Prop *prop);
