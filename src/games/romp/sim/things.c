#include "games/romp/sim/things.h"

#include "games/romp/sim/animator.h"
#include "games/romp/sim/movers.h"
#include "games/romp/sim/puzzle.h"
#include "games/romp/sim/toys.h"

enum { USE_REACH = 700, CONTACT_FRAMES = 30 };

void romp_things_start(World *world)
{
    for (int32_t i = 0; i < world->assets->prop_count; i++) {
        const Prop *prop = &world->assets->props[i];
        const Placement *placed = prop->placed;
        if (prop->thing != NONE) {
            *thing_of(world, i) = (Thing){.position = placed->position,
                                          .last_position = placed->position,
                                          .heading = placed->heading,
                                          .last_heading = placed->heading};
        }
        if (prop->animator != NONE) {
            romp_animator_start(&world->state->animators[prop->animator], &prop->model);
        }
    }
}

void romp_things_idle(World *world)
{
    for (int32_t i = 0; i < world->assets->prop_count; i++) {
        const Prop *prop = &world->assets->props[i];
        if (prop->thing != NONE) {
            Thing *thing = thing_of(world, i);
            thing->last_position = thing->position;
            thing->last_heading = thing->heading;
            timer_add(&thing->frames, 1);
        }
        if (prop->animator != NONE) {
            romp_animator_step(&world->state->animators[prop->animator], &prop->model);
        }
    }
}

void romp_things_step(World *world)
{
    static void (*const steps[PLACED_KIND_COUNT])(World *, int32_t) = {
        [PLACED_HINGED_DOOR] = romp_hinged_door_step,
        [PLACED_SLIDING_DOOR] = romp_sliding_door_step,
        [PLACED_SPINNER] = romp_spinner_step,
        [PLACED_CHARACTER] = romp_character_step,
        [PLACED_TOY] = romp_toy_step,
    };
    romp_things_idle(world);
    for (int32_t i = 0; i < world->assets->prop_count; i++) {
        int32_t kind = world->assets->props[i].placed->kind;
        if (steps[kind]) {
            steps[kind](world, i);
        }
    }
}

Vec romp_thing_carry(const World *world, int32_t prop, Vec point)
{
    if (prop == NONE || world->assets->props[prop].thing == NONE) {
        return point;
    }
    const Thing *thing = thing_of(world, prop);
    Vec offset = vec_sub(point, thing->last_position);
    return world_confine(
        vec_add(thing->position, romp_vec_turn(offset, thing->heading - thing->last_heading)));
}

static void collect(World *world, Player *player, int32_t index)
{
    /* Stars climb a major scale. */
    static const int16_t pitches[] = {256, 287, 323, 342, 384, 431, 483, 512};
    const Placement *placed = world->assets->props[index].placed;
    RompState *state = world->state;
    thing_set_phase(thing_of(world, index), THING_TAKEN);
    if (placed->kind == PLACED_STAR) {
        romp_world_sound_at(world, SOUND_STAR, pitches[(size_t)state->stars % COUNT_OF(pitches)],
                            CUE_FULL_VOLUME);
        timer_add(&state->stars, 1);
        romp_puzzle_note_star(world, index);
    } else {
        romp_world_sound(world, SOUND_COOKIE);
        player->health = int_min(player->health + placed->value, HEALTH_FULL);
        player->meter_frames = METER_FRAMES;
    }
}

bool romp_thing_touch(World *world, Player *player, int32_t prop)
{
    if (prop == NONE) {
        return false;
    }
    const Prop *touched = &world->assets->props[prop];
    if (prop_is_pickup(touched)) {
        if (thing_of(world, prop)->phase != THING_TAKEN) {
            collect(world, player, prop);
        }
        return true;
    }
    if (touched->placed->value > 0 && touched->placed->kind != PLACED_TOY) {
        if (player->hurt_by != prop || player->hurt_frames == 0) {
            romp_world_hurt(world, player, touched->placed->value);
        }
        player->hurt_by = prop;
        player->hurt_frames = CONTACT_FRAMES;
    }
    return false;
}

static bool is_usable(const Placement *placed)
{
    return placed->kind == PLACED_LEVEL_DOOR || placed->kind == PLACED_HINGED_DOOR ||
           (placed->kind == PLACED_SLIDING_DOOR && !(placed->flags & PLACED_SHUTTLES)) ||
           (placed->card != 0 && !placement_runs_away(placed));
}

int32_t romp_things_find_usable(const RompAssets *assets, const RompState *state,
                                const Player *player)
{
    int32_t touching = player->toddler.touching;
    if (touching != NONE && is_usable(assets->props[touching].placed)) {
        return touching;
    }
    int32_t nearest = NONE;
    int32_t least = uses_float_controller(assets) ? 2 * USE_REACH : USE_REACH;
    for (int32_t i = 0; i < assets->prop_count; i++) {
        const Prop *prop = &assets->props[i];
        if (!is_usable(prop->placed)) {
            continue;
        }
        PropTransform transform = romp_prop_transform(state, prop);
        Vec gap = romp_prop_gap(prop, &transform, player->position);
        Hit wall;
        if (romp_vec_length(gap) < least && vec_dot(gap, romp_vec_facing(player->heading)) >= 0 &&
            !romp_grid_line(&assets->level, player->position,
                            vec_add(player->position, vec_scale(gap, 3, 4)), &wall)) {
            nearest = i;
            least = romp_vec_length(gap);
        }
    }
    return nearest;
}

void romp_thing_use(World *world, Player *player, int32_t prop)
{
    if (prop == NONE) {
        return;
    }
    const Prop *used = &world->assets->props[prop];
    const Placement *placed = used->placed;
    TextRef remark = romp_prop_remark(world->assets, used, world->state->pieces);
    if (romp_prop_is_locked(world->state, used, player->position)) {
        romp_world_sound(world, SOUND_BUMP);
        romp_world_show_card(world, remark);
    } else if (placed->kind == PLACED_LEVEL_DOOR) {
        world->state->exit_door = prop;
        world_set_phase(world, PHASE_LEAVING);
        romp_world_sound(world, SOUND_DOOR);
    } else if (placed->kind == PLACED_HINGED_DOOR || placed->kind == PLACED_SLIDING_DOOR) {
        romp_door_use(world, player, prop);
    } else {
        romp_world_show_card(world, remark);
    }
}
