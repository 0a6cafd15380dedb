#include "compiler/forms.h"

#include "compiler/modeller.h"
#include "compiler/real.h"

enum { MOST_SIDES = 28, MOST_RINGS = 16, THIN_RADIUS = CELL / 20 };

/* A point of an outline that is spun about an axis. */
typedef struct {
    double radius, height;
    double normal_out, normal_up;
} Ring;

typedef struct {
    Colour colour;
    Point base;
    Point axes[3]; /* The second is spun about. They need not be of unit length. */
    int32_t sides;
    double turns;
} Lathe;

static Colour colour_of(const Call *call)
{
    return (Colour)call->numbers[0];
}

static void quad(Colour colour, Mark a, Mark b, Mark c, Mark d)
{
    modeller_triangle(colour, a, b, c);
    modeller_triangle(colour, a, c, d);
}

static void flat_quad(Colour colour, Point normal, Point a, Point b, Point c, Point d)
{
    quad(colour, (Mark){a, normal, 0, 1}, (Mark){b, normal, 1, 1}, (Mark){c, normal, 1, 0},
         (Mark){d, normal, 0, 0});
}

static Point along(int axis, double length)
{
    return (Point){axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0};
}

typedef struct {
    Point centre, half;
    double bevel;
} Block;

/* Of the three points that a bevel makes of a corner, the one on the face across `axis`. */
static Mark block_mark(const Block *block, int corner, int axis)
{
    Point sign = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
    Point inner = {sign.x * (block->half.x - block->bevel), sign.y * (block->half.y - block->bevel),
                   sign.z * (block->half.z - block->bevel)};
    Point normal = along(axis, corner >> axis & 1 ? 1 : -1);
    return (Mark){point_add(block->centre, point_add(inner, point_scale(normal, block->bevel))),
                  normal, axis == 0 ? (sign.z + 1) / 2 : (sign.x + 1) / 2,
                  axis == 1 ? (1 - sign.z) / 2 : (1 - sign.y) / 2};
}

static Block block_of(const Call *call, size_t first)
{
    Point half = point_scale(call_point(call, first + 3), 0.5);
    return (Block){point_add(call_point(call, first), along(1, half.y)), half,
                   call_number(call, first + 6, 0)};
}

static void make_solid(Block block, Solidity solidity)
{
    if (solidity != SOLID_NOT) {
        modeller_solid(point_sub(block.centre, block.half), point_add(block.centre, block.half),
                       solidity);
    }
}

static void verb_box(const Call *call)
{
    Block block = block_of(call, 1);
    Colour colour = colour_of(call);
    for (int corner = 0; corner < 8; corner++) {
        modeller_triangle(colour, block_mark(&block, corner, 0), block_mark(&block, corner, 1),
                          block_mark(&block, corner, 2));
        for (int axis = 0; axis < 3; axis++) {
            int second = (axis + 1) % 3;
            int third = (axis + 2) % 3;
            int next = corner | 1 << second;
            if (next != corner) {
                quad(colour, block_mark(&block, corner, axis), block_mark(&block, next, axis),
                     block_mark(&block, next, third), block_mark(&block, corner, third));
            }
            if (next != corner && !(corner >> third & 1)) {
                quad(colour, block_mark(&block, corner, axis), block_mark(&block, next, axis),
                     block_mark(&block, next | 1 << third, axis),
                     block_mark(&block, corner | 1 << third, axis));
            }
        }
    }
    make_solid(block, modeller.solidity);
}

static void verb_solid(const Call *call)
{
    make_solid(block_of(call, 0), modeller.solidity == SOLID_WALL ? SOLID_WALL : SOLID_HARD);
}

static int32_t sides_for(double radius)
{
    double size = radius * point_length(modeller.frame.rows[0]);
    return int_clamp(whole_of(sqrt(size) * (modeller.thing ? 0.55 : 0.3) + 2) * 2 - 2,
                     size < THIN_RADIUS ? 4 : 6, MOST_SIDES);
}

static Mark lathe_mark(const Lathe *lathe, Ring ring, int32_t side)
{
    double turns = lathe->turns * (side + (lathe->turns == 1 ? 0.5 : 0)) / lathe->sides;
    const double place[3] = {ring.radius * real_cos(turns), ring.height,
                             ring.radius * real_sin(turns)};
    const double facing[3] = {ring.normal_out * real_cos(turns), ring.normal_up,
                              ring.normal_out * real_sin(turns)};
    Mark mark = {.position = lathe->base};
    for (int i = 0; i < 3; i++) {
        Point axis = lathe->axes[i];
        mark.position = point_add(mark.position, point_scale(axis, place[i]));
        mark.normal = point_add(mark.normal, point_scale(axis, facing[i] / point_dot(axis, axis)));
    }
    return mark;
}

static void spin(const Lathe *lathe, const Ring *rings, size_t count)
{
    for (size_t i = 0; i + 1 < count; i++) {
        for (int32_t side = 0; side < lathe->sides; side++) {
            quad(lathe->colour, lathe_mark(lathe, rings[i], side),
                 lathe_mark(lathe, rings[i], side + 1), lathe_mark(lathe, rings[i + 1], side + 1),
                 lathe_mark(lathe, rings[i + 1], side));
        }
    }
}

static Lathe upright_lathe(const Call *call, int32_t sides)
{
    return (Lathe){
        colour_of(call), call_point(call, 1), {along(0, 1), along(1, 1), along(2, 1)}, sides, 1};
}

enum { BALL_WHOLE, BALL_DOME };

static void verb_ball(const Call *call)
{
    double radius = call->numbers[4];
    Point radii = {radius, call_number(call, 5, radius), call_number(call, 6, radius)};
    Lathe lathe = upright_lathe(call, sides_for(fmax(radii.x, radii.z)));
    lathe.axes[0].x = radii.x;
    lathe.axes[1].y = radii.y;
    lathe.axes[2].z = radii.z;
    int32_t steps = call->variant == BALL_DOME ? lathe.sides / 4 + 1 : int_max(lathe.sides / 2, 4);
    Ring rings[MOST_RINGS];
    for (int32_t i = 0; i <= steps; i++) {
        double turns = (call->variant == BALL_DOME ? 0.25 : 0.5) * i / steps;
        rings[i] = (Ring){real_sin(turns), real_cos(turns), real_sin(turns), real_cos(turns)};
    }
    spin(&lathe, rings, (size_t)steps + 1);
}

static void spin_drum(const Lathe *lathe, double bottom, double top, double height)
{
    const Ring rings[] = {{0, 0, 0, -1},
                          {bottom, 0, 0, -1},
                          {bottom, 0, height, bottom - top},
                          {top, height, height, bottom - top},
                          {top, height, 0, 1},
                          {0, height, 0, 1}};
    spin(lathe, rings, COUNT_OF(rings));
}

static void verb_post(const Call *call)
{
    double bottom = call->numbers[4];
    double top = call_number(call, 6, bottom);
    double height = call->numbers[5];
    Lathe lathe = upright_lathe(call, call_whole(call, 7, sides_for(fmax(bottom, top))));
    spin_drum(&lathe, bottom, top, height);
    double half_width = 0.88 * fmax(bottom, top);
    make_solid((Block){point_add(lathe.base, along(1, height / 2)),
                       {half_width, height / 2, half_width},
                       0},
               modeller.solidity);
}

/* A flat ring, facing up. */
static void verb_band(const Call *call)
{
    Lathe lathe = upright_lathe(call, call_whole(call, 6, sides_for(call->numbers[5])));
    const Ring rings[] = {{call->numbers[4], 0, 0, 1}, {call->numbers[5], 0, 0, 1}};
    spin(&lathe, rings, COUNT_OF(rings));
}

static void verb_rod(const Call *call)
{
    double radius = call->numbers[7];
    Lathe lathe = upright_lathe(call, sides_for(radius));
    Point way = point_sub(call_point(call, 4), lathe.base);
    lathe.axes[1] = point_unit(way);
    lathe.axes[0] =
        point_unit(point_cross(lathe.axes[1], along(fabs(lathe.axes[1].z) < 0.9 ? 2 : 0, 1)));
    lathe.axes[2] = point_cross(lathe.axes[0], lathe.axes[1]);
    spin_drum(&lathe, radius, call_number(call, 8, radius), point_length(way));
}

static void verb_ring(const Call *call)
{
    double radius = call->numbers[4];
    double thickness = call->numbers[5];
    double turns = call_number(call, 6, 360) / 360;
    Lathe lathe = upright_lathe(call, int_max(whole_of((sides_for(radius) + 6) * turns), 2));
    lathe.turns = turns;
    int32_t steps = int_min(sides_for(thickness), 8);
    Ring rings[MOST_RINGS];
    for (int32_t i = 0; i <= steps; i++) {
        double out = real_cos((double)i / steps);
        double up = real_sin((double)i / steps);
        rings[i] = (Ring){radius + thickness * out, thickness * up, out, up};
    }
    spin(&lathe, rings, (size_t)steps + 1);
}

/* Upright, and thickest at the middle. */
static void verb_star(const Call *call)
{
    Point centre = call_point(call, 1);
    int32_t corners = 2 * call_whole(call, 6, 5);
    for (int32_t i = 0; i < 2 * corners; i++) {
        Point tip = point_add(centre, along(2, i < corners ? call->numbers[5] : -call->numbers[5]));
        Point ends[2];
        for (int32_t end = 0; end < 2; end++) {
            double radius = call->numbers[4] * ((i + end) % 2 ? call_number(call, 7, 0.5) : 1);
            double turns = (double)(i + end) / corners;
            ends[end] =
                point_add(centre, (Point){radius * real_sin(turns), radius * real_cos(turns), 0});
        }
        Point normal = point_cross(point_sub(ends[0], tip), point_sub(ends[1], tip));
        normal = point_scale(normal, (normal.z > 0) == (i < corners) ? 1 : -1);
        modeller_triangle(colour_of(call), (Mark){tip, normal, 0, 0}, (Mark){ends[0], normal, 0, 0},
                          (Mark){ends[1], normal, 0, 0});
    }
}

enum { PANEL_UPRIGHT, PANEL_FLOOR, PANEL_CEILING };

/* An upright panel faces +z and stands on its point; the others are centred on theirs. */
static void verb_panel(const Call *call)
{
    bool upright = call->variant == PANEL_UPRIGHT;
    Point across = along(0, upright ? -call->numbers[4] : call->numbers[4]);
    Point up = along(upright ? 1 : 2, call->numbers[5]);
    Point centred = upright ? across : point_add(across, up);
    Point first = point_sub(call_point(call, 1), point_scale(centred, 0.5));
    Point normal = along(2, 1);
    if (!upright) {
        normal = along(1, call->variant == PANEL_FLOOR ? 1 : -1);
    }
    flat_quad(colour_of(call), normal, first, point_add(first, across),
              point_add(first, point_add(across, up)), point_add(first, up));
}

/* A box whose top slopes up to its full height at +z. */
static void verb_wedge(const Call *call)
{
    Block block = block_of(call, 1);
    Colour colour = colour_of(call);
    Point p[8];
    for (int corner = 0; corner < 8; corner++) {
        p[corner] = block_mark(&block, corner, 0).position;
    }
    flat_quad(colour, (Point){0, block.half.z, -block.half.y}, p[0], p[1], p[7], p[6]);
    flat_quad(colour, along(2, 1), p[4], p[5], p[7], p[6]);
    flat_quad(colour, along(0, -1), p[0], p[4], p[6], p[6]);
    flat_quad(colour, along(0, 1), p[1], p[5], p[7], p[7]);
}

void forms_register_verbs(void)
{
    static const Verb verbs[] = {
        {"box", verb_box, 7, 8, VERB_PLAIN, 0, 0},
        {"solid", verb_solid, 6, 6, VERB_PLAIN, 0, 0},
        {"wedge", verb_wedge, 7, 7, VERB_PLAIN, 0, 0},
        {"ball", verb_ball, 5, 7, VERB_PLAIN, BALL_WHOLE, 0},
        {"dome", verb_ball, 5, 7, VERB_PLAIN, BALL_DOME, 0},
        {"post", verb_post, 6, 8, VERB_PLAIN, 0, 0},
        {"band", verb_band, 6, 7, VERB_PLAIN, 0, 0},
        {"rod", verb_rod, 8, 9, VERB_PLAIN, 0, 0},
        {"ring", verb_ring, 6, 7, VERB_PLAIN, 0, 0},
        {"star", verb_star, 6, 8, VERB_PLAIN, 0, 0},
        {"pane", verb_panel, 6, 6, VERB_PLAIN, PANEL_UPRIGHT, 0},
        {"mat", verb_panel, 6, 6, VERB_PLAIN, PANEL_FLOOR, 0},
        {"lid", verb_panel, 6, 6, VERB_PLAIN, PANEL_CEILING, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
}
