#include "shell/input/game_bindings.h"

#include <string.h>

static bool is_same(const Binding *a, const Binding *b)
{
    return memcmp(a->controls, b->controls, sizeof a->controls) == 0;
}

Bindings game_bindings_apply(const GameBindings *own, const Bindings *shared)
{
    Bindings bindings = *shared;
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const GameBinding *chosen = &own->of[layout][action];
            if (!chosen->is_own) {
                continue;
            }
            bindings.of[layout][action] = (Binding){{0}};
            /* Each goes in at the front. */
            for (size_t i = binding_count(&chosen->binding); i > 0; i--) {
                bindings_add(&bindings, layout, action, chosen->binding.controls[i - 1]);
            }
        }
    }
    return bindings;
}

void game_bindings_set(GameBindings *own, const Bindings *shared, const Bindings *wanted)
{
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const Binding *binding = &wanted->of[layout][action];
            own->of[layout][action] =
                (GameBinding){*binding, !is_same(binding, &shared->of[layout][action])};
        }
    }
}

bool game_bindings_differ(const GameBindings *own, Layout layout)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (own->of[layout][action].is_own) {
            return true;
        }
    }
    return false;
}

void game_bindings_clear(GameBindings *own, Layout layout)
{
    memset(own->of[layout], 0, sizeof own->of[layout]);
}

static GameBinding original_binding(const Game *game, Action action)
{
    GameBinding original = {0};
    for (const OriginalKeys *keys = game->original_keys; keys->button; keys++) {
        Error unknown_key;
        if (keys->button == action_defs[action].button) {
            original.is_own =
                binding_parse(&original.binding, DEVICE_KEYBOARD, keys->keys, &unknown_key);
        }
    }
    return original;
}

void game_bindings_use_original(GameBindings *own, const Game *game)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        own->of[DEVICE_KEYBOARD][action] = original_binding(game, action);
    }
}

bool game_bindings_are_original(const GameBindings *own, const Game *game)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        GameBinding original = original_binding(game, action);
        const GameBinding *chosen = &own->of[DEVICE_KEYBOARD][action];
        if (chosen->is_own != original.is_own ||
            (chosen->is_own && !is_same(&chosen->binding, &original.binding))) {
            return false;
        }
    }
    return true;
}
