#include "games/romp/senses.h"

#include "games/romp/formats/grid.h"
#include "games/romp/sim/state.h"

static bool is_falling(const Player *player)
{
    /* The controller that is not in use stays at rest. */
    const Floater *floater = &player->floater;
    return player->toddler.action == ACTION_JUMP || player->toddler.action == ACTION_FALL ||
           (!floater->on_ground && floater->velocity.y != 0 && floater->depth < DEPTH_WAIST);
}

/* His score is the stars of the levels that he has won, and of this one. */
Observation romp_observe(const void *opaque, uint8_t index)
{
    const RompState *state = opaque;
    const Player *player = &state->players[index % ROMP_MAX_PLAYERS];
    return (Observation){.x = player->position.x,
                         .y = player->position.y,
                         .z = player->position.z,
                         .health = player->health,
                         .score =
                             state->carry.banked_stars +
                             (state->goal_met ? 0 : int_max(state->stars - state->stars_banked, 0)),
                         .is_in_menu = state->phase == PHASE_SWEEP || state->phase == PHASE_CARD ||
                                       state->phase == PHASE_MENU || state->phase == PHASE_ENDING,
                         .is_falling = is_falling(player),
                         .is_dead = player->health == 0};
}

static const char *const item_names[] = {COMMON_ITEM_NAMES, "stars", "goal-progress", "carrying",
                                         "pieces"};

static void count_items(const void *opaque, uint8_t index, int32_t *counts)
{
    const RompState *state = opaque;
    const Player *player = &state->players[index];
    Observation seen = romp_observe(state, index);
    *counts++ = seen.health;
    *counts++ = seen.lives;
    *counts++ = seen.score;
    *counts++ = state->stars;
    *counts++ = state->goal_progress;
    *counts++ = player->carrying != NONE;
    *counts = state->pieces;
}

static const char *const action_names[ACTION_COUNT] = {
    [ACTION_STAND] = "stand", [ACTION_MOVE] = "move",       [ACTION_CROUCH] = "crouch",
    [ACTION_JUMP] = "jump",   [ACTION_FALL] = "fall",       [ACTION_LAND] = "land",
    [ACTION_BUMP] = "bump",   [ACTION_CLIMB] = "climb",     [ACTION_USE] = "use",
    [ACTION_SLIP] = "slip",   [ACTION_PICK_UP] = "pick-up", [ACTION_PUT_DOWN] = "put-down",
    [ACTION_CRY] = "cry",
};

static void sense_motion(const void *opaque, uint8_t index, WarrenMotion *motion)
{
    const RompState *state = opaque;
    const Player *player = &state->players[index];
    motion->x = player->position.x;
    motion->y = player->position.y;
    motion->z = player->position.z;
    Vec facing = romp_vec_facing(player->heading);
    motion->facing_x = (double)facing.x / UNIT;
    motion->facing_z = (double)facing.z / UNIT;
    Observation seen = romp_observe(state, index);
    motion->on_ground = !seen.is_falling;
    motion->is_dead = seen.is_dead;
    motion->in_menu = seen.is_in_menu;
    motion->action = action_names[player->toddler.action];
}

typedef struct {
    WarrenObjectRole role;
    const char *name;
} Described;

static Described describe(const Placement *placed)
{
    WarrenObjectRole usual = placed->value > 0 ? WARREN_OBJECT_HAZARD : WARREN_OBJECT_OTHER;
    switch (placed->kind) {
    case PLACED_LEVEL_DOOR:
        return (Described){WARREN_OBJECT_EXIT, "level-door"};
    case PLACED_STAR:
        return (Described){WARREN_OBJECT_PICKUP, "star"};
    case PLACED_COOKIE:
        return (Described){WARREN_OBJECT_PICKUP, "cookie"};
    case PLACED_HINGED_DOOR:
    case PLACED_SLIDING_DOOR:
        return (Described){usual, "door"};
    case PLACED_TOY:
        return (Described){usual, placement_is_golf_ball(placed) ? "golf-ball" : "toy"};
    case PLACED_CHARACTER:
        return (Described){usual, placement_runs_away(placed) ? "runaway" : "character"};
    case PLACED_SPINNER:
        return (Described){usual, "spinner"};
    default:
        return (Described){usual, "fixture"};
    }
}

static void offer_objects(const void *opaque_assets, const void *opaque, NearestObjects *nearest)
{
    const RompAssets *assets = opaque_assets;
    const RompState *state = opaque;
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        bool is_unseen =
            prop->placed->kind == PLACED_FIXTURE && prop->placed->needs > state->pieces;
        bool is_there = prop->model.box_count > 0 && !is_unseen;
        Vec at = prop->placed->position;
        if (prop->thing != NONE) {
            is_there = state->things[prop->thing].phase != THING_TAKEN;
            at = state->things[prop->thing].position;
        }
        if (!is_there) {
            continue;
        }
        Described described = describe(prop->placed);
        nearest_objects_offer(nearest, (WarrenObject){(int32_t)described.role, prop->placed->kind,
                                                      at.x, at.y, at.z, .name = described.name});
    }
}

static uint8_t flags_at(const RompAssets *assets, Vec point)
{
    GridSpot spot = romp_grid_query(&assets->level, point);
    if (spot.answer != GRID_OPEN) {
        return WARREN_TILE_SOLID;
    }
    Vec ground = {point.x, spot.floor - 1, point.z};
    uint8_t flags = 0;
    if (romp_zone_at(assets, ZONE_PIT, ground) != NONE ||
        romp_zone_at(assets, ZONE_SLIME, ground) != NONE) {
        flags |= WARREN_TILE_HURTS;
    }
    if (romp_zone_at(assets, ZONE_WATER, ground) != NONE) {
        flags |= WARREN_TILE_WATER;
    }
    if (romp_zone_at(assets, ZONE_GOAL, ground) != NONE) {
        flags |= WARREN_TILE_EXIT;
    }
    return flags;
}

/* As seen from above, at the height of his hips: columns go along x, and rows along z. */
static void sense_tiles(const void *assets, const void *opaque, uint8_t index, TileWindow window)
{
    Vec hips = ((const RompState *)opaque)->players[index].position;
    uint8_t *tile = window.tiles;
    for (int32_t row = 0; row < window.rows; row++) {
        for (int32_t column = 0; column < window.columns; column++) {
            *tile++ = flags_at(assets, (Vec){hips.x + (column - window.columns / 2) * CELL, hips.y,
                                             hips.z + (row - window.rows / 2) * CELL});
        }
    }
}

const GameSenses romp_senses = {
    .tile_size = CELL,
    .motion = sense_motion,
    .item_names = item_names,
    .item_count = COUNT_OF(item_names),
    .items = count_items,
    .objects = offer_objects,
    .tiles = sense_tiles,
};
