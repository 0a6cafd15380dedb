#include "games/cosmo/fixture.h"

/* Whether a spring takes a pounce from a player who ends his tick at this offset from it. */
static bool springs(Fixture *fixture, int32_t dx, int32_t dy, bool is_fast)
{
    cosmo_fixture_clear(fixture);
    Actor *spring = cosmo_fixture_add(fixture, ACTOR_SPRING, 5, 0);
    cosmo_fixture_drop_at(fixture, offset(spring->at, dx, dy - (is_fast ? 2 : 1)));
    fixture->player->fall_count = is_fast ? FAST_FALL_COUNT : 1;
    cosmo_fixture_run(fixture, 1, 0);
    return fixture->player->recoiling;
}

TEST(a_pounce_needs_alignment_but_not_contact)
{
    Fixture *fixture = cosmo_fixture_open();
    for (int32_t dx = -3; dx <= 3; dx++) {
        for (int32_t dy = -4; dy <= -1; dy++) {
            bool is_over = dx >= -2 && dx <= 2 && dy >= -3;
            assert_int_equal(springs(fixture, dx, dy, false), is_over && dy <= -2);
            assert_int_equal(springs(fixture, dx, dy, true), is_over);
        }
    }
}

TEST(a_pounce_is_settled_before_a_touch)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *moon = cosmo_fixture_add(fixture, ACTOR_MOON, 5, 0);
    cosmo_fixture_drop_at(fixture, offset(moon->at, 0, -3));
    cosmo_fixture_run(fixture, 1, 0);
    assert_true(cosmo_touches_player(&fixture->world, (Size){3, 3}, moon->at));
    assert_int_equal(moon->hits, 1);
    assert_int_equal(fixture->progress->health, 4);

    cosmo_fixture_clear(fixture);
    moon = cosmo_fixture_add(fixture, ACTOR_MOON, 2, 0);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(moon->hits, 0);
    assert_int_equal(fixture->progress->health, 3);
}

TEST(nothing_out_of_view_interacts)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *cabbage = cosmo_fixture_add(fixture, ACTOR_TOUGH_CABBAGE, 70, 0);
    cosmo_fixture_pounce(fixture, cabbage);
    cosmo_fixture_run(fixture, 3, 0);
    assert_int_equal(cabbage->turns, 4);
    assert_int_equal(cabbage->hits, 0);
    assert_int_equal(fixture->progress->health, 4);
}

TEST(a_rider_is_lined_up_only_with_the_boss_whose_band_is_deeper)
{
    Fixture *fixture = cosmo_fixture_open();
    Size size = {3, 3};
    Spot below = {START_X, START_Y + 3};
    assert_true(cosmo_lined_up(&fixture->world, size, below));
    fixture->player->riding = true;
    assert_false(cosmo_lined_up(&fixture->world, size, below));
    for (int32_t dy = 1; dy <= 8; dy++) {
        Spot boss = offset(fixture->player->at, 0, dy);
        assert_int_equal(cosmo_lined_up_with_boss(&fixture->world, size, boss), dy >= 2 && dy <= 7);
    }
}

TEST(one_bounce_counts_against_all_that_are_under_him)
{
    Fixture *fixture = cosmo_fixture_open();
    Actor *first = cosmo_fixture_add(fixture, ACTOR_CABBAGE, 5, 0);
    cosmo_fixture_add(fixture, ACTOR_CABBAGE, 6, 0);
    cosmo_fixture_pounce(fixture, first);
    assert_int_equal(cosmo_fixture_count(fixture, ACTOR_CABBAGE), 0);
    assert_int_equal(fixture->progress->score, 400);
    assert_int_equal(fixture->player->streak, 1);
}

TEST(ten_pounces_without_landing_earn_a_bonus)
{
    Fixture *fixture = cosmo_fixture_open();
    for (int i = 0; i < 10; i++) {
        assert_int_equal(fixture->progress->score, 200 * i);
        cosmo_fixture_pounce(fixture, cosmo_fixture_add(fixture, ACTOR_CABBAGE, 5, 0));
    }
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(fixture->progress->score, 2000 + 50000);
}
