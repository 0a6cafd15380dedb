/* online_menu.c: the menu over an online game, with who is in it. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

enum {
    TABLE_WIDTH = 260,
    PADDING = 10,
    LINE = FONT_LINE_HEIGHT + 2,
    SEAT_WIDTH = 18,
    PING_WIDTH = 60
};

static void start_again(Shell *shell, const Row *row)
{
    (void)row;
    Error error;
    if (shell_check(shell, net_restart(shell->online.net, &error), &error)) {
        menu_close_all(shell);
    }
}

static void join_again(Shell *shell, const Row *row)
{
    (void)row;
    Error error;
    shell_check(shell, shell_join(shell, false, &error), &error);
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    Menus *menus = &shell->menus;
    NetStatus status = net_status(shell->online.net);
    if (status.phase >= NET_CLOSED) {
        menus->title = "Disconnected";
        menus->subtitle = menu_text(shell, "%s", status.problem);
        menu_add(shell, (Row){"Join again", .choose = join_again});
        rows_add_exits(shell);
        return;
    }
    if (status.phase == NET_FINISHED) {
        menus->title =
            play_session(&shell->play)->progress.outcome == WARREN_LOST ? "Game over" : "Finished";
        menus->subtitle = status.is_host ? NULL : "The host can start again";
    } else {
        menus->subtitle = "The game goes on meanwhile";
        rows_add_back(shell, "Resume");
    }
    if (status.is_host) {
        menu_add(shell, (Row){"Start again", .choose = start_again});
    }
    menu_add(shell, (Row){"Controls", .opens = &screen_controls});
    menu_add(shell, (Row){"Settings", .opens = &screen_settings});
    rows_add_exits(shell);
}

static void draw_peers(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    (void)row;
    NetStatus status = net_status(shell->online.net);
    int32_t count = int_min((int32_t)status.peer_count, (area.height - PADDING) / LINE - 1);
    Rect sheet = {ui_is_portrait(ui) ? area.x : area.x + area.width - TABLE_WIDTH, area.y,
                  TABLE_WIDTH, (count + 1) * LINE + PADDING};
    int32_t left = sheet.x + PADDING;
    int32_t middle = sheet.y + (PADDING + LINE) / 2;
    ui_framed_panel(ui, sheet);
    ui_text(ui, left, middle, status.address,
            (TextFormat){THEME_ACCENT, .max_width = TABLE_WIDTH - 2 * PADDING});
    for (const Peer *peer = status.peers; peer < status.peers + count; peer++) {
        char text[UI_TEXT_MAX_BYTES];
        middle += LINE;
        text_format(text, sizeof text, "%d", peer->seat + 1);
        ui_text(ui, left, middle, peer->seat == NO_SEAT ? "-" : text,
                (TextFormat){.colour = THEME_FAINT});
        ui_text(ui, left + SEAT_WIDTH, middle, peer->name,
                (TextFormat){THEME_TEXT,
                             .max_width = TABLE_WIDTH - 2 * PADDING - SEAT_WIDTH - PING_WIDTH});
        text_format(text, sizeof text, "%u ms", peer->ping_ms);
        ui_text(ui, sheet.x + sheet.width - PADDING, middle, peer == status.peers ? "host" : text,
                (TextFormat){THEME_SOFT, .align = ALIGN_RIGHT});
    }
}

const Screen screen_online_menu = {"Online", build, draw_peers, .is_narrow = true};
