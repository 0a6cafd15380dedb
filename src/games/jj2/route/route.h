/* route.h: what the route search needs to know of this game. See RouteHooks. */
#pragma once

#include "game_api/tools.h"

const void *jj2_route_prepare(const void *assets, const void *start_state, Arena *arena);
RouteSpot jj2_route_locate(const void *guide, const void *assets, const void *state);
WarrenInput jj2_route_choose(const void *guide, const void *state, uint32_t *seed, uint32_t *ticks);
const void *jj2_route_reconsider(const void *guide, const void *stuck_state, Arena *arena);
