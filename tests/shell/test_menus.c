/* Every menu, by keyboard, gamepad, joystick and mouse in turn. */
#include "shell/person.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Each means gets a user folder of its own. */
static void by_every_means(void (*scene)(void))
{
    for (InputMethod means = 0; means < INPUT_METHOD_COUNT; means++) {
        char name[OPTION_TEXT_MAX_BYTES];
        text_format(name, sizeof name, "user-%d", means);
        setenv("XDG_DATA_HOME", test_temp_path(name), 1);
        setenv("XDG_CONFIG_HOME", test_temp_path(name), 1);
        launch();
        use(means);
        scene();
        quit();
        assert_string_equal(toy_take_warnings(), "");
    }
}

static void start_toy(void)
{
    drop(test_temp_path(""));
    choose("Toy");
    choose("Start");
    assert_string_equal(title(), "Controls");
    choose("Play");
}

static void pause_game(void)
{
    static const Control pauses[] = {KEY_ESCAPE, PAD_START, JOY_BUTTON_1 + 9};
    tap(pauses[shell->devices.last_used]);
    assert_string_equal(title(), "Paused");
}

/* Walking is by keyboard, which may be a device whose controls are yet to be shown. */
static void walk_on(const char *steps)
{
    tap(KEY_SPACE);
    wait_ticks(1);
    if (strcmp(title(), "Controls") == 0) {
        go_back();
    }
    walk(steps);
}

static void find_a_game_and_start_it(void)
{
    Bytes level = test_read(test_temp_path("first.toy"));
    test_temp_file(".home/Stuff/old/FIRST.TOY", level.data, level.size);
    choose("Play");
    assert_null(find_row("Toy"));
    choose("Find games");
    choose("Browse");
    choose("Stuff");
    choose("old");
    assert_string_equal(find_row("FIRST.TOY")->value, "Level");
    choose(FONT_UP " Up");
    choose("Use this folder");
    assert_string_equal(title(), "Play");
    choose("Missing files");
    assert_contains(find_row("side.toy")->help, "no side exit");
    go_back();
    choose("All levels");
    choose("The last maze");
    choose("Start");
    assert_contains(toy_take_warnings(), "last.toy");
    go_back();
    go_back();
    choose("Toy");
    change("Purse", 1);
    change("Purse", 1);
    change("Purse", -1);
    choose("Start");
    assert_int_equal(player(0).score, 1);
}

TEST(a_game_is_found_by_browsing_and_started_with_options)
{
    by_every_means(find_a_game_and_start_it);
}

static void save_load_and_delete(void)
{
    start_toy();
    walk_on("r");
    wait_ticks(10 * TOY_TICKS_PER_SECOND);
    Observation saved = player(0);
    pause_game();
    choose("Save");
    choose("New save");
    choose("Save");
    walk_on("r");
    assert_int_not_equal(player(0).x, saved.x);
    pause_game();
    choose("Save");
    choose("Save 1");
    choose("Keep it");
    go_back();
    choose("Load");
    choose("Save 1");
    assert_int_equal(player(0).x, saved.x);
    pause_game();
    choose("Main menu");
    choose("Saves");
    remove_row("Save 1");
    choose("Delete it");
    assert_null(find_row("Save 1"));
    go_back();
    choose("Continue");
    assert_int_equal(player(0).x, saved.x);
}

TEST(saves_are_made_loaded_and_deleted)
{
    by_every_means(save_load_and_delete);
}

static void finish_and_look_back(void)
{
    start_toy();
    walk_on("rrrrrr" TOY_TO_END "r");
    assert_string_equal(title(), "You made it!");
    choose("Keep the replay");
    choose("Play again");
    assert_int_equal(session()->progress.tick, 0);
    pause_game();
    choose("Race a ghost");
    choose(FONT_STAR);
    assert_true(shell->play.ghost_path[0]);
    pause_game();
    choose("Main menu");
    choose("Replays");
    choose("The maze of first.toy +1");
    assert_true(run_is_playback(shell_run(shell)));
    pause_game();
    choose("Main menu");
    choose("Records");
    remove_row("The maze of last");
    choose("Delete it");
    assert_null(find_row("The maze of last"));
    choose("The maze of first");
    pause_game();
    choose("Take over");
    assert_false(run_is_playback(shell_run(shell)));
    pause_game();
    choose("Quit");
    assert_true(shell_take_window_requests(shell).quit);
}

TEST(a_finished_run_leaves_records_replays_and_a_ghost)
{
    by_every_means(finish_and_look_back);
}

static void change_settings(void)
{
    choose("Settings");
    choose("Display");
    change("Fullscreen", 1);
    assert_true(shell_take_window_requests(shell).fullscreen);
    go_back();
    choose("Sound");
    change("Music", -1);
    go_back();
    choose("Play");
    change("Game speed", -1);
    go_back();
    choose("Controls");
    change("Toggle run", 1);
    go_back();
    choose("Toy");
    change("Mood", -1);
    go_back();
    choose("Other pads");
    remove_row("Jump");
    choose("Jump");
    tap(JOY_BUTTON_1 + 11);
    quit();
    launch();
    Settings *settings = shell_settings(shell);
    assert_int_equal(settings->values[SETTING_MUSIC], 65);
    assert_int_equal(settings->values[SETTING_SPEED], 95);
    assert_true(settings->values[SETTING_TOGGLE_RUN]);
    assert_int_equal(settings_of_game(settings, maze_games[0])->view.values[0], 1);
    const Binding *jump = &settings->bindings.of[DEVICE_JOYSTICK][ACTION_JUMP];
    assert_int_equal(binding_count(jump), 1);
    assert_int_equal(jump->controls[0], JOY_BUTTON_1 + 11);
}

TEST(settings_are_changed_and_kept)
{
    by_every_means(change_settings);
}

TEST(a_key_is_taken_from_its_old_action_and_the_layout_can_be_reset)
{
    launch();
    choose("Settings");
    choose("Keyboard");
    choose("Jump");
    look();
    tap(PAD_A);
    assert_string_equal(title(), "Jump");
    tap(KEY_LETTER('X'));
    assert_contains(last_notice(), "X no longer does Fire");
    assert_string_equal(find_row("Jump")->value, "X, Space, Z");
    choose("Run");
    wait_ticks(6 * TOY_TICKS_PER_SECOND);
    choose("Reset");
    choose("Reset it");
    assert_string_equal(find_row("Jump")->value, "Space, Z");
    quit();
}

TEST(a_save_is_named_by_typing)
{
    launch_into_game();
    tap(KEY_ESCAPE);
    choose("Save");
    choose("New save");
    assert_true(shell_take_window_requests(shell).typing);
    type("a/b");
    tap(KEY_ENTER);
    assert_contains(toy_take_warnings(), "a/b");
    tap(KEY_BACKSPACE);
    tap(KEY_BACKSPACE);
    tap(KEY_SPACE);
    type(" caf\u00E9\u00E9");
    tap(KEY_BACKSPACE);
    look();
    tap(KEY_ENTER);
    assert_true(file_exists(user_file("saves/a caf\u00E9" SAVE_ENDING)));
    quit();
}

TEST(a_damaged_save_is_named_and_play_goes_on)
{
    launch_into_game();
    walk("r");
    const char *path = test_temp_file(".home/.local/share/warren/saves/bad.wsv", "junk", 4);
    tap(KEY_ESCAPE);
    choose("Load");
    assert_string_equal(find_row("bad")->value, "Damaged");
    look();
    choose("bad");
    assert_contains(last_notice(), "bad.wsv");
    assert_int_equal(session()->progress.tick, TOY_TICKS_PER_TILE);
    assert_int_equal(test_read(path).size, 4);
    quit();
}

TEST(losing_offers_a_second_chance)
{
    launch_into_game();
    walk("rrrrrrll");
    assert_string_equal(title(), "Game over");
    look();
    choose("Back ten seconds");
    assert_int_equal(session()->progress.outcome, WARREN_PLAYING);
    assert_string_equal(title(), "");
    quit();
}

TEST(menus_fit_any_window)
{
    static const int32_t sizes[][2] = {{1, 1}, {300, 900}, {2000, 120}, {1024, 768}};
    launch();
    choose("Settings");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Rect place = shell_draw(shell, sizes[i][0], sizes[i][1]).place;
        assert_true(place.x >= 0 && place.x + place.width <= sizes[i][0]);
        assert_true(place.y >= 0 && place.y + place.height <= sizes[i][1]);
        assert_true(shell->menus.ui.width >=
                    (sizes[i][1] > sizes[i][0] ? UI_PORTRAIT_WIDTH : UI_MIN_WIDTH));
        assert_true(shell->menus.ui.height >= UI_MIN_HEIGHT);
    }
    quit();
}
