/* The play screen: time, rewind, saves, replays and several players. */
#include "shell/person.h"

#include "platform/clock.h"
#include "runtime/replay/verify.h"
#include "shell/pacer.h"

#include <stdlib.h>
#include <string.h>

static uint32_t tick(void)
{
    return session()->progress.tick;
}

TEST(the_game_keeps_its_own_rate_on_any_display)
{
    static const int64_t rates_hz[] = {30, 60, 144};
    launch_into_game();
    for (size_t i = 0; i < COUNT_OF(rates_hz); i++) {
        tap(KEY_FUNCTION(2));
        for (int64_t frame = 0; frame < 2 * rates_hz[i]; frame++) {
            shell_advance(shell, NS_PER_SECOND / rates_hz[i] + 1);
        }
        assert_int_equal(tick(), 2 * TOY_TICKS_PER_SECOND);
    }
    quit();
}

TEST(a_stall_is_dropped_and_a_menu_stops_time)
{
    launch_into_game();
    shell_advance(shell, 60 * NS_PER_SECOND);
    assert_in_range(tick(), 1, TOY_TICKS_PER_SECOND / 4);
    uint32_t before = tick();
    shell_handle(shell, &(Event){.kind = EVENT_FOCUS_LOST});
    wait_ticks(10);
    assert_string_equal(title(), "Paused");
    assert_int_equal(tick(), before);
    quit();
}

TEST(the_pacer_evens_out_jitter_and_loses_no_time)
{
    const int64_t period_ns = NS_PER_SECOND / 60;
    Pacer pacer = {0};
    int64_t total_ns = 0;
    for (int64_t frame = 0; frame <= 600; frame++) {
        int64_t step_ns = pacer_step(&pacer, (frame + 1) * period_ns + frame % 3 * 2 * NS_PER_MS);
        total_ns += step_ns;
        REQUIRE(frame < 120 || llabs(step_ns - period_ns) < NS_PER_MS / 2, "frame %d is uneven",
                (int)frame);
    }
    assert_true(llabs(total_ns - 600 * period_ns) < period_ns / 2);
}

TEST(a_slowed_run_is_slower_and_says_so)
{
    launch_into_game();
    shell_set(shell, SETTING_SPEED, 50);
    wait_ticks(20);
    assert_int_equal(tick(), 10);
    assert_int_equal(run_marks(shell_run(shell)), MARK_SLOWED);
    quit();
}

TEST(holding_rewind_goes_back_across_a_level)
{
    launch_into_game();
    walk("rrrr");
    uint64_t earlier = warren_hash(session());
    walk("rrr");
    assert_string_equal(session_level(session())->name, "last.toy");
    hold(0, KEY_LETTER('R'), true);
    wait_ticks(3 * TOY_TICKS_PER_TILE);
    look();
    hold(0, KEY_LETTER('R'), false);
    assert_int_equal(warren_hash(session()), earlier);
    quit();
}

TEST(quick_load_and_continue_resume_exactly)
{
    launch_into_game();
    tap(KEY_FUNCTION(9));
    assert_contains(last_notice(), "no quick save");
    walk("r");
    tap(KEY_FUNCTION(5));
    uint64_t saved = warren_hash(session());
    walk("rr");
    tap(KEY_FUNCTION(9));
    assert_int_equal(warren_hash(session()), saved);
    walk("r");
    wait_ticks(10 * TOY_TICKS_PER_SECOND);
    saved = warren_hash(session());
    quit();
    launch();
    look();
    tap(KEY_ENTER);
    assert_string_equal(title(), "");
    assert_int_equal(warren_hash(session()), saved);
    quit();
}

/* Plays "rrrrrr" and "rr" into a named replay, and leaves the shell at home. */
static const char *record_a_run(void)
{
    launch();
    const char *path = shell->options.record_path = test_temp_path("run.wrn");
    drop(test_temp_path("first.toy"));
    choose("Play");
    walk("rrrrrrrr");
    shell_go_home(shell);
    return path;
}

TEST(a_recorded_run_verifies)
{
    const char *path = record_a_run();
    quit();
    Verdict verdict;
    Error error;
    REQUIRE_OK(verify_replay(path, &toy_search, &verdict, &error), error);
    assert_false(verdict.differs);
    assert_int_equal(run_length(verdict.run), 8 * TOY_TICKS_PER_TILE);
    assert_int_equal(run_marks(verdict.run), 0);
    verdict_free(&verdict);
}

TEST(a_replay_pauses_steps_speeds_up_seeks_and_is_taken_over)
{
    const char *path = record_a_run();
    size_t size = test_read(path).size;
    drop(path);
    wait_ticks(4);
    tap(KEY_SPACE);
    wait_ticks(4);
    tap(KEY_PERIOD);
    assert_int_equal(tick(), 5);
    tap(KEY_COMMA);
    tap(KEY_UP);
    tap(KEY_SPACE);
    wait_ticks(3);
    assert_int_equal(tick(), 4 + 2 * 3);
    tap(KEY_RIGHT);
    assert_int_equal(tick(), 8 * TOY_TICKS_PER_TILE);
    look();
    Rect bar = shell->play.seek_bar;
    shell_handle(shell, &(Event){EVENT_POINTER, .x = bar.x + bar.width / 2, .y = bar.y});
    tap(MOUSE_LEFT);
    assert_int_equal(tick(), 4 * TOY_TICKS_PER_TILE);
    int32_t x = player(0).x;
    tap(KEY_LETTER('T'));
    walk("l");
    assert_int_equal(player(0).x, x - TOY_TILE_PIXELS);
    quit();
    assert_int_equal(test_read(path).size, size);
}

TEST(a_ghost_is_drawn_where_it_was)
{
    const char *path = record_a_run();
    drop(test_temp_path("first.toy"));
    assert_true(play_set_ghost(shell, path));
    wait_ticks(TOY_TICKS_PER_TILE);
    const Colour *row = canvas_row(look(), player(0).y);
    assert_int_equal(row[player(0).x], TOY_WALKER_COLOUR);
    assert_int_equal(row[player(0).x + TOY_TILE_PIXELS], TOY_GHOST_COLOUR);
    quit();
}

TEST(the_timer_shows_on_its_key_and_a_screenshot_is_written)
{
    launch_into_game();
    walk("rrrrrrr");
    wait_ticks(10 * TOY_TICKS_PER_SECOND);
    uint64_t plain = canvas_hash(look());
    tap(KEY_FUNCTION(4));
    assert_int_not_equal(canvas_hash(look()), plain);
    tap(KEY_FUNCTION(12));
    assert_true(file_exists(strchr(last_notice(), '/')));
    quit();
}

TEST(a_saved_level_reloads_in_place_and_a_broken_one_is_named)
{
    static const char longer[] = "- -\n#############\n#P..........#\n#############\n";
    launch_into_game();
    walk("rr");
    int32_t x = player(0).x;
    test_temp_file("first.toy", longer, strlen(longer));
    wait_ticks(TOY_TICKS_PER_SECOND / 2);
    assert_contains(last_notice(), "Reloaded");
    test_temp_file("first.toy", "x", 1);
    wait_ticks(TOY_TICKS_PER_SECOND / 2);
    assert_contains(last_notice(), "not a maze");
    walk("rrrrrr");
    assert_int_equal(player(0).x, x + 6 * TOY_TILE_PIXELS);
    static const char mended[] = "- -\n##############\n#P...........#\n##############\n";
    test_temp_file("first.toy", mended, strlen(mended));
    wait_ticks(TOY_TICKS_PER_SECOND / 2);
    assert_int_equal(shell->notices.count, 1);
    assert_contains(last_notice(), "Reloaded");
    quit();
}

TEST(a_pad_is_shown_its_controls_once_and_unplugging_it_pauses)
{
    launch_into_game();
    shell_handle(shell, &(Event){EVENT_PLUG, PAD, PAD_A, .text = "Pad"});
    tap(PAD_A);
    assert_string_equal(title(), "Controls");
    assert_string_equal(shell->menus.subtitle, "Gamepad");
    look();
    tap(PAD_A);
    hold(PAD, PAD_RIGHT, true);
    wait_ticks(1);
    assert_int_equal(run_last_input(shell_run(shell), 0).buttons, WARREN_BUTTON_RIGHT);
    shell_handle(shell, &(Event){EVENT_UNPLUG, .device = PAD});
    assert_string_equal(title(), "Paused");
    choose("Resume");
    wait_ticks(1);
    assert_int_equal(run_last_input(shell_run(shell), 0).buttons, 0);
    quit();
}

TEST(players_join_by_their_own_devices_and_share_the_screen)
{
    launch_into_game();
    drop(test_temp_path(""));
    choose("Toy");
    choose("Players");
    shell_handle(shell, &(Event){EVENT_PLUG, OTHER_PAD, PAD_A, .text = "Blue pad"});
    hold(OTHER_PAD, PAD_A, true);
    tap(KEY_SPACE);
    look();
    choose("Done");
    choose("Start");
    int32_t x = player(0).x;
    walk("r");
    assert_int_equal(player(0).x, x);
    assert_int_equal(player(1).x, x + TOY_TILE_PIXELS);
    const Canvas *screen = look();
    assert_int_equal(canvas_row(screen, player(0).y)[x], TOY_WALKER_COLOUR);
    assert_int_equal(canvas_row(screen, player(0).y + WINDOW_HEIGHT / 2)[x], TOY_WALKER_COLOUR);
    quit();
}

TEST(the_view_is_a_setting_and_does_not_depend_on_the_window_s_size)
{
    static const int32_t heights[] = {360, 540, 720, 1080, 1440};
    launch_with_real_games();
    assert_true(shell_start(shell, &(SourceRequest){.path = "jj2"}));
    menu_close_all(shell);
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        Picture picture = shell_draw(shell, heights[i] * 16 / 9, heights[i]);
        assert_int_equal(picture.canvas->width, 853);
        assert_int_equal(picture.canvas->height, 480);
        assert_int_equal(picture.place.height, heights[i]);
    }
    shell_set(shell, SETTING_SHAPE, SHAPE_4_3);
    assert_int_equal(shell_draw(shell, 1280, 720).canvas->width, 640);
    shell_set(shell, SETTING_ZOOM, 150);
    assert_int_equal(shell_draw(shell, 1280, 720).canvas->height, 320);
    quit();
}
