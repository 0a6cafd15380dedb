/* light.h: darkens a finished picture, except around round lights. Nothing allocates or fails. */
#pragma once

#include "gfx/canvas.h"

enum { LIGHT_MAX_WIDTH = 4096, LIGHT_MAX_COUNT = 256 };

/* Radii are held between these. */
enum { LIGHT_MIN_RADIUS = 16, LIGHT_MAX_RADIUS = 2048 };

typedef struct {
    int32_t x, y;
    int32_t inner_radius, outer_radius; /* Full strength, and faded out. */
    uint32_t strength;                  /* OPAQUE undoes the darkness; at most 3 times that. */
} Light;

typedef struct {
    uint32_t ambient; /* From 0, all `darkness`, to OPAQUE, unchanged. */
    Colour darkness;
    const Light *lights;
    size_t light_count; /* At most LIGHT_MAX_COUNT. */
} Lighting;

/* Lights a canvas up to LIGHT_MAX_WIDTH wide, whose first row is row `top` for the lights. */
void light_apply(Canvas *canvas, int32_t top, const Lighting *lighting);
