#include "games/romp/sim/toddler/toddler.h"

#include "games/romp/sim/toddler/body.h"
#include "games/romp/sim/toddler/camera.h"
#include "games/romp/sim/toys.h"

enum { TURN_RATE = 1025, THROW_REST_TIME = 300, SLIP_SLIDE = 70 };
/* Far enough for every probe, at the fastest fall. */
enum { NEARBY_REACH = 2 * CELL };

void romp_body_begin(Body *body, Action action, Pose pose)
{
    body->toddler->action = (int32_t)action;
    romp_animator_request(&body->player->animator, pose);
}

void romp_body_stand_on(Body *body, Floor floor_below)
{
    body->toddler->floor_y = floor_below.y;
    body->player->standing_on = floor_below.prop;
    body->player->surface = floor_below.surface;
}

void romp_body_look_around(Body *body)
{
    romp_nearby_gather(&body->nearby, body->world->assets, body->world->state,
                       body->player->position, NEARBY_REACH + body->depth,
                       FILTER_SOLIDS_AND_PICKUPS, NONE);
}

bool romp_body_can_reach(Body *body, Vec point)
{
    Hit hit;
    while (romp_nearby_line(&body->nearby, body->player->position, point, &hit)) {
        if (!romp_thing_touch(body->world, body->player, hit.prop)) {
            return false;
        }
        romp_body_look_around(body);
    }
    return true;
}

static void measure_body(Body *body, World *world, Player *player)
{
    const RompAssets *assets = world->assets;
    Box box = assets->player.rig->body;
    body->world = world;
    body->player = player;
    body->toddler = &player->toddler;
    body->model = &assets->player;
    body->half_width = int_max(-box.low.x, box.high.x);
    body->depth = int_max(-box.low.z, box.high.z);
    body->top = box.low.y;
    body->bottom = box.high.y;
    if (player->carrying != NONE) {
        Box load = assets->props[player->carrying].model.bounds;
        body->half_width = int_max(body->half_width, (load.high.x - load.low.x) / 2);
        body->depth += load.high.z - load.low.z;
    }
    romp_body_look_around(body);
}

void romp_toddler_place(World *world, Player *player, Vec point, int32_t heading)
{
    Body body;
    int32_t root_height = world->assets->player.rig->root_height;
    player->toddler = (Toddler){.touching = NONE, .reaching_for = NONE};
    player->position = vec_raised(point, root_height);
    player->heading = heading;
    measure_body(&body, world, player);
    Floor floor_below = romp_nearby_floor(&body.nearby, player->position);
    if (!floor_below.found) {
        floor_below.y = point.y;
    }
    romp_body_stand_on(&body, floor_below);
    player->position.y = floor_below.y - root_height;
    romp_camera_reset(world, player);
}

/* Sets his speed, and gives the turn that the stick asks for. */
static int32_t steer(Body *body)
{
    const LevelInfo *info = body->world->assets->info;
    const Pad *pad = &body->pad;
    int32_t wanted = romp_angle_bearing(pad->x, pad->z) + body->camera_heading;
    int32_t gap = pad->magnitude > 0 ? romp_angle_difference(wanted, body->player->heading) : 0;
    int32_t factor = pad->held & BUTTON_WALK ? info->walk_factor : info->run_factor;
    body->toddler->speed = int_abs(gap) > QUARTER_TURN ? 0 : pad->magnitude * factor / UNIT;
    int32_t most = TURN_RATE * FRAME_TIME / 64;
    return int_clamp(gap, -most, most);
}

static bool begin_handling(Body *body)
{
    World *world = body->world;
    Player *player = body->player;
    bool carrying = player->carrying != NONE;
    if (player->animator.upper.pose == POSE_THROW) {
        return false;
    }
    if ((body->pad.pressed & BUTTON_USE) && carrying) {
        romp_animator_set_upper(&player->animator, body->model, POSE_THROW);
        body->toddler->throw_rest_time = THROW_REST_TIME;
    } else if ((body->pad.pressed & BUTTON_USE) &&
               romp_things_find_usable(world->assets, world->state, player) != NONE) {
        romp_body_begin(body, ACTION_USE, POSE_USE);
    } else if ((body->pad.pressed & BUTTON_GRAB) && carrying) {
        romp_animator_set_upper(&player->animator, body->model, NONE);
        romp_body_begin(body, ACTION_PUT_DOWN, POSE_PUT_DOWN);
    } else if (body->pad.pressed & (BUTTON_GRAB | BUTTON_USE)) {
        body->toddler->reaching_for = romp_toy_within_reach(world->assets, world->state, player);
        if (body->toddler->reaching_for != NONE) {
            romp_body_begin(body, ACTION_PICK_UP, POSE_PICK_UP);
        }
    }
    return body->toddler->action > ACTION_MOVE;
}

/* Standing, walking or running: the states that obey the pad. */
static void roam(Body *body)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    int32_t turn = steer(body);
    if ((body->pad.pressed & BUTTON_JUMP) && toddler->throw_rest_time == 0) {
        if (toddler->speed > 0) {
            romp_air_jump(body, POSE_MOVING_JUMP);
        } else {
            romp_body_begin(body, ACTION_CROUCH, POSE_CROUCH);
        }
        return;
    }
    if (begin_handling(body)) {
        toddler->speed = 0;
        return;
    }
    if (toddler->speed > 0) {
        romp_ground_walk(body, toddler->action == ACTION_STAND);
    } else {
        toddler->action = ACTION_STAND;
        toddler->has_bumped = false;
        if (turn == 0) {
            romp_animator_keep(&player->animator, POSE_IDLE);
        } else {
            toddler->touching = NONE;
            romp_animator_keep(&player->animator, turn < 0 ? POSE_TURN_LEFT : POSE_TURN_RIGHT);
        }
        romp_ground_shift(body, VEC_ZERO);
    }
    if (toddler->action <= ACTION_MOVE) {
        player->heading = angle_wrap(player->heading + turn);
    }
}

/* The states that last as long as their animation. */
static void perform(Body *body)
{
    World *world = body->world;
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    Action action = (Action)toddler->action;
    bool acts = body->animated.events & (EVENT_GRAB | EVENT_RELEASE);
    toddler->speed = 0;
    if (acts && action == ACTION_USE) {
        romp_thing_use(world, player, romp_things_find_usable(world->assets, world->state, player));
    } else if (acts && action == ACTION_PICK_UP && player->carrying == NONE) {
        romp_toy_grab(world, player, toddler->reaching_for);
    } else if (acts && action == ACTION_PUT_DOWN) {
        romp_toy_launch(world, player, (Vec){0, 0, UNIT}, LAUNCH_PUT_DOWN);
    }
    Vec travel = action == ACTION_SLIP && player->animator.base.pose == POSE_SLIP
                     ? (Vec){0, 0, SLIP_SLIDE}
                     : body->animated.travel;
    romp_ground_shift(body, romp_vec_turn(travel, player->heading));
    bool goes_on = action == ACTION_SLIP && player->animator.base.pose == POSE_SLIP + 1 &&
                   body->animated.ended == POSE_SLIP;
    if (body->animated.ended == NONE || goes_on || toddler->action != (int32_t)action ||
        action == ACTION_CRY) {
        return;
    }
    if (action == ACTION_CROUCH) {
        romp_air_jump(body, POSE_STANDING_JUMP);
    } else {
        toddler->action = ACTION_STAND;
    }
}

static void run_state(Body *body)
{
    Player *player = body->player;
    Toddler *toddler = body->toddler;
    bool in_air = toddler->action == ACTION_JUMP || toddler->action == ACTION_FALL;
    if (player->health == 0 && toddler->action <= ACTION_MOVE) {
        romp_body_begin(body, ACTION_CRY, POSE_CRY);
    } else if (in_air) {
        romp_air_step(body);
    } else if (toddler->action == ACTION_CLIMB) {
        romp_ground_climb(body);
    } else {
        romp_ground_shift(
            body, vec_sub(romp_thing_carry(body->world, player->standing_on, player->position),
                          player->position));
        if (toddler->action <= ACTION_MOVE) {
            roam(body);
        } else if (toddler->action != ACTION_FALL) {
            perform(body);
        }
    }
}

/* A move that ends outside the spans is undone whole. */
static void check_floor(Body *body, const Player *before)
{
    Player *player = body->player;
    const RompAssets *assets = body->world->assets;
    if (romp_grid_query(&assets->level, player->position).answer != GRID_OPEN) {
        player->position = before->position;
        body->toddler->floor_y = before->toddler.floor_y;
        body->toddler->velocity = (Vec){0, int_max(body->toddler->velocity.y, 0), 0};
    }
    if ((assets->info->flags & LEVEL_CONFINED) && player->room != NONE &&
        romp_zone_at(assets, ZONE_ROOM, player->position) == NONE) {
        player->position = romp_vec_clamp(player->position, assets->level.zones[player->room].box);
    }
}

void romp_toddler_step(World *world, Player *player, WarrenInput input)
{
    const Player before = *player;
    Body body;
    measure_body(&body, world, player);
    body.pad = romp_pad_read(input, player->buttons);
    body.camera_heading = romp_camera_heading(&player->camera);
    timer_run_down(&player->toddler.throw_rest_time, FRAME_TIME);

    bool throwing = player->animator.upper.pose == POSE_THROW;
    body.animated = romp_animator_step(&player->animator, body.model);
    if (throwing && (body.animated.events & EVENT_RELEASE) && player->carrying != NONE) {
        romp_toy_launch(world, player, THROW_DIRECTION, LAUNCH_THROW);
        romp_world_sound(world, SOUND_THROW);
    }
    if (player->carrying != NONE && player->animator.upper.pose == NONE &&
        player->toddler.action != ACTION_PUT_DOWN) {
        romp_animator_set_upper(&player->animator, body.model, POSE_CARRY);
    }
    if (body.animated.events & EVENT_FOOTSTEP) {
        bool wet = world->assets->level.surfaces[player->surface].flags & SURFACE_WET;
        romp_world_sound_at(world, wet ? SOUND_SPLASH : SOUND_STEP,
                            CUE_NORMAL_PITCH + player->animator.base.pose % 2 * 30, wet ? 90 : 160);
    }
    run_state(&body);
    check_floor(&body, &before);
    bool changed_place =
        player->position.x != before.position.x || player->position.z != before.position.z;
    romp_camera_step(world, player, body.pad.pressed, changed_place || player->toddler.speed != 0);
}
