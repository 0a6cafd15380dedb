#include "audio/music.h"
#include "support/test.h"

#include <sndfile.h>
#include <stdlib.h>

enum { PITCH_HZ = 441, RECORDED_RATE_HZ = 44100, PERIOD_FRAMES = RECORDED_RATE_HZ / PITCH_HZ };

/* Half a second of a triangle wave, on the left only if there are two channels. */
static Bytes record(const char *name, int format, int channels)
{
    SF_INFO info = {.samplerate = RECORDED_RATE_HZ, .channels = channels, .format = format};
    const char *path = test_temp_path(name);
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    REQUIRE(file, "%s", sf_strerror(NULL));
    float *points = ARENA_NEW(test_arena(), float, RECORDED_RATE_HZ);
    for (int i = 0; i < RECORDED_RATE_HZ / 2; i++) {
        int level = abs(i % PERIOD_FRAMES - PERIOD_FRAMES / 2) - PERIOD_FRAMES / 4;
        points[(ptrdiff_t)i * channels] = (float)level * 2 / PERIOD_FRAMES;
    }
    sf_writef_float(file, points, RECORDED_RATE_HZ / 2);
    sf_close(file);
    return test_read(path);
}

/* Of one side, in a second. */
static int count_cycles(const int16_t *points)
{
    enum { THRESHOLD = 5000 };
    int cycles = 0;
    bool is_high = false;
    for (size_t i = 0; i < AUDIO_RATE_HZ; i++) {
        if (points[2 * i] > THRESHOLD && !is_high) {
            is_high = true;
            cycles++;
        } else if (points[2 * i] < -THRESHOLD) {
            is_high = false;
        }
    }
    return cycles;
}

static const int16_t *play_a_second(const char *name, Bytes file)
{
    Music music;
    Error error;
    REQUIRE_OK(music_open(name, file, &music, &error), error);
    int16_t *frames = ARENA_NEW(test_arena(), int16_t, 2 * AUDIO_RATE_HZ);
    music.render(music.player, frames, AUDIO_RATE_HZ);
    music.close(music.player);
    return frames;
}

TEST(ogg_and_mp3_keep_their_pitch_and_sides_and_loop)
{
    static const struct {
        const char *name;
        int format;
    } kinds[] = {{"tune.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                 {"TUNE.MP3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (int channels = 1; channels <= 2; channels++) {
            Bytes file = record(kinds[i].name, kinds[i].format, channels);
            const int16_t *frames = play_a_second(kinds[i].name, file);
            assert_in_range(count_cycles(frames), PITCH_HZ - 3, PITCH_HZ + 3);
            assert_int_equal(count_cycles(frames + 1), channels == 1 ? count_cycles(frames) : 0);
        }
    }
}

TEST(a_file_that_is_no_music_is_refused)
{
    static const uint8_t page[] = "<html>Not found</html>";
    Music music;
    Error error;
    for (size_t size = 0; size <= sizeof page; size += sizeof page) {
        assert_false(music_open("tune.ogg", (Bytes){page, size}, &music, &error));
        assert_contains(error.message, "not MP3 or Ogg");
    }
}
