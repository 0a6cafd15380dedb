/* host.h: what scripts run in for one tick, and how C calls them. */
#pragma once

#include "games/jj2/script/program.h"
#include "games/jj2/sim/world.h"

/* A jjOBJ: the two halves of an actor or a preset. */
typedef struct {
    Actor *actor;
    ScriptObject *own;
} Object;

typedef struct {
    Actor actor;
    ScriptObject own;
} ObjectCopy;

/* Nothing in it outlasts the tick. */
struct ScriptHost {
    World *world;
    const Scripts *scripts;
    ScriptState *state;
    AsVm *vm;
    uint32_t player; /* The handle behind `p` and `jjP`. */
    int depth;       /* Calls into scripts that have not returned. */
    int overruns;
    Actor *behaving;         /* Whose turn it is, if any: so the bullet, when a blow lands. */
    AsRef running_behaviour; /* The script's behaviour that it is in, or 0. */
    const Actor *last_made;
    uint32_t first_buttons; /* What the first player really holds. */
    uint8_t
        killers[WARREN_MAX_PLAYERS]; /* Of those who have died in this tick: a player, plus 1. */
    bool has_endings, is_deactivating_for_death, is_chatting;
    uint8_t locks[MAX_ACTORS]; /* By slot: see jj2_object_lock. */
    /* Stand in for an empty slot or seat, so that what is written there is lost. */
    ObjectCopy spare_object;
    Player spare_player;
    ScriptPlayer spare_script_player;
};

/* Each shows a mistake once, and is then false. `result` may be NULL. */
bool jj2_script_call(ScriptHost *host, const AsFunction *function, AsValue *args, size_t count,
                     AsValue *result);
bool jj2_script_call_handle(ScriptHost *host, AsRef handle, AsValue *args, size_t count);
bool jj2_script_call_method(ScriptHost *host, AsRef object, BehaviourMethod method, AsValue *args,
                            size_t count, AsValue *result);

bool jj2_script_has_hook(const Scripts *scripts, ScriptHook hook);
/* Calls it in every module that has it. True if any of them answers true. */
bool jj2_script_call_hook(ScriptHost *host, ScriptHook hook, AsValue *args, size_t count);
/* The same for a hook that takes a player first, who is `p` meanwhile. `second` may be unused. */
bool jj2_script_call_player_hook(ScriptHost *host, ScriptHook hook, const Player *player,
                                 AsValue second);

/* For an outermost call that has failed: shows why, and leaves the others something to run on. */
void jj2_script_failed(ScriptHost *host, const Error *error);

/* console.c */

/* Adds a line to those on the screen. */
void jj2_script_show(ScriptHost *host, LineKind kind, Bytes text);
/* The same, and to the terminal: jjPrint. */
void jj2_script_print(ScriptHost *host, Bytes text);
/* For a problem that the terminal has had already. */
void jj2_script_show_problem(ScriptHost *host, const char *message);
/* Tells the player and the terminal, unless this level has told them so before. */
void jj2_script_report(ScriptHost *host, const char *format, ...) PRINTF_LIKE(2);
