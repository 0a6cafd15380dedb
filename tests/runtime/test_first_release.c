/* The frozen saves, replays and core states of the first release. */
#include "support/test.h"

#include "app/libretro/console.h"
#include "base/lines.h"
#include "base/text.h"
#include "runtime/replay/saves.h"
#include "runtime/session/bot.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMN_FILE, COLUMN_LEVEL, COLUMN_TICK, COLUMN_COUNT = 9 };

static const Search search = {.warnings = &(const Warnings){0}};

static const char *fixture(const char *name)
{
    char relative[PATH_MAX_BYTES];
    text_format(relative, sizeof relative, "tests/fixtures/release-1/%s", name);
    return test_source_path(relative);
}

static void expect_row(const Session *session, char *const *row)
{
    Observation seen = session_game(session)->observe(session_state(session), 0);
    const int64_t actual[] = {
        session->progress.tick, seen.x, seen.y, seen.z, seen.health, seen.lives, seen.score};
    assert_string_equal(session_level(session)->name, row[COLUMN_LEVEL]);
    for (size_t i = 0; i < COUNT_OF(actual); i++) {
        REQUIRE(actual[i] == strtol(row[COLUMN_TICK + i], NULL, 10), "%s: column %zu is %d, not %s",
                row[COLUMN_FILE], COLUMN_TICK + i, (int)actual[i], row[COLUMN_TICK + i]);
    }
}

static void for_each_row(const char *ending, size_t expected_count, void (*check)(char *const *row))
{
    Lines lines;
    Error error;
    size_t count = 0;
    REQUIRE_OK(lines_open(&lines, test_read(fixture("expected.tsv")), test_arena(), &error), error);
    while (lines_next(&lines)) {
        assert_int_equal(lines.word_count, COLUMN_COUNT);
        if (text_ends_with_nocase(lines.words[COLUMN_FILE], ending)) {
            check(lines.words);
            count++;
        }
    }
    assert_int_equal(count, expected_count);
}

static void check_save(char *const *row)
{
    Error error;
    Run *run = save_open(fixture(row[COLUMN_FILE]), &search, &error);
    REQUIRE_OK(run, error);
    expect_row(run_session(run), row);

    /* It plays on, and today's save of that opens too. */
    Bot bot = {.seed = 1};
    for (int i = 0; i < 60; i++) {
        run_step(run, (WarrenInput[WARREN_MAX_PLAYERS]){bot_input(&bot)});
    }
    const char *path = test_temp_path("later.wsv");
    REQUIRE_OK(save_write(run, path, &error), error);
    Run *later = save_open(path, &search, &error);
    REQUIRE_OK(later, error);
    assert_int_equal(warren_hash(run_session(later)), warren_hash(run_session(run)));
    run_close(later);
    run_close(run);
}

TEST(every_save_resumes_at_its_tick_and_place)
{
    for_each_row(SAVE_ENDING, 22, check_save);
}

static void check_replay(char *const *row)
{
    Error error;
    Run *run = run_open_replay(fixture(row[COLUMN_FILE]), &search, &error);
    REQUIRE_OK(run && run_seek(run, run_length(run), &error), error);
    expect_row(run_session(run), row);
    run_close(run);
}

TEST(every_replay_ends_at_its_tick_and_place)
{
    for_each_row(REPLAY_ENDING, 13, check_replay);
}

static void check_core_state(char *const *row)
{
    Console console = {.search = search};
    GameSource source;
    Error error;
    bool is_romp = text_ends_with_nocase(row[COLUMN_LEVEL], ".romp");
    text_copy(console.path, sizeof console.path, is_romp ? "romp" : "jj2");
    REQUIRE_OK(console_find(&console, &source, &error) &&
                   console_start(&console, &source, &error) &&
                   console_load(&console, test_read(fixture(row[COLUMN_FILE])), &error),
               error);
    expect_row(console.session, row);
    console_close(&console);
}

TEST(the_cores_states_resume_at_their_tick_and_place)
{
    for_each_row(".state", 2, check_core_state);
}

TEST(info_describes_a_save_as_it_resumes_and_a_replay_with_no_game_files)
{
    TestRun save = RUN_WARREN("info", fixture("episode-Toad3.wsv"), "--json");
    static const char *const facts[] = {"\"game\": \"jj2\"", "\"level\": \"Toad3.j2l\"",
                                        "\"ticks\": 10162",  "\"x\": 13436",
                                        "\"y\": 332",        "\"score\": 18250"};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        assert_contains(save.out, facts[i]);
    }
    TestRun replay =
        RUN_WARREN("info", test_source_path("tests/games/cosmo/fixtures/episode1.wrn"));
    assert_int_equal(replay.status, 0);
    assert_contains(replay.out, "cosmo\n");
}

TEST(trace_render_and_replay_take_a_save)
{
    const char *save = fixture("kitchen.wsv");
    assert_contains(RUN_WARREN("trace", save).out, "\n1115,3570,-125,-3437,");

    const char *plain = test_temp_path("plain.png");
    const char *last = test_temp_path("last.png");
    assert_int_equal(RUN_WARREN("render", save, "-o", plain).status, 0);
    assert_int_equal(RUN_WARREN("render", save, "-o", last, "--tick", "1115").status, 0);
    Bytes picture = test_read(last);
    assert_memory_equal(test_read(plain).data, picture.data, picture.size);

    const char *replay = test_temp_path("kitchen.wrn");
    assert_int_equal(RUN_WARREN("replay", save, "-o", replay).status, 0);
    assert_contains(RUN_WARREN("info", replay, "--json").out, "\"ticks\": 1115");
}
