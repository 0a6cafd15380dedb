#include "gfx/raster.h"

#include "gfx/raster_bands.h"

#include <math.h>

enum { OFF_LEFT = 1, OFF_RIGHT = 2, OFF_TOP = 4, OFF_BOTTOM = 8, TOO_NEAR = 16 };

typedef struct Projected {
    ScreenVertex screen; /* Its place is not set if it is too near. */
    Point view;
    uint32_t outside;
} Projected;

static size_t pixel_count(const Raster *raster)
{
    return (size_t)raster->view.canvas.width * (size_t)raster->view.canvas.height;
}

bool raster_begin(Raster *raster, const RasterView *view)
{
    raster->view = *view;
    raster->is_cleared = false;
    size_t bands = bands_for_rows(view->canvas.height);
    return ARRAY_RESERVE(&raster->nearness, pixel_count(raster)) &&
           (bands <= raster->bands.count ||
            ARRAY_APPEND(&raster->bands, NULL, bands - raster->bands.count));
}

void raster_free(Raster *raster)
{
    for (size_t i = 0; i < raster->bands.count; i++) {
        ARRAY_FREE(&raster->bands.items[i].commands);
    }
    ARRAY_FREE(&raster->bands);
    ARRAY_FREE(&raster->commands);
    ARRAY_FREE(&raster->nearness);
    ARRAY_FREE(&raster->behind);
    ARRAY_FREE(&raster->projected);
}

bool raster_sees(const Raster *raster, Point centre, double radius)
{
    double across = raster->view.canvas.width / (2 * raster->view.focal_pixels);
    double down = raster->view.canvas.height / (2 * raster->view.focal_pixels);
    return centre.z + radius > RASTER_NEAR &&
           fabs(centre.x) - centre.z * across < radius * sqrt(1 + across * across) &&
           fabs(centre.y) - centre.z * down < radius * sqrt(1 + down * down);
}

static inline void project(const Raster *raster, Projected *p)
{
    if (p->view.z < RASTER_NEAR) {
        p->outside = TOO_NEAR;
        return;
    }
    double last_x = raster->view.canvas.width - 1;
    double last_y = raster->view.canvas.height - 1;
    double nearness = 1 / p->view.z;
    double x = p->view.x * raster->view.focal_pixels * nearness + last_x / 2;
    double y = p->view.y * raster->view.focal_pixels * nearness + last_y / 2;
    p->screen.nearness = nearness;
    p->screen.x = x;
    p->screen.y = y;
    p->outside = (x < 0 ? OFF_LEFT : 0U) | (x > last_x ? OFF_RIGHT : 0U) | (y < 0 ? OFF_TOP : 0U) |
                 (y > last_y ? OFF_BOTTOM : 0U);
}

/* Always worked out from the far end, so that both faces of an edge get the same point. */
static Projected cut_at_near(const Raster *raster, const Projected *far, const Projected *near)
{
    double share = (far->view.z - RASTER_NEAR) / (far->view.z - near->view.z);
    Projected cut = {
        .view = {far->view.x + (near->view.x - far->view.x) * share,
                 far->view.y + (near->view.y - far->view.y) * share, RASTER_NEAR},
        .screen = {.u = far->screen.u + (near->screen.u - far->screen.u) * share,
                   .v = far->screen.v + (near->screen.v - far->screen.v) * share,
                   .colour = colour_mix(far->screen.colour, near->screen.colour,
                                        (uint32_t)(share * OPAQUE))},
    };
    project(raster, &cut);
    return cut;
}

static bool shows_front(const ScreenVertex *a, const ScreenVertex *b, const ScreenVertex *c)
{
    return (b->x - a->x) * (c->y - a->y) > (c->x - a->x) * (b->y - a->y);
}

/* `command` gives the material. */
static void queue_triangle(Raster *raster, RasterCommand *command, const ScreenVertex *a,
                           const ScreenVertex *b, const ScreenVertex *c)
{
    TriangleCommand *triangle = &command->triangle;
    if ((triangle->material->two_sided || shows_front(a, b, c)) &&
        raster_triangle_place(&triangle->shape, &raster->view.canvas, a, b, c)) {
        command->rows = triangle->shape.rows;
        raster_queue(raster, command);
    }
}

/* Only the near plane cuts triangles. The canvas's edges cut their rows of pixels. */
static void draw_cut(Raster *raster, RasterCommand *command, const Projected *const corners[3])
{
    ScreenVertex kept[4];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const Projected *from = corners[i];
        const Projected *to = corners[(i + 1) % 3];
        bool from_is_in = from->outside != TOO_NEAR;
        if (from_is_in) {
            kept[count++] = from->screen;
        }
        if (from_is_in != (to->outside != TOO_NEAR)) {
            kept[count++] =
                cut_at_near(raster, from_is_in ? from : to, from_is_in ? to : from).screen;
        }
    }
    for (int i = 2; i < count; i++) {
        queue_triangle(raster, command, &kept[0], &kept[i - 1], &kept[i]);
    }
}

static const Projected *project_all(Raster *raster, const RasterModel *model,
                                    const Transform *to_view)
{
    if (!ARRAY_RESERVE(&raster->projected, (size_t)model->vertex_count)) {
        return NULL;
    }
    Projected *projected = raster->projected.items;
    for (int32_t i = 0; i < model->vertex_count; i++) {
        const MeshVertex *vertex = &model->vertices[i];
        Projected *p = &projected[i];
        p->view = transform_apply(to_view, (Point){vertex->x, vertex->y, vertex->z});
        p->screen.u = vertex->u;
        p->screen.v = vertex->v;
        p->screen.colour = vertex->colour;
        project(raster, p);
    }
    return projected;
}

void raster_draw(Raster *raster, const RasterModel *model, const Transform *to_view,
                 RasterPass pass)
{
    const Projected *projected = project_all(raster, model, to_view);
    RasterCommand command = {COMMAND_TRIANGLE};
    for (int32_t i = 0; projected && i < model->face_count; i++) {
        const MeshFace *face = &model->faces[i];
        const Projected *a = &projected[face->corners[0]];
        const Projected *b = &projected[face->corners[1]];
        const Projected *c = &projected[face->corners[2]];
        const MeshMaterial *material = &model->materials[face->material];
        if ((a->outside & b->outside & c->outside) ||
            (material->blend == MESH_BLEND_NONE) != (pass == RASTER_SOLID)) {
            continue;
        }
        command.triangle.texture =
            material->texture == MESH_UNTEXTURED ? NULL : &model->textures[material->texture];
        command.triangle.material = material;
        if ((a->outside | b->outside | c->outside) & TOO_NEAR) {
            draw_cut(raster, &command, (const Projected *const[]){a, b, c});
        } else {
            queue_triangle(raster, &command, &a->screen, &b->screen, &c->screen);
        }
    }
}

/* The pixels, along one axis of `size`, that a ball may cover. */
static void ball_extent(const Raster *raster, double place, double depth, double radius,
                        int32_t size, int32_t extent[2])
{
    double nearest = fmax(depth - radius, RASTER_NEAR);
    double farthest = depth + radius;
    double low = place - radius;
    double high = place + radius;
    /* Perspective throws an edge farthest out when it is near, unless it is beyond the middle. */
    double first = low * raster->view.focal_pixels / (low > 0 ? farthest : nearest) + size / 2.0;
    double last = high * raster->view.focal_pixels / (high > 0 ? nearest : farthest) + size / 2.0;
    extent[0] = (int32_t)fmin(fmax(first, 0), size);
    extent[1] = (int32_t)fmin(fmax(last + 1, 0), size);
}

void raster_shadow(Raster *raster, Point centre, double radius, uint32_t strength)
{
    const Canvas *canvas = &raster->view.canvas;
    if (!raster_sees(raster, centre, radius)) {
        return;
    }
    int32_t columns[2];
    int32_t rows[2];
    ball_extent(raster, centre.x, centre.z, radius, canvas->width, columns);
    ball_extent(raster, centre.y, centre.z, radius, canvas->height, rows);
    if (rows[0] < rows[1]) {
        raster_queue(
            raster, &(RasterCommand){COMMAND_SHADOW,
                                     {rows[0], rows[1]},
                                     .shadow = {centre, radius, strength, columns[0], columns[1]}});
    }
}

bool raster_begin_fade(Raster *raster)
{
    if (!ARRAY_RESERVE(&raster->behind, pixel_count(raster))) {
        return false;
    }
    raster_queue(raster, &(RasterCommand){COMMAND_BEGIN_FADE, {0, raster->view.canvas.height}});
    return true;
}

void raster_end_fade(Raster *raster, uint32_t opacity)
{
    raster_queue(
        raster,
        &(RasterCommand){COMMAND_END_FADE, {0, raster->view.canvas.height}, .opacity = opacity});
}

void raster_end_fade_over(Raster *raster, Point centre, double radius, uint32_t opacity,
                          double close_depth)
{
    const Canvas *canvas = &raster->view.canvas;
    double scale = raster->view.focal_pixels / centre.z;
    SpotCommand spot = {centre.x * scale + (canvas->width - 1) / 2.0,
                        centre.y * scale + (canvas->height - 1) / 2.0, radius * scale, opacity,
                        close_depth};
    raster_queue(raster, &(RasterCommand){COMMAND_END_SPOT, {0, canvas->height}, .spot = spot});
}
