/* bench.c: `warren bench` measures loading, stepping, snapshots and drawing. */
#include "app/cli/bench/measure.h"

#include "app/cli/asset.h"
#include "app/cli/bench/online_cost.h"
#include "app/cli/bench/script_speed.h"
#include "base/text.h"
#include "codecs/json.h"
#include "platform/clock.h"
#include "platform/program.h"

#include <math.h>

enum {
    DEFAULT_TICKS = 20000,
    DEFAULT_FRAMES = 1000,
    MAX_TICKS = 100000000,
    MAX_FRAMES = 1000000,
    DEFAULT_SCREEN_WIDTH = 720,
    DEFAULT_SCREEN_HEIGHT = 405,
    NS_PER_US = 1000,
};

typedef struct {
    const char *game;
    char level[LEVEL_NAME_MAX_BYTES];
    bool tours;
    BenchPlan plan;
    int64_t load_ns, first_frame_ns;
    BenchResult result;
    size_t resident_bytes;
    OnlineCost online; /* With no players if it was not measured. */
} Report;

static double in_ms(double ns)
{
    return ns / NS_PER_MS;
}

static void print_table(const Report *report)
{
    const BenchResult *result = &report->result;
    printf("%s (%s) at %dx%d, in processor time on one thread\n", report->level, report->game,
           report->plan.width, report->plan.height);
    printf("load                  %9.3f ms\n", in_ms((double)report->load_ns));
    printf("launch to first frame %9.3f ms\n", in_ms((double)report->first_frame_ns));
    printf("step                  %9.3f us\n", result->step_ns / NS_PER_US);
    printf("played tick           %9.3f us  which is %.2f steps\n",
           result->played_tick_ns / NS_PER_US, result->played_tick_ns / result->step_ns);
    if (result->live_objects > 0) {
        printf("live objects at the end %7d\n", result->live_objects);
    }
    printf("snapshot and restore  %9.3f us  %zu bytes\n", result->snapshot_ns / NS_PER_US,
           result->snapshot_bytes);
    for (int path = CPU_PATH_COUNT - 1; path >= 0; path--) {
        if (cpu_supports((CpuPath)path)) {
            printf("draw, %-15s %9.3f ms  99%% within %.3f; %s\n", cpu_path_name((CpuPath)path),
                   in_ms(result->tour[path].mean_ns), in_ms(result->tour[path].slow_ns),
                   report->tours ? "touring the level" : "following the player");
        }
    }
    if (report->tours) {
        printf("draw, %-15s %9.3f ms  99%% within %.3f; following the player\n",
               cpu_path_name(cpu_path()), in_ms(result->play.mean_ns), in_ms(result->play.slow_ns));
    }
    printf("draw, on all cores    %9.3f ms  of wall time, which is %.1f fills\n",
           in_ms(result->wall.mean_ns), result->wall.mean_ns / result->fill_ns);
    printf("fill one frame        %9.3f ms  a draw on one thread is %.1f of these\n",
           in_ms(result->fill_ns), result->tour[cpu_path()].mean_ns / result->fill_ns);
    if (report->online.players > 0) {
        printf("rollback of %d ticks  %9.3f ms  %d players\n", MEASURED_ROLLBACK_TICKS,
               in_ms(report->online.rollback_ns), report->online.players);
        printf("each guest sends      %9.0f B/s\n", report->online.sent_bytes_per_second);
        printf("each guest receives   %9.0f B/s\n", report->online.received_bytes_per_second);
    }
    if (report->resident_bytes > 0) {
        printf("most resident         %9.1f MiB\n", (double)report->resident_bytes / MIB);
    }
}

static json_t *figure(double ns, double ns_per_unit)
{
    return json_real(round(ns) / ns_per_unit);
}

static void print_json(const Report *report)
{
    const BenchResult *result = &report->result;
    json_t *paths = json_object();
    for (CpuPath path = 0; path < CPU_PATH_COUNT; path++) {
        if (cpu_supports(path)) {
            json_object_set_new(paths, cpu_path_name(path),
                                figure(result->tour[path].mean_ns, NS_PER_MS));
        }
    }
    const FrameTime *best = &result->tour[cpu_path()];
    const struct {
        const char *key;
        json_t *value;
    } peers[] = {
        {"game", json_string(report->game)},
        {"level", json_string(report->level)},
        {"width", json_integer(report->plan.width)},
        {"height", json_integer(report->plan.height)},
        {"ticks", json_integer(report->plan.tick_count)},
        {"frames", json_integer(report->plan.frame_count)},
        {"load_ms", figure((double)report->load_ns, NS_PER_MS)},
        {"first_frame_ms", figure((double)report->first_frame_ns, NS_PER_MS)},
        {"step_us", figure(result->step_ns, NS_PER_US)},
        {"played_tick_us", figure(result->played_tick_ns, NS_PER_US)},
        {"snapshot_restore_us", figure(result->snapshot_ns, NS_PER_US)},
        {"snapshot_bytes", json_integer((json_int_t)result->snapshot_bytes)},
        {"live_objects", json_integer(result->live_objects)},
        {"path", json_string(cpu_path_name(cpu_path()))},
        {"draw_ms", figure(best->mean_ns, NS_PER_MS)},
        {"draw_p99_ms", figure(best->slow_ns, NS_PER_MS)},
        {"draw_ms_by_path", paths},
        {"draw_play_ms", figure(result->play.mean_ns, NS_PER_MS)},
        {"draw_wall_ms", figure(result->wall.mean_ns, NS_PER_MS)},
        {"fill_frame_ms", figure(result->fill_ns, NS_PER_MS)},
        {"resident_bytes", json_integer((json_int_t)report->resident_bytes)},
    };
    json_t *object = json_object();
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        json_object_set_new(object, peers[i].key, peers[i].value);
    }
    if (report->online.players > 0) {
        json_object_set_new(object, "rollback_players", json_integer(report->online.players));
        json_object_set_new(object, "rollback_ms", figure(report->online.rollback_ns, NS_PER_MS));
        json_object_set_new(object, "guest_bytes_per_second",
                            figure(report->online.sent_bytes_per_second, 1));
        json_object_set_new(object, "guest_received_bytes_per_second",
                            figure(report->online.received_bytes_per_second, 1));
    }
    json_print(object);
}

static bool read_plan(const Arguments *arguments, const Session *session, BenchPlan *plan)
{
    const GameView *view = session_game(session)->view;
    ViewShape shape =
        view->shape(session_level(session)->assets, DEFAULT_SCREEN_WIDTH, DEFAULT_SCREEN_HEIGHT);
    int32_t ticks = DEFAULT_TICKS;
    int32_t frames = DEFAULT_FRAMES;
    bool read = arguments_int(arguments, "ticks", 1, MAX_TICKS, &ticks) &&
                arguments_int(arguments, "frames", 1, MAX_FRAMES, &frames) &&
                arguments_pair(arguments, "size", 'x', VIEW_MIN_PIXELS, VIEW_MAX_PIXELS,
                               &shape.width, &shape.height);
    *plan = (BenchPlan){.tick_count = (uint32_t)ticks,
                        .frame_count = (uint32_t)frames,
                        .width = shape.width,
                        .height = shape.height,
                        .request = session_draw_request(session)};
    return read && arguments_options(arguments, view->options, &plan->request.options);
}

static bool measure(Run *run, Report *report, Error *error)
{
    Session *session = run_session(run);
    report->game = session_game(session)->id;
    report->tours = session_game(session)->view->map_size != NULL;
    text_copy(report->level, sizeof report->level, session_level(session)->name);
    text_make_printable(report->level);

    Canvas first;
    if (!canvas_create(&first, report->plan.width, report->plan.height)) {
        return error_fail(error, "out of memory");
    }
    bool drawn = session_draw(session, &report->plan.request, &first, error);
    /* The main thread's clock has run since the program was launched. */
    report->first_frame_ns = clock_thread_ns();
    canvas_free(&first);

    bool measured = drawn && bench_measure(run, &report->plan, &report->result, error);
    report->resident_bytes = program_peak_resident_bytes();
    return measured;
}

static bool measure_online(const Arguments *arguments, const Session *session, OnlineCost *cost,
                           Error *error)
{
    if (!arguments_value(arguments, "online")) {
        return true;
    }
    /* The guests must find the level too. */
    const GameSource *played = &session->source;
    Arena arena = {0};
    Search search = {.data.names = ARENA_NEW(&arena, const char *, played->files.place_count),
                     .mods.names = ARENA_NEW(&arena, const char *, played->files.place_count)};
    bool measured = (search.data.names && search.mods.names) || error_fail(error, "out of memory");
    for (size_t i = 0; measured && i < played->files.place_count; i++) {
        const Place *place = &played->files.places[i];
        if (place->kind != PLACE_MEMORY && place->pack == i) {
            NameList *list = place->role == ROLE_MOD ? &search.mods : &search.data;
            list->names[list->count++] = place->path;
        }
    }
    MatchPlan plan;
    match_plan_init(&plan, NULL, played);
    const char *players = arguments_value(arguments, "players");
    measured = measured &&
               (!players || setup_set(&plan.setup, plan.game, "players", players, error)) &&
               online_measure(&plan, &search, cost, error);
    arena_free(&arena);
    return measured;
}

static bool measure_file(const Arguments *arguments, const Asset *asset, const Facts *facts,
                         Error *error)
{
    (void)arguments;
    return family_that_measures(asset->name)->measure(asset->bytes, facts, error);
}

static ExitStatus run_bench(const Arguments *arguments)
{
    if (arguments->operand_count > 0 && family_that_measures(arguments->operands[0])) {
        return asset_report(arguments, arguments_value(arguments, "json") != NULL, measure_file);
    }
    Error error;
    if (arguments->operand_count > 0 && text_ends_with_nocase(arguments->operands[0], ".as")) {
        bool as_json = arguments_value(arguments, "json") != NULL;
        return bench_script(arguments->operands[0], as_json, &error) ? EXIT_DONE
                                                                     : command_fail(&error);
    }
    Run *run = NULL;
    int64_t start_ns = clock_thread_ns();
    ExitStatus status = command_open_run(
        arguments, arguments->operand_count > 0 ? arguments->operands[0] : NULL, &run);
    if (!run) {
        return status;
    }
    Report report = {.load_ns = clock_thread_ns() - start_ns};
    if (!read_plan(arguments, run_session(run), &report.plan)) {
        status = EXIT_WRONG_USAGE;
    } else if (!measure(run, &report, &error) ||
               !measure_online(arguments, run_session(run), &report.online, &error)) {
        status = command_fail(&error);
    } else if (arguments_value(arguments, "json")) {
        print_json(&report);
    } else {
        print_table(&report);
    }
    run_close(run);
    return status;
}

const Command command_bench = {
    .name = "bench",
    .usage = "[PATH] [--json]",
    .summary = "Measure loading, stepping, snapshots and drawing",
    .details = "PATH is a game or a level, played with seeded random inputs; or a scenario, demo\n"
               "or replay, whose first level is played with its own. Drawing is timed on each\n"
               "path that this processor has, and their pixels are compared. For an archive\n"
               "that 'warren convert' made, the loading of its pictures is timed. A .as file\n"
               "is an AngelScript program: its 'void main()' is compiled, run and timed.",
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"json", NULL, "Print the figures as a JSON object", 0},
            {"size", "WxH", "Of the view (default: the game's own for a 720x405 screen)", 0},
            {"ticks", "N", "How many steps to time (default 20000)", 0},
            {"frames", "N", "How many frames to time on each path (default 1000)", 0},
            {"online", NULL, "Also a rollback and a guest's traffic, with bots on a mock network",
             0},
            {"players", "N", "How many seats --online fills (default: all)", 0},
            FLAG_LEVEL,
            FLAG_MUTATOR,
            FLAG_INPUT,
            FLAG_DATA,
            {0},
        },
    .takes_game_options = true,
    .run = run_bench,
};
