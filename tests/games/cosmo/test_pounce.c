#include "games/cosmo/sandbox.h"

/* Whether a spring takes a pounce from a player who ends his tick at this offset from it. */
static bool springs(Sandbox *box, int32_t dx, int32_t dy, bool is_fast)
{
    sandbox_clear(box);
    Actor *spring = sandbox_add(box, ACTOR_SPRING, 5, 0);
    sandbox_drop_at(box, offset(spring->at, dx, dy - (is_fast ? 2 : 1)));
    box->player->fall_count = is_fast ? FAST_FALL_COUNT : 1;
    sandbox_run(box, 1, 0);
    return box->player->recoiling;
}

TEST(a_pounce_needs_alignment_but_not_contact)
{
    Sandbox *box = sandbox_open();
    for (int32_t dx = -3; dx <= 3; dx++) {
        for (int32_t dy = -4; dy <= -1; dy++) {
            bool is_over = dx >= -2 && dx <= 2 && dy >= -3;
            assert_int_equal(springs(box, dx, dy, false), is_over && dy <= -2);
            assert_int_equal(springs(box, dx, dy, true), is_over);
        }
    }
}

TEST(a_pounce_is_settled_before_a_touch)
{
    Sandbox *box = sandbox_open();
    Actor *moon = sandbox_add(box, ACTOR_MOON, 5, 0);
    sandbox_drop_at(box, offset(moon->at, 0, -3));
    sandbox_run(box, 1, 0);
    assert_true(cosmo_touches_player(&box->world, (Size){3, 3}, moon->at));
    assert_int_equal(moon->hits, 1);
    assert_int_equal(box->progress->health, 4);

    sandbox_clear(box);
    moon = sandbox_add(box, ACTOR_MOON, 2, 0);
    sandbox_run(box, 1, 0);
    assert_int_equal(moon->hits, 0);
    assert_int_equal(box->progress->health, 3);
}

TEST(nothing_out_of_view_interacts)
{
    Sandbox *box = sandbox_open();
    Actor *cabbage = sandbox_add(box, ACTOR_TOUGH_CABBAGE, 70, 0);
    sandbox_pounce(box, cabbage);
    sandbox_run(box, 3, 0);
    assert_int_equal(cabbage->turns, 4);
    assert_int_equal(cabbage->hits, 0);
    assert_int_equal(box->progress->health, 4);
}

TEST(a_rider_is_lined_up_only_with_the_boss_whose_band_is_deeper)
{
    Sandbox *box = sandbox_open();
    Size size = {3, 3};
    Spot below = {START_X, START_Y + 3};
    assert_true(cosmo_lined_up(&box->world, size, below));
    box->player->riding = true;
    assert_false(cosmo_lined_up(&box->world, size, below));
    for (int32_t dy = 1; dy <= 8; dy++) {
        Spot boss = offset(box->player->at, 0, dy);
        assert_int_equal(cosmo_lined_up_with_boss(&box->world, size, boss), dy >= 2 && dy <= 7);
    }
}

TEST(one_bounce_counts_against_all_that_are_under_him)
{
    Sandbox *box = sandbox_open();
    Actor *first = sandbox_add(box, ACTOR_CABBAGE, 5, 0);
    sandbox_add(box, ACTOR_CABBAGE, 6, 0);
    sandbox_pounce(box, first);
    assert_int_equal(sandbox_count(box, ACTOR_CABBAGE), 0);
    assert_int_equal(box->progress->score, 400);
    assert_int_equal(box->player->streak, 1);
}

TEST(ten_pounces_without_landing_earn_a_bonus)
{
    Sandbox *box = sandbox_open();
    for (int i = 0; i < 10; i++) {
        assert_int_equal(box->progress->score, 200 * i);
        sandbox_pounce(box, sandbox_add(box, ACTOR_CABBAGE, 5, 0));
    }
    sandbox_run(box, 1, 0);
    assert_int_equal(box->progress->score, 2000 + 50000);
}
