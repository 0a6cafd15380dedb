#include "shell/settings/settings.h"
#include "support/test.h"

static Devices devices;
static Bindings bindings;
static InputStyle style;

static void begin(void)
{
    devices = (Devices){0};
    bindings = bindings_default();
    style = (InputStyle){&bindings, 20, 20, .mouse_percent = 100};
}

static void set(uint8_t device, Control control, int32_t percent)
{
    devices_set(&devices, device, control, STRENGTH_MAX * percent / 100);
}

static WarrenInput take(uint8_t player)
{
    return devices_take_input(&devices, &style, player);
}

TEST(a_tap_between_two_ticks_lasts_one_tick)
{
    begin();
    set(0, KEY_SPACE, 100);
    set(0, KEY_SPACE, 0);
    assert_int_equal(take(0).buttons, WARREN_BUTTON_JUMP);
    assert_int_equal(take(0).buttons, 0);
}

TEST(a_stick_is_still_in_its_dead_zone_and_full_at_its_edge)
{
    begin();
    set(1, PAD_MOVE_RIGHT, 19);
    assert_int_equal(take(0).move_x, 0);
    set(1, PAD_MOVE_RIGHT, 60);
    assert_in_range(take(0).move_x, 63, 64);
    set(1, PAD_MOVE_RIGHT, 100);
    set(1, PAD_MOVE_DOWN, 30);
    assert_int_equal(take(0).buttons, WARREN_BUTTON_RIGHT);
}

TEST(toggle_run_holds_until_the_next_press)
{
    begin();
    style.toggle_run = true;
    for (uint32_t presses = 1; presses <= 2; presses++) {
        set(0, KEY_LEFT_SHIFT, 100);
        take(0);
        set(0, KEY_LEFT_SHIFT, 0);
        assert_int_equal(take(0).buttons, presses % 2 * WARREN_BUTTON_RUN);
    }
}

TEST(the_press_that_closes_a_menu_does_not_jump)
{
    begin();
    set(0, KEY_SPACE, 100);
    set(0, KEY_RIGHT, 100);
    devices_suppress_held(&devices, &bindings);
    assert_int_equal(take(0).buttons, WARREN_BUTTON_RIGHT);
}

TEST(slow_mouse_movement_is_not_lost)
{
    begin();
    style.mouse_percent = 25;
    int32_t total = 0;
    for (int i = 0; i < 40; i++) {
        devices.mouse_x++;
        total += take(0).mouse_x;
    }
    assert_int_equal(total, 10);
}

TEST(without_seats_the_keyboard_comes_first_and_pads_follow)
{
    begin();
    devices.all[3].name[0] = 'a';
    seats_assign(&devices, 2);
    set(3, PAD_A, 100);
    assert_int_equal(take(0).buttons, 0);
    assert_int_equal(take(1).buttons, WARREN_BUTTON_JUMP);
    devices.all[5].name[0] = 'b';
    seats_assign(&devices, 2);
    assert_int_equal(take(0).buttons, WARREN_BUTTON_JUMP);
    assert_int_equal(devices.players[5], 1);
}

TEST(every_control_is_found_by_its_name)
{
    for (int control = KEY_A; control < CONTROL_COUNT; control++) {
        char name[CONTROL_NAME_MAX_BYTES];
        control_name((Control)control, name);
        REQUIRE(control_find(control_device((Control)control), name) == control, "%s", name);
    }
}
