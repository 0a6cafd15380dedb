/* route.h: what `warren solve` needs to know about a Cosmo level. RouteHooks has the contracts. */
#pragma once

#include "game_api/tools.h"

const void *cosmo_route_prepare(const void *assets, const void *start_state, Arena *arena);
RouteSpot cosmo_route_locate(const void *opaque, const void *assets, const void *block);
WarrenInput cosmo_route_choose(const void *guide, const void *block, uint32_t *seed,
                               uint32_t *ticks);
