#include "audio/mixer.h"
#include "base/text.h"
#include "runtime/session/builtin.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* A steady level that lasts 1000 frames at normal pitch. */
enum { LEVEL = 40 << 8, POINTS = 500, LASTS = 1000, FRAMES = 2000 };

static int16_t heard[FRAMES][2];

static Sound steady(uint32_t id)
{
    static int8_t points[POINTS];
    static const Sample sample = {points, POINTS, AUDIO_RATE_HZ / 2, 8, 0, 0};
    memset(points, LEVEL >> 8, sizeof points);
    return (Sound){.sample = &sample, .id = id, .volume = MIXER_FULL};
}

static Mixer *playing(Sound sound)
{
    Mixer *mixer = mixer_create();
    REQUIRE(mixer, "out of memory");
    mixer_play(mixer, &sound);
    return mixer;
}

static void listen_to(Mixer *mixer)
{
    mixer_render(mixer, &heard[0][0], FRAMES);
}

TEST(a_sound_has_its_length_volume_and_side)
{
    Sound sound = steady(1);
    sound.pan = MIXER_FULL * 3 / 4;
    sound.pitch = 2 * MIXER_FULL;
    Mixer *mixer = playing(sound);
    mixer_set_volumes(mixer, MIXER_FULL / 2, MIXER_FULL);
    listen_to(mixer);
    assert_int_equal(heard[LASTS / 2 - 1][0], LEVEL / 8);
    assert_int_equal(heard[LASTS / 2 - 1][1], LEVEL / 2);
    assert_int_equal(heard[LASTS / 2][1], 0);
    mixer_destroy(mixer);
}

TEST(a_sustained_sound_loops_until_a_tick_leaves_it_out_and_then_fades)
{
    Sound sound = steady(1);
    sound.sustained = true;
    Mixer *mixer = playing(sound);
    mixer_end_tick(mixer);
    listen_to(mixer);
    assert_int_equal(heard[FRAMES - 1][0], LEVEL);
    mixer_end_tick(mixer);
    listen_to(mixer);
    assert_in_range(heard[0][0], LEVEL * 9 / 10, LEVEL);
    assert_int_equal(heard[LASTS / 2][0], 0);
    mixer_destroy(mixer);
}

TEST(a_channel_holds_one_sound_and_copies_count_once)
{
    Sound sound = steady(1);
    sound.channel = 3;
    Mixer *mixer = playing(sound);
    sound.id = 2;
    mixer_play(mixer, &sound);
    mixer_play(mixer, &sound);
    listen_to(mixer);
    assert_int_equal(heard[LASTS / 2][0], LEVEL);
    mixer_destroy(mixer);
}

TEST(too_many_sounds_are_limited_and_never_wrap)
{
    Mixer *mixer = playing(steady(0));
    for (uint32_t id = 1; id < 2 * MIXER_VOICES; id++) {
        Sound sound = steady(id);
        mixer_play(mixer, &sound);
    }
    listen_to(mixer);
    assert_in_range(heard[10][0], 3 * LEVEL, INT16_MAX);
    mixer_destroy(mixer);
}

TEST(tracker_music_is_heard_and_other_files_are_refused)
{
    const MemoryFile *file = builtin_files;
    while (!text_ends_with_nocase(file->name, ".it")) {
        file++;
        REQUIRE(file < builtin_files + builtin_file_count, "no tune is built in");
    }
    Music music;
    Error error;
    assert_false(music_open_module((Bytes){(const uint8_t *)"no tune", 7}, &music, &error));
    REQUIRE_OK(music_open_module(file->bytes, &music, &error), error);
    Mixer *mixer = mixer_create();
    mixer_set_music(mixer, file->name, music);
    int peak = 0;
    for (int block = 0; block < AUDIO_RATE_HZ / FRAMES; block++) {
        listen_to(mixer);
        peak = int_max(peak, abs(heard[FRAMES / 2][0]));
    }
    assert_true(peak > 200);
    mixer_destroy(mixer);
}
