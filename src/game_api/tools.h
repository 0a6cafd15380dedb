/* tools.h: a game's optional hooks for reading scripts and for searching routes. */
#pragma once

#include "base/writer.h"
#include "files/file_set.h"
#include "game_api/step.h"

/* Inputs that came from a game's own kind of file: a scenario, or an original's demo. */
typedef struct {
    char level[LEVEL_NAME_MAX_BYTES]; /* Empty if the file does not say. */
    Setup setup;                      /* Holds the defaults on entry. */
    const WarrenInput *inputs;        /* For the first player, one per tick. */
    uint32_t tick_count;
    bool is_demo; /* Made to be watched, where a scenario is made to be tried. */
} InputLog;

/* The distance of a state from which the game knows no way to an exit. */
#define ROUTE_NO_WAY UINT32_MAX

/* Where a state stands in a route search. */
typedef struct {
    /* States with the same cell are rivals: the search keeps the best. It must tell apart the
     * progress that opens the way, as well as position. */
    uint64_t cell;
    uint32_t distance; /* An estimate of what is left, in any unit; smaller is nearer. */
    int32_t x, y;      /* On the level's flat map, in pixels. */
    bool hopeless;     /* Dead or dying: not worth going on from. */
} RouteSpot;

typedef struct {
    /* Builds read-only data, such as a distance field, in `arena`. NULL when out of memory. */
    const void *(*prepare)(const void *assets, const void *start_state, Arena *arena);
    RouteSpot (*locate)(const void *guide, const void *assets, const void *state);
    /* Picks something plausible to press from here, and for how many ticks to hold it. */
    WarrenInput (*choose)(const void *guide, const void *state, uint32_t *seed, uint32_t *ticks);
    /* Optional. The search has long got no nearer than `stuck_state`: gives a guide that doubts the
     * way on from there, to start again with, and borrows nothing from the old one. NULL to go on
     * as before. */
    const void *(*reconsider)(const void *guide, const void *stuck_state, Arena *arena);
} RouteHooks;

typedef struct {
    /* Whether a file of this name is a script, and its reader. The inputs live in `arena`. */
    bool (*is_input_log)(const char *name);
    bool (*read_input_log)(const FoundFile *file, Arena *arena, InputLog *script, Error *error);

    RouteHooks route;
} GameTools;
