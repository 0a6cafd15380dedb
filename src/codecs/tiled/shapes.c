/* shapes.c: the cells that an object covers. Lengths here are in cells. */
#include "codecs/tiled/tiled.h"

#include "base/fix.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

enum { RIGHT_ANGLE = 90, ELLIPSE_CORNERS = 64, LINE_STEPS_PER_CELL = 32 };

typedef struct {
    TiledPoints corners;
    TiledPoint low, high; /* Of the box around them. */
    TiledGrid *grid;
    TiledCellVisitor visitor;
    Error *error;
} Outline;

/* XML has them as "0,0 32,-8". */
static bool parse_corners(const char *text, TiledPoints *corners)
{
    while (*(text += strspn(text, " "))) {
        char *end = NULL;
        TiledPoint corner = {.x = strtod(text, &end)};
        if (end == text || *end != ',') {
            return false;
        }
        text = end + 1;
        corner.y = strtod(text, &end);
        if (end == text || !isfinite(corner.x + corner.y)) {
            return false;
        }
        text = end;
        ARRAY_PUSH(corners, corner);
    }
    return true;
}

bool tiled_corners(const json_t *object, TiledPoints *corners, Error *error)
{
    const json_t *list = json_object_get(object, "polygon");
    if (!list) {
        list = json_object_get(object, "polyline");
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        TiledPoint corner = {0};
        if (!tiled_point(json_array_get(list, i), "x", "y", &corner, error)) {
            return false;
        }
        ARRAY_PUSH(corners, corner);
    }
    return parse_corners(json_get_text(list, "points", ""), corners) ||
           error_fail(error, "its points are not pairs of numbers");
}

/* The top left corner of a tile's picture, from the object's own place. */
static TiledPoint corner_of_tile(const json_t *tileset, TiledPoint size)
{
    const char *alignment = json_get_text(tileset, "objectalignment", "unspecified");
    if (strcmp(alignment, "unspecified") == 0) {
        alignment = "bottomleft";
    }
    TiledPoint corner = {-size.x / 2, -size.y / 2};
    if (strstr(alignment, "left")) {
        corner.x = 0;
    } else if (strstr(alignment, "right")) {
        corner.x = -size.x;
    }
    if (strstr(alignment, "top")) {
        corner.y = 0;
    } else if (strstr(alignment, "bottom")) {
        corner.y = -size.y;
    }
    return corner;
}

/* Lists a rectangle's, an ellipse's or a tile's corners, in pixels from the object's own place. */
static bool list_box(const TiledShape *shape, TiledPoints *corners, Error *error)
{
    TiledPoint tile = {0};
    TiledPoint shift = {0};
    if (!tiled_point(shape->tileset, "tilewidth", "tileheight", &tile, error) ||
        !tiled_point(json_object_get(shape->tileset, "tileoffset"), "x", "y", &shift, error)) {
        return false;
    }
    TiledPoint size = tile;
    if (!tiled_point(shape->object, "width", "height", &size, error)) {
        return false;
    }
    TiledPoint from = {0};
    if (shape->tileset) {
        /* The tileset's offset is stretched with the picture. */
        from = corner_of_tile(shape->tileset, size);
        from.x += shift.x * size.x / fmax(tile.x, 1);
        from.y += shift.y * size.y / fmax(tile.y, 1);
    }
    if (tiled_flag(shape->object, "ellipse", json_object_get(shape->object, "ellipse") != NULL)) {
        for (int i = 0; i < ELLIPSE_CORNERS; i++) {
            double angle = i * 4 * RIGHT_ANGLE * RADIANS_PER_DEGREE / ELLIPSE_CORNERS;
            ARRAY_PUSH(corners,
                       (TiledPoint){size.x * (1 + cos(angle)) / 2, size.y * (1 + sin(angle)) / 2});
        }
        return true;
    }
    TiledPoint to = {from.x + size.x, from.y + size.y};
    const TiledPoint box[] = {from, {to.x, from.y}, to, {from.x, to.y}};
    ARRAY_APPEND(corners, box, COUNT_OF(box));
    return true;
}

/* Turns the corners clockwise about the object's own place, and puts them on the grid. */
static void place_corners(Outline *outline, TiledPoint origin, double degrees)
{
    double cosine = cos(degrees * RADIANS_PER_DEGREE);
    double sine = sin(degrees * RADIANS_PER_DEGREE);
    if (fmod(degrees, RIGHT_ANGLE) == 0) {
        cosine = round(cosine);
        sine = round(sine);
    }
    const TiledGrid *grid = outline->grid;
    outline->low = (TiledPoint){INFINITY, INFINITY};
    outline->high = (TiledPoint){-INFINITY, -INFINITY};
    for (size_t i = 0; i < outline->corners.count; i++) {
        TiledPoint *corner = &outline->corners.items[i];
        double x = (origin.x + corner->x * cosine - corner->y * sine) / grid->cell_pixels;
        double y = (origin.y + corner->x * sine + corner->y * cosine) / grid->cell_pixels;
        *corner = (TiledPoint){fmax(-1, fmin(x, grid->max_side + 1)),
                               fmax(-1, fmin(y, grid->max_side + 1))};
        outline->low =
            (TiledPoint){fmin(outline->low.x, corner->x), fmin(outline->low.y, corner->y)};
        outline->high =
            (TiledPoint){fmax(outline->high.x, corner->x), fmax(outline->high.y, corner->y)};
    }
}

static bool spend(Outline *outline, int64_t tests)
{
    outline->grid->budget -= tests;
    return outline->grid->budget >= 0 ||
           error_fail(outline->error, "the objects cover the map too many times over");
}

static bool visit(const Outline *outline, double x, double y)
{
    return outline->visitor.visit(outline->visitor.context, (int32_t)floor(x), (int32_t)floor(y), 0,
                                  outline->error);
}

/* An upright box covers as many cells as its size comes nearest to, around its middle, so an icon
 * that was dropped between cells is still one event. */
static bool visit_box(Outline *outline)
{
    int32_t columns = int_max(1, (int32_t)lround(outline->high.x - outline->low.x));
    int32_t rows = int_max(1, (int32_t)lround(outline->high.y - outline->low.y));
    double left = (outline->low.x + outline->high.x - columns + 1) / 2;
    double top = (outline->low.y + outline->high.y - rows + 1) / 2;
    bool ok = spend(outline, (int64_t)columns * rows);
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; ok && column < columns; column++) {
            ok = visit(outline, left + column, top + row);
        }
    }
    return ok;
}

/* By the middle of each step, so a line that ends on a cell's edge stays out of that cell. */
static bool visit_line(Outline *outline)
{
    bool ok = true;
    for (size_t i = 1; ok && i < outline->corners.count; i++) {
        TiledPoint from = outline->corners.items[i - 1];
        TiledPoint to = outline->corners.items[i];
        double length = fmax(fabs(to.x - from.x), fabs(to.y - from.y));
        int32_t steps = int_max(1, (int32_t)ceil(length * LINE_STEPS_PER_CELL));
        ok = spend(outline, steps);
        for (int32_t step = 0; ok && step < steps; step++) {
            double share = (step + 0.5) / steps;
            ok = visit(outline, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        }
    }
    return ok;
}

/* Whether a ray to the right crosses an odd number of edges. */
static bool is_inside(const TiledPoints *corners, double x, double y)
{
    bool inside = false;
    for (size_t i = 0; i < corners->count; i++) {
        TiledPoint a = corners->items[i];
        TiledPoint b = corners->items[(i + 1) % corners->count];
        if ((a.y > y) != (b.y > y) && x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

static bool visit_polygon(Outline *outline)
{
    bool covers_any = false;
    bool ok = true;
    for (int32_t row = (int32_t)floor(outline->low.y); ok && row < outline->high.y; row++) {
        for (int32_t column = (int32_t)floor(outline->low.x); ok && column < outline->high.x;
             column++) {
            ok = spend(outline, (int64_t)outline->corners.count);
            if (ok && is_inside(&outline->corners, column + 0.5, row + 0.5)) {
                covers_any = true;
                ok = visit(outline, column, row);
            }
        }
    }
    return ok && (covers_any || visit(outline, (outline->low.x + outline->high.x) / 2,
                                      (outline->low.y + outline->high.y) / 2));
}

static bool visit_outline(const TiledShape *shape, Outline *outline)
{
    const json_t *object = shape->object;
    TiledPoint origin = {0};
    double degrees = 0;
    if (!tiled_point(object, "x", "y", &origin, outline->error) ||
        !tiled_number(object, "rotation", "rotation", &degrees, outline->error) ||
        !tiled_corners(object, &outline->corners, outline->error) ||
        !spend(outline, (int64_t)outline->corners.count)) {
        return false;
    }
    bool has_own_corners = outline->corners.count > 0;
    if (!has_own_corners && !list_box(shape, &outline->corners, outline->error)) {
        return false;
    }
    if (outline->corners.failed) {
        return error_fail(outline->error, "out of memory");
    }
    place_corners(outline, (TiledPoint){origin.x + shape->offset.x, origin.y + shape->offset.y},
                  degrees);
    if (json_object_get(object, "polyline") && outline->corners.count > 1) {
        return visit_line(outline);
    }
    bool is_upright_box = !has_own_corners && outline->corners.count != ELLIPSE_CORNERS &&
                          fmod(degrees, RIGHT_ANGLE) == 0;
    return is_upright_box ? visit_box(outline) : visit_polygon(outline);
}

bool tiled_visit_shape(const TiledShape *shape, TiledGrid *grid, TiledCellVisitor visitor,
                       Error *error)
{
    Outline outline = {.grid = grid, .visitor = visitor, .error = error};
    bool ok = visit_outline(shape, &outline);
    ARRAY_FREE(&outline.corners);
    return ok;
}
