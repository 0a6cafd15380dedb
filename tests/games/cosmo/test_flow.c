#include "games/cosmo/fixture.h"
#include "games/cosmo/sim/flow/flow.h"
#include "games/cosmo/sim/flow/screens.h"

enum { NO_SCREEN = -1 };

static int showing(const Fixture *fixture)
{
    const Screen *screen = open_screen(&fixture->state.flow);
    return screen ? screen->kind : NO_SCREEN;
}

static void press(Fixture *fixture, uint32_t button)
{
    cosmo_fixture_run(fixture, 4, 0);
    cosmo_fixture_run(fixture, 1, button);
}

TEST(stars_choose_the_bonus_stage)
{
    const uint8_t cases[][3] = {{0, 99, 1}, {1, 24, 4},  {1, 25, 2},  {5, 49, 6},  {5, 50, 7},
                                {2, 99, 4}, {19, 0, 20}, {28, 0, 28}, {29, 60, 29}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(cosmo_next_level(cases[i][0], cases[i][1]), cases[i][2]);
    }
}

TEST(the_tally_gives_the_same_with_and_without_screens)
{
    for (int shows_screens = 0; shows_screens < 2; shows_screens++) {
        Fixture *fixture = cosmo_fixture_start("1", shows_screens);
        fixture->progress->stars = 30;
        cosmo_fixture_run(fixture, 30, RIGHT);
        if (shows_screens) {
            assert_int_equal(showing(fixture), SCREEN_TALLY);
            assert_in_range(fixture->progress->stars, 20, 29);
            press(fixture, JUMP);
            press(fixture, JUMP);
            assert_int_equal(showing(fixture), SCREEN_BONUS);
            cosmo_fixture_run(fixture, 30, 0);
        }
        assert_int_equal(fixture->output.request, REQUEST_LEVEL);
        assert_string_equal(fixture->output.level, "cosmo1-2");
        assert_int_equal(fixture->progress->score, 30000);
        assert_int_equal(fixture->progress->stars, 0);
    }
}

TEST(a_hint_stops_play_and_the_button_that_closes_it_does_nothing_else)
{
    Fixture *fixture = cosmo_fixture_start("0", true);
    cosmo_fixture_add(fixture, ACTOR_GLOBE, 0, 0);
    cosmo_fixture_run(fixture, 1, 0);
    cosmo_fixture_run(fixture, 9, JUMP | RIGHT);
    assert_int_equal(showing(fixture), SCREEN_HINT);
    assert_int_equal(fixture->state.level_state.ticks, 1);
    press(fixture, JUMP | UP);
    cosmo_fixture_run(fixture, 5, JUMP | UP);
    assert_int_equal(showing(fixture), NO_SCREEN);
    assert_at(fixture->player->at, 0, 0);
    press(fixture, UP);
    assert_int_equal(showing(fixture), SCREEN_HINT);
}

TEST(a_tip_shows_once)
{
    Fixture *fixture = cosmo_fixture_start("0", true);
    press(fixture, BOMB);
    assert_int_equal(showing(fixture), SCREEN_TIP);
    press(fixture, JUMP);
    press(fixture, BOMB);
    assert_int_equal(showing(fixture), NO_SCREEN);
}

TEST(the_title_idles_into_the_demo_which_leaves_no_mark_on_a_game)
{
    Fixture *fixture = cosmo_fixture_start("cosmo1", true);
    cosmo_fixture_run(fixture, 20 + 139, 0);
    assert_int_equal(showing(fixture), SCREEN_CREDITS);
    cosmo_fixture_run(fixture, 139 + 7, 0);
    assert_true(fixture->state.flow.in_demo);
    assert_int_equal(fixture->state.level, 13);
    assert_at(fixture->player->at, 2, 0);
    cosmo_fixture_run(fixture, 1, LEFT);
    assert_int_equal(showing(fixture), SCREEN_TITLE);
    press(fixture, JUMP);
    press(fixture, DOWN);
    assert_int_equal(fixture->state.flow.menu_item, MENU_STORY);
    press(fixture, UP);
    press(fixture, JUMP);
    press(fixture, JUMP);
    assert_int_equal(showing(fixture), SCREEN_LEVEL_INTRO);
    assert_int_equal(fixture->state.level, 0);
    assert_int_equal(fixture->state.persistent.random, 1);
    assert_int_equal(fixture->output.request, REQUEST_NONE);
}

TEST(the_ending_counts_the_last_stars_before_the_game_is_won)
{
    Fixture *fixture = cosmo_fixture_start("0", true);
    fixture->progress->stars = 3;
    cosmo_fixture_add(fixture, ACTOR_LAST_STORY_LINE, 0, 0);
    cosmo_fixture_run(fixture, 50, 0);
    assert_int_equal(showing(fixture), SCREEN_ENDING);
    for (int i = 0; i < 6; i++) {
        press(fixture, JUMP);
    }
    assert_int_equal(fixture->output.request, REQUEST_WON);
    assert_int_equal(fixture->progress->score, 3000);
}

TEST(an_effect_gives_way_only_to_one_of_its_priority_or_more)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_play(&fixture->world, SOUND_HINT); /* 30 periods, which end in the third tick. */
    cosmo_fixture_run(fixture, 1, JUMP);
    assert_int_equal(fixture->output.cue_count, 0);
    cosmo_fixture_run(fixture, 10, 0);
    cosmo_fixture_run(fixture, 1, JUMP);
    assert_int_equal(fixture->output.cue_count, 1);
    assert_int_equal(fixture->output.cues[0].sound, SOUND_JUMP);
}
