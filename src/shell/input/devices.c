#include "shell/input/devices.h"

#include "base/fix.h"

#include <string.h>

enum {
    /* Apart, so that a stick resting on the edge does not chatter. */
    PRESS_STRENGTH = STRENGTH_MAX / 2,
    RELEASE_STRENGTH = STRENGTH_MAX * 2 / 5,
    PERCENT = 100,
};

static const ActionSet directions = ACTION_RANGE(ACTION_LEFT, ACTION_DOWN);

bool devices_set(Devices *devices, uint8_t device, Control control, int32_t strength)
{
    /* A key that the system cannot name comes as CONTROL_NONE, which fills every empty binding. */
    if (device >= DEVICES_MAX || control == CONTROL_NONE || control >= CONTROL_COUNT) {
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
    devices->last_used = devices->all[device].kind = control_device(control);
    self->tapped[control] = true;
    return true;
}

void devices_release(Devices *devices, uint8_t device)
{
    if (device < DEVICES_MAX) {
        Device *self = &devices->all[device];
        memset(self->strengths, 0, sizeof self->strengths);
        memset(self->down, 0, sizeof self->down);
        memset(self->suppressed, 0, sizeof self->suppressed);
        memset(self->tapped, 0, sizeof self->tapped);
    }
}

void devices_drop_pending(Devices *devices)
{
    for (Device *device = devices->all; device < devices->all + DEVICES_MAX; device++) {
        memset(device->tapped, 0, sizeof device->tapped);
    }
    devices->mouse_x = 0;
    devices->mouse_y = 0;
}

ActionSet devices_actions(const Devices *devices, const Bindings *bindings, Control control)
{
    ActionSet of_players = 0;
    if (devices->shares_keyboard) {
        of_players = bindings_actions_in(bindings, LAYOUT_LEFT_HALF, control) |
                     bindings_actions_in(bindings, LAYOUT_RIGHT_HALF, control);
    }
    return of_players ? of_players : bindings_actions(bindings, control);
}

void devices_suppress_held(Devices *devices, const Bindings *bindings)
{
    const ActionSet kept = directions | ACTION_BIT(ACTION_RUN);
    for (Device *device = devices->all; device < devices->all + DEVICES_MAX; device++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            device->suppressed[control] =
                device->down[control] &&
                !(devices_actions(devices, bindings, (Control)control) & kept);
        }
    }
    devices_drop_pending(devices);
}

void devices_suppress(Devices *devices, uint8_t device, Control control)
{
    devices->all[device].suppressed[control] = true;
    devices->all[device].tapped[control] = false;
}

bool devices_hold(const Devices *devices, const Bindings *bindings, Action action)
{
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
        const Binding *binding = &bindings->of[kind][action];
        for (size_t i = 0; i < binding_count(binding); i++) {
            Control control = binding->controls[i];
            for (const Device *device = devices->all; device < devices->all + DEVICES_MAX;
                 device++) {
                if (device->down[control] && !device->suppressed[control] &&
                    devices_actions(devices, bindings, control) & ACTION_BIT(action)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* What one player's controllers ask for in one tick. */
typedef struct {
    int32_t strengths[ACTION_COUNT];
    bool tapped_run;
} Demand;

/* How far a control presses an action that it is bound to. Only directions go by degrees. */
static int32_t strength_for(const Device *device, Control control, Action action)
{
    bool is_direction = action <= ACTION_DOWN;
    bool is_button = action_defs[action].button != 0;
    if (device->tapped[control] && is_button && !(is_direction && control_is_analogue(control))) {
        return STRENGTH_MAX;
    }
    if (device->suppressed[control]) {
        return 0;
    }
    if (is_button && !is_direction) {
        return device->down[control] ? STRENGTH_MAX : 0;
    }
    return device->strengths[control];
}

/* Adds what is pressed in one layout, and uses up its taps. */
static void read_layout(Device *device, const Binding *layout, Demand *demand)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (size_t i = 0; i < binding_count(&layout[action]); i++) {
            Control control = layout[action].controls[i];
            demand->strengths[action] =
                int_max(demand->strengths[action], strength_for(device, control, action));
            demand->tapped_run |= action == ACTION_RUN && device->tapped[control];
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (size_t i = 0; i < binding_count(&layout[action]); i++) {
            device->tapped[layout[action].controls[i]] = false;
        }
    }
}

static Demand read_controllers(Devices *devices, const Bindings *bindings, uint8_t player)
{
    Demand demand = {0};
    for (size_t i = 0; i < DEVICES_MAX; i++) {
        if (devices->players[i] != player) {
            continue;
        }
        if (i == 0 && devices->shares_keyboard) {
            read_layout(&devices->all[0], bindings->of[LAYOUT_LEFT_HALF], &demand);
            continue;
        }
        for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
            read_layout(&devices->all[i], bindings->of[kind], &demand);
        }
    }
    if (devices->shares_keyboard && devices->players[CONTROLLER_RIGHT_HALF] == player) {
        read_layout(&devices->all[0], bindings->of[LAYOUT_RIGHT_HALF], &demand);
    }
    return demand;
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

bool layout_turns_sideways(const Bindings *bindings, Layout layout)
{
    return !layout_has_mouse(layout) && binding_count(&bindings->of[layout][ACTION_LOOK_LEFT]) == 0;
}

WarrenInput devices_take_input(Devices *devices, const InputStyle *style, uint8_t player)
{
    Demand demand = read_controllers(devices, style->bindings, player);
    int32_t *strengths = demand.strengths;
    if (style->toggle_run) {
        devices->run_latched[player] ^= demand.tapped_run;
        strengths[ACTION_RUN] = devices->run_latched[player] ? STRENGTH_MAX : 0;
    }
    if (style->is_first_person &&
        layout_turns_sideways(style->bindings, seats_layout(devices, player))) {
        strengths[ACTION_LOOK_LEFT] = strengths[ACTION_LEFT];
        strengths[ACTION_LOOK_RIGHT] = strengths[ACTION_RIGHT];
        strengths[ACTION_LEFT] = strengths[ACTION_RIGHT] = 0;
    }
    Stick move = make_stick(strengths + ACTION_LEFT, style->move_dead_zone_percent);
    Stick look = make_stick(strengths + ACTION_LOOK_LEFT, style->look_dead_zone_percent);
    WarrenInput input = {stick_buttons(move), move.x, move.y, look.x, look.y, 0, 0};
    /* Opposite keys cancel on the stick, but an original game may tell that from neither. */
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (strengths[action] >= STRENGTH_MAX) {
            input.buttons |= action_defs[action].button;
        }
    }
    if (devices->players[0] == player) {
        input.mouse_x = take_mouse(&devices->mouse_x, style->mouse_percent);
        input.mouse_y = take_mouse(&devices->mouse_y, style->mouse_percent);
    }
    if (style->invert_look) {
        input.look_y = (int8_t)-input.look_y;
        input.mouse_y = (int16_t)-input.mouse_y;
    }
    return input;
}
