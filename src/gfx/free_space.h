/* free_space.h: the empty part of a sheet, kept as its maximal rectangles, which may overlap.
 *
 * This is the MaxRects method of Jukka Jylänki, "A Thousand Ways to Pack the Bin". It has no memory
 * of its own: when too many rectangles arise, it forgets some, which only wastes space.
 */
#pragma once

#include "gfx/canvas.h"

enum { FREE_SPACE_MAX_RECTS = 512 };

typedef enum {
    FIT_TOPMOST,
    FIT_LEFTMOST,
    FIT_SNUGGEST, /* Where the least is left over on one side. */
    FIT_COUNT,
} Fit;

typedef struct {
    int32_t spacing;
    int32_t page_side;                 /* Nothing that fits a page crosses one; 0 for no pages. */
    int32_t least_width, least_height; /* Of anything that will be placed. */
    size_t count;
    Rect rects[FREE_SPACE_MAX_RECTS];
} FreeSpace;

/* Empties a sheet of this size. The first four members must be set. */
void free_space_reset(FreeSpace *space, int32_t width, int32_t height);

/* Finds a place for a rectangle of this size, sets its x and y, and takes it. */
bool free_space_take(FreeSpace *space, Fit fit, Rect *rect);
