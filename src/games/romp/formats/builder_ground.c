/* Turns ground triangles into the grid of open spans.
 *
 * The two diagonals part a cell into four quarters. A vertical line through each quarter meets
 * floors and ceilings, which give that quarter's spans; the quarters are then joined into one side
 * or two. It is all done in integers, so a level comes out the same wherever it is packed.
 */
#include "games/romp/formats/builder.h"

#include <stdlib.h>

enum { SKY_HEIGHT = 32 * CELL, CROSSINGS_MAX = 1 << 22, STACK_MAX_SPANS = 64 };
/* Heights this close count as the same, so that blocks may be stacked by eye. */
enum { HEIGHT_TOLERANCE = 8 };
/* A face whose normal has less y than this is a wall. */
enum { LEAST_NORMAL_Y = 256 };

typedef enum { LOW_Z, HIGH_X, HIGH_Z, LOW_X, QUARTER_COUNT } Quarter;

/* A little off centre, so as to miss the edges of meshes laid on a finer grid. */
static const Vec quarter_samples[QUARTER_COUNT] = {
    {509, 0, 171}, {853, 0, 507}, {515, 0, 851}, {173, 0, 517}};

typedef struct {
    int32_t sample; /* Cell index * QUARTER_COUNT + quarter. */
    int32_t y;
    int32_t low_corner_y, high_corner_y;
    Vec normal;
    int32_t face, surface;
} Crossing;

typedef ARRAY_OF(Crossing) Crossings;

typedef struct {
    const Crossing *floors[STACK_MAX_SPANS];
    const Crossing *ceilings[STACK_MAX_SPANS]; /* NULL under the sky. */
    int32_t count;
} Stack;

typedef struct {
    int64_t x, y, z;
} Wide;

static Wide outward_normal(const GroundFace *face)
{
    Vec a = vec_sub(face->corners[2], face->corners[0]);
    Vec b = vec_sub(face->corners[1], face->corners[0]);
    return (Wide){(int64_t)a.y * b.z - (int64_t)a.z * b.y, (int64_t)a.z * b.x - (int64_t)a.x * b.z,
                  (int64_t)a.x * b.y - (int64_t)a.y * b.x};
}

static Vec exact_unit(Wide v)
{
    while (llabs(v.x) + llabs(v.y) + llabs(v.z) > 1 << 30) {
        v = (Wide){v.x / 2, v.y / 2, v.z / 2};
    }
    Vec narrow = {(int32_t)v.x, (int32_t)v.y, (int32_t)v.z};
    return vec_scale(narrow, UNIT, int_max(1, romp_vec_length(narrow)));
}

/* A point on an edge belongs to just one of the two faces that share it. */
static bool face_covers(const GroundFace *face, bool is_floor, Vec point)
{
    for (int i = 0; i < 3; i++) {
        Vec from = face->corners[is_floor ? i : (i + 1) % 3];
        Vec edge = vec_sub(face->corners[is_floor ? (i + 1) % 3 : i], from);
        int64_t side = (int64_t)edge.z * (point.x - from.x) - (int64_t)edge.x * (point.z - from.z);
        if (side < 0 || (side == 0 && (edge.z < 0 || (edge.z == 0 && edge.x > 0)))) {
            return false;
        }
    }
    return true;
}

static int32_t height_on(const GroundFace *face, Wide normal, Vec point)
{
    Vec gap = vec_sub(face->corners[0], point);
    return face->corners[0].y + (int32_t)((normal.x * gap.x + normal.z * gap.z) / normal.y);
}

static void cross_face(const LevelInfo *info, const GroundFace *face, int32_t index,
                       Crossings *crossings)
{
    Wide normal = outward_normal(face);
    Vec unit = exact_unit(normal);
    if (int_abs(unit.y) < LEAST_NORMAL_Y) {
        return;
    }
    Box area = romp_box_including(
        romp_box_including(romp_box_around(face->corners[0], 0), face->corners[1]),
        face->corners[2]);
    area = romp_box_moved(area, vec_negate(info->bounds.low));
    for (int32_t row = area.low.z / CELL; row * CELL < area.high.z; row++) {
        for (int32_t column = area.low.x / CELL; column * CELL < area.high.x; column++) {
            Vec corner = vec_add(info->bounds.low, (Vec){column * CELL, 0, row * CELL});
            for (int32_t quarter = 0; quarter < QUARTER_COUNT; quarter++) {
                Vec point = vec_add(corner, quarter_samples[quarter]);
                if (!face_covers(face, unit.y < 0, point)) {
                    continue;
                }
                Crossing crossing = {
                    .sample = (row * info->columns + column) * QUARTER_COUNT + quarter,
                    .y = height_on(face, normal, point),
                    .low_corner_y = height_on(face, normal, corner),
                    .high_corner_y =
                        height_on(face, normal, vec_add(corner, (Vec){CELL - 1, 0, CELL - 1})),
                    .normal = unit,
                    .face = index,
                    .surface = face->surface,
                };
                ARRAY_PUSH(crossings, crossing);
            }
        }
    }
}

/* From the bottom up; an underside comes before a top that it rests on. */
static int compare_crossings(const void *left, const void *right)
{
    const Crossing *a = left;
    const Crossing *b = right;
    if (a->sample != b->sample) {
        return int_sign(a->sample - b->sample);
    }
    int32_t a_depth = a->y + (a->normal.y > 0 ? HEIGHT_TOLERANCE : 0);
    int32_t b_depth = b->y + (b->normal.y > 0 ? HEIGHT_TOLERANCE : 0);
    return a_depth != b_depth ? int_sign(b_depth - a_depth) : int_sign(a->face - b->face);
}

/* Going up, an underside enters a solid and a top leaves one. Solids may overlap; and a top with
 * no underside, such as a plane, is solid all the way down to the last ceiling. */
static bool stack_spans(const Crossing *crossings, size_t count, Stack *stack)
{
    int32_t depth = 0;
    bool open = false;
    stack->count = 0;
    for (const Crossing *crossing = crossings; crossing < crossings + count; crossing++) {
        if (crossing->normal.y > 0) {
            if (open) {
                stack->ceilings[stack->count - 1] = crossing;
            }
            open = false;
            depth++;
            continue;
        }
        depth = int_max(depth - 1, 0);
        if (depth > 0) {
            continue;
        }
        if (!open) {
            if (stack->count == STACK_MAX_SPANS) {
                return false;
            }
            stack->count++;
        }
        stack->floors[stack->count - 1] = crossing;
        stack->ceilings[stack->count - 1] = NULL;
        open = true;
    }
    return true;
}

static bool same_plane(const Crossing *a, const Crossing *b)
{
    if (!a || !b) {
        return a == b;
    }
    return int_abs(a->low_corner_y - b->low_corner_y) <= HEIGHT_TOLERANCE &&
           romp_vec_length(vec_sub(a->normal, b->normal)) <= HEIGHT_TOLERANCE &&
           a->surface == b->surface;
}

static bool same_spans(const Stack *a, const Stack *b)
{
    if (a->count != b->count) {
        return false;
    }
    for (int32_t i = 0; i < a->count; i++) {
        if (!same_plane(a->floors[i], b->floors[i]) ||
            !same_plane(a->ceilings[i], b->ceilings[i])) {
            return false;
        }
    }
    return true;
}

static Slope slope_of(const Crossing *crossing, bool from_high_corner)
{
    bool flat = crossing->normal.x == 0 && crossing->normal.z == 0;
    return (Slope){from_high_corner ? crossing->high_corner_y : crossing->low_corner_y,
                   flat ? VEC_ZERO : crossing->normal};
}

static void add_side(RompLevelBuilder *builder, GridCell *cell, int side, const Stack *stack)
{
    bool from_high_corner = side == 1 && cell->cut == CUT_SUM;
    cell->first_span[side] = BUILDER_COUNT(builder, spans);
    cell->span_count[side] = stack->count;
    for (int32_t i = 0; i < stack->count; i++) {
        Span span = {.floor = slope_of(stack->floors[i], from_high_corner),
                     .ceiling = {.y = builder->info.bounds.low.y},
                     .surface = stack->floors[i]->surface};
        if (stack->ceilings[i]) {
            span.ceiling = slope_of(stack->ceilings[i], from_high_corner);
        }
        BUILDER_ADD(builder, spans, span);
    }
}

static void add_cell(RompLevelBuilder *builder, const Stack stacks[QUARTER_COUNT])
{
    /* A cell is cut along a diagonal if its quarters agree in pairs on each side of only that one.
     */
    bool pairs_by_sum =
        same_spans(&stacks[LOW_Z], &stacks[LOW_X]) && same_spans(&stacks[HIGH_Z], &stacks[HIGH_X]);
    bool pairs_by_difference =
        same_spans(&stacks[LOW_Z], &stacks[HIGH_X]) && same_spans(&stacks[HIGH_Z], &stacks[LOW_X]);
    GridCell cell = {.cut = CUT_NONE};
    if (pairs_by_sum && !pairs_by_difference) {
        cell.cut = CUT_SUM;
    } else if (pairs_by_difference && !pairs_by_sum) {
        cell.cut = CUT_DIFFERENCE;
    }
    bool odd_one_out =
        !same_spans(&stacks[LOW_Z], &stacks[LOW_X]) && !same_spans(&stacks[LOW_Z], &stacks[HIGH_X]);
    add_side(builder, &cell, 0, &stacks[odd_one_out ? HIGH_X : LOW_Z]);
    if (cell.cut != CUT_NONE) {
        add_side(builder, &cell, 1, &stacks[HIGH_Z]);
    }
    BUILDER_ADD(builder, cells, cell);
}

static bool add_cells(RompLevelBuilder *builder, const Crossing *crossings, size_t count,
                      Error *error)
{
    size_t next = 0;
    for (int32_t cell = 0; cell < builder->info.columns * builder->info.rows; cell++) {
        Stack stacks[QUARTER_COUNT];
        for (int32_t quarter = 0; quarter < QUARTER_COUNT; quarter++) {
            size_t first = next;
            while (next < count && crossings[next].sample == cell * QUARTER_COUNT + quarter) {
                next++;
            }
            if (!stack_spans(crossings + first, next - first, &stacks[quarter])) {
                return error_fail(error, "the ground has more than %d storeys", STACK_MAX_SPANS);
            }
        }
        add_cell(builder, stacks);
    }
    return true;
}

static int32_t cell_floor(int32_t coordinate)
{
    return int_shift_down(coordinate, CELL_BITS) * CELL;
}

static void set_bounds(LevelInfo *info, const GroundFace *faces, size_t count)
{
    Box all = romp_box_around(faces[0].corners[0], 0);
    for (size_t i = 0; i < 3 * count; i++) {
        all = romp_box_including(all, faces[i / 3].corners[i % 3]);
    }
    info->bounds = (Box){
        {cell_floor(all.low.x), int_max(all.low.y - SKY_HEIGHT, -WORLD_REACH),
         cell_floor(all.low.z)},
        {cell_floor(all.high.x + CELL - 1) - 1, int_min(all.high.y + CELL, WORLD_REACH),
         cell_floor(all.high.z + CELL - 1) - 1},
    };
    info->columns = (info->bounds.high.x + 1 - info->bounds.low.x) / CELL;
    info->rows = (info->bounds.high.z + 1 - info->bounds.low.z) / CELL;
}

bool romp_builder_bake_ground(RompLevelBuilder *builder, Error *error)
{
    const GroundFace *faces = builder->ground.items;
    size_t face_count = builder->ground.count;
    Crossings found = {0};
    if (face_count > 0) {
        set_bounds(&builder->info, faces, face_count);
    }
    for (size_t i = 0; i < face_count && found.count <= CROSSINGS_MAX; i++) {
        cross_face(&builder->info, &faces[i], (int32_t)i, &found);
    }
    size_t count = found.count;
    bool done = false;
    if (found.failed || count > CROSSINGS_MAX) {
        error_set(error, "there is too much ground");
    } else if (count == 0) {
        error_set(error, "there is no ground to stand on");
    } else {
        qsort(found.items, count, sizeof(Crossing), compare_crossings);
        done = add_cells(builder, found.items, count, error);
    }
    ARRAY_FREE(&found);
    return done;
}
