/* controls.c: the open game's controls, for the device in hand. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

enum { PADDING = 10, GAP = 8, LINE_HEIGHT = 16, KEY_GAP = 3, OWN_WIDTH = 160 };
enum { TABLE_MAX_LINES = 16, TABLE_MAX_COLUMNS = 2 };

/* What some actions do. With one action all of its keys are shown, and otherwise each one's first.
 */
typedef struct {
    const char *meaning;
    ActionSet actions;
} Line;

/* A column of keys for each layout, and then their meanings. */
typedef struct {
    Layout layouts[TABLE_MAX_COLUMNS];
    size_t column_count;
    Line lines[TABLE_MAX_LINES];
    size_t line_count;
} Table;

static const ActionSet looking = ACTION_RANGE(ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT);

static void add_line(Table *table, const char *meaning, ActionSet actions)
{
    if (table->line_count < TABLE_MAX_LINES) {
        table->lines[table->line_count++] = (Line){meaning, actions};
    }
}

static bool shows_halves(const Shell *shell)
{
    return shell->devices.shares_keyboard && shell->devices.last_used == DEVICE_KEYBOARD;
}

static Table game_table(const Shell *shell)
{
    const Session *session = play_session(&shell->play);
    Table table = {{(Layout)shell->devices.last_used}, .column_count = 1};
    if (shows_halves(shell)) {
        table = (Table){{LAYOUT_LEFT_HALF, LAYOUT_RIGHT_HALF}, .column_count = 2};
    }
    if (!(game_buttons(session_game(session)) & (WARREN_BUTTON_LEFT | WARREN_BUTTON_RIGHT))) {
        add_line(&table, "Move", ACTION_RANGE(ACTION_LEFT, ACTION_DOWN));
    }
    for (const ControlDef *def = session_game(session)->controls; def->button; def++) {
        ActionSet actions = 0;
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (action_defs[action].button & def->button) {
                actions |= ACTION_BIT(action);
            }
        }
        add_line(&table, def->label, actions);
    }
    if (session_game(session)->has_first_person) {
        bool has_mouse = layout_has_mouse(table.layouts[0]);
        add_line(&table, has_mouse ? "Turn in first person (or the mouse)" : "Turn in first person",
                 looking);
    }
    return table;
}

static Table own_table(const Shell *shell)
{
    static const Action alone[] = {
        ACTION_PAUSE,      ACTION_REWIND,   ACTION_QUICK_SAVE, ACTION_QUICK_LOAD,
        ACTION_RESTART,    ACTION_TIMER,    ACTION_TOOLS,      ACTION_FULLSCREEN,
        ACTION_SCREENSHOT, ACTION_CONTROLS, ACTION_COUNT,
    };
    static const Action online[] = {ACTION_PAUSE,      ACTION_CHAT,       ACTION_TIMER,
                                    ACTION_FULLSCREEN, ACTION_SCREENSHOT, ACTION_CONTROLS,
                                    ACTION_COUNT};
    Table table = {{(Layout)shell->devices.last_used}, .column_count = 1};
    for (const Action *action = shell->online.net ? online : alone; *action != ACTION_COUNT;
         action++) {
        if (binding_count(&shell->bindings.of[table.layouts[0]][*action]) > 0) {
            add_line(&table, action_defs[*action].label, ACTION_BIT(*action));
        }
    }
    return table;
}

/* Each action's first key, and for a lone action as many more as fit in `area`. Returns the width
 * of the first keys; draws if `ui` is set. */
static int32_t lay_out_keys(const Shell *shell, const Ui *ui, Layout layout, ActionSet actions,
                            Rect area)
{
    int32_t width = 0;
    int32_t x = area.x;
    if (actions == looking && layout_turns_sideways(&shell->bindings, layout)) {
        actions = ACTION_RANGE(ACTION_LEFT, ACTION_RIGHT);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Binding *binding = &shell->bindings.of[layout][action];
        for (size_t i = 0; actions & ACTION_BIT(action) && i < binding_count(binding); i++) {
            char label[CONTROL_NAME_MAX_BYTES];
            shell_control_label(shell, binding->controls[i], label);
            int32_t more = ui_key_width(label) + KEY_GAP;
            bool is_extra = actions == ACTION_BIT(action) && x + more <= area.x + area.width;
            if (i == 0) {
                width += more;
            }
            if (ui && (i == 0 || is_extra)) {
                x += ui_key(ui, x, area.y + LINE_HEIGHT / 2, label, false) + KEY_GAP;
            }
        }
    }
    return width;
}

/* Wide enough for every first key, and sharing out whatever the meanings leave. */
static int32_t column_width(const Shell *shell, const Table *table, int32_t room)
{
    int32_t keys = 0;
    int32_t meanings = 0;
    for (const Line *line = table->lines; line < table->lines + table->line_count; line++) {
        meanings = int_max(meanings, font_width(line->meaning, 1));
        for (size_t i = 0; i < table->column_count; i++) {
            keys = int_max(keys,
                           lay_out_keys(shell, NULL, table->layouts[i], line->actions, (Rect){0}));
        }
    }
    return int_max(keys + KEY_GAP, int_min(room - meanings - 1, room / 2) /
                                       int_max((int32_t)table->column_count, 1));
}

/* Returns the height that it needs; draws what fits if `ui` is set. A long meaning wraps. */
static int32_t lay_out_table(const Shell *shell, const Ui *ui, const Table *table, Rect area)
{
    int32_t room = area.width - 2 * PADDING;
    int32_t width = column_width(shell, table, room);
    int32_t keys_width = width * (int32_t)table->column_count;
    int32_t left = area.x + PADDING;
    int32_t y = area.y + PADDING / 2;
    if (table->column_count > 1) {
        const uint8_t players[] = {shell->devices.players[0],
                                   shell->devices.players[CONTROLLER_RIGHT_HALF]};
        for (size_t i = 0; ui && i < COUNT_OF(players); i++) {
            char heading[UI_TEXT_MAX_BYTES];
            text_format(heading, sizeof heading, "Player %d", players[i] + 1);
            ui_text(ui, left + (int32_t)i * width, y + LINE_HEIGHT / 2, heading,
                    (TextFormat){THEME_ACCENT, .bold = true});
        }
        y += LINE_HEIGHT;
    }
    for (const Line *line = table->lines; line < table->lines + table->line_count; line++) {
        Rect text = {left + keys_width, y + (LINE_HEIGHT - FONT_LINE_HEIGHT) / 2,
                     room - keys_width};
        text.height = ui_paragraph_height(line->meaning, text.width);
        int32_t height = text.height + LINE_HEIGHT - FONT_LINE_HEIGHT;
        if (ui && y + height <= area.y + area.height) {
            for (size_t i = 0; i < table->column_count; i++) {
                lay_out_keys(shell, ui, table->layouts[i], line->actions,
                             (Rect){left + (int32_t)i * width, y, width, height});
            }
            ui_paragraph(ui, text, line->meaning, THEME_TEXT);
        }
        y += height;
    }
    return y + PADDING / 2 - area.y;
}

bool controls_draw_tables(Shell *shell, const Ui *ui, Rect *area)
{
    /* What is kept for the rows below. */
    enum { LIST_HEIGHT = 50 };
    const Table tables[] = {game_table(shell), own_table(shell)};
    Rect places[] = {*area, *area};
    if (!ui_is_portrait(ui)) {
        places[0].width -= OWN_WIDTH + GAP;
        places[1] = (Rect){area->x + area->width - OWN_WIDTH, area->y, OWN_WIDTH, 0};
    }
    bool fits = true;
    int32_t limit = area->y + area->height - LIST_HEIGHT;
    int32_t bottom = area->y;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Rect place = places[i];
        if (ui_is_portrait(ui)) {
            place.y = bottom;
        }
        int32_t needed = lay_out_table(shell, NULL, &tables[i], place);
        place.height = int_clamp(limit - place.y, 0, needed);
        fits &= place.height == needed;
        ui_framed_panel(ui, place);
        lay_out_table(shell, ui, &tables[i], place);
        bottom = int_max(bottom, place.y + place.height + GAP / 2);
    }
    *area = (Rect){area->x, bottom, area->width, area->y + area->height - bottom};
    return fits;
}

static int32_t draw_controls(Shell *shell, const Ui *ui, Rect area)
{
    Rect rest = area;
    controls_draw_tables(shell, ui, &rest);
    return rest.y - area.y;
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
        shell->menus.subtitle = "The keyboard is shared";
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
