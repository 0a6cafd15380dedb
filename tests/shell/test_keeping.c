/* Autosaves and automatic replays: what is kept, what gives way, and what a failure does. */
#include "shell/person.h"

#include "base/random.h"
#include "base/text.h"
#include "games/cosmo/made_files.h"
#include "runtime/replay/auto_files.h"

#include <stdio.h>
#include <string.h>

#define USER_FOLDER ".home/.local/share/warren/"

static const char room[] = "- -\n############\n#P.........#\n#..........#\n#..........#\n";
static const char other_room[] = "- -\n############\n#.P........#\n#..........#\n#..........#\n";

static void enter(const char *name, const char *maze)
{
    drop(test_temp_file(name, maze, strlen(maze)));
    assert_string_equal(title(), "");
}

/* No two calls play alike. Gives the hash of where it ends. */
static uint64_t wander(uint32_t seconds)
{
    static uint32_t seed = 1;
    uint32_t ticks = seconds * TOY_TICKS_PER_SECOND;
    for (uint32_t i = 0; i < ticks / TOY_TICKS_PER_TILE; i++) {
        walk((char[]){"lrud"[random_between(&seed, 0, 3)], '\0'});
    }
    wait_ticks(ticks % TOY_TICKS_PER_TILE);
    return warren_hash(session());
}

static bool is_autosaved(uint64_t hash)
{
    size_t count = 0;
    const SaveInfo *saves = saves_list(test_arena(), &count);
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        Error error;
        Run *run =
            saves[i].kind == SAVE_AUTOMATIC ? save_open(saves[i].path, &toy_search, &error) : NULL;
        found = run && warren_hash(run_session(run)) == hash;
        run_close(run);
    }
    return found;
}

static uint32_t replay_length(const char *path)
{
    Error error;
    Run *run = run_open_replay(path, &toy_search, &error);
    REQUIRE_OK(run, error);
    uint32_t length = run_length(run);
    run_close(run);
    return length;
}

static const char *replay_path(void)
{
    return arena_copy_text(test_arena(), run_record_path(shell_run(shell)));
}

TEST(a_glance_at_other_levels_leaves_the_campaign_to_continue)
{
    launch_into_game();
    walk("rrrrrrr");
    uint64_t campaign = warren_hash(session());
    for (int i = 0; i < 2 * AUTOSAVES_MAX_FOR_START; i++) {
        enter("room.toy", room);
        wander(2);
    }
    shell_go_home(shell);
    assert_int_equal(count_user_files("saves"), 1);
    look();
    choose("Continue");
    assert_int_equal(warren_hash(session()), campaign);
    quit();
}

TEST(continue_resumes_a_run_that_is_only_in_a_quick_save)
{
    launch_into_game();
    walk("r");
    tap(KEY_FUNCTION(5));
    uint64_t saved = warren_hash(session());
    shell_go_home(shell);
    choose("Continue");
    assert_int_equal(warren_hash(session()), saved);
    quit();
}

TEST(retries_push_out_neither_a_long_run_nor_another_level_of_that_name)
{
    launch_into_game();
    enter("a/room.toy", room);
    uint64_t namesake = wander(10);
    enter("b/room.toy", other_room);
    uint64_t longest = wander(40);
    uint64_t last = 0;
    for (int i = 0; i < 2 * AUTOSAVES_MAX_FOR_START; i++) {
        restart_run();
        last = wander(12);
    }
    shell_go_home(shell);
    assert_true(is_autosaved(namesake));
    assert_true(is_autosaved(longest));
    assert_true(is_autosaved(last));
    assert_int_equal(count_user_files("saves"), 1 + AUTOSAVES_MAX_FOR_START);
    quit();
}

TEST(quick_loading_keeps_what_was_played_and_pushes_out_no_other_run)
{
    launch_into_game();
    enter("room.toy", room);
    uint64_t other_run = wander(20);
    restart_run();
    wander(60);
    tap(KEY_FUNCTION(5));
    for (int i = 0; i < 2 * AUTOSAVES_MAX_FOR_START; i++) {
        uint64_t left = wander(4);
        tap(KEY_FUNCTION(9));
        assert_true(is_autosaved(left));
    }
    assert_true(is_autosaved(other_run));
    tap(KEY_ESCAPE);
    choose("Load");
    look();
    quit();
}

TEST(two_instances_that_continue_one_save_both_keep_their_play)
{
    launch_into_game();
    enter("room.toy", room);
    wander(10);
    shell_go_home(shell);
    choose("Continue");
    Shell *first = shell;
    uint64_t of_first = wander(5);
    launch();
    choose("Continue");
    uint64_t of_second = wander(5);
    quit();
    shell = first;
    quit();
    assert_true(is_autosaved(of_first));
    assert_true(is_autosaved(of_second));
    assert_int_equal(count_user_files("saves"), 2);
}

TEST(a_title_screen_is_not_saved_nor_counted_as_play)
{
    const char *folder = made_install(1);
    launch_with_real_games();
    assert_true(shell_start(shell, &(SourceRequest){.path = folder}));
    menu_close_all(shell);
    wait_ticks(20 * TOY_TICKS_PER_SECOND);
    shell_autosave(shell);
    tap(KEY_FUNCTION(5));
    for (int presses = 0; play_is_at_title(&shell->play); presses++) {
        REQUIRE(presses < 20, "the game does not begin");
        tap(KEY_SPACE);
        wait_ticks(TOY_TICKS_PER_SECOND / 2);
    }
    shell_autosave(shell);
    assert_int_equal(count_user_files("saves"), 0);
    wait_ticks(11 * TOY_TICKS_PER_SECOND);
    quit();
    assert_int_equal(count_user_files("saves"), 1);
}

TEST(saves_of_the_first_release_stay_and_are_offered)
{
    static const char *const names[] = {USER_FOLDER "saves/auto-toy.wsv",
                                        USER_FOLDER "saves/earlier-toy.wsv",
                                        USER_FOLDER "saves/quick-toy.wsv"};
    launch_into_game();
    drop(test_temp_path(""));
    shell_go_home(shell);
    Bytes released = test_read(test_source_path("tests/runtime/fixtures/format-1.wsv"));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        test_temp_file(names[i], released.data, released.size);
    }
    choose("Saves");
    look();
    assert_int_equal(shell->menus.row_count, COUNT_OF(names) + 2);
    go_back();
    choose("Continue");
    uint64_t continued = warren_hash(session());
    restart_run();
    tap(KEY_FUNCTION(9));
    assert_int_equal(warren_hash(session()), continued);
    for (int i = 0; i <= AUTOSAVES_MAX_FOR_START; i++) {
        restart_run();
        walk("rrrrrr");
    }
    quit();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_memory_equal(test_read(test_temp_path(names[i])).data, released.data, released.size);
    }
}

TEST(a_state_that_would_not_load_replaces_no_save)
{
    launch_into_game();
    enter("room.toy", room);
    uint64_t good = wander(10);
    tap(KEY_FUNCTION(5));
    shell_autosave(shell);
    wander(2);
    memset(session()->current.state.data, 0, session()->current.state.size);
    tap(KEY_FUNCTION(5));
    assert_contains(last_notice(), "would not load");
    assert_false(shell_close(shell));
    assert_true(is_autosaved(good));
    launch_into_game();
    tap(KEY_FUNCTION(9));
    assert_int_equal(warren_hash(session()), good);
    quit();
}

TEST(a_damaged_autosave_is_left_alone_and_continue_passes_over_it)
{
    launch_into_game();
    enter("room.toy", room);
    uint64_t good = wander(10);
    restart_run();
    wander(10);
    shell_go_home(shell);
    size_t count = 0;
    const char *newest = saves_list(test_arena(), &count)->path;
    Error error;
    REQUIRE_OK(file_write(newest, (Bytes){(const uint8_t *)"junk", 4}, &error), error);
    shell_go_home(shell);
    choose("Continue");
    assert_int_equal(warren_hash(session()), good);
    for (int i = 0; i <= AUTOSAVES_MAX_FOR_START; i++) {
        restart_run();
        wander(10);
    }
    quit();
    assert_int_equal(test_read(newest).size, 4);
}

/* With a file where the folder of saves should be. */
static uint64_t play_with_nowhere_to_save(void)
{
    test_temp_file(USER_FOLDER "saves", "", 0);
    launch_into_game();
    enter("room.toy", room);
    return wander(10);
}

TEST(a_failed_save_is_shown_before_quitting)
{
    play_with_nowhere_to_save();
    shell_handle(shell, &(Event){.kind = EVENT_CLOSE});
    assert_false(shell_take_window_requests(shell).quit);
    assert_string_equal(title(), "The game could not be saved");
    assert_contains(toy_take_warnings(), "saves");
    look();
    choose("Try again");
    assert_false(shell_take_window_requests(shell).quit);
    choose("Quit without saving");
    assert_true(shell_take_window_requests(shell).quit);
    assert_false(shell_close(shell));
}

TEST(no_way_out_drops_a_game_that_cannot_be_saved)
{
    uint64_t played = play_with_nowhere_to_save();
    Error error;
    REQUIRE_OK(save_write(shell_run(shell), test_temp_path("any.wsv"), &error), error);
    for (int way = 0; way < 4; way++) {
        menu_close_all(shell);
        if (way == 0) {
            restart_run();
        } else if (way == 1) {
            drop(test_temp_path("first.toy"));
        } else if (way == 2) {
            tap(KEY_ESCAPE);
            choose("Main menu");
        } else {
            drop(test_temp_path("any.wsv"));
        }
        assert_string_equal(title(), "The game could not be saved");
        assert_int_equal(warren_hash(session()), played);
    }
    remove(user_file("saves"));
    choose("Try again");
    assert_string_equal(title(), "");
    assert_int_equal(run_marks(shell_run(shell)), MARK_LOADED);
    assert_true(is_autosaved(played));
    assert_true(shell_close(shell));
}

TEST(the_card_beside_new_save_is_its_help)
{
    launch_into_game();
    tap(KEY_ESCAPE);
    choose("Save");
    uint64_t shown = canvas_hash(look());
    Screen plain = screen_save;
    plain.draw_detail = NULL;
    menu_page(shell)->screen = &plain;
    shell->needs_drawing = true;
    assert_int_equal(canvas_hash(look()), shown);
    quit();
}

static void retry_many_times(void)
{
    for (int i = 0; i < AUTO_FILES_MAX_FOR_GAME + 10; i++) {
        restart_run();
        wander(2);
    }
}

TEST(retries_prune_no_renamed_long_successful_or_open_replay)
{
    static const char *const renamed[] = {
        USER_FOLDER "replays/auto-20200101-000000-00-toy-KEEP.wrn",
        USER_FOLDER "replays/auto-20200101-000000-00-KEEP.wrn", USER_FOLDER "replays/auto-toy.wrn"};
    launch_into_game();
    const char *successful = replay_path();
    walk("rrrrrr");
    enter("room.toy", room);
    const char *longest = replay_path();
    wander(9);
    restart_run();
    const char *shortest = replay_path();
    wander(1);
    restart_run();
    const char *still_open = replay_path();
    wander(1);
    Bytes small = test_read(shortest);
    for (size_t i = 0; i < COUNT_OF(renamed); i++) {
        test_temp_file(renamed[i], small.data, small.size);
    }
    Shell *first = shell;
    launch();
    enter("room.toy", room);
    retry_many_times();
    shell_go_home(shell);
    choose("Replays");
    assert_non_null(find_row("auto-20200101-000000-00-toy-KEEP"));
    look();
    quit();
    assert_true(file_exists(successful));
    assert_true(file_exists(longest));
    assert_true(file_exists(still_open));
    assert_false(file_exists(shortest));
    for (size_t i = 0; i < COUNT_OF(renamed); i++) {
        assert_true(file_exists(test_temp_path(renamed[i])));
    }
    assert_in_range(count_user_files("replays"), retention_for_game.pruned_to,
                    AUTO_FILES_MAX_FOR_GAME);
    shell = first;
    quit();
}

TEST(quick_loads_prune_their_own_replays_and_not_a_shorter_run)
{
    launch_into_game();
    enter("room.toy", room);
    const char *shorter = replay_path();
    wander(4);
    restart_run();
    const char *unassisted = replay_path();
    wander(8);
    tap(KEY_FUNCTION(5));
    for (int i = 0; i < AUTO_FILES_MAX_FOR_GAME + 10; i++) {
        tap(KEY_FUNCTION(9));
        wander(1);
    }
    quit();
    assert_true(count_user_files("replays") <= AUTO_FILES_MAX_FOR_GAME);
    assert_true(file_exists(shorter));
    assert_true(file_exists(unassisted));
}

TEST(a_named_recording_keeps_each_attempt_across_a_restart_and_a_load)
{
    launch_into_game();
    shell->options.record_path = test_temp_path("run.wrn");
    enter("room.toy", room);
    wander(1);
    tap(KEY_FUNCTION(5));
    wander(2);
    restart_run();
    wander(4);
    tap(KEY_FUNCTION(9));
    wander(1);
    quit();
    assert_int_equal(replay_length(test_temp_path("run.1.wrn")), 3 * TOY_TICKS_PER_SECOND);
    assert_int_equal(replay_length(test_temp_path("run.2.wrn")), 4 * TOY_TICKS_PER_SECOND);
    assert_int_equal(replay_length(test_temp_path("run.wrn")), 2 * TOY_TICKS_PER_SECOND);
}

static bool has_replay_of(uint32_t seconds)
{
    NameList list;
    Error error;
    REQUIRE_OK(file_list(user_file("replays"), test_arena(), &list, &error), error);
    bool found = false;
    for (size_t i = 0; i < list.count; i++) {
        char path[PATH_MAX_BYTES];
        assert_true(path_join(path, user_file("replays"), list.names[i]));
        found |= replay_length(path) == seconds * TOY_TICKS_PER_SECOND;
    }
    return found;
}

TEST(what_a_long_rewind_passes_over_stays_as_a_replay)
{
    launch_into_game();
    enter("room.toy", room);
    wander(30);
    play_seek_by(shell, -9000);
    wander(1);
    play_seek_by(shell, -10000);
    wander(3);
    play_seek_by(shell, -15000);
    quit();
    assert_false(has_replay_of(30));
    assert_true(has_replay_of(22));
    assert_true(has_replay_of(15));
}

TEST(endless_rewinding_does_not_swell_the_growing_file)
{
    launch_into_game();
    enter("room.toy", room);
    const char *path = replay_path();
    Run *run = shell_run(shell);
    /* Each round adds over 300 bytes, for an input that changes at every tick. */
    for (int round = 0; round < 2000; round++) {
        Error error;
        REQUIRE_OK(run_seek(run, 0, &error), error);
        for (int tick = 1; tick <= TOY_TICKS_PER_SECOND; tick++) {
            run_step(run, &(WarrenInput){.mouse_x = (int16_t)tick});
        }
    }
    be_killed();
    assert_in_range(test_read(path).size, 1, 300 << 10);
    assert_int_equal(replay_length(path), TOY_TICKS_PER_SECOND);
}
