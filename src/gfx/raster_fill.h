/* raster_fill.h: the rasteriser's inner loops, one for each path. They give the same pixels. */
#pragma once

#include "gfx/cpu.h"
#include "gfx/mesh.h"
#include "gfx/texture.h"

/* Adding this to a float under 2^22 in size leaves it, rounded, in the low bits. Unlike a
 * conversion, that is defined for every value. */
#define FILL_ROUNDER 12582912.0F

/* What varies evenly across the screen: 1 / z, and each of the others times that. */
enum { VARY_NEARNESS, VARY_RED, VARY_GREEN, VARY_BLUE, VARY_U, VARY_V, VARY_ROOM = 8 };

/* Pixels of one row, up to but without `end`, and the level of the texture they use. */
typedef struct {
    int32_t y, start, end, level;
} FillRun;

typedef struct Fill Fill;
typedef void FillLoop(const Fill *fill, const FillRun *runs, int32_t count);

struct Fill {
    FillLoop *loop;
    Canvas canvas;
    float *nearness; /* canvas.width to a row. */
    int32_t origin_x, origin_y;
    float at_origin[VARY_ROOM], per_x[VARY_ROOM], per_y[VARY_ROOM];
    const Texture *texture; /* Or NULL. */
    bool smooth;
    MeshBlend blend;
    uint32_t opacity;
};

/* That of the path in use. */
FillLoop *fill_loop(void);

#if CPU_X86
void fill_sse2(const Fill *fill, const FillRun *runs, int32_t count);
void fill_avx2(const Fill *fill, const FillRun *runs, int32_t count);
#elif CPU_ARM64
void fill_neon(const Fill *fill, const FillRun *runs, int32_t count);
#elif CPU_WASM
void fill_wasm(const Fill *fill, const FillRun *runs, int32_t count);
#endif
