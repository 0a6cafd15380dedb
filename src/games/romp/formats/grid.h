/* grid.h: questions about a level's ground, which is open only inside its spans. */
#pragma once

#include "games/romp/formats/level.h"

/* A normal this far from straight up, about 70 degrees, is a wall's. */
enum { WALL_ANGLE = 796 };

/* The x and z of the normal of a cell's cut, which is UNIT long. */
enum { DIAGONAL = 2896 };

typedef enum { GRID_OPEN, GRID_BLOCKED, GRID_OUTSIDE } GridAnswer;

typedef struct {
    GridAnswer answer;
    const Span *span;       /* The first whose ceiling is at or above the point; or NULL. */
    int32_t floor, ceiling; /* With no span, the point's own y. */
} GridSpot;

/* Where a line stopped. */
typedef struct {
    Vec point;     /* The first that is not open. */
    Vec last_open; /* The one before. */
    Vec normal;
    int32_t prop; /* NONE for the ground. */
} Hit;

static inline bool normal_is_floor(Vec normal)
{
    return -normal.y > romp_angle_cos(WALL_ANGLE);
}

/* NULL beyond the grid. */
const GridCell *romp_grid_cell(const RompLevel *level, int32_t column, int32_t row);

GridSpot romp_grid_query(const RompLevel *level, Vec point);
/* False if the line is clear, or does not start in the open. */
bool romp_grid_line(const RompLevel *level, Vec from, Vec to, Hit *hit);
