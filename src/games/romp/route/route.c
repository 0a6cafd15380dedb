#include "games/romp/route/route.h"

#include "base/random.h"
#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/camera.h"
#include "games/romp/sim/toys.h"

enum { ERRAND_DISTANCE = 1 << 20, CLIMB_COST = 3, THROWING_DISTANCE = 6 * CELL };
enum { TODDLER_CELL_BITS = 9, FLOATER_CELL_BITS = 10, TOY_CELL_BITS = 10 };

/* What is left to do, and where the nearest part of it is. */
typedef struct {
    uint32_t errands;
    Vec target;
    int32_t distance;
} Outlook;

static void offer(Outlook *outlook, Vec from, Vec target)
{
    int32_t distance =
        romp_vec_level_distance(from, target) + CLIMB_COST * int_max(from.y - target.y, 0);
    if (distance < outlook->distance) {
        outlook->distance = distance;
        outlook->target = target;
    }
}

static void offer_goal_zones(const RompAssets *assets, Outlook *outlook, Vec from)
{
    for (const Zone *zone = assets->level.zones;
         zone < assets->level.zones + assets->level.zone_count; zone++) {
        if (zone->kind == ZONE_GOAL) {
            offer(outlook, from, romp_box_centre(zone->box));
        }
    }
}

static bool is_door_worth_taking(const RompAssets *assets, const RompState *state, const Prop *prop)
{
    return prop->placed->kind == PLACED_LEVEL_DOOR &&
           (assets->info->goal == GOAL_NONE ||
            (assets->info->goal == GOAL_LEVELS && !romp_world_has_won(state, prop->level_key)));
}

/* A toy is two errands: fetching it, and getting it to the goal. */
static Outlook look_out(const RompAssets *assets, const RompState *state)
{
    Vec here = state->players[0].position;
    Goal goal = (Goal)assets->info->goal;
    Outlook outlook = {1, here, ERRAND_DISTANCE - 1};
    const Thing *under_way = NULL;
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        const Thing *thing = prop->thing == NONE ? NULL : &state->things[prop->thing];
        bool is_star = thing && goal == GOAL_STARS && prop->placed->kind == PLACED_STAR &&
                       thing->phase != THING_TAKEN;
        bool is_toy = thing && goal == GOAL_TOYS && prop->placed->kind == PLACED_TOY &&
                      thing->phase != THING_PUT_AWAY;
        if (is_star) {
            outlook.errands += 1;
        } else if (is_toy) {
            outlook.errands += 2;
        }
        if (is_toy && thing->phase != THING_RESTING) {
            under_way = thing;
        } else if (is_star || is_toy || is_door_worth_taking(assets, state, prop)) {
            offer(&outlook, here, romp_prop_position(state, prop));
        }
    }
    if (under_way) {
        /* That toy has been fetched, and what counts now is how far it is from the goal. */
        outlook = (Outlook){outlook.errands - 1, here, ERRAND_DISTANCE - 1};
        offer_goal_zones(assets, &outlook, under_way->position);
    } else if (goal == GOAL_REACH) {
        outlook = (Outlook){outlook.errands, here, ERRAND_DISTANCE - 1};
        offer_goal_zones(assets, &outlook, here);
    }
    return outlook;
}

const void *romp_route_prepare(const void *assets, const void *start_state, Arena *arena)
{
    (void)start_state;
    (void)arena;
    return assets;
}

static uint64_t stir_place(uint64_t key, Vec place, int bits)
{
    for (int axis = 0; axis < 3; axis++) {
        key = random_stir(key, (uint32_t)int_shift_down(vec_axis(place, axis), bits));
    }
    return key;
}

static uint64_t progress_key(const RompAssets *assets, const RompState *state)
{
    const Player *player = &state->players[0];
    uint64_t key = random_stir((uint64_t)state->phase, state->goal_met);
    for (int32_t i = 0; i < assets->prop_count; i++) {
        const Placement *placed = assets->props[i].placed;
        if (!placement_changes(placed)) {
            continue;
        }
        const Thing *thing = &state->things[assets->props[i].thing];
        if (placed->kind == PLACED_STAR && assets->info->goal == GOAL_STARS) {
            key = random_stir(key, (uint32_t)thing->phase);
        } else if (placed->kind == PLACED_TOY && assets->info->goal == GOAL_TOYS) {
            key = random_stir(key, (uint32_t)thing->phase);
            if (thing->phase == THING_MOVING) {
                key = stir_place(key, thing->position, TOY_CELL_BITS);
            }
        } else if (placed->flags & PLACED_SHUTTLES) {
            if (player->standing_on == i) {
                key = random_stir(key, (uint32_t)thing->target);
            }
        } else if (placed->kind == PLACED_HINGED_DOOR || placed->kind == PLACED_SLIDING_DOOR) {
            key = random_stir(key, thing->target != 0);
        }
    }
    return key;
}

RouteSpot romp_route_locate(const void *guide, const void *opaque_assets, const void *block)
{
    const RompAssets *assets = guide;
    const RompState *state = block;
    const Player *player = &state->players[0];
    (void)opaque_assets;
    bool is_leaving = state->goal_met || state->phase == PHASE_LEAVING;
    bool gives_up = is_leaving && !state->goal_met &&
                    (state->exit_door == NONE ||
                     !is_door_worth_taking(assets, state, &assets->props[state->exit_door]));
    bool is_aloft = uses_float_controller(assets) ? !player->floater.on_ground
                                                  : player->toddler.action == ACTION_JUMP ||
                                                        player->toddler.action == ACTION_FALL;
    Outlook outlook = is_leaving ? (Outlook){0} : look_out(assets, state);
    uint64_t key = random_stir(progress_key(assets, state), is_aloft);
    /* Waiting out a card or a fade must count as progress, so each quarter second is a new cell. */
    int32_t quarters_waited = 0;
    if (state->phase != PHASE_PLAY && state->phase != PHASE_SWEEP) {
        quarters_waited = int_min(state->phase_parts * 4 / PARTS_PER_SECOND, 12);
    }
    key = random_stir(key, (uint32_t)quarters_waited);
    /* Height gained in mid-air may be lost again, so it is discounted by about a jump's worth. */
    uint32_t jump_cells = uses_float_controller(assets) ? 8 : 1;
    uint32_t doubt = is_aloft ? jump_cells * CELL * CLIMB_COST : 0;
    Box bounds = assets->info->bounds;
    return (RouteSpot){
        .cell = stir_place(key, player->position,
                           uses_float_controller(assets) ? FLOATER_CELL_BITS : TODDLER_CELL_BITS),
        .distance = outlook.errands * ERRAND_DISTANCE + (uint32_t)outlook.distance + doubt,
        .x = (player->position.x - bounds.low.x) / MAP_UNITS_PER_PIXEL,
        .y = (bounds.high.z - player->position.z) / MAP_UNITS_PER_PIXEL,
        .hopeless = gives_up || player->health == 0,
    };
}

/* Now and then presses Use, if there is something to throw, open or pick up. */
static uint32_t hands(const RompAssets *assets, const RompState *state, const Outlook *outlook,
                      uint32_t *seed)
{
    const Player *player = &state->players[0];
    if (player->carrying != NONE) {
        return outlook->distance < THROWING_DISTANCE && random_one_in(seed, 3) ? BUTTON_USE : 0;
    }
    int32_t usable = romp_things_find_usable(assets, state, player);
    bool is_wanted = usable != NONE ? assets->props[usable].placed->card == 0
                                    : assets->info->goal == GOAL_TOYS &&
                                          romp_toy_within_reach(assets, state, player) != NONE;
    return is_wanted && random_one_in(seed, 2) ? BUTTON_USE : 0;
}

WarrenInput romp_route_choose(const void *guide, const void *block, uint32_t *seed, uint32_t *ticks)
{
    const RompAssets *assets = guide;
    const RompState *state = block;
    const Player *player = &state->players[0];
    if (state->phase != PHASE_PLAY) {
        *ticks = 8;
        return (WarrenInput){.buttons = ~player->buttons & BUTTON_JUMP};
    }
    Outlook outlook = look_out(assets, state);
    Vec way = vec_sub(outlook.target, player->position);
    int32_t heading = random_one_in(seed, 2) ? romp_angle_bearing(way.x, way.z) : player->heading;
    int32_t spread = random_one_in(seed, 3) ? HALF_TURN : QUARTER_TURN / 4;
    heading += random_between(seed, -spread, spread);
    int32_t turn = romp_angle_difference(
        angle_wrap(heading),
        uses_float_controller(assets) ? player->heading : romp_camera_heading(&player->camera));
    int32_t tilt = random_one_in(seed, 8) ? 0 : WARREN_STICK_MAX;
    WarrenInput input = {.buttons = hands(assets, state, &outlook, seed) & ~player->buttons,
                         .move_x = (int8_t)(romp_angle_sin(turn) * tilt / UNIT),
                         .move_y = (int8_t)(-romp_angle_cos(turn) * tilt / UNIT)};
    bool floats = uses_float_controller(assets);
    if (input.buttons == 0 && random_one_in(seed, floats ? 2 : 3)) {
        input.buttons |= BUTTON_JUMP;
    }
    if (floats && !random_one_in(seed, 4)) {
        input.buttons |= BUTTON_SPRINT;
    }
    *ticks = (uint32_t)random_between(seed, 2, floats ? 60 : 16);
    return input;
}
