#include "games/cosmo/flow/flow.h"
#include "games/cosmo/flow/screens.h"
#include "games/cosmo/sandbox.h"

enum { NO_SCREEN = -1 };

static int showing(const Sandbox *box)
{
    const Screen *screen = open_screen(&box->state.flow);
    return screen ? screen->kind : NO_SCREEN;
}

static void press(Sandbox *box, uint32_t button)
{
    sandbox_run(box, 4, 0);
    sandbox_run(box, 1, button);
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
        Sandbox *box = sandbox_start("1", shows_screens);
        box->progress->stars = 30;
        sandbox_run(box, 30, RIGHT);
        if (shows_screens) {
            assert_int_equal(showing(box), SCREEN_TALLY);
            assert_in_range(box->progress->stars, 20, 29);
            press(box, JUMP);
            press(box, JUMP);
            assert_int_equal(showing(box), SCREEN_BONUS);
            sandbox_run(box, 30, 0);
        }
        assert_int_equal(box->output.request, REQUEST_LEVEL);
        assert_string_equal(box->output.level, "cosmo1-2");
        assert_int_equal(box->progress->score, 30000);
        assert_int_equal(box->progress->stars, 0);
    }
}

TEST(a_hint_stops_play_and_the_button_that_closes_it_does_nothing_else)
{
    Sandbox *box = sandbox_start("0", true);
    sandbox_add(box, ACTOR_GLOBE, 0, 0);
    sandbox_run(box, 1, 0);
    sandbox_run(box, 9, JUMP | RIGHT);
    assert_int_equal(showing(box), SCREEN_HINT);
    assert_int_equal(box->state.stage.ticks, 1);
    press(box, JUMP | UP);
    sandbox_run(box, 5, JUMP | UP);
    assert_int_equal(showing(box), NO_SCREEN);
    assert_at(box->player->at, 0, 0);
    press(box, UP);
    assert_int_equal(showing(box), SCREEN_HINT);
}

TEST(a_tip_shows_once)
{
    Sandbox *box = sandbox_start("0", true);
    press(box, BOMB);
    assert_int_equal(showing(box), SCREEN_TIP);
    press(box, JUMP);
    press(box, BOMB);
    assert_int_equal(showing(box), NO_SCREEN);
}

TEST(the_title_idles_into_the_demo_which_leaves_no_mark_on_a_game)
{
    Sandbox *box = sandbox_start("cosmo1", true);
    sandbox_run(box, 20 + 139, 0);
    assert_int_equal(showing(box), SCREEN_CREDITS);
    sandbox_run(box, 139 + 7, 0);
    assert_true(box->state.flow.in_demo);
    assert_int_equal(box->state.level, 13);
    assert_at(box->player->at, 2, 0);
    sandbox_run(box, 1, LEFT);
    assert_int_equal(showing(box), SCREEN_TITLE);
    press(box, JUMP);
    press(box, DOWN);
    assert_int_equal(box->state.flow.menu_item, MENU_STORY);
    press(box, UP);
    press(box, JUMP);
    press(box, JUMP);
    assert_int_equal(showing(box), SCREEN_LEVEL_INTRO);
    assert_int_equal(box->state.level, 0);
    assert_int_equal(box->state.lasting.random, 1);
    assert_int_equal(box->output.request, REQUEST_NONE);
}

TEST(the_ending_counts_the_last_stars_before_the_game_is_won)
{
    Sandbox *box = sandbox_start("0", true);
    box->progress->stars = 3;
    sandbox_add(box, ACTOR_LAST_STORY_LINE, 0, 0);
    sandbox_run(box, 50, 0);
    assert_int_equal(showing(box), SCREEN_ENDING);
    for (int i = 0; i < 6; i++) {
        press(box, JUMP);
    }
    assert_int_equal(box->output.request, REQUEST_WON);
    assert_int_equal(box->progress->score, 3000);
}

TEST(an_effect_gives_way_only_to_one_of_its_priority_or_more)
{
    Sandbox *box = sandbox_open();
    cosmo_play(&box->world, SOUND_HINT); /* 30 periods, which end in the third tick. */
    sandbox_run(box, 1, JUMP);
    assert_int_equal(box->output.cue_count, 0);
    sandbox_run(box, 10, 0);
    sandbox_run(box, 1, JUMP);
    assert_int_equal(box->output.cue_count, 1);
    assert_int_equal(box->output.cues[0].sound, SOUND_JUMP);
}
