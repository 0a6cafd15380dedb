#include "gfx/blend.h"
#include "support/test.h"

#include <stdlib.h>

/* The expected colours are the standard's formulas, worked in real numbers. */
TEST(each_blend_mode_follows_its_formula)
{
    static const Colour expected[] = {
        [BLEND_NORMAL] = 0x28B4E6,     [BLEND_DARKEN] = 0x286450,     [BLEND_LIGHTEN] = 0xC8B4E6,
        [BLEND_MULTIPLY] = 0x1F4748,   [BLEND_SCREEN] = 0xD1D1EE,     [BLEND_OVERLAY] = 0xA28D90,
        [BLEND_HARD_LIGHT] = 0x3FA4DD, [BLEND_SOFT_LIGHT] = 0xAA7D83, [BLEND_DIFFERENCE] = 0xA05096,
        [BLEND_EXCLUSION] = 0xB18BA6,  [BLEND_DODGE] = 0xEDFFFF,      [BLEND_BURN] = 0x00233D,
        [BLEND_HUE] = 0x3E97B6,        [BLEND_SATURATION] = 0xF25434, [BLEND_COLOUR] = 0x18A4D6,
        [BLEND_LUMINOSITY] = 0xD87460,
    };
    for (BlendMode mode = 0; mode < COUNT_OF(expected); mode++) {
        Colour got = blend_colours(mode, 0xC86450, 0x28B4E6);
        for (int shift = 0; shift < 24; shift += 8) {
            REQUIRE(abs((uint8_t)(got >> shift) - (uint8_t)(expected[mode] >> shift)) <= 1,
                    "mode %d gave %06x, not %06x", mode, got, expected[mode]);
        }
    }
}

TEST(a_colour_too_vivid_for_its_brightness_is_greyed)
{
    assert_int_equal(blend_colours(BLEND_COLOUR, 0x000000, 0x0000FF), 0x000000);
    assert_int_equal(blend_colours(BLEND_COLOUR, 0xFFFFFF, 0xFF0000), 0xFFFFFF);
}
