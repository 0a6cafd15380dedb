/* The public header, used as another program would, on the built-in episode. */
#include "base/text.h"
#include "runtime/userdata/user_folder.h"
#include "support/test.h"
#include "warren/warren.h"

#include <pthread.h>

enum { SIDE = 96, TICKS = 150, AUDIO_FRAMES = 686 };

static Warren *open_builtin(const char *const *settings)
{
    WarrenError error;
    Warren *game = warren_open("jj2", settings, &error);
    REQUIRE_OK(game, error);
    return game;
}

static WarrenInput input_at(int tick)
{
    return (WarrenInput){.buttons = WARREN_BUTTON_RIGHT | WARREN_BUTTON_FIRE |
                                    (tick % 50 < 20 ? WARREN_BUTTON_JUMP : 0)};
}

static uint64_t play(Warren *game)
{
    for (int tick = 0; tick < TICKS; tick++) {
        warren_step(game, (WarrenInput[]){input_at(tick)});
    }
    return warren_hash(game);
}

typedef struct {
    pthread_t thread;
    uint64_t hash;
    uint32_t pixels[SIDE * SIDE];
    int16_t sound[2 * AUDIO_FRAMES];
} Job;

static void *play_seen_and_heard(void *argument)
{
    Job *job = argument;
    Warren *game = warren_open("jj2", (const char *[]){"sound=on", NULL}, NULL);
    for (int tick = 0; game && tick < TICKS; tick++) {
        warren_step(game, (WarrenInput[]){input_at(tick)});
        warren_audio(game, job->sound, AUDIO_FRAMES);
    }
    if (game && warren_draw(game, 0, 0.5F, job->pixels, SIDE, SIDE, SIDE, NULL)) {
        job->hash = warren_hash(game);
    }
    warren_close(game);
    return NULL;
}

TEST(games_on_several_threads_agree_with_a_silent_one)
{
    enum { THREADS = 3 };
    Job *jobs = ARENA_NEW(test_arena(), Job, THREADS);
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&jobs[i].thread, NULL, play_seen_and_heard, &jobs[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(jobs[i].thread, NULL);
    }
    Warren *game = open_builtin(NULL);
    uint64_t hash = play(game);
    warren_close(game);
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(jobs[i].hash, hash);
        assert_memory_equal(jobs[i].pixels, jobs[0].pixels, sizeof jobs->pixels);
    }
    assert_memory_not_equal(jobs->pixels, jobs->pixels + 1, sizeof jobs->pixels - sizeof(uint32_t));
}

TEST(a_snapshot_suits_another_game_opened_the_same_way)
{
    WarrenError error;
    Warren *first = open_builtin(NULL);
    Warren *second = open_builtin(NULL);
    int32_t start_x = warren_observe(first, 0).x;
    play(first);
    size_t size = warren_snapshot(first, NULL, 0);
    uint8_t *snapshot = ARENA_NEW(test_arena(), uint8_t, size);
    assert_int_equal(warren_snapshot(first, snapshot, size), size);

    assert_false(warren_restore(second, snapshot, size - 1, &error));
    assert_int_equal(warren_observe(second, 0).tick, 0);
    REQUIRE_OK(warren_restore(second, snapshot, size, &error), error);
    WarrenObservation seen = warren_observe(second, 0);
    assert_int_equal(seen.tick, TICKS);
    assert_true(seen.x > start_x);
    assert_string_equal(seen.game, "jj2");
    assert_int_equal(play(second), play(first));
    warren_close(first);
    warren_close(second);
}

TEST(mistakes_are_errors_with_a_cause)
{
    static const char *const cases[][3] = {
        {"nowhere.j2l", NULL, "nowhere.j2l: no such file"},
        {"jj2", "character=nobody", "nobody"},
        {"jj2", "sound", "a setting is name=value"},
        {"jj2", "players=33", "players"},
        {"jj2", "level=Absent", "Absent"},
    };
    WarrenError error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(warren_open(cases[i][0], (const char *[]){cases[i][1], NULL}, &error));
        assert_contains(error.message, cases[i][2]);
    }
    uint32_t pixel = 0;
    Warren *game = open_builtin(NULL);
    assert_false(warren_draw(game, 0, 1, &pixel, 1, 1, 1, &error));
    assert_contains(error.message, "64 to 4096");
    assert_false(warren_draw(game, 1, 1, &pixel, SIDE, SIDE, SIDE, &error));
    assert_contains(error.message, "no player 1");
    warren_close(game);
}

TEST(the_users_mods_apply_only_when_asked_for)
{
    test_temp_file("mod/Meadow.j2t", "bad", 3);
    const char *mod = test_temp_path("mod");
    Error unwritten;
    REQUIRE_OK(user_paths_write(MODS_FILE, (NameList){&mod, 1}, &unwritten), unwritten);
    warren_close(open_builtin(NULL));
    WarrenError error;
    assert_null(warren_open("jj2", (const char *[]){"user=on", NULL}, &error));
    assert_contains(error.message, "mod/Meadow.j2t");
}

TEST(any_number_of_data_folders_is_searched)
{
    enum { FOLDERS = 100 };
    char setting[PATH_MAX_BYTES];
    text_format(setting, sizeof setting, "data=%s", test_temp_path(""));
    const char *settings[FOLDERS + 1] = {0};
    for (size_t i = 0; i < FOLDERS; i++) {
        settings[i] = setting;
    }
    warren_close(open_builtin(settings));
}
