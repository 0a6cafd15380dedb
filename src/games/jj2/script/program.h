/* program.h: a level's script and its mutators, compiled when the level loads.
 *
 * A tick reads no files, so those that the scripts may open are read here too.
 */
#pragma once

#include "angelscript/angelscript.h"
#include "game_api/game.h"

#include <string.h>

enum {
    SCRIPT_HEAP_BYTES = 32 << 20,
    SCRIPT_MAX_FILES = 200, /* Sources and data together. */
};

typedef enum {
#define HOOK(id, ...) HOOK_##id,
#include "games/jj2/script/hooks.def"
#undef HOOK
    HOOK_COUNT
} ScriptHook;

typedef enum {
    METHOD_BEHAVE,
    METHOD_DRAW,
    METHOD_OBJECT_HIT,
    METHOD_IS_SOLID,
    METHOD_IS_RF_BULLET,
    METHOD_COUNT
} BehaviourMethod;

typedef struct {
    const char *name;
    const char *problem; /* Why it does not run, or NULL. */
    const AsFunction *hooks[HOOK_COUNT];
} ScriptModule;

typedef struct {
    AsProgram *program;
    /* The level's, which may be empty; then the mutators, in alphabetical order. */
    ScriptModule modules[1 + SETUP_MAX_MUTATORS];
    size_t module_count;
    const AsFunction *functions[256]; /* onFunction0 and so on. */
    uint32_t methods[METHOD_COUNT];   /* Selectors. */
    const AsType *stream_type;
    MemoryFile files[SCRIPT_MAX_FILES];
    size_t file_count;
    uint64_t identity; /* Of the sources. */
    const char *level_name;
    bool makes_layers;  /* Some script needs the stage to have spare ones. */
    bool walks_objects; /* Some script goes through jjObjects. */
} Scripts;

static inline Bytes bytes_of_text(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

/* For ASCII alone. Files' names may differ in case between machines, and a state must not. */
static inline char lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

/* Told of each place where a script uses a symbol that does nothing. */
typedef struct {
    void (*report)(void *context, const char *symbol, const char *file, int line);
    void *context;
} InertUses;

typedef struct {
    const char *level_name;
    const char *script; /* The level's own, or NULL. */
    const char *const *mutators;
    size_t mutator_count;
    InertUses inert_uses; /* Optional. */
} ScriptList;

/* They live in the request's arena. A script with a mistake is warned of and left empty, but one
 * that cannot be read is an error. */
const Scripts *jj2_scripts_compile(const LoadRequest *request, const ScriptList *list,
                                   Error *error);
/* The script of that name, if there is one, and the setup's mutators. `scripts` is left NULL if
 * there are none. */
bool jj2_scripts_load(const LoadRequest *request, const char *level_name, const char *script,
                      const Scripts **scripts, Error *error);

/* Those of JJ2+ that wait for typing or for packets, which are no part of a run. Ends with NULL. */
extern const char *const jj2_uncalled_hooks[];

/* A file that the scripts name, by a pragma or in quotes; or NULL. Case is ignored. */
const MemoryFile *jj2_script_file(const Scripts *scripts, Bytes name);
