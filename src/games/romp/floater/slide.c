/* How the hull slides along walls, goes over steps and finds the ground. */
#include "games/romp/floater/mover.h"

#include "games/romp/world/things.h"

enum { MOST_SWEEPS = 4, GROUND_REACH = 2 * FIX_ONE, LEAVES_GROUND_ABOVE = 140 * FIX_ONE };
/* Added away from a slanted face, so that rounding cannot carry him into it. */
enum { SLANT_NUDGE = FIX_ONE / 128 };

static Vec clip(Vec velocity, Vec normal)
{
    Vec along =
        vec_sub(velocity, vec_scale(normal, vec_dot(velocity, normal), vec_dot(normal, normal)));
    bool slanted = (normal.x != 0) + (normal.y != 0) + (normal.z != 0) > 1;
    return slanted ? vec_add(along, vec_scale(normal, SLANT_NUDGE, UNIT)) : along;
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
    Vec crease = vec_cross(normals[0], normals[1]);
    return vec_is_zero(crease)
               ? VEC_ZERO
               : vec_scale(crease, vec_dot(velocity, crease), vec_dot(crease, crease));
}

void mover_slide(Mover *mover)
{
    Floater *floater = mover->floater;
    const Vec first_velocity = floater->velocity;
    Vec velocity_before = first_velocity;
    Vec normals[MOST_SWEEPS];
    int count = 0;
    Fix left = FIX_ONE;
    for (int i = 0; i < MOST_SWEEPS && !vec_is_zero(floater->velocity); i++) {
        Vec move = vec_scale(mover_per_tick(mover, floater->velocity), left, FIX_ONE);
        Sweep sweep = hull_sweep(&mover->hull, floater->feet, vec_add(floater->feet, move));
        floater->feet = sweep.end;
        if (sweep.share == FIX_ONE) {
            return;
        }
        if (vec_is_zero(sweep.normal)) {
            break;
        }
        thing_touch(mover->world, mover->player, sweep.prop);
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
    floater->velocity = left == FIX_ONE ? VEC_ZERO : floater->velocity;
}

static int64_t level_progress(Vec from, Vec to)
{
    Vec move = vec_level(vec_sub(to, from));
    return vec_dot(move, move);
}

void mover_step_over(Mover *mover)
{
    Floater *floater = mover->floater;
    const Floater start = *floater;
    mover_slide(mover);
    const Floater plain = *floater;

    const Fix lift = STEP_HEIGHT + HULL_CLEARANCE;
    floater->velocity = start.velocity;
    floater->feet = hull_sweep(&mover->hull, start.feet, vec_raised(start.feet, lift)).end;
    mover_slide(mover);
    Sweep down =
        hull_sweep(&mover->hull, floater->feet, vec_raised(floater->feet, -lift - HULL_CLEARANCE));
    if (!normal_is_standable(down.normal) ||
        level_progress(start.feet, down.end) < level_progress(start.feet, plain.feet)) {
        *floater = plain;
        return;
    }
    floater->feet = down.end;
    floater->velocity.y = plain.velocity.y;
}

void mover_stay_down(Mover *mover)
{
    Floater *floater = mover->floater;
    Vec above =
        hull_sweep(&mover->hull, floater->feet, vec_raised(floater->feet, GROUND_REACH)).end;
    Sweep down =
        hull_sweep(&mover->hull, above, vec_raised(floater->feet, -STEP_HEIGHT - HULL_CLEARANCE));
    if (down.share > 0 && normal_is_standable(down.normal) &&
        int_abs(down.end.y - floater->feet.y) > HULL_CLEARANCE / 2) {
        floater->feet = down.end;
    }
}

void mover_find_ground(Mover *mover)
{
    Floater *floater = mover->floater;
    floater->on_ground = floater->skims = false;
    mover->player->standing_on = NONE;
    mover_find_depth(mover);
    if (-floater->velocity.y > LEAVES_GROUND_ABOVE) {
        return;
    }
    /* A sweep only counts what it comes within half its clearance of. */
    Vec reach = {0, GROUND_REACH + HULL_CLEARANCE / 2, 0};
    Sweep ground = hull_sweep(&mover->hull, floater->feet, vec_add(floater->feet, reach));
    Hull quarter = {mover->hull.nearby, HULL_HALF_WIDTH / 2, mover->hull.height};
    bool too_steep = ground.share < FIX_ONE && !normal_is_standable(ground.normal);
    for (int i = 0; too_steep && i < 4 && !normal_is_standable(ground.normal); i++) {
        Vec from = vec_add(floater->feet,
                           box_corner(box_around(VEC_ZERO, quarter.half_width), i % 2 + i / 2 * 4));
        from.y = floater->feet.y;
        ground = hull_sweep(&quarter, from, vec_add(from, reach));
    }
    if (!normal_is_standable(ground.normal)) {
        floater->skims = floater->velocity.y < 0;
        return;
    }
    floater->on_ground = true;
    floater->velocity.y = 0;
    floater->water_jump_parts = 0;
    mover->player->standing_on = ground.prop;
    mover->player->surface = ground.surface;
}
