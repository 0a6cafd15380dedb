/* Romp as a child plays it: by keys alone, and changing them only four times a second. */
#include "shell/person.h"

#include "games/romp/onlooker.h"

#include <math.h>

enum { GLANCE_MS = 250, FRAME_MS = 10, NS_IN_MS = 1000000 };

static RompScene scene(void)
{
    return romp_onlooker_scene(session(), 0);
}

static Observation observe(uint8_t number)
{
    return session_game(session())->observe(session_state(session()), number);
}

static void wait_ms(int32_t milliseconds)
{
    for (int32_t waited = 0; waited < milliseconds; waited += FRAME_MS) {
        shell_advance(shell, (int64_t)FRAME_MS * NS_IN_MS);
    }
}

static void press_for(Control key, int32_t milliseconds)
{
    hold(0, key, true);
    wait_ms(milliseconds);
    hold(0, key, false);
}

/* It ends just after Space has closed the opening card. */
static void start(const char *level, uint8_t players)
{
    GameSource source;
    Error error;
    launch_with_real_games();
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = "romp", .level = level},
                           &shell->search, &error),
               error);
    source.setup.player_count = players;
    REQUIRE_OK(shell_play_source(shell, &source, &error), error);
    menu_close_all(shell);
    press_for(KEY_SPACE, GLANCE_MS);
    wait_ms(GLANCE_MS);
    assert_non_null(scene().card);
    press_for(KEY_SPACE, GLANCE_MS);
    assert_true(scene().is_playing);
}

/* Holds the arrows that point most nearly at it on the screen, until the next glance. */
static void head_for(Sight sight)
{
    double angle = sight.angle;
    const double half_an_eighth = 0.38; /* Its sine. */
    hold(0, KEY_UP, cos(angle) > half_an_eighth);
    hold(0, KEY_DOWN, cos(angle) < -half_an_eighth);
    hold(0, KEY_RIGHT, sin(angle) > half_an_eighth);
    hold(0, KEY_LEFT, sin(angle) < -half_an_eighth);
    wait_ms(GLANCE_MS);
}

static void allow_seconds(int32_t seconds)
{
    Observation at = observe(0);
    REQUIRE(scene().seconds < seconds, "still at %d, %d, %d", at.x, at.y, at.z);
}

static void use_when_near(Sight sight)
{
    if (sight.cells < 1.25) {
        tap(KEY_LETTER('X'));
    }
    head_for(sight);
}

TEST(holding_up_leads_from_the_start_over_a_star_to_the_door)
{
    start("hub", 1);
    press_for(KEY_UP, 2600);
    assert_true(observe(0).z > 7000);
    assert_int_equal(observe(0).score, 1);
    quit();
}

TEST(he_talks_to_a_friend)
{
    start("hub", 1);
    while (scene().is_playing) {
        use_when_near(romp_onlooker_find(session(), SIGHT_FRIEND, 2, 6));
        allow_seconds(8);
    }
    assert_contains(scene().card, "Hello, Pip!");
    quit();
}

TEST(he_jumps_to_the_star_on_the_table)
{
    start("hub", 1);
    int32_t glances = 0;
    while (observe(0).score == 0) {
        Sight star = romp_onlooker_find(session(), SIGHT_STAR, 5, 2);
        hold(0, KEY_SPACE, star.cells < 2.5 && glances++ % 4 < 2);
        head_for(star);
        allow_seconds(10);
    }
    quit();
}

TEST(he_picks_up_a_ball_in_the_kitchen)
{
    start("kitchen", 1);
    while (!scene().is_carrying) {
        use_when_near(romp_onlooker_find(session(), SIGHT_BALL, 8, -5));
        allow_seconds(10);
    }
    quit();
}

TEST(he_catches_gertie_three_times)
{
    start("farm", 1);
    while (!scene().has_won) {
        head_for(romp_onlooker_find(session(), SIGHT_FRIEND, -4, -11));
        allow_seconds(90);
    }
    quit();
}

TEST(the_press_that_closes_a_card_is_no_jump)
{
    start("tower", 1);
    assert_true(scene().floater_stands);
    wait_ms(GLANCE_MS);
    press_for(KEY_SPACE, GLANCE_MS);
    assert_false(scene().floater_stands);
    quit();
}

TEST(a_player_with_nothing_to_look_with_turns_with_left_and_right)
{
    start("tower", 2);
    const Observation before[] = {observe(0), observe(1)};
    double heading = scene().heading_degrees;
    hold(0, KEY_LETTER('A'), true);
    press_for(KEY_RIGHT, 500);
    assert_true(fabs(romp_onlooker_scene(session(), 1).heading_degrees - heading - 90) < 10);
    assert_true(observe(1).x == before[1].x && observe(1).z == before[1].z);
    assert_true(scene().heading_degrees == heading && observe(0).x < before[0].x);
    tap(KEY_FUNCTION(1));
    look_at_every_size("romp-shared-controls");
    quit();
}

TEST(a_tap_on_the_picture_closes_a_card_and_is_no_jump_in_play)
{
    start("tower", 1);
    shell_tap_picture(shell);
    wait_ms(GLANCE_MS);
    assert_true(scene().floater_stands);
    restart_run();
    wait_ms(GLANCE_MS);
    shell_tap_picture(shell);
    wait_ms(2 * GLANCE_MS);
    assert_non_null(scene().card);
    shell_tap_picture(shell);
    wait_ms(GLANCE_MS);
    assert_true(scene().is_playing);
    quit();
}

TEST(after_the_ending_he_can_go_back_to_the_house)
{
    start("moon", 1);
    shell_set(shell, SETTING_CHEATS, 1);
    tap(KEY_FUNCTION(7));
    for (int presses = 0; !find_row("Play again"); presses++) {
        assert_true(presses < 100);
        wait_ms(2 * GLANCE_MS);
        if (!find_row("Play again")) {
            tap(KEY_SPACE);
        }
    }
    wait_ms(2000);
    look_at_every_size("romp-won");
    choose("Keep exploring");
    wait_ms(2000);
    assert_string_equal(session_level(session())->name, "hub.romp");
    assert_int_equal(session()->progress.outcome, WARREN_PLAYING);
    quit();
}

TEST(an_older_save_gets_one_plain_notice_and_the_terminal_gets_the_detail)
{
    launch_with_real_games();
    assert_true(shell_load(shell, test_source_path("tests/fixtures/release-1/romp-500.wsv")));
    assert_int_equal(shell->notices.count, 1);
    assert_contains(last_notice(), "another version of Warren");
    assert_contains(toy_take_warnings(), "built-in/hub.romp differs");
    quit();
}

TEST(the_enter_that_answers_ready_is_no_glance)
{
    launch_with_real_games();
    assert_true(shell_load(shell, test_source_path("tests/fixtures/release-1/romp-500.wsv")));
    menu_close_all(shell);
    assert_true(shell->play.waits_for_key);
    uint32_t tick = session()->progress.tick;
    hold(0, KEY_ENTER, true);
    wait_ms(GLANCE_MS);
    assert_true(session()->progress.tick > tick);
    assert_int_equal(run_last_input(shell_run(shell), 0).buttons, 0);
    assert_contains(toy_take_warnings(), "differs");
    quit();
}
