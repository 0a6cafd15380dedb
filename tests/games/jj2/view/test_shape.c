#include "games/jj2/view/view.h"
#include "support/test.h"

TEST(a_view_divides_its_screen_evenly_and_keeps_a_fair_size)
{
    static const int32_t cases[][4] = {
        {640, 480, 640, 480},   {720, 405, 720, 405},    {1280, 720, 640, 360},
        {1920, 1080, 960, 540}, {3440, 1440, 1146, 480}, {3840, 2160, 768, 432},
        {16, 9, 800, 450},      {600, 2000, 600, 480},   {30000, 360, 1280, 360},
        {0, 0, 450, 450},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ViewShape shape = jj2_view.shape(NULL, cases[i][0], cases[i][1]);
        REQUIRE(shape.width == cases[i][2] && shape.height == cases[i][3], "%dx%d gave %dx%d",
                cases[i][0], cases[i][1], shape.width, shape.height);
    }
}
