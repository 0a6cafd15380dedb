/* `warren replay` and `warren solve`, on the built-in episode. */
#include "runtime/replay/run.h"
#include "support/test.h"

#include <string.h>

static Run *start_builtin(void)
{
    Error error;
    GameSource source;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = "jj2"}, &(Search){0}, &error), error);
    Session *session = session_open(&source, &error);
    Run *run = session ? run_start(session, &error) : NULL;
    REQUIRE_OK(run, error);
    return run;
}

static void hold(Run *run, uint32_t buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        run_step(run, &(WarrenInput){.buttons = buttons});
    }
}

static const char *write_and_close(Run *run)
{
    Error error;
    const char *path = test_temp_path("run.wrn");
    REQUIRE_OK(run_write_replay(run, path, &error), error);
    run_close(run);
    return path;
}

TEST(verifying_reports_time_and_what_was_used)
{
    Error error;
    Run *run = start_builtin();
    hold(run, WARREN_BUTTON_RIGHT, 50);
    REQUIRE_OK(run_seek(run, 34, &error), error);
    hold(run, WARREN_BUTTON_CHEAT_INVULNERABLE, 1);
    run_mark(run, MARK_SLOWED);
    TestRun result = RUN_WARREN("replay", write_and_close(run), "--verify");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "ticks: 35\ntime: 0:00.500\noutcome: unfinished\n");
    assert_contains(result.out, "rewind: yes\nloads: no\nassists: slower speed, cheats\n");
}

TEST(a_mismatch_exits_with_1_and_names_the_tick_and_fields)
{
    Run *run = start_builtin();
    hold(run, 0, 20);
    /* A tick that the recording does not see, with the clock put back. */
    Session *session = run_session(run);
    Progress progress = session->progress;
    session_step(session, &(WarrenInput){.buttons = WARREN_BUTTON_RIGHT});
    session->progress = progress;
    hold(run, 0, 20);
    TestRun result = RUN_WARREN("replay", write_and_close(run), "--verify");
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "differs from tick: 21\nverified: no\n");
    assert_contains(result.err, "at tick 40: players[0].x is ");
}

TEST(inputs_exported_and_imported_give_the_same_end)
{
    Run *run = start_builtin();
    hold(run, WARREN_BUTTON_RIGHT | WARREN_BUTTON_JUMP, 90);
    const char *replay = write_and_close(run);
    const char *text = test_temp_path("run.txt");
    const char *again = test_temp_path("again.wrn");
    assert_int_equal(RUN_WARREN("replay", replay, "-o", text).status, 0);
    assert_contains((const char *)test_read(text).data, "\n90 right jump\n");
    assert_int_equal(RUN_WARREN("replay", text, "-o", again).status, 0);
    const char *hash = strstr(RUN_WARREN("replay", replay, "--verify").out, "hash: ");
    REQUIRE(hash, "no hash was printed");
    assert_contains(RUN_WARREN("replay", again, "--verify").out, hash);
}

TEST(the_solver_finishes_the_practice_level)
{
    const char *replay = test_temp_path("route.wrn");
    TestRun result =
        RUN_WARREN("solve", "jj2", "--level", "Practice", "--steps", "5000000", "-o", replay);
    REQUIRE(result.status == 0, "%s", result.err);
    result = RUN_WARREN("replay", replay, "--verify");
    assert_contains(result.out, "outcome: exit\nlevels finished: 1\n");
    assert_contains(result.out, "assists: none\ninputs: solver\n");
}

TEST(finding_no_route_is_status_1_with_a_map_and_no_replay)
{
    const char *replay = test_temp_path("route.wrn");
    const char *map = test_temp_path("map.png");
    TestRun result = RUN_WARREN("solve", "jj2", "--level", "Practice", "--steps", "1", "-o", replay,
                                "--map", map);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "no proof");
    assert_false(file_exists(replay));
    assert_memory_equal(test_read(map).data, "\x89PNG", 4);
}
