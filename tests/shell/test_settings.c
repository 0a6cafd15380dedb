#include "shell/person.h"

#include "games/registry.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Settings load(const char *path)
{
    Settings settings;
    toy_take_warnings();
    settings_reset(&settings, maze_games);
    settings_load(&settings, path, toy_search.warnings);
    return settings;
}

static const char *write_text(const char *text)
{
    return test_temp_file("settings.ini", text, strlen(text));
}

TEST(the_first_format_opens_whole)
{
    static const int32_t values[SETTING_COUNT] = {[SETTING_FULLSCREEN] = 1,
                                                  [SETTING_SCALING] = SCALING_WHOLE,
                                                  [SETTING_SHAPE] = SHAPE_4_3,
                                                  [SETTING_ZOOM] = 100,
                                                  [SETTING_CRT] = 1,
                                                  [SETTING_REDUCED_FLASHING] = 1,
                                                  [SETTING_VOLUME] = 80,
                                                  35,
                                                  90,
                                                  [SETTING_SPEED] = 75,
                                                  1,
                                                  1,
                                                  1,
                                                  0,
                                                  0,
                                                  [SETTING_TOGGLE_RUN] = 1,
                                                  40,
                                                  15,
                                                  30,
                                                  150,
                                                  1};
    Settings settings = load(test_source_path("tests/shell/fixtures/settings-1.ini"));
    assert_string_equal(toy_take_warnings(), "");
    assert_memory_equal(settings.values, values, sizeof values);
    assert_int_equal(settings.games[0].play.values[0], 7);
    assert_int_equal(settings.games[0].view.values[0], 1);
    const Binding jumps[] = {{{KEY_LEFT_ALT, MOUSE_RIGHT}},
                             {{PAD_B, PAD_LOOK_UP}},
                             {{JOY_BUTTON_1 + 11, JOY_AXIS_1 + 5}}};
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
        assert_memory_equal(&settings.bindings.of[kind][ACTION_JUMP], &jumps[kind], sizeof *jumps);
    }
}

TEST(the_first_release_s_own_file_opens_with_every_game_s_options)
{
    Settings settings;
    toy_take_warnings();
    settings_reset(&settings, games);
    settings_load(&settings, test_source_path("tests/fixtures/release-1/settings.ini"),
                  toy_search.warnings);
    assert_string_equal(toy_take_warnings(), "");
    assert_int_equal(settings.values[SETTING_VOLUME], 35);
    assert_true(settings.values[SETTING_TIMER]);
    const Game *jazz = games[0];
    char options[RECORD_OPTIONS_MAX_BYTES];
    records_options_text(options, jazz, &settings_of_game(&settings, jazz)->play);
    assert_string_equal(options, "character=spaz");
}

TEST(a_new_file_is_commented_and_reads_back_the_same)
{
    Settings usual = load("absent.ini");
    Error error;
    const char *path = test_temp_path("new/settings.ini");
    REQUIRE_OK(settings_save(&usual, &usual, path, &error), error);
    assert_contains((const char *)test_read(path).data, "(fitted, whole)\nscaling = fitted\n");
    Settings read = {.table = maze_games};
    settings_load(&read, path, toy_search.warnings);
    assert_string_equal(toy_take_warnings(), "");
    assert_memory_equal(read.values, usual.values, sizeof usual.values);
    assert_memory_equal(&read.bindings, &usual.bindings, sizeof usual.bindings);
}

TEST(a_linked_file_stays_a_link_and_keeps_its_permissions)
{
    const char *real = test_temp_file("dotfiles.ini", "", 0);
    const char *link = test_temp_path("link.ini");
    assert_int_equal(chmod(real, 0600), 0);
    assert_int_equal(symlink("dotfiles.ini", link), 0);
    Settings before = load(link);
    Settings after = before;
    after.values[SETTING_MUSIC] = 20;
    Error error;
    REQUIRE_OK(settings_save(&after, &before, link, &error), error);
    assert_int_equal(load(real).values[SETTING_MUSIC], 20);
    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(real, &status) == 0 && (status.st_mode & ACCESSPERMS) == 0600);
}

TEST(it_reads_what_people_type)
{
    Settings settings = load(write_text("\xEF\xBB\xBF[ Display ]\r\n\tCRT: Yes ; why not\r\n"
                                        "Reduced_Flashing = \"true\"\r\n\r\n# sound\r\n[SOUND]\r\n"
                                        "music=20 %\r\n[keyboard]\r\njump = left alt,RETURN"));
    assert_string_equal(toy_take_warnings(), "");
    assert_true(settings.values[SETTING_CRT] && settings.values[SETTING_REDUCED_FLASHING]);
    assert_int_equal(settings.values[SETTING_MUSIC], 20);
    assert_int_equal(settings.bindings.of[DEVICE_KEYBOARD][ACTION_JUMP].controls[1], KEY_ENTER);
}

TEST(each_bad_line_is_named_and_skipped)
{
    Settings settings = load(write_text("[sound]\nmusic = loud\nnonsense\neffects = 10\n"
                                        "volume = 101\nbass = 3\n[gamepad]\njump = Space\n"));
    const char *warnings = toy_take_warnings();
    assert_contains(warnings, "settings.ini:2: music");
    assert_contains(warnings, "settings.ini:3: expected");
    assert_contains(warnings, "settings.ini:5: volume");
    assert_contains(warnings, "settings.ini:6: [sound] has no setting 'bass'");
    assert_contains(warnings, "settings.ini:8: jump: a gamepad has no 'Space'");
    assert_int_equal(settings.values[SETTING_EFFECTS], 10);
    assert_int_equal(settings.values[SETTING_VOLUME], 100);
}

TEST(a_rewrite_keeps_unknown_lines_comments_and_edits_made_meanwhile)
{
    Settings before = load(write_text("[sound]\nmusic = 50\neffects = 50\n"));
    const char *path = write_text("; mine\n[sound]\nmusic = 50 ; quiet\nbass = 3\n???\n"
                                  "effects = 20\n[future]\nthing = 1\n");
    Settings now = before;
    now.values[SETTING_MUSIC] = 5;
    Error error;
    REQUIRE_OK(settings_save(&now, &before, path, &error), error);
    const char *text = (const char *)test_read(path).data;
    assert_contains(text, "; mine\n[sound]\nmusic = 5 ; quiet\nbass = 3\n???\neffects = 20\n");
    assert_contains(text, "[future]\nthing = 1\n");
}

TEST(a_file_that_is_not_text_is_named_and_never_overwritten)
{
    const char *path = test_temp_file("settings.ini", "\0\1\0\0\2", 5);
    Settings settings = load(path);
    assert_contains(toy_take_warnings(), "using the default settings");
    Error error;
    assert_false(settings_save(&settings, &settings, path, &error));
    assert_int_equal(test_read(path).size, 5);
}
