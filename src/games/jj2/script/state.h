/* state.h: what scripts add to a level's state. Every region is empty in a level without any. */
#pragma once

#include "game_api/fields.h"
#include "games/jj2/sim/player/state.h"
#include "warren/input.h"

enum {
    SCRIPT_FUNCTIONS = 256, /* onFunction0 and so on. */
    SCRIPT_VARS = 11,
    SCRIPT_REPORTS = 64,
    CONSOLE_LINES = 6,
    CONSOLE_LINE_BYTES = 160,
};

/* What a jjOBJ has that an Actor lacks. There is one beside each actor and each edited preset. */
typedef struct {
    uint32_t behaviour; /* An AsRef: a function or an instance; or 0 for a built-in one. */
    int32_t var[SCRIPT_VARS];
    int32_t age, counter, special;
    /* The last behaviour did not ask for the built-in picture, so the view leaves the actor out. */
    bool is_hidden;
} ScriptObject;

/* What a jjPLAYER has that a Player lacks. It outlives his deaths. */
typedef struct {
    uint32_t buttons; /* For this tick, as onPlayerInput leaves them. */
} ScriptPlayer;

typedef enum { LINE_PLAIN, LINE_ALERT, LINE_PROBLEM, LINE_KIND_COUNT } LineKind;

typedef struct {
    uint32_t tick;                 /* When it was written. */
    uint8_t kind;                  /* LineKind */
    uint8_t size;                  /* STRING::Size, for an alert. */
    char text[CONSOLE_LINE_BYTES]; /* The game's text, with its codes. A save may not end it. */
} ConsoleLine;

typedef struct {
    uint8_t silenced_functions[SCRIPT_FUNCTIONS / 8]; /* Bits. */
    uint8_t overrun_ticks;                            /* In a row. */
    uint8_t report_count;
    uint32_t reports[SCRIPT_REPORTS]; /* Hashes of the problems that have been shown. */
    ConsoleLine lines[CONSOLE_LINES]; /* The newest last. */
    ScriptPlayer players[WARREN_MAX_PLAYERS];
} ScriptState;

typedef struct {
    Region common;  /* One ScriptState, once the scripts have started. */
    Region objects; /* ScriptObject, by slot of the pool. */
    Region presets; /* ScriptObject, in the order of the edited presets. */
    Region heap;
    bool was_restarted; /* A save of other scripts was loaded, which the next tick tells. */
} ScriptRegions;

/* NULL in a level without scripts, and before its first tick. */
static inline const ScriptState *script_state_of(const ScriptRegions *regions)
{
    return regions->common.count > 0 ? region_const_items(&regions->common) : NULL;
}

extern const FieldList jj2_script_state_fields, jj2_script_object_fields;

/* Forgets all that scripts have kept, so that the next tick starts them. */
void jj2_script_regions_clear(ScriptRegions *regions);
