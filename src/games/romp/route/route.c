#include "games/romp/route/route.h"

#include "base/random.h"
#include "games/romp/route/outlook.h"
#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/golf.h"
#include "games/romp/sim/puzzle.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/camera.h"
#include "games/romp/sim/toys.h"

enum { THROWING_DISTANCE = 6 * CELL };
enum { TODDLER_CELL_BITS = 9, FLOATER_CELL_BITS = 10, TOY_CELL_BITS = 10 };
/* An aim is told from another by this much, and a kick's strength likewise. */
enum { AIM_CELL_BITS = 6, STRENGTH_CELL_BITS = 11 };

const void *romp_route_prepare(const void *assets, const void *start_state, Arena *arena)
{
    (void)start_state;
    return romp_guide_make(assets, arena);
}

static uint64_t stir_place(uint64_t key, Vec place, int bits)
{
    for (int axis = 0; axis < 3; axis++) {
        key = random_stir(key, (uint32_t)int_shift_down(vec_axis(place, axis), bits));
    }
    return key;
}

static uint64_t stir_ball(uint64_t key, const Thing *ball)
{
    key = stir_place(random_stir(key, (uint32_t)ball->phase), ball->position, TOY_CELL_BITS);
    if (ball->phase != THING_CARRIED) {
        return key;
    }
    key = random_stir(key, (uint32_t)ball->heading >> AIM_CELL_BITS);
    return random_stir(key, (uint32_t)romp_golf_strength(ball) >> STRENGTH_CELL_BITS);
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
        } else if (placement_runs_away(placed)) {
            key = stir_place(random_stir(key, (uint32_t)thing->count), thing->position,
                             TOY_CELL_BITS + 1);
        } else if (placement_is_golf_ball(placed)) {
            key = stir_ball(key, thing);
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
    const RompAssets *assets = opaque_assets;
    const RompState *state = block;
    const Player *player = &state->players[0];
    bool is_leaving = state->goal_met || state->phase == PHASE_LEAVING;
    bool gives_up = is_leaving && !state->goal_met &&
                    (state->exit_door == NONE ||
                     !romp_door_is_worth_taking(assets, state, &assets->props[state->exit_door]));
    bool is_aloft = uses_float_controller(assets) ? !player->floater.on_ground
                                                  : player->toddler.action == ACTION_JUMP ||
                                                        player->toddler.action == ACTION_FALL;
    Outlook outlook = is_leaving ? (Outlook){0} : romp_look_out(guide, state);
    uint64_t key = random_stir(progress_key(assets, state), is_aloft);
    /* Where any stars will do, only their number tells states apart. */
    key = random_stir(key, outlook.errands);
    /* Waiting out a card or a fade must count as progress, so each quarter second is a new cell. */
    int32_t quarters_waited = 0;
    if (state->phase != PHASE_PLAY && state->phase != PHASE_SWEEP) {
        quarters_waited = int_min(state->phase_parts * 4 / PARTS_PER_SECOND, 12);
    }
    if (state->phase == PHASE_ENDING) {
        quarters_waited = state->phase_parts / PARTS_PER_SECOND;
    }
    key = random_stir(key, (uint32_t)quarters_waited);
    /* Height gained in mid-air may be lost again, so it is discounted by about a jump's worth. */
    uint32_t jump_cells =
        uses_float_controller(assets) ? 8 : 1 + (uint32_t)assets->info->lightness_percent / 20;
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

static bool is_worth_using(const RompAssets *assets, const RompState *state, const Prop *prop)
{
    int32_t kind = prop->placed->kind;
    if (kind == PLACED_HINGED_DOOR || kind == PLACED_SLIDING_DOOR) {
        return !romp_prop_is_locked(state, prop, state->players[0].position);
    }
    return romp_door_is_worth_taking(assets, state, prop);
}

/* Turns the aim, waits for another strength, or kicks and watches. */
static WarrenInput choose_golf(const Player *player, uint32_t *seed, uint32_t *ticks)
{
    static const uint32_t choices[] = {WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT, 0, BUTTON_USE};
    uint32_t buttons = choices[random_between(seed, 0, COUNT_OF(choices) - 1)];
    *ticks = (uint32_t)(buttons == BUTTON_USE ? 60 : random_between(seed, 1, 20));
    return (WarrenInput){.buttons = buttons & ~(player->buttons & BUTTON_USE)};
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
    bool is_wanted = usable != NONE ? is_worth_using(assets, state, &assets->props[usable])
                                    : assets->info->goal == GOAL_TOYS &&
                                          romp_toy_within_reach(assets, state, player) != NONE;
    return is_wanted && random_one_in(seed, 2) ? BUTTON_USE : 0;
}

WarrenInput romp_route_choose(const void *guide, const void *block, uint32_t *seed, uint32_t *ticks)
{
    const RompAssets *assets = ((const Guide *)guide)->assets;
    const RompState *state = block;
    const Player *player = &state->players[0];
    if (state->phase != PHASE_PLAY) {
        *ticks = 8;
        return (WarrenInput){.buttons = ~player->buttons & BUTTON_JUMP};
    }
    if (romp_golf_aimed_ball(assets, state, player)) {
        return choose_golf(player, seed, ticks);
    }
    Outlook outlook = romp_look_out(guide, state);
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
