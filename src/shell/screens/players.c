/* players.c: who shares the screen. Each device joins by its own Jump. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

enum { SEAT_HEIGHT = 110, SEAT_GAP = 10 };

static size_t seat_count(const Game *game)
{
    return game->max_players < SEATS_MAX ? game->max_players : SEATS_MAX;
}

uint8_t shell_player_count(const Shell *shell, const Game *game)
{
    return (uint8_t)int_clamp((int32_t)shell->devices.seated, 1, (int32_t)seat_count(game));
}

static void play_alone(Shell *shell, const Row *row)
{
    (void)row;
    shell->devices.seated = 0;
    menu_pop(shell);
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = "Press Jump on each pad, or on the keyboard, to join";
    rows_add_back(shell, "Done");
    menu_add(shell, (Row){"Play alone", .choose = play_alone});
}

static bool intercept(Shell *shell, Page *page, const Event *event)
{
    ActionSet actions = bindings_actions(&shell->settings.bindings, event->control);
    return actions & ACTION_BIT(ACTION_JUMP) && shell->devices.seated < seat_count(page->data) &&
           devices_join(&shell->devices, event->device);
}

static int32_t draw_seats(Shell *shell, const Ui *ui, Rect area)
{
    int32_t count = (int32_t)seat_count(menu_page(shell)->data);
    int32_t pitch = (area.width + SEAT_GAP) / count;
    for (int32_t i = 0; i < count; i++) {
        bool is_taken = (size_t)i < shell->devices.seated;
        Rect seat = {area.x + i * pitch, area.y, pitch - SEAT_GAP, SEAT_HEIGHT};
        int32_t centre = seat.x + seat.width / 2;
        char number[OPTION_TEXT_MAX_BYTES];
        text_format(number, sizeof number, "%d", i + 1);
        ui_panel(ui, seat, 8, is_taken ? THEME_RAISED : THEME_PANEL, OPAQUE * 7 / 8);
        ui_text(ui, centre, seat.y + SEAT_HEIGHT * 2 / 5, number,
                (TextFormat){is_taken ? THEME_ACCENT : THEME_FAINT, TEXT_LOGO, ALIGN_CENTRE,
                             .bold = true});
        ui_text(ui, centre, seat.y + SEAT_HEIGHT * 4 / 5,
                is_taken ? shell->devices.all[shell->devices.seats[i]].name : "Free",
                (TextFormat){is_taken ? THEME_TEXT : THEME_FAINT, TEXT_SMALL, ALIGN_CENTRE,
                             .max_width = seat.width - SEAT_GAP});
    }
    return SEAT_HEIGHT + SEAT_GAP;
}

const Screen screen_players = {"Players", build, .draw_above = draw_seats, .intercept = intercept,
                               .is_narrow = true};
