/* route.c: which states are rivals, and how far each is from the end. */
#include "games/jj2/route/route.h"

#include "game_api/state_block.h"
#include "games/jj2/route/plan.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/layout.h"
#include "games/jj2/sim/step.h"

enum {
    LOST_HEART_TOLL = 120,
    BOSS_HEALTH_TOLL = 100, /* For each point. */
    /* Each stage lies beyond all of the next. */
    LEAVING_DISTANCE = 1 << 10,
    VICTORY_DISTANCE = 1 << 11,
    FIGHT_DISTANCE = 1 << 12,
    JOURNEY_DISTANCE = 100000,

    NEAR_BLOCK_TILES = 2,
    WAIT_GRAIN_TICKS = 32,
    FAST_PIXELS_PER_TICK = 6,
};

/* Scripts start on the first tick, and may then change the map. NULL when out of memory. */
static const Jj2State *with_scripts_started(const Jj2Assets *assets, const Jj2State *state,
                                            Arena *arena)
{
    if (!assets->scripts || script_state_of(&state->script)) {
        return state;
    }
    Level level = {0};
    jj2_lay_out_state(&level, jj2_state_room(assets));
    Jj2State *started = arena_alloc(arena, 1, level.state_size);
    if (started) {
        state_copy(&level, started, state);
        jj2_step(assets, started, (const WarrenInput[WARREN_MAX_PLAYERS]){{0}}, &(StepOutput){0});
    }
    return started;
}

const void *jj2_route_prepare(const void *assets, const void *start_state, Arena *arena)
{
    const Jj2State *state = with_scripts_started(assets, start_state, arena);
    return state ? jj2_plan_make(assets, state, arena) : NULL;
}

const void *jj2_route_reconsider(const void *guide, const void *stuck_state, Arena *arena)
{
    const Jj2State *state = stuck_state;
    return state->boss_phase == BOSS_WAITING ? jj2_plan_revise(guide, state, arena) : NULL;
}

static void mix(uint64_t *cell, int64_t value)
{
    *cell = (*cell ^ (uint64_t)value) * UINT64_C(0x9E3779B97F4A7C15);
    *cell ^= *cell >> 32;
}

/* Only a count, and only nearby: otherwise every way of digging would be a cell of its own. */
static int32_t count_broken_blocks(const Jj2Assets *assets, const Jj2State *state, int32_t column,
                                   int32_t row)
{
    Terrain terrain = {&assets->map, &state->overlay, state->tick};
    int32_t count = 0;
    for (int32_t y = row - NEAR_BLOCK_TILES; y <= row + NEAR_BLOCK_TILES; y++) {
        for (int32_t x = column - NEAR_BLOCK_TILES; x <= column + NEAR_BLOCK_TILES; x++) {
            if (jj2_is_block(event_number(jj2_event_at(&terrain, x, y))) &&
                jj2_cell_status(&state->overlay, x, y) & CELL_GONE) {
                count++;
            }
        }
    }
    return count;
}

/* Modes that take time in one place, where waiting is progress. */
static bool is_waiting(const Player *player)
{
    return player->mode == MODE_POLE || player->mode == MODE_WARP || player->mode == MODE_MORPH;
}

static void mix_motion(uint64_t *cell, const Player *player)
{
    mix(cell, int_clamp(fix_round(player->xs) / FAST_PIXELS_PER_TICK, -1, 1));
    mix(cell,
        player->grounded ? 1 : int_clamp(fix_round(player->ys) / FAST_PIXELS_PER_TICK, -3, 0));
    mix(cell, is_waiting(player) ? 1 + player->mode_ticks / WAIT_GRAIN_TICKS : 0);
    mix(cell, player->mode == MODE_STOMP || player->mode == MODE_COPTER ? player->mode : 0);
}

static void mix_means(uint64_t *cell, const Plan *plan, const Player *player)
{
    mix(cell, player->form << 16 | player->vehicle << 8 | player->inventory.character);
    mix(cell, int_min(player->coins, plan->wanted_coins));
    for (int weapon = 0; plan->key_weapons >> weapon; weapon++) {
        mix(cell, plan->key_weapons >> weapon & 1 && player->inventory.ammo[weapon] > 0);
    }
}

static uint32_t countdown(uint32_t from, int32_t ticks)
{
    return from - (uint32_t)int_clamp(ticks, 0, LEAVING_DISTANCE - 1);
}

RouteSpot jj2_route_locate(const void *guide, const void *assets, const void *state_block)
{
    const Plan *plan = guide;
    const Jj2State *state = state_block;
    const Player *player = state->players;
    RouteSpot spot = {.x = fix_floor(player->x), .y = fix_floor(player->y)};
    spot.hopeless = player->mode == MODE_DYING || player->mode == MODE_OUT ||
                    (state->exit.taken && state->exit.secret && plan->has_plain_exit);
    if (state->exit.taken || state->boss_phase == BOSS_BEATEN) {
        spot.distance = state->exit.taken ? countdown(LEAVING_DISTANCE, state->exit.age_ticks)
                                          : countdown(VICTORY_DISTANCE, state->boss_ticks);
        spot.cell = spot.distance / WAIT_GRAIN_TICKS;
        return spot;
    }
    int32_t column = tile_of(player->x);
    int32_t row = tile_of(player->y);
    mix(&spot.cell, (int64_t)(column + 1) << 32 | row);
    mix(&spot.cell, state->overlay.switches);
    mix(&spot.cell, count_broken_blocks(assets, state, column, row) / 2);
    mix_motion(&spot.cell, player);
    mix_means(&spot.cell, plan, player);
    spot.distance = (uint32_t)int_max(FULL_HEARTS - player->hearts, 0) * LOST_HEART_TOLL;
    if (state->boss_phase == BOSS_FIGHTING) {
        int32_t health = 0;
        int32_t full_health = 0;
        jj2_boss_gauge(state, &health, &full_health);
        mix(&spot.cell, (int64_t)(health + 1) << 8 | player->hearts);
        spot.distance = 4 * spot.distance + FIGHT_DISTANCE + (uint32_t)health * BOSS_HEALTH_TOLL;
    } else {
        Bearing bearing = jj2_plan_bearing(plan, state);
        spot.distance =
            bearing.way ? spot.distance + JOURNEY_DISTANCE + bearing.distance : ROUTE_NO_WAY;
    }
    return spot;
}
