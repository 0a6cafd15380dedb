#include "runtime/frontend/split_screen.h"

static SplitScreen make_grid(const Session *session, int32_t players, int32_t columns,
                             int32_t width, int32_t height)
{
    SplitScreen split = {players, columns, .rows = (players + columns - 1) / columns};
    split.view = split.whole = session_game(session)->view->shape(session_level(session)->assets,
                                                                  int_max(width / split.columns, 1),
                                                                  int_max(height / split.rows, 1));
    split.whole.width *= split.columns;
    split.whole.height *= split.rows;
    return split;
}

/* Of the screen, when the frame is scaled to fit it. */
static int64_t covered_pixels(ViewShape frame, int64_t width, int64_t height)
{
    int64_t across = (int64_t)frame.width * frame.pixel_width;
    int64_t down = (int64_t)frame.height * frame.pixel_height;
    return width * down < height * across ? width * width * down / across
                                          : height * height * across / down;
}

/* Two players sit one above the other, unless side by side clearly fills more of the screen. */
SplitScreen split_screen_make(const Session *session, int32_t players, int32_t width,
                              int32_t height)
{
    players = int_clamp(players, 1, SPLIT_SCREEN_MAX_PLAYERS);
    SplitScreen wide = make_grid(session, players, int_min(players, 2), width, height);
    if (players != 2) {
        return wide;
    }
    SplitScreen tall = make_grid(session, players, 1, width, height);
    return covered_pixels(wide.whole, width, height) * 9 >
                   covered_pixels(tall.whole, width, height) * 10
               ? wide
               : tall;
}

void split_screen_set_height(SplitScreen *split, int32_t view_height)
{
    ViewShape *view = &split->view;
    view->width = (view->width * view_height + view->height / 2) / view->height;
    view->height = view_height;
    split->whole.width = view->width * split->columns;
    split->whole.height = view->height * split->rows;
}

static Rect area_of(const SplitScreen *split, int32_t place)
{
    ViewShape view = split->view;
    return (Rect){place % split->columns * view.width, place / split->columns * view.height,
                  view.width, view.height};
}

Canvas split_screen_part(const SplitScreen *split, const Canvas *frame, int32_t player)
{
    return canvas_part(frame, area_of(split, player));
}

void split_screen_finish(const SplitScreen *split, Canvas *frame, Colour ink)
{
    for (int32_t place = split->players; place < split->columns * split->rows; place++) {
        canvas_fill(frame, area_of(split, place), ink, OPAQUE);
    }
    if (split->columns > 1) {
        canvas_fill(frame, (Rect){split->view.width - 1, 0, 2, frame->height}, ink, OPAQUE);
    }
    if (split->rows > 1) {
        canvas_fill(frame, (Rect){0, split->view.height - 1, frame->width, 2}, ink, OPAQUE);
    }
}
