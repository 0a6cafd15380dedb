#include "shell/input/actions.h"

#include "warren/input.h"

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
    [ACTION_INVULNERABLE] = {"invulnerable", "Cheat: invulnerable", 0, {{{KEY_FUNCTION(6)}}}},
    [ACTION_SKIP_LEVEL] = {"skip-level", "Cheat: skip level", 0, {{{KEY_FUNCTION(7)}}}},
    [ACTION_STEP_BACK] = {"step-back", "Replay: step back", 0,
        {{{KEY_COMMA}}, {{PAD_LEFT_BUMPER}}, {{BUTTON(5)}}}},
    [ACTION_STEP_FORWARD] = {"step-forward", "Replay: step forward", 0,
        {{{KEY_PERIOD}}, {{PAD_RIGHT_BUMPER}}, {{BUTTON(6)}}}},
    [ACTION_TAKE_OVER] = {"take-over", "Replay: take over", 0,
        {{{KEY_LETTER('T')}}, {{PAD_Y}}, {{BUTTON(4)}}}},
    NUMBER(1), NUMBER(2), NUMBER(3), NUMBER(4), NUMBER(5), NUMBER(6), NUMBER(7), NUMBER(8),
    NUMBER(9),
};
/* clang-format on */

/* These two groups are never live together, so one control may serve one of each. */
static const ActionSet replay_only =
    ACTION_BIT(ACTION_STEP_BACK) | ACTION_BIT(ACTION_STEP_FORWARD) | ACTION_BIT(ACTION_TAKE_OVER);
static const ActionSet play_only = ACTION_BIT(ACTION_PAUSE) - ACTION_BIT(ACTION_RUN);

Bindings bindings_default(void)
{
    Bindings bindings;
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            bindings.of[kind][action] = action_defs[action].defaults[kind];
        }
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

ActionSet bindings_actions(const Bindings *bindings, Control control)
{
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Binding *binding = &bindings->of[control_device(control)][action];
        for (size_t i = 0; i < binding_count(binding); i++) {
            actions |= binding->controls[i] == control ? ACTION_BIT(action) : 0;
        }
    }
    return actions;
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

ActionSet bindings_add(Bindings *bindings, Action action, Control control)
{
    Binding *table = bindings->of[control_device(control)];
    ActionSet self = ACTION_BIT(action);
    ActionSet may_share = self & replay_only ? play_only : self & play_only ? replay_only : 0;
    ActionSet clashes = bindings_actions(bindings, control) & ~may_share & ~self;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (clashes & ACTION_BIT(other)) {
            table[other] = rearranged(&table[other], CONTROL_NONE, control);
        }
    }
    table[action] = rearranged(&table[action], control, control);
    return clashes;
}
