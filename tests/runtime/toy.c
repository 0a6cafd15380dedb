#include "runtime/toy.h"

#include "base/text.h"
#include "support/test.h"

#include <string.h>

static char reported[4 * ERROR_MAX_BYTES];

static void collect(void *context, const char *message)
{
    (void)context;
    size_t used = strlen(reported);
    text_format(reported + used, sizeof reported - used, "%s\n", message);
}

static const Warnings warnings = {collect, NULL};

const Search toy_search = {.warnings = &warnings, .games = (const Game *const[]){&toy_game, NULL}};
const Search toy_search_corrected = {.warnings = &warnings,
                                     .games = (const Game *const[]){&toy_game_corrected, NULL}};

const char *toy_take_warnings(void)
{
    const char *copy = arena_copy_text(test_arena(), reported);
    reported[0] = '\0';
    return copy;
}

const char *toy_copy_fixture(const char *name)
{
    char relative[PATH_MAX_BYTES];
    path_join(relative, "tests/runtime/fixtures", name);
    Bytes file = test_read(test_source_path(relative));
    return test_temp_file(name, file.data, file.size);
}

void toy_copy_levels(void)
{
    toy_copy_fixture("first.toy");
    toy_copy_fixture("side.toy");
    toy_copy_fixture("last.toy");
    toy_take_warnings();
}

Session *toy_open(const char *level, const Search *search)
{
    GameSource source;
    Error error;
    SourceRequest request = {.path = test_temp_path(level)};
    REQUIRE_OK(source_open(&source, &request, search, &error), error);
    Session *session = session_open(&source, &error);
    REQUIRE_OK(session, error);
    return session;
}

Run *toy_start(const char *level)
{
    Error error;
    Run *run = run_start(toy_open(level, &toy_search), &error);
    REQUIRE_OK(run, error);
    return run;
}

const MatchPlan *toy_plan(const char *level)
{
    MatchPlan *plan = ARENA_NEW(test_arena(), MatchPlan, 1);
    Session *session = toy_open(level, &toy_search);
    match_plan_init(plan, test_temp_path(level), &session->source);
    session_close(session);
    plan->setup.player_count = 1;
    return plan;
}

void toy_hold(Run *run, uint32_t buttons, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        REQUIRE(run_step(run, &(WarrenInput){.buttons = buttons}), "the run is over");
    }
}

void toy_walk(Run *run, const char *steps)
{
    static const char by_bit[] = "lrud";
    for (; *steps; steps++) {
        toy_hold(run, 1U << (strchr(by_bit, *steps) - by_bit), TOY_TICKS_PER_TILE);
    }
}
