/* solver.c: the search goes in rounds. A round's excursions are picked in order, run on any
 * threads against an archive that stands still, and merged in order; so threads change nothing. */
#include "runtime/solver/solver.h"

#include "base/clock.h"
#include "base/random.h"
#include "runtime/solver/excursion.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { ROUND_EXCURSIONS = 64, MAX_NODES = 16 << 20 };

#define PACKED_STATES_MAX_BYTES (768 * MIB)

typedef struct Solver Solver;

typedef struct {
    Solver *solver;
    void *state;
    pthread_t thread;
} Worker;

struct Solver {
    Terrain terrain;
    Archive archive;
    Arena arena; /* The guide, the workers' states and the packed states. */
    size_t packed_bytes;
    Excursion excursions[ROUND_EXCURSIONS];
    atomic_size_t next_excursion;
    Worker workers[SOLVER_MAX_THREADS];
    int32_t worker_count;
    uint32_t seed;
    uint32_t exit_node; /* 0 until one is found. */
    SolverProgress progress;
};

static void *work(void *argument)
{
    Worker *worker = argument;
    Solver *solver = worker->solver;
    for (size_t i = solver->next_excursion++; i < ROUND_EXCURSIONS; i = solver->next_excursion++) {
        excursion_run(&solver->excursions[i], &solver->terrain, worker->state);
    }
    return NULL;
}

/* If a thread cannot be made, the others do its share. */
static void run_excursions(Solver *solver)
{
    Worker *workers = solver->workers;
    int32_t started = 1;
    solver->next_excursion = 0;
    while (started < solver->worker_count &&
           pthread_create(&workers[started].thread, NULL, work, &workers[started]) == 0) {
        started++;
    }
    work(&workers[0]);
    while (started > 1) {
        pthread_join(workers[--started].thread, NULL);
    }
}

static void keep_state(Solver *solver, const Excursion *excursion)
{
    Node *node = archive_node(&solver->archive, excursion->node);
    size_t size = excursion->packed.size;
    if (size > 0 && node->packed.size == 0) {
        const uint8_t *copy = arena_copy(&solver->arena, excursion->packed.data, size);
        node->packed = (Bytes){copy, copy ? size : 0};
        solver->packed_bytes += size;
    }
}

static void merge(Solver *solver, const Excursion *excursion)
{
    Archive *archive = &solver->archive;
    solver->progress.steps += excursion->steps;
    keep_state(solver, excursion);
    if (excursion->find_count == 0 && excursion->exit_ticks == 0) {
        return;
    }
    uint32_t earlier_ticks = archive_node(archive, excursion->node)->total_ticks;
    Node node = {.parent = excursion->node,
                 .first_move = archive_add_moves(archive, excursion->moves, excursion->move_count)};
    for (size_t i = 0; i < excursion->find_count && !archive->failed; i++) {
        const Find *find = &excursion->finds[i];
        node.ticks = find->ticks;
        node.total_ticks = earlier_ticks + node.ticks;
        if (archive_wants(archive, &find->spot, node.total_ticks)) {
            archive_settle(archive, &find->spot, archive_add_node(archive, node));
        }
    }
    node.ticks = excursion->exit_ticks;
    node.total_ticks = earlier_ticks + node.ticks;
    if (node.ticks > 0 && !archive->failed &&
        (!solver->exit_node ||
         node.total_ticks < archive_node(archive, solver->exit_node)->total_ticks)) {
        solver->exit_node = archive_add_node(archive, node);
    }
}

static void run_round(Solver *solver)
{
    for (size_t i = 0; i < ROUND_EXCURSIONS; i++) {
        solver->excursions[i].node = archive_pick(&solver->archive, &solver->seed);
        solver->excursions[i].seed = random_next(&solver->seed);
    }
    solver->terrain.keeps_states = solver->packed_bytes < PACKED_STATES_MAX_BYTES;
    run_excursions(solver);
    for (size_t i = 0; i < ROUND_EXCURSIONS && !solver->archive.failed; i++) {
        merge(solver, &solver->excursions[i]);
    }
    const Cell *cells = archive_cells(&solver->archive, &solver->progress.cells);
    const RouteSpot *best = &cells[solver->archive.best_cell].spot;
    solver->progress.best_distance = best->distance;
    solver->progress.best_point = (MapPoint){best->x, best->y};
}

static bool is_spent(const Solver *solver, const SolverSettings *settings)
{
    return (settings->max_steps > 0 && solver->progress.steps >= settings->max_steps) ||
           (settings->max_ns > 0 && solver->progress.elapsed_ns >= settings->max_ns) ||
           solver->archive.nodes.size / sizeof(Node) >= MAX_NODES;
}

static RouteSpot locate(const Terrain *terrain, const void *state)
{
    return terrain->game->tools->route.locate(terrain->guide, terrain->assets, state);
}

static bool prepare(Solver *solver, const Session *session, const SolverSettings *settings)
{
    const Level *level = session_level(session);
    Terrain *terrain = &solver->terrain;
    *terrain = (Terrain){.game = session_game(session),
                         .assets = level->assets,
                         .start_state = session_state(session),
                         .state_size = level->state_size,
                         .archive = &solver->archive};
    terrain->guide =
        terrain->game->tools->route.prepare(level->assets, terrain->start_state, &solver->arena);
    if (!terrain->guide) {
        return false;
    }
    solver->seed = random_mix(settings->seed);
    solver->worker_count = int_clamp(settings->threads, 1, SOLVER_MAX_THREADS);
    for (int32_t i = 0; i < solver->worker_count; i++) {
        solver->workers[i].solver = solver;
        solver->workers[i].state = arena_alloc(&solver->arena, 1, level->state_size);
        if (!solver->workers[i].state) {
            return false;
        }
    }
    RouteSpot start = locate(terrain, terrain->start_state);
    solver->progress.start_distance = start.distance;
    archive_settle(&solver->archive, &start, archive_add_node(&solver->archive, (Node){0}));
    return !solver->archive.failed;
}

static void list_inputs(const Archive *archive, uint32_t index, WarrenInput *inputs)
{
    for (const Node *node = archive_node(archive, index); node->total_ticks > 0;
         node = archive_node(archive, node->parent)) {
        const Move *move = archive_moves(archive) + node->first_move;
        for (uint32_t tick = node->total_ticks - node->ticks; tick < node->total_ticks; move++) {
            for (uint32_t held = 0; held < move->ticks && tick < node->total_ticks; held++) {
                inputs[tick++] = move->input;
            }
        }
    }
}

static bool describe(Solver *solver, Arena *arena, Route *route)
{
    size_t cell_count = 0;
    const Cell *cells = archive_cells(&solver->archive, &cell_count);
    uint32_t last = solver->exit_node ? solver->exit_node : cells[solver->archive.best_cell].node;
    uint32_t tick_count = archive_node(&solver->archive, last)->total_ticks;
    WarrenInput *inputs = ARENA_NEW(arena, WarrenInput, tick_count + 1);
    MapPoint *path = ARENA_NEW(arena, MapPoint, tick_count + 1);
    MapPoint *reached = ARENA_NEW(arena, MapPoint, cell_count);
    if (!inputs || !path || !reached) {
        return false;
    }
    list_inputs(&solver->archive, last, inputs);
    void *state = solver->workers[0].state;
    memcpy(state, solver->terrain.start_state, solver->terrain.state_size);
    for (uint32_t i = 0; i < tick_count; i++) {
        RouteSpot spot = locate(&solver->terrain, state);
        path[i] = (MapPoint){spot.x, spot.y};
        terrain_step(&solver->terrain, state, inputs[i]);
    }
    for (size_t i = 0; i < cell_count; i++) {
        reached[i] = (MapPoint){cells[i].spot.x, cells[i].spot.y};
    }
    *route = (Route){solver->exit_node != 0, solver->progress, inputs, path, tick_count, reached};
    return true;
}

static bool search(Solver *solver, const Session *session, const SolverSettings *settings)
{
    int64_t start_ns = clock_now_ns();
    if (!prepare(solver, session, settings)) {
        return false;
    }
    do {
        run_round(solver);
        solver->progress.elapsed_ns = clock_now_ns() - start_ns;
        if (settings->report) {
            settings->report(settings->context, &solver->progress);
        }
    } while (!solver->exit_node && !solver->archive.failed && !is_spent(solver, settings));
    return !solver->archive.failed;
}

bool solver_search(const Session *session, const SolverSettings *settings, Arena *arena,
                   Route *route, Error *error)
{
    const Game *game = session_game(session);
    if (!game->tools || !game->tools->route.prepare) {
        return error_fail(error, "%s has no route search", game->title);
    }
    Solver *solver = ARENA_NEW(arena, Solver, 1);
    bool done = solver && search(solver, session, settings) && describe(solver, arena, route);
    if (solver) {
        for (size_t i = 0; i < ROUND_EXCURSIONS; i++) {
            writer_free(&solver->excursions[i].packed);
        }
        archive_free(&solver->archive);
        arena_free(&solver->arena);
    }
    return done || error_fail(error, "%s: out of memory", session_level(session)->name);
}
