/* render.c: `warren render` draws a frame, a whole level or a path, or exports a run's video. */
#include "app/cli/open.h"
#include "app/cli/render/map_picture.h"
#include "app/cli/render/mp4.h"
#include "base/text.h"
#include "codecs/png.h"

#include <stdio.h>
#include <string.h>

enum {
    DEFAULT_SCREEN_WIDTH = 720,
    DEFAULT_SCREEN_HEIGHT = 405,
    MAX_IDLE_TICKS = 1000000, /* How long a level may be left to itself. */
    MP4_ZOOM = 2, /* Unless a size is given; so that each pixel keeps its own colour in 4:2:0. */
    MAX_CAMERA_PIXELS = 32767,
};

typedef enum { JOB_FRAME = 1, JOB_MAP = 2, JOB_VIDEO = 4, JOB_MP4 = 8 } JobKind;

typedef struct {
    const Arguments *arguments;
    const char *path; /* For messages. */
    Run *run;
} Job;

static bool given(const Arguments *arguments, const char *name)
{
    return arguments_value(arguments, name) != NULL;
}

static bool output_ends_with(const Arguments *arguments, const char *ending)
{
    return given(arguments, "output") &&
           text_ends_with_nocase(arguments_value(arguments, "output"), ending);
}

static bool asks_for_video(const Arguments *arguments)
{
    return given(arguments, "frames") || given(arguments, "video") || given(arguments, "audio");
}

/* A flag that would be ignored is a mistake. */
static bool flags_suit(const Arguments *arguments, JobKind kind)
{
    static const struct {
        const char *name;
        unsigned kinds;
    } uses[] = {
        {"output", JOB_FRAME | JOB_MAP | JOB_MP4},
        {"tick", JOB_FRAME | JOB_MAP},
        {"whole", JOB_MAP},
        {"path", JOB_MAP},
        {"from", JOB_VIDEO | JOB_MP4},
        {"to", JOB_VIDEO | JOB_MP4},
        {"fps", JOB_VIDEO | JOB_MP4},
        {"at", JOB_FRAME | JOB_VIDEO | JOB_MP4},
        {"no-hud", JOB_FRAME | JOB_VIDEO | JOB_MP4},
        {"debug", JOB_FRAME | JOB_VIDEO | JOB_MP4},
        {"ghost", JOB_FRAME | JOB_VIDEO | JOB_MP4},
    };
    static const char *const kind_names[] = {
        [JOB_FRAME] = "a single frame; see --frames, --video and --audio",
        [JOB_MAP] = "a map or a path; --tick draws a frame",
        [JOB_VIDEO] = "--frames, --video or --audio",
        [JOB_MP4] = "an .mp4 file",
    };
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        if (!(uses[i].kinds & kind) && given(arguments, uses[i].name)) {
            command_misused(arguments->command, "--%s does not go with %s", uses[i].name,
                            kind_names[kind]);
            return false;
        }
    }
    return true;
}

static bool read_player(const Job *job, uint8_t *player)
{
    int32_t number = 1;
    bool read = arguments_int(job->arguments, "player", 1,
                              run_session(job->run)->source.setup.player_count, &number);
    *player = (uint8_t)(number - 1);
    return read;
}

static bool read_view(const Job *job, DrawRequest *request, int32_t *width, int32_t *height)
{
    const Arguments *arguments = job->arguments;
    const Session *session = run_session(job->run);
    const GameView *view = session_game(session)->view;
    ViewShape shape =
        view->shape(session_level(session)->assets, DEFAULT_SCREEN_WIDTH, DEFAULT_SCREEN_HEIGHT);
    *width = shape.width;
    *height = shape.height;
    *request = session_draw_request(session);
    request->hide_hud = given(arguments, "no-hud");
    request->debug_overlay = given(arguments, "debug");
    request->free_camera = given(arguments, "at");
    return arguments_pair(arguments, "size", 'x', VIEW_MIN_PIXELS, VIEW_MAX_PIXELS, width,
                          height) &&
           arguments_pair(arguments, "at", ',', 0, MAX_CAMERA_PIXELS, &request->camera_x,
                          &request->camera_y) &&
           arguments_options(arguments, view->options, &request->options) &&
           read_player(job, &request->player);
}

static bool read_tick(const Job *job, const char *name, int32_t low, int32_t *tick)
{
    int32_t high = run_is_playback(job->run) ? INT32_MAX : MAX_IDLE_TICKS;
    return arguments_int(job->arguments, name, low, high, tick);
}

static bool check_tick(const Job *job, uint32_t tick, Error *error)
{
    return tick <= run_length(job->run) ||
           error_fail(error, "%s: there is no tick %u: it ends at tick %u", job->path, tick,
                      run_length(job->run));
}

static bool go_to_tick(const Job *job, uint32_t tick, Error *error)
{
    bool playing = !run_is_playback(job->run);
    while (playing && run_length(job->run) < tick) {
        playing = run_step(job->run, NULL);
    }
    return check_tick(job, tick, error) &&
           (run_session(job->run)->progress.tick == tick || run_seek(job->run, tick, error));
}

static bool add_ghost(const Job *job, Error *error)
{
    const char *path = arguments_value(job->arguments, "ghost");
    CommandSearch storage;
    return !path || run_set_ghost(job->run, path, command_search(job->arguments, &storage), error);
}

/* A save is of its last tick. */
static int32_t first_tick_shown(const Job *job)
{
    return text_ends_with_nocase(job->path, SAVE_ENDING) ? (int32_t)run_length(job->run) : 0;
}

static ExitStatus render_frame(const Job *job)
{
    DrawRequest request;
    int32_t width = 0;
    int32_t height = 0;
    int32_t tick = first_tick_shown(job);
    if (!read_view(job, &request, &width, &height) || !read_tick(job, "tick", 0, &tick)) {
        return EXIT_WRONG_USAGE;
    }
    Error error;
    Canvas canvas = {0};
    bool saved = add_ghost(job, &error) && go_to_tick(job, (uint32_t)tick, &error) &&
                 (canvas_create(&canvas, width, height) || error_fail(&error, "out of memory")) &&
                 run_draw(job->run, &request, &canvas, &error) &&
                 png_save_canvas(arguments_value(job->arguments, "output"), &canvas, &error);
    canvas_free(&canvas);
    return saved ? EXIT_DONE : command_fail(&error);
}

static ExitStatus render_map(const Job *job)
{
    const Arguments *arguments = job->arguments;
    MapPicture wanted = {.whole = given(arguments, "whole"),
                         .with_path = run_is_playback(job->run)};
    int32_t tick = first_tick_shown(job);
    if (given(arguments, "path") && !wanted.with_path) {
        return command_misused(arguments->command, "--path needs a scenario, demo or replay");
    }
    if (!arguments_pair(arguments, "size", 'x', VIEW_MIN_PIXELS, MAP_PICTURE_MAX_SIDE,
                        &wanted.max_width, &wanted.max_height) ||
        !read_tick(job, "tick", 0, &tick) || !read_player(job, &wanted.player)) {
        return EXIT_WRONG_USAGE;
    }
    Error error;
    int32_t reduction = 1;
    const char *output = arguments_value(arguments, "output");
    if (!go_to_tick(job, (uint32_t)tick, &error) ||
        !map_picture_save(job->run, &wanted, output, &reduction, &error)) {
        return command_fail(&error);
    }
    if (reduction > 1 && !given(arguments, "size")) {
        fprintf(stderr, "drawn at 1/%d of its size; --size sets another limit\n", reduction);
    }
    return EXIT_DONE;
}

static ExitStatus render_video(const Job *job)
{
    const Arguments *arguments = job->arguments;
    bool is_playback = run_is_playback(job->run);
    if (!is_playback && !given(arguments, "to")) {
        return command_misused(arguments->command, "a level has no end: give --to");
    }
    VideoPlan plan = {.frames_folder = arguments_value(arguments, "frames"),
                      .video_path = arguments_value(arguments, "video"),
                      .audio_path = arguments_value(arguments, "audio")};
    int32_t from = 0;
    int32_t to = (int32_t)run_length(job->run);
    int32_t fps = 0;
    if (!read_view(job, &plan.request, &plan.width, &plan.height) ||
        !read_tick(job, "from", 0, &from) || !read_tick(job, "to", from, &to) ||
        !arguments_int(arguments, "fps", 1, VIDEO_MAX_FRAMES_PER_SECOND, &fps)) {
        return EXIT_WRONG_USAGE;
    }
    Error error;
    plan.last_tick = (uint32_t)to;
    outputs_expect_frames((size_t)plan.width * (size_t)plan.height * RGB_BYTES);
    if (!outputs_check(&error) || (is_playback && !check_tick(job, plan.last_tick, &error)) ||
        !add_ghost(job, &error) || !go_to_tick(job, (uint32_t)from, &error)) {
        return command_fail(&error);
    }
    const Level *level = session_level(run_session(job->run));
    plan.rate_frames = fps > 0 ? (uint32_t)fps : level->tick_denominator;
    plan.rate_seconds = fps > 0 ? 1 : level->tick_numerator;
    if (given(arguments, "output")) {
        int32_t zoom = given(arguments, "size") ? 1 : MP4_ZOOM;
        bool done = mp4_export(job->run, &plan, zoom, arguments_value(arguments, "output"), &error);
        return done ? EXIT_DONE : command_fail(&error);
    }
    uint32_t frame_count = 0;
    if (!video_export(job->run, &plan, &frame_count, &error)) {
        return command_fail(&error);
    }
    if (frame_count > 0) {
        fprintf(stderr, "%u frames; for ffmpeg: ", frame_count);
        if (plan.video_path) {
            fprintf(stderr, "-f rawvideo -pixel_format rgb24 -video_size %dx%d ", plan.width,
                    plan.height);
        }
        fprintf(stderr, "-framerate %u/%u\n", plan.rate_frames, plan.rate_seconds);
    }
    return EXIT_DONE;
}

static JobKind choose_kind(const Job *job)
{
    const Arguments *arguments = job->arguments;
    if (asks_for_video(arguments)) {
        return JOB_VIDEO;
    }
    if (output_ends_with(arguments, MP4_ENDING)) {
        return JOB_MP4;
    }
    const Session *session = run_session(job->run);
    bool is_input_log = session->source.has_input_log && session_game(session)->view->map_size;
    bool shows_path = given(arguments, "path") || (is_input_log && !given(arguments, "tick"));
    return shows_path || given(arguments, "whole") ? JOB_MAP : JOB_FRAME;
}

static ExitStatus run_render(const Arguments *arguments)
{
    if (!asks_for_video(arguments) && !output_ends_with(arguments, ".png") &&
        !output_ends_with(arguments, MP4_ENDING)) {
        return command_misused(arguments->command,
                               "give -o FILE.png or FILE.mp4, or --frames, --video or --audio");
    }
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    Job job = {.arguments = arguments, .path = path ? path : "built-in"};
    ExitStatus status = command_open_run(arguments, path, &job.run);
    if (!job.run) {
        return status;
    }
    JobKind kind = choose_kind(&job);
    Error error;
    if (!flags_suit(arguments, kind)) {
        status = EXIT_WRONG_USAGE;
    } else if (!outputs_check(&error)) {
        status = command_fail(&error);
    } else if (kind == JOB_VIDEO || kind == JOB_MP4) {
        status = render_video(&job);
    } else if (kind == JOB_MAP) {
        status = render_map(&job);
    } else {
        status = render_frame(&job);
    }
    run_close(job.run);
    return status;
}

const Command command_render = {
    .name = "render",
    .usage = "[PATH] -o OUT.png|OUT.mp4 | PATH [--frames DIR] [--video FILE] [--audio FILE]",
    .summary = "Draw a frame, a whole level or a path, or film a recording",
    .details = "PATH is a game, a level, a scenario, a demo or a replay. A scenario or demo gives\n"
               "the player's path over the level, unless --tick asks for a frame. A level is left\n"
               "to itself until that tick.",
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"output", "FILE", "Write one picture (.png), or through ffmpeg a video (.mp4)", 'o'},
            {"tick", "N", "Show this tick (default 0; of a save, the last)", 0},
            {"size", "WxH", "Of the view; a map or path is reduced to fit it", 0},
            {"whole", NULL, "Draw the whole level flat, with the path of any recording", 0},
            {"path", NULL, "Draw a replay's path through the level that --tick is in", 0},
            {"at", "X,Y", "Centre the view on this pixel of the level", 0},
            {"player", "N", "Follow this player (default 1)", 0},
            {"no-hud", NULL, "Leave out the counters", 0},
            {"debug", NULL, "Show masks, hit boxes, events and speeds", 0},
            {"ghost", "FILE", "Show this replay's player too", 0},
            {"frames", "DIR", "Write each frame there: 000000.png, 000001.png, ...", 0},
            {"video", "FILE", "Write the frames as raw rgb24 video; - is standard output", 0},
            {"audio", "FILE", "Write the sound and music as a WAV file", 0},
            {"from", "N", "Film from this tick (default 0)", 0},
            {"to", "N", "Film up to this tick (default: the end)", 0},
            {"fps", "N", "Interpolate to this frame rate (default: a frame for each tick)", 0},
            FLAG_LEVEL,
            FLAG_MUTATOR,
            FLAG_INPUT,
            FLAG_DATA,
            FLAG_FORCE,
            {0},
        },
    .takes_game_options = true,
    .outputs = (const OutputFlag[]){{"output", OUTPUT_PICTURE},
                                    {"frames", OUTPUT_FRAMES},
                                    {"video", OUTPUT_VIDEO},
                                    {"audio", OUTPUT_SOUND},
                                    {0}},
    .run = run_render,
};
