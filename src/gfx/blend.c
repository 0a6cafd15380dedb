#include "gfx/blend.h"

#include "base/fix.h"
#include "base/trig.h"

enum { FULL = 255, CHANNELS = 3 };

/* Blue, green, red. In the middle of a sum they may leave 0 to FULL. */
typedef struct {
    int32_t of[CHANNELS];
} Channels;

static int32_t multiply(int32_t a, int32_t b)
{
    return (a * b + FULL / 2) / FULL;
}

static int32_t screen(int32_t a, int32_t b)
{
    return a + b - multiply(a, b);
}

static int32_t hard_light(int32_t surface, int32_t light)
{
    return light <= FULL / 2 ? multiply(surface, 2 * light) : screen(surface, 2 * light - FULL);
}

/* The square root stands for the whole of the standard's curve, which is a little lower near 0. */
static int32_t soft_light(int32_t under, int32_t over)
{
    if (over <= FULL / 2) {
        return under - multiply(FULL - 2 * over, multiply(under, FULL - under));
    }
    int32_t root = (int32_t)trig_sqrt((uint64_t)under * FULL);
    return under + multiply(2 * over - FULL, root - under);
}

static int32_t dodge(int32_t under, int32_t over)
{
    return int_min(under * FULL / int_max(FULL - over, 1), FULL);
}

static int32_t blend_channel(BlendMode mode, int32_t under, int32_t over)
{
    switch (mode) {
    case BLEND_DARKEN:
        return int_min(under, over);
    case BLEND_LIGHTEN:
        return int_max(under, over);
    case BLEND_MULTIPLY:
        return multiply(under, over);
    case BLEND_SCREEN:
        return screen(under, over);
    case BLEND_OVERLAY:
        return hard_light(over, under);
    case BLEND_HARD_LIGHT:
        return hard_light(under, over);
    case BLEND_SOFT_LIGHT:
        return soft_light(under, over);
    case BLEND_DIFFERENCE:
        return int_abs(under - over);
    case BLEND_EXCLUSION:
        return under + over - 2 * multiply(under, over);
    case BLEND_DODGE:
        return dodge(under, over);
    case BLEND_BURN:
        return FULL - dodge(FULL - under, FULL - over);
    default:
        return over;
    }
}

static int32_t least_of(Channels colour)
{
    return int_min(colour.of[0], int_min(colour.of[1], colour.of[2]));
}

static int32_t greatest_of(Channels colour)
{
    return int_max(colour.of[0], int_max(colour.of[1], colour.of[2]));
}

static int32_t luminosity_of(Channels colour)
{
    return (11 * colour.of[0] + 59 * colour.of[1] + 30 * colour.of[2] + 50) / 100;
}

static Channels with_saturation_of(Channels colour, Channels model)
{
    int32_t least = least_of(colour);
    int32_t range = int_max(greatest_of(colour) - least, 1);
    for (int i = 0; i < CHANNELS; i++) {
        colour.of[i] = (colour.of[i] - least) * (greatest_of(model) - least_of(model)) / range;
    }
    return colour;
}

/* A colour that would leave the range is greyed until it fits. */
static Channels with_luminosity_of(Channels colour, Channels model)
{
    int32_t own = luminosity_of(colour);
    int32_t wanted = luminosity_of(model);
    int32_t below = own - least_of(colour);
    int32_t above = greatest_of(colour) - own;
    Fix share = below > wanted ? fix_div(wanted, below) : FIX_ONE;
    if (above > FULL - wanted) {
        share = int_min(share, fix_div(FULL - wanted, above));
    }
    for (int i = 0; i < CHANNELS; i++) {
        colour.of[i] = wanted + fix_round((colour.of[i] - own) * share);
    }
    return colour;
}

static Channels blend_channels(BlendMode mode, Channels under, Channels over)
{
    switch (mode) {
    case BLEND_HUE:
        return with_luminosity_of(with_saturation_of(over, under), under);
    case BLEND_SATURATION:
        return with_luminosity_of(with_saturation_of(under, over), under);
    case BLEND_COLOUR:
        return with_luminosity_of(over, under);
    case BLEND_LUMINOSITY:
        return with_luminosity_of(under, over);
    default:
        for (int i = 0; i < CHANNELS; i++) {
            under.of[i] = blend_channel(mode, under.of[i], over.of[i]);
        }
        return under;
    }
}

static Channels channels_of(Colour colour)
{
    return (Channels){{(uint8_t)colour, (uint8_t)(colour >> 8), (uint8_t)(colour >> 16)}};
}

Colour blend_colours(BlendMode mode, Colour under, Colour over)
{
    Channels result = blend_channels(mode, channels_of(under), channels_of(over));
    return COLOUR_RGB(int_clamp(result.of[2], 0, FULL), int_clamp(result.of[1], 0, FULL),
                      int_clamp(result.of[0], 0, FULL));
}
