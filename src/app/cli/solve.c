/* solve.c: `warren solve` searches for a route through a level or an episode. */
#include "app/cli/open.h"
#include "base/text.h"
#include "codecs/png.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "runtime/replay/run.h"
#include "solver/route_map.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SECONDS = 60, EPISODE_MAX_LEVELS = 100, REPORT_SECONDS = 2, CLUE_MAX_BYTES = 64 };

typedef struct {
    Run *run;
    SolverSettings settings;
    const char *output, *map;
    char level[LEVEL_NAME_MAX_BYTES]; /* The one being searched, fit to print. */
    int64_t next_report_ns;
    int32_t levels_solved;
} Job;

static void report(void *context, const SolverProgress *progress)
{
    Job *job = context;
    if (progress->elapsed_ns < job->next_report_ns) {
        return;
    }
    job->next_report_ns = progress->elapsed_ns + REPORT_SECONDS * NS_PER_SECOND;
    fprintf(stderr, "%s: %" PRId64 " s, %" PRIu64 " steps, %zu cells", job->level,
            progress->elapsed_ns / NS_PER_SECOND, progress->steps, progress->cells);
    if (progress->best_distance != ROUTE_NO_WAY) {
        fprintf(stderr, ", nearest at %d,%d", progress->best_point.x, progress->best_point.y);
    }
    fprintf(stderr, "\n");
}

static bool fail_without_route(const Job *job, const SolverProgress *progress, Error *error)
{
    char clue[CLUE_MAX_BYTES] = "no exit seems to be connected to the start";
    if (progress->best_distance != ROUTE_NO_WAY) {
        text_format(clue, sizeof clue, "the nearest place was pixel %d,%d", progress->best_point.x,
                    progress->best_point.y);
    }
    return error_fail(
        error, "%s: no route found in %" PRIu64 " steps; %s. That is no proof that there is none",
        job->level, progress->steps, clue);
}

static bool write_map(const Job *job, const Route *route, Error *error)
{
    Canvas map;
    bool written = route_map_draw(run_session(job->run), route, &map, error) &&
                   png_save_canvas(job->map, &map, error);
    canvas_free(&map);
    return written;
}

/* Playing the route in a fresh run is also the check that it is real. */
static bool follow(Job *job, const Route *route, Error *error)
{
    const Progress *progress = &run_session(job->run)->progress;
    uint32_t finished_before = progress->levels_finished;
    uint32_t level_ticks = progress->level_tick; /* Not 0 where it goes on from a replay. */
    for (uint32_t i = 0; i < route->tick_count; i++) {
        run_step(job->run, (WarrenInput[WARREN_MAX_PLAYERS]){route->inputs[i]});
    }
    if (progress->levels_finished == finished_before) {
        return error_fail(error, "%s: the route did not play back; this is a fault in Warren",
                          job->level);
    }
    printf("%s: finished in %u ticks, after %" PRIu64 " steps and %zu cells\n", job->level,
           level_ticks + route->tick_count, route->progress.steps, route->progress.cells);
    fflush(stdout);
    return true;
}

static bool solve_level(Job *job, Error *error)
{
    const Session *session = run_session(job->run);
    text_copy(job->level, sizeof job->level, session_level(session)->name);
    text_make_printable(job->level);
    job->next_report_ns = NS_PER_SECOND;
    Arena arena = {0};
    Route route;
    bool solved = solver_search(session, &job->settings, &arena, &route, error) &&
                  (!job->map || write_map(job, &route, error));
    solved = solved && (route.found ? follow(job, &route, error)
                                    : fail_without_route(job, &route.progress, error));
    arena_free(&arena);
    return solved;
}

static bool solve_levels(Job *job, bool whole_episode, Error *error)
{
    const Session *session = run_session(job->run);
    do {
        if (job->levels_solved == EPISODE_MAX_LEVELS) {
            return error_fail(error, "%s: no end after %d levels", session->source.level,
                              EPISODE_MAX_LEVELS);
        }
        if (!solve_level(job, error)) {
            return false;
        }
        job->levels_solved++;
    } while (whole_episode && session->progress.outcome == WARREN_PLAYING &&
             !session->level_was_missing);
    return true;
}

static ExitStatus solve(Job *job, bool whole_episode)
{
    Error error;
    run_mark(job->run, MARK_SOLVED);
    ExitStatus status = solve_levels(job, whole_episode, &error) ? EXIT_DONE : command_fail(&error);
    if (!job->output || job->levels_solved == 0) {
        return status;
    }
    if (!run_write_replay(job->run, job->output, &error)) {
        return command_fail(&error);
    }
    if (status != EXIT_DONE) {
        warn_user(&command_warnings,
                  "%s: holds the run up to the start of %s; --from goes on from it", job->output,
                  job->level);
    }
    return status;
}

/* Makes a playback live at this tick, which its inputs must really lead to. */
static bool go_on_from(Run *run, uint32_t tick, Error *error)
{
    if (tick > run_length(run)) {
        return error_fail(error, "there is no tick %u: it ends at tick %u", tick, run_length(run));
    }
    const Progress *progress = &run_session(run)->progress;
    while (progress->tick < tick && run_step(run, NULL)) {
    }
    uint32_t differing = 0;
    if (run_differs_from(run, &differing)) {
        return error_fail(error, "it plays differently from tick %u; give an earlier --tick",
                          differing);
    }
    if (progress->outcome != WARREN_PLAYING) {
        return error_fail(error, "the game is over at tick %u; give an earlier --tick", tick);
    }
    run_take_over(run);
    return true;
}

static ExitStatus open_earlier_run(const Arguments *arguments, const char *path, Run **run)
{
    ExitStatus status = command_open_run(arguments, path, run);
    if (!*run) {
        return status;
    }
    if (!run_is_playback(*run)) {
        return command_misused(arguments->command,
                               "--from takes a replay, a save or a text of inputs");
    }
    int32_t tick = (int32_t)run_length(*run);
    if (!arguments_int(arguments, "tick", 0, INT32_MAX, &tick)) {
        return EXIT_WRONG_USAGE;
    }
    Error error;
    if (!go_on_from(*run, (uint32_t)tick, &error)) {
        error_prefix(&error, "%s", path);
        return command_fail(&error);
    }
    return EXIT_DONE;
}

/* The caller closes the run, whatever the status. */
static ExitStatus open_run(const Arguments *arguments, Run **run)
{
    const char *from = arguments_value(arguments, "from");
    if ((from != NULL) == (arguments->operand_count > 0)) {
        return command_misused(arguments->command, "give either a LEVEL or --from RUN");
    }
    if (from) {
        return open_earlier_run(arguments, from, run);
    }
    if (arguments_value(arguments, "tick")) {
        return command_misused(arguments->command, "--tick needs --from");
    }
    Session *session = NULL;
    ExitStatus status = command_open_session(arguments, arguments->operands[0], &session);
    if (!session) {
        return status;
    }
    Error error;
    *run = run_start(session, &error);
    return *run ? EXIT_DONE : command_fail(&error);
}

static bool read_settings(const Arguments *arguments, Job *job)
{
    int32_t seed = 0;
    int32_t steps = 0;
    int32_t seconds = arguments_value(arguments, "steps") ? 0 : DEFAULT_SECONDS;
    int32_t threads = (int32_t)threads_core_count();
    if (!arguments_int(arguments, "seed", 0, INT32_MAX, &seed) ||
        !arguments_int(arguments, "steps", 1, INT32_MAX, &steps) ||
        !arguments_int(arguments, "seconds", 1, INT32_MAX, &seconds) ||
        !arguments_int(arguments, "threads", 1, SOLVER_MAX_THREADS, &threads)) {
        return false;
    }
    job->settings = (SolverSettings){.seed = (uint32_t)seed,
                                     .max_steps = (uint64_t)steps,
                                     .max_ns = seconds * NS_PER_SECOND,
                                     .patience_steps = SOLVER_USUAL_PATIENCE_STEPS,
                                     .threads = threads,
                                     .report = report,
                                     .context = job};
    job->output = arguments_value(arguments, "output");
    job->map = arguments_value(arguments, "map");
    if (job->output && !text_ends_with_nocase(job->output, REPLAY_ENDING)) {
        command_misused(arguments->command, "the output must end with " REPLAY_ENDING);
        return false;
    }
    return true;
}

static ExitStatus run_solve(const Arguments *arguments)
{
    Job job = {0};
    if (!read_settings(arguments, &job)) {
        return EXIT_WRONG_USAGE;
    }
    Error error;
    ExitStatus status = open_run(arguments, &job.run);
    if (status == EXIT_DONE) {
        status = outputs_check(&error) ? solve(&job, arguments_value(arguments, "episode") != NULL)
                                       : command_fail(&error);
    }
    run_close(job.run);
    return status;
}

const Command command_solve = {
    .name = "solve",
    .usage = "LEVEL [-o OUT.wrn] | --from RUN [--tick N] [-o OUT.wrn]",
    .summary = "Search for a route to the exit, and record it",
    .details =
        "It uses real inputs only, so a route shows that the level can be finished. Finding\n"
        "none is exit status 1, and proves nothing. The same seed and steps give the same\n"
        "result on any machine.",
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"output", "FILE", "Write the route as a replay", 'o'},
            {"map", "FILE", "Draw what was reached in the last level searched, as a PNG", 0},
            {"episode", NULL, "Go on through the following levels, keeping those that it finishes",
             0},
            {"from", "RUN", "Go on from the end of this replay, save or text of inputs", 0},
            {"tick", "N", "Go on from this tick of it instead", 0},
            {"seconds", "N", "Give up on a level after this long (default 60, without --steps)", 0},
            {"steps", "N", "Give up on a level after simulating this many ticks", 0},
            {"seed", "N", "Vary the search (default 0)", 0},
            {"threads", "N", "How many to use (default: one for each core)", 0},
            FLAG_LEVEL,
            FLAG_MUTATOR,
            FLAG_DATA,
            FLAG_FORCE,
            {0},
        },
    .takes_game_options = true,
    .outputs = (const OutputFlag[]){{"output", OUTPUT_RUN}, {"map", OUTPUT_PICTURE}, {0}},
    .run = run_solve,
};
