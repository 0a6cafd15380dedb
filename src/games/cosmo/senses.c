#include "games/cosmo/senses.h"

#include "games/cosmo/sim/actors/def.h"

/* In cells. He has unlimited lives, and a demo's points are nobody's. */
Observation cosmo_observe(const void *block, uint8_t player)
{
    const State *state = block;
    (void)player;
    uint32_t score = state->flow.in_demo ? 0 : state->progress.score;
    return (Observation){.x = state->level_state.player.at.x,
                         .y = state->level_state.player.at.y,
                         .health = state->progress.health,
                         .lives = 1,
                         .score = score > INT32_MAX ? INT32_MAX : (int32_t)score,
                         .is_at_title = state->flow.at_title || state->flow.in_demo,
                         .is_in_menu = state->flow.screen_count > 0,
                         .is_falling = state->level_state.player.falling,
                         .is_dead = state->level_state.player.death != DEATH_NONE};
}

static const char *const item_names[] = {COMMON_ITEM_NAMES, "stars", "bombs", "health-cells"};

static void count_items(const void *block, uint8_t player, int32_t *counts)
{
    const Progress *progress = &((const State *)block)->progress;
    Observation seen = cosmo_observe(block, player);
    *counts++ = seen.health;
    *counts++ = seen.lives;
    *counts++ = seen.score;
    *counts++ = progress->stars;
    *counts++ = progress->bombs;
    *counts = progress->health_cells;
}

static const char *action_of(const Player *player)
{
    if (player->death != DEATH_NONE) {
        return "dying";
    }
    if (player->riding) {
        return "ride";
    }
    if (player->push.ticks_left > 0) {
        return "pushed";
    }
    if (player->cling != DIR_NONE) {
        return "cling";
    }
    if (player->recoiling) {
        return "bounce";
    }
    if (player->falling) {
        return "fall";
    }
    return player->jump_count > 0 ? "jump" : "normal";
}

static void sense_motion(const void *block, uint8_t index, WarrenMotion *motion)
{
    const State *state = block;
    const Player *player = &state->level_state.player;
    Observation seen = cosmo_observe(state, index);
    motion->x = player->at.x;
    motion->y = player->at.y;
    motion->facing_x = player->facing == DIR_LEFT ? -1 : 1;
    motion->on_ground = !player->falling && !player->recoiling && !player->riding &&
                        player->jump_count == 0 && player->cling == DIR_NONE;
    motion->is_dead = seen.is_dead;
    motion->in_menu = seen.is_in_menu;
    motion->action = action_of(player);
}

static WarrenObjectRole role_of(const ActorDef *def)
{
    if (def >= cosmo_prizes.rows && def < cosmo_prizes.rows + cosmo_prizes.count) {
        return WARREN_OBJECT_PICKUP;
    }
    if (def->traits & HURTS) {
        bool can_be_beaten = def->pounce.hits > 0 || def->blast_points > 0;
        return can_be_beaten ? WARREN_OBJECT_ENEMY : WARREN_OBJECT_HAZARD;
    }
    return def->traits & EXIT ? WARREN_OBJECT_EXIT : WARREN_OBJECT_OTHER;
}

static const char *name_of(uint16_t type)
{
    static const char *const names[ACTOR_TYPE_COUNT] = {
#define ACTOR(number, name) [number] = (name),
#include "games/cosmo/formats/actor_names.def"
#undef ACTOR
    };
    return names[type] ? names[type] : "actor";
}

static void offer_objects(const void *opaque, const void *block, NearestObjects *nearest)
{
    const Assets *assets = opaque;
    const LevelState *level = &((const State *)block)->level_state;
    for (const Actor *actor = level->actors; actor < level->actors + level->actor_count; actor++) {
        if (actor->present) {
            const ActorDef *def = assets->actor_defs[actor->type];
            nearest_objects_offer(nearest,
                                  (WarrenObject){(int32_t)role_of(def), actor->type, actor->at.x,
                                                 actor->at.y, .name = name_of(actor->type)});
        }
    }
}

static uint8_t flags_of_attributes(uint8_t attributes)
{
    uint8_t flags = attributes & ATTR_CLINGABLE ? WARREN_TILE_HOLDS : 0;
    if (attributes & ATTR_SLOPE) {
        return flags | WARREN_TILE_PARTLY_SOLID;
    }
    if (attributes & (ATTR_STOPS_UP | ATTR_STOPS_LEFT | ATTR_STOPS_RIGHT)) {
        return flags | WARREN_TILE_SOLID;
    }
    return attributes & ATTR_STOPS_DOWN ? flags | WARREN_TILE_ONE_WAY : flags;
}

static void sense_tiles(const void *opaque, const void *block, uint8_t player, TileWindow window)
{
    const Assets *assets = opaque;
    const State *state = block;
    const LevelState *level = &state->level_state;
    const Map *map = assets->maps[state->level];
    (void)player;
    int32_t left = level->player.at.x - window.columns / 2;
    int32_t top = level->player.at.y - window.rows / 2;
    uint8_t *tile = window.tiles;
    for (int32_t y = top; y < top + window.rows; y++) {
        for (int32_t x = left; x < left + window.columns; x++) {
            if (x < 0 || x >= map->width) {
                *tile++ = WARREN_TILE_SOLID;
            } else if (y < 0 || y >= MAP_CELLS / map->width) {
                *tile++ = 0;
            } else {
                uint16_t cell = cell_on(map, &level->edits, (Spot){wrap(x), wrap(y)});
                *tile++ = flags_of_attributes(assets->attributes[cell / CELL_SOLID_STEP]);
            }
        }
    }
}

static size_t read_random_states(const void *block, uint32_t *states)
{
    const State *state = block;
    states[0] = state->persistent.random;
    states[1] = state->level_state.table_index;
    return 2;
}

const GameSenses cosmo_senses = {
    .tile_size = 1,
    .motion = sense_motion,
    .item_names = item_names,
    .item_count = COUNT_OF(item_names),
    .items = count_items,
    .objects = offer_objects,
    .tiles = sense_tiles,
    .random_states = read_random_states,
};
