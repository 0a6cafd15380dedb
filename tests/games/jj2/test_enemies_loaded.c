/* A save may hold any actor that the field list allows. The sanitizers catch overflows here, and
 * enemy_fixture_run catches a state that could not be saved again. */
#include "games/jj2/enemy_fixture.h"

#include "game_api/state_block.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/draw_context.h"

#include <string.h>

enum { TRIES_PER_POSE = 40, EVERY_POSE_TICK = 150 };

static int32_t extreme(uint32_t *seed, int32_t low, int32_t high, int32_t usual)
{
    int32_t choices[] = {low, high, usual, usual, random_between(seed, low, high)};
    return choices[random_between(seed, 0, COUNT_OF(choices) - 1)];
}

static Actor wild_actor(uint32_t *seed, int kind, int pose, const Player *near)
{
    Actor self = jj2_stock_preset(kind, DIFFICULTY_NORMAL);
    self.state = ACTOR_RUNNING;
    set_pose(&self, pose);
    self.x = extreme(seed, 0, POSITION_MAX, near->x + FIX(40));
    self.y = extreme(seed, 0, POSITION_MAX, near->y);
    self.home_x = extreme(seed, 0, POSITION_MAX, near->x);
    self.home_y = extreme(seed, 0, POSITION_MAX, near->y);
    self.xs = extreme(seed, -SPEED_MAX, SPEED_MAX, 0);
    self.ys = extreme(seed, -SPEED_MAX, SPEED_MAX, 0);
    int32_t early_tick = random_between(seed, 0, EVERY_POSE_TICK);
    self.pose_ticks = (uint16_t)extreme(seed, 0, UINT16_MAX, early_tick);
    self.timer = (int16_t)extreme(seed, 0, INT16_MAX, 0);
    self.health = (int16_t)extreme(seed, INT16_MIN, INT16_MAX, 1);
    self.facing = (int8_t)random_between(seed, -1, 1);
    self.grounded = random_next(seed) & 1;
    self.event = random_next(seed);
    for (size_t i = 0; i < COUNT_OF(self.memory); i++) {
        /* The usual value is a handle to the first actor. */
        self.memory[i] = extreme(seed, -ACTOR_MEMORY_MAX, ACTOR_MEMORY_MAX, 1 << 8);
    }
    return self;
}

/* Enemies and bosses, what they throw, and the few others that are numbered among them. */
static bool is_foe(int kind)
{
    const ActorDef *def = jj2_actor_defs[kind];
    return def &&
           (kind >= KIND_FIRST_OF_ENEMIES || def->traits & (TRAIT_ENEMY | TRAIT_BOSS) ||
            kind == EVENT_SHELL || kind == EVENT_CATERPILLAR || kind == EVENT_DEVAN_WITH_REMOTE);
}

static void try_one(Fixture *fixture, Jj2DrawList *list, uint32_t *seed, int kind, int pose)
{
    static const int owners[] = {EVENT_BOLLY, EVENT_CRAB_BOSS, EVENT_TUF_BOSS};
    Jj2State *state = fixture->state;
    state->actors[0] =
        wild_actor(seed, owners[random_next(seed) % COUNT_OF(owners)], 1, fixture->player);
    state->actors[1] = wild_actor(seed, kind, pose, fixture->player);
    state->pool.count = 2;
    state->boss_phase = BOSS_FIGHTING;
    state->water_y = state->water_goal_y = extreme(seed, 0, POSITION_MAX, NO_WATER);
    list->sprite_count = list->light_count = 0;
    DrawContext context = {.list = list, .world = &fixture->world, .viewer = fixture->player};
    jj2_draw_whole_actor(&context, &state->actors[1]);
    enemy_fixture_run(fixture, 2, 0);
    if (state->actors[1].kind == kind && actor_can_be_hit(&state->actors[1])) {
        enemy_fixture_strike(fixture, &state->actors[1],
                             (HitKind)random_between(seed, HIT_SHOT, HIT_THING), 1);
        enemy_fixture_run(fixture, 1, 0);
    }
}

TEST(no_loaded_enemy_or_boss_overflows_or_leaves_its_ranges)
{
    Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE, "# Empty.");
    enemy_fixture_run(fixture, 1, 0);
    void *fresh = arena_copy(test_arena(), fixture->state, fixture->session->current.state.size);
    Jj2DrawList *list = ARENA_NEW(test_arena(), Jj2DrawList, 1);
    uint32_t seed = 1;
    for (int kind = 1; kind < KIND_COUNT; kind++) {
        int poses = is_foe(kind) ? int_max(jj2_actor_defs[kind]->pose_count, 1) : 0;
        for (int i = 0; i < poses * TRIES_PER_POSE; i++) {
            state_copy(session_level(fixture->session), fixture->state, fresh);
            try_one(fixture, list, &seed, kind, i % poses);
        }
    }
}
