/* seats.c: shares the keyboard and the pads out among the players at one screen. */
#include "shell/input/devices.h"

#include <string.h>

int32_t seats_find(const Devices *devices, uint8_t controller)
{
    const uint8_t *seat = memchr(devices->seats, controller, devices->seated);
    return seat ? (int32_t)(seat - devices->seats) : -1;
}

bool seats_join(Devices *devices, uint8_t controller)
{
    if (devices->seated == SEATS_MAX || seats_find(devices, controller) >= 0) {
        return false;
    }
    devices->seats[devices->seated++] = controller;
    return true;
}

static bool is_pad(size_t controller)
{
    return controller > 0 && controller < DEVICES_MAX;
}

static bool is_present(const Devices *devices, size_t controller)
{
    return !is_pad(controller) || devices->all[controller].name[0] != '\0';
}

static bool holds_any(const Devices *devices, uint8_t player)
{
    for (size_t i = 0; i < CONTROLLER_COUNT; i++) {
        if (devices->players[i] == player && is_present(devices, i)) {
            return true;
        }
    }
    return false;
}

Layout seats_layout(const Devices *devices, uint8_t player)
{
    if (devices->shares_keyboard && devices->players[CONTROLLER_RIGHT_HALF] == player) {
        return LAYOUT_RIGHT_HALF;
    }
    bool has_keyboard = devices->players[0] == player;
    for (size_t pad = 1; pad < DEVICES_MAX; pad++) {
        DeviceKind kind =
            devices->all[pad].kind == DEVICE_JOYSTICK ? DEVICE_JOYSTICK : DEVICE_GAMEPAD;
        if (devices->players[pad] == player && is_present(devices, pad) &&
            (!has_keyboard || kind == devices->last_used)) {
            return (Layout)kind;
        }
    }
    return devices->shares_keyboard ? LAYOUT_LEFT_HALF : (Layout)DEVICE_KEYBOARD;
}

uint8_t seats_first_empty(const Devices *devices, uint8_t player_count)
{
    for (uint8_t player = 0; player < player_count; player++) {
        if (!holds_any(devices, player)) {
            return player;
        }
    }
    return NO_PLAYER;
}

static void hand_out(Devices *devices, size_t controller, uint8_t player_count)
{
    if (is_present(devices, controller) && devices->players[controller] == NO_PLAYER) {
        devices->players[controller] = seats_first_empty(devices, player_count);
    }
}

void seats_refill(Devices *devices, uint8_t player_count)
{
    int32_t pads_short = 0;
    for (uint8_t player = 0; player < player_count; player++) {
        if (!holds_any(devices, player)) {
            pads_short++;
        }
    }
    for (size_t pad = 1; pad < DEVICES_MAX; pad++) {
        if (is_present(devices, pad) && devices->players[pad] == NO_PLAYER) {
            pads_short--;
        }
    }
    if (pads_short > 0) {
        hand_out(devices, 0, player_count);
    }
    for (size_t controller = 1; controller < CONTROLLER_COUNT; controller++) {
        hand_out(devices, controller, player_count);
    }
    devices->shares_keyboard = devices->players[CONTROLLER_RIGHT_HALF] != NO_PLAYER;
}

void seats_assign(Devices *devices, uint8_t player_count)
{
    memset(devices->players, NO_PLAYER, sizeof devices->players);
    if (player_count == 1) {
        memset(devices->players, 0, DEVICES_MAX);
    }
    for (uint8_t seat = 0; player_count > 1 && seat < devices->seated && seat < player_count;
         seat++) {
        devices->players[devices->seats[seat]] = seat;
    }
    seats_refill(devices, player_count);
}
