#include "games/romp/formats/grid.h"

/* Slopes that meet at a cell's edge may differ by this much without making a wall. */
enum { SEAM_HEIGHT = 12 };

typedef struct {
    GridSpot spot;
    int32_t column, row;
    int side;
} Location;

typedef struct {
    const RompLevel *level;
    Vec from, delta;
    int32_t steps;
} Line;

const GridCell *romp_grid_cell(const RompLevel *level, int32_t column, int32_t row)
{
    const LevelInfo *info = level->info;
    bool inside = column >= 0 && column < info->columns && row >= 0 && row < info->rows;
    return inside ? &level->cells[row * info->columns + column] : NULL;
}

/* The height at (x, z) from the cell's low corner. */
static int32_t grid_slope_height(Slope slope, const GridCell *cell, int side, int32_t x, int32_t z)
{
    Vec n = slope.normal;
    int32_t half_y = int_shift_down(n.y, 1);
    if (half_y == 0) {
        return slope.y;
    }
    int32_t corner = cell->cut == CUT_SUM && side == 1 ? CELL - 1 : 0;
    int32_t along =
        unit_floor(n.x * (corner - x)) + int_shift_down(n.y, 2) + unit_floor(n.z * (corner - z));
    return int_clamp(slope.y - CELL + 2 * CELL * along / half_y, -WORLD_REACH, WORLD_REACH);
}

/* Which side of its cut a point is on, measured from the cell's low corner. */
static int side_of_cut(const GridCell *cell, int32_t x, int32_t z)
{
    if (cell->cut == CUT_SUM) {
        return x + z >= CELL ? 1 : 0;
    }
    return cell->cut == CUT_DIFFERENCE && z >= x ? 1 : 0;
}

static Location locate(const RompLevel *level, Vec point)
{
    Vec local = vec_sub(point, level->info->bounds.low);
    Location at = {.spot = {GRID_OUTSIDE, NULL, point.y, point.y},
                   .column = int_shift_down(local.x, CELL_BITS),
                   .row = int_shift_down(local.z, CELL_BITS)};
    const GridCell *cell = romp_grid_cell(level, at.column, at.row);
    if (!cell) {
        return at;
    }
    int32_t x = local.x % CELL;
    int32_t z = local.z % CELL;
    at.side = side_of_cut(cell, x, z);
    const Span *spans = level->spans + cell->first_span[at.side];
    for (const Span *span = spans; span < spans + cell->span_count[at.side]; span++) {
        int32_t ceiling = grid_slope_height(span->ceiling, cell, at.side, x, z);
        if (ceiling <= point.y) {
            at.spot = (GridSpot){GRID_OUTSIDE, span,
                                 grid_slope_height(span->floor, cell, at.side, x, z), ceiling};
            break;
        }
    }
    if (romp_box_holds(level->info->bounds, point)) {
        bool open = at.spot.ceiling < point.y && point.y < at.spot.floor;
        at.spot.answer = open ? GRID_OPEN : GRID_BLOCKED;
    }
    return at;
}

GridSpot romp_grid_query(const RompLevel *level, Vec point)
{
    return locate(level, point).spot;
}

static Vec point_on(const Line *line, int32_t step)
{
    return vec_add(line->from, vec_scale(line->delta, step, line->steps));
}

static bool same_half(const Location *a, const Location *b)
{
    return a->column == b->column && a->row == b->row && a->side == b->side;
}

/* The first step after `step` that is out of its span, or one past the end. A span is convex, so
 * halving finds it. */
static int32_t leave_span(const Line *line, int32_t step, const Location *here)
{
    int32_t outside = line->steps + 1;
    for (int32_t next = line->steps; step + 1 < outside; next = (step + outside) / 2) {
        Location there = locate(line->level, point_on(line, next));
        if (there.spot.answer == GRID_OPEN && there.spot.span == here->spot.span &&
            same_half(here, &there)) {
            step = next;
        } else {
            outside = next;
        }
    }
    return outside;
}

static Vec slope_normal(Slope slope, int32_t flat_y)
{
    return vec_is_zero(slope.normal) ? (Vec){0, flat_y, 0} : slope.normal;
}

static Vec normal_met(const Line *line, const Location *here, const Location *there, const Hit *hit)
{
    bool same = same_half(here, there);
    int32_t sunk = hit->point.y - there->spot.floor;
    if (there->spot.span && sunk >= 0 && sunk <= SEAM_HEIGHT) {
        return slope_normal(there->spot.span->floor, -UNIT);
    }
    if (same) {
        GridSpot before = romp_grid_query(line->level, hit->last_open);
        bool nearer_floor = before.floor - hit->point.y < hit->point.y - before.ceiling;
        return nearer_floor ? slope_normal(here->spot.span->floor, -UNIT)
                            : slope_normal(here->spot.span->ceiling, UNIT);
    }
    if (there->column != here->column) {
        return (Vec){(here->column - there->column) * UNIT, 0, 0};
    }
    if (there->row != here->row) {
        return (Vec){0, 0, (here->row - there->row) * UNIT};
    }
    int32_t towards_side_0 = here->side == 0 ? DIAGONAL : -DIAGONAL;
    bool by_sum = romp_grid_cell(line->level, here->column, here->row)->cut == CUT_SUM;
    return (Vec){by_sum ? -towards_side_0 : towards_side_0, 0, -towards_side_0};
}

bool romp_grid_line(const RompLevel *level, Vec from, Vec to, Hit *hit)
{
    Vec delta = vec_sub(to, from);
    Line line = {level, from, delta,
                 int_max(int_abs(delta.x), int_max(int_abs(delta.y), int_abs(delta.z)))};
    Location here = locate(level, from);
    for (int32_t step = 0; here.spot.answer == GRID_OPEN;) {
        step = leave_span(&line, step, &here);
        if (step > line.steps) {
            break;
        }
        Hit met = {point_on(&line, step), point_on(&line, step - 1), .prop = NONE};
        /* Crossing x before z keeps a line from slipping between two cells that only touch. */
        Location there = locate(level, (Vec){met.point.x, met.point.y, met.last_open.z});
        bool on_corner = there.column != here.column && met.point.z != met.last_open.z;
        if (!on_corner || there.spot.answer == GRID_OPEN) {
            if (on_corner) {
                here = there;
            }
            there = locate(level, met.point);
        }
        if (there.spot.answer != GRID_OPEN) {
            met.normal = normal_met(&line, &here, &there, &met);
            *hit = met;
            return true;
        }
        here = there;
    }
    return false;
}
