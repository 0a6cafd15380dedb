/* How deep he is, and the water-jump that gets him out onto a bank. */
#include "games/romp/sim/floater/float_move.h"

enum { BANK_REACH = 24 * FIX_ONE, OVER_EYES = 8 * FIX_ONE, BANK_DROP = 128 * FIX_ONE };
enum {
    SINKING_TOO_FAST = 180 * FIX_ONE,
    WATER_JUMP_UP = 256 * FIX_ONE,
    WATER_JUMP_IN = 50 * FIX_ONE
};
enum { WATER_JUMP_PARTS = 2 * PARTS_PER_SECOND };

static bool is_in(const FloatMove *move, ZoneKind kind, Vec point)
{
    return romp_zone_at(move->world->assets, kind, level_from_fine(point)) != NONE;
}

void romp_move_find_depth(FloatMove *move)
{
    Floater *floater = move->floater;
    const Vec points[] = {vec_raised(floater->feet, FIX_ONE),
                          vec_raised(floater->feet, move->hull.height / 2),
                          romp_floater_eye(floater)};
    floater->in_slime = is_in(move, ZONE_SLIME, points[0]);
    floater->depth = DEPTH_DRY;
    while (floater->depth < DEPTH_EYES && (is_in(move, ZONE_WATER, points[floater->depth]) ||
                                           is_in(move, ZONE_SLIME, points[floater->depth]))) {
        floater->depth++;
    }
}

void romp_move_try_water_jump(FloatMove *move)
{
    Floater *floater = move->floater;
    Vec ahead = {romp_look_sin(floater->yaw), 0, romp_look_cos(floater->yaw)};
    if (floater->depth != DEPTH_WAIST || floater->velocity.y > SINKING_TOO_FAST ||
        vec_dot(floater->velocity, ahead) < 0) {
        return;
    }
    Vec reach = vec_scale(ahead, BANK_REACH, FIX_ONE);
    Vec waist = vec_raised(floater->feet, move->hull.height / 2);
    Vec high = vec_raised(romp_floater_eye(floater), OVER_EYES);
    Sweep wall = romp_hull_sweep(&move->hull, waist, vec_add(waist, reach));
    Sweep over = romp_hull_sweep(&move->hull, high, vec_add(high, reach));
    if (wall.share == FIX_ONE || over.share < FIX_ONE ||
        !normal_is_standable(
            romp_hull_sweep(&move->hull, over.end, vec_raised(over.end, -BANK_DROP)).normal)) {
        return;
    }
    floater->velocity.y = -WATER_JUMP_UP;
    floater->water_jump_velocity = vec_scale(vec_level(wall.normal), -WATER_JUMP_IN, UNIT);
    floater->water_jump_parts = WATER_JUMP_PARTS;
}

void romp_move_water_jump(FloatMove *move)
{
    Floater *floater = move->floater;
    if (floater->depth == DEPTH_DRY) {
        floater->water_jump_parts = 0;
    } else {
        timer_run_down(&floater->water_jump_parts, move->rules->tick_parts);
    }
    floater->velocity = vec_at_height(floater->water_jump_velocity, floater->velocity.y);
    romp_move_slide(move);
}
