/* How the hull slides along walls, goes over steps and finds the ground. */
#include "games/romp/sim/floater/float_move.h"

#include "games/romp/sim/things.h"

enum { MOST_SWEEPS = 4, GROUND_REACH = 2 * FIX_ONE, LEAVES_GROUND_ABOVE = 140 * FIX_ONE };
/* Added away from a slanted face, so that rounding cannot carry him into it. */
enum { SLANT_NUDGE = FIX_ONE / 128 };

/* Whether it lies along more than one axis. */
static bool is_slanted(Vec normal)
{
    return (normal.x != 0 && normal.y != 0) || (normal.y != 0 && normal.z != 0) ||
           (normal.z != 0 && normal.x != 0);
}

static Vec clip(Vec velocity, Vec normal)
{
    Vec along =
        vec_sub(velocity, vec_scale(normal, vec_dot(velocity, normal), vec_dot(normal, normal)));
    return is_slanted(normal) ? vec_add(along, vec_scale(normal, SLANT_NUDGE, UNIT)) : along;
}

static Vec clip_to_all(Vec velocity, const Vec *normals, int count)
{
    for (int i = 0; i < count; i++) {
        Vec along = clip(velocity, normals[i]);
        bool clear = true;
        for (int other = 0; other < count; other++) {
            clear = clear && (other == i || vec_dot(along, normals[other]) >= 0);
        }
        if (clear) {
            return along;
        }
    }
    if (count != 2) {
        return VEC_ZERO;
    }
    /* No one face lets him by, so he runs along the crease where the two meet. */
    Vec crease = romp_vec_cross(normals[0], normals[1]);
    return vec_is_zero(crease)
               ? VEC_ZERO
               : vec_scale(crease, vec_dot(velocity, crease), vec_dot(crease, crease));
}

void romp_move_slide(FloatMove *move)
{
    Floater *floater = move->floater;
    const Vec first_velocity = floater->velocity;
    Vec velocity_before = first_velocity;
    Vec normals[MOST_SWEEPS];
    int count = 0;
    Fix left = FIX_ONE;
    for (int i = 0; i < MOST_SWEEPS && !vec_is_zero(floater->velocity); i++) {
        Vec step = vec_scale(move_per_tick(move, floater->velocity), left, FIX_ONE);
        Sweep sweep = romp_hull_sweep(&move->hull, floater->feet, vec_add(floater->feet, step));
        floater->feet = sweep.end;
        if (sweep.share == FIX_ONE) {
            return;
        }
        if (vec_is_zero(sweep.normal)) {
            break;
        }
        romp_thing_touch(move->world, move->player, sweep.prop);
        if (sweep.share > 0) {
            velocity_before = floater->velocity;
            count = 0;
        }
        left -= fix_mul(left, sweep.share);
        normals[count++] = sweep.normal;
        floater->velocity = clip_to_all(velocity_before, normals, count);
        bool first_in_air = count == 1 && !floater->on_ground;
        if (!first_in_air && vec_dot(floater->velocity, first_velocity) <= 0) {
            floater->velocity = VEC_ZERO;
        }
    }
    if (left == FIX_ONE) {
        /* He could not move at all. */
        floater->velocity = VEC_ZERO;
    }
}

static int64_t level_progress(Vec from, Vec to)
{
    Vec move = vec_level(vec_sub(to, from));
    return vec_dot(move, move);
}

void romp_move_step_over(FloatMove *move)
{
    Floater *floater = move->floater;
    const Floater start = *floater;
    romp_move_slide(move);
    const Floater plain = *floater;

    const Fix lift = STEP_HEIGHT + HULL_CLEARANCE;
    floater->velocity = start.velocity;
    floater->feet = romp_hull_sweep(&move->hull, start.feet, vec_raised(start.feet, lift)).end;
    romp_move_slide(move);
    Sweep down = romp_hull_sweep(&move->hull, floater->feet,
                                 vec_raised(floater->feet, -lift - HULL_CLEARANCE));
    if (!normal_is_standable(down.normal) ||
        level_progress(start.feet, down.end) < level_progress(start.feet, plain.feet)) {
        *floater = plain;
        return;
    }
    floater->feet = down.end;
    floater->velocity.y = plain.velocity.y;
}

void romp_move_stay_down(FloatMove *move)
{
    Floater *floater = move->floater;
    Vec above =
        romp_hull_sweep(&move->hull, floater->feet, vec_raised(floater->feet, GROUND_REACH)).end;
    Sweep down = romp_hull_sweep(&move->hull, above,
                                 vec_raised(floater->feet, -STEP_HEIGHT - HULL_CLEARANCE));
    if (down.share > 0 && normal_is_standable(down.normal) &&
        int_abs(down.end.y - floater->feet.y) > HULL_CLEARANCE / 2) {
        floater->feet = down.end;
    }
}

void romp_move_find_ground(FloatMove *move)
{
    Floater *floater = move->floater;
    floater->on_ground = floater->skims = false;
    move->player->standing_on = NONE;
    romp_move_find_depth(move);
    if (-floater->velocity.y > LEAVES_GROUND_ABOVE) {
        return;
    }
    /* A sweep only counts what it comes within half its clearance of. */
    Vec reach = {0, GROUND_REACH + HULL_CLEARANCE / 2, 0};
    Sweep ground = romp_hull_sweep(&move->hull, floater->feet, vec_add(floater->feet, reach));
    /* Where he has met a steep face, any one quarter of the hull may still find ground to stand on.
     */
    Hull quarter = {move->hull.nearby, HULL_HALF_WIDTH / 2, move->hull.height};
    bool too_steep = ground.share < FIX_ONE && !normal_is_standable(ground.normal);
    for (int i = 0; too_steep && i < 4 && !normal_is_standable(ground.normal); i++) {
        Vec from =
            vec_add(floater->feet, romp_box_corner(romp_box_around(VEC_ZERO, quarter.half_width),
                                                   i % 2 + i / 2 * 4));
        from.y = floater->feet.y;
        ground = romp_hull_sweep(&quarter, from, vec_add(from, reach));
    }
    if (!normal_is_standable(ground.normal)) {
        floater->skims = floater->velocity.y < 0;
        return;
    }
    floater->on_ground = true;
    floater->velocity.y = 0;
    floater->water_jump_parts = 0;
    move->player->standing_on = ground.prop;
    move->player->surface = ground.surface;
}
