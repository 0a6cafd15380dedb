/* What holds for every enemy. */
#include "games/jj2/enemy_fixture.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/presets.h"

static const struct {
    int kind, health, score;
} roll[] = {
    {EVENT_TURTLE, 1, 100},
    {EVENT_XMAS_TURTLE, 1, 100},
    {EVENT_LIZARD, 1, 100},
    {EVENT_XMAS_LIZARD, 1, 100},
    {EVENT_FLYING_LIZARD, 1, 200},
    {EVENT_XMAS_FLYING_LIZARD, 1, 200},
    {EVENT_LAB_RAT, 1, 200},
    {EVENT_SUCKER, 4, 100},
    {EVENT_BALLOON_SUCKER, 1, 200},
    {EVENT_BEE, 1, 200},
    {EVENT_DRAGONFLY, 1, 200},
    {EVENT_HATTER, 3, 200},
    {EVENT_WITCH, 30, 1000},
    {EVENT_TUF_TURTLE, 4, 500},
    {EVENT_DRAGON, 1, 200},
    {EVENT_GHOST, 2, 300},
    {EVENT_SPARK, 1, 100},
    {EVENT_ARCADE_GHOST, 1, 100},
    {EVENT_BAT, 1, 100},
    {EVENT_SKELETON, 3, 200},
    {EVENT_DOG, 3, 200},
    {EVENT_CAT, 3, 200},
    {EVENT_HELMUT, 1, 100},
    {EVENT_DEMON, 2, 100},
    {EVENT_MONKEY, 3, 200},
    {EVENT_STANDING_MONKEY, 3, 200},
    {EVENT_FAT_CHICK, 3, 300},
    {EVENT_FENCER, 3, 400},
    {EVENT_FISH, 1, 100},
    {EVENT_RAVEN, 2, 300},
    {EVENT_TUBE_TURTLE, 2, 200},
    {EVENT_CRAB, 3, 300},
    {EVENT_BUTTERFLY, 1, 10},
    {EVENT_BEE_SWARM, 5, 200},
};

TEST(each_enemy_pays_its_score_on_the_last_of_its_hits)
{
    for (size_t i = 0; i < COUNT_OF(roll); i++) {
        Actor *enemy;
        Fixture *fixture = enemy_fixture_with(roll[i].kind, 0, FAR_COLUMN, &enemy);
        for (int hit = 0; hit < roll[i].health; hit++) {
            assert_int_equal(fixture->player->inventory.score, 0);
            assert_int_equal(enemy_fixture_strike(fixture, enemy, HIT_SHOT, 1), HIT_TAKEN);
        }
        assert_int_equal(fixture->player->inventory.score, roll[i].score);
    }
}

TEST(each_enemy_costs_a_heart_to_touch)
{
    for (size_t i = 0; i < COUNT_OF(roll); i++) {
        Actor *enemy;
        Fixture *fixture = enemy_fixture_with(roll[i].kind, 3, FAR_COLUMN, &enemy);
        enemy_fixture_run(fixture, 1, 0);
        fixture->player->x = enemy->x;
        fixture->player->y = enemy->y;
        enemy_fixture_run(fixture, 2, 0);
        REQUIRE(fixture->player->hearts == FULL_HEARTS - 1, "%s", actor_def(enemy)->name);
    }
}

TEST(each_enemy_is_in_the_line_of_a_shot_and_the_sucker_only_of_a_crouching_one)
{
    for (size_t i = 0; i < COUNT_OF(roll); i++) {
        Actor *enemy;
        /* These start at the bottom of their circles. */
        static const int heights[KIND_COUNT] = {
            [EVENT_WITCH] = 2, [EVENT_BEE] = 1, [EVENT_GHOST] = 1};
        Fixture *fixture =
            enemy_fixture_with(roll[i].kind, heights[roll[i].kind], ARENA_MIDDLE - 3, &enemy);
        enemy_fixture_run(fixture, 14, FIRE | SAFE | (roll[i].kind == EVENT_SUCKER ? DOWN : 0));
        REQUIRE(fixture->player->inventory.score > 0 || enemy->health < roll[i].health, "event %d",
                roll[i].kind);
    }
}

TEST(christmas_enemies_leave_christmas_things)
{
    Actor *enemy;
    Fixture *fixture = enemy_fixture_with(EVENT_XMAS_TURTLE, 0, FAR_COLUMN, &enemy);
    enemy_fixture_strike(fixture, enemy, HIT_SHOT, 1);
    assert_int_equal(fixture_count(fixture, KIND_XMAS_SHELL), 1);
    fixture = enemy_fixture_with(EVENT_XMAS_FLYING_LIZARD, 4, FAR_COLUMN, &enemy);
    enemy_fixture_strike(fixture, enemy, HIT_SHOT, 1);
    assert_int_equal(enemy_fixture_sprite(enemy), JJ2_SPRITE_XMAS_LIZARD_STRIDE);
}

TEST(an_enemy_in_another_skin_has_that_skins_voice)
{
    Actor *enemy;
    Fixture *fixture = enemy_fixture_with(EVENT_XMAS_TURTLE, 0, ARENA_MIDDLE - 3, &enemy);
    RUN_UNTIL(fixture, fixture_heard(fixture, JJ2_SOUND_XMAS_TURTLE_NECK_STRETCH), 100, SAFE);
    fixture = enemy_fixture_with(EVENT_CAT, 0, ARENA_MIDDLE - 5, &enemy);
    RUN_UNTIL(fixture, fixture_heard(fixture, JJ2_SOUND_CAT_GROWL), 30, FIRE);
}

TEST(health_goes_by_the_difficulty_only_under_the_reforged_rules)
{
    Jj2State *state = enemy_fixture_open(FAR_COLUMN, "# Empty.")->state;
    state->difficulty = DIFFICULTY_HARD;
    assert_int_equal(jj2_preset(state, EVENT_WITCH).health, 30);
    state->rule_set = RULES_REFORGED;
    assert_int_equal(jj2_preset(state, EVENT_WITCH).health, 42);
}

TEST(a_stomp_on_an_enemy_flashes_it_for_5_and_leaves_the_player_safe_for_70)
{
    Actor *witch;
    Fixture *fixture = enemy_fixture_with(EVENT_WITCH, 0, ARENA_MIDDLE, &witch);
    witch->frozen_ticks = 1000;
    fixture->player->y -= FIX(100);
    RUN_UNTIL(fixture, witch->health < 30, 100, DOWN);
    assert_int_equal(witch->flash_ticks, 5);
    assert_int_equal(fixture->player->invulnerability_ticks, 70);
}

static int drops_from(Fixture *fixture, Hit hit, bool is_placed, int kills)
{
    int drops = 0;
    for (int i = 0; i < kills; i++) {
        Actor *lizard = jj2_actor_spawn(&fixture->world, EVENT_LIZARD, 0, FIX(900), FIX(600));
        lizard->cell = is_placed;
        jj2_actor_hit(&fixture->world, lizard, &hit);
        FOR_EACH_ACTOR (left, fixture->state) {
            drops++;
            bool is_eighth = fixture->player->drops == 0;
            assert_int_equal(left->kind == EVENT_RAPID_FIRE, is_eighth);
            jj2_actor_remove(&fixture->world, left);
        }
    }
    return drops;
}

TEST(only_a_placed_enemy_that_is_shot_leaves_anything_and_every_eighth_is_rapid_fire)
{
    Fixture *fixture = enemy_fixture_open(FAR_COLUMN, "# Empty.");
    Hit hit = {.kind = HIT_SHOT, .damage = 1, .by = fixture->player};
    assert_int_equal(drops_from(fixture, hit, false, 100), 0);
    assert_in_range(drops_from(fixture, hit, true, 2000), 350, 450);
    hit.powered = true;
    assert_in_range(drops_from(fixture, hit, true, 2000), 160, 240);
    hit.kind = HIT_SPECIAL_MOVE;
    assert_int_equal(drops_from(fixture, hit, true, 100), 0);
}
