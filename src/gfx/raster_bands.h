/* raster_bands.h: the second half of the rasteriser, which paints what raster.c has queued.
 *
 * The canvas is cut into bands of rows, and each has a list of the commands that touch it. One
 * thread paints a band, in the order of its list, so the pixels never depend on the threads. A
 * band's colours and depths also stay in that core's cache while it is painted.
 */
#pragma once

#include "gfx/raster.h"
#include "gfx/raster_triangle.h"

enum { BAND_ROWS = 32 };

typedef struct {
    ScreenTriangle shape;
    const MeshMaterial *material;
    const Texture *texture; /* Or NULL. */
} TriangleCommand;

typedef struct {
    Point centre;
    double radius;
    uint32_t strength;
    int32_t left, right;
} ShadowCommand;

typedef struct {
    double x, y, radius; /* In pixels. */
    uint32_t opacity;
    double close_depth;
} SpotCommand;

typedef struct RasterCommand {
    enum {
        COMMAND_TRIANGLE,
        COMMAND_SHADOW,
        COMMAND_BEGIN_FADE,
        COMMAND_END_FADE,
        COMMAND_END_SPOT
    } kind;
    Rows rows;
    union {
        TriangleCommand triangle;
        ShadowCommand shadow;
        SpotCommand spot;
        uint32_t opacity; /* Of a fade's end. */
    };
} RasterCommand;

typedef struct RasterBand {
    ARRAY_OF(uint32_t) commands; /* Indices in Raster.commands. */
} RasterBand;

static inline size_t bands_for_rows(int32_t rows)
{
    return (size_t)(rows + BAND_ROWS - 1) / BAND_ROWS;
}

/* Its rows are on the canvas, and not empty. */
void raster_queue(Raster *raster, const RasterCommand *command);
