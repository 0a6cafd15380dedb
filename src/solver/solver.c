/* solver.c: budgets, progress, and starting again under a better guide when an attempt is stuck. */
#include "solver/solver.h"

#include "base/random.h"
#include "platform/clock.h"
#include "solver/attempt.h"

enum { MAX_NODES = 16 << 20 };

typedef struct {
    const Session *session;
    const SolverSettings *settings;
    const RouteHooks *hooks;
    Arena *arena; /* The caller's. */
    int64_t start_ns;
    uint32_t seed;

    const void *first_guide; /* Attempts are compared by it. */
    Arena first_guide_arena, later_guide_arena;
    Attempt *attempt;
    uint64_t steps_to_best; /* Of this attempt. */
    uint64_t patience_steps;

    uint64_t earlier_steps;
    ARRAY_OF(MapPoint) earlier_points;
    SolverProgress progress;
    Route best_route;
    RouteSpot best_end;
} Solver;

static bool begin_attempt(Solver *solver, const void *guide)
{
    solver->attempt = attempt_begin(solver->session, guide, random_next(&solver->seed),
                                    solver->settings->threads);
    solver->steps_to_best = 0;
    return solver->attempt != NULL;
}

static void note_progress(Solver *solver)
{
    SolverProgress *progress = &solver->progress;
    const RouteSpot *best = &attempt_best_cell(solver->attempt)->spot;
    if (best->distance != progress->best_distance) {
        solver->steps_to_best = solver->attempt->steps;
    }
    archive_cells(&solver->attempt->archive, &progress->cells);
    progress->cells += solver->earlier_points.count;
    progress->steps = solver->earlier_steps + solver->attempt->steps;
    progress->best_distance = best->distance;
    progress->best_point = (MapPoint){best->x, best->y};
    progress->elapsed_ns = clock_now_ns() - solver->start_ns;
    if (solver->settings->report) {
        solver->settings->report(solver->settings->context, progress);
    }
}

static bool is_over(const Solver *solver)
{
    const SolverSettings *settings = solver->settings;
    return solver->attempt->exit_node ||
           (settings->max_steps > 0 && solver->progress.steps >= settings->max_steps) ||
           (settings->max_ns > 0 && solver->progress.elapsed_ns >= settings->max_ns) ||
           solver->attempt->archive.nodes.count >= MAX_NODES;
}

/* Keeps the attempt's route if it is the best yet. Returns the state where it ends, or NULL. */
static const void *weigh_route(Solver *solver)
{
    Route route;
    const void *state = attempt_trace(solver->attempt, solver->arena, &route);
    if (!state) {
        return NULL;
    }
    RouteSpot end =
        solver->hooks->locate(solver->first_guide, solver->attempt->level.assets, state);
    if (route.found || !solver->best_route.inputs || end.distance < solver->best_end.distance) {
        solver->best_route = route;
        solver->best_end = end;
    }
    return state;
}

static void end_attempt(Solver *solver)
{
    size_t count = 0;
    const Cell *cells = archive_cells(&solver->attempt->archive, &count);
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(&solver->earlier_points, (MapPoint){cells[i].spot.x, cells[i].spot.y});
    }
    solver->earlier_steps += solver->attempt->steps;
    attempt_end(solver->attempt);
    solver->attempt = NULL;
}

static bool reconsider(Solver *solver)
{
    const void *stuck_state = weigh_route(solver);
    if (!stuck_state) {
        return false;
    }
    solver->patience_steps += solver->settings->patience_steps;
    Arena arena = {0};
    const void *guide =
        solver->hooks->reconsider(solver->attempt->level.guide, stuck_state, &arena);
    if (!guide) {
        arena_free(&arena);
        return true;
    }
    end_attempt(solver);
    arena_free(&solver->later_guide_arena);
    solver->later_guide_arena = arena;
    return begin_attempt(solver, guide);
}

static bool search(Solver *solver)
{
    solver->first_guide =
        solver->hooks->prepare(session_level(solver->session)->assets,
                               session_state(solver->session), &solver->first_guide_arena);
    if (!solver->first_guide || !begin_attempt(solver, solver->first_guide)) {
        return false;
    }
    while (attempt_run_round(solver->attempt)) {
        note_progress(solver);
        if (is_over(solver)) {
            return weigh_route(solver) != NULL;
        }
        bool is_stuck = solver->patience_steps > 0 &&
                        solver->attempt->steps > 2 * solver->steps_to_best + solver->patience_steps;
        if (is_stuck && solver->hooks->reconsider && !reconsider(solver)) {
            return false;
        }
    }
    return false;
}

static bool describe(Solver *solver, Route *route)
{
    end_attempt(solver);
    *route = solver->best_route;
    route->progress = solver->progress;
    route->progress.best_point = (MapPoint){solver->best_end.x, solver->best_end.y};
    if (!solver->earlier_points.failed) {
        route->reached = arena_copy(solver->arena, solver->earlier_points.items,
                                    ARRAY_BYTES(&solver->earlier_points));
    }
    return route->reached != NULL;
}

bool solver_search(const Session *session, const SolverSettings *settings, Arena *arena,
                   Route *route, Error *error)
{
    const Game *game = session_game(session);
    if (!game->tools || !game->tools->route.prepare) {
        return error_fail(error, "%s has no route search", game->title);
    }
    Solver solver = {.session = session,
                     .settings = settings,
                     .hooks = &game->tools->route,
                     .arena = arena,
                     .start_ns = clock_now_ns(),
                     .seed = random_mix(settings->seed),
                     .patience_steps = settings->patience_steps};
    bool done = search(&solver) && describe(&solver, route);
    attempt_end(solver.attempt);
    ARRAY_FREE(&solver.earlier_points);
    arena_free(&solver.first_guide_arena);
    arena_free(&solver.later_guide_arena);
    return done || error_fail(error, "%s: out of memory", session_level(session)->name);
}
