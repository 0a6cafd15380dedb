/* studio.h: the piano roll and the other tools of a tool-assisted run, in place of the play screen.
 *
 * Row N of the roll is the input that leads to tick N, so the picture shows what the playhead's row
 * has done. Row 0 is the start, and has none. Failures are shown as notices.
 */
#pragma once

#include "runtime/replay/movie.h"
#include "shell/input/actions.h"
#include "shell/shell.h"
#include "shell/ui/ui.h"

enum { STUDIO_SLOTS = 10, ROLL_MAX_COLUMNS = 24, STUDIO_MAX_BUTTONS = 8 };
enum { ROLL_ROW_HEIGHT = 12, ROLL_CELL_WIDTH = 13, SLOT_WIDTH = 14 };

enum { WITH_CTRL = 1, WITH_SHIFT = 2 };

/* One table of these serves the keys, the menu and the help. It has a key, or else an action. */
typedef struct {
    const char *label;
    void (*run)(Shell *shell); /* NULL for a heading. */
    Control key;
    uint8_t modifiers;
    Action action;
    bool repeats;
    const char *help;
} StudioCommand;

/* Ends with a zeroed row. */
extern const StudioCommand studio_commands[];

typedef struct {
    Rect area;
    void (*run)(Shell *shell);
} StudioButton;

/* Where things were last drawn, in units. */
typedef struct {
    int32_t scale;
    Rect rows, cells, scroll_bar, slots;
    StudioButton buttons[STUDIO_MAX_BUTTONS];
    size_t button_count;
} StudioLayout;

typedef enum { DRAG_NONE, DRAG_SELECT, DRAG_PAINT, DRAG_SCRUB } Drag;

typedef struct {
    Movie movie; /* It has no run while the studio is closed. */
    bool is_recording;
    bool has_recorded; /* Since the playhead was last moved: the next tick is the same edit. */
    uint8_t player;    /* Whose inputs are shown, edited and recorded. */

    Action columns[ROLL_MAX_COLUMNS];
    size_t column_count, column;
    uint32_t anchor, row; /* The selection is these two rows, and those between. */
    uint32_t top_row;
    InputList clipboard;

    Drag drag;
    int64_t scroll_in_ns;
    bool paints_down;
    const StudioCommand *repeating;
    Event repeating_press;
    int64_t repeat_in_ns;

    uint8_t slot;                     /* The one that quick save and quick load use. */
    int64_t slot_ticks[STUDIO_SLOTS]; /* -1 for an empty one. */
    char replay_path[PATH_MAX_BYTES]; /* Empty until the first save, unless one was asked for. */
    char rescue_path[PATH_MAX_BYTES]; /* For inputs that come after a game over, or empty. */
    uint32_t saved_version;
    bool was_saved_by_hand;         /* What the replay's file now holds. */
    char text_path[PATH_MAX_BYTES]; /* The text of inputs that is watched, or empty. */
    uint64_t text_stamp;

    StudioLayout layout;
    Canvas canvas;
} Studio;

static inline bool studio_is_open(const Studio *studio)
{
    return studio->movie.run != NULL;
}

static inline uint32_t studio_rows_shown(const Studio *studio)
{
    return (uint32_t)int_max(studio->layout.rows.height / ROLL_ROW_HEIGHT, 1);
}

/* ---- studio.c: opening, and moving the playhead. shell.h has shell_open_studio. ---- */

void studio_free(Studio *studio);
/* Goes back to the play screen, with the run live at the playhead. */
void studio_play_on(Shell *shell);
/* Call in every frame, and then studio_tick for each tick that is due. */
void studio_advance(Shell *shell, int64_t elapsed_ns);
/* Plays a row, or records one. It pauses at the end. */
void studio_tick(Shell *shell);
/* Moves the playhead, and selects the row. Past the end there are only rows to select. */
void studio_seek(Shell *shell, int64_t tick);
/* Scrolls the roll as little as will do; or, to a far row, so that it is in the middle. */
void studio_show_row(Studio *studio, uint32_t row);

/* ---- editing.c ---- */

/* The shown player's; nothing pressed where there is no such row. */
WarrenInput studio_input_at(const Studio *studio, uint32_t row);
/* Presses or lets go of the chosen column's button, in two rows and those between. */
void studio_paint(Shell *shell, uint32_t from, uint32_t to, bool down, bool joins_last);
/* Replaces the row after the playhead. */
void studio_record(Shell *shell, WarrenInput input);
/* These work on the selection. */
void studio_toggle(Shell *shell);
bool studio_fill(Shell *shell, const char *words);
void studio_clear(Shell *shell);
void studio_insert(Shell *shell);
void studio_clone(Shell *shell);
void studio_delete(Shell *shell);
void studio_copy(Shell *shell);
void studio_cut(Shell *shell);
void studio_paste(Shell *shell);
void studio_paste_insert(Shell *shell);
void studio_truncate(Shell *shell);
void studio_undo(Shell *shell);
void studio_redo(Shell *shell);

/* ---- files.c ---- */

/* Writes the replay, if the inputs have changed since it was last written. One that was saved by
 * hand is first kept under a numbered name, since the changes may be only an experiment. */
bool studio_save_changes(Shell *shell, Error *error);
void studio_save(Shell *shell);
/* Writes the inputs to a new text, and watches that. */
void studio_export_text(Shell *shell);
void studio_watch_text(Studio *studio, const char *path);
void studio_reload_text_if_changed(Shell *shell);
void studio_find_slots(Shell *shell);
void studio_save_slot(Shell *shell);
void studio_load_slot(Shell *shell);

/* ---- commands.c ---- */

void studio_press(Shell *shell, const Event *event, ActionSet actions);
void studio_repeat_key(Shell *shell, int64_t elapsed_ns);
uint8_t studio_modifiers(const Shell *shell);
void studio_command_label(const Shell *shell, const StudioCommand *command,
                          char label[UI_TEXT_MAX_BYTES]);
/* For the buttons under the picture. */
void studio_step_back(Shell *shell);
void studio_step(Shell *shell);
void studio_toggle_pause(Shell *shell);
void studio_toggle_recording(Shell *shell);
void studio_open_menu(Shell *shell);
void studio_open_help(Shell *shell);

/* ---- mouse.c ---- */

void studio_click(Shell *shell, Control button);
void studio_point(Shell *shell);
/* Goes on with a drag that is held at the top or the bottom of the roll. */
void studio_scroll_at_edge(Shell *shell, int64_t elapsed_ns);

/* ---- studio_draw.c and roll_draw.c ---- */

Picture studio_draw(Shell *shell, int32_t width, int32_t height);
/* Against the right edge. Returns the width taken. */
int32_t roll_draw(Studio *studio, const Ui *ui);
