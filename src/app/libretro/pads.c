#include "app/libretro/pads.h"

#include "runtime/frontend/split_screen.h"
#include "runtime/frontend/stick.h"

typedef struct {
    unsigned id;
    uint32_t button;
    uint32_t spare_button; /* In a game that has no use for the first. */
} Mapping;

static const Mapping mappings[] = {
    {RETRO_DEVICE_ID_JOYPAD_LEFT, WARREN_BUTTON_LEFT, 0},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, WARREN_BUTTON_RIGHT, 0},
    {RETRO_DEVICE_ID_JOYPAD_UP, WARREN_BUTTON_UP, 0},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, WARREN_BUTTON_DOWN, 0},
    {RETRO_DEVICE_ID_JOYPAD_B, WARREN_BUTTON_JUMP, 0},
    {RETRO_DEVICE_ID_JOYPAD_Y, WARREN_BUTTON_FIRE, 0},
    /* Some handhelds have no second triggers. */
    {RETRO_DEVICE_ID_JOYPAD_A, WARREN_BUTTON_DUCK, WARREN_BUTTON_RUN},
    {RETRO_DEVICE_ID_JOYPAD_X, WARREN_BUTTON_WHEEL, 0},
    {RETRO_DEVICE_ID_JOYPAD_L, WARREN_BUTTON_PREVIOUS, 0},
    {RETRO_DEVICE_ID_JOYPAD_R, WARREN_BUTTON_NEXT, 0},
    {RETRO_DEVICE_ID_JOYPAD_R2, WARREN_BUTTON_RUN, 0},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, WARREN_BUTTON_NUMBER_1 << 1, 0},
};

static const char *label_of(const Game *game, uint32_t button)
{
    const ControlDef *control = game->controls;
    while (control->button && !(control->button & button)) {
        control++;
    }
    return control->label;
}

static uint32_t button_of(const Game *game, const Mapping *mapping)
{
    return label_of(game, mapping->button) ? mapping->button : mapping->spare_button;
}

void pads_describe(retro_environment_t environment, const Game *game)
{
    static struct retro_input_descriptor rows[SPLIT_SCREEN_MAX_PLAYERS * COUNT_OF(mappings) + 1];
    size_t count = 0;
    for (unsigned port = 0; port < SPLIT_SCREEN_MAX_PLAYERS && port < game->max_players; port++) {
        for (size_t i = 0; i < COUNT_OF(mappings); i++) {
            const char *label = label_of(game, button_of(game, &mappings[i]));
            if (label) {
                rows[count++] = (struct retro_input_descriptor){port, RETRO_DEVICE_JOYPAD, 0,
                                                                mappings[i].id, label};
            }
        }
    }
    rows[count] = (struct retro_input_descriptor){0};
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, rows);
}

static Stick read_stick(retro_input_state_t input, unsigned port, unsigned which)
{
    return stick_of_tilt(input(port, RETRO_DEVICE_ANALOG, which, RETRO_DEVICE_ID_ANALOG_X),
                         input(port, RETRO_DEVICE_ANALOG, which, RETRO_DEVICE_ID_ANALOG_Y),
                         STICK_USUAL_DEAD_ZONE_PERCENT);
}

static int8_t axis_of(uint32_t buttons, uint32_t negative, uint32_t positive, int8_t otherwise)
{
    int32_t way = ((buttons & positive) != 0) - ((buttons & negative) != 0);
    return (int8_t)(way ? way * WARREN_STICK_MAX : otherwise);
}

WarrenInput pads_read(retro_input_state_t input, const Game *game, unsigned port, bool with_mouse)
{
    uint32_t buttons = 0;
    for (size_t i = 0; i < COUNT_OF(mappings); i++) {
        if (input(port, RETRO_DEVICE_JOYPAD, 0, mappings[i].id)) {
            buttons |= button_of(game, &mappings[i]);
        }
    }
    Stick move = read_stick(input, port, RETRO_DEVICE_INDEX_ANALOG_LEFT);
    Stick look = read_stick(input, port, RETRO_DEVICE_INDEX_ANALOG_RIGHT);
    WarrenInput held = {
        .buttons = buttons | stick_buttons(move),
        .move_x = axis_of(buttons, WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT, move.x),
        .move_y = axis_of(buttons, WARREN_BUTTON_UP, WARREN_BUTTON_DOWN, move.y),
        .look_x = look.x,
        .look_y = look.y,
    };
    if (with_mouse) {
        held.mouse_x = input(port, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_X);
        held.mouse_y = input(port, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_Y);
    }
    return held;
}
