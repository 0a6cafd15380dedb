/* match_menu.c: the menu over an online match, which goes on behind it. */
#include "shell/state.h"

#include "shell/screens/online/screens.h"
#include "shell/ui/pictures.h"

enum { TABLE_WIDTH = 220 };

static bool draw_live_backdrop(Shell *shell, Canvas *backdrop)
{
    if (!shell->play.run) {
        return false;
    }
    Canvas *picture = play_draw_still(shell);
    if (!picture->pixels) {
        return false;
    }
    Rect whole = {0, 0, picture->width, picture->height};
    if (backdrop->width < backdrop->height) {
        canvas_fill(picture, whole, THEME_DARK, OPAQUE * 2 / 3);
    } else {
        /* Behind the rows alone, so that the player, in the middle, stays in plain sight. */
        whole.width = whole.width * 3 / 8;
        canvas_fill(picture, whole, THEME_DARK, OPAQUE * 3 / 4);
    }
    picture_cover(backdrop, picture, false);
    return true;
}

const ScreenLook live_match_look = {draw_live_backdrop};

static void end_match(Shell *shell, const Row *row)
{
    (void)row;
    net_end_match(shell->online.net);
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    NetStatus status = net_status(shell->online.net);
    shell->menus.subtitle = status.code[0] ? menu_text(shell, "Join code %s", status.code)
                                           : "The match goes on meanwhile";
    rows_add_back(shell, "Resume");
    if (status.seat != NO_SEAT) {
        rows_add_leave_level(shell);
    }
    if (status.is_host) {
        menu_add(shell, (Row){"End the match", .choose = end_match});
        rows_add_guests(shell);
        rows_add_bots(shell);
    }
    menu_add(shell, (Row){"Controls", .opens = &screen_controls});
    menu_add(shell, (Row){"Settings", .opens = &screen_settings});
    rows_add_exits(shell);
}

static void draw_table(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    (void)row;
    if (!ui_is_portrait(ui)) {
        area.x += area.width - TABLE_WIDTH;
        area.width = TABLE_WIDTH;
    }
    roster_draw(shell, ui, area);
}

const Screen screen_online_menu = {"Online",          build,
                                   draw_table,        .look = &live_match_look,
                                   .is_narrow = true, .follows_session = true};
