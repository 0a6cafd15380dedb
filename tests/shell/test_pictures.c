#include "shell/ui/pictures.h"
#include "support/test.h"

static void assert_place(Rect place, Rect expected)
{
    assert_memory_equal(&place, &expected, sizeof place);
}

TEST(a_view_is_fitted_or_enlarged_by_a_whole_number)
{
    ViewShape wide = {720, 405, 1, 1};
    assert_place(picture_place(wide, 1920, 1080, false), (Rect){0, 0, 1920, 1080});
    assert_place(picture_place(wide, 1920, 1080, true), (Rect){240, 135, 1440, 810});
    assert_place(picture_place(wide, 640, 480, true), (Rect){0, 60, 640, 360});
    assert_place(picture_place((ViewShape){320, 200, 5, 6}, 1920, 1080, false),
                 (Rect){240, 0, 1440, 1080});
}

TEST(sharp_stretching_blends_only_pixels_that_straddle_two)
{
    Colour from[] = {0x000000, 0x0000C8};
    Colour to[6];
    picture_stretch(&(Canvas){to, 6, 1, 6}, &(Canvas){from, 2, 1, 2}, false);
    assert_memory_equal(to, ((Colour[]){0, 0, 0, 0xC8, 0xC8, 0xC8}), sizeof to);
    picture_stretch(&(Canvas){to, 1, 5, 1}, &(Canvas){from, 1, 2, 1}, false);
    assert_memory_equal(to, ((Colour[]){0, 0, 0x64, 0xC8, 0xC8}), 5 * sizeof *to);
}

TEST(scan_lines_are_evenly_spaced)
{
    Canvas grey = {0};
    Canvas tube = {0};
    assert_true(canvas_create(&grey, 64, 100));
    canvas_fill(&grey, (Rect){0, 0, 64, 100}, 0x808080, OPAQUE);
    assert_true(picture_crt(&tube, &grey, 100, 310));
    for (int32_t y = 120; y < 180; y++) {
        assert_int_equal((canvas_row(&tube, y)[32] & 0xFF) < 0x80, y % 3 == 2);
    }
    canvas_free(&grey);
    canvas_free(&tube);
}

TEST(smoothing_rounds_a_slanted_edge_and_keeps_a_straight_one)
{
    enum { SIDE = 8, WHITE = 0xFFFFFF };
    Colour pixels[SIDE * SIDE];
    Colour doubled[4 * SIDE * SIDE];
    Canvas picture = {pixels, SIDE, SIDE, SIDE};
    Canvas out = {doubled, 2 * SIDE, 2 * SIDE, 2 * SIDE};
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = i % SIDE > i / SIDE ? WHITE : 0;
    }
    assert_true(picture_double_smoothly(&out, &picture));
    /* The white pixel at (4, 3) has its lower left corner on the slant. */
    assert_in_range(canvas_row(&out, 7)[8] & 0xFF, 1, 0xFE);
    assert_int_equal(canvas_row(&out, 6)[9], WHITE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = i % SIDE > 3 ? WHITE : 0;
    }
    assert_true(picture_double_smoothly(&out, &picture));
    for (int i = 0; i < 4 * SIDE * SIDE; i++) {
        assert_int_equal(doubled[i], i % (2 * SIDE) > 7 ? WHITE : 0);
    }
}
