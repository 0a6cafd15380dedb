#include "shell/input/control.h"

#include "base/bytes.h"
#include "base/text.h"

/* clang-format off */
static const char *const names[] = {
    [KEY_0] = "0", "Enter", "Esc", "Backspace", "Tab", "Space", "Minus", "Equals", "Left Bracket",
    "Right Bracket", "Backslash", "Hash", "Semicolon", "Apostrophe", "Grave", "Comma", "Period",
    "Slash", "Caps Lock",
    [KEY_FUNCTION(13)] = "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up",
    "Delete", "End", "Page Down", "Right", "Left", "Down", "Up", "Num Lock", "Keypad Divide",
    "Keypad Times", "Keypad Minus", "Keypad Plus", "Keypad Enter",
    [KEY_KEYPAD_0] = "Keypad 0", "Keypad Period",
    [KEY_LEFT_CTRL] = "Left Ctrl", "Left Shift", "Left Alt", "Left Super", "Right Ctrl",
    "Right Shift", "Right Alt", "Right Super",
    [MOUSE_LEFT] = "Left Click", "Middle Click", "Right Click", "Mouse Back", "Mouse Forward",
    "Wheel Up", "Wheel Down",
    [PAD_A] = "A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB",
    "Pad Up", "Pad Down", "Pad Left", "Pad Right",
    "Stick Left", "Stick Right", "Stick Up", "Stick Down",
    "R Stick Left", "R Stick Right", "R Stick Up", "R Stick Down", "LT", "RT",
    [JOY_HAT_UP] = "Hat Up", "Hat Right", "Hat Down", "Hat Left",
};
/* clang-format on */

DeviceKind control_device(Control control)
{
    if (control < PAD_A) {
        return DEVICE_KEYBOARD;
    }
    return control < JOY_HAT_UP ? DEVICE_GAMEPAD : DEVICE_JOYSTICK;
}

bool control_is_analogue(Control control)
{
    return (control >= PAD_MOVE_LEFT && control <= PAD_RIGHT_TRIGGER) || control >= JOY_AXIS_1;
}

void control_name(Control control, char name[CONTROL_NAME_MAX_BYTES])
{
    const size_t size = CONTROL_NAME_MAX_BYTES;
    if (control < COUNT_OF(names) && names[control]) {
        text_copy(name, size, names[control]);
    } else if (control >= JOY_AXIS_1) {
        int half = control - JOY_AXIS_1;
        text_format(name, size, "Axis %d%c", half / 2 + 1, half % 2 ? '+' : '-');
    } else if (control >= JOY_BUTTON_1) {
        text_format(name, size, "Button %d", control - JOY_BUTTON_1 + 1);
    } else if (control >= KEY_A && control < KEY_1) {
        text_format(name, size, "%c", 'A' + control - KEY_A);
    } else if (control >= KEY_1 && control < KEY_0) {
        text_format(name, size, "%d", control - KEY_1 + 1);
    } else if (control >= KEY_F1 && control <= KEY_FUNCTION(12)) {
        text_format(name, size, "F%d", control - KEY_F1 + 1);
    } else if (control >= KEY_KEYPAD_1 && control < KEY_KEYPAD_1 + 9) {
        text_format(name, size, "Keypad %d", control - KEY_KEYPAD_1 + 1);
    } else {
        text_format(name, size, "Key %d", control);
    }
}

static void squeeze(char *out, size_t capacity, const char *text)
{
    size_t length = 0;
    for (; *text && length + 1 < capacity; text++) {
        if (*text != ' ' && *text != '\t' && *text != '_') {
            out[length++] = *text;
        }
    }
    out[length] = '\0';
}

Control control_find(DeviceKind kind, const char *name)
{
    char wanted[CONTROL_NAME_MAX_BYTES];
    squeeze(wanted, sizeof wanted, name);
    if (kind == DEVICE_KEYBOARD && text_equal_nocase(wanted, "Escape")) {
        return KEY_ESCAPE;
    }
    if (kind == DEVICE_KEYBOARD && text_equal_nocase(wanted, "Return")) {
        return KEY_ENTER;
    }
    for (int control = KEY_A; control < CONTROL_COUNT; control++) {
        if (control_device((Control)control) != kind) {
            continue;
        }
        char candidate[CONTROL_NAME_MAX_BYTES];
        control_name((Control)control, candidate);
        squeeze(candidate, sizeof candidate, candidate);
        if (text_equal_nocase(candidate, wanted)) {
            return (Control)control;
        }
    }
    return CONTROL_NONE;
}
