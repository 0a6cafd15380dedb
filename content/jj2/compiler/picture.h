/* picture.h: the sheet that shapes are painted on, in ramps and shades rather than colours.
 *
 * A ramp is eight palette entries from light to dark. Painting lights each shape as a rounded
 * solid and draws round it in its ramp's darkest shade, which is the whole art direction.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    RAMP_SHADES = 8,
    RAMP_INK = RAMP_SHADES - 1,
    RAMP_BASE_SHADE = 2, /* The one that a ramp's bare name means. */
    /* Not a ramp: paint that makes what lies under it lighter or darker. */
    RAMP_RELATIVE = 8,
    /* In scripts a colour is its ramp's first index times this, plus the shade. */
    COLOUR_PER_INDEX = 16,
    PALETTE_WHITE = 15,
};

typedef struct {
    uint8_t ramp;   /* 0 where nothing is painted. */
    int8_t shade;   /* Below 0 is white. */
    int8_t light;   /* Added to the shade; markings keep it. */
    uint32_t shape; /* The outlined shape whose inside this is, or 0. */
} Dot;

typedef struct {
    int32_t width, height;
    bool wraps_x, wraps_y;
    Dot *dots;
    int32_t left, top, right, bottom; /* Bounds of what is painted; right and bottom excluded. */
    uint32_t shape;
} Picture;

typedef enum {
    BRUSH_INKED,  /* Lit and outlined. */
    BRUSH_JOINED, /* The same, with no line between it and the last shape. */
    BRUSH_CARD,   /* Outlined but not lit. */
    BRUSH_SOFT,   /* Lit but not outlined. */
    BRUSH_FLAT,
    BRUSH_MARKING, /* Only inside the last shape, keeping its lighting. */
    BRUSH_CUT,
} Brush;

/* A shape sampled over a rectangle of the picture: 0 on its edge, positive outside, and -1 where
 * its rounding ends. The outermost samples serve only for slopes. */
typedef struct {
    int32_t left, top, width, height;
    const float *depth;
} Relief;

Picture picture_new(int32_t width, int32_t height);
void picture_clear(Picture *picture);
void picture_paint(Picture *picture, const Relief *relief, Brush brush, double colour);

/* The palette index of a dot, made `darker` shades darker; 0 if it is not painted. */
uint8_t dot_index(Dot dot, int darker);
/* Unpainted outside the picture, unless it wraps. */
Dot picture_dot(const Picture *picture, int32_t x, int32_t y);
