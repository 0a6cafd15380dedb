#include "games/cosmo/route/route.h"

#include "base/random.h"
#include "games/cosmo/route/distance.h"
#include "games/cosmo/sim/actors/def.h"
#include "games/cosmo/sim/flow/screens.h"

enum {
    MAX_ERRANDS = 8,
    MAX_OBSTACLES = 32,
    ERRAND_DISTANCE = 1 << 16,
    HIT_DISTANCE = 64,
    HEALTH_DISTANCE = 6,
    USEFUL_BOMBS = 3,
};

typedef struct {
    /* The switches, which he is led to first; then the exits. */
    DistanceField errand_fields[MAX_ERRANDS], exit_field;
    uint16_t errands[MAX_ERRANDS];
    /* Actors whose progress opens the way. They are known by slot. */
    uint16_t obstacles[MAX_OBSTACLES];
    size_t errand_count, obstacle_count;
    bool needs_bombs;
    State start;
} Guide;

static bool is_head_switch(const Actor *actor)
{
    return actor->type >= ACTOR_BLUE_HEAD_SWITCH && actor->type < ACTOR_BLUE_DOOR;
}

static bool is_errand(const Actor *actor)
{
    return is_head_switch(actor) ||
           (actor->sprite == SPRITE_FOOT_SWITCH && actor->type != ACTOR_LIGHT_SWITCH);
}

static bool is_done(const Actor *errand)
{
    return is_head_switch(errand) ? errand->frame > 0 : errand->hits >= SWITCH_PRESSES;
}

static bool is_at(const Actor *goal, Spot at)
{
    switch (goal->type) {
    case ACTOR_EXIT_COLUMN:
        return at.x + PLAYER_WIDTH >= goal->at.x;
    case ACTOR_EXIT_ROW:
    case ACTOR_LAST_STORY_LINE:
        return at.y >= goal->at.y;
    case ACTOR_ENDING_ROW:
        return at.y <= goal->at.y;
    default:
        return int_abs(at.x - goal->at.x) <= 1 &&
               at.y == goal->at.y + (is_head_switch(goal) ? 4 : 0);
    }
}

static void mark_goal(const Map *map, const Actor *goal, DistanceField *field)
{
    for (uint32_t index = 0; index < MAP_CELLS; index++) {
        if (is_at(goal, (Spot){(uint16_t)(index % map->width), (uint16_t)(index / map->width)})) {
            field->at[index] = 0;
        }
    }
}

static void clear_field(DistanceField *field)
{
    for (size_t index = 0; index < MAP_CELLS; index++) {
        field->at[index] = DISTANCE_FAR;
    }
}

const void *cosmo_route_prepare(const void *assets, const void *start_state, Arena *arena)
{
    Guide *guide = ARENA_NEW(arena, Guide, 1);
    if (!guide) {
        return NULL;
    }
    guide->start = *(const State *)start_state;
    World world = cosmo_world(assets, &guide->start);
    clear_field(&guide->exit_field);
    for (uint16_t slot = 0; slot < world.level_state->actor_count; slot++) {
        const Actor *actor = &world.level_state->actors[slot];
        bool is_obstacle =
            is_errand(actor) || actor->type == ACTOR_MONUMENT || actor->type == ACTOR_BOSS;
        if (is_obstacle && guide->obstacle_count < MAX_OBSTACLES) {
            guide->obstacles[guide->obstacle_count++] = slot;
        }
        guide->needs_bombs = guide->needs_bombs || actor->type == ACTOR_MONUMENT;
        if (def_of(&world, actor)->traits & EXIT) {
            mark_goal(world.map, actor, &guide->exit_field);
        } else if (is_errand(actor) && guide->errand_count < MAX_ERRANDS) {
            DistanceField *field = &guide->errand_fields[guide->errand_count];
            guide->errands[guide->errand_count++] = slot;
            clear_field(field);
            mark_goal(world.map, actor, field);
            if (!cosmo_spread_distances(&world, field)) {
                return NULL;
            }
        }
    }
    if (!cosmo_spread_distances(&world, &guide->exit_field)) {
        return NULL;
    }
    return guide;
}

static uint32_t distance_left(const Guide *guide, const Map *map, const LevelState *level_state)
{
    uint32_t index = cell_index(map, level_state->player.at);
    uint32_t errands_left = 0;
    uint32_t nearest = DISTANCE_FAR;
    for (size_t i = 0; i < guide->errand_count; i++) {
        if (!is_done(&level_state->actors[guide->errands[i]])) {
            errands_left++;
            nearest = (uint32_t)int_min((int32_t)nearest, guide->errand_fields[i].at[index]);
        }
    }
    return errands_left > 0 ? errands_left * ERRAND_DISTANCE + nearest
                            : guide->exit_field.at[index];
}

/* How far the player has got with an obstacle. One that has gone counts as finished. */
static uint32_t hits_taken(const Guide *guide, const LevelState *level_state, uint16_t slot)
{
    const Actor *actor = &level_state->actors[slot];
    if (!actor->present || actor->type != guide->start.level_state.actors[slot].type) {
        return SWITCH_PRESSES;
    }
    if (is_head_switch(actor) && is_done(actor)) {
        return actor->hits + 1U;
    }
    return actor->hits;
}

/* Hashes what tells two states apart, besides where the player is. Adds the hits that the obstacles
 * have taken to `hits`. */
static uint64_t progress_key(const Guide *guide, const State *state, uint32_t *hits)
{
    const LevelState *level_state = &state->level_state;
    const Player *player = &level_state->player;
    uint64_t key = random_stir(state->flow.screen_count, state->flow.screens[0].kind);
    key =
        random_stir(key, (uint32_t)(player->riding | player->in_pipe << 1 | player->recoiling << 2 |
                                    player->action_locked << 3 | state->flow.at_title << 4));
    key = random_stir(
        key, guide->needs_bombs ? (uint32_t)int_min(state->progress.bombs, USEFUL_BOMBS) : 0);
    for (size_t i = 0; i < guide->obstacle_count; i++) {
        uint32_t taken = hits_taken(guide, level_state, guide->obstacles[i]);
        key = random_stir(key, taken);
        *hits += taken;
    }
    for (size_t i = 0; i < level_state->platform_count; i++) {
        Spot at = level_state->platforms[i].at;
        bool is_near = in_view_from(level_state->view, (Size){1, 1}, at);
        key = random_stir(key, is_near ? at.x / 4U << 16 | at.y / 4U : 0);
    }
    return key;
}

RouteSpot cosmo_route_locate(const void *opaque, const void *assets, const void *block)
{
    const Guide *guide = opaque;
    const State *state = block;
    const Player *player = &state->level_state.player;
    const Map *map = ((const Assets *)assets)->maps[state->level];
    uint32_t hits = 0;
    uint64_t key = progress_key(guide, state, &hits);
    uint32_t distance = distance_left(guide, map, &state->level_state) +
                        HIT_DISTANCE * (UINT8_MAX - (uint32_t)int_min((int32_t)hits, UINT8_MAX)) +
                        HEALTH_DISTANCE * (uint32_t)(MAX_HEALTH_CELLS + 1 - state->progress.health);
    bool is_won =
        state->flow.outcome == OUTCOME_NEXT_LEVEL || state->flow.outcome == OUTCOME_EPISODE_WON;
    return (RouteSpot){
        .cell = random_stir(random_stir(key, is_won), player->at.x / 2U << 16 | player->at.y / 2U),
        .distance = is_won ? state->flow.screen_count : distance,
        .x = (int16_t)player->at.x * TILE_PIXELS,
        .y = (int16_t)player->at.y * TILE_PIXELS,
        .hopeless = !is_won && (player->death != DEATH_NONE || state->flow.in_demo)};
}

/* Mostly the player keeps on the way that he faces. */
static uint32_t choose_sideways(const Player *player, uint32_t *seed)
{
    bool turns_round = random_one_in(seed, 4);
    bool stands_still = random_one_in(seed, 6);
    if (stands_still) {
        return 0;
    }
    bool goes_left = (player->facing == DIR_LEFT) != turns_round;
    return goes_left ? WARREN_BUTTON_LEFT : WARREN_BUTTON_RIGHT;
}

/* A jump leaves the scooter, so it is rare. */
static uint32_t choose_on_scooter(uint32_t *seed)
{
    uint32_t buttons = random_one_in(seed, 30) ? WARREN_BUTTON_JUMP : 0;
    if (!random_one_in(seed, 3)) {
        buttons |= random_one_in(seed, 3) ? WARREN_BUTTON_DOWN : WARREN_BUTTON_UP;
    }
    return buttons;
}

WarrenInput cosmo_route_choose(const void *guide, const void *block, uint32_t *seed,
                               uint32_t *ticks)
{
    const State *state = block;
    const Player *player = &state->level_state.player;
    uint32_t held = state->flow.held_buttons;
    (void)guide;
    if (state->flow.screen_count > 0) {
        *ticks = 2;
        return (WarrenInput){.buttons = ~held & WARREN_BUTTON_JUMP};
    }
    uint32_t buttons = choose_sideways(player, seed);
    bool climbs = player->cling != DIR_NONE && !random_one_in(seed, 8);
    /* Jump must be released before it works again. */
    bool must_let_go = (held & WARREN_BUTTON_JUMP) && player->jump_latched;
    if (player->riding) {
        buttons |= choose_on_scooter(seed);
    } else if (!must_let_go && (climbs || !random_one_in(seed, 3))) {
        buttons |= WARREN_BUTTON_JUMP;
    }
    if (player->near_transporter && random_one_in(seed, 2)) {
        buttons |= WARREN_BUTTON_UP;
    }
    if (state->progress.bombs > 0 && random_one_in(seed, 24)) {
        buttons |= WARREN_BUTTON_FIRE;
    }
    *ticks = (uint32_t)random_between(seed, 1, must_let_go && climbs ? 1 : 10);
    return (WarrenInput){.buttons = buttons};
}
