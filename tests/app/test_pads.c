/* SDL's virtual joysticks, plugged in while the shell runs. */
#include "app/sdl/pads.h"
#include "base/text.h"
#include "shell/person.h"

enum { AXES = 6, BUTTONS = 15 };

static Pads pads;

static void deliver(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        pads_handle(&pads, shell, &event);
    }
}

/* Returns its index. It has a known layout unless its type is unknown. */
static int plug_in(SDL_JoystickType type)
{
    Error error;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    REQUIRE_OK(pads_start(&error), error);
    /* The machine's own pads stay out of it. */
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    launch_into_game();
    shell->play.controls_shown = UINT32_MAX;
    int index = SDL_JoystickAttachVirtual(type, AXES, BUTTONS, 1);
    deliver();
    assert_contains(last_notice(), "is ready");
    return index;
}

static WarrenInput next_input(void)
{
    deliver();
    wait_ticks(1);
    return run_last_input(shell_run(shell), 0);
}

static void unplug(int index)
{
    SDL_JoystickDetachVirtual(index);
    deliver();
    assert_string_equal(title(), "Paused");
    assert_null(pads.all[PAD].joystick);
    quit();
    SDL_Quit();
}

TEST(a_gamepad_plays_from_when_it_is_plugged_in)
{
    int index = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    SDL_Joystick *pad = pads.all[PAD].joystick;
    assert_non_null(pads.all[PAD].controller);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    WarrenInput input = next_input();
    assert_int_equal(input.buttons, WARREN_BUTTON_FIRE | WARREN_BUTTON_LEFT | WARREN_BUTTON_RUN);
    assert_int_equal(input.move_x, -WARREN_STICK_MAX);
    assert_int_equal(input.look_y, WARREN_STICK_MAX);
    unplug(index);
}

TEST(an_unknown_pad_plays_by_its_hat_and_numbered_buttons)
{
    int index = plug_in(SDL_JOYSTICK_TYPE_UNKNOWN);
    SDL_Joystick *pad = pads.all[PAD].joystick;
    assert_null(pads.all[PAD].controller);
    SDL_JoystickSetVirtualButton(pad, 0, SDL_PRESSED);
    SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_RIGHTDOWN);
    assert_int_equal(next_input().buttons,
                     WARREN_BUTTON_JUMP | WARREN_BUTTON_RIGHT | WARREN_BUTTON_DOWN);
    unplug(index);
}

/* SDL's own list has two such rows for each of Nintendo's pads. Button 0 is the south one. */
TEST(a_nintendo_pad_jumps_with_its_south_button)
{
    int index = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
    static const char *const rows[] = {"a:b0,b:b1,hint:!", "a:b1,b:b0,hint:"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char mapping[256];
        text_format(mapping, sizeof mapping, "%s,Switch,%sSDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
                    guid, rows[i]);
        assert_true(SDL_GameControllerAddMapping(mapping) >= 0);
    }
    SDL_JoystickSetVirtualButton(pads.all[PAD].joystick, 0, SDL_PRESSED);
    assert_int_equal(next_input().buttons, WARREN_BUTTON_JUMP);
    unplug(index);
}
