#include "games/jj2/enemy_fixture.h"

#include "base/random.h"
#include "base/trig.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/flow/boss_fight.h"

#include <string.h>

enum { HERO_COLUMN = ARENA_MIDDLE - 7 };

/* A walled room, whose fight starts where the hero does. */
static Fixture *open_fight(int kind, int height_tiles, const char *more, Actor **boss)
{
    Fixture *fixture = enemy_fixture_open(
        HERO_COLUMN, "solid 18 8 18 19\nsolid 42 8 42 19\nevent %d 19 28\nevent 30 %d %d\n%s",
        HERO_COLUMN, ARENA_GROUND_ROW - height_tiles, kind, more);
    *boss = enemy_fixture_await(fixture, kind, 1, 0);
    RUN_UNTIL(fixture, fixture->state->boss_phase == BOSS_FIGHTING, 2, 0);
    return fixture;
}

/* A player who fires at the boss and moves at random, and who takes back his last few moves when
 * they cost him a heart. What is left is one unbroken run of ordinary inputs. */

enum { MOVE_TICKS = 24, MOVES_KEPT = 8, PATIENCE_MOVES = 12000, KEEP_AWAY_PIXELS = 110 };

/* The boss, or now and then something else that can be shot. */
static const Actor *target_of(const Fixture *fixture, const Actor *boss, uint32_t whim)
{
    if (fixture->state->pool.count == 0) {
        return boss;
    }
    const Actor *other = &fixture->state->actors[(whim >> 16) % fixture->state->pool.count];
    return other->kind != KIND_NONE && other->health > 0 ? other : boss;
}

static uint32_t keys_for(const Fixture *fixture, const Actor *target, uint32_t whim)
{
    int32_t dx = fix_floor(target->x - fixture->player->x);
    /* Bolly's hull is proof against a shot from below. */
    bool is_overhead = fixture->player->y - target->y > FIX(60) && target->kind != EVENT_BOLLY;
    bool jumps = whim & 16 && fixture->state->tick % MOVE_TICKS > 1;
    uint32_t keys = tapping(fixture, FIRE) | (jumps ? JUMP : 0);
    if (whim % 4 == 0) {
        return keys | (whim & 4 ? LEFT : RIGHT) | (whim & 8 ? RUN : 0);
    }
    if (is_overhead && int_abs(dx) < TILE) {
        return tapping(fixture, FIRE) | UP;
    }
    if (is_overhead || int_abs(dx) > KEEP_AWAY_PIXELS || dx * fixture->player->facing < 0) {
        keys |= dx < 0 ? LEFT : RIGHT;
    }
    return keys;
}

static void play_until_beaten(Fixture *fixture, const Actor *boss)
{
    size_t size = fixture->session->current.state.size;
    uint8_t *kept = arena_alloc(test_arena(), MOVES_KEPT, size);
    uint32_t seed = 1;
    int move = 0;
    int oldest = 0;
    int kind = boss->kind;
    for (int tries = 0; fixture->state->boss_phase == BOSS_FIGHTING && boss->kind == kind;
         tries++) {
        REQUIRE(tries < PATIENCE_MOVES, "%s still has %d", actor_def(boss)->name, boss->health);
        memcpy(kept + (size_t)(move % MOVES_KEPT) * size, fixture->state, size);
        oldest = int_max(oldest, move - MOVES_KEPT + 1);
        uint32_t whim = random_next(&seed);
        for (int i = 0; i < MOVE_TICKS && fixture->player->hearts == FULL_HEARTS; i++) {
            enemy_fixture_run(fixture, 1, keys_for(fixture, target_of(fixture, boss, whim), whim));
        }
        if (fixture->player->hearts == FULL_HEARTS) {
            move++;
        } else {
            move = int_max(move - random_between(&seed, 0, 4), oldest);
            memcpy(fixture->state, kept + (size_t)(move % MOVES_KEPT) * size, size);
        }
    }
}

static void win(Fixture *fixture, const Actor *boss, int score)
{
    play_until_beaten(fixture, boss);
    assert_int_equal(fixture->state->boss_phase, BOSS_BEATEN);
    assert_true(fixture->player->inventory.score >= score);
    RUN_UNTIL(fixture, fixture->state->exit.taken, SECONDS(5), 0);
}

static void beat(int kind, int height_tiles, int score)
{
    Actor *boss;
    Fixture *fixture = open_fight(kind, height_tiles, "", &boss);
    win(fixture, boss, score);
    assert_null(fixture_find(fixture, kind));
}

TEST(bubba_can_be_beaten)
{
    beat(EVENT_BUBBA, 0, 4000);
}

TEST(the_tuf_boss_can_be_beaten)
{
    beat(EVENT_TUF_BOSS, 0, 5000);
}

TEST(both_bilsys_can_be_beaten)
{
    beat(EVENT_BILSY, 0, 3000);
    beat(EVENT_XMAS_BILSY, 0, 3000);
}

TEST(bolly_can_be_beaten)
{
    beat(EVENT_BOLLY, 3, 3000);
}

TEST(the_crab_boss_can_be_beaten)
{
    beat(EVENT_CRAB_BOSS, 4, 3000);
}

TEST(devan_can_be_beaten)
{
    Actor *devan;
    Fixture *fixture = open_fight(EVENT_DEVAN, 0, "", &devan);
    win(fixture, devan, 10000);
    assert_int_equal(enemy_fixture_sprite(devan), JJ2_SPRITE_DEVAN_DAZED);
}

TEST(the_rocket_turtle_can_be_beaten)
{
    beat(EVENT_ROCKET_TURTLE, 0, 5000);
}

TEST(the_robot_can_be_beaten_and_devan_then_leaves)
{
    Actor *robot;
    Fixture *fixture = open_fight(EVENT_ROBOT, 0, "solid 44 15 46 15\nevent 45 14 201", &robot);
    enemy_fixture_run(fixture, 1, 0);
    assert_true(fixture->player->y - robot->y > FIX(290));
    win(fixture, robot, 2000);
    assert_null(fixture_find(fixture, EVENT_DEVAN_WITH_REMOTE));
}

TEST(tweedle_can_be_destroyed_but_the_level_goes_on)
{
    Actor *tweedle;
    Fixture *fixture = open_fight(EVENT_TWEEDLE, 0, "", &tweedle);
    play_until_beaten(fixture, tweedle);
    enemy_fixture_run(fixture, SECONDS(5), 0);
    assert_null(fixture_find(fixture, EVENT_TWEEDLE));
    assert_false(fixture->state->exit.taken);
}

TEST(each_boss_costs_an_idle_player_a_heart)
{
    static const struct {
        int kind, height_tiles;
    } bosses[] = {{EVENT_BUBBA, 0},      {EVENT_TUF_BOSS, 0}, {EVENT_BILSY, 0},
                  {EVENT_XMAS_BILSY, 0}, {EVENT_BOLLY, 3},    {EVENT_CRAB_BOSS, 4},
                  {EVENT_ROBOT, 0},      {EVENT_DEVAN, 0},    {EVENT_QUEEN, 0}};
    for (size_t i = 0; i < COUNT_OF(bosses); i++) {
        Actor *boss;
        Fixture *fixture = open_fight(bosses[i].kind, bosses[i].height_tiles, "", &boss);
        while (fixture->player->hearts == FULL_HEARTS) {
            REQUIRE(fixture->state->tick < SECONDS(30), "%s is harmless", actor_def(boss)->name);
            enemy_fixture_run(fixture, 1, 0);
        }
    }
}

TEST(the_rocket_turtle_costs_an_idle_player_on_its_path_a_heart)
{
    Actor *turtle;
    Fixture *fixture = open_fight(EVENT_ROCKET_TURTLE, 0, "", &turtle);
    enum { WEST = 4 << 6, COURSE_SHIFT = EVENT_PARAMS_SHIFT + 4 };
    jj2_actor_spawn(&fixture->world, EVENT_ROCKET_TURTLE,
                    EVENT_ROCKET_TURTLE | (WEST | 8) << COURSE_SHIFT, turtle->x, turtle->y);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, SECONDS(30), 0);
}

TEST(tnt_only_scratches_three_bosses)
{
    static const int kinds[] = {EVENT_TUF_BOSS, EVENT_BILSY, EVENT_BOLLY, EVENT_BUBBA};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *boss;
        Fixture *fixture = open_fight(kinds[i], 0, "", &boss);
        enemy_fixture_run(fixture, 100, SAFE);
        int health = boss->health;
        enemy_fixture_strike(fixture, boss, HIT_TNT, 5);
        assert_int_equal(health - boss->health, kinds[i] == EVENT_BUBBA ? 5 : 1);
    }
}

/* Her ledge ends a tile behind her. */
static Fixture *open_ledge(const char *below, Actor **queen)
{
    Fixture *fixture = enemy_fixture_open(
        HERO_COLUMN, "solid 18 12 30 12\nsolid 18 8 18 11\nevent 30 11 151\nevent 24 11 28\n%s",
        below);
    fixture->player->x = tile_centre(24);
    fixture->player->y = tile_centre(11) - FIX(8);
    *queen = enemy_fixture_await(fixture, EVENT_QUEEN, 1, 0);
    enemy_fixture_run(fixture, 5, 0);
    return fixture;
}

TEST(the_queen_can_be_driven_off_her_ledge)
{
    Actor *queen;
    Fixture *fixture = open_ledge("", &queen);
    RUN_UNTIL(fixture, fixture->state->exit.taken, SECONDS(60),
              SAFE | tapping(fixture, FIRE) |
                  (queen->x - fixture->player->x > FIX(150) ? RIGHT : 0));
}

TEST(the_queens_fight_ends_wherever_she_lands)
{
    static const char *const landings[] = {
        "solid 31 16 35 16\nevents 31 16 35 16 188\nevents 31 19 33 19 85",
        "solid 31 16 35 16\nevents 31 16 35 16 188", "solid 31 14 35 14", ""};
    for (size_t i = 0; i < COUNT_OF(landings); i++) {
        Actor *queen;
        Fixture *fixture = open_ledge(landings[i], &queen);
        while (fixture->state->boss_phase == BOSS_FIGHTING) {
            REQUIRE(fixture->state->tick < SECONDS(30), "landing %zu: she is at row %d", i,
                    tile_of(queen->y));
            enemy_fixture_strike(fixture, queen, HIT_SHOT, 1);
            enemy_fixture_run(fixture, 1, SAFE);
        }
        RUN_UNTIL(fixture, fixture->state->exit.taken, SECONDS(5), 0);
    }
}

TEST(the_queen_stamps_and_shrieks_and_only_then_can_be_driven_back)
{
    Actor *queen;
    Fixture *fixture = open_fight(EVENT_QUEEN, 0, "", &queen);
    enemy_fixture_run(fixture, 5, 0);
    assert_int_equal(enemy_fixture_strike(fixture, queen, HIT_SHOT, 100), HIT_DEFLECTED);
    int32_t health;
    int32_t full_health;
    jj2_boss_gauge(fixture->state, &health, &full_health);
    assert_int_equal(full_health, 0);
    static const Jj2Sprite attacks[] = {JJ2_SPRITE_QUEEN_STAMP, JJ2_SPRITE_QUEEN_SHRIEK};
    for (int i = 0; i < 2; i++) {
        RUN_UNTIL(fixture, enemy_fixture_sprite(queen) == attacks[i], 150, SAFE);
        for (int hits = 0; hits < 4; hits++) {
            assert_int_equal(enemy_fixture_strike(fixture, queen, HIT_ICE, 0), HIT_TAKEN);
        }
        Fix x = fixture->player->x;
        assert_int_equal(ticks_in_sprite(fixture, queen, attacks[i]), i == 0 ? 72 : 96);
        assert_int_equal(fix_round(x - fixture->player->x), i == 0 ? 0 : 125);
        ticks_in_sprite(fixture, queen, JJ2_SPRITE_QUEEN_STEP_BACK);
        assert_int_equal(pixels_apart(queen->x, queen->home_x), 8 * (i + 1));
    }
}

TEST(a_boss_neither_hurts_nor_is_hurt_before_the_fight)
{
    static const int kinds[] = {EVENT_BUBBA, EVENT_TUF_BOSS,      EVENT_BILSY,
                                EVENT_BOLLY, EVENT_CRAB_BOSS,     EVENT_ROBOT,
                                EVENT_DEVAN, EVENT_ROCKET_TURTLE, EVENT_TWEEDLE};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *boss;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, ARENA_MIDDLE, &boss);
        enemy_fixture_strike(fixture, boss, HIT_SHOT, 1);
        enemy_fixture_run(fixture, 200, 0);
        assert_int_equal(boss->health, actor_def(boss)->health);
        assert_int_equal(boss->x, boss->home_x);
        assert_int_equal(fixture->player->hearts, FULL_HEARTS);
    }
}

TEST(a_skeleton_sheds_bones_and_the_robot_scrap)
{
    Actor *foe;
    Fixture *fixture = enemy_fixture_with(EVENT_SKELETON, 0, HERO_COLUMN, &foe);
    enemy_fixture_strike(fixture, foe, HIT_SHOT, 1);
    assert_int_equal(fixture->state->effects[fixture->state->next_effect - 1].kind, EFFECT_BONES);
    fixture = open_fight(EVENT_ROBOT, 0, "", &foe);
    enemy_fixture_run(fixture, 1, 0);
    enemy_fixture_strike(fixture, foe, HIT_SHOT, 1);
    assert_int_equal(fixture->state->effects[fixture->state->next_effect - 1].kind, EFFECT_SCRAP);
}

TEST(a_death_resets_the_fight)
{
    Actor *bubba;
    Fixture *fixture = enemy_fixture_open(HERO_COLUMN, "event 25 19 28\nevent 30 19 199");
    RUN_UNTIL(fixture, fixture->state->boss_phase == BOSS_FIGHTING, 60, RIGHT);
    enemy_fixture_run(fixture, 2, 0);
    enemy_fixture_strike(fixture, fixture_find(fixture, EVENT_BUBBA), HIT_SHOT, 50);
    int32_t health;
    int32_t full_health;
    jj2_boss_gauge(fixture->state, &health, &full_health);
    assert_int_equal(health, 42);
    assert_int_equal(full_health, 92);
    fixture->player->hearts = 1;
    RUN_UNTIL(fixture, fixture->state->boss_phase == BOSS_WAITING, SECONDS(40), 0);
    bubba = enemy_fixture_await(fixture, EVENT_BUBBA, 2, 0);
    assert_int_equal(bubba->health, 92);
}

TEST(a_boss_that_falls_out_of_the_level_comes_back)
{
    Actor *bubba;
    Fixture *fixture = open_fight(EVENT_BUBBA, 0, "", &bubba);
    bubba->y = tile_centre(40);
    enemy_fixture_run(fixture, 2, 0);
    assert_int_equal(tile_of(bubba->y), ARENA_GROUND_ROW);
}

TEST(the_tuf_boss_throws_his_flail_through_walls_and_catches_it)
{
    Actor *boss;
    Fixture *fixture = open_fight(EVENT_TUF_BOSS, 0, "solid 27 16 27 19", &boss);
    Actor *flail = enemy_fixture_await(fixture, KIND_FLAIL, SECONDS(20), SAFE);
    RUN_UNTIL(fixture, pixels_apart(flail->x, fixture->player->x) <= 1, 36, SAFE);
    RUN_UNTIL(fixture, enemy_fixture_sprite(boss) == JJ2_SPRITE_TUF_BOSS_CATCH, SECONDS(2), SAFE);
    assert_null(fixture_find(fixture, KIND_FLAIL));
}

TEST(bilsy_appears_on_the_ground_in_new_places_and_his_flame_homes)
{
    Actor *bilsy;
    Fixture *fixture = open_fight(EVENT_BILSY, 2, "", &bilsy);
    enemy_fixture_run(fixture, 72, SAFE);
    Fix x = bilsy->x;
    Actor *flame = enemy_fixture_await(fixture, KIND_BILSY_FLAME, 600, SAFE);
    Fix flame_y = flame->y;
    enemy_fixture_run(fixture, 40, SAFE);
    assert_true(flame->y > flame_y);
    RUN_UNTIL(fixture, bilsy->x != x, 100, SAFE);
    assert_int_equal(actor_body(bilsy).bottom, (ARENA_GROUND_ROW + 1) * TILE - 1);
    assert_true(pixels_apart(bilsy->x, bilsy->home_x) <= 160);
}

TEST(bolly_is_armoured_fires_volleys_and_loses_his_chain)
{
    Actor *bolly;
    Fixture *fixture = open_fight(EVENT_BOLLY, 8, "", &bolly);
    assert_int_equal(enemy_fixture_strike(
                         fixture, enemy_fixture_await(fixture, KIND_BOLLY_HULL, 2, 0), HIT_SHOT, 1),
                     HIT_DEFLECTED);
    assert_int_equal(fixture_count(fixture, KIND_BOLLY_BALL), 5);
    Actor *first = fixture_find(fixture, KIND_BOLLY_BALL);
    assert_int_equal(enemy_fixture_strike(fixture, first + 3, HIT_SHOT, 8), HIT_MISSED);
    enemy_fixture_strike(fixture, first + 4, HIT_SHOT, 8);
    enemy_fixture_strike(fixture, first + 3, HIT_SHOT, 8);
    enemy_fixture_run(fixture, 1, SAFE);
    assert_int_equal(fixture_count(fixture, KIND_BOLLY_BALL), 3);
    Actor *missile = enemy_fixture_await(fixture, KIND_BOLLY_MISSILE, 224, SAFE);
    assert_true(bolly->y > bolly->home_y + FIX(100));
    Fix speed = trig_length(missile->xs, missile->ys);
    enemy_fixture_run(fixture, 1, SAFE);
    assert_in_range(trig_length(missile->xs, missile->ys) - speed, FIX(0.12), FIX(0.13));
}

TEST(the_crab_boss_answers_a_shot_with_a_crab_while_shut_and_is_hurt_while_open)
{
    Actor *boss;
    Fixture *fixture = open_fight(EVENT_CRAB_BOSS, 4, "", &boss);
    enemy_fixture_run(fixture, 2, SAFE);
    assert_int_equal(fixture_count(fixture, KIND_ORBITING_SPIKE), 6);
    for (int tick = 0; tick < 100; tick++) {
        assert_int_equal(fixture_count(fixture, EVENT_CRAB), tick < 70 ? 0 : 1);
        assert_int_equal(enemy_fixture_strike(fixture, boss, HIT_SHOT, 1), HIT_DEFLECTED);
        enemy_fixture_run(fixture, 1, SAFE);
    }
    RUN_UNTIL(fixture, enemy_fixture_sprite(boss) == JJ2_SPRITE_CRAB_BOSS_OPEN, 60, SAFE);
    assert_int_equal(enemy_fixture_strike(fixture, boss, HIT_SHOT, 1), HIT_TAKEN);
    assert_int_equal(ticks_in_sprite(fixture, boss, JJ2_SPRITE_CRAB_BOSS_OPEN), 488 - 160);
}

TEST(a_struck_spike_falls_and_returns_to_the_ring)
{
    Actor *boss;
    Fixture *fixture = open_fight(EVENT_CRAB_BOSS, 4, "", &boss);
    Actor *spike = enemy_fixture_await(fixture, KIND_ORBITING_SPIKE, 2, SAFE);
    enemy_fixture_strike(fixture, spike, HIT_SHOT, 1);
    enemy_fixture_run(fixture, 139, SAFE);
    assert_true(spike->grounded);
    enemy_fixture_run(fixture, 1 + 64 + 1, SAFE);
    assert_int_equal(fix_round(trig_length(spike->x - boss->x, spike->y - boss->y)), 64);
}

TEST(the_robot_launches_falling_shots)
{
    Actor *robot;
    Fixture *fixture = open_fight(EVENT_ROBOT, 0, "", &robot);
    Actor *shot = enemy_fixture_await(fixture, KIND_SPIKED_SHOT, SECONDS(20), SAFE);
    assert_int_equal(int_abs(shot->xs), FIX(6.9));
    enemy_fixture_run(fixture, 2, SAFE);
    assert_true(shot->ys > 0);
}

TEST(devan_ducks_shoots_and_at_half_health_becomes_a_devil)
{
    Actor *devan;
    Fixture *fixture = open_fight(EVENT_DEVAN, 0, "", &devan);
    RUN_UNTIL(fixture, enemy_fixture_sprite(devan) == JJ2_SPRITE_DEVAN_DUCK, 400,
              SAFE | tapping(fixture, FIRE));
    assert_int_equal(enemy_fixture_strike(fixture, devan, HIT_SHOT, 1), HIT_MISSED);
    enemy_fixture_await(fixture, KIND_DEVAN_SHOT, SECONDS(30), SAFE);
    enemy_fixture_strike(fixture, devan, HIT_TNT, 200);
    assert_int_equal(devan->health, 140);
    assert_int_equal(fixture_count(fixture, KIND_DEVAN_GUN), 1);
    enemy_fixture_run(fixture, 175, SAFE);
    assert_int_equal(enemy_fixture_strike(fixture, devan, HIT_SHOT, 1), HIT_MISSED);
    Actor *flame = enemy_fixture_await(fixture, KIND_DEVIL_FLAME, 400, SAFE);
    assert_int_equal(flame->ys, FIX(3));
}
