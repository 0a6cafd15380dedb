#include "compiler/shapes.h"

#include "base/fix.h"
#include "compiler/build.h"
#include "compiler/real.h"
#include "compiler/script.h"

enum { MAX_POINTS = 16, BENT_LIMB_POINTS = 6, MAX_RELIEF_SAMPLES = 1 << 20 };

/* Takes (x, y) to (xx x + xy y + x0, yx x + yy y + y0). */
typedef struct {
    double xx, xy, yx, yy, x0, y0;
} Transform;

typedef struct {
    double x, y, radius;
} Point;

typedef struct Shape Shape;
struct Shape {
    double (*depth)(const Shape *shape, double x, double y);
    Transform to_picture;
    double half_width, half_height; /* Of its bounds, which are centred on its own origin. */
    double corner, bevel;
    Point points[MAX_POINTS];
    size_t point_count;
};

static Picture *target;
static Transform frame_of_reference;
static Brush brush;

static Transform moved(Transform t, double x, double y, double degrees, double wide, double tall)
{
    double sine = real_sin(degrees / 360);
    double cosine = degrees == 0 ? 1 : real_cos(degrees / 360);
    return (Transform){(t.xx * cosine + t.xy * sine) * wide, (t.xy * cosine - t.xx * sine) * tall,
                       (t.yx * cosine + t.yy * sine) * wide, (t.yy * cosine - t.yx * sine) * tall,
                       t.xx * x + t.xy * y + t.x0,           t.yx * x + t.yy * y + t.y0};
}

static double ball_depth(const Shape *shape, double x, double y)
{
    return real_length(x / shape->half_width, y / shape->half_height) - 1;
}

static double ring_depth(const Shape *shape, double x, double y)
{
    return fabs(real_length(x, y) - shape->corner) / shape->bevel - 1;
}

static double box_depth(const Shape *shape, double x, double y)
{
    double past_x = fabs(x) - shape->half_width + shape->corner;
    double past_y = fabs(y) - shape->half_height + shape->corner;
    double distance =
        past_x > 0 && past_y > 0 ? real_length(past_x, past_y) : real_max(past_x, past_y);
    return (distance - shape->corner) / shape->bevel;
}

/* The squared distance to a segment, and how far along it the nearest point lies. */
static double to_segment(const Point *a, const Point *b, double x, double y, double *along)
{
    double run_x = b->x - a->x;
    double run_y = b->y - a->y;
    x -= a->x;
    y -= a->y;
    *along = real_clamp((x * run_x + y * run_y) / (run_x * run_x + run_y * run_y + 1e-9), 0, 1);
    x -= run_x * *along;
    y -= run_y * *along;
    return x * x + y * y;
}

static double limb_depth(const Shape *shape, double x, double y)
{
    double least = INFINITY;
    for (size_t i = 1; i < shape->point_count; i++) {
        const Point *a = &shape->points[i - 1];
        double along = 0;
        double distance = sqrt(to_segment(a, a + 1, x, y, &along));
        least = real_min(least, distance - real_mix(a[0].radius, a[1].radius, along));
    }
    return least / shape->bevel;
}

static double polygon_depth(const Shape *shape, double x, double y)
{
    double least = INFINITY;
    bool inside = false;
    const Point *a = &shape->points[shape->point_count - 1];
    for (size_t i = 0; i < shape->point_count; i++) {
        const Point *b = &shape->points[i];
        double along = 0;
        least = real_min(least, to_segment(a, b, x, y, &along));
        if ((a->y > y) != (b->y > y) && x < real_mix(a->x, b->x, (y - a->y) / (b->y - a->y))) {
            inside = !inside;
        }
        a = b;
    }
    return ((inside ? -sqrt(least) : sqrt(least)) - shape->corner) / shape->bevel;
}

static void draw(const Shape *shape, double colour)
{
    static float depth[MAX_RELIEF_SAMPLES];
    const Transform *t = &shape->to_picture;
    double area = t->xx * t->yy - t->xy * t->yx;
    if (fabs(area) < 1e-6 || shape->half_width <= 0 || shape->half_height <= 0) {
        return;
    }
    /* Room for the outline and its shadow, and then for the samples that give slopes. */
    double margin = brush <= BRUSH_CARD ? 3 : 1;
    double reach_x = fabs(t->xx) * shape->half_width + fabs(t->xy) * shape->half_height + margin;
    double reach_y = fabs(t->yx) * shape->half_width + fabs(t->yy) * shape->half_height + margin;
    if ((2 * reach_x + 2) * (2 * reach_y + 2) > MAX_RELIEF_SAMPLES) {
        build_fail("this shape is too large");
    }
    Relief relief = {real_round(t->x0 - reach_x), real_round(t->y0 - reach_y), 0, 0, depth};
    relief.width = real_round(t->x0 + reach_x) - relief.left;
    relief.height = real_round(t->y0 + reach_y) - relief.top;
    Transform back = {t->yy / area, -t->xy / area, -t->yx / area, t->xx / area, 0, 0};
    for (int32_t row = 0; row < relief.height; row++) {
        double y = relief.top + row + 0.5 - t->y0;
        for (int32_t column = 0; column < relief.width; column++) {
            double x = relief.left + column + 0.5 - t->x0;
            depth[row * relief.width + column] =
                (float)shape->depth(shape, back.xx * x + back.xy * y, back.yx * x + back.yy * y);
        }
    }
    picture_paint(shapes_target(), &relief, brush, colour);
}

/* Centres a shape made of points on its own origin, and draws it. */
static void draw_points(Shape *shape, double colour)
{
    Point low = {INFINITY, INFINITY, 0};
    Point high = {-INFINITY, -INFINITY, 0};
    for (size_t i = 0; i < shape->point_count; i++) {
        Point p = shape->points[i];
        low = (Point){real_min(low.x, p.x - p.radius), real_min(low.y, p.y - p.radius), 0};
        high = (Point){real_max(high.x, p.x + p.radius), real_max(high.y, p.y + p.radius), 0};
    }
    shape->half_width = (high.x - low.x) / 2;
    shape->half_height = (high.y - low.y) / 2;
    double x = low.x + shape->half_width;
    double y = low.y + shape->half_height;
    for (size_t i = 0; i < shape->point_count; i++) {
        shape->points[i].x -= x;
        shape->points[i].y -= y;
    }
    shape->to_picture = moved(frame_of_reference, x, y, 0, 1, 1);
    draw(shape, colour);
}

static void verb_ball(const Call *call)
{
    const double *n = call->numbers;
    Shape shape = {.depth = ball_depth, .half_width = n[3]};
    shape.half_height = call_number(call, 4, n[3]);
    shape.to_picture = moved(frame_of_reference, n[1], n[2], call_number(call, 5, 0), 1, 1);
    draw(&shape, n[0]);
}

static void verb_ring(const Call *call)
{
    const double *n = call->numbers;
    Shape shape = {.depth = ring_depth, .corner = n[3], .bevel = n[4]};
    shape.half_width = shape.half_height = n[4] > 0 ? n[3] + n[4] : 0;
    shape.to_picture = moved(frame_of_reference, n[1], n[2], 0, 1, 1);
    draw(&shape, n[0]);
}

static void verb_box(const Call *call)
{
    const double *n = call->numbers;
    Shape shape = {.depth = box_depth, .half_width = n[3], .half_height = n[4]};
    shape.corner = real_min(call_number(call, 5, 0), real_min(n[3], n[4]));
    shape.bevel = real_max(shape.corner, 2);
    shape.to_picture = moved(frame_of_reference, n[1], n[2], call_number(call, 6, 0), 1, 1);
    draw(&shape, n[0]);
}

static void verb_limb(const Call *call)
{
    const double *n = call->numbers;
    double bend = call_number(call, 7, 0) / (real_length(n[4] - n[1], n[5] - n[2]) + 1e-9);
    double bulge = call_number(call, 8, 0);
    Shape shape = {.depth = limb_depth, .bevel = 0.5};
    shape.point_count = bend == 0 && bulge == 0 ? 2 : BENT_LIMB_POINTS;
    for (size_t i = 0; i < shape.point_count; i++) {
        double along = (double)i / (double)(shape.point_count - 1);
        double arch = 4 * along * (1 - along);
        shape.points[i] = (Point){real_mix(n[1], n[4], along) + (n[5] - n[2]) * bend * arch,
                                  real_mix(n[2], n[5], along) - (n[4] - n[1]) * bend * arch,
                                  real_mix(n[3], n[6], along) + bulge * arch};
        shape.bevel = real_max(shape.bevel, shape.points[i].radius);
    }
    draw_points(&shape, n[0]);
}

static void verb_polygon(const Call *call)
{
    const double *n = call->numbers;
    if (call->count % 2 != 0) {
        build_fail("the last point has no y");
    }
    Shape shape = {.depth = polygon_depth, .corner = n[1], .bevel = real_max(n[1], 0) + 2};
    for (size_t i = 2; i < call->count; i += 2) {
        shape.points[shape.point_count++] = (Point){n[i], n[i + 1], n[1]};
    }
    draw_points(&shape, n[0]);
}

static void verb_at(const Call *call)
{
    Transform outer = frame_of_reference;
    double wide = call_number(call, 3, 1);
    frame_of_reference = moved(outer, call->numbers[0], call->numbers[1], call_number(call, 2, 0),
                               wide, call_number(call, 4, wide));
    script_run(call->statement->body);
    frame_of_reference = outer;
}

/* Puts the origin on a pixel corner, so that fine detail does not shimmer as it moves. */
static void verb_snap(const Call *call)
{
    Transform outer = frame_of_reference;
    frame_of_reference.x0 = real_round(outer.x0);
    frame_of_reference.y0 = real_round(outer.y0);
    script_run(call->statement->body);
    frame_of_reference = outer;
}

static void verb_brush(const Call *call)
{
    Brush outer = brush;
    brush = (Brush)call->variant;
    script_run(call->statement->body);
    brush = outer;
}

void shapes_register_verbs(void)
{
    static const Verb verbs[] = {
        {"ball", verb_ball, 4, 6, VERB_PLAIN, 0, 0},
        {"ring", verb_ring, 5, 5, VERB_PLAIN, 0, 0},
        {"box", verb_box, 5, 7, VERB_PLAIN, 0, 0},
        {"limb", verb_limb, 7, 9, VERB_PLAIN, 0, 0},
        {"poly", verb_polygon, 8, 30, VERB_PLAIN, 0, 0},
        {"at", verb_at, 2, 5, VERB_BLOCK, 0, 0},
        {"snap", verb_snap, 0, 0, VERB_PREFIX, 0, 0},
        {"and", verb_brush, 0, 0, VERB_PREFIX, BRUSH_JOINED, 0},
        {"card", verb_brush, 0, 0, VERB_PREFIX, BRUSH_CARD, 0},
        {"soft", verb_brush, 0, 0, VERB_PREFIX, BRUSH_SOFT, 0},
        {"flat", verb_brush, 0, 0, VERB_PREFIX, BRUSH_FLAT, 0},
        {"on", verb_brush, 0, 0, VERB_PREFIX, BRUSH_MARKING, 0},
        {"cut", verb_brush, 0, 0, VERB_PREFIX, BRUSH_CUT, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
    script_set("shade", RAMP_RELATIVE * COLOUR_PER_INDEX);
}

void shapes_draw_on(Picture *picture, int32_t origin_x, int32_t origin_y)
{
    target = picture;
    frame_of_reference = (Transform){1, 0, 0, 1, origin_x, origin_y};
}

Picture *shapes_target(void)
{
    if (!target) {
        build_fail("shapes belong in a sprite or a part");
    }
    return target;
}

void shapes_to_picture(double *x, double *y)
{
    Transform there = moved(frame_of_reference, *x, *y, 0, 1, 1);
    *x = there.x0;
    *y = there.y0;
}

void shapes_set_frame(int32_t frame, int32_t frame_count)
{
    double turns = (double)frame / frame_count;
    script_set("f", frame);
    script_set("t", turns);
    script_set("u", (double)frame / int_max(frame_count - 1, 1));
    script_set("s", real_sin(turns));
    script_set("c", real_cos(turns));
}
