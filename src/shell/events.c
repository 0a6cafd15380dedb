/* events.c: sends each event to the menu or the game, whichever is in front. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/input/typing.h"
#include "shell/screens/screens.h"

#include <string.h>

void shell_set_key_labels(Shell *shell, const char *(*label)(Control key))
{
    shell->key_label = label;
}

void shell_control_label(const Shell *shell, Control control, char label[CONTROL_NAME_MAX_BYTES])
{
    static const char *const arrows[] = {FONT_RIGHT, FONT_LEFT, FONT_DOWN, FONT_UP};
    static const char *const pad_arrows[] = {FONT_UP, FONT_DOWN, FONT_LEFT, FONT_RIGHT};
    const char *own = shell->key_label && control < MOUSE_LEFT ? shell->key_label(control) : NULL;
    if (control >= KEY_RIGHT && control <= KEY_UP) {
        own = arrows[control - KEY_RIGHT];
    } else if (control >= PAD_UP && control <= PAD_RIGHT) {
        own = pad_arrows[control - PAD_UP];
    }
    if (own) {
        text_copy(label, CONTROL_NAME_MAX_BYTES, own);
    } else {
        control_name(control, label);
    }
}

bool shell_touch_label(const Shell *shell, Action action, char label[CONTROL_NAME_MAX_BYTES])
{
    if (action == ACTION_REWIND) {
        return text_copy(label, CONTROL_NAME_MAX_BYTES, "Rewind");
    }
    if (!shell->play.run) {
        return false;
    }
    const Game *game = session_game(play_session(&shell->play));
    for (const ControlDef *def = game->controls; def->button; def++) {
        if (def->button & action_defs[action].button) {
            /* Its first clause. */
            size_t length = strcspn(def->label, ",;(");
            if (length > 0 && def->label[length] == '(') {
                length--;
            }
            return text_format(label, CONTROL_NAME_MAX_BYTES, "%.*s", (int)length, def->label);
        }
    }
    return false;
}

void shell_action_label(const Shell *shell, Action action, char label[CONTROL_NAME_MAX_BYTES])
{
    if (shell->shows_touch_controls && shell_touch_label(shell, action, label)) {
        return;
    }
    const Bindings *bindings = &shell->bindings;
    Control control = bindings->of[shell->devices.last_used][action].controls[0];
    control = control ? control : bindings->of[DEVICE_KEYBOARD][action].controls[0];
    if (control) {
        shell_control_label(shell, control, label);
    } else {
        text_copy(label, CONTROL_NAME_MAX_BYTES, "(none)");
    }
}

static void take_screenshot(Shell *shell)
{
    char path[PATH_MAX_BYTES];
    Error error;
    if (shell_check(shell, shell_screenshot(shell, NULL, path, &error), &error)) {
        shell_notify(shell, "Screenshot: %s", path);
    }
}

static void press(Shell *shell, const Event *event)
{
    const Page *page = menu_page(shell);
    ActionSet actions = devices_actions(&shell->devices, &shell->bindings, event->control);
    const bool *down = shell->devices.all[0].down;
    if (typing_is_enter(event->control) && (down[KEY_LEFT_ALT] || down[KEY_RIGHT_ALT])) {
        actions = ACTION_BIT(ACTION_FULLSCREEN);
        devices_suppress_held(&shell->devices, &shell->bindings);
    } else if (event->control == KEY_ESCAPE) {
        actions = ACTION_BIT(ACTION_PAUSE);
    }
    if (!page && chat_handle(shell, event)) {
        return;
    }
    if (page && (page->screen == &screen_capture || page->screen->takes_text)) {
        actions = 0;
    }
    if (actions & ACTION_BIT(ACTION_FULLSCREEN)) {
        shell_set(shell, SETTING_FULLSCREEN, !shell->settings.values[SETTING_FULLSCREEN]);
    } else if (actions & ACTION_BIT(ACTION_SCREENSHOT)) {
        take_screenshot(shell);
    } else if (page) {
        menu_handle(shell, event);
    } else if (studio_is_open(&shell->play.studio)) {
        studio_press(shell, event, actions);
    } else if (event->control != MOUSE_LEFT || !playback_point(shell)) {
        if (event->control == KEY_ENTER || event->control == KEY_KEYPAD_ENTER) {
            /* It answers "Ready?", and is not meant as Next, which would glance or change weapon.
             */
            if (shell->play.waits_for_key && (actions & ACTION_BIT(ACTION_NEXT))) {
                devices_suppress(&shell->devices, event->device, event->control);
            }
            play_press_enter(shell);
        }
        play_press(shell, actions);
    }
}

void shell_tap_picture(Shell *shell)
{
    if (shell->play.run && shell->menus.depth == 0) {
        play_press_enter(shell);
        play_press(shell, 0);
    }
}

static void move_pointer(Shell *shell, const Event *event)
{
    const Picture *picture = &shell->picture;
    if (!picture->canvas) {
        return;
    }
    Rect place = picture->place;
    shell->pointer_x =
        (int32_t)((int64_t)(event->x - place.x) * picture->canvas->width / place.width);
    shell->pointer_y =
        (int32_t)((int64_t)(event->y - place.y) * picture->canvas->height / place.height);
    if (shell->menus.depth > 0) {
        menu_handle(shell, event);
    } else if (studio_is_open(&shell->play.studio)) {
        studio_point(shell);
    } else {
        playback_point(shell);
    }
}

static void pause_live_game(Shell *shell)
{
    shell->play.is_paused |= shell->play.studio.is_recording;
    if (shell->menus.depth == 0 && !shell->online.net && !play_is_reviewing(&shell->play)) {
        menu_push(shell, &screen_pause, NULL, 0, NULL);
    }
}

static void plug(Shell *shell, const Event *event)
{
    if (event->device == 0 || event->device >= DEVICES_MAX) {
        return;
    }
    devices_release(&shell->devices, event->device);
    text_copy(shell->devices.all[event->device].name, DEVICE_NAME_MAX_BYTES,
              event->kind == EVENT_PLUG ? event->text : "");
    if (shell->play.run && event->kind == EVENT_PLUG) {
        seats_assign(&shell->devices, play_local_players(shell));
    } else if (shell->play.run) {
        seats_refill(&shell->devices, play_local_players(shell));
    }
    shell->menus.is_stale = true;
    if (event->kind == EVENT_UNPLUG) {
        shell_notify(shell, "A pad was unplugged");
        if (shell->devices.last_used != DEVICE_KEYBOARD) {
            shell->devices.last_used = DEVICE_KEYBOARD;
            pause_live_game(shell);
        }
    } else if (control_device(event->control) == DEVICE_JOYSTICK) {
        shell_notify(shell, "%s is ready. If its buttons are wrong, see Settings, Other pads",
                     event->text);
    } else {
        shell_notify(shell, "%s is ready", event->text);
    }
}

static void close_window(Shell *shell)
{
    const Page *page = menu_page(shell);
    /* Closing it a second time answers the question that the first time raised. */
    if (page && page->screen == &screen_unsaved && page->index == LEAVING_TO_QUIT) {
        shell->quitting = true;
    } else {
        shell_quit(shell);
    }
}

void shell_handle(Shell *shell, const Event *event)
{
    shell->attract_mode.idle_ns = 0;
    switch (event->kind) {
    case EVENT_CONTROL:
        if (devices_set(&shell->devices, event->device, event->control, event->strength)) {
            press(shell, event);
        }
        break;
    case EVENT_POINTER:
        move_pointer(shell, event);
        break;
    case EVENT_MOTION:
        shell->devices.mouse_x = int_wrapping_add(shell->devices.mouse_x, event->x);
        shell->devices.mouse_y = int_wrapping_add(shell->devices.mouse_y, event->y);
        break;
    case EVENT_TEXT:
        if (shell->menus.depth == 0) {
            chat_handle(shell, event);
        } else if (menu_page(shell)->screen->takes_text) {
            menu_handle(shell, event);
        }
        break;
    case EVENT_DROP:
        shell_open_path(shell, event->text);
        break;
    case EVENT_PLUG:
    case EVENT_UNPLUG:
        plug(shell, event);
        break;
    case EVENT_FOCUS_LOST:
        devices_release(&shell->devices, 0);
        /* A level maker switches windows all the time, and wants to see the level reload. */
        if (shell->settings.values[SETTING_AUTO_PAUSE] && !shell->play.debug_overlay) {
            pause_live_game(shell);
        }
        break;
    case EVENT_CLOSE:
        close_window(shell);
        break;
    }
}
