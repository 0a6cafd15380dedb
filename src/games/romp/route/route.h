/* route.h: Romp's RouteHooks. They steer by straight lines, and leave detours to the search. */
#pragma once

#include "game_api/tools.h"

const void *romp_route_prepare(const void *assets, const void *start_state, Arena *arena);
RouteSpot romp_route_locate(const void *guide, const void *assets, const void *block);
WarrenInput romp_route_choose(const void *guide, const void *block, uint32_t *seed,
                              uint32_t *ticks);
