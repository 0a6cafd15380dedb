#include "shell/input/actions.h"

#include "base/text.h"
#include "warren/input.h"

#include <string.h>

#define BUTTON(number) (JOY_BUTTON_1 + (number)-1)
#define AXIS_MINUS(number) (JOY_AXIS_1 + 2 * ((number)-1))
#define AXIS_PLUS(number) (AXIS_MINUS(number) + 1)

/* clang-format off */
#define NUMBER(n) \
    {"item-" #n, "Item " #n, WARREN_BUTTON_NUMBER_1 << ((n)-1), {{{KEY_1 + (n)-1}}}}

/* The defaults are for a keyboard, a gamepad and a joystick. */
const ActionDef action_defs[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", "Left", WARREN_BUTTON_LEFT,
        {{{KEY_LEFT, KEY_LETTER('A')}}, {{PAD_LEFT, PAD_MOVE_LEFT}},
         {{JOY_HAT_LEFT, AXIS_MINUS(1)}}}},
    [ACTION_RIGHT] = {"right", "Right", WARREN_BUTTON_RIGHT,
        {{{KEY_RIGHT, KEY_LETTER('D')}}, {{PAD_RIGHT, PAD_MOVE_RIGHT}},
         {{JOY_HAT_RIGHT, AXIS_PLUS(1)}}}},
    [ACTION_UP] = {"up", "Up", WARREN_BUTTON_UP,
        {{{KEY_UP, KEY_LETTER('W')}}, {{PAD_UP, PAD_MOVE_UP}}, {{JOY_HAT_UP, AXIS_MINUS(2)}}}},
    [ACTION_DOWN] = {"down", "Down", WARREN_BUTTON_DOWN,
        {{{KEY_DOWN, KEY_LETTER('S')}}, {{PAD_DOWN, PAD_MOVE_DOWN}},
         {{JOY_HAT_DOWN, AXIS_PLUS(2)}}}},
    [ACTION_JUMP] = {"jump", "Jump", WARREN_BUTTON_JUMP,
        {{{KEY_SPACE, KEY_LETTER('Z')}}, {{PAD_A}}, {{BUTTON(1)}}}},
    [ACTION_RUN] = {"run", "Run", WARREN_BUTTON_RUN,
        {{{KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT}}, {{PAD_RIGHT_TRIGGER}}, {{BUTTON(4)}}}},
    [ACTION_FIRE] = {"fire", "Fire", WARREN_BUTTON_FIRE,
        {{{KEY_LETTER('X'), KEY_LEFT_CTRL, MOUSE_LEFT}}, {{PAD_X}}, {{BUTTON(3)}}}},
    [ACTION_NEXT] = {"next", "Next item", WARREN_BUTTON_NEXT,
        {{{KEY_LETTER('E'), KEY_ENTER, MOUSE_WHEEL_DOWN}}, {{PAD_RIGHT_BUMPER}}, {{BUTTON(6)}}}},
    [ACTION_PREVIOUS] = {"previous", "Previous item", WARREN_BUTTON_PREVIOUS,
        {{{KEY_LETTER('Q'), MOUSE_WHEEL_UP}}, {{PAD_LEFT_BUMPER}}, {{BUTTON(5)}}}},
    [ACTION_WHEEL] = {"wheel", "Item wheel", WARREN_BUTTON_WHEEL, {{{KEY_TAB}}, {{PAD_Y}}}},
    [ACTION_DUCK] = {"duck", "Duck", WARREN_BUTTON_DUCK,
        {{{KEY_LETTER('C')}}, {{PAD_B}}, {{BUTTON(2)}}}},
    [ACTION_LOOK_LEFT] = {"look-left", "Look left", 0, {{{KEY_LETTER('J')}}, {{PAD_LOOK_LEFT}}}},
    [ACTION_LOOK_RIGHT] = {"look-right", "Look right", 0,
        {{{KEY_LETTER('L')}}, {{PAD_LOOK_RIGHT}}}},
    [ACTION_LOOK_UP] = {"look-up", "Look up", 0, {{{KEY_LETTER('I')}}, {{PAD_LOOK_UP}}}},
    [ACTION_LOOK_DOWN] = {"look-down", "Look down", 0, {{{KEY_LETTER('K')}}, {{PAD_LOOK_DOWN}}}},
    [ACTION_CHAT] = {"chat", "Chat, online", 0, {{{KEY_LETTER('T')}}}},
    [ACTION_PAUSE] = {"pause", "Pause menu", 0,
        {{{KEY_ESCAPE, KEY_LETTER('P')}}, {{PAD_START}}, {{BUTTON(10), BUTTON(8)}}}},
    [ACTION_REWIND] = {"rewind", "Rewind (hold)", 0,
        {{{KEY_LETTER('R'), KEY_BACKSPACE}}, {{PAD_LEFT_TRIGGER}}, {{BUTTON(7)}}}},
    [ACTION_RESTART] = {"restart", "Restart", 0, {{{KEY_FUNCTION(2)}}}},
    [ACTION_QUICK_SAVE] = {"quick-save", "Quick save", 0, {{{KEY_FUNCTION(5)}}}},
    [ACTION_QUICK_LOAD] = {"quick-load", "Quick load", 0, {{{KEY_FUNCTION(9)}}}},
    [ACTION_CONTROLS] = {"controls", "Show controls", 0, {{{KEY_FUNCTION(1)}}, {{PAD_BACK}}}},
    [ACTION_TIMER] = {"timer", "Timer", 0, {{{KEY_FUNCTION(4)}}}},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", 0, {{{KEY_FUNCTION(12)}}}},
    [ACTION_FULLSCREEN] = {"fullscreen", "Fullscreen", 0, {{{KEY_FUNCTION(11)}}}},
    [ACTION_DEBUG] = {"debug", "Debug overlay", 0, {{{KEY_FUNCTION(3)}}}},
    [ACTION_TOOLS] = {"tools", "TAS tools", 0, {{{KEY_FUNCTION(8)}}}},
    [ACTION_INVULNERABLE] = {"invulnerable", "Cheat: invulnerable", 0, {{{KEY_FUNCTION(6)}}}},
    [ACTION_SKIP_LEVEL] = {"skip-level", "Cheat: skip level", 0, {{{KEY_FUNCTION(7)}}}},
    [ACTION_STEP_BACK] = {"step-back", "Replay: step back", 0,
        {{{KEY_COMMA}}, {{PAD_LEFT_BUMPER}}, {{BUTTON(5)}}}},
    [ACTION_STEP_FORWARD] = {"step-forward", "Replay: step forward", 0,
        {{{KEY_PERIOD}}, {{PAD_RIGHT_BUMPER}}, {{BUTTON(6)}}}},
    [ACTION_TAKE_OVER] = {"take-over", "Replay: take over", 0,
        {{{KEY_LETTER('T')}}, {{PAD_Y}}, {{BUTTON(4)}}}},
    [ACTION_WATCH] = {"watch", "Replay: watch", 0, {{{KEY_FUNCTION(10)}}, {{PAD_LEFT_CLICK}}}},
    [ACTION_CAMERA] = {"camera", "Replay: free camera", 0,
        {{{KEY_LETTER('V')}}, {{PAD_RIGHT_CLICK}}}},
    NUMBER(1), NUMBER(2), NUMBER(3), NUMBER(4), NUMBER(5), NUMBER(6), NUMBER(7), NUMBER(8),
    NUMBER(9),
};

/* The defaults for the left and the right half of a shared keyboard. */
static const Binding half_defaults[ACTION_COUNT][2] = {
    [ACTION_LEFT] = {{{KEY_LETTER('A')}}, {{KEY_LEFT}}},
    [ACTION_RIGHT] = {{{KEY_LETTER('D')}}, {{KEY_RIGHT}}},
    [ACTION_UP] = {{{KEY_LETTER('W')}}, {{KEY_UP}}},
    [ACTION_DOWN] = {{{KEY_LETTER('S')}}, {{KEY_DOWN}}},
    [ACTION_JUMP] = {{{KEY_SPACE}}, {{KEY_SLASH, KEY_KEYPAD_0}}},
    [ACTION_RUN] = {{{KEY_LEFT_SHIFT}}, {{KEY_RIGHT_SHIFT}}},
    [ACTION_FIRE] = {{{KEY_LETTER('F'), KEY_LEFT_CTRL}}, {{KEY_PERIOD, KEY_RIGHT_CTRL}}},
    [ACTION_NEXT] = {{{KEY_LETTER('E')}}, {{KEY_ENTER}}},
    [ACTION_PREVIOUS] = {{{KEY_LETTER('Q')}}, {{KEY_LETTER('L')}}},
    [ACTION_WHEEL] = {{{KEY_TAB}}, {{KEY_LETTER('K')}}},
    [ACTION_DUCK] = {{{KEY_LETTER('C')}}, {{KEY_COMMA}}},
};
/* clang-format on */

const char *const layout_names[] = {"keyboard", "gamepad", "joystick", "keyboard-left",
                                    "keyboard-right"};
const char *const layout_titles[] = {"Keyboard and mouse", "Gamepad", "Other pads",
                                     "Left half of keyboard", "Right half of keyboard"};

DeviceKind layout_device(Layout layout)
{
    return layout < LAYOUT_LEFT_HALF ? (DeviceKind)layout : DEVICE_KEYBOARD;
}

bool layout_has_mouse(Layout layout)
{
    return layout == (Layout)DEVICE_KEYBOARD || layout == LAYOUT_LEFT_HALF;
}

Action layout_action_count(Layout layout)
{
    return layout < LAYOUT_LEFT_HALF ? ACTION_COUNT : ACTION_CHAT;
}

/* These two groups are never live together, so one control may serve one of each. */
static const ActionSet replay_only = ACTION_RANGE(ACTION_STEP_BACK, ACTION_CAMERA);
static const ActionSet play_only = ACTION_RANGE(ACTION_RUN, ACTION_CHAT);

Bindings bindings_default(void)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
            bindings.of[kind][action] = action_defs[action].defaults[kind];
        }
        bindings.of[LAYOUT_LEFT_HALF][action] = half_defaults[action][0];
        bindings.of[LAYOUT_RIGHT_HALF][action] = half_defaults[action][1];
    }
    return bindings;
}

size_t binding_count(const Binding *binding)
{
    size_t count = 0;
    while (count < BINDING_MAX_CONTROLS && binding->controls[count] != CONTROL_NONE) {
        count++;
    }
    return count;
}

ActionSet bindings_actions_in(const Bindings *bindings, Layout layout, Control control)
{
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Binding *binding = &bindings->of[layout][action];
        for (size_t i = 0; i < binding_count(binding); i++) {
            if (binding->controls[i] == control) {
                actions |= ACTION_BIT(action);
            }
        }
    }
    return actions;
}

ActionSet bindings_actions(const Bindings *bindings, Control control)
{
    return bindings_actions_in(bindings, (Layout)control_device(control), control);
}

/* `first`, unless it is CONTROL_NONE, then as many of the others as fit, but for `dropped`. */
static Binding rearranged(const Binding *binding, Control first, Control dropped)
{
    Binding result = {{first}};
    size_t count = binding_count(&result);
    for (size_t i = 0; i < BINDING_MAX_CONTROLS && count < BINDING_MAX_CONTROLS; i++) {
        if (binding->controls[i] != dropped) {
            result.controls[count++] = binding->controls[i];
        }
    }
    return result;
}

/* Returns those of `actions` that had the control. */
static ActionSet unbind(Bindings *bindings, Layout layout, ActionSet actions, Control control)
{
    ActionSet bound = bindings_actions_in(bindings, layout, control) & actions;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bound & ACTION_BIT(action)) {
            Binding *binding = &bindings->of[layout][action];
            *binding = rearranged(binding, CONTROL_NONE, control);
        }
    }
    return bound;
}

ActionSet bindings_add(Bindings *bindings, Layout layout, Action action, Control control)
{
    const ActionSet all = ACTION_RANGE(0, ACTION_COUNT - 1);
    ActionSet rivals = all & ~ACTION_BIT(action);
    if (ACTION_BIT(action) & replay_only) {
        rivals &= ~play_only;
    } else if (ACTION_BIT(action) & play_only) {
        rivals &= ~replay_only;
    }
    ActionSet unbound = unbind(bindings, layout, rivals, control);
    if (layout == LAYOUT_LEFT_HALF) {
        unbound |= unbind(bindings, LAYOUT_RIGHT_HALF, all, control);
    } else if (layout == LAYOUT_RIGHT_HALF) {
        unbound |= unbind(bindings, LAYOUT_LEFT_HALF, all, control);
    }
    Binding *binding = &bindings->of[layout][action];
    *binding = rearranged(binding, control, control);
    return unbound;
}

bool binding_parse(Binding *binding, DeviceKind device, const char *text, Error *error)
{
    Binding parsed = {{0}};
    for (size_t count = 0; *text && !text_equal_nocase(text, "none"); count++) {
        char name[ERROR_MAX_BYTES];
        size_t length = strcspn(text, ",");
        text_format(name, sizeof name, "%.*s", (int)length, text);
        Control control = control_find(device, name);
        if (control == CONTROL_NONE) {
            return error_fail(error, "a %s has no '%s'", layout_names[device], name);
        }
        if (count == BINDING_MAX_CONTROLS) {
            return error_fail(error, "more than %d bindings", BINDING_MAX_CONTROLS);
        }
        parsed.controls[count] = control;
        text += length + strspn(text + length, ", ");
    }
    *binding = parsed;
    return true;
}
