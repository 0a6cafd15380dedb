#include "games/jj2/enemies_pen.h"

#include "base/random.h"
#include "base/trig.h"
#include "games/jj2/world/bosses.h"
#include "games/jj2/world/effects.h"

#include <string.h>

enum { HERO_COLUMN = PEN_MIDDLE - 7 };

/* A walled room, whose fight starts where the hero does. */
static Playground *open_fight(int kind, int height_tiles, const char *more, Actor **boss)
{
    Playground *pen = pen_open(
        HERO_COLUMN, "solid 18 8 18 19\nsolid 42 8 42 19\nevent %d 19 28\nevent 30 %d %d\n%s",
        HERO_COLUMN, PEN_GROUND_ROW - height_tiles, kind, more);
    *boss = pen_await(pen, kind, 1, 0);
    PEN_UNTIL(pen, pen->state->boss_phase == BOSS_FIGHTING, 2, 0);
    return pen;
}

/* A player who fires at the boss and moves at random, and who takes back his last few moves when
 * they cost him a heart. What is left is one unbroken run of ordinary inputs. */

enum { MOVE_TICKS = 24, MOVES_KEPT = 8, PATIENCE_MOVES = 4000, KEEP_AWAY_PIXELS = 110 };

/* The boss, or now and then something else that can be shot. */
static const Actor *target_of(const Playground *pen, const Actor *boss, uint32_t whim)
{
    const Actor *other = &pen->state->actors[(whim >> 16) % (pen->state->actor_count + 1U)];
    return other->kind != KIND_NONE && other->health > 0 ? other : boss;
}

static uint32_t keys_for(const Playground *pen, const Actor *target, uint32_t whim)
{
    int32_t dx = fix_floor(target->x - pen->player->x);
    bool is_overhead = pen->player->y - target->y > FIX(60);
    bool jumps = whim & 16 && pen->state->tick % MOVE_TICKS > 1;
    uint32_t keys = tapping(pen, FIRE) | (jumps ? JUMP : 0);
    if (whim % 4 == 0) {
        return keys | (whim & 4 ? LEFT : RIGHT) | (whim & 8 ? RUN : 0);
    }
    if (is_overhead && int_abs(dx) < TILE) {
        return tapping(pen, FIRE) | UP;
    }
    if (is_overhead || int_abs(dx) > KEEP_AWAY_PIXELS || dx * pen->player->facing < 0) {
        keys |= dx < 0 ? LEFT : RIGHT;
    }
    return keys;
}

static void play_until_beaten(Playground *pen, const Actor *boss)
{
    size_t size = pen->session->current.state.size;
    uint8_t *kept = arena_alloc(test_arena(), MOVES_KEPT, size);
    uint32_t seed = 1;
    int move = 0;
    int oldest = 0;
    int kind = boss->kind;
    for (int tries = 0; pen->state->boss_phase == BOSS_FIGHTING && boss->kind == kind; tries++) {
        REQUIRE(tries < PATIENCE_MOVES, "%s still has %d", actor_def(boss)->name, boss->health);
        memcpy(kept + (size_t)(move % MOVES_KEPT) * size, pen->state, size);
        oldest = int_max(oldest, move - MOVES_KEPT + 1);
        uint32_t whim = random_next(&seed);
        for (int i = 0; i < MOVE_TICKS && pen->player->hearts == FULL_HEARTS; i++) {
            pen_run(pen, 1, keys_for(pen, target_of(pen, boss, whim), whim));
        }
        if (pen->player->hearts == FULL_HEARTS) {
            move++;
        } else {
            move = int_max(move - random_between(&seed, 0, 4), oldest);
            memcpy(pen->state, kept + (size_t)(move % MOVES_KEPT) * size, size);
        }
    }
}

static void win(Playground *pen, const Actor *boss, int score)
{
    play_until_beaten(pen, boss);
    assert_int_equal(pen->state->boss_phase, BOSS_BEATEN);
    assert_true(pen->player->belongings.score >= score);
    PEN_UNTIL(pen, pen->state->exit.taken, SECONDS(5), 0);
}

static void beat(int kind, int height_tiles, int score)
{
    Actor *boss;
    Playground *pen = open_fight(kind, height_tiles, "", &boss);
    win(pen, boss, score);
    assert_null(playground_find(pen, kind));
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
    Playground *pen = open_fight(EVENT_ROBOT, 0, "solid 44 15 46 15\nevent 45 14 201", &robot);
    pen_run(pen, 1, 0);
    assert_true(pen->player->y - robot->y > FIX(290));
    win(pen, robot, 2000);
    assert_null(playground_find(pen, EVENT_DEVAN_WITH_REMOTE));
}

TEST(tweedle_can_be_destroyed_but_the_level_goes_on)
{
    Actor *tweedle;
    Playground *pen = open_fight(EVENT_TWEEDLE, 0, "", &tweedle);
    play_until_beaten(pen, tweedle);
    pen_run(pen, SECONDS(5), 0);
    assert_null(playground_find(pen, EVENT_TWEEDLE));
    assert_false(pen->state->exit.taken);
}

/* Her ledge ends two tiles behind her, over blocks that hide a spring. */
TEST(the_queen_is_driven_off_her_ledge_through_blocks_and_onto_a_spring)
{
    Playground *pen = pen_open(HERO_COLUMN, "solid 18 12 31 12\nsolid 18 8 18 11\nevent 30 11 151\n"
                                            "solid 32 16 35 16\nevents 32 16 35 16 188\n"
                                            "events 32 19 33 19 85\nevent 24 11 28");
    pen->player->x = tile_centre(24);
    pen->player->y = tile_centre(11) - FIX(8);
    Actor *queen = pen_await(pen, EVENT_QUEEN, 1, 0);
    pen_run(pen, 5, 0);
    assert_int_equal(pen_strike(pen, queen, HIT_SHOT, 100), HIT_DEFLECTED);
    PEN_UNTIL(pen, pen_sprite(queen) == JJ2_SPRITE_QUEEN_SHRIEK, 310, 0);
    Fix x = pen->player->x;
    pen_run(pen, 10, 0);
    assert_int_equal(fix_round(x - pen->player->x), 13);
    pen_await(pen, KIND_BRICK, SECONDS(20), SAFE);
    pen_run(pen, SECONDS(1), SAFE);
    assert_int_equal(queen->x, queen->home_x);
    win(pen, queen, 0);
}

TEST(a_boss_neither_hurts_nor_is_hurt_before_the_fight)
{
    static const int kinds[] = {EVENT_BUBBA, EVENT_TUF_BOSS,      EVENT_BILSY,
                                EVENT_BOLLY, EVENT_CRAB_BOSS,     EVENT_ROBOT,
                                EVENT_DEVAN, EVENT_ROCKET_TURTLE, EVENT_TWEEDLE};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *boss;
        Playground *pen = pen_with(kinds[i], 0, PEN_MIDDLE, &boss);
        pen_strike(pen, boss, HIT_SHOT, 1);
        pen_run(pen, 200, 0);
        assert_int_equal(boss->health, actor_def(boss)->health);
        assert_int_equal(boss->x, boss->home_x);
        assert_int_equal(pen->player->hearts, FULL_HEARTS);
    }
}

TEST(a_skeleton_sheds_bones_and_the_robot_scrap)
{
    Actor *foe;
    Playground *pen = pen_with(EVENT_SKELETON, 0, HERO_COLUMN, &foe);
    pen_strike(pen, foe, HIT_SHOT, 1);
    assert_int_equal(pen->state->effects[pen->state->next_effect - 1].kind, EFFECT_BONES);
    pen = open_fight(EVENT_ROBOT, 0, "", &foe);
    pen_run(pen, 1, 0);
    pen_strike(pen, foe, HIT_SHOT, 1);
    assert_int_equal(pen->state->effects[pen->state->next_effect - 1].kind, EFFECT_SCRAP);
}

TEST(a_death_resets_the_fight)
{
    Actor *bubba;
    Playground *pen = pen_open(HERO_COLUMN, "event 25 19 28\nevent 30 19 199");
    PEN_UNTIL(pen, pen->state->boss_phase == BOSS_FIGHTING, 60, RIGHT);
    pen_run(pen, 2, 0);
    pen_strike(pen, playground_find(pen, EVENT_BUBBA), HIT_SHOT, 50);
    int32_t health;
    int32_t full_health;
    jj2_boss_gauge(pen->state, &health, &full_health);
    assert_int_equal(health, 43);
    assert_int_equal(full_health, 93);
    pen->player->hearts = 1;
    PEN_UNTIL(pen, pen->state->boss_phase == BOSS_WAITING, SECONDS(40), 0);
    bubba = pen_await(pen, EVENT_BUBBA, 2, 0);
    assert_int_equal(bubba->health, 93);
}

TEST(bubba_leaps_spits_and_whirls)
{
    Actor *bubba;
    Playground *pen = open_fight(EVENT_BUBBA, 0, "", &bubba);
    Fix ground_y = bubba->y;
    PEN_UNTIL(pen, ground_y - bubba->y > FIX(64), 60, SAFE);
    Actor *flame = pen_await(pen, KIND_BUBBA_FLAME, SECONDS(30), SAFE);
    assert_int_equal(flame->xs, bubba->facing * FIX(4.1));
    PEN_UNTIL(pen, pen_sprite(bubba) == JJ2_SPRITE_BUBBA_WHIRL, SECONDS(30), SAFE);
    pen_run(pen, 70, SAFE);
    assert_in_range(pixels_apart(bubba->x, pen->player->x), 0, 1);
}

TEST(a_boss_that_falls_out_of_the_level_comes_back)
{
    Actor *bubba;
    Playground *pen = open_fight(EVENT_BUBBA, 0, "", &bubba);
    bubba->y = tile_centre(40);
    pen_run(pen, 2, 0);
    assert_int_equal(tile_of(bubba->y), PEN_GROUND_ROW);
}

TEST(the_tuf_boss_throws_his_flail_through_walls_and_catches_it)
{
    Actor *boss;
    Playground *pen = open_fight(EVENT_TUF_BOSS, 0, "solid 27 16 27 19", &boss);
    Actor *flail = pen_await(pen, KIND_FLAIL, SECONDS(4), SAFE);
    PEN_UNTIL(pen, pixels_apart(flail->x, pen->player->x) <= 1, 36, SAFE);
    PEN_UNTIL(pen, pen_sprite(boss) == JJ2_SPRITE_TUF_BOSS_CATCH, SECONDS(2), SAFE);
    assert_null(playground_find(pen, KIND_FLAIL));
}

TEST(bilsy_appears_on_the_ground_in_new_places_and_his_flame_homes)
{
    Actor *bilsy;
    Playground *pen = open_fight(EVENT_BILSY, 2, "", &bilsy);
    pen_run(pen, 1, SAFE);
    Fix x = bilsy->x;
    Actor *flame = pen_await(pen, KIND_BILSY_FLAME, 200, SAFE);
    Fix flame_y = flame->y;
    pen_run(pen, 40, SAFE);
    assert_true(flame->y > flame_y);
    PEN_UNTIL(pen, bilsy->x != x, 100, SAFE);
    assert_int_equal(actor_body(bilsy).bottom, (PEN_GROUND_ROW + 1) * TILE - 1);
    assert_true(pixels_apart(bilsy->x, bilsy->home_x) <= 320);
}

TEST(bolly_is_armoured_fires_volleys_and_loses_his_chain)
{
    Actor *bolly;
    Playground *pen = open_fight(EVENT_BOLLY, 8, "", &bolly);
    assert_int_equal(pen_strike(pen, pen_await(pen, KIND_BOLLY_HULL, 2, 0), HIT_SHOT, 1),
                     HIT_DEFLECTED);
    assert_int_equal(playground_count(pen, KIND_BOLLY_BALL), 5);
    pen_strike(pen, playground_find(pen, KIND_BOLLY_BALL) + 2, HIT_SHOT, 8);
    pen_run(pen, 1, SAFE);
    assert_int_equal(playground_count(pen, KIND_BOLLY_BALL), 2);
    Actor *missile = pen_await(pen, KIND_BOLLY_MISSILE, SECONDS(60), SAFE);
    Fix speed = trig_length(missile->xs, missile->ys);
    pen_run(pen, 1, SAFE);
    assert_in_range(trig_length(missile->xs, missile->ys) - speed, FIX(0.09), FIX(0.11));
}

TEST(the_crab_boss_is_hurt_only_when_open_and_bare)
{
    Actor *boss;
    Playground *pen = open_fight(EVENT_CRAB_BOSS, 4, "", &boss);
    pen_await(pen, EVENT_CRAB, 400, SAFE);
    assert_int_equal(pen_strike(pen, boss, HIT_SHOT, 1), HIT_DEFLECTED);
    Actor *struck = playground_find(pen, KIND_ORBITING_SPIKE);
    pen_strike(pen, struck, HIT_SHOT, 1);
    PEN_UNTIL(pen, struck->grounded, 100, SAFE);
    Fix lying_x = struck->x;
    PEN_UNTIL(pen, struck->x != lying_x, 470, SAFE);
    FOR_EACH_ACTOR (spike, pen->state) {
        if (spike->kind == KIND_ORBITING_SPIKE) {
            pen_strike(pen, spike, HIT_SHOT, spike == struck ? 2 : 3);
        }
    }
    assert_int_equal(pen_sprite(boss), JJ2_SPRITE_CRAB_BOSS_SHUT);
    assert_int_equal(pen_strike(pen, boss, HIT_SHOT, 1), HIT_DEFLECTED);
    PEN_UNTIL(pen, pen_sprite(boss) == JJ2_SPRITE_CRAB_BOSS_OPEN, 400, SAFE);
    assert_int_equal(pen_strike(pen, boss, HIT_SHOT, 1), HIT_TAKEN);
}

TEST(the_robot_launches_falling_shots)
{
    Actor *robot;
    Playground *pen = open_fight(EVENT_ROBOT, 0, "", &robot);
    Actor *shot = pen_await(pen, KIND_SPIKED_SHOT, SECONDS(20), SAFE);
    assert_int_equal(int_abs(shot->xs), FIX(6.9));
    pen_run(pen, 2, SAFE);
    assert_true(shot->ys > 0);
}

TEST(devan_ducks_shoots_and_at_half_health_becomes_a_devil)
{
    Actor *devan;
    Playground *pen = open_fight(EVENT_DEVAN, 0, "", &devan);
    PEN_UNTIL(pen, pen_sprite(devan) == JJ2_SPRITE_DEVAN_DUCK, 300, SAFE | tapping(pen, FIRE));
    assert_int_equal(pen_strike(pen, devan, HIT_SHOT, 1), HIT_MISSED);
    pen_await(pen, KIND_DEVAN_SHOT, SECONDS(30), SAFE);
    pen_strike(pen, devan, HIT_TNT, 200);
    assert_int_equal(devan->health, 140);
    assert_int_equal(playground_count(pen, KIND_DEVAN_GUN), 1);
    pen_run(pen, 175, SAFE);
    assert_int_equal(pen_strike(pen, devan, HIT_SHOT, 1), HIT_MISSED);
    Actor *flame = pen_await(pen, KIND_DEVIL_FLAME, 400, SAFE);
    assert_int_equal(flame->ys, FIX(3));
}
