/* logo.c: Warren's logo, from the same ellipses as packaging/warren.svg. */
#include "shell/ui/ui.h"

#include "base/fix.h"

#include <math.h>

/* In a square 100 across. A leaning ellipse is sheared: it moves right by `lean` per unit down. */
typedef struct {
    float x, y, half_width, half_height, lean;
    Colour colour;
    bool in_burrow; /* Hidden below the burrow's near rim. */
} Ellipse;

enum { EMBLEM_SIZE = 100, BURROW = 1, PINK = 0xF08A8A };

static const Ellipse shapes[] = {
    {50, 50, 49, 49, 0, THEME_ACCENT, false},  [BURROW] = {50, 74, 32, 12, 0, THEME_DARK, false},
    {38, 32, 8, 21, 0.18F, THEME_TEXT, false}, {62, 32, 8, 21, -0.18F, THEME_TEXT, false},
    {38, 32, 3.5F, 14, 0.18F, PINK, false},    {62, 32, 3.5F, 14, -0.18F, PINK, false},
    {50, 69, 22, 23, 0, THEME_TEXT, true},     {41, 65, 3, 4.2F, 0, THEME_DARK, false},
    {59, 65, 3, 4.2F, 0, THEME_DARK, false},   {50, 74, 3.8F, 2.6F, 0, PINK, false},
};

/* How much of the pixel at (x, y), which is `pixel` across, the shape covers. */
static float coverage(const Ellipse *shape, float x, float y, float pixel)
{
    float down = (y - shape->y) / shape->half_height;
    float across = (x - shape->x - shape->lean * (y - shape->y)) / shape->half_width;
    float squared = across * across + down * down;
    /* Clearly inside or outside. */
    float margin =
        pixel / (shape->half_width < shape->half_height ? shape->half_width : shape->half_height);
    if (squared < 0.25F || fabsf(squared - 1) > margin * (2 + margin)) {
        return squared < 1;
    }
    float radius = sqrtf(squared);
    float slope = hypotf(across / shape->half_width, down / shape->half_height) / radius;
    return fminf(fmaxf(0.5F - (radius - 1) / slope / pixel, 0), 1);
}

void ui_logo(Canvas *canvas, Rect area)
{
    Rect shown = rect_overlap(area, (Rect){0, 0, canvas->width, canvas->height});
    float pixel = (float)EMBLEM_SIZE / (float)int_max(area.width, 1);
    for (int32_t row = shown.y; row < shown.y + shown.height; row++) {
        for (int32_t column = shown.x; column < shown.x + shown.width; column++) {
            float x = ((float)(column - area.x) + 0.5F) * pixel;
            float y = ((float)(row - area.y) + 0.5F) * pixel;
            Colour *colour = &canvas_row(canvas, row)[column];
            for (const Ellipse *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
                float cover = coverage(shape, x, y, pixel);
                if (shape->in_burrow && y > shapes[BURROW].y) {
                    cover *= coverage(&shapes[BURROW], x, y + 2, pixel);
                }
                *colour = colour_mix(*colour, shape->colour, (uint32_t)(cover * OPAQUE));
            }
        }
    }
}
