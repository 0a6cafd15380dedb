#include "games/romp/sim/toddler/pad.h"

enum { DEAD_ZONE = 24, RELEASED_UNDER = 71, GLANCE_PUSH = 80 };

static int32_t stick_axis(int32_t position)
{
    int32_t beyond = int_max(int_abs(position) - DEAD_ZONE, 0);
    int32_t stretched = beyond * WARREN_STICK_MAX / (WARREN_STICK_MAX - DEAD_ZONE);
    return int_sign(position) * int_min(stretched * UNIT / WARREN_STICK_MAX, UNIT);
}

static int32_t button_axis(uint32_t buttons, uint32_t negative, uint32_t positive)
{
    return (buttons & positive ? UNIT : 0) - (buttons & negative ? UNIT : 0);
}

uint32_t romp_pad_buttons(WarrenInput input)
{
    return input.buttons | (input.look_x < -GLANCE_PUSH ? BUTTON_GLANCE_LEFT : 0U) |
           (input.look_x > GLANCE_PUSH ? BUTTON_GLANCE_RIGHT : 0U) |
           (input.look_y < -GLANCE_PUSH ? BUTTON_GLANCE_UP : 0U) |
           (input.look_y > GLANCE_PUSH ? BUTTON_CAMERA_BEHIND : 0U);
}

Pad romp_pad_read(WarrenInput input, uint32_t last_buttons)
{
    Pad pad = {.x = stick_axis(input.move_x),
               .z = stick_axis(-input.move_y),
               .held = romp_pad_buttons(input)};
    pad.pressed = pad.held & ~last_buttons;
    /* Front ends set the direction buttons from the stick too, which would drown it. */
    if (pad.x == 0 && pad.z == 0) {
        pad.x = button_axis(pad.held, WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT);
        pad.z = button_axis(pad.held, WARREN_BUTTON_DOWN, WARREN_BUTTON_UP);
    }
    pad.magnitude = int_min(romp_vec_length((Vec){pad.x, 0, pad.z}), UNIT);
    return pad.magnitude < RELEASED_UNDER ? (Pad){.held = pad.held, .pressed = pad.pressed} : pad;
}
