/* The built-in episode, as the files that are embedded. */
#include "support/test.h"

#include "audio/music.h"
#include "base/text.h"
#include "games/jj2/formats/episode.h"
#include "games/jj2/formats/level.h"
#include "games/jj2/formats/library.h"
#include "runtime/session/builtin.h"

#include <math.h>
#include <string.h>

static Bytes builtin(const char *stem, const char *ending)
{
    char name[2 * JJ2_NAME_BYTES];
    text_format(name, sizeof name, "%s%s", stem, ending);
    for (size_t i = 0; i < builtin_file_count; i++) {
        if (strcmp(builtin_files[i].name, name) == 0) {
            return builtin_files[i].bytes;
        }
    }
    test_fail(__FILE__, __LINE__, "%s is not built in", name);
}

static const Jj2Level *read_level(const char *stem, const char *ending)
{
    Error error;
    Jj2Level *level = arena_alloc(test_arena(), 1, sizeof *level);
    REQUIRE(level, "out of memory");
    REQUIRE_OK(jj2_level_read(builtin(stem, ending), test_arena(), level, &error), error);
    assert_true(builtin(level->tileset, "").size > 0);
    assert_true(builtin(level->music, "").size > 0);
    return level;
}

TEST(the_episode_has_four_levels_and_a_secret_one_that_returns)
{
    Error error;
    Jj2Episode episode;
    REQUIRE_OK(jj2_episode_read(builtin("Toad", ".j2e"), test_arena(), &episode, &error), error);
    const Jj2Level *level = read_level(episode.first_level, "");
    const Jj2Level *secret = read_level(level->secret_level, ".j2l");
    assert_ptr_equal(builtin(secret->next_level, ".j2l").data,
                     builtin(episode.first_level, "").data);
    for (int i = 1; i < 4; i++) {
        level = read_level(level->next_level, ".j2l");
    }
    assert_true(jj2_level_name_is_ending(level->next_level));
}

static Jj2Set read_set(size_t index)
{
    Error error;
    Jj2Library library;
    Jj2Set set;
    REQUIRE_OK(jj2_library_open(builtin("Builtin", ".j2a"), &(Warnings){0}, &library, &error),
               error);
    REQUIRE_OK(jj2_library_read_set(&library, index, JJ2_SET_SAMPLES, test_arena(), &set, &error),
               error);
    return set;
}

/* A step from the last point to the first is a click, whether the sound loops or starts at 0. */
TEST(sounds_leave_headroom_and_do_not_click)
{
    enum { SET_COUNT = 118, MINUS_3_DB = 23197, MINUS_30_DB = 1036 };
    size_t heard = 0;
    for (size_t index = 0; index < SET_COUNT; index++) {
        Jj2Set set = read_set(index);
        for (size_t i = 0; i < set.sample_count; i++) {
            const Sample *sample = &set.samples[i];
            if (sample->length == 0) {
                continue;
            }
            int32_t peak = 0;
            int32_t steepest = 0;
            for (uint32_t at = 1; at < sample->length; at++) {
                int32_t point = sample_point(sample, at);
                peak = int_max(peak, int_abs(point));
                steepest = int_max(steepest, int_abs(point - sample_point(sample, at - 1)));
            }
            int32_t seam = sample_point(sample, 0) - sample_point(sample, sample->length - 1);
            REQUIRE(peak > MINUS_30_DB && peak < MINUS_3_DB && int_abs(seam) <= steepest,
                    "sound %zu of set %zu: peak %d, seam %d", i, index, peak, seam);
            heard++;
        }
    }
    assert_true(heard > 100);
}

TEST(tunes_stay_even_and_unclipped_through_their_loops)
{
    enum { PAST_EVERY_LOOP_SECONDS = 86, POINTS_PER_SECOND = 2 * AUDIO_RATE_HZ };
    static const char *const tunes[] = {"Meadow",   "Hollow", "Keep",  "Clouds", "Boss1",
                                        "Playroom", "Garden", "Tower", "Chase",  "Moon"};
    static int16_t points[POINTS_PER_SECOND];
    for (size_t i = 0; i < COUNT_OF(tunes); i++) {
        Error error;
        Music music;
        REQUIRE_OK(music_open_module(builtin(tunes[i], ".it"), &music, &error), error);
        for (int second = 0; second < PAST_EVERY_LOOP_SECONDS; second++) {
            music.render(music.player, points, AUDIO_RATE_HZ);
            int32_t peak = 0;
            int64_t energy = 0;
            for (size_t at = 0; at < POINTS_PER_SECOND; at++) {
                peak = int_max(peak, int_abs(points[at]));
                energy += (int64_t)points[at] * points[at];
            }
            double peak_db = 20 * log10((double)peak / INT16_MAX);
            double mean_db = 20 * log10(sqrt((double)energy / POINTS_PER_SECOND) / INT16_MAX);
            REQUIRE(peak_db < -3 && mean_db > -33 && mean_db < -16,
                    "%s at %d s: peak %.1f dB, mean %.1f dB", tunes[i], second, peak_db, mean_db);
        }
        music.close(music.player);
    }
}

TEST(each_hero_finishes_the_episode)
{
    assert_contains(test_verify_replay("games/jj2/replays/toad-jazz.wrn", NULL, "won"),
                    "character jazz\n");
    assert_contains(test_verify_replay("games/jj2/replays/toad-spaz.wrn", NULL, "won"),
                    "character spaz\n");
}
