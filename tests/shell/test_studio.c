/* The tools of a tool-assisted run, worked by keys and mouse. */
#include "shell/presenting.h"

#include "base/text.h"
#include "runtime/replay/recording_file.h"
#include "runtime/replay/verify.h"

#include <string.h>

static Studio *studio(void)
{
    return &shell->play.studio;
}

static uint32_t tick(void)
{
    return session()->progress.tick;
}

static uint32_t length(void)
{
    return movie_length(&studio()->movie);
}

static uint32_t buttons_at(uint32_t row)
{
    return studio_input_at(studio(), row).buttons;
}

static void tap_times(Control key, int times)
{
    for (int i = 0; i < times; i++) {
        tap(key);
    }
}

static void tap_with(Control modifier, Control key)
{
    hold(0, modifier, true);
    tap(key);
    hold(0, modifier, false);
}

static void control(char letter)
{
    tap_with(KEY_LEFT_CTRL, (Control)KEY_LETTER(letter));
}

static void go_to(const char *row)
{
    control('G');
    type(row);
    tap(KEY_ENTER);
}

static void open_tools(const char *row)
{
    tap(KEY_FUNCTION(8));
    choose(row);
    assert_string_equal(title(), "");
}

static void start_toad_king(void)
{
    launch_with_real_games();
    present_episode("The Toad King");
    start_playing();
}

/* Twenty ticks of Right, by frame advance. */
static void record_a_walk(void)
{
    start_toad_king();
    open_tools("Record tick by tick");
    hold(0, KEY_RIGHT, true);
    tap_times(KEY_PERIOD, 20);
    hold(0, KEY_RIGHT, false);
    tap(KEY_LETTER('T'));
}

static void point_at_cell(size_t column, uint32_t row)
{
    look();
    Rect cells = studio()->layout.cells;
    shell_handle(shell,
                 &(Event){EVENT_POINTER, .x = cells.x + (int32_t)column * ROLL_CELL_WIDTH + 4,
                          .y = cells.y + 4 + (int32_t)(row - studio()->top_row) * ROLL_ROW_HEIGHT});
}

static void write_over(const char *path, const char *text)
{
    Error error;
    REQUIRE_OK(file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}, &error), error);
    pass_ms(300);
}

TEST(frame_advance_records_what_is_held_and_nothing_moves_between)
{
    start_toad_king();
    pass_ms(1000);
    uint32_t played = tick();
    open_tools("Record tick by tick");
    hold(0, KEY_RIGHT, true);
    pass_ms(500);
    assert_int_equal(tick(), played);
    tap(KEY_PERIOD);
    hold(0, KEY_SPACE, true);
    hold(0, KEY_LEFT_SHIFT, true);
    tap(KEY_1 + 1);
    tap(KEY_PERIOD);
    assert_int_equal(tick(), played + 2);
    assert_int_equal(buttons_at(played + 1), WARREN_BUTTON_RIGHT);
    assert_int_equal(buttons_at(played + 2), WARREN_BUTTON_RIGHT | WARREN_BUTTON_JUMP |
                                                 WARREN_BUTTON_RUN | WARREN_BUTTON_NUMBER_1 << 1);
    hold(0, KEY_PERIOD, true);
    pass_ms(1000);
    hold(0, KEY_PERIOD, false);
    assert_in_range(tick(), played + 8, played + 15);

    /* Recording over the middle keeps the rest. */
    uint32_t whole = length();
    hold(0, KEY_SPACE, false);
    tap_times(KEY_COMMA, 3);
    tap(KEY_PERIOD);
    assert_false(buttons_at(whole - 2) & WARREN_BUTTON_JUMP);
    assert_true(buttons_at(whole - 1) & WARREN_BUTTON_JUMP);
    tap(KEY_LETTER('P'));
    pass_ms(1000);
    assert_true(length() > whole + 60);
    assert_true(run_marks(shell_run(shell)) & MARK_TOOLS & MARKS_UNRANKED);
    look_at_every_size("studio-recording");
    quit();
}

TEST(painting_a_column_changes_the_course_at_once_and_is_one_step_to_undo)
{
    enum { JUMP_COLUMN = 4 };
    record_a_walk();
    uint64_t walked = warren_hash(session());
    point_at_cell(JUMP_COLUMN, 12);
    hold(0, MOUSE_LEFT, true);
    point_at_cell(JUMP_COLUMN, 14);
    point_at_cell(JUMP_COLUMN, 17);
    hold(0, MOUSE_LEFT, false);
    point_at_cell(JUMP_COLUMN, 19);
    for (uint32_t row = 1; row <= 20; row++) {
        assert_int_equal((buttons_at(row) & WARREN_BUTTON_JUMP) != 0, row >= 12 && row <= 17);
    }
    assert_int_equal(tick(), 20);
    uint64_t jumped = warren_hash(session());
    assert_int_not_equal(jumped, walked);
    look_at_every_size("studio");
    control('Z');
    assert_int_equal(warren_hash(session()), walked);
    control('Y');
    assert_int_equal(warren_hash(session()), jumped);
    tap(KEY_FUNCTION(1));
    look_at_every_size("studio-commands");
    choose("Undo");
    assert_int_equal(warren_hash(session()), walked);
    tap(KEY_ESCAPE);
    look_at_every_size("studio-menu");
    quit();
}

TEST(a_drag_goes_on_through_the_wheel_and_at_the_edge)
{
    enum { JUMP_COLUMN = 4 };
    record_a_walk();
    point_at_cell(JUMP_COLUMN, 12);
    hold(0, MOUSE_LEFT, true);
    tap(MOUSE_WHEEL_DOWN);
    assert_true(buttons_at(15) & WARREN_BUTTON_JUMP);
    uint32_t last = studio()->top_row + studio_rows_shown(studio());
    point_at_cell(JUMP_COLUMN, last);
    pass_ms(1500);
    hold(0, MOUSE_LEFT, false);
    assert_true(buttons_at(last + 10) & WARREN_BUTTON_JUMP);
    quit();
}

TEST(rows_are_selected_inserted_copied_typed_and_deleted)
{
    record_a_walk();
    go_to("5");
    tap_with(KEY_LEFT_SHIFT, KEY_DOWN);
    assert_int_equal(tick(), 5);
    tap(KEY_INSERT);
    assert_int_equal(length(), 22);
    assert_int_equal(buttons_at(5) | buttons_at(6), 0);
    tap(KEY_ENTER);
    assert_int_equal(buttons_at(6), WARREN_BUTTON_LEFT);
    assert_int_equal(studio_input_at(studio(), 6).move_x, -WARREN_STICK_MAX);
    control('C');
    go_to("30");
    control('V');
    assert_int_equal(length(), 31);
    assert_int_equal(buttons_at(29), 0);
    assert_int_equal(buttons_at(31), WARREN_BUTTON_LEFT);

    go_to("25");
    control('E');
    type("jump look=3,x");
    tap(KEY_ENTER);
    assert_contains(last_notice(), "'look=3,x' is not");
    tap(KEY_BACKSPACE);
    type("-4");
    tap(KEY_ENTER);
    assert_int_equal(studio_input_at(studio(), 25).look_y, -4);
    control('D');
    assert_int_equal(buttons_at(26), WARREN_BUTTON_JUMP);
    tap(KEY_DELETE);
    assert_int_equal(buttons_at(25), 0);
    tap_with(KEY_LEFT_CTRL, KEY_DELETE);
    assert_int_equal(buttons_at(25), WARREN_BUTTON_JUMP);
    control('K');
    assert_int_equal(length(), 25);
    tap_times(KEY_PERIOD, 2);
    assert_int_equal(tick(), 27);
    quit();
}

TEST(a_slot_keeps_the_inputs_and_the_playhead_for_another_day)
{
    record_a_walk();
    go_to("10");
    uint64_t kept = warren_hash(session());
    tap_with(KEY_LEFT_SHIFT, KEY_1 + 2);
    tap(KEY_1 + 3);
    assert_contains(last_notice(), "Slot 4 is empty");
    quit();

    start_toad_king();
    open_tools("Edit in the piano roll");
    assert_int_equal(studio()->slot_ticks[3], 10);
    tap_times(KEY_FUNCTION(7), 2);
    tap(KEY_FUNCTION(9));
    assert_int_equal(warren_hash(session()), kept);
    assert_int_equal(length(), 20);
    control('Z');
    assert_int_equal(length(), 0);
    quit();
}

TEST(an_edited_text_is_loaded_again_and_never_written_over)
{
    static const char head[] = "warren-inputs 1\ngame jj2\nlevel Toad1.j2l\n";
    char text[UI_TEXT_MAX_BYTES];
    text_format(text, sizeof text, "%s40 right\n", head);
    const char *path = test_temp_file("run.txt", text, strlen(text));
    launch_with_real_games();
    assert_true(shell_watch(shell, path));
    open_tools("Edit in the piano roll");
    go_to("30");
    int32_t x = play_observe(&shell->play).x;

    text_format(text, sizeof text, "%s# mine\n50 left\n", head);
    write_over(path, text);
    assert_int_equal(length(), 50);
    assert_int_equal(tick(), 30);
    assert_true(play_observe(&shell->play).x < x);

    text_format(text, sizeof text, "%sseed 5\n9 up\n", head);
    write_over(path, text);
    assert_contains(last_notice(), "not those of this run");
    text_format(text, sizeof text, "%s9 lefft\n", head);
    write_over(path, text);
    assert_contains(last_notice(), "run.txt:4: 'lefft'");
    assert_int_equal(length(), 50);
    quit();
    assert_int_equal(test_read(path).size, strlen(text));
}

TEST(leaving_keeps_the_work_as_a_replay_that_verifies_with_its_marks)
{
    record_a_walk();
    tap(KEY_ESCAPE);
    choose("Play on from here");
    hold(0, KEY_LEFT, true);
    pass_ms(500);
    assert_true(tick() > 50 && run_marks(shell_run(shell)) & MARK_TOOLS);
    open_tools("Edit in the piano roll");
    tap(KEY_DELETE);
    uint32_t whole = length();
    shell_leave_game(shell);
    choose("Replays");
    size_t found = 0;
    for (size_t i = 0; menu_page(shell) && i < shell->menus.row_count; i++) {
        const char *path = shell->menus.rows[i].text;
        Verdict verdict;
        Error error;
        if (path && strstr(path, "-tas")) {
            REQUIRE_OK(verify_replay(path, &shell->search, &verdict, &error), error);
            assert_true(!verdict.differs && run_marks(verdict.run) & MARK_TOOLS);
            assert_true(run_length(verdict.run) == 20 || run_length(verdict.run) == whole);
            verdict_free(&verdict);
            found++;
        }
    }
    assert_int_equal(found, 2);
    quit();
}

static uint32_t ticks_in_file(const char *path)
{
    Recording recording = {0};
    Error error;
    REQUIRE_OK(recording_load(&recording, path, FILE_KIND_REPLAY, &shell->search, &error), error);
    uint32_t ticks = recording.length;
    recording_free(&recording);
    return ticks;
}

TEST(a_later_experiment_never_replaces_what_was_saved_by_hand)
{
    char numbered[PATH_MAX_BYTES];
    Error error;
    record_a_walk();
    control('S');
    REQUIRE_OK(path_find_numbered(numbered, studio()->replay_path, &error), error);
    go_to("5");
    control('K');
    pass_ms(31000);
    assert_int_equal(ticks_in_file(studio()->replay_path), 5);
    assert_int_equal(ticks_in_file(numbered), 20);
    quit();
}

TEST(work_that_cannot_be_saved_is_not_left_unasked)
{
    test_temp_file(".home/.local/share/warren/replays", "", 0);
    record_a_walk();
    shell_quit(shell);
    assert_string_equal(title(), "The game could not be saved");
    choose("Stay");
    assert_string_equal(title(), "Piano roll");
    quit();
}

TEST(inputs_after_a_game_over_are_kept_as_text)
{
    launch_into_game();
    walk("rrrrrrll");
    choose("Back ten seconds");
    open_tools("Edit in the piano roll");
    go_to("900");
    tap(KEY_ENTER);
    control('S');
    assert_true(run_length(shell_run(shell)) < 900);
    Run *whole = run_open_replay(studio()->rescue_path, &shell->search, &(Error){{0}});
    assert_non_null(whole);
    assert_int_equal(run_session(whole)->source.tick_count, 900);
    run_close(whole);
    quit();
}

TEST(a_replay_has_a_watch_and_a_free_camera_which_end_with_taking_over)
{
    launch_with_real_games();
    assert_true(shell_watch(shell, test_source_path("tests/games/jj2/replays/toad-jazz.wrn")));
    pass_ms(3000);
    tap(KEY_SPACE);
    shell->notices.are_hidden = true;
    uint64_t state = warren_hash(session());
    uint64_t followed = canvas_hash(look());
    tap(KEY_LETTER('V'));
    int64_t x = shell->play.camera.x;
    hold(0, KEY_LETTER('L'), true);
    pass_ms(1000);
    hold(0, KEY_LETTER('L'), false);
    assert_in_range((shell->play.camera.x - x) / FIX_ONE, 490, 510);
    assert_int_not_equal(canvas_hash(look()), followed);
    tap(KEY_LETTER('V'));
    assert_int_equal(canvas_hash(look()), followed);
    tap(KEY_FUNCTION(10));
    assert_int_not_equal(canvas_hash(look()), followed);
    assert_int_equal(warren_hash(session()), state);
    look_at_every_size("replay-watch");
    tap(KEY_FUNCTION(8));
    look_at_every_size("replay-tools");
    choose("Free camera");
    tap(KEY_LETTER('T'));
    assert_false(shell->play.shows_watch || shell->play.camera.is_on);
    quit();
}

TEST(one_player_is_recorded_over_the_others)
{
    launch_with_real_games();
    present_episode("Pip's House");
    choose("Players");
    tap(KEY_SPACE);
    tap(KEY_SLASH);
    choose("Done");
    start_playing();
    open_tools("Record tick by tick");
    hold(0, KEY_UP, true);
    tap_times(KEY_PERIOD, 9);
    hold(0, KEY_UP, false);
    tap(KEY_LETTER('T'));
    tap(KEY_TAB);
    tap(KEY_HOME);
    tap(KEY_LETTER('T'));
    hold(0, KEY_LEFT, true);
    tap_times(KEY_PERIOD, 9);
    assert_int_equal(movie_inputs(&studio()->movie, 9)[0].buttons, WARREN_BUTTON_UP);
    assert_int_equal(movie_inputs(&studio()->movie, 9)[1].buttons, WARREN_BUTTON_LEFT);
    look_at_every_size("studio-romp");
    quit();
}

static uint64_t hash_of_watch(void)
{
    Canvas canvas;
    REQUIRE(canvas_create(&canvas, WINDOW_WIDTH, WATCH_HEIGHT), "out of memory");
    Ui ui = ui_on(&canvas, 1);
    watch_draw(session(), 0, &ui, (Rect){0, 0, WINDOW_WIDTH, WATCH_HEIGHT});
    uint64_t hash = canvas_hash(&canvas);
    canvas_free(&canvas);
    return hash;
}

TEST(the_watch_tells_apart_runs_that_differ_only_in_their_random_state)
{
    static const char *const texts[] = {"warren-inputs 1\ngame jj2\nlevel Toad1.j2l\nseed 1\n",
                                        "warren-inputs 1\ngame jj2\nlevel Toad1.j2l\nseed 2\n"};
    uint64_t hashes[COUNT_OF(texts)];
    launch_with_real_games();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(shell_watch(shell, test_temp_file("run.txt", texts[i], strlen(texts[i]))));
        hashes[i] = hash_of_watch();
    }
    assert_int_not_equal(hashes[0], hashes[1]);
    quit();
}

TEST(cosmo_can_be_recorded_from_its_title)
{
    const char *folder = test_data_path("cosmo");
    launch_with_real_games();
    shell_remember(shell, folder);
    present_episode("Episode 1");
    start_playing();
    open_tools("Record tick by tick");
    while (play_is_at_title(&shell->play) || play_observe(&shell->play).is_in_menu) {
        tap(KEY_SPACE);
        tap_times(KEY_PERIOD, 2);
    }
    int32_t x = play_observe(&shell->play).x;
    hold(0, KEY_RIGHT, true);
    tap_times(KEY_PERIOD, 40);
    assert_true(play_observe(&shell->play).x > x);
    look_at_every_size("studio-cosmo");
    quit();
}
