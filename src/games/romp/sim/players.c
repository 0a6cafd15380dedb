#include "games/romp/sim/players.h"

#include "games/romp/sim/animator.h"
#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/golf.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/camera.h"
#include "games/romp/sim/toddler/toddler.h"
#include "games/romp/sim/toys.h"

enum { CRY_FRAMES = 75, DOORSTEP_DISTANCE = 2200, PLAYERS_APART = 900 };
/* A footing is this clear of walls, and this near the height that was asked for. */
enum { FOOTING_CLEARANCE = 260, FOOTING_STEP = 256 };

void romp_player_place(World *world, Player *player, Vec point, int32_t heading)
{
    if (uses_float_controller(world->assets)) {
        romp_floater_place(world, player, point, heading);
    } else {
        romp_toddler_place(world, player, point, heading);
    }
}

bool romp_find_footing(const World *world, Vec from, Vec way, Vec *feet)
{
    Vec start = vec_raised(from, FOOTING_STEP);
    Vec end = vec_add(start, way);
    Nearby nearby;
    romp_nearby_gather(&nearby, world->assets, world->state, end, romp_vec_length(way) + CELL,
                       FILTER_SOLIDS, NONE);
    Floor floor = romp_nearby_floor(&nearby, end);
    Hit hit;
    if (!floor.found || int_abs(floor.y - from.y) > FOOTING_STEP ||
        romp_nearby_line(&nearby, start, vec_add(end, romp_vec_resize(way, FOOTING_CLEARANCE)),
                         &hit)) {
        return false;
    }
    *feet = world_confine(vec_at_height(end, floor.y));
    return true;
}

void romp_player_go_to_checkpoint(World *world, Player *player)
{
    if (player->carrying != NONE) {
        Thing *toy = thing_of(world, player->carrying);
        toy->position = toy->last_position =
            world->assets->props[player->carrying].placed->position;
        thing_set_phase(toy, THING_RESTING);
    }
    player->carrying = player->standing_on = player->hurt_by = NONE;
    player->toddler.touching = player->toddler.reaching_for = NONE;
    player->placed_frames = player->cry_frames = 0;
    romp_animator_start(&player->animator, &world->assets->player);
    romp_player_place(world, player, player->checkpoint, player->checkpoint_heading);
}

/* How well a prop suits players who have just come from another level, from worst to best. */
typedef enum {
    ARRIVAL_NOWHERE,
    ARRIVAL_OTHER_START, /* A start meant for those who come from some other level. */
    ARRIVAL_PLAIN_START,
    ARRIVAL_DOOR_BACK, /* The door that leads to where they were. */
    ARRIVAL_OWN_START, /* A start meant for those who come from there. */
} Arrival;

static Arrival rank_arrival(const World *world, const Prop *prop)
{
    const RompAssets *assets = world->assets;
    bool matches = prop->level_key == world->state->carry.came_from;
    if (prop->placed->kind == PLACED_START) {
        if (matches) {
            return ARRIVAL_OWN_START;
        }
        return prop->placed->level == 0 ? ARRIVAL_PLAIN_START : ARRIVAL_OTHER_START;
    }
    bool leads_home =
        prop->level_key == romp_level_key(level_text(&assets->level, assets->info->home));
    if (prop->placed->kind == PLACED_LEVEL_DOOR && matches && !leads_home) {
        return ARRIVAL_DOOR_BACK;
    }
    return ARRIVAL_NOWHERE;
}

/* A level always has a start, so there is always one. */
static const Prop *find_arrival(const World *world)
{
    const Prop *best = NULL;
    Arrival best_rank = ARRIVAL_NOWHERE;
    for (int32_t i = 0; i < world->assets->prop_count; i++) {
        const Prop *prop = &world->assets->props[i];
        Arrival rank = rank_arrival(world, prop);
        if (rank > best_rank) {
            best = prop;
            best_rank = rank;
        }
    }
    return best;
}

static const Zone *room_at(const RompAssets *assets, Vec point)
{
    int32_t room = romp_zone_at(assets, ZONE_ROOM, point);
    return room == NONE ? NULL : &assets->level.zones[room];
}

/* The next free place around the first player's: beside him, ahead or behind. `tried` counts those
 * that are used or have no room. With none left, it is his own. */
static Vec place_beside(const World *world, Vec first, int32_t heading, size_t *tried)
{
    static const Vec around[] = {{1, 0, 0},   {-1, 0, 0}, {2, 0, 0}, {-2, 0, 0},
                                 {1, 0, 1},   {-1, 0, 1}, {0, 0, 1}, {1, 0, -1},
                                 {-1, 0, -1}, {0, 0, -1}, {0, 0, 2}, {0, 0, -2}};
    /* A start may hang over its floor, to which the players are dropped. */
    Vec floor =
        vec_raised(world->state->players[0].position, -world->assets->player.rig->root_height);
    Vec feet = first;
    bool is_found = false;
    while (!is_found && *tried < COUNT_OF(around)) {
        Vec way = romp_vec_turn(vec_scale(around[(*tried)++], PLAYERS_APART, 1), heading);
        is_found = romp_find_footing(world, floor, way, &feet);
    }
    return feet;
}

bool romp_players_start(World *world)
{
    const RompAssets *assets = world->assets;
    const Prop *arrival = find_arrival(world);
    const Placement *placed = arrival->placed;
    int32_t ahead = placed->kind == PLACED_LEVEL_DOOR ? DOORSTEP_DISTANCE : 0;
    Vec first = world_confine(
        vec_add(placed->position, romp_vec_turn((Vec){0, 0, ahead}, placed->heading)));
    size_t tried = 0;
    for (int32_t i = 0; i < world->state->player_count; i++) {
        Player *player = &world->state->players[i];
        Vec point = i == 0 ? first : place_beside(world, first, placed->heading, &tried);
        const Zone *room = room_at(assets, vec_raised(point, assets->player.rig->root_height));
        *player = (Player){.health = HEALTH_FULL,
                           .carrying = NONE,
                           .checkpoint = point,
                           .checkpoint_heading = placed->heading,
                           .room = room ? (int32_t)(room - assets->level.zones) : NONE};
        player->camera.height =
            room && room->camera_height ? room->camera_height : assets->info->camera_height;
        romp_player_go_to_checkpoint(world, player);
    }
    return arrival->level_key == world->state->carry.came_from;
}

void romp_players_keep(World *world, const RompState *old_state)
{
    const RompAssets *assets = world->assets;
    for (int32_t i = 0; i < int_min(world->state->player_count, old_state->player_count); i++) {
        const Player *old = &old_state->players[i];
        if (romp_grid_query(&assets->level, old->position).answer == GRID_OPEN) {
            romp_player_place(world, &world->state->players[i],
                              vec_raised(old->position, -assets->player.rig->root_height),
                              old->heading);
            world_set_phase(world, PHASE_PLAY);
        }
    }
}

static bool is_on_firm_ground(const World *world, const Player *player)
{
    bool stands = uses_float_controller(world->assets) ? player->floater.on_ground
                                                       : player->toddler.action <= ACTION_MOVE;
    return stands &&
           (player->standing_on == NONE || world->assets->props[player->standing_on].thing == NONE);
}

static void set_checkpoint(const World *world, Player *player)
{
    player->checkpoint = vec_raised(player->position, -world->assets->player.rig->root_height);
    player->checkpoint_heading = player->heading;
}

static void follow_rooms(World *world, Player *player)
{
    const Zone *zones = world->assets->level.zones;
    const Zone *room = room_at(world->assets, player->position);
    if (!room ||
        (player->room != NONE && romp_box_holds(zones[player->room].box, player->position))) {
        return;
    }
    player->room = (int32_t)(room - zones);
    if (room->text != 0) {
        world->state->music = room->text;
    }
    if (room->flags & ROOM_IS_CHECKPOINT) {
        set_checkpoint(world, player);
    }
    if (room->camera_height != 0 && room->camera_height != player->camera.height) {
        player->camera.height = room->camera_height;
        if ((room->flags & ROOM_CUTS_CAMERA) && !uses_float_controller(world->assets)) {
            romp_camera_reset(world, player);
        }
    }
}

static void follow_zones(World *world, Player *player)
{
    const RompAssets *assets = world->assets;
    follow_rooms(world, player);
    int32_t zone = romp_zone_at(assets, ZONE_CHECKPOINT, player->position);
    Vec last = vec_raised(player->checkpoint, assets->player.rig->root_height);
    if (zone != NONE && is_on_firm_ground(world, player) &&
        !romp_box_holds(assets->level.zones[zone].box, last)) {
        set_checkpoint(world, player);
        romp_world_sound_at(world, SOUND_CHIME, CUE_NORMAL_PITCH * 3 / 2, CUE_FULL_VOLUME / 3);
    }
    if (romp_zone_at(assets, ZONE_PIT, player->position) != NONE ||
        !romp_box_holds(assets->info->bounds, player->position)) {
        romp_world_sound(world, SOUND_SPLASH);
        romp_player_go_to_checkpoint(world, player);
    }
}

static void follow_health(World *world, Player *player)
{
    if (player->damage_due > 0 && player->health > 0) {
        timer_run_down(&player->health, player->damage_due);
        player->meter_frames = METER_FRAMES;
        step_output_cue(world->output,
                        (SoundCue){.sound = player->health > 0 ? SOUND_HURT : SOUND_CRY,
                                   .volume = CUE_FULL_VOLUME,
                                   .pitch = CUE_NORMAL_PITCH,
                                   .rumble_players = 1U << (player - world->state->players)});
    }
    player->damage_due = 0;
    timer_run_down(&player->meter_frames, 1);
    timer_run_down(&player->hurt_frames, 1);
    timer_add(&player->placed_frames, 1);
    if (player->health == 0) {
        timer_add(&player->cry_frames, 1);
    }
    if (player->cry_frames >= CRY_FRAMES) {
        player->health = HEALTH_FULL;
        player->meter_frames = METER_FRAMES;
        romp_player_go_to_checkpoint(world, player);
    }
}

void romp_players_step(World *world, const WarrenInput *inputs, bool new_frame)
{
    RompState *state = world->state;
    for (int32_t i = 0; i < state->player_count; i++) {
        Player *player = &state->players[i];
        if (new_frame) {
            follow_health(world, player);
        }
        if (romp_golf_aimed_ball(world->assets, state, player)) {
            romp_golf_aim(world, player, inputs[i], new_frame);
        } else if (uses_float_controller(world->assets)) {
            romp_floater_step(world, player, inputs[i]);
        } else {
            romp_toddler_step(world, player, inputs[i]);
        }
        follow_zones(world, player);
    }
    if (new_frame) {
        romp_things_step(world);
    }
    for (Player *player = state->players; player < state->players + state->player_count; player++) {
        if (new_frame && uses_float_controller(world->assets)) {
            romp_floater_ride(world, player);
            romp_animator_step(&player->animator, &world->assets->player);
        }
        romp_toy_follow_hands(world, player);
    }
}

void romp_players_idle(World *world)
{
    RompState *state = world->state;
    for (Player *player = state->players; player < state->players + state->player_count; player++) {
        player->camera.was_cut = false;
        timer_add(&player->placed_frames, 1);
        /* Other actions end when their animation does, so it must not run while play is stopped. */
        if (player->toddler.action == ACTION_STAND || state->goal_met) {
            romp_animator_step(&player->animator, &world->assets->player);
        }
    }
}
