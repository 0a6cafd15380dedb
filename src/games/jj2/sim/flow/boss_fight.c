#include "games/jj2/sim/flow/boss_fight.h"

#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"

enum { VICTORY_TICKS = SECONDS(4) };

static const Actor *find_boss(const Jj2State *state)
{
    for (const Actor *self = state->actors; self < state->actors + state->actor_count; self++) {
        if (self->kind != KIND_NONE && actor_has(self, TRAIT_BOSS)) {
            return self;
        }
    }
    return NULL;
}

/* A trigger may lie further from its boss than actors wake. */
static void wake_a_boss(World *world)
{
    const TilePosList *spawners = &world->assets->spawners;
    for (size_t i = 0; i < spawners->count && !find_boss(world->state); i++) {
        TilePos spot = spawners->items[i];
        uint8_t kind = event_number(jj2_event_at(world->assets, spot.column, spot.row));
        if (jj2_actor_defs[kind]->traits & TRAIT_BOSS) {
            jj2_actor_wake_cell(world, spot.column, spot.row);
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
    state->boss_phase = find_boss(state) ? BOSS_FIGHTING : BOSS_BEATEN;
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

void jj2_boss_gauge(const Jj2State *state, int32_t *health, int32_t *full_health)
{
    const Actor *boss = state->boss_phase == BOSS_FIGHTING ? find_boss(state) : NULL;
    *health = boss ? int_max(boss->health, 0) : 0;
    *full_health = boss ? jj2_actor_full_health(state, actor_def(boss)) : 0;
}
