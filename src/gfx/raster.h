/* raster.h: draws clipped, depth-tested, perspective-correct triangles on a canvas.
 *
 * In view space x is right, y is down and z is ahead. The arithmetic is floating point, but only
 * the operations that IEEE 754 defines to the last bit, so every path, machine and number of
 * threads draws the same pixels. A zeroed Raster is ready for raster_begin; its owner calls
 * raster_free.
 */
#pragma once

#include "base/array.h"
#include "gfx/mesh.h"
#include "gfx/texture.h"
#include "gfx/transform.h"

/* Nothing nearer to the eye than this is drawn. */
enum { RASTER_NEAR = 24 };
enum { RASTER_LEAST_WIDTH = 8 };

typedef struct {
    const MeshVertex *vertices;
    const MeshFace *faces;
    int32_t vertex_count, face_count;
    const MeshMaterial *materials;
    const Texture *textures;
} RasterModel;

typedef enum {
    RASTER_SOLID,   /* The faces that do not blend. Nearest first is fastest. */
    RASTER_BLENDED, /* The others, which leave the depths alone. Draw them last. */
} RasterPass;

typedef struct {
    Canvas canvas; /* At least RASTER_LEAST_WIDTH wide. */
    double focal_pixels;
    bool smooth;         /* Blend between texels. */
    size_t thread_count; /* The most to paint with, counting the caller's. */
    /* Optional: the colour that a row starts with. Any of those threads may call it. */
    Colour (*backdrop)(const void *context, int32_t y);
    const void *context;
} RasterView;

typedef struct {
    RasterView view;
    bool is_cleared;                      /* Something of this picture has been painted. */
    ARRAY_OF(float) nearness;             /* 1 / z for each pixel; 0 where nothing is drawn. */
    ARRAY_OF(Colour) behind;              /* The pixels as they were when a fade began. */
    ARRAY_OF(struct Projected) projected; /* The vertices of the model being drawn. */
    ARRAY_OF(struct RasterCommand) commands;
    ARRAY_OF(struct RasterBand) bands;
} Raster;

/* Starts a picture. False when out of memory. */
bool raster_begin(Raster *raster, const RasterView *view);
/* Drawing is queued, and the canvas is right only after this. The materials and textures that were
 * drawn must last until then. */
void raster_paint(Raster *raster);
void raster_free(Raster *raster);

/* Whether any of a ball, in view space, can be on the canvas. */
bool raster_sees(const Raster *raster, Point centre, double radius);
/* Of two faces at one depth, the earlier stays on top. */
void raster_draw(Raster *raster, const RasterModel *model, const Transform *to_view,
                 RasterPass pass);
/* Darkens whatever has been drawn inside a ball, most at its centre. This makes a shadow that
 * follows steps and edges. `strength` runs up to OPAQUE. */
void raster_shadow(Raster *raster, Point centre, double radius, uint32_t strength);

/* What is drawn between these two is faded as a whole, so that its far side does not show through
 * its near one. Fades do not nest. The first is false when out of memory; then skip the second. */
bool raster_begin_fade(Raster *raster);
void raster_end_fade(Raster *raster, uint32_t opacity);
/* Or fades only what covers a ball that is ahead of the eye, less and less towards its rim, and
 * what is nearer than `close_depth`, which at half of that depth has all but gone. */
void raster_end_fade_over(Raster *raster, Point centre, double radius, uint32_t opacity,
                          double close_depth);
