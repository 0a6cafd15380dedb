#include "games/romp/floater/mover.h"

#include "base/trig.h"
#include "games/romp/toddler/pad.h"
#include "games/romp/world/animator.h"
#include "games/romp/world/things.h"
#include "games/romp/world/toys.h"

enum { SPEED_NORMAL = 190, SPEED_STROLLING = 150, SPEED_SPRINTING = 320, KEY_REQUEST = 450 };
enum { AIRBORNE_ABOVE = 250 * FIX_ONE, EYES_STANDING = 64 * FIX_ONE };
enum { STAND_UP_PACE = 2 };
enum { JOLT_FROM = FIX(303), HURT_FROM = FIX(526.5), FATAL_FROM = FIX(922.5) };
enum {
    LOOK_PER_MOUSE_COUNT = 16,
    STICK_LOOK_PER_SECOND = LOOK_TURN / 2,
    PITCH_LIMIT = LOOK_TURN * 89 / 360
};
enum { STRIDE = 80 * FIX_ONE, EYE_LAG_LIMIT = 24 * FIX_ONE, EYE_CATCH_UP_PER_SECOND = 12 };
/* In the level's units. The first covers a tick at the speed limit, and the water-jump's probes. */
enum { NEARBY_REACH = 3 * CELL, PICKUP_REACH = 300, DROP_ON_PLACING = 8 * CELL };

Fix look_sin(int32_t angle)
{
    const int32_t fineness = LOOK_TURN / ANGLE_TURN;
    int32_t wrapped = int_wrap(angle, LOOK_TURN);
    return fix_lerp(trig_sin(wrapped / fineness), trig_sin(wrapped / fineness + 1),
                    wrapped % fineness * (FIX_ONE / fineness));
}

Fix look_cos(int32_t angle)
{
    return look_sin(angle + LOOK_TURN / 4);
}

Vec floater_eye(const Floater *floater)
{
    Fix t = floater->duck_parts * FIX_ONE / DUCK_PARTS;
    Fix eased = fix_mul(fix_mul(t, t), 3 * FIX_ONE - 2 * t);
    return vec_raised(floater->feet, EYES_STANDING - fix_mul(eased, HULL_STANDING - HULL_DUCKED));
}

static void set_posture(Mover *mover, Posture posture)
{
    mover->floater->posture = (int32_t)posture;
    mover->hull.height = posture >= POSTURE_DUCKED ? HULL_DUCKED : HULL_STANDING;
}

static void begin(Mover *mover, World *world, Player *player, int32_t except)
{
    mover->world = world;
    mover->rules = &world->stage->rules;
    mover->player = player;
    mover->floater = &player->floater;
    mover->hull = (Hull){&mover->nearby, HULL_HALF_WIDTH, 0};
    set_posture(mover, (Posture)player->floater.posture);
    nearby_gather(&mover->nearby, world->stage, world->state, level_from_fine(player->floater.feet),
                  NEARBY_REACH, MEETS_SOLIDS, except);
}

/* Brings up to date what the rest of the game knows of him. */
static void finish(Mover *mover)
{
    Floater *floater = mover->floater;
    floater->velocity = vec_clamp(floater->velocity, box_around(VEC_ZERO, FLOAT_SPEED_LIMIT));
    mover->player->position =
        vec_raised(level_from_fine(floater->feet), mover->world->stage->player.rig->root_height);
    mover->player->heading = floater->yaw / LOOK_PER_HEADING;
}

void floater_place(World *world, Player *player, Vec point, int32_t heading)
{
    Vec feet = fine_from_level(point);
    player->floater = (Floater){.feet = feet,
                                .yaw = heading * LOOK_PER_HEADING,
                                .jump = {.press_age = JUMP_LONG_AGO, .active_age = JUMP_LONG_AGO}};
    Mover mover;
    begin(&mover, world, player, NONE);
    /* The place may have been chosen for the toddler, who is smaller. */
    for (int i = 0; i < 9 * 8; i++) {
        Vec shift = {((i + 1) % 3 - 1) * 2 * HULL_HALF_WIDTH, -(1 + i / 9) * STEP_HEIGHT,
                     ((i / 3 + 1) % 3 - 1) * 2 * HULL_HALF_WIDTH};
        Vec above = vec_add(feet, shift);
        if (hull_fits(&mover.hull, above)) {
            Sweep down = hull_sweep(&mover.hull, above,
                                    vec_raised(above, -DROP_ON_PLACING * FINE_PER_LEVEL_UNIT));
            /* Again from close by, because a long sweep's share is coarse. */
            player->floater.feet =
                hull_sweep(&mover.hull, down.end, vec_raised(down.end, -FIX_ONE)).end;
            break;
        }
    }
    mover_find_ground(&mover);
    finish(&mover);
}

void floater_ride(World *world, Player *player)
{
    Vec from = level_from_fine(player->floater.feet);
    Vec move = vec_sub(thing_carry(world, player->standing_on, from), from);
    if (vec_is_zero(move)) {
        return;
    }
    Mover mover;
    begin(&mover, world, player, player->standing_on);
    Vec fine_move = fine_from_level(vec_clamp(move, box_around(VEC_ZERO, CELL)));
    player->floater.feet =
        hull_sweep(&mover.hull, player->floater.feet, vec_add(player->floater.feet, fine_move)).end;
    finish(&mover);
}

static int32_t look_change(const Rules *rules, int32_t mouse, int32_t stick)
{
    int32_t by_stick =
        rules_per_tick(rules, (int64_t)STICK_LOOK_PER_SECOND * stick * int_abs(stick) /
                                  (WARREN_STICK_MAX * WARREN_STICK_MAX));
    return (mouse * LOOK_PER_MOUSE_COUNT + by_stick) * rules->look_percent / 100;
}

static void read_input(Mover *mover, WarrenInput input)
{
    Floater *floater = mover->floater;
    floater->yaw =
        int_wrap(floater->yaw + look_change(mover->rules, input.mouse_x, input.look_x), LOOK_TURN);
    floater->pitch =
        int_clamp(floater->pitch + look_change(mover->rules, input.mouse_y, input.look_y),
                  -PITCH_LIMIT, PITCH_LIMIT);
    Pad pad = pad_read(input, 0);
    mover->held = input.buttons;
    mover->pressed = input.buttons & ~mover->player->buttons;

    int32_t top = mover->held & BUTTON_SPRINT   ? SPEED_SPRINTING
                  : mover->held & BUTTON_STROLL ? SPEED_STROLLING
                                                : SPEED_NORMAL;
    mover->top_speed =
        fix_from_int(top) / 100 * (floater->on_ground ? mover_surface(mover)->speed_percent : 100);
    Vec request = vec_scale((Vec){pad.x, 0, pad.z},
                            mover->player->health > 0 ? fix_from_int(KEY_REQUEST) : 0, UNIT);
    Fix length = vec_length(request);
    request = vec_scale(request, int_min(length, mover->top_speed), int_max(length, 1));
    bool crawling = floater->posture >= POSTURE_DUCKED && floater->on_ground;
    mover->forward = request.z / (crawling ? 3 : 1);
    mover->side = request.x / (crawling ? 3 : 1);
}

static void go_down(Mover *mover)
{
    Floater *floater = mover->floater;
    bool is_tall = floater->posture < POSTURE_DUCKED;
    floater->duck_parts = floater->on_ground
                              ? int_min(floater->duck_parts + mover->rules->tick_parts, DUCK_PARTS)
                              : DUCK_PARTS;
    if (is_tall && !floater->on_ground) {
        floater->feet.y -= HULL_STANDING - HULL_DUCKED;
    }
    set_posture(mover,
                is_tall && floater->duck_parts < DUCK_PARTS ? POSTURE_GOING_DOWN : POSTURE_DUCKED);
}

static void get_up(Mover *mover)
{
    Floater *floater = mover->floater;
    bool is_tall = floater->posture < POSTURE_DUCKED;
    Vec feet =
        vec_raised(floater->feet, is_tall || floater->on_ground ? 0 : HULL_DUCKED - HULL_STANDING);
    if (!is_tall && !hull_fits(&(Hull){&mover->nearby, HULL_HALF_WIDTH, HULL_STANDING}, feet)) {
        floater->duck_parts = DUCK_PARTS;
        set_posture(mover, POSTURE_DUCKED);
        return;
    }
    floater->feet = feet;
    timer_run_down(&floater->duck_parts, floater->on_ground
                                             ? STAND_UP_PACE * mover->rules->tick_parts
                                             : floater->duck_parts);
    set_posture(mover, floater->duck_parts == 0 ? POSTURE_STANDING
                       : is_tall                ? POSTURE_GOING_DOWN
                                                : POSTURE_GETTING_UP);
}

static void land(Mover *mover, Fix fall_speed)
{
    Floater *floater = mover->floater;
    world_sound_at(mover->world, SOUND_LAND, CUE_NORMAL_PITCH, fall_speed / FIX(2));
    if (fall_speed >= JOLT_FROM) {
        floater->eye_lag += fall_speed / 48;
    }
    if (fall_speed > HURT_FROM && floater->depth == DEPTH_DRY &&
        !(mover->world->stage->about->flags & ABOUT_SOFT_FALLS)) {
        world_hurt(
            mover->world, mover->player,
            (int32_t)((int64_t)(fall_speed - HURT_FROM) * HEALTH_FULL / (FATAL_FROM - HURT_FROM)));
    }
}

static void move_on_foot(Mover *mover)
{
    Floater *floater = mover->floater;
    mover_jump(mover);
    Vec start = floater->feet;
    if (!floater->on_ground) {
        mover_fly(mover);
        return;
    }
    mover_walk(mover);
    floater->eye_lag += start.y - floater->feet.y;
    floater->stride += vec_level_distance(start, floater->feet);
    if (floater->stride >= STRIDE) {
        floater->stride = 0;
        bool wet = floater->depth > DEPTH_DRY || (mover_surface(mover)->flags & SURFACE_WET);
        world_sound_at(mover->world, wet ? SOUND_SPLASH : SOUND_STEP, CUE_NORMAL_PITCH * 3 / 4,
                       CUE_FULL_VOLUME / 2);
    }
}

static void move(Mover *mover)
{
    Floater *floater = mover->floater;
    bool was_wading = floater->depth >= DEPTH_WAIST;
    bool water_jumping = floater->water_jump_parts > 0;
    if (!was_wading) {
        mover_fall_half_a_tick(mover);
    }
    if (water_jumping) {
        mover_water_jump(mover);
    } else if (was_wading) {
        mover_try_water_jump(mover);
        mover_jump(mover);
        mover_swim(mover);
    } else {
        move_on_foot(mover);
    }
    mover_find_ground(mover);
    bool is_wading = floater->depth >= DEPTH_WAIST;
    if (!was_wading && !water_jumping && !is_wading && !floater->on_ground) {
        mover_fall_half_a_tick(mover);
    }
    if (is_wading && !was_wading && floater->velocity.y > JOLT_FROM) {
        world_sound(mover->world, SOUND_SPLASH);
    }
}

static void handle_props(Mover *mover)
{
    World *world = mover->world;
    Player *player = mover->player;
    const Stage *stage = world->stage;
    Vec middle = level_from_fine(vec_raised(mover->floater->feet, mover->hull.height / 2));
    Box reach = box_around(middle, PICKUP_REACH);
    for (int32_t i = 0; i < stage->prop_count; i++) {
        const Prop *prop = &stage->props[i];
        if (prop_is_pickup(prop) &&
            box_overlaps(reach, box_moved(prop->model.bounds, prop->placed->position))) {
            thing_touch(world, player, i);
        }
    }
    if (!(mover->pressed & BUTTON_USE) || player->health == 0) {
        return;
    }
    int32_t usable = things_find_usable(stage, world->state, player);
    if (player->carrying != NONE) {
        Vec way = {0, look_sin(mover->floater->pitch) / 64 + THROW_DIRECTION.y,
                   look_cos(mover->floater->pitch) / 64};
        toy_launch(world, player, way, LAUNCH_THROW);
        world_sound(world, SOUND_THROW);
    } else if (usable != NONE) {
        thing_use(world, player, usable);
    } else {
        toy_grab(world, player, toy_within_reach(stage, world->state, player));
    }
}

void floater_step(World *world, Player *player, WarrenInput input)
{
    Mover mover;
    begin(&mover, world, player, NONE);
    Floater *floater = mover.floater;
    read_input(&mover, input);
    floater->jump.press_age = int_min(floater->jump.press_age + 1, JUMP_LONG_AGO);
    floater->jump.active_age = int_min(floater->jump.active_age + 1, JUMP_LONG_AGO);
    timer_run_down(&floater->splash_parts, mover.rules->tick_parts);
    floater->on_ground = floater->on_ground && -floater->velocity.y <= AIRBORNE_ABOVE;
    Fix fall_speed = floater->on_ground ? 0 : floater->velocity.y;
    if (mover.held & BUTTON_DUCK) {
        go_down(&mover);
    } else {
        get_up(&mover);
    }
    move(&mover);
    if (floater->on_ground && fall_speed > 0) {
        land(&mover, fall_speed);
    }
    floater->eye_lag -=
        rules_per_tick(mover.rules, (int64_t)floater->eye_lag * EYE_CATCH_UP_PER_SECOND);
    floater->eye_lag = int_clamp(floater->eye_lag, -EYE_LAG_LIMIT, EYE_LAG_LIMIT);
    finish(&mover);
    handle_props(&mover);
    /* Only other players and ghosts see this. */
    bool runs = !vec_is_zero(vec_level(floater->velocity));
    animator_keep(&player->animator, !floater->on_ground ? POSE_FALL : runs ? POSE_RUN : POSE_IDLE);
}
