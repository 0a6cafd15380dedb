#include "gfx/raster_bands.h"

#include "base/fix.h"
#include "platform/threads.h"

#include <string.h>

/* A longer queue is painted at once, which bounds the memory that a scene can take. */
enum { QUEUE_MAX_COMMANDS = 1 << 15 };
/* Starting a thread costs about as much as painting a tenth of these. */
enum { PIXELS_PER_THREAD = 1 << 16 };
enum { CACHE_LINE_BYTES = 64, FETCH_AHEAD = 3 };
enum { CLOSE_FADE = OPAQUE * 7 / 8 };

static size_t offset_of_row(const Raster *raster, int32_t y)
{
    return (size_t)y * (size_t)raster->view.canvas.width;
}

static void clear_rows(const Raster *raster, Rows rows)
{
    const RasterView *view = &raster->view;
    Canvas canvas = view->canvas;
    memset(raster->nearness.items + offset_of_row(raster, rows.top), 0,
           offset_of_row(raster, rows.bottom - rows.top) * sizeof(float));
    for (int32_t y = rows.top; view->backdrop && y < rows.bottom; y++) {
        canvas_fill(&canvas, (Rect){0, y, canvas.width, 1}, view->backdrop(view->context, y),
                    OPAQUE);
    }
}

static void paint_triangle(Fill *fill, const TriangleCommand *triangle, Rows rows)
{
    fill->texture = triangle->texture;
    fill->blend = (MeshBlend)triangle->material->blend;
    fill->opacity = (uint32_t)triangle->material->opacity;
    raster_triangle_paint(fill, &triangle->shape, rows);
}

static void paint_shadow(const Raster *raster, ShadowCommand shadow, Rows rows)
{
    const Canvas canvas = raster->view.canvas;
    Point centre = shadow.centre;
    double per_pixel = 1 / raster->view.focal_pixels;
    double too_far = 1 / (centre.z + shadow.radius);
    double per_square = 1 / (shadow.radius * shadow.radius);
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        const float *nearness = raster->nearness.items + offset_of_row(raster, y);
        Colour *pixels = canvas_row(&canvas, y);
        double down = (y - (canvas.height - 1) / 2.0) * per_pixel;
        for (int32_t x = shadow.left; x < shadow.right; x++) {
            if (nearness[x] <= too_far) {
                continue;
            }
            double z = 1.0 / nearness[x];
            double across = (x - (canvas.width - 1) / 2.0) * per_pixel;
            Point gap = {across * z - centre.x, down * z - centre.y, z - centre.z};
            double inside = 1.5 * (1 - point_dot(gap, gap) * per_square);
            if (inside > 0) {
                pixels[x] = colour_mix(pixels[x], 0x100818,
                                       (uint32_t)((inside < 1 ? inside : 1) * shadow.strength));
            }
        }
    }
}

static void keep_behind(const Raster *raster, Rows rows)
{
    const Canvas *canvas = &raster->view.canvas;
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        memcpy(raster->behind.items + offset_of_row(raster, y), canvas_row(canvas, y),
               (size_t)canvas->width * sizeof(Colour));
    }
}

static void mix_with_behind(const Raster *raster, uint32_t opacity, Rows rows)
{
    const Canvas canvas = raster->view.canvas;
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        Colour *row = canvas_row(&canvas, y);
        const Colour *behind = raster->behind.items + offset_of_row(raster, y);
        for (int32_t x = 0; x < canvas.width; x++) {
            if (row[x] != behind[x]) {
                row[x] = colour_mix(behind[x], row[x], opacity);
            }
        }
    }
}

/* A band's commands lie scattered through the queue, and another core wrote them. */
static void prefetch(const RasterCommand *command)
{
    for (size_t at = 0; at < sizeof *command; at += CACHE_LINE_BYTES) {
        __builtin_prefetch((const char *)command + at);
    }
    __builtin_prefetch((const char *)(command + 1) - 1);
}

/* A share below 0 gives nothing, and one above 1 the whole. */
static int32_t part_of(int32_t whole, double share)
{
    if (share <= 0) {
        return 0;
    }
    return share < 1 ? (int32_t)(share * whole) : whole;
}

static void mix_spot_with_behind(const Raster *raster, SpotCommand spot, Rows rows)
{
    const Canvas canvas = raster->view.canvas;
    double per_square = 1 / (spot.radius * spot.radius);
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        Colour *row = canvas_row(&canvas, y);
        const Colour *behind = raster->behind.items + offset_of_row(raster, y);
        const float *nearness = raster->nearness.items + offset_of_row(raster, y);
        for (int32_t x = 0; x < canvas.width; x++) {
            if (row[x] == behind[x]) {
                continue;
            }
            double square = (x - spot.x) * (x - spot.x) + (y - spot.y) * (y - spot.y);
            double inside = 1.6 * (1 - square * per_square);
            double closeness = nearness[x] * spot.close_depth - 1;
            int32_t fade = int_max(part_of(OPAQUE - (int32_t)spot.opacity, inside),
                                   part_of(CLOSE_FADE, closeness));
            if (fade > 0) {
                row[x] = colour_mix(row[x], behind[x], (uint32_t)fade);
            }
        }
    }
}

static void paint_band(void *context, size_t index, size_t thread)
{
    (void)thread;
    const Raster *raster = context;
    const RasterBand *band = &raster->bands.items[index];
    int32_t top = (int32_t)index * BAND_ROWS;
    int32_t bottom = int_min(top + BAND_ROWS, raster->view.canvas.height);
    if (!raster->is_cleared) {
        clear_rows(raster, (Rows){top, bottom});
    }
    Fill fill = {.loop = fill_loop(),
                 .canvas = raster->view.canvas,
                 .nearness = raster->nearness.items,
                 .smooth = raster->view.smooth};
    for (size_t i = 0; i < band->commands.count; i++) {
        const RasterCommand *command = &raster->commands.items[band->commands.items[i]];
        if (i + FETCH_AHEAD < band->commands.count) {
            prefetch(&raster->commands.items[band->commands.items[i + FETCH_AHEAD]]);
        }
        Rows rows = {int_max(command->rows.top, top), int_min(command->rows.bottom, bottom)};
        switch (command->kind) {
        case COMMAND_TRIANGLE:
            paint_triangle(&fill, &command->triangle, rows);
            break;
        case COMMAND_SHADOW:
            paint_shadow(raster, command->shadow, rows);
            break;
        case COMMAND_BEGIN_FADE:
            keep_behind(raster, rows);
            break;
        case COMMAND_END_FADE:
            mix_with_behind(raster, command->opacity, rows);
            break;
        case COMMAND_END_SPOT:
            mix_spot_with_behind(raster, command->spot, rows);
            break;
        }
    }
}

void raster_paint(Raster *raster)
{
    const RasterView *view = &raster->view;
    size_t worth = offset_of_row(raster, view->canvas.height) / PIXELS_PER_THREAD;
    threads_run(&(Jobs){.count = bands_for_rows(view->canvas.height),
                        .thread_count = worth < view->thread_count ? worth : view->thread_count,
                        .run = paint_band,
                        .context = raster});
    raster->is_cleared = true;
    raster->commands.count = 0;
    for (size_t i = 0; i < raster->bands.count; i++) {
        raster->bands.items[i].commands.count = 0;
    }
}

void raster_queue(Raster *raster, const RasterCommand *command)
{
    if (raster->commands.count == QUEUE_MAX_COMMANDS) {
        raster_paint(raster);
    }
    uint32_t index = (uint32_t)raster->commands.count;
    if (!ARRAY_PUSH(&raster->commands, *command)) {
        return;
    }
    size_t end = bands_for_rows(command->rows.bottom);
    for (size_t band = (size_t)command->rows.top / BAND_ROWS; band < end; band++) {
        ARRAY_PUSH(&raster->bands.items[band].commands, index);
    }
}
