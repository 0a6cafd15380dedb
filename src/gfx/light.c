#include "gfx/light.h"

#include "gfx/loops.h"

#include <assert.h>
#include <string.h>

/* The position, in a Glow's terms, of a light's edge. It is half of int16_t's range, because the
 * last run of pixels may go past the edge. */
enum { EDGE_POSITION = 16384, RAMP_TOP = 255, LEAST_PLATEAU = RAMP_TOP + 1 };

/* A light that touches the canvas. Only the reach of its glow differs from row to row. */
typedef struct {
    Glow glow;
    int32_t y, radius;
    int32_t left, width;
} Lamp;

static int32_t squared_position(int32_t pixels, int32_t step)
{
    return pixels * step * pixels * step >> 16;
}

static bool prepare_lamp(const Light *light, const Canvas *canvas, int32_t top, uint32_t shortfall,
                         Lamp *lamp)
{
    int32_t radius = int_clamp(light->outer_radius, LIGHT_MIN_RADIUS, LIGHT_MAX_RADIUS);
    if (light->x <= -radius || light->x >= canvas->width + radius || light->y <= top - radius ||
        light->y >= top + canvas->height + radius) {
        return false;
    }
    int32_t step = EDGE_POSITION / radius;
    int32_t reach = squared_position(radius, step);
    int32_t core = squared_position(int_clamp(light->inner_radius, 0, radius), step);
    int32_t plateau = int_max(reach - core, LEAST_PLATEAU);
    int32_t left = int_max(light->x - radius, 0);
    int32_t width = int_min(light->x + radius, canvas->width) - left;
    /* The ramp stops just short of 1, which a little more strength makes up for. */
    uint32_t strength = light->strength * (shortfall + shortfall / 32 + 1) / OPAQUE;
    *lamp = (Lamp){
        .glow = {.position = (int16_t)((left - light->x) * step),
                 .step = (int16_t)step,
                 .reach = (uint16_t)reach,
                 .plateau = (uint16_t)plateau,
                 .gain = (uint16_t)((RAMP_TOP << 16) / plateau),
                 .strength = (uint16_t)strength},
        .y = light->y - top,
        .radius = radius,
        .left = left,
        .width = (width + GLOW_RUN_PIXELS - 1) / GLOW_RUN_PIXELS * GLOW_RUN_PIXELS,
    };
    return true;
}

void light_apply(Canvas *canvas, int32_t top, const Lighting *lighting)
{
    assert(canvas->width <= LIGHT_MAX_WIDTH && lighting->light_count <= LIGHT_MAX_COUNT);
    if (lighting->ambient >= OPAQUE) {
        return;
    }
    uint32_t shortfall = OPAQUE - lighting->ambient;
    Lamp lamps[LIGHT_MAX_COUNT];
    size_t lamp_count = 0;
    for (size_t i = 0; i < lighting->light_count; i++) {
        if (prepare_lamp(&lighting->lights[i], canvas, top, shortfall, &lamps[lamp_count])) {
            lamp_count++;
        }
    }

    uint16_t unlit[LIGHT_MAX_WIDTH + GLOW_RUN_PIXELS];
    uint16_t levels[COUNT_OF(unlit)];
    size_t level_count = (size_t)canvas->width + GLOW_RUN_PIXELS;
    for (size_t x = 0; x < level_count && lamp_count > 0; x++) {
        unlit[x] = (uint16_t)lighting->ambient;
    }

    const Loops *loops = loops_best();
    for (int32_t y = 0; y < canvas->height; y++) {
        bool lit = false;
        for (const Lamp *lamp = lamps; lamp < lamps + lamp_count; lamp++) {
            int32_t distance = int_abs(y - lamp->y);
            if (distance >= lamp->radius) {
                continue;
            }
            if (!lit) {
                memcpy(levels, unlit, level_count * sizeof *levels);
                lit = true;
            }
            Glow glow = lamp->glow;
            glow.reach = (uint16_t)(glow.reach - squared_position(distance, glow.step));
            loops->glow(levels + lamp->left, &glow, lamp->width);
        }
        Colour *row = canvas_row(canvas, y);
        if (lit) {
            loops->shade(row, levels, lighting->darkness, canvas->width);
        } else {
            loops->tint(row, row, lighting->darkness, shortfall, canvas->width);
        }
    }
}
