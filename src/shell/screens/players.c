/* players.c: who shares the screen. Each controller joins by its own Jump, and then chooses its
 * character with its own Left and Right. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

enum { SEAT_HEIGHT = 84, SEAT_GAP = 10 };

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

static const Game *game_of(const Page *page)
{
    return ((const Install *)page->data)->game;
}

/* The row that chooses a seat's character. It has no label if the game offers no choice. */
static Row character_row(Shell *shell, const Page *page, int32_t seat)
{
    const Install *install = page->data;
    int option = options_find_seat(install->game->play_options, seat + 1);
    if (option < 0) {
        return (Row){0};
    }
    Row row =
        row_of_play_option(shell, install->game, install->catalogue.choice_names, (size_t)option);
    row.label = menu_text(shell, "Player %d", seat + 1);
    return row;
}

static void build(Shell *shell, Page *page)
{
    char left[CONTROL_NAME_MAX_BYTES];
    char right[CONTROL_NAME_MAX_BYTES];
    shell_control_label(shell, shell->bindings.of[LAYOUT_LEFT_HALF][ACTION_JUMP].controls[0], left);
    shell_control_label(shell, shell->bindings.of[LAYOUT_RIGHT_HALF][ACTION_JUMP].controls[0],
                        right);
    shell->menus.subtitle = menu_text(
        shell,
        "To join, press Jump on a pad, or %s on the keyboard. A second on the keyboard presses %s",
        left, right);
    rows_add_back(shell, "Done");
    for (int32_t seat = 0; seat < shell_player_count(shell, game_of(page)); seat++) {
        Row row = character_row(shell, page, seat);
        if (row.label) {
            menu_add(shell, row);
        }
    }
    menu_add(shell, (Row){"Play alone", .choose = play_alone});
}

/* Whose press this is, and what it means to him. */
static uint8_t find_controller(const Shell *shell, const Event *event, ActionSet *actions)
{
    const Bindings *bindings = &shell->bindings;
    *actions = bindings_actions_in(bindings, LAYOUT_RIGHT_HALF, event->control);
    bool is_shared = seats_find(&shell->devices, CONTROLLER_RIGHT_HALF) >= 0;
    if (*actions & ACTION_BIT(ACTION_JUMP) || (is_shared && *actions)) {
        return CONTROLLER_RIGHT_HALF;
    }
    *actions = bindings_actions(bindings, event->control) |
               bindings_actions_in(bindings, LAYOUT_LEFT_HALF, event->control);
    return event->device;
}

static bool intercept(Shell *shell, Page *page, const Event *event)
{
    ActionSet actions = 0;
    uint8_t controller = find_controller(shell, event, &actions);
    int32_t seat = seats_find(&shell->devices, controller);
    if (seat < 0) {
        return actions & ACTION_BIT(ACTION_JUMP) &&
               shell->devices.seated < seat_count(game_of(page)) &&
               seats_join(&shell->devices, controller);
    }
    const Row *selected = menu_selected(shell);
    Row own = character_row(shell, page, seat);
    /* On a character's row, Left and Right change that row, whoever presses them. */
    if (!own.label || !(actions & ACTION_RANGE(ACTION_LEFT, ACTION_RIGHT)) ||
        (selected && selected->adjust)) {
        return false;
    }
    own.adjust(shell, &own, actions & ACTION_BIT(ACTION_LEFT) ? -1 : 1);
    return true;
}

static const char *controller_name(const Devices *devices, uint8_t controller)
{
    if (controller == CONTROLLER_RIGHT_HALF) {
        return "Right keys";
    }
    if (controller == 0 && seats_find(devices, CONTROLLER_RIGHT_HALF) >= 0) {
        return "Left keys";
    }
    return devices->all[controller].name[0] ? devices->all[controller].name : "Unplugged";
}

static void draw_seat(Shell *shell, const Ui *ui, int32_t seat, Rect area)
{
    bool is_taken = (size_t)seat < shell->devices.seated;
    int32_t centre = area.x + area.width / 2;
    char number[OPTION_TEXT_MAX_BYTES];
    text_format(number, sizeof number, "%d", seat + 1);
    ui_panel(ui, area, 8, is_taken ? THEME_RAISED : THEME_PANEL, OPAQUE * 7 / 8);
    ui_text(
        ui, centre, area.y + area.height / 3, number,
        (TextFormat){is_taken ? THEME_ACCENT : THEME_FAINT, TEXT_LOGO, ALIGN_CENTRE, .bold = true});
    TextFormat name = {is_taken ? THEME_TEXT : THEME_FAINT, TEXT_SMALL, ALIGN_CENTRE,
                       .max_width = area.width - SEAT_GAP};
    ui_text(ui, centre, area.y + area.height * 4 / 5,
            is_taken ? controller_name(&shell->devices, shell->devices.seats[seat]) : "Free", name);
}

static int32_t draw_seats(Shell *shell, const Ui *ui, Rect area)
{
    int32_t count = (int32_t)seat_count(game_of(menu_page(shell)));
    int32_t pitch = (area.width + SEAT_GAP) / count;
    for (int32_t seat = 0; seat < count; seat++) {
        draw_seat(shell, ui, seat,
                  (Rect){area.x + seat * pitch, area.y, pitch - SEAT_GAP, SEAT_HEIGHT});
    }
    return SEAT_HEIGHT + SEAT_GAP;
}

const Screen screen_players = {"Players", build, .draw_above = draw_seats, .intercept = intercept};
