/* controls.c: the open game's controls, for the device in hand. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

enum { PADDING = 12, GAP = 12, LINE_HEIGHT = 18, KEY_GAP = 3 };

typedef struct {
    const Shell *shell;
    const Ui *ui;
    Layout layout;
    Rect rest;
} Column;

/* As many of its keys as fit, and what they do. */
static void draw_line(Column *column, const char *meaning, const Control *controls, size_t count)
{
    Rect *rest = &column->rest;
    if (count == 0 || rest->height < LINE_HEIGHT) {
        return;
    }
    int32_t middle = rest->y + LINE_HEIGHT / 2;
    int32_t x = rest->x;
    int32_t keys_end = rest->x + rest->width * 2 / 5;
    for (size_t i = 0; i < count; i++) {
        char label[CONTROL_NAME_MAX_BYTES];
        shell_control_label(column->shell, controls[i], label);
        if (controls[i] != CONTROL_NONE && (i == 0 || x + ui_key_width(label) < keys_end)) {
            x += ui_key(column->ui, x, middle, label, false) + KEY_GAP;
        }
    }
    x = int_max(x, keys_end);
    ui_text(column->ui, x, middle, meaning,
            (TextFormat){THEME_TEXT, .max_width = rest->x + rest->width - x});
    rest->y += LINE_HEIGHT;
    rest->height -= LINE_HEIGHT;
}

static const Binding *binding_of(const Column *column, Action action)
{
    return &column->shell->bindings.of[column->layout][action];
}

static void draw_action(Column *column, Action action, const char *meaning)
{
    const Binding *binding = binding_of(column, action);
    draw_line(column, meaning, binding->controls, binding_count(binding));
}

static void draw_game_controls(Column *column, const Session *session)
{
    enum { DIRECTIONS = ACTION_DOWN + 1 };
    const uint32_t sideways = WARREN_BUTTON_LEFT | WARREN_BUTTON_RIGHT;
    uint32_t named = 0;
    for (const ControlDef *def = session_game(session)->controls; def->button; def++) {
        named |= def->button;
    }
    if (!(named & sideways)) {
        Control arrows[DIRECTIONS];
        for (Action action = 0; action <= ACTION_DOWN; action++) {
            arrows[action] = binding_of(column, action)->controls[0];
        }
        draw_line(column, "Move", arrows, DIRECTIONS);
    }
    for (const ControlDef *def = session_game(session)->controls; def->button; def++) {
        Control firsts[ACTION_COUNT];
        size_t count = 0;
        Action last = 0;
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (action_defs[action].button & def->button &&
                binding_count(binding_of(column, action))) {
                firsts[count++] = binding_of(column, action)->controls[0];
                last = action;
            }
        }
        if (count == 1) {
            draw_action(column, last, def->label);
        } else {
            draw_line(column, def->label, firsts, count);
        }
    }
    if (session_level(session)->uses_mouse) {
        bool on_keys = column->layout == (Layout)DEVICE_KEYBOARD;
        Control look[] = {binding_of(column, ACTION_LOOK_LEFT)->controls[0],
                          binding_of(column, ACTION_LOOK_RIGHT)->controls[0]};
        draw_line(column, on_keys ? "Look (or the mouse)" : "Look", look, COUNT_OF(look));
    }
}

static Column open_column(const Shell *shell, const Ui *ui, Layout layout, Rect area)
{
    ui_framed_panel(ui, area);
    return (Column){shell,
                    ui,
                    layout,
                    {area.x + PADDING, area.y + PADDING / 2, area.width - 2 * PADDING,
                     area.height - PADDING / 2}};
}

static void draw_own_controls(Column *column)
{
    static const Action alone[] = {
        ACTION_PAUSE, ACTION_REWIND,     ACTION_QUICK_SAVE, ACTION_QUICK_LOAD, ACTION_RESTART,
        ACTION_TIMER, ACTION_FULLSCREEN, ACTION_SCREENSHOT, ACTION_CONTROLS,   ACTION_COUNT,
    };
    static const Action online[] = {ACTION_PAUSE,      ACTION_CHAT,       ACTION_TIMER,
                                    ACTION_FULLSCREEN, ACTION_SCREENSHOT, ACTION_CONTROLS,
                                    ACTION_COUNT};
    for (const Action *action = column->shell->online.net ? online : alone; *action != ACTION_COUNT;
         action++) {
        draw_action(column, *action, action_defs[*action].label);
    }
}

static bool shows_halves(const Shell *shell)
{
    return shell->devices.shares_keyboard && shell->devices.last_used == DEVICE_KEYBOARD;
}

static int32_t draw_controls(Shell *shell, const Ui *ui, Rect area)
{
    enum { LINES = 9, HEIGHT = LINES * LINE_HEIGHT + PADDING };
    const Session *session = play_session(&shell->play);
    Rect first = {area.x, area.y, area.width, HEIGHT};
    Rect second = first;
    if (ui_is_portrait(ui)) {
        second.y += HEIGHT + GAP / 2;
    } else {
        first.width = shows_halves(shell) ? (area.width - GAP) / 2 : area.width * 2 / 3 - GAP;
        second.x += first.width + GAP;
        second.width -= first.width + GAP;
    }
    if (shows_halves(shell)) {
        Column left = open_column(shell, ui, LAYOUT_LEFT_HALF, first);
        Column right = open_column(shell, ui, LAYOUT_RIGHT_HALF, second);
        draw_game_controls(&left, session);
        draw_game_controls(&right, session);
    } else {
        Column game = open_column(shell, ui, (Layout)shell->devices.last_used, first);
        Column own = open_column(shell, ui, game.layout, second);
        draw_game_controls(&game, session);
        draw_own_controls(&own);
    }
    return second.y + HEIGHT + GAP / 2 - area.y;
}

static void use_original(Shell *shell, const Row *row)
{
    bindings_use_original(shell, row->data);
}

static void use_shared(Shell *shell, const Row *row)
{
    bindings_reset(shell, row->data, (Layout)DEVICE_KEYBOARD);
}

/* It changes the layout that is in force: the game's own, if it has one. */
static void add_change(Shell *shell, const char *label, const Game *game, Layout layout)
{
    bool is_own = game_bindings_differ(&settings_of_game(&shell->settings, game)->bindings, layout);
    menu_add(shell, (Row){label, .opens = &screen_bindings, .data = is_own ? game : NULL,
                          .index = layout});
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    const Devices *devices = &shell->devices;
    const Game *game = session_game(play_session(&shell->play));
    const GameBindings *own = &settings_of_game(&shell->settings, game)->bindings;
    Layout layout = (Layout)devices->last_used;
    rows_add_back(shell, shell->menus.depth > 1 ? "Back" : "Play");
    if (shows_halves(shell)) {
        shell->menus.subtitle =
            menu_text(shell, "The keyboard is shared. Player %d has its right half",
                      devices->players[CONTROLLER_RIGHT_HALF] + 1);
        add_change(shell, "Change the left keys", game, LAYOUT_LEFT_HALF);
        add_change(shell, "Change the right keys", game, LAYOUT_RIGHT_HALF);
        return;
    }
    shell->menus.subtitle = layout_titles[layout];
    add_change(shell, "Change them", game, layout);
    if (!game->original_keys || devices->last_used != DEVICE_KEYBOARD) {
        return;
    }
    /* Neither is offered where it would undo a person's own choices. */
    if (!game_bindings_differ(own, layout)) {
        menu_add(shell, (Row){"Use the original's keys", .choose = use_original, .data = game});
    } else if (game_bindings_are_original(own, game)) {
        menu_add(shell, (Row){"Use Warren's keys", .choose = use_shared, .data = game});
    }
}

const Screen screen_controls = {"Controls", build, .draw_above = draw_controls};
