/* control.h: everything that can be pressed, under one numbering, with its names.
 *
 * Keys are USB usage numbers, which name a place on the keyboard whatever its layout. Each half of
 * an axis is a control of its own.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Control;

/* A keyboard includes the mouse. A joystick is a pad whose layout is unknown. */
typedef enum { DEVICE_KEYBOARD, DEVICE_GAMEPAD, DEVICE_JOYSTICK, DEVICE_KIND_COUNT } DeviceKind;

enum { JOY_MAX_BUTTONS = 32, JOY_MAX_AXES = 8, CONTROL_NAME_MAX_BYTES = 32 };

/* clang-format off */
enum {
    CONTROL_NONE = 0,
    KEY_A = 4, KEY_1 = 30, KEY_0 = 39,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUALS,
    KEY_COMMA = 54, KEY_PERIOD, KEY_SLASH,
    KEY_F1 = 58,
    KEY_INSERT = 73, KEY_HOME, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_KEYPAD_DIVIDE = 84, KEY_KEYPAD_ENTER = 88, KEY_KEYPAD_1, KEY_KEYPAD_0 = 98, KEY_KEYPAD_PERIOD,
    KEY_LEFT_CTRL = 224, KEY_LEFT_SHIFT, KEY_LEFT_ALT,
    KEY_RIGHT_CTRL = 228, KEY_RIGHT_SHIFT, KEY_RIGHT_ALT,

    MOUSE_LEFT = 256, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BACK, MOUSE_FORWARD,
    MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN,

    PAD_A, PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_GUIDE, PAD_START, PAD_LEFT_CLICK, PAD_RIGHT_CLICK,
    PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT,
    PAD_MOVE_LEFT, PAD_MOVE_RIGHT, PAD_MOVE_UP, PAD_MOVE_DOWN,
    PAD_LOOK_LEFT, PAD_LOOK_RIGHT, PAD_LOOK_UP, PAD_LOOK_DOWN,
    PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER,

    JOY_HAT_UP, JOY_HAT_RIGHT, JOY_HAT_DOWN, JOY_HAT_LEFT,
    JOY_BUTTON_1,
    JOY_AXIS_1 = JOY_BUTTON_1 + JOY_MAX_BUTTONS, /* Each axis: its negative half, then positive. */
    CONTROL_COUNT = JOY_AXIS_1 + 2 * JOY_MAX_AXES,
};
/* clang-format on */

#define KEY_LETTER(capital) (KEY_A + (capital) - 'A')
#define KEY_FUNCTION(number) (KEY_F1 + (number)-1)

DeviceKind control_device(Control control);
/* Whether it is part of a stick or trigger, and so has a dead zone. */
bool control_is_analogue(Control control);

/* As shown in menus and stored in the settings file. */
void control_name(Control control, char name[CONTROL_NAME_MAX_BYTES]);
/* Ignores case, spaces and underscores. CONTROL_NONE if that kind of device has no such control. */
Control control_find(DeviceKind kind, const char *name);
