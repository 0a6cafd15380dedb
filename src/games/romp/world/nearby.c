#include "games/romp/world/nearby.h"

Vec prop_position(const RompState *state, const Prop *prop)
{
    return prop->thing == NONE ? prop->placed->position : state->things[prop->thing].position;
}

Stance prop_stance_at(const Prop *prop, Vec position, int32_t heading)
{
    Stance stance = {position, matrix_of_heading(heading)};
    Quat q = prop->placed->tilt;
    if (q.x != 0 || q.y != 0 || q.z != 0) {
        Matrix tilt = matrix_of_quat(q);
        stance.to_world = matrix_multiply(&stance.to_world, &tilt);
    }
    return stance;
}

Stance prop_stance(const RompState *state, const Prop *prop)
{
    int32_t heading =
        prop->thing == NONE ? prop->placed->heading : state->things[prop->thing].heading;
    return prop_stance_at(prop, prop_position(state, prop), heading);
}

Vec stance_to_world(const Stance *stance, Vec local)
{
    return vec_add(stance->position, matrix_apply(&stance->to_world, local));
}

static Vec stance_to_local(const Stance *stance, Vec point)
{
    Matrix to_local = matrix_transpose(stance->to_world);
    return matrix_apply(&to_local, vec_sub(point, stance->position));
}

Vec prop_gap(const Prop *prop, const Stance *stance, Vec point)
{
    Vec local = stance_to_local(stance, point);
    Vec least = vec_negate(local);
    for (int32_t i = 0; i < prop->model.box_count; i++) {
        Vec gap = vec_sub(vec_clamp(local, prop->model.boxes[i]), local);
        least = i == 0 || vec_dot(gap, gap) < vec_dot(least, least) ? gap : least;
    }
    return matrix_apply(&stance->to_world, least);
}

static bool is_met(const RompState *state, const Prop *prop, Meets meets)
{
    const Placement *placed = prop->placed;
    if (prop->model.box_count == 0 || placed->kind == PLACED_START ||
        (prop->thing != NONE && state->things[prop->thing].phase >= THING_CARRIED)) {
        return false;
    }
    if (prop_is_pickup(prop)) {
        return meets == MEETS_PICKUPS_TOO;
    }
    bool seen_through = (placed->flags & PLACED_CAMERA_IGNORES) || placed->kind == PLACED_TOY ||
                        placed->kind == PLACED_CHARACTER;
    return !(placed->flags & PLACED_NOT_SOLID) && !(meets == MEETS_CAMERA && seen_through);
}

static bool is_within(Vec gap, int64_t reach)
{
    return vec_dot(gap, gap) <= reach * reach;
}

void nearby_gather(Nearby *nearby, const Stage *stage, const RompState *state, Vec centre,
                   int32_t reach, Meets meets, int32_t except)
{
    nearby->stage = stage;
    nearby->state = state;
    nearby->count = 0;
    for (int32_t i = 0; i < stage->prop_count; i++) {
        const Prop *prop = &stage->props[i];
        if (is_within(vec_sub(prop_position(state, prop), centre), reach + prop->model.radius) &&
            i != except && is_met(state, prop, meets)) {
            nearby->props[nearby->count++] = (int16_t)i;
        }
    }
}

bool box_line(Box box, const Stance *stance, Vec from, Vec to, Hit *hit)
{
    const int64_t whole = INT64_C(1) << 24;
    Vec start = stance_to_local(stance, from);
    Vec end = stance_to_local(stance, to);
    if (box_holds(box, start) || !box_overlaps(box, box_including(box_around(start, 0), end))) {
        return false;
    }
    int64_t enter = -1;
    int64_t leave = whole;
    Vec normal = VEC_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        int32_t origin = vec_axis(start, axis);
        int32_t delta = vec_axis(end, axis) - origin;
        if (delta == 0) {
            continue;
        }
        int64_t near = (vec_axis(delta > 0 ? box.low : box.high, axis) - origin) * whole / delta;
        int64_t far = (vec_axis(delta > 0 ? box.high : box.low, axis) - origin) * whole / delta;
        if (near > enter) {
            enter = near;
            normal = vec_on_axis(axis, -int_sign(delta) * UNIT);
        }
        leave = far < leave ? far : leave;
    }
    if (enter < 0 || enter > leave) {
        return false;
    }
    /* One more undoes the rounding down of the share, which would stop a unit short. */
    hit->point = vec_add(from, vec_scale(vec_sub(to, from), enter + 1, whole));
    hit->normal = matrix_apply(&stance->to_world, normal);
    hit->last_open = vec_add(hit->point, vec_scale(hit->normal, 4, UNIT));
    return true;
}

/* Shortens the line to each box that it hits. */
static bool hit_boxes(const Nearby *nearby, Vec from, Vec to, bool with_pickups, Hit *hit)
{
    bool found = false;
    for (int32_t i = 0; i < nearby->count; i++) {
        const Prop *prop = &nearby->stage->props[nearby->props[i]];
        Box reach = box_around(prop_position(nearby->state, prop), prop->model.radius + 2);
        if (!box_overlaps(reach, box_including(box_around(from, 0), to)) ||
            (!with_pickups && prop_is_pickup(prop))) {
            continue;
        }
        Stance stance = prop_stance(nearby->state, prop);
        for (int32_t box = 0; box < prop->model.box_count; box++) {
            if (box_line(prop->model.boxes[box], &stance, from, to, hit)) {
                hit->prop = nearby->props[i];
                to = hit->point;
                found = true;
            }
        }
    }
    return found;
}

bool nearby_line(const Nearby *nearby, Vec from, Vec to, Hit *hit)
{
    bool found = hit_boxes(nearby, from, to, true, hit);
    return grid_line(&nearby->stage->level, from, found ? hit->point : to, hit) || found;
}

Footing nearby_footing(const Nearby *nearby, Vec point)
{
    GridSpot spot = grid_query(&nearby->stage->level, point);
    if (!spot.span) {
        return (Footing){.y = point.y, .prop = NONE};
    }
    Hit hit;
    if (spot.floor > point.y &&
        hit_boxes(nearby, point, vec_at_height(point, spot.floor), false, &hit)) {
        return (Footing){true, hit.point.y, hit.normal.y > -UNIT + 8, hit.prop,
                         nearby->stage->props[hit.prop].placed->surface};
    }
    return (Footing){true, spot.floor, !vec_is_zero(spot.span->floor.normal), NONE,
                     spot.span->surface};
}
