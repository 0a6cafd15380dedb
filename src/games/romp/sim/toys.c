#include "games/romp/sim/toys.h"

#include "games/romp/sim/animator.h"
#include "games/romp/sim/golf.h"
#include "games/romp/sim/things.h"

enum { GRAB_BELOW = 511, GRAB_ABOVE = 4095, GRAB_BEYOND_DEPTH = 1800 };
enum { TOY_GRAVITY = 13, TOY_FASTEST_FALL = 4096, LEAST_RADIUS = 10 };
enum { BOUNCE_LOSS = 95, REST_SPEED = 477, STACK_GAP = 32 };
/* Where the float controller holds a toy, from the hips: low in the view. */
enum { FLOAT_HOLD_AHEAD = 700, FLOAT_HOLD_HEIGHT = 230 };

static bool bears_a_toy(const RompAssets *assets, const RompState *state, int32_t index)
{
    const Prop *prop = &assets->props[index];
    PropTransform transform = romp_prop_transform(state, prop);
    for (int32_t i = 0; i < assets->prop_count; i++) {
        const Prop *other = &assets->props[i];
        if (i == index || other->placed->kind != PLACED_TOY ||
            state->things[other->thing].phase != THING_RESTING) {
            continue;
        }
        Vec base = vec_raised(romp_prop_position(state, other), -other->model.bounds.high.y);
        if (int_abs(base.y - transform.position.y - prop->model.bounds.low.y) < STACK_GAP &&
            romp_vec_length(romp_prop_gap(prop, &transform, base)) < STACK_GAP) {
            return true;
        }
    }
    return false;
}

static bool can_be_taken(const Prop *toy, const Thing *thing)
{
    return thing->phase == THING_RESTING ||
           (thing->phase == THING_MOVING && !placement_is_golf_ball(toy->placed));
}

int32_t romp_toy_within_reach(const RompAssets *assets, const RompState *state,
                              const Player *player)
{
    Box body = assets->player.bounds;
    int32_t depth = int_max(-body.low.z, body.high.z);
    int32_t cylinder = 3 * int_max(depth, int_max(-body.low.x, body.high.x));
    int32_t nearest = NONE;
    int32_t least = depth + GRAB_BEYOND_DEPTH + 1;
    for (int32_t i = 0; i < assets->prop_count; i++) {
        const Prop *prop = &assets->props[i];
        if (prop->placed->kind != PLACED_TOY || i == player->standing_on ||
            !can_be_taken(prop, &state->things[prop->thing])) {
            continue;
        }
        Vec position = romp_prop_position(state, prop);
        Vec gap = vec_sub(position, player->position);
        int32_t distance = romp_vec_length(vec_level(gap));
        Hit wall;
        bool is_nearby = distance <= cylinder + prop->model.radius &&
                         int_abs(gap.y) <= 3 * (body.high.y - body.low.y) / 4 + prop->model.radius;
        /* A golf ball is not solid, so he easily runs a little past it. */
        bool is_faced = placement_is_golf_ball(prop->placed) ||
                        int_abs(romp_angle_difference(romp_angle_bearing(gap.x, gap.z),
                                                      player->heading)) < QUARTER_TURN;
        if (is_nearby && is_faced && distance < least && gap.y <= GRAB_BELOW &&
            -gap.y <= GRAB_ABOVE && !bears_a_toy(assets, state, i) &&
            !romp_grid_line(&assets->level, player->position,
                            vec_add(position, romp_box_centre(prop->model.bounds)), &wall)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void romp_toy_grab(World *world, Player *player, int32_t prop)
{
    if (prop == NONE || !can_be_taken(&world->assets->props[prop], thing_of(world, prop))) {
        return;
    }
    if (placement_is_golf_ball(world->assets->props[prop].placed)) {
        Thing *ball = thing_of(world, prop);
        ball->heading = ball->last_heading = player->heading;
        ball->progress = 0;
    } else {
        romp_animator_set_upper(&player->animator, &world->assets->player, POSE_CARRY);
    }
    player->carrying = prop;
    thing_set_phase(thing_of(world, prop), THING_CARRIED);
    romp_world_sound(world, SOUND_GRAB);
}

static Vec between_hands(const Model *model, const Animator *animator)
{
    Quat rotations[RIG_CHANNELS];
    Joint joints[RIG_MAX_PARTS];
    romp_animator_rotations(animator, model, rotations);
    romp_animator_joints(model, rotations, joints);
    Vec middle = VEC_ZERO;
    for (int32_t i = 0; i < model->rig->part_count; i++) {
        int32_t channel = model->set->parts[model->rig->first_part + i].channel;
        if (channel == CHANNEL_LEFT_HAND || channel == CHANNEL_RIGHT_HAND) {
            middle = vec_add(middle, vec_scale(joints[i].position, 1, 2));
        }
    }
    return middle;
}

void romp_toy_follow_hands(World *world, const Player *player)
{
    if (player->carrying == NONE || romp_golf_aimed_ball(world->assets, world->state, player)) {
        return;
    }
    const RompAssets *assets = world->assets;
    Box bounds = assets->props[player->carrying].model.bounds;
    Vec hold = uses_float_controller(assets) ? (Vec){0, -FLOAT_HOLD_HEIGHT, FLOAT_HOLD_AHEAD}
                                             : between_hands(&assets->player, &player->animator);
    hold.z += (bounds.high.z - bounds.low.z) / 2;
    Thing *thing = thing_of(world, player->carrying);
    thing->position = world_confine(vec_add(
        player->position, romp_vec_turn(vec_sub(hold, romp_box_centre(bounds)), player->heading)));
    thing->heading = player->heading;
}

int32_t romp_toy_radius(const Prop *prop)
{
    return int_max((prop->model.bounds.high.y - prop->model.bounds.low.y) / 2, LEAST_RADIUS);
}

static Vec centre_offset(const Prop *prop, const Thing *thing)
{
    return romp_vec_turn(romp_box_centre(prop->model.bounds), thing->heading);
}

bool romp_toy_move(const Nearby *nearby, int32_t radius, Vec *centre, Vec move, Hit *hit)
{
    Vec margin = romp_vec_resize(move, radius);
    if (!romp_nearby_line(nearby, *centre, vec_add(*centre, vec_add(move, margin)), hit)) {
        *centre = vec_add(*centre, move);
        return false;
    }
    Vec backed_off = vec_sub(hit->point, margin);
    if (vec_dot(vec_sub(backed_off, *centre), move) > 0) {
        *centre = backed_off;
    }
    return true;
}

void romp_toy_launch(World *world, Player *player, Vec direction, int32_t launch_speed)
{
    if (player->carrying == NONE) {
        return;
    }
    const Prop *prop = &world->assets->props[player->carrying];
    Thing *thing = thing_of(world, player->carrying);
    romp_toy_follow_hands(world, player);
    Vec offset = centre_offset(prop, thing);
    Vec centre = player->position;
    Nearby nearby;
    Hit hit;
    romp_nearby_gather(&nearby, world->assets, world->state, centre, 2 * CELL + prop->model.radius,
                       FILTER_SOLIDS, NONE);
    romp_toy_move(&nearby, romp_toy_radius(prop), &centre,
                  vec_sub(vec_add(thing->position, offset), centre), &hit);
    thing->position = vec_sub(centre, offset);

    Matrix to_world = romp_matrix_body_to_world(player->heading);
    Vec way = romp_matrix_apply(&to_world, romp_vec_unit(direction));
    int64_t speed = launch_speed * 65536 / 6000;
    thing->velocity =
        (Vec){unit_floor(way.x * speed), unit_floor(way.y * speed), unit_floor(way.z * speed)};
    thing_set_phase(thing, THING_MOVING);
    player->carrying = NONE;
}

static void come_to_rest(World *world, const Prop *prop, Thing *thing, int32_t floor_y)
{
    thing->position.y = floor_y - prop->model.bounds.high.y;
    thing->velocity = VEC_ZERO;
    Vec centre = vec_add(thing->position, centre_offset(prop, thing));
    bool put_away = world->assets->info->goal == GOAL_TOYS &&
                    romp_zone_at(world->assets, ZONE_GOAL, centre) != NONE;
    thing_set_phase(thing, put_away ? THING_PUT_AWAY : THING_RESTING);
    if (put_away) {
        romp_world_sound(world, SOUND_CHIME);
    }
}

bool romp_toy_is_lost(const RompAssets *assets, Vec centre)
{
    return romp_grid_query(&assets->level, centre).answer != GRID_OPEN ||
           romp_zone_at(assets, ZONE_PIT, centre) != NONE;
}

void romp_toy_step(World *world, int32_t prop)
{
    const Prop *toy = &world->assets->props[prop];
    Thing *thing = thing_of(world, prop);
    if (thing->phase != THING_MOVING) {
        return;
    }
    if (placement_is_golf_ball(toy->placed)) {
        romp_golf_roll(world, prop);
        return;
    }
    int32_t radius = romp_toy_radius(toy);
    Vec offset = centre_offset(toy, thing);
    Vec centre = vec_add(thing->position, offset);
    if (romp_toy_is_lost(world->assets, centre)) {
        thing->position = thing->last_position = toy->placed->position;
        thing_set_phase(thing, THING_RESTING);
        return;
    }
    Vec move = romp_vec_advance(&thing->velocity, (Vec){0, TOY_GRAVITY, 0}, FRAME_TIME);
    thing->velocity = romp_vec_clamp(thing->velocity, romp_box_around(VEC_ZERO, TOY_FASTEST_FALL));
    Nearby nearby;
    Hit hit;
    romp_nearby_gather(&nearby, world->assets, world->state, centre,
                       romp_vec_length(move) + 2 * radius, FILTER_SOLIDS, prop);
    bool stopped = romp_toy_move(&nearby, radius, &centre, move, &hit);
    thing->position = world_confine(vec_sub(centre, offset));
    if (!stopped) {
        return;
    }
    int32_t speed = romp_vec_length(thing->velocity);
    Floor below = romp_nearby_floor(&nearby, centre);
    if (speed < REST_SPEED && below.found && below.y - centre.y <= radius + LEAST_RADIUS) {
        come_to_rest(world, toy, thing, below.y);
        return;
    }
    romp_world_sound_at(world, SOUND_BOUNCE, CUE_NORMAL_PITCH, speed / 6);
    thing->velocity = romp_vec_resize(romp_vec_reflect(thing->velocity, hit.normal),
                                      int_max(speed - BOUNCE_LOSS, 0) * toy->placed->bounce / UNIT);
}
