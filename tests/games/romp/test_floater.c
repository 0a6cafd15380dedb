/* The float controller, against figures computed from Hopper's tutorial and Valve's Source SDK. */
#include "games/romp/fixture.h"
#include "games/romp/sim/floater/floater.h"

#include <math.h>

enum { FOR_EVER = 100000 };

#define assert_near(actual, expected)                                                              \
    REQUIRE(fabs((actual) - (expected)) <= 0.05, "%s is %.3f, not %.3f", #actual,                  \
            (double)(actual), (double)(expected))

#define OPEN(...)                                                                                  \
    romp_fixture_open(soft_builder(),                                                              \
                      (const char *const[]){"controller", "float", __VA_ARGS__, NULL})

static RompLevelBuilder *soft_builder(void)
{
    RompLevelBuilder *builder = romp_fixture_builder(0, 0, 0);
    builder->info.flags = LEVEL_SOFT_FALLS;
    return builder;
}

static double units(Fix value)
{
    return (double)value / FIX_ONE;
}

static double per_second(const Fixture *n, Fix distance)
{
    return units(distance) * PARTS_PER_SECOND / n->assets->rules.tick_parts;
}

/* Jump is down up to `last`, but for a gap. */
typedef struct {
    int32_t last, gap_first, gap_last;
    bool ducks;
} Press;

typedef struct {
    double apex, landing_speed;
    int32_t apex_tick, air_ticks;
} Flight;

static Flight fly(Fixture *n, Press press)
{
    const Floater *floater = &n->player->floater;
    uint32_t duck = press.ducks ? BUTTON_DUCK : 0;
    romp_fixture_hold(n, duck, 50);
    Fix floor_y = floater->feet.y;
    Flight flight = {0};
    do {
        int32_t tick = ++flight.air_ticks;
        bool is_down = tick <= press.last && (tick < press.gap_first || tick > press.gap_last);
        /* The last move may be cut short by the floor, so its speed is found from above that. */
        Floater before = *floater;
        Writer snapshot = {0};
        session_snapshot(n->session, writer_extend(&snapshot, session_snapshot_size(n->session)));
        n->player->floater.feet.y -= before.on_ground ? 0 : FIX(100);
        Fix raised_y = floater->feet.y;
        romp_fixture_hold(n, duck | (is_down ? BUTTON_JUMP : 0), 1);
        flight.landing_speed = per_second(n, floater->feet.y - raised_y);
        Error error;
        REQUIRE_OK(session_restore(n->session, writer_bytes(&snapshot), &error), error);
        writer_free(&snapshot);

        romp_fixture_hold(n, duck | (is_down ? BUTTON_JUMP : 0), 1);
        if (units(floor_y - floater->feet.y) > flight.apex) {
            flight.apex = units(floor_y - floater->feet.y);
            flight.apex_tick = tick;
        }
    } while (!floater->on_ground);
    return flight;
}

TEST(jumps_at_gravity_600)
{
    static const struct {
        const char *rate;
        bool ducks;
        int32_t held;
        double apex;
        int32_t apex_tick, air_ticks;
        double landing_speed;
    } rows[] = {
        {"66.67", false, 1, 31.84, 22, 43, 187},
        {"66.67", false, 13, 120.05, 46, 88, 376},
        {"66.67", false, 27, 272.08, 74, 137, 565},
        {"66.67", false, 53, 694.85, 126, 228, 916},
        {"66.67", false, 133, 597.39, 104, 198, 829.5},
        {"66.67", false, FOR_EVER, 597.39, 104, 275, 244.5},
        {"66.67", true, 1, 33.33, 22, 44, 191.5},
        {"66.67", true, 13, 68.52, 34, 66, 281.5},
        {"66.67", true, 27, 109.58, 48, 89, 362.5},
        {"66.67", true, 53, 185.82, 74, 127, 470.5},
        {"66.67", true, 133, 180.00, 69, 111, 565},
        {"100", false, 1, 32.34, 33, 65, 190},
        {"100", false, 20, 127.72, 71, 136, 388},
        {"100", false, 40, 274.92, 111, 207, 574},
        {"100", false, 80, 713.32, 191, 345, 922},
        {"100", false, 200, 605.01, 156, 298, 831},
        {"100", false, FOR_EVER, 605.01, 156, 418, 243},
        {"100", true, 1, 33.33, 33, 66, 193},
        {"100", true, 20, 70.76, 52, 101, 289},
        {"100", true, 40, 110.16, 72, 133, 361},
        {"100", true, 80, 188.96, 112, 192, 475},
        {"100", true, 200, 181.43, 103, 167, 571},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Flight flight =
            fly(OPEN("float-rate", rows[i].rate), (Press){rows[i].held, .ducks = rows[i].ducks});
        assert_near(flight.apex, rows[i].apex);
        assert_int_equal(flight.apex_tick, rows[i].apex_tick);
        assert_int_equal(flight.air_ticks, rows[i].air_ticks);
        assert_near(flight.landing_speed, rows[i].landing_speed);
    }
}

typedef struct {
    const char *rate;
    Press press;
    double apex;
    int32_t air_ticks; /* 0 if it is not given. */
} Row;

static void check_rows(const char *gravity, const Row *rows, size_t count)
{
    for (const Row *row = rows; row < rows + count; row++) {
        Flight flight = fly(OPEN("float-rate", row->rate, "float-gravity", gravity), row->press);
        assert_near(flight.apex, row->apex);
        assert_int_equal(flight.air_ticks, row->air_ticks ? row->air_ticks : flight.air_ticks);
    }
}

#define HELD(ticks)                                                                                \
    {                                                                                              \
        ticks, 0, 0, false                                                                         \
    }
#define DUCKED(ticks)                                                                              \
    {                                                                                              \
        ticks, 0, 0, true                                                                          \
    }

TEST(jumps_at_gravity_800)
{
    static const Row rows[] = {
        {"66.67", HELD(1), 23.52, 32},     {"66.67", HELD(13), 76.72, 62},
        {"66.67", HELD(27), 155.71, 94},   {"66.67", HELD(53), 350.62, 150},
        {"66.67", HELD(133), 325.64, 158}, {"66.67", HELD(FOR_EVER), 325.64, 173},
        {"66.67", DUCKED(1), 24.99, 33},   {"66.67", DUCKED(53), 176.31, 113},
        {"100", HELD(1), 24.00, 48},       {"100", HELD(20), 81.61, 96},
        {"100", HELD(40), 158.34, 141},    {"100", HELD(80), 361.29, 228},
        {"100", HELD(200), 331.16, 238},   {"100", HELD(FOR_EVER), 331.16, 262},
        {"100", DUCKED(1), 25.00, 49},     {"100", DUCKED(80), 179.84, 171},
    };
    check_rows("800", rows, COUNT_OF(rows));
    assert_near(fly(OPEN("float-gravity", "800"), (Press)HELD(FOR_EVER)).landing_speed, 246);
    assert_near(
        fly(OPEN("float-gravity", "800", "float-rate", "100"), (Press)HELD(FOR_EVER)).landing_speed,
        244);
}

TEST(the_highest_jumps_and_those_with_a_gap)
{
    static const Row rows[] = {
        {"66.67", HELD(54), 714.75, 0},
        {"66.67", HELD(56), 714.75, 0},
        {"100", HELD(81), 726.74, 0},
        {"100", HELD(83), 726.74, 0},
        {"66.67", {FOR_EVER, 28, 100, false}, 272.08, 161},
        {"100", {FOR_EVER, 41, 150, false}, 274.92, 244},
        {"66.67", {FOR_EVER, 28, 40, false}, 245.74, 138},
        {"100", {FOR_EVER, 41, 60, false}, 248.57, 209},
        {"66.67", {38, 11, 11, false}, 405.80, 172},
        {"100", {51, 11, 11, false}, 361.72, 241},
        {"66.67", {39, 11, 12, false}, 76.43, 61},
        {"100", {52, 11, 12, false}, 56.65, 76},
    };
    check_rows("600", rows, COUNT_OF(rows));
}

static const struct {
    const char *rate;
    double heights[3], velocities[3];
    int32_t last_thrust_tick, false_press_tick, float_tick;
    double thrust_velocity, float_velocity;
    int32_t catch_ticks, start_ticks, stop_ticks;
    double catch_drop, start_distance, stop_distance, swimming_speed;
} rates[] = {
    {"66.67",
     {2.865, 5.865, 9},
     {186.5, 195.5, 204.5},
     54,
     57,
     119,
     663.5,
     -249,
     15,
     9,
     27,
     90.92,
     15.54,
     32.89,
     116.8},
    {"100",
     {1.94, 3.94, 6},
     {191, 197, 203},
     81,
     84,
     179,
     671,
     -246,
     21,
     14,
     41,
     88.23,
     15.80,
     33.60,
     111.2},
};

TEST(a_jump_that_is_never_released_floats_down_and_stays_down)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Fixture *n = OPEN("float-rate", rates[i].rate);
        const Floater *floater = &n->player->floater;
        Fix floor_y = floater->feet.y;
        int32_t float_tick = 0;
        for (int32_t tick = 1; tick == 1 || !floater->on_ground; tick++) {
            romp_fixture_hold(n, BUTTON_JUMP, 1);
            double velocity = -units(floater->velocity.y);
            if (tick <= 3) {
                assert_near(units(floor_y - floater->feet.y), rates[i].heights[tick - 1]);
                assert_near(velocity, rates[i].velocities[tick - 1]);
            } else if (tick == rates[i].last_thrust_tick) {
                assert_near(velocity, rates[i].thrust_velocity);
            }
            assert_int_equal(floater->jump.presses, tick < rates[i].false_press_tick ? 1 : 2);
            float_tick =
                !float_tick && fabs(velocity - rates[i].float_velocity) < 0.05 ? tick : float_tick;
        }
        assert_int_equal(float_tick, rates[i].float_tick);
        for (int32_t tick = 0; tick < 100; tick++) {
            romp_fixture_hold(n, BUTTON_JUMP, 1);
            assert_true(floater->on_ground);
        }
    }
}

TEST(a_fall_at_600_is_caught)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Fixture *n = OPEN("float-rate", rates[i].rate);
        Floater *floater = &n->player->floater;
        romp_fixture_hold(n, BUTTON_JUMP, 1);
        romp_fixture_hold(n, 0, 5);
        Fix from_y = floater->feet.y = FIX(-1000);
        floater->velocity.y = FIX(600);
        int32_t ticks = 0;
        for (; fabs(units(floater->velocity.y) + rates[i].float_velocity) > 0.05; ticks++) {
            romp_fixture_hold(n, BUTTON_JUMP, 1);
        }
        assert_int_equal(ticks, rates[i].catch_ticks);
        assert_near(units(floater->feet.y - from_y), rates[i].catch_drop);
    }
}

TEST(starting_and_stopping_on_the_ground)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Fixture *n = OPEN("float-rate", rates[i].rate);
        const Floater *floater = &n->player->floater;
        int32_t ticks = 0;
        for (; units(floater->velocity.z) < 189.95; ticks++) {
            romp_fixture_hold(n, UP, 1);
        }
        assert_int_equal(ticks, rates[i].start_ticks);
        assert_near(units(floater->feet.z), rates[i].start_distance);
        Fix from_z = floater->feet.z;
        for (ticks = 0; floater->velocity.z > 0; ticks++) {
            romp_fixture_hold(n, 0, 1);
        }
        assert_int_equal(ticks, rates[i].stop_ticks);
        assert_near(units(floater->feet.z - from_z), rates[i].stop_distance);
    }
}

TEST(rising_and_sinking_in_water)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        RompLevelBuilder *builder = soft_builder();
        Zone sea = {ZONE_WATER, .box = romp_box_around(VEC_ZERO, 20 * CELL)};
        BUILDER_ADD(builder, zones, sea);
        Fixture *n =
            romp_fixture_open(builder, (const char *const[]){"controller", "float", "float-rate",
                                                             rates[i].rate, NULL});
        romp_fixture_hold(n, BUTTON_JUMP, 300);
        assert_near(-units(n->player->floater.velocity.y), rates[i].swimming_speed);
        romp_fixture_hold(n, 0, 200);
        assert_near(units(n->player->floater.velocity.y), 48);
    }
}

TEST(the_intended_jump_needs_a_second_press_to_float)
{
    Flight held = fly(OPEN("float-jump", "intended"), (Press)HELD(FOR_EVER));
    assert_near(held.apex, 714.75);
    assert_true(held.landing_speed > 900);
    Flight caught = fly(OPEN("float-jump", "intended"), (Press){FOR_EVER, 60, 70, false});
    assert_near(caught.apex, 714.75);
    assert_near(caught.landing_speed, 240);
}

TEST(the_stock_jump_is_the_same_however_long_it_is_held)
{
    static const Row rows[] = {
        {"66.67", HELD(1), 20.14, 34},
        {"66.67", HELD(FOR_EVER), 20.14, 34},
        {"100", HELD(1), 20.54, 52},
        {"100", HELD(FOR_EVER), 20.54, 52},
    };
    for (const Row *row = rows; row < rows + COUNT_OF(rows); row++) {
        Fixture *n = OPEN("float-jump", "stock", "float-rate", row->rate);
        Flight flight = fly(n, row->press);
        assert_near(flight.apex, row->apex);
        assert_int_equal(flight.air_ticks, row->air_ticks);
        romp_fixture_hold(n, BUTTON_JUMP, 2);
        assert_int_equal(n->player->floater.on_ground, row->press.last == FOR_EVER);
    }
}

TEST(with_one_catch_a_third_press_does_nothing)
{
    /* Holding past the rise limit counts as the second. */
    const Press press = {FOR_EVER, 130, 135, false};
    assert_near(fly(OPEN("catches", "many"), press).landing_speed, 244.5);
    assert_true(fly(OPEN("catches", "once"), press).landing_speed > 600);
}

TEST(a_step_of_18_is_walked_up_and_a_gap_of_40_needs_a_duck)
{
    for (int32_t height = 18; height <= 19; height++) {
        RompLevelBuilder *builder = soft_builder();
        romp_fixture_add(builder, PLACED_FIXTURE, (Vec){0, FLOOR_Y, 2 * CELL},
                         (Box){{-CELL, -height * FLOAT_SCALE, 0}, {CELL, 0, CELL}});
        romp_fixture_add(builder, PLACED_FIXTURE, (Vec){0, FLOOR_Y - 40 * FLOAT_SCALE, 5 * CELL},
                         (Box){{-CELL, -CELL, 0}, {CELL, 0, CELL}});
        Fixture *n = romp_fixture_open(builder, (const char *const[]){"controller", "float", NULL});
        romp_fixture_hold(n, UP, 200);
        assert_int_equal(n->player->position.z / CELL, height == 18 ? 4 : 1);
        romp_fixture_hold(n, UP | BUTTON_DUCK, 200);
        assert_int_equal(n->player->position.z > 6 * CELL, height == 18);
    }
}
