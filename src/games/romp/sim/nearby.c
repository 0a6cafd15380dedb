#include "games/romp/sim/nearby.h"

Vec romp_prop_position(const RompState *state, const Prop *prop)
{
    return prop->thing == NONE ? prop->placed->position : state->things[prop->thing].position;
}

PropTransform romp_prop_transform_at(const Prop *prop, Vec position, int32_t heading)
{
    PropTransform transform = {position, romp_matrix_of_heading(heading)};
    Quat q = prop->placed->tilt;
    if (q.x != 0 || q.y != 0 || q.z != 0) {
        Matrix tilt = romp_matrix_of_quat(q);
        transform.to_world = romp_matrix_multiply(&transform.to_world, &tilt);
    }
    return transform;
}

PropTransform romp_prop_transform(const RompState *state, const Prop *prop)
{
    int32_t heading =
        prop->thing == NONE ? prop->placed->heading : state->things[prop->thing].heading;
    return romp_prop_transform_at(prop, romp_prop_position(state, prop), heading);
}

Vec romp_prop_to_world(const PropTransform *transform, Vec local)
{
    return vec_add(transform->position, romp_matrix_apply(&transform->to_world, local));
}

static Vec prop_to_local(const PropTransform *transform, Vec point)
{
    Matrix to_local = romp_matrix_transpose(transform->to_world);
    return romp_matrix_apply(&to_local, vec_sub(point, transform->position));
}

Vec romp_prop_gap(const Prop *prop, const PropTransform *transform, Vec point)
{
    Vec local = prop_to_local(transform, point);
    Vec least = vec_negate(local);
    for (int32_t i = 0; i < prop->model.box_count; i++) {
        Vec gap = vec_sub(romp_vec_clamp(local, prop->model.boxes[i]), local);
        if (i == 0 || vec_dot(gap, gap) < vec_dot(least, least)) {
            least = gap;
        }
    }
    return romp_matrix_apply(&transform->to_world, least);
}

static bool is_met(const RompState *state, const Prop *prop, PropFilter filter)
{
    const Placement *placed = prop->placed;
    if (prop->model.box_count == 0 || placed->kind == PLACED_START ||
        placement_is_golf_ball(placed) || placement_runs_away(placed) ||
        (prop->thing != NONE && state->things[prop->thing].phase >= THING_CARRIED)) {
        return false;
    }
    if (prop_is_pickup(prop)) {
        return filter == FILTER_SOLIDS_AND_PICKUPS;
    }
    bool seen_through = (placed->flags & PLACED_CAMERA_IGNORES) || placed->kind == PLACED_TOY ||
                        placed->kind == PLACED_CHARACTER;
    return !(placed->flags & PLACED_NOT_SOLID) &&
           !(filter == FILTER_CAMERA_BLOCKERS && seen_through);
}

static bool is_within(Vec gap, int64_t reach)
{
    return vec_dot(gap, gap) <= reach * reach;
}

void romp_nearby_gather(Nearby *nearby, const RompAssets *assets, const RompState *state,
                        Vec centre, int32_t reach, PropFilter filter, int32_t except)
{
    nearby->assets = assets;
    nearby->state = state;
    nearby->count = 0;
    for (int32_t i = 0; i < assets->prop_count; i++) {
        const Prop *prop = &assets->props[i];
        if (is_within(vec_sub(romp_prop_position(state, prop), centre),
                      reach + prop->model.radius) &&
            i != except && is_met(state, prop, filter)) {
            nearby->props[nearby->count++] = (int16_t)i;
        }
    }
}

bool romp_box_line(Box box, const PropTransform *transform, Vec from, Vec to, Hit *hit)
{
    const int64_t whole = INT64_C(1) << 24;
    Vec start = prop_to_local(transform, from);
    Vec end = prop_to_local(transform, to);
    if (romp_box_holds(box, start) ||
        !romp_box_overlaps(box, romp_box_including(romp_box_around(start, 0), end))) {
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
        leave = int64_min(leave, far);
    }
    if (enter < 0 || enter > leave) {
        return false;
    }
    /* One more undoes the rounding down of the share, which would stop a unit short. */
    hit->point = vec_add(from, vec_scale(vec_sub(to, from), enter + 1, whole));
    hit->normal = romp_matrix_apply(&transform->to_world, normal);
    hit->last_open = vec_add(hit->point, vec_scale(hit->normal, 4, UNIT));
    return true;
}

/* Shortens the line to each box that it hits. */
static bool hit_boxes(const Nearby *nearby, Vec from, Vec to, bool with_pickups, Hit *hit)
{
    bool found = false;
    for (int32_t i = 0; i < nearby->count; i++) {
        const Prop *prop = &nearby->assets->props[nearby->props[i]];
        Box reach =
            romp_box_around(romp_prop_position(nearby->state, prop), prop->model.radius + 2);
        if (!romp_box_overlaps(reach, romp_box_including(romp_box_around(from, 0), to)) ||
            (!with_pickups && prop_is_pickup(prop))) {
            continue;
        }
        PropTransform transform = romp_prop_transform(nearby->state, prop);
        for (int32_t box = 0; box < prop->model.box_count; box++) {
            if (romp_box_line(prop->model.boxes[box], &transform, from, to, hit)) {
                hit->prop = nearby->props[i];
                to = hit->point;
                found = true;
            }
        }
    }
    return found;
}

bool romp_nearby_line(const Nearby *nearby, Vec from, Vec to, Hit *hit)
{
    bool hits_box = hit_boxes(nearby, from, to, true, hit);
    /* The ground counts only if it comes no later than that box. */
    bool hits_ground =
        romp_grid_line(&nearby->assets->level, from, hits_box ? hit->point : to, hit);
    return hits_box || hits_ground;
}

Floor romp_nearby_floor(const Nearby *nearby, Vec point)
{
    GridSpot spot = romp_grid_query(&nearby->assets->level, point);
    if (!spot.span) {
        return (Floor){.y = point.y, .prop = NONE};
    }
    Hit hit;
    if (spot.floor > point.y &&
        hit_boxes(nearby, point, vec_at_height(point, spot.floor), false, &hit)) {
        return (Floor){true, hit.point.y, hit.normal.y > -UNIT + 8, hit.prop,
                       nearby->assets->props[hit.prop].placed->surface};
    }
    return (Floor){true, spot.floor, !vec_is_zero(spot.span->floor.normal), NONE,
                   spot.span->surface};
}
