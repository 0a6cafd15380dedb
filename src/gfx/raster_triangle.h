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

/* From `top` up to but without `bottom`. */
typedef struct {
    int32_t top, bottom;
} Rows;

typedef struct {
    ScreenVertex corners[3]; /* From the top down. */
    double area;             /* Doubled, and signed. */
    Rows rows;
    int32_t left;
} ScreenTriangle;

/* False if it can cover no pixel of the canvas. */
bool raster_triangle_place(ScreenTriangle *triangle, const Canvas *canvas, const ScreenVertex *a,
                           const ScreenVertex *b, const ScreenVertex *c);

/* Paints some of its rows, just as they would be in the whole. `fill` gives the target and the
 * material; its gradients are set here. Triangles that share an edge neither overlap nor leave a
 * gap. */
void raster_triangle_paint(Fill *fill, const ScreenTriangle *triangle, Rows rows);
