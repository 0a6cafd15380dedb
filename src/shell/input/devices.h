/* devices.h: what is held on each keyboard and pad, turned into one input for each player.
 *
 * Every device belongs to a player, at first all to the first. A zeroed Devices is ready.
 */
#pragma once

#include "runtime/frontend/split_screen.h"
#include "runtime/frontend/stick.h"
#include "shell/input/actions.h"
#include "warren/input.h"

/* Device 0 is the keyboard and mouse; the rest are pads. */
enum { PADS_MAX = 8, DEVICES_MAX = 1 + PADS_MAX, STRENGTH_MAX = STICK_FULL_TILT };
/* How many can share a screen. */
enum { SEATS_MAX = SPLIT_SCREEN_MAX_PLAYERS, DEVICE_NAME_MAX_BYTES = 64 };
/* What one player can hold is a controller: a device, or the right half of the keyboard. While that
 * half is in use, device 0 stands for the left. */
enum { CONTROLLER_RIGHT_HALF = DEVICES_MAX, CONTROLLER_COUNT };
enum { NO_PLAYER = WARREN_MAX_PLAYERS };

typedef struct {
    char name[DEVICE_NAME_MAX_BYTES]; /* Empty while it is not plugged in. */
    DeviceKind kind;                  /* Known once something on it is pressed. */
    int16_t strengths[CONTROL_COUNT];
    bool down[CONTROL_COUNT];
    /* Held since a menu was up, and so hidden from the game until it is let go. */
    bool suppressed[CONTROL_COUNT];
    /* Pressed since the last tick, so that a tap between two ticks still counts. */
    bool tapped[CONTROL_COUNT];
} Device;

typedef struct {
    Device all[DEVICES_MAX];
    DeviceKind last_used;              /* The kind last pressed. */
    uint8_t players[CONTROLLER_COUNT]; /* Who holds each controller. */
    bool shares_keyboard;
    uint8_t seats[SEATS_MAX]; /* The controllers that have joined, in order. */
    size_t seated;
    int32_t mouse_x, mouse_y;
    bool run_latched[WARREN_MAX_PLAYERS];
} Devices;

typedef struct {
    const Bindings *bindings;
    int32_t move_dead_zone_percent, look_dead_zone_percent;
    int32_t mouse_percent;
    bool invert_look;
    bool toggle_run;
    bool is_first_person;
} InputStyle;

/* Notes how far a control is pressed. True if that made it go down. */
bool devices_set(Devices *devices, uint8_t device, Control control, int32_t strength);
/* Lets go of everything on one device. */
void devices_release(Devices *devices, uint8_t device);
/* Hides all that is now held or pending from the game: the press that closes a menu must not jump.
 * Directions and Run stay, so that a run-up survives a pause. */
void devices_suppress_held(Devices *devices, const Bindings *bindings);

/* The same for one press. */
void devices_suppress(Devices *devices, uint8_t device, Control control);
/* Drops the taps and mouse movement that no tick has used yet. */
void devices_drop_pending(Devices *devices);

/* What a press means now: on a shared keyboard the players' keys come before Warren's own. */
ActionSet devices_actions(const Devices *devices, const Bindings *bindings, Control control);

/* On any device. */
bool devices_hold(const Devices *devices, const Bindings *bindings, Action action);

/* A player's input for one tick. It uses up taps and mouse movement. */
WarrenInput devices_take_input(Devices *devices, const InputStyle *style, uint8_t player);

/* ---- seats.c: who holds which controller ---- */

/* The seat of a controller that has joined, or -1. */
int32_t seats_find(const Devices *devices, uint8_t controller);
/* Gives the controller the next seat. False if it has one, or none is left. */
bool seats_join(Devices *devices, uint8_t controller);
/* Shares the controllers out. A lone player has them all. Several go by their seats; whoever has
 * none gets a pad or, where pads are too few, the keyboard or a half of it. */
void seats_assign(Devices *devices, uint8_t player_count);
/* The same for those who have lost their pad, leaving the others as they are. */
void seats_refill(Devices *devices, uint8_t player_count);
/* Whether Left and Right turn a first-person view, in a layout that has nothing else to do it. */
bool layout_turns_sideways(const Bindings *bindings, Layout layout);

/* The layout of what a player holds. Of several devices, it is that of the kind last pressed. */
Layout seats_layout(const Devices *devices, uint8_t player);
/* The first player who holds nothing, or NO_PLAYER. */
uint8_t seats_first_empty(const Devices *devices, uint8_t player_count);
