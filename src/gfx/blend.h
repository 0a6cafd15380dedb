/* blend.h: the blend modes of image editors, as the W3C's "Compositing and Blending" defines them.
 * They work a pixel at a time, and are for rare effects.
 */
#pragma once

#include "gfx/canvas.h"

typedef enum {
    BLEND_NORMAL,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_DODGE,
    BLEND_BURN,
    BLEND_HUE,
    BLEND_SATURATION,
    BLEND_COLOUR,
    BLEND_LUMINOSITY,
} BlendMode;

Colour blend_colours(BlendMode mode, Colour under, Colour over);
