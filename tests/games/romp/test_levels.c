/* The built-in levels: they can be won, and random play never leaves their open spaces. */
#include "base/random.h"
#include "base/text.h"
#include "game_api/field_values.h"
#include "games/romp/fixture.h"
#include "games/romp/formats/grid.h"
#include "games/romp/game.h"
#include "games/romp/sim/floater/float_move.h"

enum { SEEDS = 3, WANDER_TICKS = 6000, WARPS_FURTHER_THAN = 2 * CELL };

static const char *const levels[] = {"hub", "garden", "kitchen", "farm", "bath", "tower", "moon"};

TEST(a_replay_goes_from_the_first_card_through_each_level_to_the_ending)
{
    const char *out = test_verify_replay("games/romp/fixtures/all-doors.wrn", NULL, "won");
    assert_contains(out, "levels finished: 12\n");
    assert_contains(out, "assists: none\n");
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        char line_end[LEVEL_NAME_MAX_BYTES];
        text_format(line_end, sizeof line_end, " %s.romp\n", levels[i]);
        assert_contains(out, line_end);
    }
}

static WarrenInput random_input(uint32_t *seed)
{
    uint32_t buttons = random_next(seed) & (BUTTON_JUMP | BUTTON_WALK);
    buttons |= random_one_in(seed, 6)
                   ? random_next(seed) & (BUTTON_USE | BUTTON_GRAB | BUTTON_CAMERA_BEHIND)
                   : 0;
    return (WarrenInput){buttons, (int8_t)random_between(seed, -127, 127),
                         (int8_t)random_between(seed, -127, 60),
                         .mouse_x = (int16_t)random_between(seed, -20, 20)};
}

static void check_move(const Fixture *n, Vec from, const char *level)
{
    const Player *player = n->player;
    Vec to = player->position;
    uint32_t tick = n->session->progress.tick;
    REQUIRE(romp_grid_query(&n->assets->level, to).answer == GRID_OPEN,
            "%s, tick %u: in the ground at %d, %d, %d", level, tick, to.x, to.y, to.z);
    Nearby nearby;
    romp_nearby_gather(&nearby, n->assets, n->state, to, WARPS_FURTHER_THAN, FILTER_SOLIDS, NONE);
    /* Over and then down, or up and then over, as one takes a step. */
    Vec corner = from.y < to.y ? vec_at_height(to, from.y) : vec_at_height(from, to.y);
    Hit hit = {.prop = NONE};
    bool crosses = player->placed_frames > 1 && romp_nearby_line(&nearby, from, to, &hit) &&
                   (romp_nearby_line(&nearby, from, corner, &hit) ||
                    romp_nearby_line(&nearby, corner, to, &hit));
    /* What moves may have come into the path since. */
    REQUIRE(!crosses || (hit.prop != NONE && n->assets->props[hit.prop].thing != NONE),
            "%s, tick %u: through prop %d from %d, %d, %d to %d, %d, %d in action %d", level, tick,
            hit.prop, from.x, from.y, from.z, to.x, to.y, to.z, player->toddler.action);
}

/* Gives how far apart the places visited are. */
static int32_t wander(const char *level, const char *controller, uint32_t seed)
{
    Fixture *n =
        romp_fixture_open_level(level, (const char *const[]){"controller", controller, NULL});
    Box visited = romp_box_around(n->player->position, 0);
    for (int32_t ticks = 0; ticks < WANDER_TICKS;) {
        WarrenInput input = random_input(&seed);
        for (int32_t held = random_between(&seed, 1, 40); held > 0; held--, ticks++) {
            Vec from = n->player->position;
            romp_fixture_step(n, input);
            check_move(n, from, level);
            visited = romp_box_including(visited, n->player->position);
        }
        Error error;
        REQUIRE_OK(romp_game.check_state(n->assets, n->state, &error), error);
    }
    return romp_vec_level_distance(visited.low, visited.high);
}

static void wander_everywhere(const char *controller)
{
    for (size_t level = 0; level < COUNT_OF(levels); level++) {
        int32_t farthest = 0;
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            farthest = int_max(farthest, wander(levels[level], controller, seed));
        }
        REQUIRE(farthest > 12 * CELL, "%s: he hardly moved", levels[level]);
    }
}

TEST(the_toddler_never_goes_through_a_wall_or_floor)
{
    wander_everywhere("toddler");
}

TEST(the_floater_never_goes_through_a_wall_or_floor)
{
    wander_everywhere("float");
}

TEST(the_first_format_opens_whole)
{
    Fixture *n =
        romp_fixture_open_level(test_source_path("tests/games/romp/fixtures/version-1.romp"), NULL);
    assert_string_equal(session_level(n->session)->title, "The Yard");
    assert_true(n->assets->star_count == 3 && n->assets->level.face_count == 2493);
    romp_fixture_hold(n, UP, 30);
    assert_int_equal(n->state->stars, 1);
}

TEST(an_older_cast_beside_a_level_serves_if_it_has_the_models_used)
{
    Fixture *n = romp_fixture_open_level("hub", NULL);
    RompAssets older = {.level = n->assets->level, .cast = n->assets->cast};
    Options options = options_default(romp_game.play_options);
    Error error;
    older.cast.placement_count = STOCK_DOOR;
    assert_false(romp_assets_prepare(&older, "hub.romp", &options, test_arena(), &error));
    assert_contains(error.message, "lacks some of the stock models");

    n = romp_fixture_open_level("garden", NULL);
    older = (RompAssets){.level = n->assets->level, .cast = n->assets->cast};
    older.cast.placement_count = STOCK_DOOR;
    REQUIRE_OK(romp_assets_prepare(&older, "garden.romp", &options, test_arena(), &error), error);
    assert_null(romp_stock_model(&older, STOCK_SECOND_CHILD).rig);
}

TEST(check_names_what_keeps_a_level_from_being_won)
{
    RompLevelBuilder *builder = romp_fixture_builder(0, 0, 0);
    builder->info.goal = GOAL_REACH;
    builder->info.home = romp_builder_text(builder, "gone.romp");
    romp_fixture_add(builder, PLACED_STAR, (Vec){0, FLOOR_Y + 500, 0},
                     romp_box_around(VEC_ZERO, 100));
    romp_fixture_open(builder, NULL);
    TestRun run = RUN_WARREN("check", test_temp_path("test.romp"));
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "placement 1, at 0, 1524, 0: it is inside the ground");
    assert_contains(run.out, "[no-goal]");
    assert_contains(run.out, "gone.romp");
}
