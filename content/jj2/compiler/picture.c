#include "compiler/picture.h"

#include "base/fix.h"
#include "compiler/build.h"
#include "compiler/real.h"

#include <string.h>

/* How one pixel lies against a shape. */
typedef struct {
    double distance; /* Pixels outside the edge. */
    double out_x, out_y;
    double depth;
} Place;

Picture picture_new(int32_t width, int32_t height)
{
    return (Picture){.width = width,
                     .height = height,
                     .dots = BUILD_NEW(Dot, width * height),
                     .left = width,
                     .top = height};
}

void picture_clear(Picture *picture)
{
    for (int32_t y = picture->top; y < picture->bottom; y++) {
        memset(&picture->dots[y * picture->width + picture->left], 0,
               (size_t)(picture->right - picture->left) * sizeof(Dot));
    }
    picture->left = picture->width;
    picture->top = picture->height;
    picture->right = picture->bottom = 0;
}

static bool wrap_into(const Picture *picture, int32_t *x, int32_t *y)
{
    if (picture->wraps_x) {
        *x = int_wrap(*x, picture->width);
    }
    if (picture->wraps_y) {
        *y = int_wrap(*y, picture->height);
    }
    return *x >= 0 && *y >= 0 && *x < picture->width && *y < picture->height;
}

Dot picture_dot(const Picture *picture, int32_t x, int32_t y)
{
    return wrap_into(picture, &x, &y) ? picture->dots[y * picture->width + x] : (Dot){0};
}

uint8_t dot_index(Dot dot, int darker)
{
    if (dot.ramp <= RAMP_RELATIVE) {
        return 0;
    }
    int shade = dot.shade + dot.light + darker;
    if (dot.shade < 0 && shade < 0) {
        return PALETTE_WHITE;
    }
    return (uint8_t)(dot.ramp + int_clamp(shade, 0, RAMP_INK));
}

/* The steeper side, because a thin shape's ridge may lie between the two. */
static double slope(const float *at, int32_t step)
{
    double before = at[0] - at[-step];
    double after = at[step] - at[0];
    return fabs(before) > fabs(after) ? before : after;
}

static Place place_of(const float *at, int32_t width)
{
    double x = slope(at, 1);
    double y = slope(at, width);
    double flatness = 1 / (real_length(x, y) + 1e-9);
    return (Place){*at * flatness, x * flatness, y * flatness, *at};
}

/* The sun is high, a little to the right and in front, so mirrored sprites still look right. */
static int8_t light_at(const Place *place)
{
    double tilt = real_clamp(1 + place->depth, 0, 1);
    double facing =
        tilt * (0.26 * place->out_x - 0.72 * place->out_y) + 0.64 * sqrt(1 - tilt * tilt);
    /* In shades darker: a highlight, the plain colour, and two depths of shadow. */
    if (facing > 0.86) {
        return -1;
    }
    if (facing >= 0.40) {
        return 0;
    }
    return facing >= 0.02 ? 1 : 2;
}

static void paint_inside(Dot *dot, Dot paint, Brush brush, const Place *place)
{
    if (brush == BRUSH_CUT) {
        *dot = (Dot){0};
    } else if (brush == BRUSH_MARKING && dot->shape != paint.shape) {
        return;
    } else if (paint.ramp == RAMP_RELATIVE && dot->ramp != 0) {
        dot->light = (int8_t)int_clamp(dot->light + paint.shade, -RAMP_INK, RAMP_INK);
    } else if (brush == BRUSH_MARKING) {
        dot->ramp = paint.ramp;
        dot->shade = paint.shade;
    } else {
        *dot = paint;
        if (brush != BRUSH_FLAT && brush != BRUSH_CARD) {
            dot->light = light_at(place);
        }
    }
}

static void paint_outside(Dot *dot, Dot paint, const Place *place)
{
    const double line_pixels = 0.95;
    const double shadow_pixels = 2.0;
    if (dot->shape == paint.shape) {
        return;
    }
    if (place->distance < line_pixels) {
        /* Lines within a figure are lighter than the one round it. */
        int shade = dot->shape != 0 ? int_clamp(paint.shade + 4, 5, RAMP_INK) : RAMP_INK;
        *dot = (Dot){.ramp = paint.ramp, .shade = (int8_t)shade};
    } else if (place->distance < shadow_pixels && place->out_y > 0.4 && dot->light < 1) {
        dot->light = 1;
    }
}

void picture_paint(Picture *picture, const Relief *relief, Brush brush, double colour)
{
    int32_t ramp = RAMP_SHADES * real_round(colour / (COLOUR_PER_INDEX * RAMP_SHADES));
    if (brush != BRUSH_CUT && (ramp < RAMP_RELATIVE || ramp > UINT8_MAX)) {
        build_fail("%g is not a colour", colour);
    }
    bool outlined = brush <= BRUSH_CARD;
    if (brush != BRUSH_JOINED && brush < BRUSH_MARKING) {
        picture->shape++;
    }
    Dot paint = {(uint8_t)ramp, (int8_t)real_round(colour - ramp * COLOUR_PER_INDEX), 0,
                 picture->shape};

    for (int32_t row = 1; row < relief->height - 1; row++) {
        for (int32_t column = 1; column < relief->width - 1; column++) {
            const float *at = &relief->depth[row * relief->width + column];
            int32_t x = relief->left + column;
            int32_t y = relief->top + row;
            if ((*at >= 0 && !outlined) || !wrap_into(picture, &x, &y)) {
                continue;
            }
            Dot *dot = &picture->dots[y * picture->width + x];
            Place place = brush < BRUSH_FLAT ? place_of(at, relief->width) : (Place){0};
            if (*at < 0) {
                paint_inside(dot, paint, brush, &place);
            } else {
                paint_outside(dot, paint, &place);
            }
            if (dot->ramp != 0) {
                picture->left = int_min(picture->left, x);
                picture->top = int_min(picture->top, y);
                picture->right = int_max(picture->right, x + 1);
                picture->bottom = int_max(picture->bottom, y + 1);
            }
        }
    }
}
