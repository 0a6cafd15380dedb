#include "support/test.h"

#include "base/random.h"
#include "base/trig.h"

TEST(fixed_point_rounds_down_on_both_sides_of_zero)
{
    assert_int_equal(fix_floor(FIX(-0.25)), -1);
    assert_int_equal(fix_floor(FIX(1.75)), 1);
    assert_int_equal(fix_round(FIX(-1.75)), -2);
    assert_int_equal(fix_mul(FIX(-1.5), FIX(2.5)), FIX(-3.75));
    assert_int_equal(fix_div(FIX(3), FIX(-4)), FIX(-0.75));
    assert_int_equal(fix_div(FIX(3), 0), 0);
    assert_int_equal(fix_lerp(FIX(-30000), FIX(30000), FIX_HALF), 0);
    assert_int_equal(int_wrap(-1, 8), 7);
}

TEST(sine_and_cosine_stay_on_the_circle)
{
    assert_int_equal(trig_sin(-ANGLE_QUARTER), -FIX_ONE);
    assert_int_equal(trig_cos(ANGLE_TURN), FIX_ONE);
    for (int32_t angle = -ANGLE_TURN; angle < ANGLE_TURN; angle++) {
        assert_in_range(trig_length(trig_cos(angle), trig_sin(angle)), FIX_ONE - 1, FIX_ONE + 1);
    }
}

TEST(square_roots_round_down)
{
    assert_int_equal(trig_sqrt(0), 0);
    assert_int_equal(trig_sqrt(99), 9);
    assert_int_equal(trig_sqrt(100), 10);
    assert_int_equal(trig_sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(random_ranges_include_both_ends_and_nothing_else)
{
    uint32_t seed = 0;
    int seen[5] = {0};
    for (int i = 0; i < 500; i++) {
        int32_t value = random_between(&seed, -2, 2);
        REQUIRE(value >= -2 && value <= 2, "%d is out of range", value);
        seen[value + 2]++;
    }
    for (size_t i = 0; i < COUNT_OF(seen); i++) {
        assert_in_range(seen[i], 70, 130);
    }
}
