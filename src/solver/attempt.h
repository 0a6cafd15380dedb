/* attempt.h: one search from the start, under one guide.
 *
 * It goes in rounds. A round's rollouts are picked in order, run on any threads against an
 * archive that stands still, and merged in order; so the threads change nothing.
 */
#pragma once

#include "solver/rollout.h"
#include "solver/solver.h"

enum { ROUND_ROLLOUTS = 64 };

typedef struct Attempt Attempt;

struct Attempt {
    SearchedLevel level;
    Archive archive;
    uint32_t exit_node; /* 0 until one is found. */
    uint64_t steps;
    uint32_t seed;

    Arena arena; /* The threads' states and the packed states. */
    size_t packed_bytes;
    Rollout rollouts[ROUND_ROLLOUTS];
    void *thread_states[SOLVER_MAX_THREADS], *thread_scratch[SOLVER_MAX_THREADS];
    int32_t thread_count;
};

/* From the session's current tick. NULL when out of memory. */
Attempt *attempt_begin(const Session *session, const void *guide, uint32_t seed, int32_t threads);
/* Takes NULL too. */
void attempt_end(Attempt *attempt);

/* False when out of memory. */
bool attempt_run_round(Attempt *attempt);

const Cell *attempt_best_cell(const Attempt *attempt);
/* Gives `route` the inputs and path to the exit, or failing that to the best cell. Returns the
 * state where they end, valid until the next round; NULL when out of memory. */
const void *attempt_trace(Attempt *attempt, Arena *arena, Route *route);
