#include "shell/input/devices.h"

#include "base/fix.h"

#include <string.h>

enum {
    /* Apart, so that a stick resting on the edge does not chatter. */
    PRESS_STRENGTH = STRENGTH_MAX / 2,
    RELEASE_STRENGTH = STRENGTH_MAX * 2 / 5,
    PERCENT = 100,
};

static const ActionSet directions = ACTION_BIT(ACTION_DOWN + 1) - 1;

bool devices_set(Devices *devices, const InputStyle *style, uint8_t device, Control control,
                 int32_t strength)
{
    if (device >= DEVICES_MAX || control >= CONTROL_COUNT) {
        return false;
    }
    Device *self = &devices->all[device];
    bool was_down = self->down[control];
    self->strengths[control] = (int16_t)int_clamp(strength, 0, STRENGTH_MAX);
    self->down[control] = strength >= (was_down ? RELEASE_STRENGTH : PRESS_STRENGTH);
    self->suppressed[control] &= self->down[control];
    if (was_down || !self->down[control]) {
        return false;
    }
    devices->last_used = control_device(control);
    ActionSet actions = bindings_actions(style->bindings, control);
    self->tapped |= control_is_analogue(control) ? actions & ~directions : actions;
    return true;
}

void devices_release(Devices *devices, uint8_t device)
{
    if (device < DEVICES_MAX) {
        Device *self = &devices->all[device];
        memset(self->strengths, 0, sizeof self->strengths);
        memset(self->down, 0, sizeof self->down);
        memset(self->suppressed, 0, sizeof self->suppressed);
        self->tapped = 0;
    }
}

void devices_suppress_held(Devices *devices, const Bindings *bindings)
{
    for (Device *device = devices->all; device < devices->all + DEVICES_MAX; device++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            device->suppressed[control] =
                device->down[control] && !(bindings_actions(bindings, (Control)control) &
                                           (directions | ACTION_BIT(ACTION_RUN)));
        }
        device->tapped = 0;
    }
    devices->mouse_x = devices->mouse_y = 0;
}

bool devices_join(Devices *devices, uint8_t device)
{
    if (devices->seated == SEATS_MAX || memchr(devices->seats, device, devices->seated)) {
        return false;
    }
    devices->seats[devices->seated++] = device;
    return true;
}

void devices_assign(Devices *devices, uint8_t player_count)
{
    int32_t pads = 0;
    for (size_t i = 1; i < DEVICES_MAX; i++) {
        pads += devices->all[i].name[0] != '\0';
    }
    uint8_t next = pads < player_count;
    for (size_t i = 0; i < DEVICES_MAX; i++) {
        Device *device = &devices->all[i];
        const uint8_t *seat = memchr(devices->seats, (int)i, devices->seated);
        if (player_count > 1 && devices->seated >= player_count) {
            device->player = seat ? (uint8_t)(seat - devices->seats) : WARREN_MAX_PLAYERS;
        } else {
            device->player = player_count > 1 && i > 0 && device->name[0] ? next++ : 0;
        }
    }
}

/* How far the action is pressed on one device; with `whole`, all or nothing. */
static int32_t strength_of(const Device *device, const Bindings *bindings, Action action,
                           bool whole)
{
    int32_t strongest = 0;
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < BINDING_MAX_CONTROLS; i++) {
            Control control = bindings->of[kind][action].controls[i];
            int32_t strength =
                whole ? device->down[control] * STRENGTH_MAX : device->strengths[control];
            strongest = int_max(strongest, device->suppressed[control] ? 0 : strength);
        }
    }
    return strongest;
}

bool devices_hold(const Devices *devices, const Bindings *bindings, Action action)
{
    for (size_t i = 0; i < DEVICES_MAX; i++) {
        if (strength_of(&devices->all[i], bindings, action, true) > 0) {
            return true;
        }
    }
    return false;
}

/* `strengths` are left, right, up and down. */
static Stick make_stick(const int32_t strengths[4], int32_t dead_zone_percent)
{
    return stick_of_tilt(strengths[1] - strengths[0], strengths[3] - strengths[2],
                         dead_zone_percent);
}

/* Takes the whole counts, and leaves what is less than one for a later tick. */
static int16_t take_mouse(int32_t *moved, int32_t percent)
{
    int32_t counts = int_clamp(*moved, -INT16_MAX, INT16_MAX) * percent / PERCENT;
    *moved -= counts * PERCENT / percent;
    return (int16_t)int_clamp(counts, -INT16_MAX, INT16_MAX);
}

/* Fills `strengths` from all of a player's devices, and returns what was tapped. */
static ActionSet gather(Devices *devices, const Bindings *bindings, uint8_t player,
                        int32_t strengths[ACTION_COUNT])
{
    ActionSet tapped = 0;
    for (Device *device = devices->all; device < devices->all + DEVICES_MAX; device++) {
        if (device->player != player) {
            continue;
        }
        for (Action action = 0; action < ACTION_COUNT; action++) {
            bool whole = action > ACTION_DOWN && action_defs[action].button;
            int32_t strength = action_defs[action].button && device->tapped & ACTION_BIT(action)
                                   ? STRENGTH_MAX
                                   : strength_of(device, bindings, action, whole);
            strengths[action] = int_max(strengths[action], strength);
        }
        tapped |= device->tapped;
        device->tapped = 0;
    }
    return tapped;
}

WarrenInput devices_take_input(Devices *devices, const InputStyle *style, uint8_t player)
{
    int32_t strengths[ACTION_COUNT] = {0};
    ActionSet tapped = gather(devices, style->bindings, player, strengths);
    if (style->toggle_run) {
        devices->run_latched[player] ^= (tapped & ACTION_BIT(ACTION_RUN)) != 0;
        strengths[ACTION_RUN] = devices->run_latched[player];
    }
    Stick move = make_stick(strengths + ACTION_LEFT, style->move_dead_zone_percent);
    Stick look = make_stick(strengths + ACTION_LOOK_LEFT, style->look_dead_zone_percent);
    WarrenInput input = {stick_buttons(move), move.x, move.y, look.x, look.y, 0, 0};
    /* Opposite keys cancel on the stick, but an original game may tell that from neither. */
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (strengths[action] >= (action > ACTION_DOWN ? 1 : STRENGTH_MAX)) {
            input.buttons |= action_defs[action].button;
        }
    }
    if (devices->all[0].player == player) {
        input.mouse_x = take_mouse(&devices->mouse_x, style->mouse_percent);
        input.mouse_y = take_mouse(&devices->mouse_y, style->mouse_percent);
    }
    if (style->invert_look) {
        input.look_y = (int8_t)-input.look_y;
        input.mouse_y = (int16_t)-input.mouse_y;
    }
    return input;
}
