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

enum { MOVE_TICKS = 24, MOVES_KEPT = 8, PATIENCE_MOVES = 4000, KEEP_AWAY_PIXELS = 110 };

/* The boss, or now and then something else that can be shot. */
static const Actor *target_of(const Fixture *fixture, const Actor *boss, uint32_t whim)
{
    const Actor *other = &fixture->state->actors[(whim >> 16) % (fixture->state->pool.count + 1U)];
    return other->kind != KIND_NONE && other->health > 0 ? other : boss;
}

static uint32_t keys_for(const Fixture *fixture, const Actor *target, uint32_t whim)
{
    int32_t dx = fix_floor(target->x - fixture->player->x);
    bool is_overhead = fixture->player->y - target->y > FIX(60);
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
    beat(EVENT_DEVAN, 0, 10000);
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

/* Her ledge ends two tiles behind her, over blocks that hide a spring. */
TEST(the_queen_is_driven_off_her_ledge_through_blocks_and_onto_a_spring)
{
    Fixture *fixture =
        enemy_fixture_open(HERO_COLUMN, "solid 18 12 31 12\nsolid 18 8 18 11\nevent 30 11 151\n"
                                        "solid 32 16 35 16\nevents 32 16 35 16 188\n"
                                        "events 32 19 33 19 85\nevent 24 11 28");
    fixture->player->x = tile_centre(24);
    fixture->player->y = tile_centre(11) - FIX(8);
    Actor *queen = enemy_fixture_await(fixture, EVENT_QUEEN, 1, 0);
    enemy_fixture_run(fixture, 5, 0);
    assert_int_equal(enemy_fixture_strike(fixture, queen, HIT_SHOT, 100), HIT_DEFLECTED);
    RUN_UNTIL(fixture, enemy_fixture_sprite(queen) == JJ2_SPRITE_QUEEN_SHRIEK, 310, 0);
    Fix x = fixture->player->x;
    enemy_fixture_run(fixture, 10, 0);
    assert_int_equal(fix_round(x - fixture->player->x), 13);
    enemy_fixture_await(fixture, KIND_BRICK, SECONDS(20), SAFE);
    enemy_fixture_run(fixture, SECONDS(1), SAFE);
    assert_int_equal(queen->x, queen->home_x);
    win(fixture, queen, 0);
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
    Actor *flail = enemy_fixture_await(fixture, KIND_FLAIL, SECONDS(4), SAFE);
    RUN_UNTIL(fixture, pixels_apart(flail->x, fixture->player->x) <= 1, 36, SAFE);
    RUN_UNTIL(fixture, enemy_fixture_sprite(boss) == JJ2_SPRITE_TUF_BOSS_CATCH, SECONDS(2), SAFE);
    assert_null(fixture_find(fixture, KIND_FLAIL));
}

TEST(bilsy_appears_on_the_ground_in_new_places_and_his_flame_homes)
{
    Actor *bilsy;
    Fixture *fixture = open_fight(EVENT_BILSY, 2, "", &bilsy);
    enemy_fixture_run(fixture, 1, SAFE);
    Fix x = bilsy->x;
    Actor *flame = enemy_fixture_await(fixture, KIND_BILSY_FLAME, 200, SAFE);
    Fix flame_y = flame->y;
    enemy_fixture_run(fixture, 40, SAFE);
    assert_true(flame->y > flame_y);
    RUN_UNTIL(fixture, bilsy->x != x, 100, SAFE);
    assert_int_equal(actor_body(bilsy).bottom, (ARENA_GROUND_ROW + 1) * TILE - 1);
    assert_true(pixels_apart(bilsy->x, bilsy->home_x) <= 320);
}

TEST(bolly_is_armoured_fires_volleys_and_loses_his_chain)
{
    Actor *bolly;
    Fixture *fixture = open_fight(EVENT_BOLLY, 8, "", &bolly);
    assert_int_equal(enemy_fixture_strike(
                         fixture, enemy_fixture_await(fixture, KIND_BOLLY_HULL, 2, 0), HIT_SHOT, 1),
                     HIT_DEFLECTED);
    assert_int_equal(fixture_count(fixture, KIND_BOLLY_BALL), 5);
    enemy_fixture_strike(fixture, fixture_find(fixture, KIND_BOLLY_BALL) + 2, HIT_SHOT, 8);
    enemy_fixture_run(fixture, 1, SAFE);
    assert_int_equal(fixture_count(fixture, KIND_BOLLY_BALL), 2);
    Actor *missile = enemy_fixture_await(fixture, KIND_BOLLY_MISSILE, SECONDS(60), SAFE);
    Fix speed = trig_length(missile->xs, missile->ys);
    enemy_fixture_run(fixture, 1, SAFE);
    assert_in_range(trig_length(missile->xs, missile->ys) - speed, FIX(0.09), FIX(0.11));
}

TEST(the_crab_boss_is_hurt_only_when_open_and_bare)
{
    Actor *boss;
    Fixture *fixture = open_fight(EVENT_CRAB_BOSS, 4, "", &boss);
    enemy_fixture_await(fixture, EVENT_CRAB, 400, SAFE);
    assert_int_equal(enemy_fixture_strike(fixture, boss, HIT_SHOT, 1), HIT_DEFLECTED);
    Actor *struck = fixture_find(fixture, KIND_ORBITING_SPIKE);
    enemy_fixture_strike(fixture, struck, HIT_SHOT, 1);
    RUN_UNTIL(fixture, struck->grounded, 100, SAFE);
    Fix lying_x = struck->x;
    RUN_UNTIL(fixture, struck->x != lying_x, 470, SAFE);
    FOR_EACH_ACTOR (spike, fixture->state) {
        if (spike->kind == KIND_ORBITING_SPIKE) {
            enemy_fixture_strike(fixture, spike, HIT_SHOT, spike == struck ? 2 : 3);
        }
    }
    assert_int_equal(enemy_fixture_sprite(boss), JJ2_SPRITE_CRAB_BOSS_SHUT);
    assert_int_equal(enemy_fixture_strike(fixture, boss, HIT_SHOT, 1), HIT_DEFLECTED);
    RUN_UNTIL(fixture, enemy_fixture_sprite(boss) == JJ2_SPRITE_CRAB_BOSS_OPEN, 400, SAFE);
    assert_int_equal(enemy_fixture_strike(fixture, boss, HIT_SHOT, 1), HIT_TAKEN);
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
    RUN_UNTIL(fixture, enemy_fixture_sprite(devan) == JJ2_SPRITE_DEVAN_DUCK, 300,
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
