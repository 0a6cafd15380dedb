/* diagnostics.c: what shows that a browser plays and draws as the program does, and how fast. */
#include "app/cli/bench/measure.h"
#include "app/web/web.h"
#include "base/text.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <xxhash.h>

enum { SCREEN_WIDTH = 720, SCREEN_HEIGHT = 405, BENCH_TICKS = 20000, BENCH_FRAMES = 1000 };
/* A prime, so that no animation is always met at the same frame. */
enum { TICKS_PER_HASHED_FRAME = 47 };

static Error answer;

typedef struct {
    uint64_t states, frames;
    Canvas canvas;
} Digest;

static Search search_in(const char **data)
{
    return (Search){.data = {data, (*data)[0] ? 1 : 0}};
}

static ViewShape shape_of(const Session *session)
{
    return session_game(session)->view->shape(session_level(session)->assets, SCREEN_WIDTH,
                                              SCREEN_HEIGHT);
}

static void mix_in(uint64_t *hash, uint64_t value)
{
    *hash = XXH3_64bits_withSeed(&value, sizeof value, *hash);
}

static bool digest_frame(Session *session, Digest *digest, Error *error)
{
    ViewShape shape = shape_of(session);
    if (!canvas_resize(&digest->canvas, shape.width, shape.height)) {
        return error_fail(error, "out of memory");
    }
    DrawRequest request = session_draw_request(session);
    if (!session_draw(session, &request, &digest->canvas, error)) {
        return false;
    }
    mix_in(&digest->frames, canvas_hash(&digest->canvas));
    return true;
}

static void digest_run(Run *run)
{
    Session *session = run_session(run);
    Digest digest = {0};
    bool drawn = true;
    while (drawn && run_step(run, NULL)) {
        mix_in(&digest.states, warren_hash(session));
        if (session->progress.tick % TICKS_PER_HASHED_FRAME == 0) {
            drawn = digest_frame(session, &digest, &answer);
        }
    }
    canvas_free(&digest.canvas);
    uint32_t first_difference = 0;
    if (drawn) {
        error_set(&answer, "%s, %" PRIu32 " ticks, states %016" PRIx64 ", frames %016" PRIx64,
                  run_differs_from(run, &first_difference) ? "differs" : "as recorded",
                  session->progress.tick, digest.states, digest.frames);
    }
}

const char *web_digest(const char *replay, const char *data)
{
    Search search = search_in(&data);
    Run *run = run_open_replay(replay, &search, &answer);
    if (run) {
        digest_run(run);
    }
    run_close(run);
    return answer.message;
}

const char *web_bench(const char *level, const char *data)
{
    Search search = search_in(&data);
    GameSource source;
    if (!source_open(&source, &(SourceRequest){.path = level}, &search, &answer)) {
        return answer.message;
    }
    Session *session = session_open(&source, &answer);
    Run *run = session ? run_start(session, &answer) : NULL;
    if (!run) {
        return answer.message;
    }
    ViewShape shape = shape_of(session);
    BenchPlan plan = {BENCH_TICKS, BENCH_FRAMES, shape.width, shape.height,
                      session_draw_request(session)};
    BenchResult result;
    if (bench_measure(run, &plan, &result, &answer)) {
        error_set(&answer, "draw %.3f ms with %s, %.3f ms portable; step %.4f ms",
                  result.tour[cpu_path()].mean_ns / NS_PER_MS, cpu_path_name(cpu_path()),
                  result.tour[CPU_PORTABLE].mean_ns / NS_PER_MS, result.step_ns / NS_PER_MS);
    }
    run_close(run);
    return answer.message;
}
