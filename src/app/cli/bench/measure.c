#include "app/cli/bench/measure.h"

#include "platform/clock.h"
#include "runtime/session/bot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    RANDOM_TICKS = 2000,
    SNAPSHOT_COUNT = 2000,
    FILL_COUNT = 100,
    FRAMES_PER_HASH = 16,
};

typedef struct {
    Session *session;
    const BenchPlan *plan;
    Arena arena;
    Bytes start;         /* A snapshot of tick 0. */
    WarrenInput *inputs; /* WARREN_MAX_PLAYERS for each tick. */
    uint32_t input_ticks;
    Canvas canvas;
    int64_t *frame_ns;
} Bench;

/* Plays through once, and keeps the inputs up to the tick that would leave the level. */
static void gather_inputs(Bench *bench, Run *run, uint32_t most_ticks)
{
    Bot bot = {.seed = 1};
    while (bench->input_ticks < most_ticks) {
        const WarrenInput held[WARREN_MAX_PLAYERS] = {bot_input(&bot)};
        if (!run_step(run, held) || bench->session->output.request != REQUEST_NONE) {
            return;
        }
        WarrenInput *inputs = bench->inputs + (size_t)bench->input_ticks++ * WARREN_MAX_PLAYERS;
        for (uint8_t player = 0; player < bench->session->source.setup.player_count; player++) {
            inputs[player] = run_last_input(run, player);
        }
    }
}

static bool prepare(Bench *bench, Run *run, Error *error)
{
    const BenchPlan *plan = bench->plan;
    uint32_t most_ticks = run_is_playback(run) ? run_length(run) : RANDOM_TICKS;
    size_t size = session_snapshot_size(bench->session);
    uint8_t *start = arena_alloc(&bench->arena, size, 1);
    bench->inputs =
        arena_alloc(&bench->arena, most_ticks, WARREN_MAX_PLAYERS * sizeof(WarrenInput));
    bench->frame_ns = ARENA_NEW(&bench->arena, int64_t, plan->frame_count);
    if (!start || !bench->inputs || !bench->frame_ns ||
        !canvas_create(&bench->canvas, plan->width, plan->height)) {
        return error_fail(error, "out of memory");
    }
    session_snapshot(bench->session, start);
    bench->start = (Bytes){start, size};
    gather_inputs(bench, run, most_ticks);
    return bench->input_ticks > 0 ||
           error_fail(error, "%s: there are no ticks to time", bench->session->source.level);
}

/* The inputs go round and round, each time from the start of the level. */
static bool step(Bench *bench, uint32_t count, Error *error)
{
    size_t tick = count % bench->input_ticks;
    if (tick == 0 && !session_restore(bench->session, bench->start, error)) {
        return false;
    }
    session_step(bench->session, bench->inputs + tick * WARREN_MAX_PLAYERS);
    return true;
}

static bool time_steps(Bench *bench, double *mean_ns, Error *error)
{
    int64_t start_ns = clock_thread_ns();
    for (uint32_t i = 0; i < bench->plan->tick_count; i++) {
        if (!step(bench, i, error)) {
            return false;
        }
    }
    *mean_ns = (double)(clock_thread_ns() - start_ns) / bench->plan->tick_count;
    return true;
}

/* Plays the same ticks into a live run. Starting it again is not a tick's work, and is not timed.
 */
static bool time_played_ticks(Bench *bench, Run *run, double *mean_ns, Error *error)
{
    int64_t total_ns = 0;
    for (uint32_t left = bench->plan->tick_count; left > 0;) {
        if (!run_restart(run, error)) {
            return false;
        }
        size_t count = left < bench->input_ticks ? left : bench->input_ticks;
        int64_t start_ns = clock_thread_ns();
        for (size_t tick = 0; tick < count; tick++) {
            run_step(run, bench->inputs + tick * WARREN_MAX_PLAYERS);
        }
        total_ns += clock_thread_ns() - start_ns;
        left -= (uint32_t)count;
    }
    *mean_ns = (double)total_ns / bench->plan->tick_count;
    return true;
}

static bool time_snapshots(Bench *bench, BenchResult *result, Error *error)
{
    size_t size = session_snapshot_size(bench->session);
    uint8_t *snapshot = arena_alloc(&bench->arena, size, 1);
    if (!snapshot) {
        return error_fail(error, "out of memory");
    }
    int64_t start_ns = clock_thread_ns();
    for (int i = 0; i < SNAPSHOT_COUNT; i++) {
        session_snapshot(bench->session, snapshot);
        if (!session_restore(bench->session, (Bytes){snapshot, size}, error)) {
            return false;
        }
    }
    result->snapshot_ns = (double)(clock_thread_ns() - start_ns) / SNAPSHOT_COUNT;
    result->snapshot_bytes = size;
    result->live_objects =
        session_game(bench->session)->observe(session_state(bench->session), 0).live_objects;
    return true;
}

/* The camera sweeps to and fro across the level, sinking a view's height with each sweep. */
static void aim_tour(const Bench *bench, uint32_t frame, DrawRequest *request)
{
    const BenchPlan *plan = bench->plan;
    int32_t width = 0;
    int32_t height = 0;
    session_game(bench->session)
        ->view->map_size(session_level(bench->session)->assets, &width, &height);
    int64_t across = int_max(width - plan->width, 1);
    int64_t down = int_max(height - plan->height, 0);
    int64_t sweeps = down / plan->height + 1;
    int64_t travelled = sweeps * across * frame / plan->frame_count % (2 * across);
    request->free_camera = true;
    request->camera_x = plan->width / 2 + (int32_t)(across - llabs(travelled - across));
    request->camera_y = plan->height / 2 + (int32_t)(down * frame / plan->frame_count);
}

static int compare_times(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

typedef enum { FRAMES_FOLLOWING, FRAMES_TOURING, FRAMES_TOURING_ON_ALL_CORES } FrameKind;

/* A tick passes, untimed, before each frame. */
static bool time_frames(Bench *bench, FrameKind kind, FrameTime *time, uint64_t *hash, Error *error)
{
    uint32_t count = bench->plan->frame_count;
    DrawRequest request = bench->plan->request;
    request.uses_one_thread = kind != FRAMES_TOURING_ON_ALL_CORES;
    int64_t (*read_clock)(void) = request.uses_one_thread ? clock_thread_ns : clock_now_ns;
    int64_t total_ns = 0;
    *hash = 0;
    for (uint32_t frame = 0; frame < count; frame++) {
        if (!step(bench, frame, error)) {
            return false;
        }
        if (kind != FRAMES_FOLLOWING && session_game(bench->session)->view->map_size) {
            aim_tour(bench, frame, &request);
        }
        int64_t start_ns = read_clock();
        if (!session_draw(bench->session, &request, &bench->canvas, error)) {
            return false;
        }
        bench->frame_ns[frame] = read_clock() - start_ns;
        total_ns += bench->frame_ns[frame];
        if (frame % FRAMES_PER_HASH == 0) {
            *hash += canvas_hash(&bench->canvas);
        }
    }
    qsort(bench->frame_ns, count, sizeof *bench->frame_ns, compare_times);
    int64_t slow_ns = bench->frame_ns[count - 1 - count / 100];
    *time = (FrameTime){(double)total_ns / count, (double)slow_ns};
    return true;
}

static bool time_drawing(Bench *bench, BenchResult *result, Error *error)
{
    /* The first tour unpacks the sprites, which no path should be charged for. */
    uint64_t expected = 0;
    uint64_t hash = 0;
    bool timed = time_frames(bench, FRAMES_TOURING, &(FrameTime){0}, &expected, error) &&
                 time_frames(bench, FRAMES_FOLLOWING, &result->play, &hash, error) &&
                 time_frames(bench, FRAMES_TOURING_ON_ALL_CORES, &result->wall, &hash, error) &&
                 (hash == expected ||
                  error_fail(error, "threads gave other pixels; this is a fault in Warren"));
    for (CpuPath path = 0; timed && path < CPU_PATH_COUNT; path++) {
        if (cpu_supports(path)) {
            cpu_limit_path(path);
            timed = time_frames(bench, FRAMES_TOURING, &result->tour[path], &hash, error) &&
                    (hash == expected ||
                     error_fail(error, "the %s path gave other pixels; this is a fault in Warren",
                                cpu_path_name(path)));
        }
    }
    cpu_limit_path(CPU_PATH_COUNT);
    return timed;
}

static double time_fills(const Canvas *canvas)
{
    /* Volatile, or the compiler would see that only the last one counts. */
    Colour *volatile pixels = canvas->pixels;
    int64_t start_ns = clock_thread_ns();
    for (int i = 0; i < FILL_COUNT; i++) {
        memset(pixels, i, sizeof(Colour) * (size_t)canvas->stride * (size_t)canvas->height);
    }
    return (double)(clock_thread_ns() - start_ns) / FILL_COUNT;
}

bool bench_measure(Run *run, const BenchPlan *plan, BenchResult *result, Error *error)
{
    Bench bench = {.session = run_session(run), .plan = plan};
    *result = (BenchResult){0};
    bool measured = prepare(&bench, run, error) && time_steps(&bench, &result->step_ns, error) &&
                    time_snapshots(&bench, result, error) && time_drawing(&bench, result, error) &&
                    time_played_ticks(&bench, run, &result->played_tick_ns, error);
    result->fill_ns = measured ? time_fills(&bench.canvas) : 0;
    canvas_free(&bench.canvas);
    arena_free(&bench.arena);
    return measured;
}
