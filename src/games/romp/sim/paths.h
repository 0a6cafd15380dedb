/* paths.h: characters that follow a loop of waypoints, at a stroll or to get away.
 *
 * Their thing's `progress` is the stop that they are heading for, where 0 is their own place and
 * the waypoints follow. `target` is 1 while they go round backwards.
 */
#pragma once

#include "games/romp/sim/world.h"

/* Each moves a character by a frame, and gives the pose that suits. */
Pose romp_path_stroll(World *world, int32_t prop);
Pose romp_path_run_away(World *world, int32_t prop);
