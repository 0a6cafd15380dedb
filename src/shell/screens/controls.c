/* controls.c: the open game's controls, for the device in hand. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

enum { PADDING = 12, GAP = 12, LINE_HEIGHT = 19, KEY_GAP = 3, ROWS_HEIGHT = 52 };

typedef struct {
    const Shell *shell;
    const Ui *ui;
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
    int32_t keys_end = rest->x + rest->width * 9 / 20;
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
    return &column->shell->settings.bindings.of[column->shell->devices.last_used][action];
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
        bool on_keys = column->shell->devices.last_used == DEVICE_KEYBOARD;
        Control look[] = {binding_of(column, ACTION_LOOK_LEFT)->controls[0],
                          binding_of(column, ACTION_LOOK_RIGHT)->controls[0]};
        draw_line(column, on_keys ? "Look (or the mouse)" : "Look", look, COUNT_OF(look));
    }
}

static Column open_column(const Shell *shell, const Ui *ui, Rect area)
{
    ui_framed_panel(ui, area);
    return (Column){shell,
                    ui,
                    {area.x + PADDING, area.y + PADDING / 2, area.width - 2 * PADDING,
                     area.height - PADDING / 2}};
}

static int32_t draw_controls(Shell *shell, const Ui *ui, Rect area)
{
    static const Action own[] = {
        ACTION_PAUSE, ACTION_REWIND,     ACTION_QUICK_SAVE, ACTION_QUICK_LOAD, ACTION_RESTART,
        ACTION_TIMER, ACTION_FULLSCREEN, ACTION_SCREENSHOT, ACTION_CONTROLS,
    };
    static const Action online[] = {ACTION_PAUSE,      ACTION_CHAT,       ACTION_TIMER,
                                    ACTION_FULLSCREEN, ACTION_SCREENSHOT, ACTION_CONTROLS};
    const Session *session = play_session(&shell->play);
    int32_t lines = 1 + session_level(session)->uses_mouse;
    for (const ControlDef *def = session_game(session)->controls; def->button; def++) {
        lines++;
    }
    lines = int_max(lines, COUNT_OF(own));
    area.height = int_min(area.height - ROWS_HEIGHT, lines * LINE_HEIGHT + PADDING);
    Rect left = {area.x, area.y, area.width * 3 / 5 - GAP, area.height};
    Rect right = {left.x + left.width + GAP, area.y, area.width - left.width - GAP, area.height};
    Column column = open_column(shell, ui, left);
    draw_game_controls(&column, session);
    column = open_column(shell, ui, right);
    const Action *actions = shell->online.net ? online : own;
    for (size_t i = 0; i < (shell->online.net ? COUNT_OF(online) : COUNT_OF(own)); i++) {
        draw_action(&column, actions[i], action_defs[actions[i]].label);
    }
    return area.height + GAP / 2;
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = device_kind_titles[shell->devices.last_used];
    rows_add_back(shell, shell->menus.depth > 1 ? "Back" : "Play");
    menu_add(shell,
             (Row){"Change them", .opens = &screen_bindings, .index = shell->devices.last_used});
}

const Screen screen_controls = {"Controls", build, .draw_above = draw_controls, .is_narrow = true};
