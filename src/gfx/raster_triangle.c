#include "gfx/raster_triangle.h"

#include "base/fix.h"

#include <math.h>
#include <string.h>

enum { BATCH_RUNS = 128, LEVEL_RUN_PIXELS = 32, NEARNESS_SPREAD = 32 };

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

/* Where an edge crosses the next row, with EDGE_BITS of fraction and ready to be rounded up. */
typedef struct {
    int64_t x, per_row;
} Edge;

enum { EDGE_BITS = 20, EDGE_ONE = 1 << EDGE_BITS };

/* Far enough off the canvas for anything, and near enough for a sum over all its rows. */
static int64_t edge_fixed(double pixels)
{
    const double limit = 1 << 29;
    pixels = pixels > -limit ? pixels : -limit;
    return (int64_t)((pixels < limit ? pixels : limit) * EDGE_ONE);
}

/* The first pixel at or after `place`, kept from 0 to `limit`. */
static int32_t pixel_from(double place, int32_t limit)
{
    place = place > 0 ? place : 0;
    place = place < limit ? place : limit;
    int32_t whole = (int32_t)place;
    /* Rounds up. Adding the comparison takes fewer instructions here than a branch. */
    return whole + (whole < place);
}

static void flush(Batch *batch)
{
    batch->fill->loop(batch->fill, batch->runs, batch->count);
    batch->count = 0;
}

static inline void add_run(Batch *batch, FillRun run)
{
    batch->runs[batch->count] = run;
    /* An empty run is written but not counted. Adding the comparison spares a branch that the
     * processor could not predict. */
    batch->count += run.start < run.end;
    if (batch->count == BATCH_RUNS) {
        flush(batch);
    }
}

/* Each level has a quarter of the texels of the one before, so the level is half the base-2
 * logarithm of the texels under a pixel. That is read from the double's exponent. */
static int32_t level_at(const Batch *batch, double nearness)
{
    double texels = batch->texel_cover / (nearness * nearness * nearness);
    uint64_t bits;
    memcpy(&bits, &texels, sizeof bits);
    int32_t exponent = (int32_t)(bits >> 52 & 0x7FF) - 1023;
    return int_clamp(exponent / 2, 0, batch->fill->texture->level_count - 1);
}

/* For a triangle that spans several levels of its texture. */
static inline int32_t level_of_piece(const Batch *batch, double on_row, int32_t x, int32_t end)
{
    const Fill *fill = batch->fill;
    double middle = (x + int_min(x + LEVEL_RUN_PIXELS, end)) * 0.5 - fill->origin_x;
    return level_at(batch, on_row + fill->per_x[VARY_NEARNESS] * middle);
}

/* For a triangle that spans several levels of its texture. The level only rises or only falls along
 * a row, so once a piece has the last one's level, so have all between them. */
static void add_row_in_pieces(Batch *batch, int32_t y, int32_t start, int32_t end)
{
    const Fill *fill = batch->fill;
    double on_row =
        fill->at_origin[VARY_NEARNESS] + fill->per_y[VARY_NEARNESS] * (double)(y - fill->origin_y);
    int32_t last = start + (end - start - 1) / LEVEL_RUN_PIXELS * LEVEL_RUN_PIXELS;
    int32_t last_level = level_of_piece(batch, on_row, last, end);
    int32_t x = start;
    for (; x < last; x += LEVEL_RUN_PIXELS) {
        int32_t level = level_of_piece(batch, on_row, x, end);
        if (level == last_level) {
            break;
        }
        add_run(batch, (FillRun){y, x, x + LEVEL_RUN_PIXELS, level});
    }
    add_run(batch, (FillRun){y, x, end, last_level});
}

/* Four of the values that vary, in the order of VARY_NEARNESS on, or of VARY_U on. */
typedef float Four __attribute__((vector_size(4 * sizeof(float))));

/* How the second and third corners' values count towards a step in x and in y. */
typedef struct {
    float x_of_second, x_of_third, y_of_second, y_of_third;
    float to_origin_x, to_origin_y;
} Leverage;

static inline void set_four(Fill *fill, int first, const Leverage *by, const Four corners[3])
{
    Four to_second = corners[1] - corners[0];
    Four to_third = corners[2] - corners[0];
    Four per_x = to_second * by->x_of_second + to_third * by->x_of_third;
    Four per_y = to_second * by->y_of_second + to_third * by->y_of_third;
    Four at_origin = corners[0] + per_x * by->to_origin_x + per_y * by->to_origin_y;
    memcpy(fill->at_origin + first, &at_origin, sizeof at_origin);
    memcpy(fill->per_x + first, &per_x, sizeof per_x);
    memcpy(fill->per_y + first, &per_y, sizeof per_y);
}

static inline Four shades_of(const ScreenVertex *v)
{
    typedef int32_t Wholes __attribute__((vector_size(sizeof(Four))));
    /* Each channel is left where it lies in the word, and scaled down as a float. */
    Wholes channels = ((Wholes){0} + (int32_t)v->colour) & (Wholes){0, 0xFF0000, 0xFF00, 0xFF};
    Four shades = __builtin_convertvector(channels, Four) * (Four){0, 1.0F / 65536, 1.0F / 256, 1};
    return (shades + (Four){1, 0.5F, 0.5F, 0.5F}) * (float)v->nearness;
}

static void set_gradients(Fill *fill, const ScreenVertex *const v[3], double area)
{
    double per_area = 1 / area;
    const Leverage by = {
        (float)((v[2]->y - v[0]->y) * per_area), (float)((v[0]->y - v[1]->y) * per_area),
        (float)((v[0]->x - v[2]->x) * per_area), (float)((v[1]->x - v[0]->x) * per_area),
        (float)(fill->origin_x - v[0]->x),       (float)(fill->origin_y - v[0]->y)};
    set_four(fill, VARY_NEARNESS, &by,
             (const Four[]){shades_of(v[0]), shades_of(v[1]), shades_of(v[2])});
    if (!fill->texture) {
        return;
    }
    /* Whole repeats are taken off, which keeps the places small enough for floats. */
    const TextureLevel *level = fill->texture->levels;
    double u_base = (double)((int64_t)v[0]->u & -(int64_t)(MESH_UV_ONE << level->width_bits));
    double v_base = (double)((int64_t)v[0]->v & -(int64_t)(MESH_UV_ONE << level->height_bits));
    Four places[3];
    for (int i = 0; i < 3; i++) {
        places[i] = (Four){(float)((v[i]->u - u_base) * v[i]->nearness),
                           (float)((v[i]->v - v_base) * v[i]->nearness)};
    }
    set_four(fill, VARY_U, &by, places);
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

/* Every edge is followed downwards from its first row by the same sums, so the triangles on its two
 * sides agree on where it lies. */
static inline Edge edge_from(const ScreenVertex *from, const ScreenVertex *to, int32_t first_row,
                             int32_t row)
{
    double slope = (to->x - from->x) / (to->y - from->y);
    double x = from->x + (first_row - from->y) * slope;
    int64_t per_row = edge_fixed(slope);
    return (Edge){edge_fixed(x) + EDGE_ONE - 1 + per_row * (row - first_row), per_row};
}

static inline int32_t edge_next_column(Edge *edge, int32_t width)
{
    int64_t x = edge->x;
    edge->x += edge->per_row;
    x = x > 0 ? x >> EDGE_BITS : 0;
    return x < width ? (int32_t)x : width;
}

static inline void add_rows(Batch *batch, Edge *left, Edge *right, int32_t y, int32_t end)
{
    int32_t width = batch->fill->canvas.width;
    int32_t level = batch->level;
    for (; y < end && level < 0; y++) {
        add_row_in_pieces(batch, y, edge_next_column(left, width), edge_next_column(right, width));
    }
    while (y < end) {
        FillRun *run = batch->runs + batch->count;
        for (int32_t stop = int_min(end, y + BATCH_RUNS - batch->count); y < stop; y++) {
            *run =
                (FillRun){y, edge_next_column(left, width), edge_next_column(right, width), level};
            run += run->start < run->end; /* Without a branch, as in add_run. */
        }
        batch->count = (int32_t)(run - batch->runs);
        if (batch->count == BATCH_RUNS) {
            flush(batch);
        }
    }
}

static void add_halves(Batch *batch, const ScreenVertex *const v[3], Rows shown,
                       bool tallest_is_left)
{
    const int32_t firsts[] = {batch->fill->origin_y,
                              pixel_from(v[1]->y, batch->fill->canvas.height)};
    const int32_t rows[] = {shown.top, int_clamp(firsts[1], shown.top, shown.bottom), shown.bottom};
    Edge tallest = edge_from(v[0], v[2], firsts[0], rows[0]);
    for (int half = 0; half < 2; half++) {
        if (rows[half] < rows[half + 1]) {
            Edge other = edge_from(v[half], v[half + 1], firsts[half], rows[half]);
            Edge left = tallest_is_left ? tallest : other;
            Edge right = tallest_is_left ? other : tallest;
            add_rows(batch, &left, &right, rows[half], rows[half + 1]);
            tallest = tallest_is_left ? left : right;
        }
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

bool raster_triangle_place(ScreenTriangle *triangle, const Canvas *canvas, const ScreenVertex *a,
                           const ScreenVertex *b, const ScreenVertex *c)
{
    order_downwards(&a, &b);
    order_downwards(&b, &c);
    order_downwards(&a, &b);
    double left = a->x < b->x ? a->x : b->x;
    double right = a->x > b->x ? a->x : b->x;
    triangle->left = pixel_from(left < c->x ? left : c->x, canvas->width);
    triangle->rows = (Rows){pixel_from(a->y, canvas->height), pixel_from(c->y, canvas->height)};
    triangle->area = (b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y);
    if (triangle->rows.top == triangle->rows.bottom ||
        triangle->left == pixel_from(right > c->x ? right : c->x, canvas->width) ||
        fabs(triangle->area) < 1e-9) {
        return false;
    }
    triangle->corners[0] = *a;
    triangle->corners[1] = *b;
    triangle->corners[2] = *c;
    return true;
}

void raster_triangle_paint(Fill *fill, const ScreenTriangle *triangle, Rows rows)
{
    const ScreenVertex *corners = triangle->corners;
    const ScreenVertex *const v[3] = {&corners[0], &corners[1], &corners[2]};
    fill->origin_x = triangle->left;
    fill->origin_y = triangle->rows.top;
    /* Values are reckoned from the first corner. One that is very much nearer than another, as at
     * a cut by the near plane, has values so large that a float would lose the far end's. */
    int first = 0;
    for (int i = 1; i < 3; i++) {
        if (v[first]->nearness > NEARNESS_SPREAD * v[i]->nearness) {
            first = i;
        }
    }
    set_gradients(fill,
                  (const ScreenVertex *const[]){v[first], v[(first + 1) % 3], v[(first + 2) % 3]},
                  triangle->area);
    Batch batch;
    batch.fill = fill;
    batch.count = 0;
    choose_level(&batch, v, triangle->area);
    add_halves(&batch, v, rows, triangle->area > 0);
    if (batch.count > 0) {
        flush(&batch);
    }
}
