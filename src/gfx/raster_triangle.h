/* raster_triangle.h: turns one triangle on the screen into runs of pixels for the inner loops. */
#pragma once

#include "gfx/raster_fill.h"

typedef struct {
    double x,
        y; /* In pixels, whose centres are at whole numbers. They may be far off the canvas. */
    double nearness;
    double u, v;
    Colour colour;
} ScreenVertex;

/* `fill` gives the target and the material; its gradients are set here. Triangles that share an
 * edge neither overlap nor leave a gap. */
void raster_triangle(Fill *fill, const ScreenVertex *a, const ScreenVertex *b,
                     const ScreenVertex *c);
