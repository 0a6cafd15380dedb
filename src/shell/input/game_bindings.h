/* game_bindings.h: one game's own controls, laid over those that all games share. */
#pragma once

#include "game_api/game.h"
#include "shell/input/actions.h"

/* A zeroed GameBindings follows the shared ones in everything. */
typedef struct {
    Binding binding;
    bool is_own;
} GameBinding;

typedef struct {
    GameBinding of[LAYOUT_COUNT][ACTION_COUNT];
} GameBindings;

/* The bindings in force. A control that the game claims leaves the shared action that had it. */
Bindings game_bindings_apply(const GameBindings *own, const Bindings *shared);
/* The reverse: keeps whatever in `wanted` differs from the shared bindings. */
void game_bindings_set(GameBindings *own, const Bindings *shared, const Bindings *wanted);

bool game_bindings_differ(const GameBindings *own, Layout layout);
void game_bindings_clear(GameBindings *own, Layout layout);
/* Replaces the keyboard's layout. The game has `original_keys`. */
void game_bindings_use_original(GameBindings *own, const Game *game);
bool game_bindings_are_original(const GameBindings *own, const Game *game);
