/* Several players at one screen, and controls that differ by game. */
#include "shell/person.h"

#include "games/registry.h"

#include <string.h>

static uint32_t buttons(uint8_t number)
{
    return run_last_input(shell_run(shell), number).buttons;
}

/* As `--players` does. */
static void start_with(uint8_t players)
{
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = "jj2"}, &shell->search, &error),
               error);
    source.setup.player_count = players;
    REQUIRE_OK(shell_play_source(shell, &source, &error), error);
    menu_close_all(shell);
}

TEST(two_without_pads_share_the_keyboard)
{
    launch_with_real_games();
    start_with(2);
    hold(0, KEY_LETTER('D'), true);
    hold(0, KEY_LEFT, true);
    tap(KEY_SLASH);
    shell_advance(shell, 15000000);
    assert_int_equal(buttons(0), WARREN_BUTTON_RIGHT);
    assert_int_equal(buttons(1), WARREN_BUTTON_LEFT | WARREN_BUTTON_JUMP);
    quit();
}

TEST(a_run_of_two_is_not_what_one_player_continues)
{
    for (uint8_t players = 2; players >= 1; players--) {
        launch_with_real_games();
        start_with(players);
        wait_ticks(11 * TOY_TICKS_PER_SECOND);
        quit();
        launch_with_real_games();
        choose("Play");
        choose("The Toad King");
        assert_int_equal(find_row("Continue") != NULL, players == 1);
        quit();
    }
}

TEST(the_game_waits_for_a_player_who_has_no_controller)
{
    launch_with_real_games();
    start_with(3);
    wait_ticks(5);
    assert_int_equal(session()->progress.tick, 0);
    assert_int_equal(play_absent_player(shell), 2);
    plug_pad(PAD, "Pad");
    wait_ticks(5);
    assert_true(session()->progress.tick > 0);
    quit();
}

TEST(whoever_loses_his_pad_gets_the_keyboard_and_the_other_keeps_his)
{
    launch_with_real_games();
    plug_pad(PAD, "First");
    plug_pad(OTHER_PAD, "Second");
    start_with(2);
    shell_handle(shell, &(Event){EVENT_UNPLUG, .device = OTHER_PAD});
    assert_int_equal(shell->devices.players[PAD], 0);
    assert_int_equal(shell->devices.players[0], 1);
    quit();
}

TEST(each_seat_chooses_its_character)
{
    launch_with_real_games();
    choose("Play");
    tap(KEY_ENTER);
    choose("Players");
    tap(KEY_SPACE);
    tap(KEY_SLASH);
    tap(KEY_LETTER('D'));
    tap(KEY_RIGHT);
    tap(KEY_RIGHT);
    assert_string_equal(find_row("Player 1")->value, "Juniper");
    assert_string_equal(find_row("Player 2")->value, "Juniper");
    choose("Done");
    choose("Start");
    tap(KEY_ESCAPE);
    wait_ticks(1);
    uint64_t two_alike = run_state_hash(shell_run(shell));
    int second = options_find_seat(games[0]->play_options, 2);
    settings_of_game(&shell->settings, games[0])->play.values[second] = 0;
    assert_true(shell_start(shell, &(SourceRequest){.path = "jj2"}));
    wait_ticks(1);
    assert_int_not_equal(run_state_hash(shell_run(shell)), two_alike);
    quit();
}

TEST(a_character_that_the_files_lack_is_named_when_play_starts)
{
    launch_with_real_games();
    choose("Play");
    tap(KEY_ENTER);
    change("Character", -1);
    choose("Start");
    assert_contains(toy_take_warnings(), "Lori");
    quit();
}

TEST(the_original_s_keys_hold_in_that_game_only_and_are_kept)
{
    launch_with_real_games();
    start_with(1);
    tap(KEY_FUNCTION(1));
    choose("Use the original's keys");
    quit();
    assert_contains(
        (const char *)test_read(test_temp_path(".home/.config/warren/settings.ini")).data,
        "jump = Left Ctrl, Right Ctrl\n");
    launch_with_real_games();
    assert_int_equal(bindings_actions(shell_bindings(shell), KEY_SPACE), ACTION_BIT(ACTION_JUMP));
    start_with(1);
    assert_int_equal(bindings_actions(shell_bindings(shell), KEY_SPACE), ACTION_BIT(ACTION_FIRE));
    assert_int_equal(bindings_actions(shell_bindings(shell), KEY_LEFT_CTRL),
                     ACTION_BIT(ACTION_JUMP));
    tap(KEY_FUNCTION(1));
    choose("Use Warren's keys");
    quit();
    launch_with_real_games();
    start_with(1);
    assert_int_equal(bindings_actions(shell_bindings(shell), KEY_SPACE), ACTION_BIT(ACTION_JUMP));
    quit();
}

TEST(a_key_chosen_for_one_game_leaves_the_shared_layout_alone)
{
    launch_into_game();
    tap(KEY_ESCAPE);
    choose("Settings");
    choose("Toy");
    choose("Keyboard");
    choose("Jump");
    tap(KEY_LETTER('X'));
    assert_int_equal(bindings_actions(shell_bindings(shell), KEY_LETTER('X')),
                     ACTION_BIT(ACTION_JUMP));
    shell_go_home(shell);
    assert_int_equal(bindings_actions(shell_bindings(shell), KEY_LETTER('X')),
                     ACTION_BIT(ACTION_FIRE));
    quit();
}

TEST(only_a_contest_shows_the_options_of_contests)
{
    launch_with_real_games();
    choose("Play");
    choose("The Toad King");
    choose("Players");
    tap(KEY_SPACE);
    tap(KEY_SLASH);
    choose("Done");
    assert_non_null(find_row("Stacking"));
    for (int mode = 0; mode < 3; mode++) {
        bool is_battle = strcmp(find_row("Mode")->value, "Battle") == 0;
        assert_int_equal(is_battle, mode == 2);
        assert_int_equal(find_row("Teams") != NULL, is_battle);
        assert_int_equal(find_row("Points") != NULL, is_battle);
        assert_int_equal(find_row("Minutes") != NULL, is_battle);
        change("Mode", 1);
    }
    quit();
}

TEST(each_half_of_the_keyboard_has_a_key_for_every_button_of_the_game)
{
    Bindings bindings = bindings_default();
    for (Action action = 0; action <= ACTION_DUCK; action++) {
        assert_true(binding_count(&bindings.of[LAYOUT_LEFT_HALF][action]) > 0);
        assert_true(binding_count(&bindings.of[LAYOUT_RIGHT_HALF][action]) > 0);
    }
}

TEST(the_level_s_name_stays_on_the_line_between_two_views)
{
    launch_with_real_games();
    start_with(2);
    wait_ticks(TOY_TICKS_PER_SECOND);
    uint64_t hashes[2][3];
    for (size_t with_name = 0; with_name < 2; with_name++) {
        shell->options.unattended = !with_name;
        const Canvas *frame = look();
        const int32_t edges[] = {0, frame->height * 14 / 30, frame->height * 16 / 30,
                                 frame->height};
        for (size_t i = 0; i < 3; i++) {
            Canvas band =
                canvas_part(frame, (Rect){0, edges[i], frame->width, edges[i + 1] - edges[i]});
            hashes[with_name][i] = canvas_hash(&band);
        }
    }
    assert_int_equal(hashes[0][0], hashes[1][0]);
    assert_int_not_equal(hashes[0][1], hashes[1][1]);
    assert_int_equal(hashes[0][2], hashes[1][2]);
    look_at_every_size("play-name-together");
    quit();
}

TEST(prompts_follow_what_each_player_holds)
{
    Devices devices = {.all[PAD].name = "Pad"};
    seats_assign(&devices, 1);
    assert_int_equal(seats_layout(&devices, 0), DEVICE_KEYBOARD);
    devices_set(&devices, PAD, PAD_A, STRENGTH_MAX);
    assert_int_equal(seats_layout(&devices, 0), DEVICE_GAMEPAD);
    devices_set(&devices, 0, KEY_SPACE, STRENGTH_MAX);
    assert_int_equal(seats_layout(&devices, 0), DEVICE_KEYBOARD);

    seats_assign(&devices, 3);
    assert_int_equal(seats_layout(&devices, devices.players[0]), LAYOUT_LEFT_HALF);
    assert_int_equal(seats_layout(&devices, devices.players[CONTROLLER_RIGHT_HALF]),
                     LAYOUT_RIGHT_HALF);
    assert_int_equal(seats_layout(&devices, devices.players[PAD]), DEVICE_GAMEPAD);
}
