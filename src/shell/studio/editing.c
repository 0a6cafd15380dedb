/* editing.c: what can be done to the rows of the piano roll. */
#include "shell/state.h"

#include "runtime/replay/input_text.h"

typedef struct {
    uint32_t first, count;
} Rows;

/* A change to one input: its buttons in `mask` become `to`'s, and with `is_whole` all else too. */
typedef struct {
    WarrenInput to;
    uint32_t mask;
    bool is_whole;
} Change;

static size_t player_count(const Studio *studio)
{
    return run_recording(studio->movie.run)->setup.player_count;
}

/* Row 0 has no input, so alone it stands for row 1. */
static Rows rows_between(uint32_t from, uint32_t to)
{
    int32_t first = int_max(int_min((int32_t)from, (int32_t)to), 1);
    int32_t last = int_max(int_max((int32_t)from, (int32_t)to), 1);
    return (Rows){(uint32_t)first, (uint32_t)(last - first + 1)};
}

static Rows selection(const Shell *shell)
{
    return rows_between(shell->play.studio.anchor, shell->play.studio.row);
}

WarrenInput studio_input_at(const Studio *studio, uint32_t row)
{
    if (row == 0 || row > movie_length(&studio->movie)) {
        return (WarrenInput){0};
    }
    return movie_inputs(&studio->movie, row)[studio->player];
}

static void splice(Shell *shell, Splice edit)
{
    Studio *studio = &shell->play.studio;
    Error error;
    studio->has_recorded = false;
    shell_check(shell, movie_splice(&studio->movie, edit, &error), &error);
}

/* Every player's inputs in these rows. The caller frees them; they are empty on failure. */
static InputList copy_rows(Shell *shell, Rows rows)
{
    const Movie *movie = &shell->play.studio.movie;
    size_t players = player_count(&shell->play.studio);
    InputList copy = {0};
    for (uint32_t row = rows.first; row < rows.first + rows.count; row++) {
        const WarrenInput *inputs = row <= movie_length(movie) ? movie_inputs(movie, row) : NULL;
        ARRAY_APPEND(&copy, inputs, players);
    }
    if (copy.failed) {
        shell_notify(shell, "There is not enough memory for that");
        ARRAY_FREE(&copy);
    }
    return copy;
}

static int32_t tilt(uint32_t buttons, uint32_t less, uint32_t more)
{
    return (buttons & more ? STICK_FULL_TILT : 0) - (buttons & less ? STICK_FULL_TILT : 0);
}

static void change_input(WarrenInput *input, const Change *change)
{
    const uint32_t directions =
        WARREN_BUTTON_LEFT | WARREN_BUTTON_RIGHT | WARREN_BUTTON_UP | WARREN_BUTTON_DOWN;
    if (change->is_whole) {
        *input = change->to;
        return;
    }
    input->buttons = (input->buttons & ~change->mask) | (change->to.buttons & change->mask);
    /* A game may read either the buttons or the stick, so the stick follows, as on a keyboard. */
    if (change->mask & directions) {
        Stick move = stick_of_tilt(tilt(input->buttons, WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT),
                                   tilt(input->buttons, WARREN_BUTTON_UP, WARREN_BUTTON_DOWN), 0);
        input->move_x = move.x;
        input->move_y = move.y;
    }
}

static void change_rows(Shell *shell, Rows rows, Change change, bool joins_last)
{
    const Studio *studio = &shell->play.studio;
    InputList inputs = copy_rows(shell, rows);
    for (size_t i = studio->player; i < inputs.count; i += player_count(studio)) {
        change_input(&inputs.items[i], &change);
    }
    if (inputs.count > 0) {
        splice(shell, (Splice){rows.first, rows.count, inputs.items, rows.count, joins_last});
    }
    ARRAY_FREE(&inputs);
}

void studio_paint(Shell *shell, uint32_t from, uint32_t to, bool down, bool joins_last)
{
    const Studio *studio = &shell->play.studio;
    uint32_t button = action_defs[studio->columns[studio->column]].button;
    change_rows(shell, rows_between(from, to), (Change){{down ? button : 0}, .mask = button},
                joins_last);
}

void studio_record(Shell *shell, WarrenInput input)
{
    Studio *studio = &shell->play.studio;
    change_rows(shell, (Rows){movie_playhead(&studio->movie) + 1, 1},
                (Change){input, .is_whole = true}, studio->has_recorded);
    studio->has_recorded = true;
}

void studio_toggle(Shell *shell)
{
    const Studio *studio = &shell->play.studio;
    uint32_t held = studio_input_at(studio, selection(shell).first).buttons;
    studio_paint(shell, studio->anchor, studio->row,
                 !(held & action_defs[studio->columns[studio->column]].button), false);
}

bool studio_fill(Shell *shell, const char *words)
{
    Change change = {.is_whole = true};
    Error error;
    if (!shell_check(shell, input_text_parse_words(words, &change.to, &error), &error)) {
        return false;
    }
    change_rows(shell, selection(shell), change, false);
    return true;
}

void studio_clear(Shell *shell)
{
    change_rows(shell, selection(shell), (Change){.is_whole = true}, false);
}

void studio_insert(Shell *shell)
{
    splice(shell, (Splice){selection(shell).first, .added = selection(shell).count});
}

static void put_rows(Shell *shell, const InputList *inputs, bool overwrites)
{
    uint32_t count = (uint32_t)(inputs->count / player_count(&shell->play.studio));
    splice(shell,
           (Splice){selection(shell).first, overwrites ? count : 0, inputs->items, .added = count});
}

void studio_clone(Shell *shell)
{
    InputList inputs = copy_rows(shell, selection(shell));
    put_rows(shell, &inputs, false);
    ARRAY_FREE(&inputs);
}

void studio_delete(Shell *shell)
{
    Studio *studio = &shell->play.studio;
    Rows rows = selection(shell);
    splice(shell, (Splice){rows.first, .removed = rows.count});
    studio->anchor = studio->row = rows.first;
    studio_show_row(studio, rows.first);
}

void studio_copy(Shell *shell)
{
    Studio *studio = &shell->play.studio;
    Rows rows = selection(shell);
    ARRAY_FREE(&studio->clipboard);
    shell_notify(shell, "Copied %u %s", rows.count, rows.count == 1 ? "row" : "rows");
    studio->clipboard = copy_rows(shell, rows);
}

void studio_cut(Shell *shell)
{
    studio_copy(shell);
    studio_delete(shell);
}

void studio_paste(Shell *shell)
{
    put_rows(shell, &shell->play.studio.clipboard, true);
}

void studio_paste_insert(Shell *shell)
{
    put_rows(shell, &shell->play.studio.clipboard, false);
}

void studio_truncate(Shell *shell)
{
    Rows rows = selection(shell);
    splice(shell, (Splice){rows.first + rows.count, .removed = UINT32_MAX});
}

static void take_back(Shell *shell, bool (*step)(Movie *, uint32_t *, Error *), const char *verb)
{
    Studio *studio = &shell->play.studio;
    uint32_t tick = 0;
    Error error;
    studio->has_recorded = false;
    if (!shell_check(shell, step(&studio->movie, &tick, &error), &error)) {
        return;
    }
    if (tick == 0) {
        shell_notify(shell, "There is nothing to %s", verb);
        return;
    }
    studio->anchor = studio->row = tick;
    studio_show_row(studio, tick);
}

void studio_undo(Shell *shell)
{
    take_back(shell, movie_undo, "undo");
}

void studio_redo(Shell *shell)
{
    take_back(shell, movie_redo, "redo");
}
