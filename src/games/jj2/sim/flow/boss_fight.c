#include "games/jj2/sim/flow/boss_fight.h"

#include "games/jj2/map/event_walk.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"

enum { VICTORY_TICKS = SECONDS(4) };

const Actor *jj2_find_boss(const Jj2State *state)
{
    for (const Actor *self = state->actors; self < state->actors + state->pool.count; self++) {
        if (self->kind != KIND_NONE && actor_has(self, TRAIT_BOSS)) {
            return self;
        }
    }
    return NULL;
}

/* A trigger may lie further from its boss than actors wake. */
static void wake_a_boss(World *world)
{
    bool has_boss = jj2_find_boss(world->state) != NULL;
    EventWalk walk = jj2_walk_events(&world->terrain, &world->assets->map.all_events);
    while (!has_boss && jj2_next_event(&walk)) {
        if (jj2_preset(world->state, event_number(walk.event)).traits & TRAIT_BOSS) {
            has_boss = jj2_actor_wake_cell(world, walk.cell.column, walk.cell.row) != NULL;
        }
    }
}

void jj2_start_boss_fight(World *world, bool second_tune)
{
    Jj2State *state = world->state;
    if (state->boss_phase != BOSS_WAITING) {
        return;
    }
    wake_a_boss(world);
    /* The level's script may bring a boss of its own. */
    const Scripts *scripts = world->assets->scripts;
    bool has_boss = jj2_find_boss(state) || (scripts && scripts->modules[0].name[0]);
    state->boss_phase = has_boss ? BOSS_FIGHTING : BOSS_BEATEN;
    state->second_boss_tune = second_tune;
    FOR_EACH_PLAYER (player, state) {
        player->sugar_rush_ticks = 0;
    }
}

void jj2_win_boss_fight(World *world, int32_t end_text)
{
    world->state->boss_phase = BOSS_BEATEN;
    FOR_EACH_PLAYER (player, world->state) {
        jj2_show_text(world, player, end_text);
        jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, VICTORY_TICKS);
    }
}

void jj2_boss_fight_tick(World *world)
{
    Jj2State *state = world->state;
    if (state->boss_phase != BOSS_BEATEN || state->exit.taken) {
        return;
    }
    COUNT_UP(state->boss_ticks, VICTORY_TICKS);
    if (state->boss_ticks == VICTORY_TICKS) {
        jj2_take_exit(world, (Exit){.by_teleport = true});
    }
}

static const Actor *gauged_actor(const Jj2State *state)
{
    const ScriptState *script = script_state_of(&state->script);
    uint32_t slot = script ? (uint32_t)script_player_in(&state->script, 0)->boss - 1 : UINT32_MAX;
    if (slot < state->pool.count && state->actors[slot].kind != KIND_NONE) {
        return &state->actors[slot];
    }
    return jj2_find_boss(state);
}

void jj2_boss_gauge(const Jj2State *state, int32_t *health, int32_t *full_health)
{
    const Actor *boss = state->boss_phase == BOSS_FIGHTING ? gauged_actor(state) : NULL;
    *health = boss ? int_max(boss->health, 0) : 0;
    *full_health = boss ? jj2_actor_full_health(state, boss) : 0;
}
