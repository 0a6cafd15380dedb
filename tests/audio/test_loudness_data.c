/* The games are about as loud as each other, by the integrated loudness of ITU-R BS.1770. */
#include "audio/music.h"
#include "support/test.h"

#include <math.h>

enum { WAV_HEADER_BYTES = 44, STEP_FRAMES = AUDIO_RATE_HZ / 10, BLOCK_STEPS = 4 };

typedef struct {
    double b0, b1, b2, a1, a2;
    double z1, z2;
} Biquad;

static double filter(Biquad *f, double in)
{
    double out = f->b0 * in + f->z1;
    f->z1 = f->b1 * in - f->a1 * out + f->z2;
    f->z2 = f->b2 * in - f->a2 * out;
    return out;
}

static double to_lufs(double power)
{
    return -0.691 + 10 * log10(power);
}

/* Of the 400 ms blocks that are louder than the gate. */
static double gated_lufs(const double *step_powers, size_t steps, double gate_lufs)
{
    double sum = 0;
    double count = 0;
    for (size_t i = 0; i + BLOCK_STEPS <= steps; i++) {
        double power = 0;
        for (size_t j = 0; j < BLOCK_STEPS; j++) {
            power += step_powers[i + j] / BLOCK_STEPS;
        }
        if (to_lufs(power) > gate_lufs) {
            sum += power;
            count++;
        }
    }
    return to_lufs(sum / count);
}

static double loudness_of(const char *replay, const char *data, const char *ticks)
{
    const char *path = test_temp_path("heard.wav");
    TestRun run = RUN_WARREN("render", test_source_path(replay), "--data", test_data_path(data),
                             "--to", ticks, "--audio", path);
    REQUIRE(run.status == 0, "%s", run.err);
    Bytes wav = test_read(path);
    size_t steps = (wav.size - WAV_HEADER_BYTES) / (4 * (size_t)STEP_FRAMES);
    double *step_powers = ARENA_NEW(test_arena(), double, steps);
    for (size_t side = 0; side < 2; side++) {
        /* The standard's K-weighting at 48 kHz. */
        Biquad shelf = {1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241,
                        .a2 = 0.73248077421585};
        Biquad high_pass = {1, -2, 1, -1.99004745483398, .a2 = 0.99007225036621};
        for (size_t i = 0; i < steps * STEP_FRAMES; i++) {
            const uint8_t *point = wav.data + WAV_HEADER_BYTES + 4 * i + 2 * side;
            double level = (int16_t)(point[0] | point[1] << 8) / 32768.0;
            double weighted = filter(&high_pass, filter(&shelf, level));
            step_powers[i / STEP_FRAMES] += weighted * weighted / STEP_FRAMES;
        }
    }
    return gated_lufs(step_powers, steps, gated_lufs(step_powers, steps, -70) - 10);
}

TEST(the_first_minute_of_every_game_is_within_three_units_of_the_others)
{
    const double figures[] = {
        loudness_of("tests/games/jj2/replays/share-episode.wrn", "jj2/shareware", "4200"),
        loudness_of("tests/games/jj2/replays/toad-jazz.wrn", "cosmo", "4200"),
        loudness_of("tests/games/cosmo/fixtures/episode1.wrn", "cosmo", "650"),
        loudness_of("tests/games/romp/fixtures/all-doors.wrn", "cosmo", "3600"),
    };
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        for (size_t j = 0; j < i; j++) {
            REQUIRE(fabs(figures[i] - figures[j]) <= 3, "%zu is at %.1f LUFS, and %zu at %.1f", i,
                    figures[i], j, figures[j]);
        }
    }
}
