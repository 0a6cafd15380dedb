/* Every solid is convex: a prop's box, or the prism between two spans of half a cell. Its planes
 * are moved out by the hull's size, which leaves only a point to follow through them. */
#include "games/romp/sim/floater/hull.h"

enum { SOLID_MAX_PLANES = 12, BEYOND_ALL = WORLD_REACH + 4 * CELL };

typedef struct {
    Vec normal;
    Vec point; /* In the level's units. */
} Plane;

typedef struct {
    Box bounds;
    Plane planes[SOLID_MAX_PLANES];
    int32_t plane_count;
    int32_t prop, surface;
} Solid;

typedef struct {
    const Hull *hull;
    Vec from, to;
    Box swept; /* In the level's units. */
    Sweep result;
} Sweeper;

static void add_plane(Solid *solid, Vec normal, Vec point)
{
    solid->planes[solid->plane_count++] = (Plane){normal, point};
}

static int64_t height_over(const Hull *hull, const Plane *plane, Vec feet)
{
    Vec n = plane->normal;
    int64_t reach = (int64_t)(int_abs(n.x) + int_abs(n.z)) * hull->half_width +
                    (int64_t)int_max(n.y, 0) * hull->height;
    return (vec_dot(n, feet) - vec_dot(n, plane->point) * FINE_PER_LEVEL_UNIT - reach) / UNIT;
}

static void meet_solid(Sweeper *sweeper, Solid *solid)
{
    /* These also blunt the spikes that moving the other planes out would leave at their edges. */
    for (int axis = 0; axis < 3; axis++) {
        add_plane(solid, vec_on_axis(axis, -UNIT), solid->bounds.low);
        add_plane(solid, vec_on_axis(axis, UNIT), solid->bounds.high);
    }
    int64_t enter = INT64_MIN;
    int64_t leave = FIX_ONE;
    const Plane *entered = NULL;
    for (const Plane *plane = solid->planes; plane < solid->planes + solid->plane_count; plane++) {
        int64_t start = height_over(sweeper->hull, plane, sweeper->from);
        int64_t end = height_over(sweeper->hull, plane, sweeper->to);
        if (start > 0 && (end >= HULL_CLEARANCE / 2 || end >= start)) {
            return;
        }
        if (start > 0) {
            int64_t share = (start - HULL_CLEARANCE) * FIX_ONE / (start - end);
            if (share > enter) {
                entered = plane;
                enter = share;
            }
        } else if (end > 0) {
            int64_t share = start * FIX_ONE / (start - end);
            leave = int64_min(leave, share);
        }
    }
    Sweep *result = &sweeper->result;
    if (!entered) {
        result->starts_inside = true;
        if (solid->prop == NONE) {
            result->share = 0;
        }
    } else if (enter <= leave && enter < result->share) {
        result->share = (Fix)(enter > 0 ? enter : 0);
        result->normal = entered->normal;
        result->prop = solid->prop;
        result->surface = solid->surface;
    }
}

static void meet_prop(Sweeper *sweeper, int32_t index)
{
    const Nearby *nearby = sweeper->hull->nearby;
    const Prop *prop = &nearby->assets->props[index];
    PropTransform transform = romp_prop_transform(nearby->state, prop);
    Matrix axes = romp_matrix_transpose(transform.to_world);
    for (const Box *box = prop->model.boxes; box < prop->model.boxes + prop->model.box_count;
         box++) {
        Vec low = romp_prop_to_world(&transform, box->low);
        Solid solid = {.bounds = {low, low}, .prop = index, .surface = prop->placed->surface};
        for (int corner = 1; corner < 8; corner++) {
            solid.bounds = romp_box_including(
                solid.bounds, romp_prop_to_world(&transform, romp_box_corner(*box, corner)));
        }
        if (!romp_box_overlaps(solid.bounds, sweeper->swept)) {
            continue;
        }
        for (int axis = 0; axis < 3; axis++) {
            add_plane(&solid, vec_negate(axes.rows[axis]), low);
            add_plane(&solid, axes.rows[axis], romp_prop_to_world(&transform, box->high));
        }
        meet_solid(sweeper, &solid);
    }
}

typedef struct {
    const GridCell *cell;
    int side;
    Vec corner; /* The cell's low one. */
} Half;

/* The corner of the cell that only its other side has, or NONE. Bits 0 and 1 pick the high x and z.
 */
static int corner_beyond_cut(const Half *half)
{
    switch (half->cell->cut) {
    case CUT_NONE:
        return NONE;
    case CUT_SUM:
        return half->side == 0 ? 3 : 0;
    default:
        return half->side == 0 ? 2 : 1;
    }
}

/* Adds a floor's or ceiling's plane, and gives the farthest that it reaches out of the solid. */
static int32_t add_slope(Solid *solid, const Half *half, Slope slope, int32_t outward)
{
    Vec n = slope.normal;
    if (n.y * outward < UNIT / 32) {
        return slope.y;
    }
    int32_t cut = half->cell->cut;
    int32_t anchor = cut == CUT_SUM && half->side == 1 ? CELL - 1 : 0;
    add_plane(solid, n, (Vec){half->corner.x + anchor, slope.y, half->corner.z + anchor});
    int skipped = corner_beyond_cut(half);
    int32_t farthest = -BEYOND_ALL;
    for (int i = 0; i < 4; i++) {
        int32_t y = slope.y + (n.x * (anchor - i % 2 * CELL) + n.z * (anchor - i / 2 * CELL)) / n.y;
        if (i != skipped) {
            farthest = int_max(farthest, y * outward);
        }
    }
    return farthest * outward;
}

/* The solid over one span's ceiling and under the next one's floor. Either may be NULL. */
static void meet_prism(Sweeper *sweeper, const Half *half, const Span *lower, const Span *upper)
{
    Solid solid = {.prop = NONE, .surface = upper ? upper->surface : 0};
    int32_t top = -BEYOND_ALL;
    int32_t bottom = BEYOND_ALL;
    if (upper) {
        top = add_slope(&solid, half, upper->floor, -1);
    }
    if (lower) {
        bottom = add_slope(&solid, half, lower->ceiling, 1);
    }
    solid.bounds = (Box){vec_at_height(half->corner, top),
                         {half->corner.x + CELL, bottom, half->corner.z + CELL}};
    if (!romp_box_overlaps(solid.bounds, sweeper->swept)) {
        return;
    }
    if (half->cell->cut != CUT_NONE) {
        int32_t out = half->side == 0 ? DIAGONAL : -DIAGONAL;
        add_plane(&solid, (Vec){half->cell->cut == CUT_SUM ? out : -out, 0, out},
                  vec_add(half->corner, (Vec){CELL / 2, 0, CELL / 2}));
    }
    meet_solid(sweeper, &solid);
}

static void meet_cell(Sweeper *sweeper, int32_t column, int32_t row)
{
    static const GridCell solid_cell = {.cut = CUT_NONE};
    const RompLevel *level = &sweeper->hull->nearby->assets->level;
    const GridCell *cell = romp_grid_cell(level, column, row);
    Half half = {cell ? cell : &solid_cell, 0,
                 vec_add(level->info->bounds.low, (Vec){column * CELL, 0, row * CELL})};
    for (; half.side < (half.cell->cut == CUT_NONE ? 1 : 2); half.side++) {
        const Span *spans = level->spans + half.cell->first_span[half.side];
        int32_t count = half.cell->span_count[half.side];
        for (int32_t i = 0; i <= count; i++) {
            meet_prism(sweeper, &half, i > 0 ? &spans[i - 1] : NULL, i < count ? &spans[i] : NULL);
        }
    }
}

static Sweep sweep_once(const Hull *hull, Vec from, Vec to)
{
    Box swept = romp_box_including(romp_box_around(level_from_fine(from), 0), level_from_fine(to));
    Vec size = level_from_fine((Vec){hull->half_width, hull->height, hull->half_width});
    swept = romp_box_grow((Box){vec_sub(swept.low, size), vec_add(swept.high, vec_level(size))}, 4);
    Sweeper sweeper = {hull, from, to, swept, {.share = FIX_ONE, .prop = NONE}};
    Box cells = romp_box_moved(swept, vec_negate(hull->nearby->assets->info->bounds.low));
    for (int32_t row = int_shift_down(cells.low.z, CELL_BITS); row * CELL <= cells.high.z; row++) {
        for (int32_t column = int_shift_down(cells.low.x, CELL_BITS); column * CELL <= cells.high.x;
             column++) {
            meet_cell(&sweeper, column, row);
        }
    }
    for (int32_t i = 0; i < hull->nearby->count; i++) {
        meet_prop(&sweeper, hull->nearby->props[i]);
    }
    sweeper.result.end = vec_add(from, vec_scale(vec_sub(to, from), sweeper.result.share, FIX_ONE));
    return sweeper.result;
}

bool romp_hull_fits(const Hull *hull, Vec feet)
{
    return !sweep_once(hull, feet, feet).starts_inside;
}

Sweep romp_hull_sweep(const Hull *hull, Vec from, Vec to)
{
    Sweep sweep =
        sweep_once(hull, from, romp_vec_clamp(to, romp_box_around(VEC_ZERO, FLOAT_REACH)));
    /* Rounding the end could tip it into something that it was grazing. */
    if (sweep.share > 0 && sweep.share < FIX_ONE && !sweep.starts_inside &&
        !romp_hull_fits(hull, sweep.end)) {
        sweep.end = from;
        sweep.share = 0;
    }
    return sweep;
}
