#include "runtime/toy.h"
#include "solver/solver.h"
#include "support/test.h"

#include <string.h>

enum { STEP_BUDGET = 400000 };

static Route search(const char *level, SolverSettings settings)
{
    Error error;
    Route route;
    Session *session = toy_open(level, &toy_search);
    REQUIRE_OK(solver_search(session, &settings, test_arena(), &route, &error), error);
    for (uint32_t i = 0; i < route.tick_count; i++) {
        session_step(session, &route.inputs[i]);
    }
    assert_int_equal(session->progress.outcome, route.found ? WARREN_WON : WARREN_PLAYING);
    session_close(session);
    return route;
}

TEST(it_fetches_a_key_that_lies_the_wrong_way_whatever_the_threads)
{
    toy_copy_fixture("maze.toy");
    Route one = search("maze.toy", (SolverSettings){.max_steps = STEP_BUDGET, .threads = 1});
    Route many = search("maze.toy", (SolverSettings){.max_steps = STEP_BUDGET, .threads = 5});
    Route other = search("maze.toy", (SolverSettings){.max_steps = STEP_BUDGET, .seed = 1});
    assert_true(one.found && other.found);
    assert_int_equal(many.progress.steps, one.progress.steps);
    assert_int_equal(many.tick_count, one.tick_count);
    assert_memory_equal(many.inputs, one.inputs, one.tick_count * sizeof *one.inputs);
    assert_int_not_equal(other.progress.steps, one.progress.steps);
}

TEST(it_gives_up_at_its_budget_and_tells_the_nearest_place)
{
    static const char walled[] = "- -\n########\n#xP..#E#\n########\n";
    test_temp_file("walled.toy", walled, strlen(walled));
    Route route = search("walled.toy", (SolverSettings){.max_steps = 20000});
    assert_false(route.found);
    assert_in_range(route.progress.steps, 20000, 40000);
    assert_int_equal(route.progress.best_point.x / TOY_TILE_PIXELS, 4);
}
