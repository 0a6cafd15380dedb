#include "games/romp/tools/route.h"

#include "base/random.h"
#include "games/romp/floater/floater.h"
#include "games/romp/toddler/camera.h"
#include "games/romp/world/things.h"
#include "games/romp/world/toys.h"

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
        vec_level_distance(from, target) + CLIMB_COST * int_max(from.y - target.y, 0);
    if (distance < outlook->distance) {
        outlook->distance = distance;
        outlook->target = target;
    }
}

static void offer_goal_zones(const Stage *stage, Outlook *outlook, Vec from)
{
    for (const Zone *zone = stage->level.zones; zone < stage->level.zones + stage->level.zone_count;
         zone++) {
        if (zone->kind == ZONE_GOAL) {
            offer(outlook, from, box_centre(zone->box));
        }
    }
}

static bool is_door_worth_taking(const Stage *stage, const RompState *state, const Prop *prop)
{
    return prop->placed->kind == PLACED_LEVEL_DOOR &&
           (stage->about->goal == GOAL_NONE ||
            (stage->about->goal == GOAL_LEVELS && !world_has_won(state, prop->level_key)));
}

/* A toy is two errands: fetching it, and getting it to the goal. */
static Outlook look_out(const Stage *stage, const RompState *state)
{
    Vec here = state->players[0].position;
    Goal goal = (Goal)stage->about->goal;
    Outlook outlook = {1, here, ERRAND_DISTANCE - 1};
    const Thing *under_way = NULL;
    for (const Prop *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        const Thing *thing = prop->thing == NONE ? NULL : &state->things[prop->thing];
        bool is_star = thing && goal == GOAL_STARS && prop->placed->kind == PLACED_STAR &&
                       thing->phase != THING_TAKEN;
        bool is_toy = thing && goal == GOAL_TOYS && prop->placed->kind == PLACED_TOY &&
                      thing->phase != THING_PUT_AWAY;
        outlook.errands += is_star + 2U * is_toy;
        if (is_toy && thing->phase != THING_RESTING) {
            under_way = thing;
        } else if (is_star || is_toy || is_door_worth_taking(stage, state, prop)) {
            offer(&outlook, here, prop_position(state, prop));
        }
    }
    if (under_way || goal == GOAL_REACH) {
        outlook = (Outlook){outlook.errands - (under_way != NULL), here, ERRAND_DISTANCE - 1};
        offer_goal_zones(stage, &outlook, under_way ? under_way->position : here);
    }
    return outlook;
}

const void *romp_route_prepare(const void *assets, const void *start_state, Arena *arena)
{
    (void)start_state, (void)arena;
    return assets;
}

static uint64_t stir_place(uint64_t key, Vec place, int bits)
{
    for (int axis = 0; axis < 3; axis++) {
        key = random_stir(key, (uint32_t)int_shift_down(vec_axis(place, axis), bits));
    }
    return key;
}

static uint64_t progress_key(const Stage *stage, const RompState *state)
{
    const Player *player = &state->players[0];
    uint64_t key = random_stir((uint64_t)state->phase, state->goal_met);
    for (int32_t i = 0; i < stage->prop_count; i++) {
        const Placement *placed = stage->props[i].placed;
        const Thing *thing =
            placement_changes(placed) ? &state->things[stage->props[i].thing] : NULL;
        if (!thing) {
            continue;
        }
        if (placed->kind == PLACED_STAR && stage->about->goal == GOAL_STARS) {
            key = random_stir(key, (uint32_t)thing->phase);
        } else if (placed->kind == PLACED_TOY && stage->about->goal == GOAL_TOYS) {
            key = random_stir(key, (uint32_t)thing->phase);
            key = thing->phase == THING_MOVING ? stir_place(key, thing->position, TOY_CELL_BITS)
                                               : key;
        } else if (placed->flags & PLACED_SHUTTLES) {
            key = player->standing_on == i ? random_stir(key, (uint32_t)thing->target) : key;
        } else if (placed->kind == PLACED_HINGED_DOOR || placed->kind == PLACED_SLIDING_DOOR) {
            key = random_stir(key, thing->target != 0);
        }
    }
    return key;
}

RouteSpot romp_route_locate(const void *guide, const void *assets, const void *block)
{
    const Stage *stage = guide;
    const RompState *state = block;
    const Player *player = &state->players[0];
    (void)assets;
    bool is_leaving = state->goal_met || state->phase == PHASE_LEAVING;
    bool gives_up = is_leaving && !state->goal_met &&
                    (state->exit_door == NONE ||
                     !is_door_worth_taking(stage, state, &stage->props[state->exit_door]));
    bool is_aloft = stage_floats(stage) ? !player->floater.on_ground
                                        : player->toddler.action == ACTION_JUMP ||
                                              player->toddler.action == ACTION_FALL;
    Outlook outlook = is_leaving ? (Outlook){0} : look_out(stage, state);
    uint64_t key = random_stir(progress_key(stage, state), is_aloft);
    /* The scenes that only take time must count as progress. */
    key = random_stir(key, state->phase == PHASE_PLAY || state->phase == PHASE_SWEEP
                               ? 0
                               : (uint32_t)int_min(state->phase_parts * 4 / PARTS_PER_SECOND, 12));
    /* A height in mid-air is not yet won. */
    uint32_t doubt = is_aloft ? (stage_floats(stage) ? 8 : 1) * CELL * CLIMB_COST : 0;
    Box bounds = stage->about->bounds;
    return (RouteSpot){
        .cell = stir_place(key, player->position,
                           stage_floats(stage) ? FLOATER_CELL_BITS : TODDLER_CELL_BITS),
        .distance = outlook.errands * ERRAND_DISTANCE + (uint32_t)outlook.distance + doubt,
        .x = (player->position.x - bounds.low.x) / MAP_UNITS_PER_PIXEL,
        .y = (bounds.high.z - player->position.z) / MAP_UNITS_PER_PIXEL,
        .hopeless = gives_up || player->health == 0,
    };
}

static uint32_t hands(const Stage *stage, const RompState *state, const Outlook *outlook,
                      uint32_t *seed)
{
    const Player *player = &state->players[0];
    if (player->carrying != NONE) {
        return outlook->distance < THROWING_DISTANCE && random_one_in(seed, 3) ? BUTTON_USE : 0;
    }
    int32_t usable = things_find_usable(stage, state, player);
    bool is_wanted = usable != NONE ? stage->props[usable].placed->card == 0
                                    : stage->about->goal == GOAL_TOYS &&
                                          toy_within_reach(stage, state, player) != NONE;
    return is_wanted && random_one_in(seed, 2) ? BUTTON_USE : 0;
}

WarrenInput romp_route_choose(const void *guide, const void *block, uint32_t *seed, uint32_t *ticks)
{
    const Stage *stage = guide;
    const RompState *state = block;
    const Player *player = &state->players[0];
    if (state->phase != PHASE_PLAY) {
        *ticks = 8;
        return (WarrenInput){.buttons = ~player->buttons & BUTTON_JUMP};
    }
    Outlook outlook = look_out(stage, state);
    Vec way = vec_sub(outlook.target, player->position);
    int32_t heading = random_one_in(seed, 2) ? angle_bearing(way.x, way.z) : player->heading;
    int32_t spread = random_one_in(seed, 3) ? HALF_TURN : QUARTER_TURN / 4;
    heading += random_between(seed, -spread, spread);
    int32_t turn =
        angle_difference(angle_wrap(heading),
                         stage_floats(stage) ? player->heading : camera_heading(&player->camera));
    int32_t tilt = random_one_in(seed, 8) ? 0 : WARREN_STICK_MAX;
    WarrenInput input = {.buttons = hands(stage, state, &outlook, seed) & ~player->buttons,
                         .move_x = (int8_t)(angle_sin(turn) * tilt / UNIT),
                         .move_y = (int8_t)(-angle_cos(turn) * tilt / UNIT)};
    input.buttons |=
        input.buttons == 0 && random_one_in(seed, stage_floats(stage) ? 2 : 3) ? BUTTON_JUMP : 0;
    input.buttons |= stage_floats(stage) && !random_one_in(seed, 4) ? BUTTON_SPRINT : 0;
    *ticks = (uint32_t)random_between(seed, 2, stage_floats(stage) ? 60 : 16);
    return input;
}
