/* actions.h: what a person can ask for while playing, and which controls are bound to each. */
#pragma once

#include "base/error.h"
#include "shell/input/control.h"

#include <stddef.h>

/* clang-format off */
typedef enum {
    ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN,
    ACTION_JUMP, ACTION_RUN, ACTION_FIRE, ACTION_NEXT, ACTION_PREVIOUS, ACTION_WHEEL, ACTION_DUCK,
    ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT, ACTION_LOOK_UP, ACTION_LOOK_DOWN, ACTION_CHAT,
    ACTION_PAUSE, ACTION_REWIND, ACTION_RESTART, ACTION_QUICK_SAVE, ACTION_QUICK_LOAD,
    ACTION_CONTROLS, ACTION_TIMER, ACTION_SCREENSHOT, ACTION_FULLSCREEN, ACTION_DEBUG,
    ACTION_TOOLS,
    ACTION_INVULNERABLE, ACTION_SKIP_LEVEL,
    ACTION_STEP_BACK, ACTION_STEP_FORWARD, ACTION_TAKE_OVER, ACTION_WATCH, ACTION_CAMERA,
    ACTION_NUMBER_1,
    ACTION_COUNT = ACTION_NUMBER_1 + 9,
} Action;
/* clang-format on */

/* A bit for each Action. */
typedef uint64_t ActionSet;

#define ACTION_BIT(action) ((ActionSet)1 << (action))
/* From the first to the last, with both. */
#define ACTION_RANGE(first, last) (ACTION_BIT((last) + 1) - ACTION_BIT(first))

enum { BINDING_MAX_CONTROLS = 4 };

/* Unused places are CONTROL_NONE, and come last. */
typedef struct {
    Control controls[BINDING_MAX_CONTROLS];
} Binding;

/* There is a layout for each DeviceKind, under the same number, and one for each of two players
 * who share the keyboard. */
typedef enum { LAYOUT_LEFT_HALF = DEVICE_KIND_COUNT, LAYOUT_RIGHT_HALF, LAYOUT_COUNT } Layout;

/* As stored in files, and as shown. */
extern const char *const layout_names[LAYOUT_COUNT];
extern const char *const layout_titles[LAYOUT_COUNT];

DeviceKind layout_device(Layout layout);
/* Of two who share the keyboard, the one on the left has the mouse. */
bool layout_has_mouse(Layout layout);
/* A half of the keyboard has only the actions that move a player, which come first. */
Action layout_action_count(Layout layout);

typedef struct {
    Binding of[LAYOUT_COUNT][ACTION_COUNT];
} Bindings;

typedef struct {
    const char *name; /* In the settings file; never changes. */
    const char *label;
    uint32_t button; /* The WARREN_BUTTON that is down while it is held, if any. */
    Binding defaults[DEVICE_KIND_COUNT];
} ActionDef;

extern const ActionDef action_defs[ACTION_COUNT];

Bindings bindings_default(void);
size_t binding_count(const Binding *binding);

/* The actions that this control is bound to: in the layout of its device, or in the one given. */
ActionSet bindings_actions(const Bindings *bindings, Control control);

ActionSet bindings_actions_in(const Bindings *bindings, Layout layout, Control control);

/* Makes `control` the action's first, dropping its last if it is full. Returns the actions that
 * lost the control because they would have clashed. */
ActionSet bindings_add(Bindings *bindings, Layout layout, Action action, Control control);

/* Names with commas between, or "none". On failure the binding is unchanged. */
bool binding_parse(Binding *binding, DeviceKind device, const char *text, Error *error);
