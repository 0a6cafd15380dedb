#include "games/jj2/view/water.h"

#include "base/trig.h"
#include "games/jj2/view/palettes.h"

enum {
    GRADIENT_PIXELS = 768, /* The depth at which it has its darkest colour. */
    SHALLOW_OPACITY = 96,
    DEEP_OPACITY = 136,
    WAVE_PIXELS = 3, /* The surface stays within this of the water line. */
    FOAM_PIXELS = 2,
    FOAM_OPACITY = 150,
};

bool jj2_water_is_present(const Jj2DrawList *list)
{
    return list->water_y < fix_floor(JJ2_NO_WATER);
}

size_t jj2_water_layer(const Jj2Stage *stage)
{
    int32_t number = stage->plus.water.layer;
    for (size_t i = 0; i < stage->layer_count && number > 1 && number <= JJ2_LAYER_COUNT; i++) {
        if (stage->layers[i] == &stage->level.layers[number - 1]) {
            return i;
        }
    }
    return 0;
}

static Ink ink_at_depth(const Jj2Stage *stage, int64_t depth)
{
    enum { STEPS = JJ2_INDEX_SKY_LAST - JJ2_INDEX_SKY_FIRST };
    uint32_t pixels = depth >= GRADIENT_PIXELS ? GRADIENT_PIXELS - 1 : (uint32_t)depth;
    uint32_t opacity =
        SHALLOW_OPACITY + (DEEP_OPACITY - SHALLOW_OPACITY) * pixels / GRADIENT_PIXELS;
    const uint32_t *ends = stage->plus.water.colours;
    uint32_t share = pixels * OPAQUE / GRADIENT_PIXELS;
    if (ends[0] == 0 && ends[1] == 0) {
        uint32_t along = pixels * STEPS * OPAQUE / GRADIENT_PIXELS;
        ends = &stage->tileset.palette[JJ2_INDEX_SKY_FIRST + along / OPAQUE];
        share = along % OPAQUE;
    }
    return ink_with_opacity(colour_mix(ends[0], ends[1], share), opacity);
}

/* Two waves that run opposite ways. */
static Fix wave_height(const Jj2DrawList *list, int32_t x)
{
    uint32_t place = (uint32_t)list->left + (uint32_t)x;
    uint32_t time = (uint32_t)(jj2_draw_list_time(list) * 8 / FIX_ONE);
    Fix swell = trig_sin((int32_t)((place * 7 + time) % ANGLE_TURN));
    Fix ripple = trig_sin((int32_t)((place * 19 - time * 2) % ANGLE_TURN));
    return (2 * swell + ripple) * WAVE_PIXELS / 4;
}

static void paint_surface(const Jj2Band *band, int32_t line)
{
    Ink water = ink_at_depth(band->list->stage, 0);
    Colour foam = colour_mix(water, 0xFFFFFF, 3 * OPAQUE / 4);
    int32_t top = int_max(line - WAVE_PIXELS, 0);
    int32_t bottom = int_min(line + WAVE_PIXELS + FOAM_PIXELS, band->canvas.height);
    for (int32_t x = 0; x < band->canvas.width && top < bottom; x++) {
        Fix surface = fix_from_int(line) + wave_height(band->list, x);
        for (int32_t y = int_max(top, fix_floor(surface)); y < bottom; y++) {
            /* How much of the pixel is under water, and how much of that is foam. */
            Fix depth = fix_from_int(y + 1) - surface;
            Fix wet = int_min(depth, FIX_ONE);
            Fix foaming = int_clamp(FIX_ONE + (FIX_ONE - depth) / FOAM_PIXELS, 0, wet);
            Colour *pixel = canvas_row(&band->canvas, y) + x;
            *pixel = colour_mix(*pixel, water, (uint32_t)fix_mul(wet, SHALLOW_OPACITY));
            *pixel = colour_mix(*pixel, foam, (uint32_t)fix_mul(foaming, FOAM_OPACITY));
        }
    }
}

void jj2_water_paint(const Jj2Band *band)
{
    const Jj2DrawList *list = band->list;
    int64_t line = (int64_t)list->water_y - list->top - band->top;
    if (!jj2_water_is_present(list) || line - WAVE_PIXELS >= band->canvas.height) {
        return;
    }
    int32_t still_top = 0;
    if (line + WAVE_PIXELS + FOAM_PIXELS > 0) {
        paint_surface(band, (int32_t)line);
        still_top = (int32_t)line + WAVE_PIXELS + FOAM_PIXELS;
    }
    for (int32_t y = still_top; y < band->canvas.height; y++) {
        Ink water = ink_at_depth(list->stage, y - line);
        Colour *row = canvas_row(&band->canvas, y);
        band->loops->tint(row, row, water & INK_COLOUR, ink_opacity(water), band->canvas.width);
    }
}
