/* Best times: what sets one, and what tells one from another. */
#include "shell/person.h"

#include <string.h>

enum { TILE_US = TOY_TICKS_PER_TILE * (TICK_NS / 1000) };

static const char near_exit[] = "- -\n#####\n#P.E#\n#####\n";
static const char far_exit[] = "- -\n#######\n#P...E#\n#######\n";

/* Of the open run's first level. */
static uint64_t best_time_us(bool assisted)
{
    Record record;
    RecordKey key = {"toy", shell->play.first_level_key, 1, "", .is_assisted = assisted};
    return records_find(&shell->records, &key, NULL, &record) ? record.time_us : 0;
}

static size_t count_records(bool whole_runs)
{
    size_t count = 0;
    for (size_t i = 0; i < records_count(&shell->records, NULL); i++) {
        count += records_at(&shell->records, i).key.is_whole_run == whole_runs;
    }
    return count;
}

static void play_text(const char *name, const char *maze, const char *steps)
{
    drop(test_temp_file(name, maze, strlen(maze)));
    walk(steps);
}

static void finish_after(uint32_t idle_ticks)
{
    restart_run();
    wait_ticks(idle_ticks);
    walk("rrrrrr");
}

TEST(only_a_faster_time_is_kept_and_assisted_ones_stand_apart)
{
    const uint64_t tick_us = TICK_NS / 1000;
    const uint64_t way_us = tick_us * 6 * TOY_TICKS_PER_TILE;
    launch_into_game();
    finish_after(5);
    finish_after(9);
    assert_int_equal(best_time_us(false), way_us + 5 * tick_us);
    finish_after(2);
    assert_contains(last_notice(), "Best time");
    restart_run();
    tap(KEY_FUNCTION(5));
    tap(KEY_FUNCTION(9));
    walk("rrrrrr");
    assert_int_equal(best_time_us(false), way_us + 2 * tick_us);
    assert_int_equal(best_time_us(true), way_us);
    quit();
}

TEST(the_first_release_s_own_records_open)
{
    Bytes file = test_read(test_source_path("tests/fixtures/release-1/records.json"));
    test_temp_file(".home/.local/share/warren/records.json", file.data, file.size);
    launch_with_real_games();
    choose("Records");
    assert_string_equal(find_row("Clover Meadow")->value, "0:48.14");
    assert_string_equal(find_row("Kitchen Tidy-Up")->value, "0:53.13");
    quit();
}

TEST(records_of_version_1_open)
{
    Bytes file = test_read(test_source_path("tests/shell/fixtures/records-1.json"));
    test_temp_file(".home/.local/share/warren/records.json", file.data, file.size);
    launch();
    choose("Records");
    assert_string_equal(find_row("The maze of first")->value, "0:01.06");
    look();
    quit();

    launch_into_game();
    finish_after(0);
    shell_go_home(shell);
    choose("Records");
    assert_string_equal(find_row("The maze of first")->value, "0:00.96");
    const Row *last = &shell->menus.rows[shell->menus.row_count - 1];
    assert_string_equal(last[-1].value, "levels, older records");
    assert_string_equal(last->value, "0:01.06");
    look();
    quit();
}

TEST(damaged_records_are_named_and_left_alone)
{
    const char *path = test_temp_file(".home/.local/share/warren/records.json", "{\n[", 3);
    launch_into_game();
    walk("rrrrrr");
    assert_contains(toy_take_warnings(), "records.json:2");
    assert_int_equal(test_read(path).size, 3);
    quit();
}

TEST(levels_are_told_apart_by_content_and_not_by_name)
{
    launch_into_game();
    play_text("a/level.toy", far_exit, "rrrr");
    play_text("b/level.toy", near_exit, "rr");
    assert_int_equal(best_time_us(false), 2 * TILE_US);
    play_text("c/renamed.toy", far_exit, "");
    assert_int_equal(best_time_us(false), 4 * TILE_US);

    shell_go_home(shell);
    choose("Records");
    look();
    const Row *rows = find_row("The maze of level");
    assert_string_not_equal(rows[0].label, rows[1].label);
    assert_string_not_equal(rows[0].text, rows[1].text);
    choose(arena_copy_text(test_arena(), rows[0].label));
    assert_int_equal(run_length(shell_run(shell)), 4 * TOY_TICKS_PER_TILE);
    quit();
}

TEST(a_whole_run_through_a_changed_level_is_another_record)
{
    launch_into_game();
    walk("rrrrrr" TOY_TO_END "r");
    test_temp_file("last.toy", near_exit, strlen(near_exit));
    for (int run = 0; run < 2; run++) {
        drop(test_temp_path("first.toy"));
        walk("rrrrrrrrr");
        assert_string_equal(title(), "You made it!");
        assert_int_equal(count_records(true), 2);
    }
    quit();
}

TEST(a_faster_time_under_other_rules_leaves_the_record)
{
    launch_into_game();
    finish_after(0);
    Record faster = records_at(&shell->records, 0);
    faster = (Record){
        {"toy", faster.key.level_key, 2, .options = ""}, "first.toy", "First", .time_us = 1};
    assert_int_equal(records_offer(&shell->records, &faster, NULL, NULL), BEAT_TIME);
    assert_int_equal(best_time_us(false), 6 * TILE_US);
    quit();
}

TEST(a_name_that_is_not_utf8_gets_its_record)
{
    launch_into_game();
    play_text("caf\xE9.toy", near_exit, "rr");
    records_free(&shell->records);
    assert_int_equal(best_time_us(false), 2 * TILE_US);
    assert_int_equal(count_records(true), 1);
    quit();
}

TEST(saving_a_level_unchanged_is_no_edit)
{
    launch_into_game();
    walk("rrr");
    Bytes same = test_read(test_temp_path("first.toy"));
    test_temp_file("first.toy", same.data, same.size);
    wait_ticks(TOY_TICKS_PER_SECOND);
    walk("rrr");
    assert_int_equal(run_marks(shell_run(shell)), 0);
    assert_int_equal(best_time_us(false), 6 * TILE_US + US_PER_SECOND);
    quit();
}

TEST(deleting_a_record_keeps_those_that_another_instance_set)
{
    launch_into_game();
    walk("rrrrrr");
    shell_go_home(shell);
    choose("Records");
    remove_row("The maze of first");
    Shell *first = shell;
    launch();
    play_text("other.toy", near_exit, "rr");
    quit();
    shell = first;
    choose("Delete it");
    assert_int_equal(count_records(false), 1);
    assert_non_null(find_row("The maze of other"));
    quit();
}

/* Gives the live game a replay's inputs, until it has left this many levels. */
static void follow(const Run *route, uint32_t levels)
{
    while (session()->progress.levels_finished < levels) {
        uint32_t before = session()->progress.levels_finished;
        uint32_t tick = session()->progress.tick + 1;
        REQUIRE(tick <= run_length(route), "the route is too short");
        run_step(shell_run(shell), recording_inputs(run_recording(route), tick));
        results_note_tick(shell, before);
    }
}

TEST(in_romp_only_winning_a_level_sets_its_record)
{
    Error error;
    launch_with_real_games();
    Run *route = run_open_replay(test_source_path("tests/games/romp/fixtures/all-doors.wrn"),
                                 shell_search(shell), &error);
    REQUIRE_OK(route, error);
    assert_true(shell_start(shell, &(SourceRequest){.path = "romp"}));
    menu_close_all(shell);
    follow(route, 1);
    assert_int_equal(count_records(false), 0);
    follow(route, 3);
    assert_int_equal(count_records(false), 1);

    /* Past the opening, and then to Leave, which is last in the game's own menu. */
    static const uint32_t presses[] = {WARREN_BUTTON_JUMP, WARREN_BUTTON_JUMP,
                                       WARREN_BUTTON_JUMP, WARREN_BUTTON_NUMBER_1 << 1,
                                       WARREN_BUTTON_UP,   WARREN_BUTTON_JUMP};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        wait_ticks(TOY_TICKS_PER_SECOND);
        run_step(shell_run(shell), &(WarrenInput){.buttons = presses[i]});
    }
    wait_ticks(5 * TOY_TICKS_PER_SECOND);
    assert_int_equal(session()->progress.levels_finished, 4);
    assert_int_equal(count_records(false), 1);
    run_close(route);
    quit();
}
