#include "gfx/free_space.h"

#include "base/fix.h"

/* Every rectangle here has the spacing added to its right and bottom, the sheet included. */

void free_space_reset(FreeSpace *space, int32_t width, int32_t height)
{
    space->rects[0] = (Rect){0, 0, width + space->spacing, height + space->spacing};
    space->count = 1;
}

/* The first place from `start` on where this length crosses no page's edge. */
static int32_t within_page(int32_t start, int32_t length, int32_t page_side)
{
    bool crosses = length <= page_side && start < page_side && start + length > page_side;
    return crosses ? page_side : start;
}

/* Lower is better. The first figure decides, and the second breaks ties. */
static int64_t score_place(Fit fit, int32_t x, int32_t y, int32_t spare_x, int32_t spare_y)
{
    switch (fit) {
    case FIT_TOPMOST:
        return (int64_t)y << 32 | x;
    case FIT_LEFTMOST:
        return (int64_t)x << 32 | y;
    default:
        return (int64_t)int_min(spare_x, spare_y) << 32 | int_max(spare_x, spare_y);
    }
}

static bool find_place(const FreeSpace *space, Fit fit, Rect *rect)
{
    int64_t best = INT64_MAX;
    for (const Rect *room = space->rects; room < space->rects + space->count; room++) {
        int32_t x = within_page(room->x, rect->width, space->page_side);
        int32_t y = within_page(room->y, rect->height, space->page_side);
        int32_t spare_x = room->x + room->width - x - rect->width - space->spacing;
        int32_t spare_y = room->y + room->height - y - rect->height - space->spacing;
        if (spare_x < 0 || spare_y < 0) {
            continue;
        }
        int64_t score = score_place(fit, x, y, spare_x, spare_y);
        if (score < best) {
            best = score;
            rect->x = x;
            rect->y = y;
        }
    }
    return best != INT64_MAX;
}

static bool contains(Rect outer, Rect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

static bool overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The rectangles before `first_new` were maximal already, so none can lie inside a new piece. */
static void add_piece(FreeSpace *space, size_t first_new, Rect piece)
{
    if (piece.width < space->least_width + space->spacing ||
        piece.height < space->least_height + space->spacing) {
        return;
    }
    for (size_t i = space->count; i-- > 0;) {
        if (contains(space->rects[i], piece)) {
            return;
        }
        if (i >= first_new && contains(piece, space->rects[i])) {
            space->rects[i] = space->rects[--space->count];
        }
    }
    if (space->count < FREE_SPACE_MAX_RECTS) {
        space->rects[space->count++] = piece;
    }
}

static void cut_out(FreeSpace *space, Rect used)
{
    Rect struck[FREE_SPACE_MAX_RECTS];
    size_t struck_count = 0;
    for (size_t i = space->count; i-- > 0;) {
        if (overlaps(space->rects[i], used)) {
            struck[struck_count++] = space->rects[i];
            space->rects[i] = space->rects[--space->count];
        }
    }
    size_t first_new = space->count;
    int32_t right = used.x + used.width;
    int32_t bottom = used.y + used.height;
    for (const Rect *r = struck; r < struck + struck_count; r++) {
        add_piece(space, first_new, (Rect){r->x, bottom, r->width, r->y + r->height - bottom});
        add_piece(space, first_new, (Rect){right, r->y, r->x + r->width - right, r->height});
        add_piece(space, first_new, (Rect){r->x, r->y, r->width, used.y - r->y});
        add_piece(space, first_new, (Rect){r->x, r->y, used.x - r->x, r->height});
    }
}

bool free_space_take(FreeSpace *space, Fit fit, Rect *rect)
{
    if (!find_place(space, fit, rect)) {
        return false;
    }
    cut_out(space,
            (Rect){rect->x, rect->y, rect->width + space->spacing, rect->height + space->spacing});
    return true;
}
