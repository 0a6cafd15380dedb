/* Every screen, empty, full and failing, at every size. */
#include "shell/presenting.h"

#include "base/text.h"

#include <string.h>

#define USER_FOLDER ".home/.local/share/warren/"

/* It must have this title. */
static void show(const char *name, const char *expected_title)
{
    assert_string_equal(title(), expected_title);
    look_at_every_size(name);
}

static void visit(const char *row, const char *name, const char *expected_title)
{
    choose(row);
    show(name, expected_title);
    go_back();
}

static void let_notices_go(void)
{
    shell->notices = (Notices){0};
}

static void start_built_in_episode(void)
{
    launch_with_real_games();
    assert_true(shell_start(shell, &(SourceRequest){.path = "jj2"}));
    assert_string_equal(title(), "Controls");
}

TEST(the_first_launch)
{
    launch_with_real_games();
    show("empty-home", "Warren");
    visit("Saves", "empty-saves", "Saves");
    visit("Replays", "empty-replays", "Replays");
    visit("Records", "empty-records", "Records");
    visit("Find games", "empty-places", "Find games");
    visit("Join a game", "empty-join", "Join a game");
    choose("Play");
    show("empty-library", "Play");
    assert_contains(shell->menus.subtitle, "obtained separately");
    choose("Search");
    type("nothing like it");
    show("empty-search", "Search");
    quit();
}

TEST(the_settings)
{
    launch_with_real_games();
    choose("Settings");
    show("settings", "Settings");
    visit("Display", "settings-display", "Display");
    visit("Sound", "settings-sound", "Sound");
    visit("Play", "settings-play", "Play");
    visit("Controls", "settings-controls", "Controls");
    visit("Right half", "settings-half", "Right half of keyboard");
    choose("Jazz");
    select_row("Keyboard");
    show("settings-game", "Jazz Jackrabbit 2");
    choose("Keyboard");
    visit("Jump", "settings-capture", "Jump");
    visit("Use the original", "settings-confirm", "Replace this layout?");
    quit();
}

TEST(a_game_in_play)
{
    start_built_in_episode();
    show("play-controls", "Controls");
    choose("Play");
    wait_ticks(4 * TOY_TICKS_PER_SECOND);
    shell_set(shell, SETTING_TIMER, true);
    show("play", "");
    tap(KEY_ESCAPE);
    show("play-pause", "Paused");
    visit("Race a ghost", "empty-ghosts", "Race a ghost");
    choose("Save");
    show("empty-save", "Save");
    choose("New save");
    show("play-name", "New save");
    choose("Save");
    let_notices_go();
    assert_true(shell_load(shell, user_file("saves/Save 1.wsv")));
    show("play-ready", "");
    assert_true(shell_watch(shell, user_file("saves/Save 1.wsv")));
    wait_ticks(TOY_TICKS_PER_SECOND);
    show("play-replay", "");
    quit();
}

TEST(players_at_one_screen)
{
    launch_with_real_games();
    choose("Play");
    tap(KEY_ENTER);
    choose("Players");
    show("empty-players", "Players");
    plug_pad(PAD, "A pad with a very long name indeed");
    let_notices_go();
    tap(KEY_SPACE);
    tap(KEY_SLASH);
    tap(PAD_A);
    show("full-players", "Players");
    choose("Done");
    look_at_every_size("full-start-together");
    choose("Start");
    show("play-controls-shared", "Controls");
    choose("Play");
    wait_ticks(3 * TOY_TICKS_PER_SECOND);
    show("play-together", "");
    shell_handle(shell, &(Event){EVENT_UNPLUG, .device = PAD});
    show("failing-pad", "");
    quit();
}

static void play_a_few_levels(void)
{
    start_built_in_episode();
    choose("Play");
    shell_set(shell, SETTING_CHEATS, true);
    for (int attempt = 0; attempt < 3; attempt++) {
        restart_run();
        wait_ticks(12 * TOY_TICKS_PER_SECOND);
        for (int level = 0; level < attempt; level++) {
            tap(KEY_FUNCTION(7));
            wait_ticks(12 * TOY_TICKS_PER_SECOND);
        }
    }
    tap(KEY_FUNCTION(5));
    let_notices_go();
}

TEST(after_much_play)
{
    Bytes records = test_read(test_source_path("tests/fixtures/release-1/records.json"));
    test_temp_file(USER_FOLDER "records.json", records.data, records.size);
    play_a_few_levels();
    tap(KEY_FUNCTION(2));
    show("full-restart", "Restart");
    visit("The whole run", "full-restart-confirm", "Give up this run?");
    go_back();
    restart_run();
    tap(KEY_ESCAPE);
    choose("Keep the replay");
    let_notices_go();
    choose("Race a ghost");
    tap(KEY_END);
    show("full-ghosts", "Race a ghost");
    shell_go_home(shell);
    show("full-home", "Warren");
    visit("Saves", "full-saves", "Saves");
    visit("Replays", "full-replays", "Replays");
    visit("Records", "full-records", "Records");
    choose("Play");
    show("full-library", "Play");
    visit("All levels", "full-levels", "All levels");
    choose("Search");
    type("TOAD");
    show("full-search", "Search");
    tap(KEY_ENTER);
    assert_non_null(find_row("Continue"));
    look_at_every_size("full-start");
    change("Character", -1);
    assert_true(find_row("Character")->is_problem);
    look_at_every_size("failing-character");
    quit();
}

TEST(the_ends_of_a_run)
{
    launch_into_game();
    walk("rrrrrrll");
    show("end-lost", "Game over");
    choose("Play again");
    walk("rrrrrr" TOY_TO_END "r");
    show("end-won", "You made it!");
    quit();
}

TEST(damaged_and_missing_files)
{
    test_temp_file(USER_FOLDER "saves/bad.wsv", "junk", 4);
    test_temp_file(USER_FOLDER "replays/bad.wrn", "junk", 4);
    test_temp_file(USER_FOLDER "records.json", "junk", 4);
    test_temp_file(".home/Pack/Broken.j2l", "junk", 4);
    launch_with_real_games();
    visit("Saves", "failing-saves", "Saves");
    visit("Replays", "failing-replays", "Replays");
    visit("Records", "failing-records", "Records");
    let_notices_go();
    choose("Find games");
    choose("Browse");
    show("full-browser", "Where is the game?");
    choose("Use this folder");
    let_notices_go();
    assert_true(menu_selected(shell)->is_dimmed);
    show("failing-library", "Play");
    choose("Pack");
    assert_string_equal(find_row("Broken")->value, "Damaged");
    show("failing-folder", "Pack");
    visit("Broken", "failing-start", "Broken.j2l");
    visit("Missing files", "failing-gaps", "Missing files");
    shell_go_home(shell);
    assert_true(disk_rename(test_temp_path(".home/Pack"), test_temp_path(".home/Moved")));
    shell_forget_library(shell);
    choose("Find games");
    select_row("Gone");
    show("failing-places", "Find games");
    quit();
}

TEST(a_game_that_cannot_be_saved)
{
    test_temp_file(USER_FOLDER "saves", "", 0);
    start_built_in_episode();
    choose("Play");
    wait_ticks(16 * TOY_TICKS_PER_SECOND);
    assert_contains(last_notice(), "Not autosaved");
    show("failing-autosave", "");
    let_notices_go();
    shell_quit(shell);
    show("failing-unsaved", "The game could not be saved");
    quit();
}

TEST(a_library_of_real_games)
{
    const char *jazz = test_data_path("jj2");
    launch_with_real_games();
    drop(test_data_path("cosmo"));
    drop(jazz);
    let_notices_go();
    tap(KEY_HOME);
    tap(KEY_DOWN);
    show("real-library", "Play");
    assert_true(find_row("All levels") < find_row("peach-beach"));
    select_row("peach-beach");
    show("real-folders", "Play");
    choose("peach-beach");
    assert_string_equal(menu_selected(shell)->value, "Needs Beach2.j2t");
    assert_true(menu_selected(shell)->is_dimmed);
    show("real-folder", "peach-beach");
    shell_go_home(shell);
    visit("Find games", "real-places", "Find games");
    quit();
}

TEST(zooming_with_whole_scaling_never_shrinks_the_picture)
{
    static const Rect windows[] = {{0, 0, 1920, 1080}, {0, 0, 1280, 720}, {0, 0, 1366, 1000}};
    start_built_in_episode();
    choose("Play");
    int32_t *values = shell->settings.values;
    values[SETTING_SCALING] = SCALING_WHOLE;
    for (const Rect *window = windows; window < windows + COUNT_OF(windows); window++) {
        values[SETTING_ZOOM] = 100;
        int32_t usual = shell_draw(shell, window->width, window->height).place.height;
        int32_t rows = INT32_MAX;
        for (values[SETTING_ZOOM] = 90; values[SETTING_ZOOM] <= 200; values[SETTING_ZOOM] += 5) {
            Rect place = shell_draw(shell, window->width, window->height).place;
            assert_true(place.height >= usual && shell->play.frame.height <= rows);
            rows = shell->play.frame.height;
            assert_int_equal(place.height % rows, 0);
        }
        assert_true(rows < 300);
    }
    quit();
}

TEST(a_gauge_is_empty_at_its_least_and_full_at_its_most)
{
    launch_with_real_games();
    choose("Settings");
    choose("Display");
    shell_set(shell, SETTING_ZOOM, 90);
    assert_int_equal(find_row("Zoom")->gauge_percent, 0);
    shell_set(shell, SETTING_ZOOM, 200);
    assert_int_equal(find_row("Zoom")->gauge_percent, 100);
    quit();
}

static void show_title_and_controls(const char *entry, const char *name)
{
    char picture[UI_TEXT_MAX_BYTES];
    shell_go_home(shell);
    present_episode(entry);
    let_notices_go();
    text_format(picture, sizeof picture, "title-%s", name);
    look_at_every_size(picture);
    if (find_row("Character")) {
        select_row("Character");
        text_format(picture, sizeof picture, "title-%s-character", name);
        look_at_every_size(picture);
    }
    start_playing();
    tap(KEY_FUNCTION(1));
    text_format(picture, sizeof picture, "controls-%s", name);
    show(picture, "Controls");
}

TEST(the_titles_of_the_built_in_games)
{
    launch_with_real_games();
    show_title_and_controls("The Toad King", "toad");
    show_title_and_controls("Pip's House", "romp");
    quit();
}

TEST(the_titles_of_real_games)
{
    const char *jazz = test_data_path("jj2/shareware");
    launch_with_real_games();
    shell_remember(shell, jazz);
    shell_remember(shell, test_data_path("cosmo"));
    show_title_and_controls("Shareware Levels", "share");
    show_title_and_controls("Episode 1", "cosmo");
    quit();
}
