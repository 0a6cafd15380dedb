/* Bubba, against the figures in docs/players/enemies.md. */
#include "games/jj2/enemy_fixture.h"

#include "games/jj2/sim/actors/presets.h"

static Fixture *open_fight(int hero_column, int difficulty, const char *more, Actor **bubba)
{
    Fixture *fixture =
        enemy_fixture_open(hero_column, "event %d 19 28\nevent 30 19 199\n%s", hero_column, more);
    fixture->state->difficulty = (uint8_t)difficulty;
    *bubba = enemy_fixture_await(fixture, EVENT_BUBBA, 1, 0);
    RUN_UNTIL(fixture, (*bubba)->sprite == JJ2_SPRITE_BUBBA_BOUNCE, 3, 0);
    return fixture;
}

TEST(he_crouches_for_12_leaps_through_walls_and_recovers_for_20)
{
    Actor *bubba;
    Fixture *fixture = open_fight(20, DIFFICULTY_NORMAL, "solid 29 18 29 19", &bubba);
    assert_int_equal(pixels_moved(fixture, bubba, 11), 0);
    Range range = range_over(fixture, bubba, 70);
    assert_int_equal(pixels_apart(range.left, range.right), 70);
    assert_int_equal(pixels_apart(range.top, range.bottom), 98);
    RUN_UNTIL(fixture, bubba->grounded, 20, 0);
    assert_int_equal(ticks_in_sprite(fixture, bubba, JJ2_SPRITE_BUBBA_LEAP), 20);
}

TEST(his_health_and_his_flame_go_by_the_difficulty)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Actor *bubba;
        Fixture *fixture = open_fight(23, difficulty, "", &bubba);
        assert_int_equal(jj2_preset(fixture->state, EVENT_BUBBA).health, 60 + 32 * difficulty);
        RUN_UNTIL(fixture, bubba->sprite == JJ2_SPRITE_BUBBA_SPIT, 120, 0);
        enemy_fixture_run(fixture, 43, 0);
        assert_null(fixture_find(fixture, KIND_BUBBA_FLAME));
        assert_int_equal(enemy_fixture_await(fixture, KIND_BUBBA_FLAME, 1, 0)->xs,
                         FIX(-3 - difficulty));
        assert_int_equal(ticks_in_sprite(fixture, bubba, JJ2_SPRITE_BUBBA_SPIT), 20);
        RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 50, 0);
    }
}

TEST(he_whirls_to_where_the_player_stood_and_throws_him_at_that_speed)
{
    Actor *bubba;
    Fixture *fixture = open_fight(20, DIFFICULTY_NORMAL, "", &bubba);
    RUN_UNTIL(fixture, bubba->sprite == JJ2_SPRITE_BUBBA_WHIRL_WINDUP, SECONDS(60), SAFE);
    fixture->player->x = bubba->x - FIX(240);
    assert_int_equal(ticks_in_sprite(fixture, bubba, JJ2_SPRITE_BUBBA_WHIRL_WINDUP), 36);
    assert_int_equal(bubba->xs, FIX(-6));
    Fix goal = fixture->player->x;
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 40, 0);
    assert_int_equal(fixture->player->xs, FIX(-6));
    ticks_in_sprite(fixture, bubba, JJ2_SPRITE_BUBBA_WHIRL);
    assert_int_equal(bubba->x, goal);
    assert_int_equal(ticks_in_sprite(fixture, bubba, JJ2_SPRITE_BUBBA_WHIRL_FINISH), 23);
    assert_int_equal(pixels_apart(bubba->x, goal), 6);
}

TEST(he_turns_back_once_he_is_over_128_from_home)
{
    Actor *bubba;
    Fixture *fixture = open_fight(FAR_COLUMN, DIFFICULTY_NORMAL, "", &bubba);
    Range range = range_over(fixture, bubba, 1500);
    assert_in_range(pixels_apart(range.left, bubba->home_x), 129, 128 + 81);
    assert_in_range(pixels_apart(range.right, bubba->home_x), 129, 128 + 81);
}
