#include "app/cli/render/trail.h"

#include "base/text.h"
#include "gfx/font.h"
#include "runtime/frontend/flat_map.h"

enum {
    JUMP_PIXELS = 96, /* A longer move in one tick is a warp, and gets no line. */
    OUTSIDE_PIXELS = 1 << 20,
    TICKS_PER_LABEL = 10,
    LABEL_WIDTH = 44,
    LABEL_HEIGHT = 22,
    LABELS_REMEMBERED = 256,
    DOT_SPACING_PIXELS = 3,
    END_PIXELS = 7,
    REACH_PIXELS = 2 * JUMP_PIXELS, /* Nothing that belongs to a point lies further from it. */
};

enum {
    LINE_COLOUR = 0xFFD820,
    EDGE_COLOUR = 0x181018,
    TICK_COLOUR = 0xC04810,
    LABEL_COLOUR = 0xFFFFFF,
    START_COLOUR = 0x40F070,
    END_COLOUR = 0xFF4040,
};

static Split current_stay(const Run *run)
{
    size_t count = 0;
    const Split *stays = run_splits(run, &count);
    uint32_t tick = run_session(run)->progress.tick;
    size_t index = 0;
    while (index + 1 < count && stays[index + 1].first_tick <= tick) {
        index++;
    }
    Split stay = stays[index];
    /* On its last tick, the player is already in the next level. */
    if (index + 1 < count && stay.last_tick > stay.first_tick) {
        stay.last_tick--;
    }
    return stay;
}

bool trail_follow(Run *run, uint8_t player, Arena *arena, Trail *trail, Error *error)
{
    Split stay = current_stay(run);
    size_t most = (size_t)(stay.last_tick - stay.first_tick) + 1;
    *trail = (Trail){.points = ARENA_NEW(arena, TrailPoint, most), .first_tick = stay.first_tick};
    if (!trail->points) {
        return error_fail(error, "out of memory");
    }
    if (!run_seek(run, stay.first_tick, error)) {
        return false;
    }
    do {
        TrailPoint *point = &trail->points[trail->count++];
        flat_map_position(run_session(run), player, &point->x, &point->y);
        point->x = int_clamp(point->x, -OUTSIDE_PIXELS, OUTSIDE_PIXELS);
        point->y = int_clamp(point->y, -OUTSIDE_PIXELS, OUTSIDE_PIXELS);
    } while (trail->count < most && run_step(run, NULL));
    return run_seek(run, stay.first_tick, error);
}

Rect trail_bounds(const Trail *trail, Rect level)
{
    int32_t left = level.width - 1;
    int32_t top = level.height - 1;
    int32_t right = 0;
    int32_t bottom = 0;
    for (const TrailPoint *point = trail->points; point < trail->points + trail->count; point++) {
        int32_t x = int_clamp(point->x, 0, level.width - 1);
        int32_t y = int_clamp(point->y, 0, level.height - 1);
        left = int_min(left, x);
        top = int_min(top, y);
        right = int_max(right, x);
        bottom = int_max(bottom, y);
    }
    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

typedef struct {
    const TrailPoint *latest[LABELS_REMEMBERED];
    size_t count;
} Labels;

static void label_if_room(Labels *labels, TrailPoint *point)
{
    for (size_t i = 0; i < labels->count && i < LABELS_REMEMBERED; i++) {
        const TrailPoint *other = labels->latest[i];
        if (int_abs(other->x - point->x) < LABEL_WIDTH &&
            int_abs(other->y - point->y) < LABEL_HEIGHT) {
            return;
        }
    }
    point->labelled = true;
    labels->latest[labels->count++ % LABELS_REMEMBERED] = point;
}

void trail_fit(Trail *trail, Rect area, int32_t reduction)
{
    for (TrailPoint *point = trail->points; point < trail->points + trail->count; point++) {
        point->x = (point->x - area.x) / reduction;
        point->y = (point->y - area.y) / reduction;
    }
    Labels labels = {0};
    label_if_room(&labels, &trail->points[0]);
    label_if_room(&labels, &trail->points[trail->count - 1]);
    for (uint32_t i = 0; i < trail->count; i++) {
        if ((trail->first_tick + i) % (uint32_t)(TICKS_PER_LABEL * reduction) == 0) {
            label_if_room(&labels, &trail->points[i]);
        }
    }
}

typedef struct {
    Canvas *canvas;
    int32_t top;
    int32_t longest_move;
} Strip;

static int32_t distance_between(const TrailPoint *a, const TrailPoint *b)
{
    return int_max(int_abs(a->x - b->x), int_abs(a->y - b->y));
}

/* A line of squares that reach from `first` to `last` pixels past each of its points. */
static void draw_stroke(const Strip *strip, const TrailPoint *from, const TrailPoint *to,
                        int32_t first, int32_t last, Colour colour)
{
    if (distance_between(from, to) > strip->longest_move) {
        return;
    }
    for (int32_t y = first - strip->top; y <= last - strip->top; y++) {
        for (int32_t x = first; x <= last; x++) {
            canvas_line(strip->canvas, from->x + x, from->y + y, to->x + x, to->y + y, colour);
        }
    }
}

static void draw_edge(const Strip *strip, const TrailPoint *from, const TrailPoint *to)
{
    draw_stroke(strip, from, to, -2, 1, EDGE_COLOUR);
}

static void draw_line(const Strip *strip, const TrailPoint *from, const TrailPoint *to)
{
    draw_stroke(strip, from, to, -1, 0, LINE_COLOUR);
}

/* The spacing of the dots shows the speed. */
static void draw_dot(const Strip *strip, const TrailPoint *from, const TrailPoint *to)
{
    if (distance_between(from, to) > DOT_SPACING_PIXELS) {
        draw_stroke(strip, to, to, -1, 0, TICK_COLOUR);
    }
}

static void draw_marker(const Strip *strip, const TrailPoint *point, int32_t side, Colour colour)
{
    Rect box = {point->x - side / 2, point->y - strip->top - side / 2, side, side};
    canvas_fill(strip->canvas, box, colour, OPAQUE);
    canvas_outline(strip->canvas, (Rect){box.x - 1, box.y - 1, side + 2, side + 2}, EDGE_COLOUR);
}

static void draw_label(const Strip *strip, const TrailPoint *point, uint32_t tick)
{
    char text[sizeof "4294967295"];
    text_format(text, sizeof text, "%u", tick);
    draw_marker(strip, point, END_PIXELS / 2 + 1, LABEL_COLOUR);
    font_draw(strip->canvas, point->x, point->y - strip->top - FONT_LINE_HEIGHT - END_PIXELS / 2,
              text, (TextStyle){.colour = LABEL_COLOUR, .align = ALIGN_CENTRE, .outline = true});
}

static bool is_near(const Strip *strip, const TrailPoint *point)
{
    int32_t y = point->y - strip->top;
    return y > -REACH_PIXELS && y < strip->canvas->height + REACH_PIXELS;
}

void trail_draw(const Trail *trail, int32_t reduction, int32_t top, Canvas *canvas)
{
    static void (*const passes[])(const Strip *, const TrailPoint *,
                                  const TrailPoint *) = {draw_edge, draw_line, draw_dot};
    const Strip strip = {canvas, top, JUMP_PIXELS / reduction + 1};
    const TrailPoint *points = trail->points;
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++) {
        for (uint32_t i = 1; i < trail->count; i++) {
            if (is_near(&strip, &points[i])) {
                passes[pass](&strip, &points[i - 1], &points[i]);
            }
        }
    }
    for (uint32_t i = 0; i < trail->count; i++) {
        if (points[i].labelled && is_near(&strip, &points[i])) {
            draw_label(&strip, &points[i], trail->first_tick + i);
        }
    }
    draw_marker(&strip, &points[0], END_PIXELS, START_COLOUR);
    draw_marker(&strip, &points[trail->count - 1], END_PIXELS, END_COLOUR);
}
