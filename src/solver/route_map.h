/* route_map.h: a picture of what a route search reached. */
#pragma once

#include "solver/solver.h"

/* Makes `map`, which the caller frees: the session's level, reduced and dimmed, with the places
 * reached in green and the route in yellow. If it ends short of an exit, a red box marks where. */
bool route_map_draw(Session *session, const Route *route, Canvas *map, Error *error);
