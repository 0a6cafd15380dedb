#include "games/romp/sim/toddler/camera_eye.h"

#include "games/romp/sim/world.h"

enum { PUSH_FOLLOW = 16, PUSH_BACK_OFF = 18, PUSH_SWING = 74, PUSH_HEIGHT = 9 };
enum { PUSH_WALL_AHEAD = 37, PUSH_WALL_ASIDE = 74, PUSH_OFF_BLOCKER = 18, PUSH_TO_GOAL = 32 };
enum { WALL_FEELER = 768, HEIGHT_SLACK = 64, HEIGHT_CLEARANCE = 256, VIEW_LEAD = 512 };
enum { DRAG_DIVISOR = 32, FASTEST = 2796, ORBIT_SPEED = 512, SWING_MEMORY_TIME = 300 };

static Vec his_axis(const CameraContext *f, Vec local)
{
    return romp_matrix_apply(&f->to_world, local);
}

static bool feel(const CameraContext *f, Vec from, Vec reach, Hit *hit)
{
    return romp_nearby_line(&f->nearby, from, vec_add(from, reach), hit);
}

static Vec level_to_goal(const CameraContext *f)
{
    Vec behind = his_axis(f, (Vec){0, 0, -f->follow_distance});
    Hit hit;
    Vec goal = feel(f, f->aim, behind, &hit) ? hit.last_open : vec_add(f->aim, behind);
    return vec_level(vec_sub(goal, f->camera->eye));
}

static Vec swing_push(const CameraContext *f, Vec facing_in_view)
{
    Camera *camera = f->camera;
    if (camera->swing_side == 0 || camera->swing_age_time > SWING_MEMORY_TIME) {
        int32_t side = facing_in_view.x < 0 ? -1 : 1;
        Hit hit;
        bool walled =
            feel(f, camera->eye, his_axis(f, (Vec){side * CAMERA_NEAR_DISTANCE, 0, 0}), &hit);
        camera->swing_side = walled ? -side : side;
    }
    camera->swing_age_time = 0;
    return his_axis(f, (Vec){camera->swing_side * PUSH_SWING, 0, -PUSH_BACK_OFF});
}

static Vec distance_push(const CameraContext *f, int32_t distance)
{
    if (distance > f->follow_distance) {
        return romp_vec_resize(level_to_goal(f), PUSH_FOLLOW);
    }
    Vec facing_in_view = romp_matrix_apply(&f->last_view, his_axis(f, (Vec){0, 0, UNIT}));
    if (facing_in_view.z > 0) {
        return VEC_ZERO;
    }
    return distance > CAMERA_NEAR_DISTANCE ? his_axis(f, (Vec){0, 0, PUSH_BACK_OFF})
                                           : swing_push(f, facing_in_view);
}

static int32_t height_push(const CameraContext *f)
{
    const Camera *camera = f->camera;
    GridSpot spot = romp_grid_query(&f->nearby.assets->level, camera->eye);
    Vec to_aim = vec_level(vec_sub(f->aim, camera->eye));
    Hit hit;
    /* Ducks under a lintel that he has gone through. */
    if (feel(f, vec_raised(camera->eye, HEIGHT_CLEARANCE), to_aim, &hit) &&
        !feel(f, vec_raised(f->aim, 384), vec_negate(to_aim), &hit)) {
        return spot.floor - camera->eye.y > camera->height ? PUSH_HEIGHT : 0;
    }
    int32_t target = camera->look.y - camera->height;
    if (spot.span) {
        target = int_clamp(target, spot.ceiling + HEIGHT_CLEARANCE, spot.floor - HEIGHT_CLEARANCE);
    }
    if (int_abs(target - camera->eye.y) <= HEIGHT_SLACK ||
        feel(f, vec_at_height(camera->eye, target), to_aim, &hit)) {
        return 0;
    }
    return int_sign(target - camera->eye.y) * PUSH_HEIGHT;
}

static Vec wall_push(const CameraContext *f, Vec push_so_far)
{
    Vec eye = f->camera->eye;
    Vec towards_him = romp_vec_unit(vec_level(vec_sub(f->aim, eye)));
    Vec ahead =
        vec_is_zero(vec_level(push_so_far)) ? towards_him : romp_vec_unit(vec_level(push_so_far));
    Vec push = VEC_ZERO;
    Hit hit;
    if (feel(f, eye, vec_scale(ahead, WALL_FEELER, UNIT), &hit)) {
        push = romp_vec_resize(vec_add(vec_scale(hit.normal, 2, 1), ahead), PUSH_WALL_AHEAD);
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        Vec aside = {side * towards_him.z, 0, -side * towards_him.x};
        if (feel(f, eye, vec_scale(aside, WALL_FEELER, UNIT), &hit)) {
            int32_t nearness = int_max(WALL_FEELER - romp_vec_level_distance(eye, hit.point), 0);
            push = vec_add(push,
                           romp_vec_resize(hit.normal, PUSH_WALL_ASIDE * nearness / WALL_FEELER));
        }
    }
    return push;
}

static bool view_is_blocked(const CameraContext *f, Hit *hit)
{
    Vec from = vec_add(f->aim, his_axis(f, (Vec){0, 0, f->moving ? VIEW_LEAD : 0}));
    return romp_nearby_line(&f->nearby, from, f->camera->eye, hit);
}

/* While he stands, an axis whose push changes sign has overshot, and is pushed no more. */
static Vec settle(Camera *camera, Vec push, bool moving)
{
    int32_t parts[3] = {push.x, push.y, push.z};
    for (int axis = 0; axis < 3; axis++) {
        int32_t sign = int_sign(parts[axis]);
        camera->push_locked[axis] =
            !moving && (camera->push_locked[axis] || sign * camera->push_signs[axis] < 0);
        camera->push_signs[axis] = (int8_t)sign;
        if (camera->push_locked[axis]) {
            parts[axis] = 0;
        }
    }
    if (moving) {
        /* Quirk: the original remembers z's sign in y's place. */
        camera->push_signs[1] = camera->push_signs[2];
        camera->push_signs[2] = 0;
    }
    return (Vec){parts[0], parts[1], parts[2]};
}

static void push_eye(CameraContext *f, int32_t distance)
{
    Camera *camera = f->camera;
    Vec push = vec_at_height(distance_push(f, distance), height_push(f));
    push = vec_add(push, wall_push(f, push));
    Hit hit;
    bool blocked = view_is_blocked(f, &hit);
    if (blocked) {
        push = vec_add(push, vec_add(romp_vec_resize(hit.normal, PUSH_OFF_BLOCKER),
                                     romp_vec_resize(level_to_goal(f), PUSH_TO_GOAL)));
    }
    Vec before = camera->velocity;
    push = vec_add(push, romp_vec_resize(before, -(romp_vec_length(before) / DRAG_DIVISOR)));
    push = settle(camera, push, f->moving);
    camera->at_rest = vec_is_zero(push);
    if (!camera->at_rest) {
        camera->eye = vec_add(camera->eye, romp_vec_advance(&camera->velocity, push, FRAME_TIME));
        camera->at_rest =
            !blocked && vec_dot(romp_vec_unit(before), romp_vec_unit(camera->velocity)) < 0;
    }
    if (camera->at_rest) {
        camera->velocity = VEC_ZERO;
    } else if (romp_vec_length(camera->velocity) > FASTEST) {
        camera->velocity = romp_vec_resize(camera->velocity, FASTEST);
    }
}

/* Positive when the eye is to his right. */
static int32_t side_of_eye(const CameraContext *f)
{
    return vec_dot(vec_sub(f->camera->eye, f->aim), his_axis(f, (Vec){UNIT, 0, 0})) < 0 ? -1 : 1;
}

static void orbit_eye(CameraContext *f, int32_t distance)
{
    Camera *camera = f->camera;
    if (camera->orbit == ORBIT_OWED) {
        camera->orbit = distance < f->follow_distance ? ORBIT_OUTWARD : ORBIT_INWARD;
    }
    if (camera->orbit != ORBIT_ROUND &&
        (camera->orbit == ORBIT_OUTWARD) != (distance < f->follow_distance)) {
        camera->orbit = ORBIT_ROUND;
    }
    int32_t side = side_of_eye(f);
    Vec inward = vec_level(vec_sub(f->aim, camera->eye));
    Vec velocity = romp_vec_resize((Vec){-side * inward.z, 0, side * inward.x}, ORBIT_SPEED);
    if (camera->orbit != ORBIT_ROUND) {
        velocity = vec_add(
            velocity,
            romp_vec_resize(inward, camera->orbit == ORBIT_INWARD ? ORBIT_SPEED : -ORBIT_SPEED));
    }
    Hit hit;
    if (feel(f, camera->eye, romp_vec_resize(velocity, WALL_FEELER), &hit) ||
        view_is_blocked(f, &hit)) {
        camera->orbit = ORBIT_DONE;
        return;
    }
    camera->eye = vec_add(camera->eye, romp_vec_advance(&velocity, VEC_ZERO, FRAME_TIME));
    if (side_of_eye(f) != side) {
        /* It has passed behind him. */
        camera->orbit = ORBIT_DONE;
    }
}

void romp_camera_move_eye(CameraContext *context)
{
    Camera *camera = context->camera;
    int32_t distance = romp_vec_level_distance(camera->eye, context->aim);
    timer_add(&camera->swing_age_time, FRAME_TIME);
    if (context->moving) {
        camera->orbit = ORBIT_OWED;
    }
    if (context->moving || !camera->at_rest || height_push(context) != 0) {
        push_eye(context, distance);
    } else if (camera->orbit != ORBIT_DONE) {
        orbit_eye(context, distance);
    }
}
