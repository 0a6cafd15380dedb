/* The shell on a phone, and in a page that may end at any moment. */
#include "shell/person.h"

#include "platform/disk.h"
#include "runtime/replay/verify.h"

#include <string.h>

TEST(rows_are_high_enough_for_a_finger_either_way_up)
{
    static const int32_t points[][2] = {{390, 844}, {390, 664}, {375, 553}, {844, 390}, {667, 340}};
    enum { DENSITY = 3, FINGER_POINTS = 37 };
    launch();
    shell_note_touch_controls(shell, true);
    choose("Settings");
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        Rect place = shell_draw(shell, DENSITY * points[i][0], DENSITY * points[i][1]).place;
        const Menus *menus = &shell->menus;
        assert_true(menus->row_height * place.height >= FINGER_POINTS * DENSITY * menus->ui.height);
        assert_int_equal(ui_is_portrait(&menus->ui), points[i][1] > points[i][0]);
        assert_int_equal(menus->hint_count, 1);
        assert_int_equal(menus->hints[0].move, MOVE_BACK);
    }
    look_at_every_size("touch");
    quit();
}

TEST(a_finger_drags_a_list_row_by_row_to_both_ends)
{
    launch();
    shell_note_touch_controls(shell, true);
    choose("Settings");
    look();
    const Page *page = menu_page(shell);
    size_t hidden = shell->menus.row_count - menu_rows_shown(&shell->menus);
    assert_true(hidden > 2 && hidden < shell->menus.row_count);
    for (size_t step = 1; step <= 2 * hidden; step++) {
        tap(step <= hidden ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP);
        look();
        assert_int_equal(page->first_shown, step <= hidden ? step : 2 * hidden - step);
    }
    quit();
}

TEST(touch_buttons_are_those_of_the_open_game)
{
    char label[CONTROL_NAME_MAX_BYTES];
    launch_into_game();
    assert_true(shell_touch_label(shell, ACTION_RUN, label));
    assert_string_equal(label, "Hurry");
    assert_false(shell_touch_label(shell, ACTION_DUCK, label));
    shell_note_touch_controls(shell, true);
    shell_action_label(shell, ACTION_REWIND, label);
    assert_string_equal(label, "Rewind");
    quit();
}

TEST(romps_tuning_is_folded_away)
{
    launch_with_real_games();
    choose("Play");
    choose("Pip's House");
    assert_null(find_row("Rise thrust"));
    assert_null(find_row("Float ticks"));
    choose("Fine tuning");
    change("Rise thrust", 1);
    go_back();
    assert_string_equal(find_row("Fine tuning")->value, "changed");
    quit();
}

static void check_replay(const char *path, bool is_cut_short)
{
    Verdict verdict;
    Error error;
    REQUIRE_OK(verify_replay(path, shell_search(shell), &verdict, &error), error);
    assert_false(verdict.differs);
    assert_int_equal(verdict.cut_short, is_cut_short);
    verdict_free(&verdict);
}

TEST(a_hidden_page_leaves_a_whole_replay_which_can_still_grow)
{
    launch_into_game();
    const char *path = run_record_path(shell_run(shell));
    for (int visit = 0; visit < 2; visit++) {
        wait_ticks(2 * TOY_TICKS_PER_SECOND + 1);
        check_replay(path, true);
        shell_autosave(shell);
        shell_autosave(shell);
        check_replay(path, false);
    }
    quit();
}

TEST(a_window_names_menus_and_a_page_names_no_folders)
{
    char save[PATH_MAX_BYTES];
    Error error;
    launch_into_game();
    REQUIRE_OK(save_slot_path(save, "kept", &error), error);
    REQUIRE_OK(save_write(shell_run(shell), save, &error), error);
    shell_go_home(shell);
    assert_true(disk_remove(test_temp_path("first.toy")));
    shell->options.in_browser = true;
    assert_false(shell_load(shell, save));
    assert_string_equal(last_notice(), "Your files/saves/kept.wsv: it needs first.toy, which was "
                                       "not found (add its game or mod under Find games)");
    assert_non_null(strstr(toy_take_warnings(), "--data"));
    quit();
}
