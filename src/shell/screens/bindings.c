/* bindings.c: choosing which controls do what, on each kind of device. */
#include "shell/state.h"

#include "platform/clock.h"
#include "shell/screens/screens.h"

#include <string.h>

/* A pad has no button to spare for cancelling, so waiting does it. */
enum { CAPTURE_MS = 5000 };

static DeviceKind kind_of(size_t index)
{
    return (DeviceKind)(index / ACTION_COUNT);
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

static void clear(Shell *shell, const Row *row)
{
    Settings before = shell->settings;
    shell->settings.bindings.of[kind_of(row->index)][action_of(row->index)] = (Binding){{0}};
    shell_settings_changed(shell, &before);
}

static void reset(Shell *shell, size_t kind, const char *text)
{
    (void)text;
    Settings before = shell->settings;
    Bindings usual = bindings_default();
    memcpy(shell->settings.bindings.of[kind], usual.of[kind], sizeof usual.of[kind]);
    shell_settings_changed(shell, &before);
}

static void build_bindings(Shell *shell, Page *page)
{
    static const Confirmation question = {"Undo your layout?", "Reset it", reset};
    static const char *const headings[ACTION_COUNT] = {
        [ACTION_LEFT] = "Playing",
        [ACTION_PAUSE] = "Warren",
        [ACTION_STEP_BACK] = "Watching a replay",
        [ACTION_NUMBER_1] = "Items",
    };
    shell->menus.title = device_kind_titles[page->index];
    for (size_t action = 0; action < ACTION_COUNT; action++) {
        if (headings[action]) {
            menu_add_heading(shell, headings[action], NULL);
        }
        const char *controls = describe(shell, &shell->settings.bindings.of[page->index][action]);
        menu_add(shell, (Row){action_defs[action].label, *controls ? controls : "-",
                              *controls ? controls : "Nothing does this.", .opens = &screen_capture,
                              .choose_label = "Add", .remove = clear, .remove_label = "Clear",
                              .index = page->index * ACTION_COUNT + action});
    }
    menu_add(shell, (Row){"Reset to the usual layout", .opens = &screen_confirm, .data = &question,
                          .index = page->index, .text = shell->menus.title});
}

const Screen screen_bindings = {.build = build_bindings};

static void build_capture(Shell *shell, Page *page)
{
    shell->menus.title = action_defs[action_of(page->index)].label;
    shell->menus.subtitle = kind_of(page->index) == DEVICE_KEYBOARD
                                ? "Press a key or a mouse button. Press Esc, or wait, to cancel"
                                : "Press a button or move a stick. Wait to cancel";
}

static bool capture(Shell *shell, Page *page, const Event *event)
{
    if (event->control == KEY_ESCAPE) {
        return false;
    }
    if (control_device(event->control) != kind_of(page->index)) {
        return true;
    }
    Settings before = shell->settings;
    ActionSet unbound =
        bindings_add(&shell->settings.bindings, action_of(page->index), event->control);
    shell_settings_changed(shell, &before);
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
