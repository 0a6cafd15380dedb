/* `warren render` and `warren bench` as a user runs them, on the built-in content. */
#include "base/fix.h"
#include "codecs/json.h"
#include "codecs/png.h"
#include "codecs/wav.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char jump[] = "size 40 20\nsolid 0 15 39 19\nstart 5 14\nhold right\nhold jump 10 40\n"
                           "ticks 90\n";

static const char *jump_scenario(void)
{
    return test_temp_file("jump.scn", jump, strlen(jump));
}

static PngImage picture_from(TestRun run, const char *path)
{
    REQUIRE(run.status == 0, "%s", run.err);
    PngImage image;
    Error error;
    REQUIRE_OK(png_decode(test_read(path), test_arena(), &image, &error), error);
    return image;
}

static size_t count_of(const PngImage *image, Colour colour)
{
    size_t count = 0;
    for (int32_t i = 0; i < image->width * image->height; i++) {
        count += image->pixels[i] == (ARGB_OPAQUE | colour);
    }
    return count;
}

TEST(a_scenario_gives_its_path_and_with_a_tick_a_frame)
{
    enum { PATH_COLOUR = 0xFFD820 };
    const char *out = test_temp_path("out.png");
    PngImage path = picture_from(RUN_WARREN("render", jump_scenario(), "-o", out), out);
    assert_true(count_of(&path, PATH_COLOUR) > 300);

    PngImage frame = picture_from(
        RUN_WARREN("render", jump_scenario(), "-o", out, "--tick", "30", "--size", "321x200"), out);
    assert_int_equal(frame.width, 321);
    assert_int_equal(frame.height, 200);
    assert_int_equal(count_of(&frame, PATH_COLOUR), 0);

    PngImage whole = picture_from(
        RUN_WARREN("render", jump_scenario(), "-o", out, "--whole", "--size", "640x640"), out);
    assert_int_equal(whole.width, 40 * 32 / 2);
    assert_int_equal(whole.height, 20 * 32 / 2);
}

TEST(a_replay_is_filmed_with_the_frames_and_sounds_of_its_ticks)
{
    enum { FRAME_BYTES = 96 * 64 * RGB_BYTES };
    const char *replay = test_temp_path("jump.wrn");
    const char *video = test_temp_path("jump.rgb");
    const char *audio = test_temp_path("jump.wav");
    const char *still = test_temp_path("still.png");
    assert_int_equal(RUN_WARREN("replay", jump_scenario(), "-o", replay).status, 0);
    TestRun run = RUN_WARREN("render", replay, "--video", video, "--audio", audio, "--size",
                             "96x64", "--from", "5", "--to", "74");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "-video_size 96x64 -framerate 70/1");

    Bytes frames = test_read(video);
    assert_int_equal(frames.size, 70 * FRAME_BYTES);
    PngImage image = picture_from(
        RUN_WARREN("render", replay, "-o", still, "--size", "96x64", "--tick", "25"), still);
    for (size_t i = 0; i < FRAME_BYTES / RGB_BYTES; i++) {
        const uint8_t *rgb = frames.data + (size_t)(25 - 5) * FRAME_BYTES + i * RGB_BYTES;
        assert_int_equal(ARGB_OPAQUE | COLOUR_RGB(rgb[0], rgb[1], rgb[2]), image.pixels[i]);
    }

    Sample sound;
    Error error;
    REQUIRE_OK(wav_decode(test_read(audio), test_arena(), &sound, &error), error);
    assert_int_equal(sound.length, sound.rate_hz);
    int peak = 0;
    for (uint32_t i = 0; i < sound.length; i++) {
        peak = int_max(peak, abs(sample_point(&sound, i)));
    }
    assert_true(peak > 1000);
}

static void expect_refusal(TestRun run, int status, const char *part)
{
    assert_int_equal(run.status, status);
    assert_contains(run.err, part);
    assert_ptr_equal(strchr(run.err, '\n'), run.err + strlen(run.err) - 1);
    assert_false(file_exists(test_temp_path("out.png")));
}

TEST(mistakes_are_named_in_one_line_and_write_nothing)
{
    const char *out = test_temp_path("out.png");
    const char *scenario = jump_scenario();
    expect_refusal(RUN_WARREN("render", scenario), 2, "give -o FILE.png");
    expect_refusal(RUN_WARREN("render", "-o", out, "--size", "5000x10"), 2, "from 64 to 4096");
    expect_refusal(RUN_WARREN("render", "-o", out, "--fps", "30"), 2, "--fps does not go with");
    expect_refusal(RUN_WARREN("render", "--video", out), 2, "give --to");
    expect_refusal(RUN_WARREN("render", scenario, "-o", out, "--tick", "91"), 1, "ends at tick 90");
    expect_refusal(RUN_WARREN("render", test_temp_file("empty.j2l", "", 0), "-o", out), 1,
                   "empty.j2l: ");
}

TEST(bench_reports_every_figure_as_json)
{
    TestRun run =
        RUN_WARREN("bench", "--json", "--ticks", "50", "--frames", "2", "--size", "64x64");
    REQUIRE(run.status == 0, "%s", run.err);
    json_t *report = json_loads(run.out, 0, NULL);
    static const char *const keys[] = {"load_ms",        "first_frame_ms",      "step_us",
                                       "snapshot_bytes", "snapshot_restore_us", "draw_ms",
                                       "draw_play_ms"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        REQUIRE(json_number_value(json_object_get(report, keys[i])) > 0, "no %s", keys[i]);
    }
    assert_non_null(json_object_get(json_object_get(report, "draw_ms_by_path"), "portable"));
    assert_string_equal(json_get_text(report, "game", ""), "jj2");
    json_decref(report);
}
