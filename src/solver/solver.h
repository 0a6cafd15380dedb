/* solver.h: searches for inputs that take the first player to the end of a level.
 *
 * It keeps an archive of the cells reached, returns to promising ones and plays on from them at
 * random (after Ecoffet and others' Go-Explore). Only real inputs are used, so a route is proof
 * that the level can be finished. Finding none proves nothing.
 */
#pragma once

#include "runtime/session/session.h"

enum { SOLVER_MAX_THREADS = 64, SOLVER_USUAL_PATIENCE_STEPS = 1500000 };

typedef struct {
    int32_t x, y;
} MapPoint;

typedef struct {
    uint64_t steps; /* Ticks simulated. */
    size_t cells;
    uint32_t best_distance; /* In the game's own unit. */
    MapPoint best_point;
    int64_t elapsed_ns;
} SolverProgress;

typedef struct {
    uint32_t seed;
    /* 0 for no limit. The result depends on the seed and the steps alone, never on the threads. */
    uint64_t max_steps;
    int64_t max_ns;
    /* It starts again under a revised guide once it has got no nearer for as long as it took to get
     * there, and this much more for each time that it has been stuck. 0 for never. */
    uint64_t patience_steps;
    int32_t threads;
    /* Optional; called often, on the caller's thread. */
    void (*report)(void *context, const SolverProgress *progress);
    void *context;
} SolverSettings;

/* Lives in the arena given to solver_search. */
typedef struct {
    bool found;
    SolverProgress progress;
    /* To the exit, or failing that to the nearest place. */
    const WarrenInput *inputs;
    const MapPoint *path;
    uint32_t tick_count;
    const MapPoint *reached; /* One for each of progress.cells. */
} Route;

/* Searches on from the session's current tick, and leaves it there. False only if the game has no
 * route hooks or memory runs out. */
bool solver_search(const Session *session, const SolverSettings *settings, Arena *arena,
                   Route *route, Error *error);
