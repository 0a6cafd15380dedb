/* The route search on small levels, each of which needs one thing from the plan. */
#include "solver/solver.h"
#include "support/test.h"

#include <string.h>

#define FLOOR "size 120 40\nsolid 0 30 119 39\nticks 1\n"

enum { STEP_BUDGET = 400000, PATIENCE_STEPS = 20000 };

static Route search(const char *scenario, uint64_t max_steps)
{
    Error error;
    GameSource source;
    Route route;
    SourceRequest request = {.path = test_temp_file("level.scn", scenario, strlen(scenario))};
    REQUIRE_OK(source_open(&source, &request, &(Search){0}, &error), error);
    Session *session = session_open(&source, &error);
    REQUIRE_OK(session, error);
    SolverSettings settings = {
        .max_steps = max_steps, .patience_steps = PATIENCE_STEPS, .threads = 2};
    REQUIRE_OK(solver_search(session, &settings, test_arena(), &route, &error), error);
    session_close(session);
    return route;
}

/* After one round, which reaches a few tiles either way. */
static int32_t first_heading(const char *scenario)
{
    Route route = search(scenario, 1);
    return int_sign(route.progress.best_point.x - route.path[0].x);
}

TEST(it_turns_its_back_on_the_exit_for_a_warp)
{
    const char *level = FLOOR "start 40 29\nsolid 60 0 61 29\nevents 70 25 70 29 17\n"
                              "event 20 29 warp id=3\nevent 65 29 warp_target id=3\n";
    assert_int_equal(first_heading(level), -1);
    assert_true(search(level, STEP_BUDGET).found);
}

TEST(it_prefers_a_far_spring_to_a_cliff)
{
    const char *level = FLOOR "start 50 29\nsolid 20 15 69 15\nsolid 70 15 119 29\n"
                              "event 72 14 17\nevent 17 29 spring_blue\n";
    assert_int_equal(first_heading(level), -1);
    assert_true(search(level, STEP_BUDGET).found);
}

TEST(it_does_not_head_up_a_tube)
{
    const char *level = FLOOR "start 50 29\nsolid 20 15 60 15\nsolid 60 15 70 28\n"
                              "events 60 29 70 29 tube xs=-10\nevent 75 29 17\n"
                              "event 17 29 spring_blue\n";
    assert_int_equal(first_heading(level), -1);
}

TEST(it_fetches_the_switch_before_going_to_the_door)
{
    const char *level = FLOOR "start 50 29\nsolid 60 0 60 29\nevents 60 27 60 29 234\n"
                              "events 64 25 64 29 17\nevent 30 29 95\n";
    assert_int_equal(first_heading(level), -1);
    assert_true(search(level, STEP_BUDGET).found);
}

TEST(it_digs_through_stomp_blocks)
{
    const char *level = FLOOR "start 50 9\nsolid 0 10 119 20\nevents 58 10 59 20 188\n"
                              "events 55 29 62 29 17\n";
    assert_true(search(level, STEP_BUDGET).found);
}

TEST(it_says_when_no_exit_is_connected)
{
    Route route = search(FLOOR "start 40 29\nsolid 60 0 61 29\nevent 70 29 17\n", 1);
    assert_false(route.found);
    assert_int_equal(route.progress.best_distance, ROUTE_NO_WAY);
}

TEST(it_gathers_the_coins_that_a_warp_costs)
{
    const char *level = FLOOR "start 50 29\nsolid 60 0 61 29\nevents 70 25 70 29 17\n"
                              "event 55 29 warp id=1 coins=3\nevent 65 29 warp_target id=1\n"
                              "events 40 27 40 29 44\n";
    assert_true(search(level, STEP_BUDGET).found);
}

/* The short way needs TNT, and there is none; the long way is too long to stumble upon in time. */
TEST(it_gives_up_a_way_that_only_looks_open)
{
    const char *level = "size 400 40\nsolid 0 30 399 39\nticks 1\nstart 370 29\n"
                        "solid 380 0 380 29\nevents 380 28 380 29 186\nevents 390 25 390 29 17\n"
                        "events 200 20 200 29 warp id=1\nevent 385 29 warp_target id=1\n";
    assert_int_equal(first_heading(level), 1);
    assert_true(search(level, 280000).found);
}
