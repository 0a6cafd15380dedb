#include "games/romp/sim/movers.h"

#include "games/romp/sim/animator.h"
#include "games/romp/sim/paths.h"
#include "games/romp/sim/things.h"

enum { SHUTTLE_REST_FRAMES = 30, CHARACTER_REST_FRAMES = 24, CHARACTER_TURN = 96 };
enum { NOTICE_DISTANCE = 3 * CELL, CHARACTER_RUNS_FROM = 90 };
/* The float controller's hull is square: this reaches its corners. */
enum { HULL_RADIUS = 376, HULL_HEIGHT = 1152 };

/* An upright cylinder that stands for someone. */
typedef struct {
    Vec feet;
    int32_t radius, height;
} Figure;

/* How far a prop is outside a figure; negative if it is inside. */
static int32_t clearance(const Prop *prop, const PropTransform *transform, Figure figure)
{
    Vec gap = romp_prop_gap(prop, transform, vec_raised(figure.feet, figure.height / 2));
    return int_max(romp_vec_length(vec_level(gap)) - figure.radius,
                   int_abs(gap.y) - figure.height / 2);
}

static bool presses_on(const Prop *prop, const PropTransform *now, const PropTransform *next,
                       Figure figure)
{
    int32_t after = clearance(prop, next, figure);
    return after < 0 && after < clearance(prop, now, figure);
}

static Figure figure_of_player(const RompAssets *assets, const Player *player)
{
    Box body = assets->player.bounds;
    Vec feet = vec_raised(player->position, -assets->player.rig->root_height);
    return uses_float_controller(assets) ? (Figure){feet, HULL_RADIUS, HULL_HEIGHT}
                                         : (Figure){feet, body.high.x, body.high.y - body.low.y};
}

/* Moves a prop, unless that would press it on someone. */
static bool try_move(World *world, int32_t index, Vec position, int32_t heading)
{
    const RompAssets *assets = world->assets;
    const Prop *prop = &assets->props[index];
    PropTransform now = romp_prop_transform(world->state, prop);
    PropTransform next = romp_prop_transform_at(prop, world_confine(position), heading);
    for (int32_t i = 0; i < world->state->player_count; i++) {
        Player *player = &world->state->players[i];
        if (!(prop->placed->flags & PLACED_NOT_SOLID) && prop->model.box_count > 0 &&
            player->standing_on != index &&
            presses_on(prop, &now, &next, figure_of_player(assets, player))) {
            romp_thing_touch(world, player, index);
            return false;
        }
    }
    for (int32_t i = 0; i < assets->prop_count && prop->placed->kind != PLACED_SPINNER; i++) {
        const Prop *other = &assets->props[i];
        Box body = other->model.bounds;
        bool in_the_way =
            other->placed->kind == PLACED_CHARACTER ||
            (other->placed->kind == PLACED_TOY && !placement_is_golf_ball(other->placed) &&
             thing_of(world, i)->phase == THING_RESTING);
        if (!in_the_way || i == index) {
            continue;
        }
        Figure figure = {vec_raised(romp_prop_position(world->state, other), -body.high.y),
                         body.high.x, body.high.y - body.low.y};
        if (presses_on(prop, &now, &next, figure)) {
            return false;
        }
    }
    thing_of(world, index)->position = next.position;
    thing_of(world, index)->heading = angle_wrap(heading);
    return true;
}

/* The way a hinged door turns, 1 or -1, when it is pushed along a heading. */
static int32_t push_direction(const Prop *door, const Thing *thing, int32_t heading)
{
    Vec arm = romp_vec_turn(romp_box_centre(door->model.bounds), thing->heading);
    return vec_dot((Vec){arm.z, 0, -arm.x}, romp_vec_facing(heading)) >= 0 ? 1 : -1;
}

void romp_door_use(World *world, const Player *player, int32_t prop)
{
    const Prop *door = &world->assets->props[prop];
    const Placement *placed = door->placed;
    Thing *thing = thing_of(world, prop);
    if (thing->phase == THING_MOVING) {
        return;
    }
    int32_t push = push_direction(door, thing, player->heading);
    if (placed->kind == PLACED_SLIDING_DOOR) {
        thing->target = thing->progress > 0 ? 0 : int_abs(placed->extent);
    } else if (thing->progress != 0) {
        if (push == int_sign(thing->progress)) {
            return;
        }
        thing->target = 0;
    } else if (placed->flags & PLACED_OPENS_BOTH_WAYS) {
        thing->target = push * int_abs(placed->extent);
    } else if (vec_dot(romp_vec_facing(player->heading), romp_vec_facing(placed->heading)) < 0) {
        thing->target = placed->extent;
    } else {
        return;
    }
    thing_set_phase(thing, THING_MOVING);
    romp_world_sound(world, SOUND_DOOR);
}

/* Quirk: a door stops only when it passes the angle that it is going to. If it lands exactly on
 * that, it jitters there. */
void romp_hinged_door_step(World *world, int32_t prop)
{
    const Placement *placed = world->assets->props[prop].placed;
    Thing *thing = thing_of(world, prop);
    if (thing->phase != THING_MOVING) {
        return;
    }
    int32_t turn = int_abs(placed->speed) * TIMER_STEP / UNIT;
    int32_t angle = thing->progress + (thing->progress < thing->target ? turn : -turn);
    bool passed = int_sign(angle - thing->target) * int_sign(thing->progress - thing->target) < 0;
    if (passed) {
        angle = thing->target;
    }
    if (try_move(world, prop, thing->position, placed->heading + angle)) {
        thing->progress = angle;
        thing->phase = passed ? THING_RESTING : THING_MOVING;
    }
}

void romp_sliding_door_step(World *world, int32_t prop)
{
    const Prop *door = &world->assets->props[prop];
    const Placement *placed = door->placed;
    Thing *thing = thing_of(world, prop);
    Vec step = placed->travel;
    int32_t step_sum = int_abs(step.x) + int_abs(step.y) + int_abs(step.z);
    if (thing->phase != THING_MOVING && (placed->flags & PLACED_SHUTTLES) &&
        thing->frames >= SHUTTLE_REST_FRAMES) {
        thing->target = thing->progress > 0 ? 0 : int_abs(placed->extent);
        thing_set_phase(thing, THING_MOVING);
    }
    if (thing->phase != THING_MOVING || step_sum == 0) {
        return;
    }
    bool opening = thing->target > 0;
    int32_t progress = int_max(thing->progress + (opening ? 2 : -2) * step_sum, 0);
    PropTransform shut = romp_prop_transform_at(door, placed->position, placed->heading);
    if (try_move(world, prop, romp_prop_to_world(&shut, vec_scale(step, progress, step_sum)),
                 thing->heading)) {
        thing->progress = int_min(progress, WORLD_REACH);
        if (opening ? progress >= thing->target : progress == 0) {
            thing_set_phase(thing, THING_RESTING);
        }
    }
}

void romp_spinner_step(World *world, int32_t prop)
{
    const Thing *thing = thing_of(world, prop);
    int32_t turn = world->assets->props[prop].placed->speed * TIMER_STEP / UNIT;
    try_move(world, prop, thing->position, thing->heading + turn);
}

bool romp_character_move(World *world, int32_t prop, Vec position, Vec direction)
{
    int32_t heading = thing_of(world, prop)->heading;
    int32_t gap = romp_angle_difference(romp_angle_bearing(direction.x, direction.z), heading);
    return try_move(world, prop, position,
                    heading + int_clamp(gap, -CHARACTER_TURN, CHARACTER_TURN));
}

Pose romp_character_gait(const Placement *placed)
{
    return placed->speed >= CHARACTER_RUNS_FROM ? POSE_RUN : POSE_WALK;
}

static void watch_players(World *world, int32_t prop)
{
    const Thing *thing = thing_of(world, prop);
    for (int32_t i = 0; i < world->state->player_count; i++) {
        Vec gap = vec_sub(world->state->players[i].position, thing->position);
        if (romp_vec_length(gap) < NOTICE_DISTANCE &&
            world->assets->props[prop].placed->card != 0) {
            romp_character_move(world, prop, thing->position, gap);
            return;
        }
    }
}

static Pose walk_beat(World *world, int32_t prop)
{
    const Placement *placed = world->assets->props[prop].placed;
    Thing *thing = thing_of(world, prop);
    int32_t length = romp_vec_length(placed->travel);
    if (thing->progress == thing->target) {
        thing->target = thing->target == 0 ? length : 0;
        thing->frames = 0;
    }
    Vec way = thing->target > 0 ? placed->travel : vec_negate(placed->travel);
    bool resting = thing->frames < CHARACTER_REST_FRAMES;
    int32_t progress = int_approach(thing->progress, thing->target, resting ? 0 : placed->speed);
    Vec position = vec_add(placed->position, vec_scale(placed->travel, progress, length));
    /* While it rests it still turns on the spot. */
    bool has_moved = romp_character_move(world, prop, position, way);
    if (!has_moved || resting) {
        return POSE_IDLE;
    }
    thing->progress = progress;
    return romp_character_gait(placed);
}

void romp_character_step(World *world, int32_t prop)
{
    const Prop *character = &world->assets->props[prop];
    bool walks = character->placed->speed > 0 && !vec_is_zero(character->placed->travel);
    Pose pose = POSE_IDLE;
    if (placement_runs_away(character->placed)) {
        pose = romp_path_run_away(world, prop);
    } else if (character->placed->waypoint_count > 0) {
        pose = romp_path_stroll(world, prop);
    } else if (walks) {
        pose = walk_beat(world, prop);
    } else {
        watch_players(world, prop);
    }
    if (character->animator != NONE) {
        romp_animator_keep(&world->state->animators[character->animator], pose);
    }
}
