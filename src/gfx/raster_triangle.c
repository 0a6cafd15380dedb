#include "gfx/raster_triangle.h"

#include "base/fix.h"

#include <math.h>
#include <string.h>

enum { BATCH_RUNS = 128, LEVEL_RUN_PIXELS = 32 };

/* Going by area alone, a texture seen at a slant would sparkle. This asks for smaller copies. */
static const double SLANT_ALLOWANCE = 2.5;

typedef struct {
    const Fill *fill;
    /* Texels under a pixel whose nearness is 1. They go as the cube of the depth. */
    double texel_cover;
    int32_t level; /* The one level that the whole triangle uses, or -1. */
    int32_t count;
    FillRun runs[BATCH_RUNS];
} Batch;

/* The first pixel at or after `place`, kept from 0 to `limit`. */
static int32_t pixel_from(double place, int32_t limit)
{
    place = place > 0 ? place : 0;
    place = place < limit ? place : limit;
    int32_t whole = (int32_t)place;
    return whole + (whole < place);
}

static void flush(Batch *batch)
{
    void (*fill)(const Fill *, const FillRun *, int32_t) = fill_portable;
#if CPU_X86
    CpuPath path = cpu_path();
    fill = path == CPU_AVX2 ? fill_avx2 : path == CPU_SSE2 ? fill_sse2 : fill;
#endif
    fill(batch->fill, batch->runs, batch->count);
    batch->count = 0;
}

static void add_run(Batch *batch, FillRun run)
{
    batch->runs[batch->count] = run;
    batch->count += run.start < run.end;
    if (batch->count == BATCH_RUNS) {
        flush(batch);
    }
}

static int32_t level_at(const Batch *batch, double nearness)
{
    double texels = batch->texel_cover / (nearness * nearness * nearness);
    uint64_t bits;
    memcpy(&bits, &texels, sizeof bits);
    int32_t exponent = (int32_t)(bits >> 52 & 0x7FF) - 1023;
    return int_clamp(exponent / 2, 0, batch->fill->texture->level_count - 1);
}

static void add_row(Batch *batch, int32_t y, int32_t start, int32_t end)
{
    if (batch->level >= 0) {
        add_run(batch, (FillRun){y, start, end, batch->level});
        return;
    }
    const Fill *fill = batch->fill;
    const Gradient *g = &fill->gradients[VARY_NEARNESS];
    double on_row = g->at_origin + g->per_y * (double)(y - fill->origin_y);
    for (int32_t x = start; x < end; x += LEVEL_RUN_PIXELS) {
        int32_t stop = int_min(x + LEVEL_RUN_PIXELS, end);
        double middle = (x + stop) * 0.5 - fill->origin_x;
        add_run(batch, (FillRun){y, x, stop, level_at(batch, on_row + g->per_x * middle)});
    }
}

static void set_gradients(Fill *fill, const ScreenVertex *const v[3], double area)
{
    double values[3][VARY_COUNT];
    double u_base = 0;
    double v_base = 0;
    if (fill->texture) {
        /* Whole repeats are taken off, which keeps the places small enough for floats. */
        const TextureLevel *level = fill->texture->levels;
        u_base = (double)((int64_t)v[0]->u & -(int64_t)(MESH_UV_ONE << level->width_bits));
        v_base = (double)((int64_t)v[0]->v & -(int64_t)(MESH_UV_ONE << level->height_bits));
    }
    for (int i = 0; i < 3; i++) {
        double nearness = v[i]->nearness;
        values[i][VARY_NEARNESS] = nearness;
        values[i][VARY_RED] = ((v[i]->colour >> 16 & 0xFF) + 0.5) * nearness;
        values[i][VARY_GREEN] = ((v[i]->colour >> 8 & 0xFF) + 0.5) * nearness;
        values[i][VARY_BLUE] = ((v[i]->colour & 0xFF) + 0.5) * nearness;
        values[i][VARY_U] = (v[i]->u - u_base) * nearness;
        values[i][VARY_V] = (v[i]->v - v_base) * nearness;
    }
    double per_area = 1 / area;
    double x1 = (v[1]->x - v[0]->x) * per_area;
    double y1 = (v[1]->y - v[0]->y) * per_area;
    double x2 = (v[2]->x - v[0]->x) * per_area;
    double y2 = (v[2]->y - v[0]->y) * per_area;
    double to_origin_x = fill->origin_x - v[0]->x;
    double to_origin_y = fill->origin_y - v[0]->y;
    for (int i = 0; i < (fill->texture ? VARY_COUNT : VARY_U); i++) {
        double to_second = values[1][i] - values[0][i];
        double to_third = values[2][i] - values[0][i];
        double per_x = to_second * y2 - to_third * y1;
        double per_y = to_third * x1 - to_second * x2;
        double at_origin = values[0][i] + per_x * to_origin_x + per_y * to_origin_y;
        fill->gradients[i] = (Gradient){(float)at_origin, (float)per_x, (float)per_y};
    }
}

static void choose_level(Batch *batch, const ScreenVertex *const v[3], double area)
{
    batch->level = 0;
    if (!batch->fill->texture) {
        return;
    }
    double uv_area =
        (v[1]->u - v[0]->u) * (v[2]->v - v[0]->v) - (v[2]->u - v[0]->u) * (v[1]->v - v[0]->v);
    batch->texel_cover = fabs(uv_area / area) * v[0]->nearness * v[1]->nearness * v[2]->nearness *
                         (SLANT_ALLOWANCE / (MESH_UV_ONE * MESH_UV_ONE));
    int32_t first = level_at(batch, v[0]->nearness);
    bool same =
        first == level_at(batch, v[1]->nearness) && first == level_at(batch, v[2]->nearness);
    batch->level = same ? first : -1;
}

/* The rows beside the edge from `from` to `to`; their other end is on the triangle's tallest edge.
 * Every edge is followed downwards by the same sums, so neighbours agree on where it lies. */
static void add_rows(Batch *batch, const ScreenVertex *const v[3], const ScreenVertex *from,
                     const ScreenVertex *to, bool tallest_is_left)
{
    const Canvas *canvas = &batch->fill->canvas;
    int32_t y = pixel_from(from->y, canvas->height);
    int32_t end = pixel_from(to->y, canvas->height);
    if (y == end) {
        return;
    }
    double tall_slope = (v[2]->x - v[0]->x) / (v[2]->y - v[0]->y);
    double slope = (to->x - from->x) / (to->y - from->y);
    for (; y < end; y++) {
        int32_t tall = pixel_from(v[0]->x + (y - v[0]->y) * tall_slope, canvas->width);
        int32_t other = pixel_from(from->x + (y - from->y) * slope, canvas->width);
        add_row(batch, y, tallest_is_left ? tall : other, tallest_is_left ? other : tall);
    }
}

static void order_downwards(const ScreenVertex **a, const ScreenVertex **b)
{
    const ScreenVertex *first = *a;
    const ScreenVertex *second = *b;
    bool swap = second->y < first->y;
    *a = swap ? second : first;
    *b = swap ? first : second;
}

void raster_triangle(Fill *fill, const ScreenVertex *a, const ScreenVertex *b,
                     const ScreenVertex *c)
{
    order_downwards(&a, &b);
    order_downwards(&b, &c);
    order_downwards(&a, &b);
    double left = a->x < b->x ? a->x : b->x;
    double right = a->x > b->x ? a->x : b->x;
    fill->origin_x = pixel_from(left < c->x ? left : c->x, fill->canvas.width);
    fill->origin_y = pixel_from(a->y, fill->canvas.height);
    double area = (b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y);
    if (fill->origin_y == pixel_from(c->y, fill->canvas.height) ||
        fill->origin_x == pixel_from(right > c->x ? right : c->x, fill->canvas.width) ||
        fabs(area) < 1e-9) {
        return;
    }
    const ScreenVertex *const v[3] = {a, b, c};
    set_gradients(fill, v, area);
    Batch batch;
    batch.fill = fill;
    batch.count = 0;
    choose_level(&batch, v, area);
    add_rows(&batch, v, a, b, area > 0);
    add_rows(&batch, v, b, c, area > 0);
    if (batch.count > 0) {
        flush(&batch);
    }
}
