/* Jumps and falls: the lift, the drag, and the three probes in the air. */
#include "games/romp/sim/toddler/body.h"

enum { LAUNCH_UP = 1000, LAUNCH_RUNNING = 40, LAUNCH_WALKING = 12 };
enum { GRAVITY = 14, GRAVITY_LIFTING = 9, FASTEST_FALL = 4096, DRAG_DIVISOR = 128 };
enum { LIFT_CLOCK = 1024, HARD_LANDING_TIME = 193, HARD_LANDING_DAMAGE = 5 };
enum { OVERHEAD_ANGLE = 512, NEAR_LAUNCH = 512, UNDER_HIT = 5 };

/* In rising rank. */
typedef enum { MET_NOTHING, MET_OVERHEAD, MET_WALL } MetKind;

typedef struct {
    MetKind kind;
    Vec normal;
} Met;

static void take_off(Body *body, int32_t up, int32_t forward)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    Matrix to_body = romp_matrix_world_to_body(player->heading);
    toddler->velocity =
        romp_matrix_apply(&to_body, romp_vec_resize(romp_vec_facing(player->heading), forward));
    toddler->velocity.y = -up;
    toddler->launch_point = player->position;
    toddler->lift_clock = up > 0 ? LIFT_CLOCK : 0;
    toddler->air_time = 0;
    toddler->has_hit = false;
    toddler->touching = player->standing_on = NONE;
}

void romp_air_jump(Body *body, Pose pose)
{
    int32_t speed = body->toddler->speed;
    take_off(body, LAUNCH_UP, speed * (speed > FASTEST_WALK ? LAUNCH_RUNNING : LAUNCH_WALKING));
    romp_body_begin(body, ACTION_JUMP, pose);
    romp_world_sound(body->world, SOUND_JUMP);
}

void romp_air_fall(Body *body)
{
    take_off(body, 0, body->toddler->speed * LAUNCH_RUNNING);
    romp_body_begin(body, ACTION_FALL, POSE_FALL);
}

/* The stick's acceleration in the air. Each division rounds as the original's does. */
static int32_t push_of_axis(int32_t axis)
{
    return axis * 85 / 1024 * UNIT / 112500;
}

static Vec glide(Body *body, int32_t gravity, int32_t time)
{
    Toddler *toddler = body->toddler;
    Vec push = VEC_ZERO;
    if (!toddler->has_hit) {
        Matrix to_body = romp_matrix_world_to_body(body->player->heading);
        Vec stick = {push_of_axis(body->pad.x), 0, push_of_axis(body->pad.z)};
        push = romp_matrix_apply(&to_body, romp_vec_turn(stick, body->camera_heading));
        push.x /= 2;
    }
    Vec level = vec_level(toddler->velocity);
    Vec drag = romp_vec_resize(level, -(romp_vec_length(level) / DRAG_DIVISOR));
    int32_t pull = gravity - gravity * body->world->assets->info->lightness_percent / 100;
    Vec move = romp_vec_advance(&toddler->velocity, vec_at_height(vec_add(push, drag), pull), time);
    toddler->velocity = romp_vec_clamp(toddler->velocity, romp_box_around(VEC_ZERO, FASTEST_FALL));
    return move;
}

/* A frame's move, in the body's frame. */
static Vec fly(Body *body)
{
    Toddler *toddler = body->toddler;
    int32_t clock = toddler->lift_clock;
    bool lifts =
        clock > 0 && (body->pad.held & BUTTON_JUMP) && toddler->velocity.y < 0 && !toddler->has_hit;
    toddler->lift_clock = lifts ? int_max(clock - TIMER_STEP, 0) : 0;
    if (!lifts) {
        timer_add(&toddler->air_time, FRAME_TIME);
        return glide(body, GRAVITY, FRAME_TIME);
    }
    if (clock >= TIMER_STEP) {
        return glide(body, GRAVITY_LIFTING, FRAME_TIME);
    }
    /* Both parts round down, so the frame that overdraws the clock is a time unit short. */
    Vec lifted = glide(body, GRAVITY_LIFTING, clock * TIME_UNITS_PER_SECOND / UNIT);
    return vec_add(lifted,
                   glide(body, GRAVITY, (TIMER_STEP - clock) * TIME_UNITS_PER_SECOND / UNIT));
}

/* A line that collects pickups and takes damage from what it meets. */
static bool feel(Body *body, Vec from, Vec to, Hit *hit)
{
    if (!romp_nearby_line(&body->nearby, from, to, hit)) {
        return false;
    }
    if (!romp_thing_touch(body->world, body->player, hit->prop)) {
        return true;
    }
    romp_body_look_around(body);
    return feel(body, from, to, hit);
}

static Met classify(Vec normal)
{
    if (normal_is_floor(normal)) {
        return (Met){MET_NOTHING, normal};
    }
    return (Met){normal.y > romp_angle_cos(OVERHEAD_ANGLE) ? MET_OVERHEAD : MET_WALL, normal};
}

/* Traces the outline of the swept body. The lines from the origin to its top and bottom are the
 * vertical move's. */
static Met run_probe(Body *body, Vec reach)
{
    Vec top = vec_raised(body->player->position, -body->top);
    Vec bottom = vec_raised(body->player->position, -body->bottom);
    Hit hit;
    if (feel(body, top, vec_add(top, reach), &hit) && !normal_is_floor(hit.normal)) {
        return classify(hit.normal);
    }
    if (feel(body, bottom, vec_add(bottom, reach), &hit) && !normal_is_floor(hit.normal)) {
        return classify(hit.normal);
    }
    if (feel(body, vec_add(top, reach), vec_add(bottom, reach), &hit)) {
        Vec under = vec_at_height(top, hit.point.y + UNDER_HIT);
        if (feel(body, under, vec_add(under, reach), &hit)) {
            return classify(hit.normal);
        }
    }
    return (Met){MET_NOTHING, VEC_ZERO};
}

static Met probe_ahead(Body *body, Vec move)
{
    Vec direction = romp_vec_unit(move);
    Met head_on = {MET_WALL, vec_negate(direction)};
    Met middle = run_probe(body, body_probe_reach(body, direction, 0, romp_vec_length(move)));
    Met left = run_probe(body, body_probe_reach(body, direction, -1, romp_vec_length(move)));
    Met right = run_probe(body, body_probe_reach(body, direction, 1, romp_vec_length(move)));
    /* Quirk: in these two cases the original ignores the left probe, but never the right. */
    if ((left.kind == MET_OVERHEAD && middle.kind == MET_NOTHING && right.kind == MET_NOTHING) ||
        (left.kind == MET_WALL && middle.kind == MET_OVERHEAD && right.kind == MET_OVERHEAD)) {
        left.kind = MET_NOTHING;
    }
    if (left.kind == MET_WALL && right.kind == MET_WALL) {
        return head_on;
    }
    Met side = left.kind >= right.kind ? left : right;
    Met met = side.kind == MET_WALL || side.kind > middle.kind ? side : middle;
    if (met.kind != MET_WALL && !romp_body_can_reach(body, vec_add(body->player->position, move))) {
        return head_on;
    }
    return met;
}

static void deflect_from_overhead(Body *body, Vec normal)
{
    Toddler *toddler = body->toddler;
    Matrix to_body = romp_matrix_world_to_body(body->player->heading);
    Vec along = romp_vec_along_surface(toddler->velocity, romp_matrix_apply(&to_body, normal));
    toddler->velocity = romp_vec_resize(along, romp_vec_length(toddler->velocity));
    toddler->has_hit = true;
}

/* True if he hit something that changed his flight. */
static bool move_level(Body *body, Vec move)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    bool rising = toddler->velocity.y < 0;
    Met met = vec_is_zero(move) ? (Met){MET_NOTHING, VEC_ZERO} : probe_ahead(body, move);
    if (met.kind == MET_OVERHEAD && rising) {
        deflect_from_overhead(body, met.normal);
        return true;
    }
    if (met.kind != MET_WALL) {
        player->position = vec_add(player->position, move);
        return false;
    }
    if (rising && romp_vec_level_distance(player->position, toddler->launch_point) <= NEAR_LAUNCH) {
        return false;
    }
    int32_t slant = slant_between(move, met.normal);
    bool glancing = slant >= HEAD_ON_SLANT && slant < QUARTER_TURN;
    toddler->velocity =
        (Vec){0, glancing ? toddler->velocity.y : int_max(toddler->velocity.y, 0), 0};
    toddler->has_hit = true;
    return true;
}

static void land(Body *body, Floor floor_below)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    int32_t root_height = body->model->rig->root_height;
    /* The landing takes up the rest of the move, down to a deep squat. */
    player->position.y = int_min(player->position.y, floor_below.y - root_height * 2 / 5);
    romp_body_stand_on(body, floor_below);
    player->animator.root.y = player->position.y - (floor_below.y - root_height);
    toddler->speed = 0;
    if (toddler->air_time >= HARD_LANDING_TIME && !romp_world_is_soft(body->world, player)) {
        romp_world_hurt(body->world, player, HARD_LANDING_DAMAGE);
    }
    romp_body_begin(body, ACTION_LAND, POSE_LAND);
    romp_world_sound(body->world, SOUND_LAND);
}

/* True if he hit his head. */
static bool move_vertically(Body *body, int32_t drop)
{
    Player *player = body->player;
    Vec origin = player->position;
    Hit hit;
    if (drop < 0 && feel(body, origin, vec_raised(origin, -body->top - drop), &hit)) {
        deflect_from_overhead(body, hit.normal);
        body->toddler->velocity.y = int_max(body->toddler->velocity.y, 0);
        return true;
    }
    bool lands = drop > 0 && feel(body, origin, vec_raised(origin, -body->bottom - drop), &hit);
    player->position.y += drop;
    if (lands) {
        land(body, romp_nearby_floor(&body->nearby, origin));
    }
    return false;
}

void romp_air_step(Body *body)
{
    Matrix to_world = romp_matrix_body_to_world(body->player->heading);
    /* As in the original, a hit runs the whole step a second time. */
    for (int pass = 0; pass < 2; pass++) {
        Vec move = romp_matrix_apply(&to_world, fly(body));
        bool hit_ahead = move_level(body, vec_level(move));
        bool hit_above = move_vertically(body, move.y);
        if (!(hit_ahead || hit_above) || body->toddler->action == ACTION_LAND) {
            return;
        }
    }
}
