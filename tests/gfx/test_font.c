#include "gfx/font.h"
#include "gfx/font_glyphs.h"
#include "support/test.h"

#include <string.h>

static int32_t rightmost_ink(const Canvas *canvas)
{
    for (int32_t x = canvas->width - 1; x >= 0; x--) {
        for (int32_t y = 0; y < canvas->height; y++) {
            if (canvas_row(canvas, y)[x]) {
                return x;
            }
        }
    }
    return -1;
}

TEST(every_latin_1_character_has_a_glyph)
{
    Glyph box = font_glyph(0xFFFD);
    for (uint32_t code = ' '; code <= 0xFF; code = code == '~' ? 0xA0 : code + 1) {
        Glyph glyph = font_glyph(code);
        REQUIRE(memcmp(glyph.rows, box.rows, sizeof box.rows) != 0, "U+%04X is missing", code);
        for (int32_t row = 0; row < FONT_LINE_HEIGHT; row++) {
            REQUIRE(glyph.rows[row] >> glyph.width == 0, "U+%04X overhangs", code);
        }
    }
}

TEST(the_measured_width_is_the_drawn_width)
{
    for (int32_t scale = 1; scale <= 3; scale++) {
        Canvas canvas;
        assert_true(canvas_create(&canvas, 200, 80));
        TextStyle style = {.colour = 0xFFFFFF, .scale = scale};
        int32_t width = font_draw(&canvas, 0, 0, "Hi\nCr\u00E8me H", style);
        assert_int_equal(rightmost_ink(&canvas), width - 1);
        canvas_free(&canvas);
    }
    assert_int_equal(font_width("11:11", 1), font_width("08:54", 1));
}

TEST(fitting_never_splits_a_character)
{
    assert_int_equal(font_fit("\u00E9\u00E9\u00E9", 1, font_width("ee", 1) + 2), 4);
    assert_int_equal(font_fit("one\ntwo", 1, 1000), 3);
    assert_int_equal(font_fit("one", 1, -5), 0);
}

TEST(text_clips_and_survives_broken_utf_8)
{
    Canvas canvas;
    assert_true(canvas_create(&canvas, 60, 40));
    Canvas part = canvas_part(&canvas, (Rect){10, 10, 20, 20});
    TextStyle style = {.colour = 0xFFFFFF, .scale = 4, .outline = true, .smooth = true};
    font_draw(&part, -7, -20, "\xFF\xE2\x82WWW\n\xF0", style);
    assert_in_range(rightmost_ink(&canvas), 10, 29);
    canvas_free(&canvas);
}
