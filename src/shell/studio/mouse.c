/* mouse.c: clicking and dragging in the studio. */
#include "platform/clock.h"
#include "shell/state.h"

enum { WHEEL_ROWS = 3, EDGE_SCROLL_MS = 40 };

typedef struct {
    int32_t x, y;
} Point;

static Point pointer(const Shell *shell)
{
    int32_t scale = int_max(shell->play.studio.layout.scale, 1);
    return (Point){shell->pointer_x / scale, shell->pointer_y / scale};
}

/* Above or below the roll, it is the next row that way. */
static uint32_t row_at(const Studio *studio, int32_t y)
{
    int32_t down = y - studio->layout.rows.y;
    int32_t place =
        down < 0 ? -1 : int_min(down / ROLL_ROW_HEIGHT, (int32_t)studio_rows_shown(studio));
    return (uint32_t)int_clamp((int32_t)studio->top_row + place, 0, MOVIE_MAX_TICKS);
}

static void scrub(Shell *shell, int32_t y)
{
    const Studio *studio = &shell->play.studio;
    Rect bar = studio->layout.scroll_bar;
    int64_t along = int_clamp(y - bar.y, 0, bar.height - 1);
    studio_seek(shell, along * movie_length(&studio->movie) / (bar.height - 1));
}

static void click_row(Shell *shell, Point at)
{
    Studio *studio = &shell->play.studio;
    Rect cells = studio->layout.cells;
    uint32_t row = row_at(studio, at.y);
    shell->play.is_paused = true;
    studio->drag = DRAG_SELECT;
    if (studio_modifiers(shell) & WITH_SHIFT) {
        studio->row = row;
    } else if (rect_contains(cells, at.x, at.y) && row > 0) {
        studio->column = (size_t)((at.x - cells.x) / ROLL_CELL_WIDTH);
        studio->anchor = studio->row = row;
        studio->drag = DRAG_PAINT;
        studio->paints_down = !(studio_input_at(studio, row).buttons &
                                action_defs[studio->columns[studio->column]].button);
        studio_paint(shell, row, row, studio->paints_down, false);
    } else {
        /* The rows stay still under the pointer. */
        uint32_t top_row = studio->top_row;
        studio_seek(shell, row);
        studio->top_row = top_row;
    }
}

static void click_slot(Shell *shell, Control button, int32_t x)
{
    Studio *studio = &shell->play.studio;
    studio->slot = (uint8_t)(((x - studio->layout.slots.x) / SLOT_WIDTH + 1) % STUDIO_SLOTS);
    if (button == MOUSE_RIGHT) {
        studio_save_slot(shell);
    } else {
        studio_load_slot(shell);
    }
}

void studio_click(Shell *shell, Control button)
{
    Studio *studio = &shell->play.studio;
    const StudioLayout *layout = &studio->layout;
    Point at = pointer(shell);
    devices_suppress(&shell->devices, 0, button);
    if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_DOWN) {
        int32_t step = button == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
        studio->top_row = (uint32_t)int_clamp((int32_t)studio->top_row + step, 0, MOVIE_MAX_TICKS);
        studio_point(shell);
        return;
    }
    studio->drag = DRAG_NONE;
    if (rect_contains(layout->slots, at.x, at.y)) {
        click_slot(shell, button, at.x);
    } else if (button != MOUSE_LEFT) {
        return;
    } else if (rect_contains(layout->scroll_bar, at.x, at.y)) {
        studio->drag = DRAG_SCRUB;
        scrub(shell, at.y);
    } else if (rect_contains(layout->rows, at.x, at.y)) {
        click_row(shell, at);
    }
    for (size_t i = 0; button == MOUSE_LEFT && i < layout->button_count; i++) {
        if (rect_contains(layout->buttons[i].area, at.x, at.y)) {
            layout->buttons[i].run(shell);
        }
    }
}

void studio_point(Shell *shell)
{
    Studio *studio = &shell->play.studio;
    if (!shell->devices.all[0].down[MOUSE_LEFT]) {
        studio->drag = DRAG_NONE;
    }
    uint32_t row = row_at(studio, pointer(shell).y);
    if (studio->drag == DRAG_SCRUB) {
        scrub(shell, pointer(shell).y);
    } else if (studio->drag != DRAG_NONE && row != studio->row) {
        if (studio->drag == DRAG_PAINT) {
            studio_paint(shell, studio->row, row, studio->paints_down, true);
        }
        studio->row = row;
    }
}

void studio_scroll_at_edge(Shell *shell, int64_t elapsed_ns)
{
    Studio *studio = &shell->play.studio;
    Rect rows = studio->layout.rows;
    int32_t y = pointer(shell).y;
    /* The last row counts as the edge, since the window may end there. */
    int32_t step = 0;
    if (y < rows.y) {
        step = -1;
    } else if (y >= rows.y + rows.height - ROLL_ROW_HEIGHT) {
        step = 1;
    }
    if (step == 0 || (studio->drag != DRAG_PAINT && studio->drag != DRAG_SELECT)) {
        /* A click on the last row is over before anything scrolls. */
        studio->scroll_in_ns = NS_PER_SECOND / 3;
        return;
    }
    studio->scroll_in_ns -= elapsed_ns;
    if (studio->scroll_in_ns <= 0) {
        studio->scroll_in_ns = EDGE_SCROLL_MS * NS_PER_MS;
        studio->top_row = (uint32_t)int_clamp((int32_t)studio->top_row + step, 0, MOVIE_MAX_TICKS);
        studio_point(shell);
    }
}
