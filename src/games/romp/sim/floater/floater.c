#include "games/romp/sim/floater/float_move.h"

#include "base/trig.h"
#include "games/romp/sim/animator.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/pad.h"
#include "games/romp/sim/toys.h"

enum { SPEED_NORMAL = 190, SPEED_STROLLING = 150, SPEED_SPRINTING = 320, KEY_REQUEST = 450 };
enum { AIRBORNE_ABOVE = 250 * FIX_ONE, EYES_STANDING = 64 * FIX_ONE };
enum { STAND_UP_PACE = 2 };
/* A shorter catch may be luck, and is no lesson. */
enum { LESSON_PARTS = PARTS_PER_SECOND / 2 };
enum { JOLT_FROM = FIX(303), HURT_FROM = FIX(526.5), FATAL_FROM = FIX(922.5) };
enum {
    LOOK_PER_MOUSE_COUNT = 16,
    STICK_LOOK_PER_SECOND = LOOK_TURN / 2,
    PITCH_LIMIT = LOOK_TURN * 89 / 360
};
enum { STRIDE = 80 * FIX_ONE, EYE_LAG_LIMIT = 24 * FIX_ONE, EYE_CATCH_UP_PER_SECOND = 12 };
/* In the level's units. The first covers a tick at the speed limit, and the water-jump's probes. */
enum { NEARBY_REACH = 3 * CELL, PICKUP_REACH = 300, DROP_ON_PLACING = 8 * CELL };

Fix romp_look_sin(int32_t angle)
{
    const int32_t fineness = LOOK_TURN / ANGLE_TURN;
    int32_t wrapped = int_wrap(angle, LOOK_TURN);
    return fix_lerp(trig_sin(wrapped / fineness), trig_sin(wrapped / fineness + 1),
                    wrapped % fineness * (FIX_ONE / fineness));
}

Fix romp_look_cos(int32_t angle)
{
    return romp_look_sin(angle + LOOK_TURN / 4);
}

Vec romp_floater_eye(const Floater *floater)
{
    Fix t = floater->duck_parts * FIX_ONE / DUCK_PARTS;
    Fix eased = fix_mul(fix_mul(t, t), 3 * FIX_ONE - 2 * t);
    return vec_raised(floater->feet, EYES_STANDING - fix_mul(eased, HULL_STANDING - HULL_DUCKED));
}

static void set_posture(FloatMove *move, Posture posture)
{
    move->floater->posture = (int32_t)posture;
    move->hull.height = posture >= POSTURE_DUCKED ? HULL_DUCKED : HULL_STANDING;
}

static void begin(FloatMove *move, World *world, Player *player, int32_t except)
{
    move->world = world;
    move->rules = &world->assets->rules;
    move->player = player;
    move->floater = &player->floater;
    move->hull = (Hull){&move->nearby, HULL_HALF_WIDTH, 0};
    set_posture(move, (Posture)player->floater.posture);
    romp_nearby_gather(&move->nearby, world->assets, world->state,
                       level_from_fine(player->floater.feet), NEARBY_REACH, FILTER_SOLIDS, except);
}

/* Brings up to date what the rest of the game knows of him. */
static void finish(FloatMove *move)
{
    Floater *floater = move->floater;
    floater->velocity =
        romp_vec_clamp(floater->velocity, romp_box_around(VEC_ZERO, FLOAT_SPEED_LIMIT));
    move->player->position =
        vec_raised(level_from_fine(floater->feet), move->world->assets->player.rig->root_height);
    move->player->heading = floater->yaw / LOOK_PER_HEADING;
}

void romp_floater_place(World *world, Player *player, Vec point, int32_t heading)
{
    Vec feet = fine_from_level(point);
    player->floater = (Floater){.feet = feet,
                                .yaw = heading * LOOK_PER_HEADING,
                                .jump = {.press_age = JUMP_LONG_AGO, .active_age = JUMP_LONG_AGO}};
    FloatMove move;
    begin(&move, world, player, NONE);
    /* The place may have been chosen for the toddler, who is smaller. So we try it and the eight
     * places around it, and then all nine again a step higher, up to eight steps. */
    for (int i = 0; i < 9 * 8; i++) {
        Vec shift = {((i + 1) % 3 - 1) * 2 * HULL_HALF_WIDTH, -(1 + i / 9) * STEP_HEIGHT,
                     ((i / 3 + 1) % 3 - 1) * 2 * HULL_HALF_WIDTH};
        Vec above = vec_add(feet, shift);
        if (romp_hull_fits(&move.hull, above)) {
            Sweep down = romp_hull_sweep(&move.hull, above,
                                         vec_raised(above, -DROP_ON_PLACING * FINE_PER_LEVEL_UNIT));
            /* Again from close by, because a long sweep's share is coarse. */
            player->floater.feet =
                romp_hull_sweep(&move.hull, down.end, vec_raised(down.end, -FIX_ONE)).end;
            break;
        }
    }
    romp_move_find_ground(&move);
    finish(&move);
}

void romp_floater_ride(World *world, Player *player)
{
    Vec from = level_from_fine(player->floater.feet);
    Vec shift = vec_sub(romp_thing_carry(world, player->standing_on, from), from);
    if (vec_is_zero(shift)) {
        return;
    }
    FloatMove move;
    begin(&move, world, player, player->standing_on);
    Vec fine_shift = fine_from_level(romp_vec_clamp(shift, romp_box_around(VEC_ZERO, CELL)));
    player->floater.feet =
        romp_hull_sweep(&move.hull, player->floater.feet, vec_add(player->floater.feet, fine_shift))
            .end;
    finish(&move);
}

static int32_t look_change(const Rules *rules, int32_t mouse, int32_t stick)
{
    int32_t by_stick =
        rules_per_tick(rules, (int64_t)STICK_LOOK_PER_SECOND * stick * int_abs(stick) /
                                  (WARREN_STICK_MAX * WARREN_STICK_MAX));
    return (mouse * LOOK_PER_MOUSE_COUNT + by_stick) * rules->look_percent / 100;
}

static void read_input(FloatMove *move, WarrenInput input)
{
    Floater *floater = move->floater;
    floater->yaw =
        int_wrap(floater->yaw + look_change(move->rules, input.mouse_x, input.look_x), LOOK_TURN);
    floater->pitch =
        int_clamp(floater->pitch + look_change(move->rules, input.mouse_y, input.look_y),
                  -PITCH_LIMIT, PITCH_LIMIT);
    Pad pad = romp_pad_read(input, 0);
    move->held = input.buttons;
    move->pressed = input.buttons & ~move->player->buttons;

    int32_t top = SPEED_NORMAL;
    if (move->held & BUTTON_SPRINT) {
        top = SPEED_SPRINTING;
    } else if (move->held & BUTTON_STROLL) {
        top = SPEED_STROLLING;
    }
    move->top_speed =
        fix_from_int(top) / 100 * (floater->on_ground ? move_surface(move)->speed_percent : 100);
    Vec request = vec_scale((Vec){pad.x, 0, pad.z},
                            move->player->health > 0 ? fix_from_int(KEY_REQUEST) : 0, UNIT);
    Fix length = romp_vec_length(request);
    request = vec_scale(request, int_min(length, move->top_speed), int_max(length, 1));
    bool crawling = floater->posture >= POSTURE_DUCKED && floater->on_ground;
    move->forward = request.z / (crawling ? 3 : 1);
    move->side = request.x / (crawling ? 3 : 1);
}

static void go_down(FloatMove *move)
{
    Floater *floater = move->floater;
    bool is_tall = floater->posture < POSTURE_DUCKED;
    floater->duck_parts = floater->on_ground
                              ? int_min(floater->duck_parts + move->rules->tick_parts, DUCK_PARTS)
                              : DUCK_PARTS;
    if (is_tall && !floater->on_ground) {
        floater->feet.y -= HULL_STANDING - HULL_DUCKED;
    }
    set_posture(move,
                is_tall && floater->duck_parts < DUCK_PARTS ? POSTURE_GOING_DOWN : POSTURE_DUCKED);
}

static void get_up(FloatMove *move)
{
    Floater *floater = move->floater;
    bool is_tall = floater->posture < POSTURE_DUCKED;
    Vec feet =
        vec_raised(floater->feet, is_tall || floater->on_ground ? 0 : HULL_DUCKED - HULL_STANDING);
    if (!is_tall && !romp_hull_fits(&(Hull){&move->nearby, HULL_HALF_WIDTH, HULL_STANDING}, feet)) {
        floater->duck_parts = DUCK_PARTS;
        set_posture(move, POSTURE_DUCKED);
        return;
    }
    floater->feet = feet;
    if (floater->on_ground) {
        timer_run_down(&floater->duck_parts, STAND_UP_PACE * move->rules->tick_parts);
    } else {
        floater->duck_parts = 0;
    }
    if (floater->duck_parts == 0) {
        set_posture(move, POSTURE_STANDING);
    } else {
        set_posture(move, is_tall ? POSTURE_GOING_DOWN : POSTURE_GETTING_UP);
    }
}

bool romp_floater_is_learning(const RompAssets *assets, const Player *player)
{
    return (assets->info->flags & LEVEL_TEACHES_FLOAT) && player->floats_landed < FLOAT_LESSONS;
}

static void time_catch(FloatMove *move)
{
    Floater *floater = move->floater;
    if (!romp_floater_is_learning(move->world->assets, move->player) || floater->on_ground ||
        !(move->held & BUTTON_JUMP)) {
        floater->caught_parts = 0;
    } else if (floater->caught_parts > 0 || (move->pressed & BUTTON_JUMP)) {
        timer_add(&floater->caught_parts, move->rules->tick_parts);
    }
}

static void land(FloatMove *move, Fix fall_speed)
{
    Floater *floater = move->floater;
    romp_world_sound_at(move->world, SOUND_LAND, CUE_NORMAL_PITCH, fall_speed / FIX(2));
    if (fall_speed >= JOLT_FROM) {
        floater->eye_lag += fall_speed / 48;
    }
    bool is_learning = romp_floater_is_learning(move->world->assets, move->player);
    bool has_floated = floater->caught_parts >= LESSON_PARTS &&
                       fall_speed >= move->rules->float_speed && fall_speed <= HURT_FROM;
    if (is_learning && has_floated) {
        romp_world_notice(move->world, NOTICE_FLOATED, ++move->player->floats_landed);
        romp_world_sound(move->world, SOUND_CHIME);
    }
    if (fall_speed > HURT_FROM && floater->depth == DEPTH_DRY && !is_learning &&
        !romp_world_is_soft(move->world, move->player)) {
        romp_world_hurt(
            move->world, move->player,
            (int32_t)((int64_t)(fall_speed - HURT_FROM) * HEALTH_FULL / (FATAL_FROM - HURT_FROM)));
    }
}

static void move_on_foot(FloatMove *move)
{
    Floater *floater = move->floater;
    romp_move_jump(move);
    Vec start = floater->feet;
    if (!floater->on_ground) {
        romp_move_fly(move);
        return;
    }
    romp_move_walk(move);
    floater->eye_lag += start.y - floater->feet.y;
    floater->stride += romp_vec_level_distance(start, floater->feet);
    if (floater->stride >= STRIDE) {
        floater->stride = 0;
        bool wet = floater->depth > DEPTH_DRY || (move_surface(move)->flags & SURFACE_WET);
        romp_world_sound_at(move->world, wet ? SOUND_SPLASH : SOUND_STEP, CUE_NORMAL_PITCH * 3 / 4,
                            CUE_FULL_VOLUME / 2);
    }
}

static void travel(FloatMove *move)
{
    Floater *floater = move->floater;
    bool was_wading = floater->depth >= DEPTH_WAIST;
    bool water_jumping = floater->water_jump_parts > 0;
    /* Half of gravity comes before the move and half after, as in Half-Life 2. */
    if (!was_wading) {
        move_fall_half_a_tick(move);
    }
    if (water_jumping) {
        romp_move_water_jump(move);
    } else if (was_wading) {
        romp_move_try_water_jump(move);
        romp_move_jump(move);
        romp_move_swim(move);
    } else {
        move_on_foot(move);
    }
    romp_move_find_ground(move);
    bool is_wading = floater->depth >= DEPTH_WAIST;
    if (!was_wading && !water_jumping && !is_wading && !floater->on_ground) {
        move_fall_half_a_tick(move);
    }
    if (is_wading && !was_wading && floater->velocity.y > JOLT_FROM) {
        romp_world_sound(move->world, SOUND_SPLASH);
    }
}

static void handle_props(FloatMove *move)
{
    World *world = move->world;
    Player *player = move->player;
    const RompAssets *assets = world->assets;
    Vec middle = level_from_fine(vec_raised(move->floater->feet, move->hull.height / 2));
    Box reach = romp_box_around(middle, PICKUP_REACH);
    for (int32_t i = 0; i < assets->prop_count; i++) {
        const Prop *prop = &assets->props[i];
        if (prop_is_pickup(prop) &&
            romp_box_overlaps(reach, romp_box_moved(prop->model.bounds, prop->placed->position))) {
            romp_thing_touch(world, player, i);
        }
    }
    if (!(move->pressed & BUTTON_USE) || player->health == 0) {
        return;
    }
    int32_t usable = romp_things_find_usable(assets, world->state, player);
    if (player->carrying != NONE) {
        Vec way = {0, romp_look_sin(move->floater->pitch) / 64 + THROW_DIRECTION.y,
                   romp_look_cos(move->floater->pitch) / 64};
        romp_toy_launch(world, player, way, LAUNCH_THROW);
        romp_world_sound(world, SOUND_THROW);
    } else if (usable != NONE) {
        romp_thing_use(world, player, usable);
    } else {
        romp_toy_grab(world, player, romp_toy_within_reach(assets, world->state, player));
    }
}

void romp_floater_step(World *world, Player *player, WarrenInput input)
{
    FloatMove move;
    begin(&move, world, player, NONE);
    Floater *floater = move.floater;
    read_input(&move, input);
    floater->jump.press_age = int_min(floater->jump.press_age + 1, JUMP_LONG_AGO);
    floater->jump.active_age = int_min(floater->jump.active_age + 1, JUMP_LONG_AGO);
    timer_run_down(&floater->splash_parts, move.rules->tick_parts);
    floater->on_ground = floater->on_ground && -floater->velocity.y <= AIRBORNE_ABOVE;
    Fix fall_speed = floater->on_ground ? 0 : floater->velocity.y;
    time_catch(&move);
    if (move.held & BUTTON_DUCK) {
        go_down(&move);
    } else {
        get_up(&move);
    }
    travel(&move);
    if (floater->on_ground && fall_speed > 0) {
        land(&move, fall_speed);
    }
    floater->eye_lag -=
        rules_per_tick(move.rules, (int64_t)floater->eye_lag * EYE_CATCH_UP_PER_SECOND);
    floater->eye_lag = int_clamp(floater->eye_lag, -EYE_LAG_LIMIT, EYE_LAG_LIMIT);
    finish(&move);
    handle_props(&move);
    /* He sees through his own eyes, so the pose shows only to other players and as a ghost. */
    Pose pose = POSE_IDLE;
    if (!floater->on_ground) {
        pose = POSE_FALL;
    } else if (!vec_is_zero(vec_level(floater->velocity))) {
        pose = POSE_RUN;
    }
    romp_animator_keep(&player->animator, pose);
}
