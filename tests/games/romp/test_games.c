/* The chase, golf, weak gravity, and the lessons in floating. */
#include "games/romp/fixture.h"
#include "games/romp/sim/golf.h"

static const Box ball_box = {{-245, -490, -245}, {245, 0, 245}};

/* The ball lies just ahead of him, and the hole eight cells further. */
static RompLevelBuilder *green(void)
{
    RompLevelBuilder *builder = romp_fixture_builder(0, -700, 0);
    builder->info.goal = GOAL_TOYS;
    Placement *ball = romp_fixture_add(builder, PLACED_TOY, (Vec){0, FLOOR_Y, 0}, ball_box);
    ball->flags = PLACED_ROLLS;
    ball->bounce = UNIT * 4 / 5;
    Zone hole = {ZONE_GOAL, .box = romp_box_around((Vec){0, FLOOR_Y, 8 * CELL}, 460)};
    BUILDER_ADD(builder, zones, hole);
    return builder;
}

static void take_aim(Fixture *n)
{
    romp_fixture_hold(n, BUTTON_USE, 1);
    romp_fixture_hold(n, 0, 8);
    assert_non_null(romp_golf_aimed_ball(n->assets, n->state, n->player));
}

/* Kicks once the strength reaches `least`, waits for the ball, and gives the strength. */
static int32_t kick(Fixture *n, int32_t least)
{
    const Thing *ball = romp_fixture_thing(n, PLACED_TOY);
    while (romp_golf_strength(ball) < least) {
        romp_fixture_hold(n, 0, 1);
    }
    int32_t strength = romp_golf_strength(ball);
    romp_fixture_hold(n, BUTTON_USE, 1);
    while (ball->phase == THING_CARRIED || ball->phase == THING_MOVING) {
        romp_fixture_hold(n, 0, 1);
    }
    return strength;
}

TEST(a_kick_rolls_as_far_as_its_dots_show_under_either_controller)
{
    static const char *const controllers[] = {"toddler", "float"};
    for (size_t i = 0; i < COUNT_OF(controllers); i++) {
        Fixture *n =
            romp_fixture_open(green(), (const char *const[]){"controller", controllers[i], NULL});
        take_aim(n);
        int32_t strength = kick(n, 5 * CELL);
        const Thing *ball = romp_fixture_thing(n, PLACED_TOY);
        assert_in_range(ball->position.z, strength - 150, strength + 150);
        assert_true(ball->position.x == 0 && ball->position.y == FLOOR_Y && ball->count == 1);
    }
}

TEST(a_ball_drops_into_the_hole_unless_it_is_too_fast)
{
    Fixture *n = romp_fixture_open(green(), NULL);
    take_aim(n);
    kick(n, 9 * CELL);
    assert_true(n->state->goal_met);

    n = romp_fixture_open(green(), NULL);
    take_aim(n);
    kick(n, 14 * CELL);
    assert_false(n->state->goal_met);
    assert_true(romp_fixture_thing(n, PLACED_TOY)->position.z > 13 * CELL);
}

TEST(he_turns_his_aim_or_steps_away)
{
    Fixture *n = romp_fixture_open(green(), NULL);
    const Thing *ball = romp_fixture_thing(n, PLACED_TOY);
    take_aim(n);
    romp_fixture_hold(n, BUTTON_JUMP, 1);
    assert_true(n->player->carrying == NONE && ball->phase == THING_RESTING && ball->count == 0);
    take_aim(n);
    romp_fixture_hold(n, RIGHT, 30);
    kick(n, 3 * CELL);
    assert_true(ball->position.x > 2 * CELL);
}

TEST(a_ball_bounces_off_a_wall_rolls_back_down_a_hill_and_returns_from_a_pit)
{
    RompLevelBuilder *builder = green();
    romp_fixture_add(builder, PLACED_FIXTURE, (Vec){0, FLOOR_Y, 2 * CELL},
                     (Box){{-CELL, -CELL, 0}, {CELL, 0, 100}});
    Fixture *n = romp_fixture_open(builder, NULL);
    take_aim(n);
    kick(n, 7 * CELL);
    assert_true(romp_fixture_thing(n, PLACED_TOY)->position.z < -CELL);

    builder = green();
    romp_builder_ground_block(builder,
                              (Box){{-CELL, FLOOR_Y, 2 * CELL}, {CELL, 2 * FLOOR_Y, 6 * CELL}},
                              (Vec){0, 0, 2 * CELL}, 0);
    n = romp_fixture_open(builder, NULL);
    take_aim(n);
    kick(n, 6 * CELL);
    const Thing *ball = romp_fixture_thing(n, PLACED_TOY);
    assert_true(ball->position.z < 2 * CELL && ball->position.y == FLOOR_Y &&
                !vec_equal(ball->position, ball->kicked_from));

    builder = green();
    Zone pit = {ZONE_PIT, .box = romp_box_around((Vec){0, FLOOR_Y, 4 * CELL}, CELL)};
    BUILDER_ADD(builder, zones, pit);
    n = romp_fixture_open(builder, NULL);
    take_aim(n);
    kick(n, 7 * CELL);
    assert_vec(romp_fixture_thing(n, PLACED_TOY)->position, 0, FLOOR_Y, 0);
}

TEST(the_goose_waits_flees_and_turns_back_when_headed_off)
{
    Fixture *n = romp_fixture_open_level("farm", NULL);
    const Thing *goose = romp_fixture_thing(n, PLACED_CHARACTER);
    Vec start = goose->position;
    romp_fixture_hold(n, 0, 100);
    assert_true(vec_equal(goose->position, start));
    romp_fixture_hold(n, UP, 25);
    romp_fixture_hold(n, 0, 100);
    assert_true(goose->position.x > start.x + CELL && goose->phase == THING_RESTING);

    Vec waiting = goose->position;
    romp_fixture_place(n, (Vec){waiting.x + 2 * CELL, 0, waiting.z}, 0);
    romp_fixture_hold(n, 0, 20);
    assert_true(goose->position.x < waiting.x - CELL);
}

TEST(three_catches_win_the_chase_and_one_touch_is_one_catch)
{
    Fixture *n = romp_fixture_open_level("farm", NULL);
    const Thing *goose = romp_fixture_thing(n, PLACED_CHARACTER);
    for (int32_t catches = 1; catches <= 3; catches++) {
        assert_false(n->state->goal_met);
        romp_fixture_place(n, goose->position, 0);
        romp_fixture_hold(n, 0, 45);
        assert_int_equal(n->state->goal_progress, catches);
    }
    assert_true(n->state->goal_met);
}

TEST(weak_gravity_makes_a_jump_higher)
{
    RompLevelBuilder *builder = romp_fixture_builder(0, 0, 0);
    builder->info.lightness_percent = 50;
    Fixture *n = romp_fixture_open(builder, NULL);
    romp_fixture_hold(n, UP, 3);
    romp_fixture_hold(n, UP | BUTTON_JUMP, 1);
    int32_t from_y = n->player->position.y;
    while (n->player->toddler.velocity.y < 0) {
        romp_fixture_hold(n, 0, 1);
    }
    assert_in_range(from_y - n->player->position.y, 2 * 561 - 20, 2 * 561 + 20);
}

/* The longest jump that is not yet a float, which falls eleven cells. */
static void jump_high(Fixture *n, bool floats_down)
{
    romp_fixture_hold(n, BUTTON_JUMP, 53);
    romp_fixture_hold(n, 0, 60);
    while (!n->player->floater.on_ground) {
        romp_fixture_hold(n, floats_down ? BUTTON_JUMP : 0, 1);
    }
    romp_fixture_hold(n, 0, 10);
}

TEST(no_fall_hurts_until_he_has_floated_three_times)
{
    RompLevelBuilder *builder = romp_fixture_builder(0, 0, 0);
    builder->info.controller = CONTROLLER_FLOAT;
    builder->info.flags = LEVEL_TEACHES_FLOAT;
    Fixture *n = romp_fixture_open(builder, NULL);
    for (int32_t lesson = 0; lesson < FLOAT_LESSONS; lesson++) {
        jump_high(n, false);
        assert_int_equal(n->player->floats_landed, lesson);
        jump_high(n, true);
    }
    assert_int_equal(n->player->health, HEALTH_FULL);
    jump_high(n, false);
    assert_true(n->player->health < HEALTH_FULL / 2);
}

TEST(the_towers_lawn_never_hurts)
{
    Fixture *n = romp_fixture_open_level("tower", NULL);
    for (int32_t jump = 0; jump < FLOAT_LESSONS + 2; jump++) {
        jump_high(n, jump < FLOAT_LESSONS);
    }
    assert_true(n->player->floats_landed == FLOAT_LESSONS && n->player->health == HEALTH_FULL);
}
