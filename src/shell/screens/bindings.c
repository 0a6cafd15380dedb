/* bindings.c: choosing which controls do what, in each layout: for all games, or for the one that
 * is the page's data. */
#include "shell/state.h"

#include "platform/clock.h"
#include "shell/screens/screens.h"

#include <string.h>

/* A pad has no button to spare for cancelling, so waiting does it. */
enum { CAPTURE_MS = 5000 };

static Layout layout_of(size_t index)
{
    return (Layout)(index / ACTION_COUNT);
}

static Action action_of(size_t index)
{
    return (Action)(index % ACTION_COUNT);
}

static const char *describe(Shell *shell, const Binding *binding)
{
    const char *text = "";
    for (size_t i = 0; i < binding_count(binding); i++) {
        char label[CONTROL_NAME_MAX_BYTES];
        shell_control_label(shell, binding->controls[i], label);
        text = menu_text(shell, "%s%s%s", text, i > 0 ? ", " : "", label);
    }
    return text;
}

static void store(Shell *shell, const Game *game, const Bindings *bindings)
{
    Settings *settings = &shell->settings;
    Settings before = *settings;
    if (game) {
        game_bindings_set(&settings_of_game(settings, game)->bindings, &settings->bindings,
                          bindings);
    } else {
        settings->bindings = *bindings;
    }
    shell_settings_changed(shell, &before);
}

static void clear(Shell *shell, const Row *row)
{
    Bindings bindings = settings_bindings(&shell->settings, row->data);
    bindings.of[layout_of(row->index)][action_of(row->index)] = (Binding){{0}};
    store(shell, row->data, &bindings);
}

void bindings_reset(Shell *shell, const Game *game, Layout layout)
{
    Settings *settings = &shell->settings;
    Settings before = *settings;
    if (game) {
        game_bindings_clear(&settings_of_game(settings, game)->bindings, layout);
    } else {
        Bindings usual = bindings_default();
        memcpy(settings->bindings.of[layout], usual.of[layout], sizeof usual.of[layout]);
    }
    shell_settings_changed(shell, &before);
}

void bindings_use_original(Shell *shell, const Game *game)
{
    Settings before = shell->settings;
    game_bindings_use_original(&settings_of_game(&shell->settings, game)->bindings, game);
    shell_settings_changed(shell, &before);
}

static void reset(Shell *shell, size_t layout, const char *text)
{
    (void)text;
    bindings_reset(shell, menu_page(shell)->data, (Layout)layout);
}

static void use_original(Shell *shell, size_t layout, const char *text)
{
    (void)layout, (void)text;
    bindings_use_original(shell, menu_page(shell)->data);
}

static void add_presets(Shell *shell, const Game *game, Layout layout)
{
    static const Confirmation to_usual = {"Undo your layout?", "Reset it", reset};
    static const Confirmation to_original = {"Replace this layout?", "Replace it", use_original};
    Row row = {game ? "Reset to the shared layout" : "Reset to the usual layout",
               .opens = &screen_confirm, .data = &to_usual, .index = layout,
               .text = layout_titles[layout]};
    menu_add_heading(shell, "Presets", NULL);
    menu_add(shell, row);
    if (game && game->original_keys && layout == (Layout)DEVICE_KEYBOARD) {
        row.label = "Use the original's keys";
        row.data = &to_original;
        menu_add(shell, row);
    }
}

static void build_bindings(Shell *shell, Page *page)
{
    static const char *const headings[ACTION_COUNT] = {
        [ACTION_LEFT] = "Playing",
        [ACTION_PAUSE] = "Warren",
        [ACTION_STEP_BACK] = "Watching a replay",
        [ACTION_NUMBER_1] = "Items",
    };
    const Game *game = page->data;
    Layout layout = (Layout)page->index;
    Bindings bindings = settings_bindings(&shell->settings, game);
    shell->menus.title = layout_titles[layout];
    shell->menus.subtitle = game ? menu_text(shell, "For %s only", game->title)
                                 : "For every game that has no layout of its own";
    for (Action action = 0; action < layout_action_count(layout); action++) {
        if (headings[action]) {
            menu_add_heading(shell, headings[action], NULL);
        }
        const char *controls = describe(shell, &bindings.of[layout][action]);
        menu_add(shell, (Row){action_defs[action].label, *controls ? controls : "-",
                              *controls ? controls : "Nothing does this.", .opens = &screen_capture,
                              .choose_label = "Add", .remove = clear, .remove_label = "Clear",
                              .data = game, .index = page->index * ACTION_COUNT + action});
    }
    add_presets(shell, game, layout);
}

const Screen screen_bindings = {.build = build_bindings};

static void build_capture(Shell *shell, Page *page)
{
    shell->menus.title = action_defs[action_of(page->index)].label;
    shell->menus.subtitle = layout_device(layout_of(page->index)) == DEVICE_KEYBOARD
                                ? "Press a key or a mouse button. Press Esc, or wait, to cancel"
                                : "Press a button or move a stick. Wait to cancel";
}

static bool capture(Shell *shell, Page *page, const Event *event)
{
    if (event->control == KEY_ESCAPE) {
        return false;
    }
    if (control_device(event->control) != layout_device(layout_of(page->index))) {
        return true;
    }
    Bindings bindings = settings_bindings(&shell->settings, page->data);
    ActionSet unbound =
        bindings_add(&bindings, layout_of(page->index), action_of(page->index), event->control);
    store(shell, page->data, &bindings);
    menu_pop(shell);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (unbound & ACTION_BIT(action)) {
            char label[CONTROL_NAME_MAX_BYTES];
            shell_control_label(shell, event->control, label);
            shell_notify(shell, "%s no longer does %s", label, action_defs[action].label);
        }
    }
    return true;
}

static void count_down(Shell *shell, Page *page)
{
    shell->needs_drawing = true;
    if (page->age_ns >= CAPTURE_MS * NS_PER_MS) {
        menu_pop(shell);
    }
}

static int32_t draw_time_left(Shell *shell, const Ui *ui, Rect area)
{
    Rect bar = {area.x + 10, area.y + 10, area.width / 2, 6};
    ui_panel(ui, bar, 3, THEME_RAISED, OPAQUE);
    bar.width -= (int32_t)(bar.width * menu_page(shell)->age_ns / (CAPTURE_MS * NS_PER_MS));
    ui_panel(ui, bar, 3, THEME_ACCENT, OPAQUE);
    return 0;
}

const Screen screen_capture = {.build = build_capture,
                               .draw_above = draw_time_left,
                               .intercept = capture,
                               .advance = count_down};
