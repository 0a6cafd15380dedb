#include "games/jj2/senses.h"

#include "games/jj2/map/event_kinds.h"
#include "games/jj2/map/event_walk.h"
#include "games/jj2/sim/actors/pickups.h"

static const char *const item_names[] = {
    COMMON_ITEM_NAMES, "coins",        "red-gems",     "green-gems",   "blue-gems",
    "purple-gems",     "food",         "weapon",       "rapid-fire",   "shield",
    "blaster-ammo",    "bouncer-ammo", "freezer-ammo", "seeker-ammo",  "rf-ammo",
    "toaster-ammo",    "tnt-ammo",     "pepper-ammo",  "electro-ammo",
};

static void count_items(const void *state, uint8_t index, int32_t *counts)
{
    const Player *player = &((const Jj2State *)state)->players[index];
    const Inventory *inventory = &player->inventory;
    *counts++ = player->hearts;
    *counts++ = inventory->lives;
    *counts++ = inventory->score;
    *counts++ = player->coins;
    for (int i = 0; i < GEM_COLOURS; i++) {
        *counts++ = inventory->gems[i];
    }
    *counts++ = inventory->food;
    *counts++ = inventory->weapon;
    *counts++ = inventory->rapid_fire;
    *counts++ = player->shield;
    for (int i = 0; i < WEAPON_COUNT; i++) {
        *counts++ = inventory->ammo[i];
    }
}

static void sense_motion(const void *state, uint8_t index, WarrenMotion *motion)
{
    const Player *player = &((const Jj2State *)state)->players[index];
    motion->x = (double)player->x / FIX_ONE;
    motion->y = (double)player->y / FIX_ONE;
    motion->speed_x = (double)player->xs / FIX_ONE;
    motion->speed_y = (double)(player->is_upside_down ? -player->ys : player->ys) / FIX_ONE;
    motion->facing_x = player->facing < 0 ? -1 : 1;
    motion->on_ground = player->grounded;
    motion->is_dead = player->mode == MODE_DYING || player->mode == MODE_OUT;
    motion->in_menu = player->mode == MODE_LEAVING || player->mode == MODE_OUT;
    motion->action = jj2_player_state_name(player);
}

static WarrenObjectRole role_of(const Actor *actor)
{
    if (actor->player_handling == HANDLING_PLAYER_SHOT) {
        return WARREN_OBJECT_SHOT;
    }
    if (actor->player_handling == HANDLING_PICKUP) {
        return WARREN_OBJECT_PICKUP;
    }
    if (actor->player_handling == HANDLING_ENEMY || actor_has(actor, TRAIT_ENEMY | TRAIT_BOSS)) {
        return WARREN_OBJECT_ENEMY;
    }
    if (actor->player_handling == HANDLING_ENEMY_SHOT || actor_has(actor, TRAIT_HURTS)) {
        return WARREN_OBJECT_HAZARD;
    }
    return actor->kind == EVENT_EXIT_SIGN ? WARREN_OBJECT_EXIT : WARREN_OBJECT_OTHER;
}

static const char *name_of(int32_t kind)
{
    bool is_event = kind < EVENT_COUNT && jj2_event_kinds[kind].name;
    return is_event ? jj2_event_kinds[kind].name : jj2_actor_defs[kind]->name;
}

static Terrain terrain_of(const Jj2Assets *assets, const Jj2State *state)
{
    return (Terrain){&assets->map, &state->overlay, state->tick};
}

/* Those that are awake, and the pickups that are still only cells. */
static void offer_objects(const void *assets, const void *opaque, NearestObjects *nearest)
{
    const Jj2State *state = opaque;
    for (const Actor *actor = state->actors; actor < state->actors + state->pool.count; actor++) {
        if (actor->kind != KIND_NONE) {
            nearest_objects_offer(nearest, (WarrenObject){(int32_t)role_of(actor), actor->kind,
                                                          fix_floor(actor->x), fix_floor(actor->y),
                                                          0, actor->health, name_of(actor->kind)});
        }
    }
    Terrain terrain = terrain_of(assets, state);
    int32_t reach = int_min(nearest->reach, JJ2_MAX_LEVEL_TILES * TILE);
    Box tiles = {tile_of_pixel(nearest->x - reach), tile_of_pixel(nearest->y - reach),
                 tile_of_pixel(nearest->x + reach), tile_of_pixel(nearest->y + reach)};
    EventWalk walk = jj2_walk_events_in(&terrain, &terrain.map->all_events, tiles);
    while (jj2_next_event(&walk)) {
        uint8_t kind = event_number(walk.event);
        TilePos cell = walk.cell;
        if (jj2_hovers_in_cell(state, kind) &&
            !(jj2_cell_status(terrain.overlay, cell.column, cell.row) & (CELL_AWAKE | CELL_GONE))) {
            nearest_objects_offer(
                nearest, (WarrenObject){WARREN_OBJECT_PICKUP, kind, cell.column * TILE + TILE / 2,
                                        cell.row * TILE + TILE / 2, .name = name_of(kind)});
        }
    }
}

static uint8_t flags_of_event(uint8_t event)
{
    switch (event) {
    case EVENT_HURT:
        return WARREN_TILE_HURTS;
    case EVENT_VINE:
    case EVENT_HOOK:
        return WARREN_TILE_HOLDS;
    case EVENT_EXIT:
    case EVENT_EXIT_TELEPORT:
        return WARREN_TILE_EXIT;
    default:
        return 0;
    }
}

static uint8_t flags_of_cell(const Terrain *terrain, int32_t column, int32_t row)
{
    uint8_t event = event_number(jj2_event_at(terrain, column, row));
    uint8_t flags = flags_of_event(event);
    CollisionCell collision = jj2_terrain_collision(terrain, column, row);
    if ((collision & COLLISION_MASK) == COLLISION_EMPTY) {
        return flags;
    }
    if (collision & COLLISION_ONE_WAY) {
        return flags | WARREN_TILE_ONE_WAY;
    }
    if (jj2_is_block(event)) {
        flags |= WARREN_TILE_BREAKS;
    }
    return flags | (collision == COLLISION_FULL ? WARREN_TILE_SOLID : WARREN_TILE_PARTLY_SOLID);
}

static void sense_tiles(const void *assets, const void *opaque, uint8_t index, TileWindow window)
{
    const Jj2State *state = opaque;
    Terrain terrain = terrain_of(assets, state);
    int32_t left = tile_of(state->players[index].x) - window.columns / 2;
    int32_t top = tile_of(state->players[index].y) - window.rows / 2;
    uint8_t *tile = window.tiles;
    for (int32_t row = top; row < top + window.rows; row++) {
        bool is_flooded = row * TILE + TILE / 2 > fix_floor(state->water_y);
        for (int32_t column = left; column < left + window.columns; column++) {
            *tile++ = flags_of_cell(&terrain, column, row) | (is_flooded ? WARREN_TILE_WATER : 0);
        }
    }
}

static size_t read_random_states(const void *state, uint32_t *states)
{
    states[0] = ((const Jj2State *)state)->seed;
    return 1;
}

const GameSenses jj2_senses = {
    .tile_size = TILE,
    .has_speeds = true,
    .motion = sense_motion,
    .item_names = item_names,
    .item_count = COUNT_OF(item_names),
    .items = count_items,
    .objects = offer_objects,
    .tiles = sense_tiles,
    .random_states = read_random_states,
};
