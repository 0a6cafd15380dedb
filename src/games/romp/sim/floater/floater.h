/* floater.h: the float controller: Half-Life 2's movement with NeverFall's analog jump.
 *
 * It measures in that game's units, as Fix. One of them is FLOAT_SCALE units of the level.
 */
#pragma once

#include "games/romp/sim/world.h"

enum { FLOAT_SCALE = 16, FINE_PER_LEVEL_UNIT = FIX_ONE / FLOAT_SCALE };
enum { FLOAT_REACH = WORLD_REACH * FINE_PER_LEVEL_UNIT, FLOAT_SPEED_LIMIT = 3500 * FIX_ONE };
enum { DUCK_PARTS = PARTS_PER_SECOND * 2 / 5 };
enum { LOOK_TURN = 1 << 16, LOOK_PER_HEADING = LOOK_TURN / FULL_TURN };

static inline Vec fine_from_level(Vec point)
{
    return vec_scale(world_confine(point), FINE_PER_LEVEL_UNIT, 1);
}

static inline Vec level_from_fine(Vec point)
{
    return vec_scale(point, 1, FINE_PER_LEVEL_UNIT);
}

/* Of an angle of which LOOK_TURN make a turn. */
Fix romp_look_sin(int32_t angle);
Fix romp_look_cos(int32_t angle);

/* Stands him on whatever is under a point of the level. */
void romp_floater_place(World *world, Player *player, Vec point, int32_t heading);
void romp_floater_step(World *world, Player *player, WarrenInput input);
/* Moves him with the prop he stands on. Call it after each frame of the things. */
void romp_floater_ride(World *world, Player *player);
Vec romp_floater_eye(const Floater *floater);
/* Whether the level is still teaching him to float, and so lets no fall hurt him. */
bool romp_floater_is_learning(const RompAssets *assets, const Player *player);
