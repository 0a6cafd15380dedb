#include "app/sdl/pads.h"

enum { RUMBLE_MS = 140 };

_Static_assert(PAD_RIGHT - PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "buttons are in SDL's order");

bool pads_start(Error *error)
{
    /* Buttons go by their places. By its labels, a Nintendo pad would jump with the east one. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ||
           error_fail(error, "pads cannot be used: %s", SDL_GetError());
}

/* The device with this joystick, or with NULL a free one; 0 if there is none. */
static uint8_t find_device(const Pads *pads, const SDL_Joystick *joystick)
{
    for (size_t device = 1; device < DEVICES_MAX; device++) {
        if (pads->all[device].joystick == joystick) {
            return (uint8_t)device;
        }
    }
    return 0;
}

static uint8_t device_of(const Pads *pads, SDL_JoystickID id)
{
    const SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    return joystick ? find_device(pads, joystick) : 0;
}

static void plug(Pads *pads, Shell *shell, int index)
{
    uint8_t device = find_device(pads, NULL);
    if (device == 0 || device_of(pads, SDL_JoystickGetDeviceInstanceID(index)) != 0) {
        return;
    }
    Pad *pad = &pads->all[device];
    pad->controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    pad->joystick =
        pad->controller ? SDL_GameControllerGetJoystick(pad->controller) : SDL_JoystickOpen(index);
    if (!pad->joystick) {
        return;
    }
    const char *name = SDL_JoystickName(pad->joystick);
    shell_handle(shell, &(Event){EVENT_PLUG, device, pad->controller ? PAD_A : JOY_BUTTON_1,
                                 .text = name ? name : "A pad"});
}

static void close_pad(Pad *pad)
{
    if (pad->controller) {
        SDL_GameControllerClose(pad->controller);
    } else if (pad->joystick) {
        SDL_JoystickClose(pad->joystick);
    }
    *pad = (Pad){0};
}

static void send_control(Shell *shell, uint8_t device, int control, int32_t strength)
{
    shell_handle(shell, &(Event){EVENT_CONTROL, device, (Control)control,
                                 .strength = int_clamp(strength, 0, STRENGTH_MAX)});
}

static void send_axis(Shell *shell, uint8_t device, int negative_half, int32_t value)
{
    send_control(shell, device, negative_half, -value);
    send_control(shell, device, negative_half + 1, value);
}

static void handle_gamepad(Shell *shell, uint8_t device, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        int axis = event->caxis.axis;
        if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            send_axis(shell, device, PAD_MOVE_LEFT + 2 * axis, event->caxis.value);
        } else {
            send_control(shell, device, PAD_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                         event->caxis.value);
        }
    } else if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        send_control(shell, device, PAD_A + event->cbutton.button,
                     event->cbutton.state * STRENGTH_MAX);
    }
}

/* An unknown pad's trigger rests at one end of its axis, and must not count as held there. */
static int32_t from_rest(SDL_Joystick *joystick, int axis, int32_t value)
{
    int16_t rest = 0;
    SDL_JoystickGetAxisInitialState(joystick, axis, &rest);
    return int_abs(rest) > STRENGTH_MAX * 9 / 10 && axis > 1 ? (value - rest) / 2 : value;
}

static void handle_joystick(Shell *shell, uint8_t device, SDL_Joystick *joystick,
                            const SDL_Event *event)
{
    if (event->type == SDL_JOYAXISMOTION) {
        int axis = event->jaxis.axis;
        if (axis < JOY_MAX_AXES) {
            send_axis(shell, device, JOY_AXIS_1 + 2 * axis,
                      from_rest(joystick, axis, event->jaxis.value));
        }
    } else if (event->type == SDL_JOYHATMOTION) {
        for (int way = 0; way <= JOY_HAT_LEFT - JOY_HAT_UP; way++) {
            send_control(shell, device, JOY_HAT_UP + way,
                         (event->jhat.value >> way & 1) * STRENGTH_MAX);
        }
    } else if (event->jbutton.button < JOY_MAX_BUTTONS) {
        send_control(shell, device, JOY_BUTTON_1 + event->jbutton.button,
                     event->jbutton.state * STRENGTH_MAX);
    }
}

void pads_handle(Pads *pads, Shell *shell, const SDL_Event *event)
{
    if (event->type == SDL_JOYDEVICEADDED) {
        plug(pads, shell, event->jdevice.which);
        return;
    }
    bool is_pad_event = event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP;
    /* Each of these events starts as a device event does. */
    uint8_t device = is_pad_event ? device_of(pads, event->jdevice.which) : 0;
    Pad *pad = &pads->all[device];
    if (device == 0) {
        return;
    }
    if (event->type == SDL_JOYDEVICEREMOVED) {
        close_pad(pad);
        shell_handle(shell, &(Event){EVENT_UNPLUG, .device = device});
    } else if (event->type >= SDL_CONTROLLERAXISMOTION) {
        handle_gamepad(shell, device, event);
    } else if (!pad->controller && event->type <= SDL_JOYBUTTONUP &&
               event->type != SDL_JOYBALLMOTION) {
        handle_joystick(shell, device, pad->joystick, event);
    }
}

void pads_rumble(const Pads *pads, const uint16_t strengths[DEVICES_MAX])
{
    for (size_t device = 1; device < DEVICES_MAX; device++) {
        if (strengths[device] > 0 && pads->all[device].joystick) {
            SDL_JoystickRumble(pads->all[device].joystick, strengths[device], strengths[device],
                               RUMBLE_MS);
        }
    }
}

void pads_close(Pads *pads)
{
    for (size_t device = 1; device < DEVICES_MAX; device++) {
        close_pad(&pads->all[device]);
    }
}
