/* Videos, maps and benchmarks of the toy game, given a view whose pixels say what was asked. */
#include "app/cli/bench/measure.h"
#include "app/cli/render/map_picture.h"
#include "app/cli/render/video.h"
#include "base/reader.h"
#include "codecs/png.h"
#include "codecs/wav.h"
#include "runtime/toy.h"
#include "support/test.h"

#include <string.h>

enum { MAP_WIDTH = 1500, MAP_HEIGHT = 600, SIDE = 64, FRAME_BYTES = SIDE * SIDE * RGB_BYTES };
enum { START = TOY_TILE_PIXELS + TOY_TILE_PIXELS / 2, LINE_COLOUR = 0xFFD820 };

static const char corridor[] = "next.toy none\n############\n#P..o.....E#\n";

static Colour map_colour(int32_t x, int32_t y)
{
    return COLOUR_RGB(x / 8, y / 4, x % 2 * 100);
}

static void map_size(const void *assets, int32_t *width, int32_t *height)
{
    (void)assets;
    *width = MAP_WIDTH;
    *height = MAP_HEIGHT;
}

static void draw_map(void *viewer, const void *state, int32_t left, int32_t top, Canvas *canvas)
{
    (void)viewer, (void)state;
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            canvas_row(canvas, y)[x] = map_colour((left + x) % 2048, (top + y) % 1024);
        }
    }
}

/* Red is the walker's interpolated x. */
static void draw_position(void *viewer, const DrawRequest *request, Canvas *canvas)
{
    (void)viewer;
    Fix x = fix_lerp(fix_from_int(toy_game.observe(request->previous, 0).x),
                     fix_from_int(toy_game.observe(request->current, 0).x), request->fraction);
    canvas_fill(canvas, (Rect){0, 0, SIDE, SIDE}, COLOUR_RGB(fix_round(x), 1, 2), OPAQUE);
}

static void draw_by_path(void *viewer, const DrawRequest *request, Canvas *canvas)
{
    (void)viewer, (void)request;
    canvas_fill(canvas, (Rect){0, 0, SIDE, SIDE}, (Colour)cpu_path(), OPAQUE);
}

/* Playback of walking right along the corridor, and on into another like it. */
static Run *walk_right(uint32_t ticks, void (*draw)(void *, const DrawRequest *, Canvas *))
{
    static GameView view;
    static Game game;
    static const Game *const only[] = {&game, NULL};
    view = *toy_game.view;
    view.map_size = map_size;
    view.draw_map = draw_map;
    view.draw = draw;
    game = toy_game;
    game.view = &view;
    test_temp_file("first.toy", corridor, strlen(corridor));
    test_temp_file("next.toy", corridor, strlen(corridor));
    uint8_t *buttons = arena_alloc(test_arena(), ticks, 1);
    memset(buttons, WARREN_BUTTON_RIGHT, ticks);
    Error error;
    Run *run = run_open_replay(test_temp_file("walk.demo", buttons, ticks),
                               &(Search){.games = only}, &error);
    REQUIRE_OK(run, error);
    return run;
}

static VideoPlan plan_to(uint32_t last_tick, uint32_t rate)
{
    return (VideoPlan){.video_path = test_temp_path("video.rgb"),
                       .last_tick = last_tick,
                       .rate_frames = rate,
                       .rate_seconds = 1,
                       .width = SIDE,
                       .height = SIDE};
}

static Bytes export_video(const VideoPlan *plan, uint32_t expected_frames)
{
    Run *run = walk_right(40, draw_position);
    uint32_t frame_count = 0;
    Error error;
    REQUIRE_OK(video_export(run, plan, &frame_count, &error), error);
    run_close(run);
    Bytes video = test_read(plan->video_path);
    assert_int_equal(frame_count, expected_frames);
    assert_int_equal(video.size, (size_t)expected_frames * FRAME_BYTES);
    return video;
}

static PngImage read_png(const char *name)
{
    PngImage image;
    Error error;
    REQUIRE_OK(png_decode(test_read(test_temp_path(name)), test_arena(), &image, &error), error);
    return image;
}

static Colour pixel_of(const PngImage *image, int32_t x, int32_t y)
{
    return image->pixels[y * image->width + x] & ~ARGB_OPAQUE;
}

TEST(a_video_has_a_frame_for_each_tick)
{
    VideoPlan plan = plan_to(5, TOY_TICKS_PER_SECOND);
    plan.frames_folder = test_temp_path("frames");
    Bytes video = export_video(&plan, 6);
    for (size_t tick = 0; tick <= 5; tick++) {
        const uint8_t expected[] = {(uint8_t)(START + TOY_SPEED_PIXELS * tick), 1, 2};
        assert_memory_equal(video.data + tick * FRAME_BYTES, expected, RGB_BYTES);
    }
    PngImage last = read_png("frames/000005.png");
    assert_int_equal(pixel_of(&last, 9, 9), COLOUR_RGB(START + 5 * TOY_SPEED_PIXELS, 1, 2));
    assert_false(file_exists(test_temp_path("frames/000006.png")));
}

TEST(frames_between_ticks_are_interpolated)
{
    VideoPlan plan = plan_to(10, TOY_SPEED_PIXELS * TOY_TICKS_PER_SECOND);
    Bytes video = export_video(&plan, 21);
    for (size_t frame = 0; frame <= 20; frame++) {
        assert_int_equal(video.data[frame * FRAME_BYTES], START + frame);
    }
}

TEST(a_sound_begins_with_the_frame_of_its_tick)
{
    enum { POINTS_PER_TICK = AUDIO_RATE_HZ / TOY_TICKS_PER_SECOND, COIN_TICK = 24 };
    VideoPlan plan = plan_to(1000, TOY_TICKS_PER_SECOND);
    plan.audio_path = test_temp_path("video.wav");
    export_video(&plan, 41);
    Sample sound;
    Error error;
    REQUIRE_OK(wav_decode(test_read(plan.audio_path), test_arena(), &sound, &error), error);
    assert_int_equal(sound.rate_hz, AUDIO_RATE_HZ);
    assert_int_equal(sound.length, 41 * POINTS_PER_TICK);
    uint32_t silent = 0;
    while (silent < sound.length && sample_point(&sound, silent) == 0) {
        silent++;
    }
    assert_int_equal(silent / POINTS_PER_TICK, COIN_TICK);
}

TEST(a_failed_video_leaves_the_old_file_and_no_other)
{
    Run *run = walk_right(10, draw_position);
    VideoPlan plan = plan_to(10, TOY_TICKS_PER_SECOND);
    test_temp_file("video.rgb", "old", 3);
    plan.audio_path = test_temp_path("absent/video.wav");
    NameList before;
    NameList after;
    Error error;
    assert_true(file_list(test_temp_path(""), test_arena(), &before, &error));
    assert_false(video_export(run, &plan, &(uint32_t){0}, &error));
    assert_contains(error.message, "absent/video.wav: cannot write");
    assert_true(file_list(test_temp_path(""), test_arena(), &after, &error));
    assert_int_equal(after.count, before.count);
    assert_int_equal(test_read(plan.video_path).size, 3);
    run_close(run);
}

static PngImage picture_of(Run *run, MapPicture wanted, int32_t expected_reduction)
{
    int32_t reduction = 0;
    Error error;
    REQUIRE_OK(map_picture_save(run, &wanted, test_temp_path("map.png"), &reduction, &error),
               error);
    assert_int_equal(reduction, expected_reduction);
    run_close(run);
    return read_png("map.png");
}

TEST(a_whole_map_has_no_seams)
{
    PngImage map = picture_of(walk_right(1, draw_position), (MapPicture){.whole = true}, 1);
    assert_int_equal(map.width, MAP_WIDTH);
    assert_int_equal(map.height, MAP_HEIGHT);
    for (int32_t i = 0; i < MAP_WIDTH * MAP_HEIGHT; i += 7) {
        int32_t x = i % MAP_WIDTH;
        int32_t y = i / MAP_WIDTH;
        REQUIRE(pixel_of(&map, x, y) == map_colour(x, y), "wrong at %d,%d", x, y);
    }
}

TEST(a_map_is_averaged_to_fit)
{
    MapPicture wanted = {.whole = true, .max_width = 400, .max_height = 400};
    PngImage map = picture_of(walk_right(1, draw_position), wanted, 4);
    assert_int_equal(map.width, MAP_WIDTH / 4);
    assert_int_equal(map.height, MAP_HEIGHT / 4);
    assert_int_equal(pixel_of(&map, 300, 140), COLOUR_RGB(150, 140, 50));
}

TEST(a_path_runs_from_a_green_start_to_a_red_end_in_its_own_level)
{
    enum { LAST_X = START + 9 * TOY_TILE_PIXELS - TOY_SPEED_PIXELS };
    PngImage map = picture_of(walk_right(100, draw_position), (MapPicture){.with_path = true}, 1);
    assert_true(map.width < MAP_WIDTH && map.height < MAP_HEIGHT);
    assert_int_equal(pixel_of(&map, START, START), 0x40F070);
    assert_int_equal(pixel_of(&map, START + 11, START), LINE_COLOUR);
    assert_int_equal(pixel_of(&map, LAST_X, START), 0xFF4040);
    assert_int_equal(pixel_of(&map, LAST_X + 20, START), map_colour(LAST_X + 20, START));

    Run *run = walk_right(100, draw_position);
    Error error;
    REQUIRE_OK(run_seek(run, 80, &error), error);
    map = picture_of(run, (MapPicture){.with_path = true}, 1);
    assert_int_equal(pixel_of(&map, START + (100 - 72) * TOY_SPEED_PIXELS, START), 0xFF4040);
}

TEST(a_game_with_no_flat_map_says_so)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    Error error;
    assert_false(map_picture_save(run, &(MapPicture){.whole = true}, test_temp_path("map.png"),
                                  &(int32_t){0}, &error));
    assert_contains(error.message, "Toy has no flat map");
    run_close(run);
}

TEST(a_benchmark_stays_in_its_level_and_compares_the_paths)
{
    BenchPlan plan = {.tick_count = 500, .frame_count = 90, .width = SIDE, .height = SIDE};
    BenchResult result;
    Error error;
    Run *run = walk_right(100, draw_position);
    REQUIRE_OK(bench_measure(run, &plan, &result, &error), error);
    assert_string_equal(session_level(run_session(run))->name, "first.toy");
    assert_int_equal(result.snapshot_bytes, session_snapshot_size(run_session(run)));
    for (CpuPath path = 0; path < CPU_PATH_COUNT; path++) {
        assert_int_equal(result.tour[path].mean_ns > 0, cpu_supports(path));
    }
    run_close(run);

    run = walk_right(100, draw_by_path);
    assert_int_equal(bench_measure(run, &plan, &result, &error), cpu_path() == CPU_PORTABLE);
    run_close(run);
}
