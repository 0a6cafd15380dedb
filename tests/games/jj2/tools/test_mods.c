/* Mods of loose sprites and sounds, over the built-in library. */
#include "folders.h"

#include "base/text.h"
#include "codecs/wav.h"
#include "warren/warren.h"

#include <string.h>
#include <unistd.h>

enum { SIDE = 320, AUDIO_FRAMES = 4800 };

static const char *start_mod(const char *item)
{
    const char *mod = test_temp_path("mod");
    assert_int_equal(RUN_WARREN("extract", "Builtin.j2a", "--only", item, "-o", mod).status, 0);
    return mod;
}

/* Paints Jazz white. With a hat, his shape changes too. */
static const char *repaint_jazz(bool has_hat)
{
    const char *mod = start_mod("jazz-stand");
    PngImage png = folder_load_png("mod/jazz-stand.png");
    for (int32_t i = 0; i < png.width * png.height; i++) {
        if (png.pixels[i] >= ARGB_OPAQUE || (has_hat && i / png.width == 2)) {
            png.pixels[i] = 0xFFFEFDFC;
        }
    }
    folder_save_png("mod/jazz-stand.png", png);
    return mod;
}

static Warren *open_with(const char *mod)
{
    char setting[PATH_MAX_BYTES];
    text_format(setting, sizeof setting, "mod=%s", mod ? mod : "");
    const char *const settings[] = {"level=Practice", "sound=on", mod ? setting : NULL, NULL};
    WarrenError error;
    Warren *warren = warren_open("jj2", settings, &error);
    REQUIRE_OK(warren, error);
    for (int tick = 0; tick < 100; tick++) {
        warren_step(warren, NULL);
    }
    return warren;
}

static int white_pixels(const char *mod)
{
    Warren *warren = open_with(mod);
    uint32_t *pixels = ARENA_NEW(test_arena(), uint32_t, SIDE * SIDE);
    assert_true(warren_draw(warren, 0, 1, pixels, SIDE, SIDE, SIDE, NULL));
    warren_close(warren);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += pixels[i] == 0xFFFFFF;
    }
    return count;
}

/* Records a run of a second or two, and returns its path. */
static const char *record(const char *mod)
{
    static const char inputs[] = "warren-inputs 1\ngame jj2\nlevel Practice.j2l\n100\n";
    const char *text = test_temp_file("runs/a.txt", inputs, strlen(inputs));
    const char *run = test_temp_path("runs/a.wrn");
    TestRun made = RUN_WARREN("replay", text, "-o", run, mod ? "--mod" : NULL, mod);
    REQUIRE(made.status == 0, "%s", made.err);
    return run;
}

TEST(a_repainted_sprite_is_drawn_with_or_without_its_sheet_and_is_not_recorded)
{
    const char *mod = repaint_jazz(false);
    int count = white_pixels(mod);
    assert_true(count > white_pixels(NULL) + 500);
    unlink(test_temp_path("mod/jazz-stand.json"));
    assert_int_equal(white_pixels(mod), count);
    TestRun verified = RUN_WARREN("replay", record(mod), "--verify");
    assert_int_equal(verified.status, 0);
    assert_null(strstr(verified.out, "jazz-stand"));
}

TEST(a_sprite_of_another_shape_is_named_and_hashed_in_a_recording)
{
    const char *mod = repaint_jazz(true);
    const char *run = record(mod);
    TestRun verified = RUN_WARREN("replay", run, "--verify", "--mod", mod);
    assert_int_equal(verified.status, 0);
    assert_contains(verified.out, "jazz-stand.png");
    assert_contains(verified.out, "jazz-stand.json");

    sample_edit(test_temp_path("mod/jazz-stand.json"), "\"trimmed\"",
                "\"mask\": \"none\", \"trimmed\"");
    verified = RUN_WARREN("replay", run, "--verify", "--mod", mod);
    assert_int_equal(verified.status, 1);
    assert_contains(verified.err, "jazz-stand.json differs");
    unlink(test_temp_path("mod/jazz-stand.png"));
    assert_contains(RUN_WARREN("replay", run, "--verify").err, "it needs jazz-stand.png");
}

TEST(a_replay_made_without_a_mod_plays_without_its_shapes)
{
    const char *run = record(NULL);
    const char *copy = test_temp_path("runs/b.wrn");
    const char *mod = repaint_jazz(true);
    TestRun played = RUN_WARREN("replay", run, "-o", copy, "--mod", mod);
    assert_int_equal(played.status, 0);
    TestRun verified = RUN_WARREN("replay", copy, "--verify", "--mod", mod);
    assert_int_equal(verified.status, 0);
    assert_null(strstr(verified.out, "jazz-stand"));
}

/* The mean of the points just after a jump, which for any real sound is near 0. */
static int64_t mean_after_jump(const char *mod)
{
    Warren *warren = open_with(mod);
    int16_t *frames = ARENA_NEW(test_arena(), int16_t, 2 * AUDIO_FRAMES);
    warren_step(warren, &(WarrenInput){.buttons = WARREN_BUTTON_JUMP});
    warren_audio(warren, frames, AUDIO_FRAMES);
    warren_close(warren);
    int64_t sum = 0;
    for (int i = 0; i < 2 * AUDIO_FRAMES; i++) {
        sum += frames[i];
    }
    return sum / (2 * AUDIO_FRAMES);
}

TEST(a_loose_sound_is_heard)
{
    uint8_t *level = arena_alloc(test_arena(), AUDIO_FRAMES, 1);
    memset(level, INT8_MAX, AUDIO_FRAMES);
    Writer wav = {0};
    wav_encode(&(Sample){level, AUDIO_FRAMES, 8000, 8}, WAV_PLAIN, &wav);
    Bytes sound = sample_keep(&wav);
    sample_save("mod/shared-jump-1.wav", sound);
    sample_save("mod/Shared-Jump-2.WAV", sound);
    assert_true(mean_after_jump(test_temp_path("mod")) > mean_after_jump(NULL) + 2000);
}

TEST(mistakes_in_a_mod_are_named)
{
    const char *picture = test_temp_path("a.png");
    const char *mod = test_temp_path("mod");
    assert_int_equal(RUN_WARREN("render", "jj2", "-o", picture, "--mod", mod).status, 1);
    test_temp_file("mod/jazz-stand.png", "?", 1);
    test_temp_file("mod/jazz-stnd.png", "?", 1);
    TestRun run = RUN_WARREN("render", "jj2", "-o", picture, "--mod", mod);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "jazz-stand.png: not a PNG file; using the game's own sprite");
    assert_contains(run.err, "jazz-stnd.png replaces nothing");
}
