#include "games/jj2/view/draw_modes.h"

#include "base/random.h"
#include "games/jj2/formats/draw_modes.h"
#include "games/jj2/view/palettes.h"

enum { USUAL_BRIGHTNESS = 128, TINT_OPACITY = 3 * OPAQUE / 4 };

static Colour brightened(Colour colour, uint32_t brightness)
{
    Colour result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = (colour >> shift & 0xFF) * brightness / USUAL_BRIGHTNESS;
        result |= (channel < 0xFF ? channel : 0xFF) << shift;
    }
    return result;
}

/* `index` is negative for a true-colour pixel. */
static Colour colour_in_mode(const Jj2LayerStyle *style, const uint32_t *palette, Colour colour,
                             int index)
{
    uint8_t parameter = style->draw_parameter;
    switch (style->draw_mode) {
    case JJ2_MODE_TINTED:
        return colour_mix(colour, palette[parameter], TINT_OPACITY);
    case JJ2_MODE_ONE_COLOUR:
    case JJ2_MODE_TRANSLUCENT_ONE_COLOUR:
    case JJ2_MODE_ALPHA_MAP:
        return palette[parameter];
    case JJ2_MODE_FROZEN:
        return jj2_colour_frozen(colour);
    case JJ2_MODE_SHIFTED:
    case JJ2_MODE_TRANSLUCENT_SHIFTED:
        return index < 0 ? colour : palette[(uint8_t)(index + parameter)];
    case JJ2_MODE_SHADOW:
        return 0;
    case JJ2_MODE_ONE_HUE:
    case JJ2_MODE_TRANSLUCENT_ONE_HUE: {
        uint32_t shade = (255 - jj2_colour_brightness(colour)) * JJ2_RAMP_LENGTH / 256;
        return palette[(uint8_t)(parameter + shade)];
    }
    case JJ2_MODE_BRIGHTNESS:
        return brightened(colour, parameter);
    default:
        return colour;
    }
}

static bool is_blend(const Jj2LayerStyle *style)
{
    return style->draw_mode >= JJ2_MODE_FIRST_BLEND && style->draw_mode <= JJ2_MODE_LAST_BLEND;
}

BlendMode jj2_draw_mode_blend(const Jj2LayerStyle *style)
{
    static const BlendMode blends[JJ2_MODE_LAST_BLEND - JJ2_MODE_FIRST_BLEND + 1] = {
        BLEND_NORMAL,  BLEND_DARKEN,     BLEND_LIGHTEN,    BLEND_HUE,        BLEND_SATURATION,
        BLEND_COLOUR,  BLEND_LUMINOSITY, BLEND_MULTIPLY,   BLEND_SCREEN,     BLEND_NORMAL,
        BLEND_OVERLAY, BLEND_HARD_LIGHT, BLEND_SOFT_LIGHT, BLEND_DIFFERENCE, BLEND_DODGE,
        BLEND_BURN,    BLEND_EXCLUSION};
    return is_blend(style) ? blends[style->draw_mode - JJ2_MODE_FIRST_BLEND] : BLEND_NORMAL;
}

static uint32_t opacity_in_mode(const Jj2LayerStyle *style, int index, uint32_t position)
{
    uint32_t asked = (uint32_t)style->draw_parameter * OPAQUE / 255;
    switch (style->draw_mode) {
    case JJ2_MODE_INVISIBLE:
        return 0;
    case JJ2_MODE_TRANSLUCENT:
    case JJ2_MODE_SHADOW:
    case JJ2_MODE_TRANSLUCENT_ONE_COLOUR:
    case JJ2_MODE_TRANSLUCENT_SHIFTED:
    case JJ2_MODE_TRANSLUCENT_ONE_HUE:
        return OPAQUE / 2;
    case JJ2_MODE_TRANSLUCENT_TILE:
        return JJ2_TRANSLUCENT_TILE_OPACITY;
    case JJ2_MODE_ALPHA_MAP:
        return index < 0 ? OPAQUE : (uint32_t)index * OPAQUE / 255;
    case JJ2_MODE_DISSOLVE:
        return random_mix(position) % OPAQUE < asked ? OPAQUE : 0;
    default:
        return is_blend(style) ? asked : OPAQUE;
    }
}

void jj2_draw_mode_apply(const Jj2LayerStyle *style, const uint32_t palette[JJ2_PALETTE_SIZE],
                         const uint8_t *indices, Ink *inks)
{
    for (uint32_t i = 0; i < JJ2_TILE_AREA; i++) {
        int index = indices ? indices[i] : -1;
        Colour colour = colour_in_mode(style, palette, inks[i] & INK_COLOUR, index);
        inks[i] = ink_faded((inks[i] & INK_CLEAR) | colour, opacity_in_mode(style, index, i));
    }
}
