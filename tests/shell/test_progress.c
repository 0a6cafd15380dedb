/* What a player has done is kept, shown, and never thrown away unasked. */
#include "shell/person.h"

#include <string.h>

static const char ledge[] = "- -\n########\n#P.....#\n#......#\n########\n";

static uint32_t tick(void)
{
    return session()->progress.tick;
}

/* Below the top row, a walker counts as falling. */
static Observation observe_with_falls(const void *state, uint8_t number)
{
    Observation seen = toy_game.observe(state, number);
    seen.is_falling = seen.y >= 2 * TOY_TILE_PIXELS;
    return seen;
}

static void open_library(void)
{
    shell_go_home(shell);
    drop(test_temp_path(""));
}

TEST(an_episode_shows_how_far_it_has_come_and_has_its_own_continue)
{
    launch_into_game();
    open_library();
    assert_string_equal(find_row("Toy")->value, "Episode");
    choose("Toy");
    assert_null(find_row("Continue"));
    choose("Start");
    walk("rrrrrrr");
    uint64_t campaign = warren_hash(session());
    drop(test_temp_file("ledge.toy", ledge, strlen(ledge)));
    wait_ticks(11 * TOY_TICKS_PER_SECOND);
    open_library();
    assert_string_equal(find_row("Toy")->value, "1 level done");
    choose("Toy");
    assert_string_equal(find_row("Continue")->value, "The maze of last.toy");
    choose("Continue");
    assert_int_equal(warren_hash(session()), campaign);
    walk(TOY_TO_END "r");
    quit();
    launch();
    open_library();
    assert_string_equal(find_row("Toy")->value, FONT_CHECK " Finished");
    choose("Toy");
    assert_null(find_row("Continue"));
    choose("Start");
    walk("rrrrrrr");
    open_library();
    choose("Toy");
    assert_non_null(find_row("Continue"));
    quit();
}

TEST(restart_offers_the_level_and_asks_before_giving_up_the_run)
{
    launch_into_game();
    walk("rrrrrr");
    uint32_t entered = tick() - session()->progress.level_tick;
    walk("r");
    tap(KEY_FUNCTION(2));
    choose("The whole run");
    choose("Keep it");
    choose("This level");
    assert_int_equal(tick(), entered);
    assert_string_equal(session_level(session())->name, "last.toy");
    restart_run();
    assert_int_equal(tick(), 0);
    quit();
}

TEST(continue_waits_for_a_key_and_goes_back_out_of_a_fall)
{
    maze_game.observe = observe_with_falls;
    launch_into_game();
    drop(test_temp_file("ledge.toy", ledge, strlen(ledge)));
    wait_ticks(10 * TOY_TICKS_PER_SECOND);
    uint32_t stood = tick();
    walk("drr");
    assert_true(player(0).is_falling);
    shell_go_home(shell);
    choose("Continue");
    assert_false(player(0).is_falling);
    assert_in_range(tick(), stood - TOY_TICKS_PER_TILE, stood + TOY_TICKS_PER_TILE);
    uint32_t held = tick();
    tap(KEY_FUNCTION(4));
    wait_ticks(TOY_TICKS_PER_SECOND);
    assert_int_equal(tick(), held);
    tap(KEY_LETTER('M'));
    wait_ticks(1);
    assert_int_equal(tick(), held + 1);
    quit();
    maze_game.observe = toy_game.observe;
}

TEST(a_kill_loses_at_most_fifteen_seconds_and_leaves_one_save)
{
    launch_into_game();
    wait_ticks(70 * TOY_TICKS_PER_SECOND);
    be_killed();
    assert_int_equal(count_user_files("saves"), 1);
    launch();
    choose("Continue");
    assert_in_range(tick(), 55 * TOY_TICKS_PER_SECOND, 70 * TOY_TICKS_PER_SECOND);
    quit();
}

TEST(a_timed_save_waits_for_the_player_to_land)
{
    maze_game.observe = observe_with_falls;
    launch_into_game();
    drop(test_temp_file("ledge.toy", ledge, strlen(ledge)));
    walk("d");
    wait_ticks(20 * TOY_TICKS_PER_SECOND);
    assert_int_equal(count_user_files("saves"), 0);
    walk("u");
    assert_int_equal(count_user_files("saves"), 1);
    quit();
    maze_game.observe = toy_game.observe;
}

TEST(ghosts_are_those_that_have_been_in_this_level)
{
    launch_into_game();
    walk("rr");
    wait_ticks(2 * TOY_TICKS_PER_SECOND);
    drop(test_temp_file("ledge.toy", ledge, strlen(ledge)));
    wait_ticks(3 * TOY_TICKS_PER_SECOND);
    restart_run();
    tap(KEY_ESCAPE);
    choose("Race a ghost");
    assert_contains(find_row("The maze of ledge")->value, "0:03.00");
    assert_null(find_row("The maze of first"));
    shell_go_home(shell);
    choose("Replays");
    assert_non_null(find_row("The maze of first"));
    quit();
}

TEST(a_record_of_the_first_release_is_found_for_its_level_s_card)
{
    Bytes file = test_read(test_source_path("tests/fixtures/release-1/records.json"));
    test_temp_file(".home/.local/share/warren/records.json", file.data, file.size);
    launch();
    RecordKey key = {"jj2", .level_key = 7, .rules_version = 2, .options = ""};
    assert_int_equal(records_older_time(&shell->records, &key, "toad1.j2l"), 48142857);
    assert_int_equal(records_older_time(&shell->records, &key, "Toad2.j2l"), 0);
    key.options = "character=spaz";
    assert_int_equal(records_older_time(&shell->records, &key, "Toad1.j2l"), 0);
    quit();
}

TEST(a_failure_is_not_pushed_off_and_no_warning_goes_unread)
{
    Notices notices = {0};
    notices_add(&notices, "failure", NOTICE_FAILURE);
    for (char text[] = "a"; text[0] <= 'z'; text[0]++) {
        notices_add(&notices, text, NOTICE_WARNING);
        notices_add(&notices, "news", NOTICE_NEWS);
    }
    assert_string_equal(notices.all[0].text, "failure");
    assert_true(notices_is_showing(&notices, 0) && notices_is_showing(&notices, notices.count - 1));
    assert_false(notices_is_showing(&notices, NOTICES_SHOWN));
    notices_advance(&notices, 60 * INT64_C(1000000000));
    assert_string_equal(notices.all[0].text, "c");
}
