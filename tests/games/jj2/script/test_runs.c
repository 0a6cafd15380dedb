/* Scripts in saves, replays, rewinding, ghosts, route search and reloading. */
#include "files/file.h"
#include "games/jj2/game.h"
#include "games/jj2/script/fixture.h"
#include "runtime/replay/run.h"
#include "runtime/replay/saves.h"
#include "runtime/replay/verify.h"
#include "runtime/sync.h"
#include "solver/solver.h"

#include <string.h>

static const Search search = {.warnings = &script_console};

static const char *write_text(const char *name, const char *text)
{
    return test_temp_file(name, text, strlen(text));
}

/* The level's path. Its script is the busy one unless another is given. */
static const char *write_level(const char *script)
{
    Error error;
    Bytes busy;
    REQUIRE_OK(file_read(WARREN_SOURCE_FOLDER "/tests/games/jj2/script/busy.mut", FILE_MAX_BYTES,
                         test_arena(), &busy, &error),
               error);
    write_text("level.j2as", script ? script : arena_copy(test_arena(), busy.data, busy.size));
    return write_text("level.scn",
                      script ? "ticks 1\n" FLAT
                             : "ticks 1\nlevel Toad1.j2l\nsolid 0 26 60 27\nstart 30 25\n");
}

static Session *open_session(const char *path, const char *const *mutators)
{
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = path}, &search, &error), error);
    source.has_input_log = false;
    for (; mutators && *mutators; mutators++) {
        REQUIRE_OK(source_add_mutator(&source, *mutators, &error), error);
    }
    Session *session = session_open(&source, &error);
    REQUIRE_OK(session, error);
    script_output();
    return session;
}

static Run *play(Session *session, uint32_t ticks)
{
    Error error;
    Run *run = run_start(session, &error);
    REQUIRE_OK(run, error);
    for (uint32_t i = 0; i < ticks; i++) {
        run_step(run, (const WarrenInput[WARREN_MAX_PLAYERS]){{.buttons = RIGHT | FIRE}});
    }
    return run;
}

TEST(a_scripted_level_stays_in_sync_alone_and_shared)
{
    SourceRequest request = {.path = write_level(NULL)};
    sync_check(&request, &(Search){0}, 1);
    sync_check(&request, &(Search){0}, 4);
}

TEST(rewinding_prints_nothing_again)
{
    Run *run = play(open_session(write_level(NULL), NULL), 120);
    assert_string_equal(script_output(), "loaded|tick 50|tick 100|");
    uint64_t hash = warren_hash(run_session(run));
    Error error;
    REQUIRE_OK(run_seek(run, 0, &error) && run_seek(run, 120, &error), error);
    assert_true(warren_hash(run_session(run)) == hash);
    assert_string_equal(script_output(), "");
    run_close(run);
}

TEST(a_save_keeps_its_scripts_memory_until_the_script_changes)
{
    const char *level = write_level("int n; void onMain() { if (++n % 5 == 0) jjPrint('' + n); }");
    const char *path = test_temp_path("kept.wsv");
    Error error;
    Run *run = play(open_session(level, NULL), 33);
    Fix x = ((const Jj2State *)session_state(run_session(run)))->players[0].x;
    REQUIRE_OK(save_write(run, path, &error), error);
    run_close(run);
    for (int pass = 0; pass < 2; pass++) {
        /* First the level changes, and then its script. */
        write_text("level.scn", "ticks 1\nsolid 1 1 2 2\n" FLAT);
        if (pass == 1) {
            write_text("level.j2as", "int n; void onMain() { if (++n == 5) jjPrint('new'); }");
        }
        run = save_open(path, &search, &error);
        REQUIRE_OK(run, error);
        assert_int_equal(((const Jj2State *)session_state(run_session(run)))->players[0].x, x);
        script_output();
        for (int i = 0; i < 5; i++) {
            run_step(run, NULL);
        }
        assert_string_equal(
            script_output(),
            pass == 0 ? "35|"
                      : "!the scripts have changed since this save, so they start again|new|");
        run_close(run);
    }
}

TEST(a_replay_names_its_mutators_and_their_includes_and_is_raced)
{
    const char *level = write_level("");
    const char *path = test_temp_path("run.wrn");
    write_text("speed.asc", "const float SPEED = 3;");
    const char *mutator =
        write_text("fast.mut", "#include 'SPEED.asc'\nvoid onPlayer() { p.xPos += SPEED; }");
    Run *run = play(open_session(level, (const char *const[]){mutator, NULL}), 60);
    Error error;
    Verdict verdict;
    REQUIRE_OK(run_write_replay(run, path, &error) && run_set_ghost(run, path, &search, &error),
               error);
    run_close(run);
    REQUIRE_OK(verify_replay(path, &search, &verdict, &error), error);
    assert_false(verdict.differs);
    assert_string_equal(run_recording(verdict.run)->setup.mutators[0], "fast.mut");
    verdict_free(&verdict);
    write_text("speed.asc", "const float SPEED = 4;");
    assert_false(verify_replay(path, &search, &verdict, &error));
    assert_non_null(strstr(error.message, "speed.asc differs"));
}

TEST(mutators_run_in_alphabetical_order_and_reach_each_other)
{
    const char *mutators[] = {
        write_text("b.mut", "shared interface Greeter : jjPUBLICINTERFACE { int greet(); }"
                            "class B : Greeter { int greet() { return jjScriptModuleID; } string "
                            "getVersion() const { return '1'; } }"
                            "jjPUBLICINTERFACE@ onGetPublicInterface() { return B(); } void "
                            "onMain() { jjPrint('b'); }"),
        write_text("broken.mut", "void onMain() {\n nonsense; }"),
        write_text("A.mut", "shared interface Greeter : jjPUBLICINTERFACE { int greet(); }"
                            "void onMain() { jjPrint('a' + "
                            "cast<Greeter>(jjGetPublicInterface('B.mut')).greet()); }"),
        NULL};
    run_close(play(open_session(write_level("void onMain() { jjPrint('level'); }"), mutators), 1));
    assert_string_equal(script_output(), "level|a2|b|");
}

TEST(the_route_search_takes_an_exit_that_a_script_makes)
{
    Session *session =
        open_session(write_level("void onLevelLoad() { jjEventSet(66, 41, AREA::EOL); }"), NULL);
    Error error;
    Route route;
    REQUIRE_OK(solver_search(session, &(SolverSettings){.max_steps = 200000, .threads = 2},
                             test_arena(), &route, &error),
               error);
    assert_true(route.found);
    for (uint32_t i = 0; i < route.tick_count; i++) {
        session_step(session, &route.inputs[i]);
    }
    assert_int_equal(session->progress.outcome, WARREN_WON);
    session_close(session);
}

TEST(saving_a_script_reloads_it_even_after_a_mistake)
{
    Run *run = play(open_session(write_level("void onMain( {}"), NULL), 30);
    Error error;
    write_text("level.j2as", "void onLevelBegin() { jjPrint('mended ' + (p.xPos > 61 * 32)); }");
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_DONE);
    run_step(run, NULL);
    assert_string_equal(script_output(), "mended true|");
    run_close(run);
}
