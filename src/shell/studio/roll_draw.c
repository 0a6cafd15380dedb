/* roll_draw.c: the piano roll: a row for each tick, and a column for each button. */
#include "shell/state.h"

#include "base/text.h"

#include <ctype.h>

enum { TICK_WIDTH = 50, PLACE_WIDTH = 34, SCROLL_WIDTH = 9, HEAD_HEIGHT = 16, PADDING = 3 };
enum { MAX_AXES = 3 };
enum { SIMULATED_COLOUR = 0x1E3A30, FINISH_COLOUR = 0x3F7A52, SELECTED_COLOUR = 0x6F8DFF };

static void column_label(Action action, char label[CONTROL_NAME_MAX_BYTES])
{
    static const char *const arrows[] = {FONT_LEFT, FONT_RIGHT, FONT_UP, FONT_DOWN};
    if (action <= ACTION_DOWN) {
        text_copy(label, CONTROL_NAME_MAX_BYTES, arrows[action]);
    } else if (action >= ACTION_NUMBER_1) {
        text_format(label, CONTROL_NAME_MAX_BYTES, "%d", action - ACTION_NUMBER_1 + 1);
    } else {
        text_format(label, CONTROL_NAME_MAX_BYTES, "%c",
                    toupper((unsigned char)action_defs[action].name[0]));
    }
}

/* Whether it holds what the columns do not show. A stick at full tilt is shown by its buttons. */
static bool has_more(const Studio *studio, WarrenInput input)
{
    enum { NEARLY_FULL = WARREN_STICK_MAX - 3 };
    for (size_t i = 0; i < studio->column_count; i++) {
        input.buttons &= ~action_defs[studio->columns[i]].button;
    }
    int32_t tilt = input.move_x * input.move_x + input.move_y * input.move_y;
    return input.buttons || input.look_x || input.look_y || input.mouse_x || input.mouse_y ||
           (tilt > 0 && tilt < NEARLY_FULL * NEARLY_FULL);
}

static Rect cell_of(const Studio *studio, size_t column, Rect row)
{
    return (Rect){studio->layout.cells.x + (int32_t)column * ROLL_CELL_WIDTH, row.y,
                  ROLL_CELL_WIDTH, row.height};
}

static void draw_in_cell(const Ui *ui, Rect cell, const char *text, Colour colour)
{
    ui_text(ui, cell.x + (cell.width + 1) / 2, cell.y + cell.height / 2, text,
            (TextFormat){colour, .align = ALIGN_CENTRE});
}

static void draw_at_right(const Ui *ui, int32_t right, Rect row, int32_t number, Colour colour)
{
    char text[TIME_TEXT_MAX_BYTES];
    text_format(text, sizeof text, "%d", number);
    ui_text(ui, right - PADDING, row.y + row.height / 2, text,
            (TextFormat){colour, .align = ALIGN_RIGHT});
}

static int32_t place_right(const Studio *studio, int32_t axis)
{
    Rect cells = studio->layout.cells;
    return cells.x + cells.width + ROLL_CELL_WIDTH + (axis + 1) * PLACE_WIDTH;
}

static bool is_finish(const Movie *movie, uint32_t tick)
{
    for (size_t i = 0; i < movie->finishes.count; i++) {
        if (movie->finishes.items[i] == tick) {
            return true;
        }
    }
    return false;
}

static void draw_background(const Studio *studio, const Ui *ui, uint32_t tick, Rect row)
{
    const Movie *movie = &studio->movie;
    Colour colour = THEME_DARK;
    if (tick <= run_length(movie->run)) {
        colour = is_finish(movie, tick) ? FINISH_COLOUR : SIMULATED_COLOUR;
    } else if (tick <= movie_length(movie)) {
        colour = THEME_RAISED;
    }
    ui_panel(ui, row, 0, colour, OPAQUE);
    if ((tick >= studio->anchor && tick <= studio->row) ||
        (tick >= studio->row && tick <= studio->anchor)) {
        ui_panel(ui, row, 0, SELECTED_COLOUR, OPAQUE / 4);
        ui_panel(ui, cell_of(studio, studio->column, row), 0, SELECTED_COLOUR, OPAQUE / 2);
    }
    if (tick == movie_playhead(movie)) {
        ui_panel(ui, (Rect){row.x, row.y, TICK_WIDTH, row.height}, 0,
                 studio->is_recording ? THEME_BAD : THEME_ACCENT, OPAQUE);
    }
}

static void draw_row(const Studio *studio, const Ui *ui, uint32_t tick, Rect row, int32_t axes)
{
    const Movie *movie = &studio->movie;
    Colour number = tick <= movie_length(movie) ? THEME_SOFT : THEME_FAINT;
    draw_background(studio, ui, tick, row);
    draw_at_right(ui, row.x + TICK_WIDTH, row, (int32_t)tick,
                  tick == movie_playhead(movie) ? THEME_DARK : number);
    WarrenInput input = studio_input_at(studio, tick);
    for (size_t i = 0; i < studio->column_count; i++) {
        char label[CONTROL_NAME_MAX_BYTES];
        column_label(studio->columns[i], label);
        if (input.buttons & action_defs[studio->columns[i]].button) {
            draw_in_cell(ui, cell_of(studio, i, row), label, THEME_TEXT);
        }
    }
    if (has_more(studio, input)) {
        draw_in_cell(ui, cell_of(studio, studio->column_count, row), "+", THEME_ACCENT);
    }
    PlayerPose pose;
    if (track_get(&run_recording(movie->run)->track, tick, studio->player, &pose)) {
        const int32_t place[] = {pose.x, pose.y, pose.z};
        for (int32_t axis = 0; axis < axes && axis < MAX_AXES; axis++) {
            draw_at_right(ui, place_right(studio, axis), row, place[axis], THEME_SOFT);
        }
    }
}

static void draw_head(const Studio *studio, const Ui *ui, Rect head, int32_t axes)
{
    static const char *const axis_names[] = {"x", "y", "z"};
    const TextFormat right = {THEME_SOFT, .align = ALIGN_RIGHT};
    int32_t middle = head.y + head.height / 2;
    ui_panel(ui, head, 0, THEME_PANEL, OPAQUE);
    ui_text(ui, head.x + TICK_WIDTH - PADDING, middle, "Tick", right);
    for (size_t i = 0; i <= studio->column_count; i++) {
        char label[CONTROL_NAME_MAX_BYTES] = "+";
        if (i < studio->column_count) {
            column_label(studio->columns[i], label);
        }
        Rect cell = cell_of(studio, i, head);
        draw_in_cell(ui, cell, label, i == studio->column ? THEME_ACCENT : THEME_SOFT);
        ui_panel(ui, (Rect){cell.x, 0, 1, ui->height}, 0, THEME_FAINT, OPAQUE / 4);
    }
    for (int32_t axis = 0; axis < axes && axis < MAX_AXES; axis++) {
        ui_text(ui, place_right(studio, axis) - PADDING, middle, axis_names[axis], right);
    }
}

static int32_t along_bar(const Studio *studio, uint32_t tick)
{
    uint32_t length = movie_length(&studio->movie);
    int32_t height = studio->layout.scroll_bar.height - 2;
    return tick >= length ? height : (int32_t)((int64_t)tick * height / length);
}

/* The whole run: how much is simulated, each finish, and the playhead. */
static void draw_scroll_bar(const Studio *studio, const Ui *ui)
{
    const Movie *movie = &studio->movie;
    Rect bar = studio->layout.scroll_bar;
    Rect mark = {bar.x, bar.y, bar.width, along_bar(studio, run_length(movie->run))};
    ui_panel(ui, bar, 0, THEME_RAISED, OPAQUE);
    ui_panel(ui, mark, 0, FINISH_COLOUR, OPAQUE);
    mark.height = 2;
    for (size_t i = 0; i < movie->finishes.count; i++) {
        mark.y = bar.y + along_bar(studio, movie->finishes.items[i]);
        ui_panel(ui, mark, 0, THEME_TEXT, OPAQUE);
    }
    mark.y = bar.y + along_bar(studio, movie_playhead(movie));
    ui_panel(ui, mark, 0, THEME_ACCENT, OPAQUE);
}

int32_t roll_draw(Studio *studio, const Ui *ui)
{
    const Session *session = run_session(studio->movie.run);
    /* A flat game leaves z at 0. */
    int32_t axes = session_game(session)->observe(session_state(session), 0).z != 0 ? MAX_AXES : 2;
    int32_t cells_width = (int32_t)studio->column_count * ROLL_CELL_WIDTH;
    int32_t width = TICK_WIDTH + cells_width + ROLL_CELL_WIDTH + axes * PLACE_WIDTH;
    StudioLayout *layout = &studio->layout;
    bool is_first = layout->rows.height == 0;
    Rect rows = {ui->width - SCROLL_WIDTH - width, HEAD_HEIGHT, width, ui->height - HEAD_HEIGHT};
    layout->rows = rows;
    layout->cells = (Rect){rows.x + TICK_WIDTH, rows.y, cells_width, rows.height};
    layout->scroll_bar = (Rect){rows.x + width, rows.y, SCROLL_WIDTH, rows.height};
    if (is_first) {
        studio->top_row = studio->row - (uint32_t)int_min((int32_t)studio->row,
                                                          (int32_t)studio_rows_shown(studio) / 2);
    }
    for (uint32_t i = 0; i <= studio_rows_shown(studio); i++) {
        Rect row = {rows.x, rows.y + (int32_t)i * ROLL_ROW_HEIGHT, width, ROLL_ROW_HEIGHT};
        draw_row(studio, ui, studio->top_row + i, row, axes);
    }
    draw_head(studio, ui, (Rect){rows.x, 0, width + SCROLL_WIDTH, HEAD_HEIGHT}, axes);
    draw_scroll_bar(studio, ui);
    return width + SCROLL_WIDTH;
}
