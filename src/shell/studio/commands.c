/* commands.c: the studio's keys. While it records, those that are the game's go to the game. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"
#include "runtime/replay/input_text.h"
#include "shell/input/typing.h"
#include "shell/screens/screens.h"

#include <string.h>

static Studio *studio_of(Shell *shell)
{
    return &shell->play.studio;
}

static int64_t playhead(Shell *shell)
{
    return movie_playhead(&studio_of(shell)->movie);
}

static void pause_at(Shell *shell, int64_t tick)
{
    shell->play.is_paused = true;
    studio_seek(shell, tick);
}

void studio_step_back(Shell *shell)
{
    pause_at(shell, playhead(shell) - 1);
}

void studio_step(Shell *shell)
{
    const Studio *studio = studio_of(shell);
    shell->play.is_paused = true;
    /* Past the end, the run grows by a row with nothing pressed. */
    if (!studio->is_recording && !studio->movie.game_ends &&
        playhead(shell) == movie_length(&studio->movie)) {
        studio_record(shell, (WarrenInput){0});
    }
    studio_tick(shell);
}

void studio_toggle_pause(Shell *shell)
{
    shell->play.is_paused = !shell->play.is_paused;
    mixer_stop_sounds(shell->mixer);
}

void studio_toggle_recording(Shell *shell)
{
    Studio *studio = studio_of(shell);
    studio->is_recording = !studio->is_recording;
    studio->has_recorded = false;
    shell->play.is_paused = true;
    devices_drop_pending(&shell->devices);
}

void studio_open_menu(Shell *shell)
{
    menu_push(shell, &screen_tools, NULL, 0, NULL);
}

void studio_open_help(Shell *shell)
{
    menu_push(shell, &screen_studio_commands, NULL, 0, NULL);
}

static void slower(Shell *shell)
{
    playback_change_speed(&shell->play, -1);
}

static void faster(Shell *shell)
{
    playback_change_speed(&shell->play, 1);
}

/* With Shift the selection grows; without, the playhead goes along. */
static void go_to_row(Shell *shell, int64_t row)
{
    Studio *studio = studio_of(shell);
    if (studio_modifiers(shell) & WITH_SHIFT) {
        studio->row = (uint32_t)int_clamp((int32_t)row, 0, MOVIE_MAX_TICKS);
        studio_show_row(studio, studio->row);
    } else {
        pause_at(shell, row);
    }
}

static void go_up(Shell *shell)
{
    go_to_row(shell, (int64_t)studio_of(shell)->row - 1);
}

static void go_down(Shell *shell)
{
    go_to_row(shell, studio_of(shell)->row + 1);
}

static void page_up(Shell *shell)
{
    go_to_row(shell, (int64_t)studio_of(shell)->row - studio_rows_shown(studio_of(shell)));
}

static void page_down(Shell *shell)
{
    go_to_row(shell, studio_of(shell)->row + studio_rows_shown(studio_of(shell)));
}

static void go_to_start(Shell *shell)
{
    go_to_row(shell, 0);
}

static void go_to_end(Shell *shell)
{
    go_to_row(shell, movie_length(&studio_of(shell)->movie));
}

static void go_to_finish(Shell *shell)
{
    Studio *studio = studio_of(shell);
    const TickList *finishes = &studio->movie.finishes;
    Error error;
    shell_check(shell, movie_simulate(&studio->movie, MOVIE_MAX_TICKS, &error), &error);
    if (finishes->count == 0) {
        shell_notify(shell, "This run finishes no level");
        return;
    }
    size_t next = 0;
    while (next < finishes->count && finishes->items[next] <= studio->row) {
        next++;
    }
    go_to_row(shell, finishes->items[next % finishes->count]);
}

static void accept_tick(Shell *shell, const char *text)
{
    int32_t tick = 0;
    if (!text_parse_int(text, 0, MOVIE_MAX_TICKS, &tick)) {
        shell_notify(shell, "A tick is a number from 0 to %d", MOVIE_MAX_TICKS);
        return;
    }
    menu_close_all(shell);
    pause_at(shell, tick);
}

static void ask_for_tick(Shell *shell)
{
    static const Prompt prompt = {"Go to a tick", "Type its number", "Go", .max_bytes = 10,
                                  .accept = accept_tick};
    menu_push(shell, &screen_prompt, &prompt, 0, NULL);
}

static void accept_words(Shell *shell, const char *text)
{
    if (studio_fill(shell, text)) {
        menu_close_all(shell);
    }
}

static void ask_for_words(Shell *shell)
{
    static const Prompt prompt = {
        "The selected rows",
        "In the words of a text of inputs, such as: right jump key2 move=90,-40", "Set",
        .max_bytes = UI_TEXT_MAX_BYTES, .accept = accept_words};
    WarrenInput input = studio_input_at(studio_of(shell), studio_of(shell)->row);
    Writer words = {0};
    input_text_write_words(&input, &words);
    writer_u8(&words, 0);
    /* Past the space before the first word. */
    const char *text = !words.failed && words.size > 1 ? (const char *)words.data + 1 : NULL;
    menu_push(shell, &screen_prompt, &prompt, 1, text);
    writer_free(&words);
}

static void step_column(Studio *studio, int32_t step)
{
    studio->column =
        (size_t)int_wrap((int32_t)studio->column + step, (int32_t)studio->column_count);
}

static void go_left(Shell *shell)
{
    step_column(studio_of(shell), -1);
}

static void go_right(Shell *shell)
{
    step_column(studio_of(shell), 1);
}

static void next_player(Shell *shell)
{
    Studio *studio = studio_of(shell);
    studio->player =
        (uint8_t)((studio->player + 1) % run_recording(shell->play.run)->setup.player_count);
}

static void previous_slot(Shell *shell)
{
    studio_of(shell)->slot = (uint8_t)int_wrap(studio_of(shell)->slot - 1, STUDIO_SLOTS);
}

static void next_slot(Shell *shell)
{
    studio_of(shell)->slot = (uint8_t)((studio_of(shell)->slot + 1) % STUDIO_SLOTS);
}

static void toggle_debug(Shell *shell)
{
    shell->play.debug_overlay = !shell->play.debug_overlay;
}

/* clang-format off */
const StudioCommand studio_commands[] = {
    {"Playing and recording"},
    {"Play or pause", studio_toggle_pause, KEY_LETTER('P'),
     .help = "Space does the same, except while you record."},
    {"Advance a tick", studio_step, .action = ACTION_STEP_FORWARD, .repeats = true,
     .help = "While you record, the next row becomes whatever you are holding."},
    {"Go back a tick", studio_step_back, .action = ACTION_STEP_BACK, .repeats = true,
     .help = "The Rewind key goes back for as long as you hold it."},
    {"Record, or stop", studio_toggle_recording, .action = ACTION_TAKE_OVER,
     .help = "The game's own keys then write over the rows that the playhead passes."},
    {"Slower", slower, KEY_MINUS},
    {"Faster", faster, KEY_EQUALS},

    {"Moving and selecting"},
    {"Up a row", go_up, KEY_UP, .repeats = true,
     .help = "With Shift, each of these moves selects rows. You can also drag over their numbers."},
    {"Down a row", go_down, KEY_DOWN, .repeats = true},
    {"Up a page", page_up, KEY_PAGE_UP, .repeats = true},
    {"Down a page", page_down, KEY_PAGE_DOWN, .repeats = true},
    {"To the start", go_to_start, KEY_HOME},
    {"To the end", go_to_end, KEY_END},
    {"To the next finish", go_to_finish, KEY_LETTER('F'),
     .help = "The next tick at which a level is finished."},
    {"To a tick" FONT_ELLIPSIS, ask_for_tick, KEY_LETTER('G'), WITH_CTRL},
    {"Previous column", go_left, KEY_LEFT, .repeats = true},
    {"Next column", go_right, KEY_RIGHT, .repeats = true},
    {"Next player", next_player, KEY_TAB,
     .help = "Of several players, one at a time is shown, edited and recorded."},

    {"Editing the selection"},
    {"Press or release", studio_toggle, KEY_ENTER,
     .help = "The chosen column's button. With the mouse, click a cell, or drag to paint."},
    {"Set in words" FONT_ELLIPSIS, ask_for_words, KEY_LETTER('E'), WITH_CTRL,
     .help = "For sticks, the mouse and the number keys, which the + column stands for."},
    {"Clear", studio_clear, KEY_DELETE},
    {"Delete rows", studio_delete, KEY_DELETE, WITH_CTRL},
    {"Insert empty rows", studio_insert, KEY_INSERT},
    {"Clone rows", studio_clone, KEY_LETTER('D'), WITH_CTRL},
    {"Copy", studio_copy, KEY_LETTER('C'), WITH_CTRL},
    {"Cut", studio_cut, KEY_LETTER('X'), WITH_CTRL},
    {"Paste over", studio_paste, KEY_LETTER('V'), WITH_CTRL},
    {"Paste between", studio_paste_insert, KEY_LETTER('V'), WITH_CTRL | WITH_SHIFT},
    {"End the run here", studio_truncate, KEY_LETTER('K'), WITH_CTRL,
     .help = "Deletes every row after the selection."},
    {"Undo", studio_undo, KEY_LETTER('Z'), WITH_CTRL, .repeats = true},
    {"Redo", studio_redo, KEY_LETTER('Y'), WITH_CTRL, .repeats = true},

    {"Slots and files"},
    {"Save the slot", studio_save_slot, .action = ACTION_QUICK_SAVE,
     .help = "A slot keeps every input and the playhead. Shift and a digit saves that slot."},
    {"Load the slot", studio_load_slot, .action = ACTION_QUICK_LOAD,
     .help = "A digit loads that slot. Undo brings back the inputs that you had."},
    {"Previous slot", previous_slot, KEY_FUNCTION(6)},
    {"Next slot", next_slot, KEY_FUNCTION(7)},
    {"Save the replay", studio_save, KEY_LETTER('S'), WITH_CTRL,
     .help = "It is also saved every half minute while paused, and when you leave."},

    {"Looking"},
    {"Watch", playback_toggle_watch, .action = ACTION_WATCH,
     .help = "The player's exact figures, the nearest objects and the random state."},
    {"Free camera", playback_toggle_camera, .action = ACTION_CAMERA,
     .help = "The Look keys move it."},
    {"Masks and hit boxes", toggle_debug, .action = ACTION_DEBUG},
    {"These commands", studio_open_help, .action = ACTION_CONTROLS},
    {"Menu", studio_open_menu, .action = ACTION_TOOLS},
    {0},
};
/* clang-format on */

uint8_t studio_modifiers(const Shell *shell)
{
    const bool *down = shell->devices.all[0].down;
    uint8_t modifiers = 0;
    if (down[KEY_LEFT_CTRL] || down[KEY_RIGHT_CTRL]) {
        modifiers |= WITH_CTRL;
    }
    if (down[KEY_LEFT_SHIFT] || down[KEY_RIGHT_SHIFT]) {
        modifiers |= WITH_SHIFT;
    }
    return modifiers;
}

void studio_command_label(const Shell *shell, const StudioCommand *command,
                          char label[UI_TEXT_MAX_BYTES])
{
    char key[CONTROL_NAME_MAX_BYTES];
    if (command->key) {
        shell_control_label(shell, command->key, key);
    } else {
        shell_action_label(shell, command->action, key);
    }
    /* Alone, these two are specks. */
    if (strcmp(key, ".") == 0 || strcmp(key, ",") == 0) {
        control_name(key[0] == '.' ? KEY_PERIOD : KEY_COMMA, key);
    }
    text_format(label, UI_TEXT_MAX_BYTES, "%s%s%s", command->modifiers & WITH_CTRL ? "Ctrl+" : "",
                command->modifiers & WITH_SHIFT ? "Shift+" : "", key);
}

static const StudioCommand *find_by_key(Control key, uint8_t modifiers)
{
    for (const StudioCommand *command = studio_commands; command->label; command++) {
        if (command->key == key && command->modifiers == modifiers) {
            return command;
        }
    }
    return NULL;
}

static const StudioCommand *find_command(Control control, uint8_t modifiers, ActionSet actions)
{
    const StudioCommand *found = find_by_key(control, modifiers);
    if (!found) {
        found = find_by_key(control, modifiers & WITH_CTRL);
    }
    for (const StudioCommand *command = studio_commands; !found && command->label; command++) {
        if (command->run && !command->key && actions & ACTION_BIT(command->action)) {
            found = command;
        }
    }
    return found;
}

static bool moves_player(ActionSet actions)
{
    return actions & (ACTION_RANGE(ACTION_LEFT, ACTION_LOOK_DOWN) |
                      ACTION_RANGE(ACTION_NUMBER_1, ACTION_COUNT - 1));
}

static void use_slot(Shell *shell, Control digit, uint8_t modifiers)
{
    studio_of(shell)->slot = (uint8_t)((digit - KEY_1 + 1) % STUDIO_SLOTS);
    if (modifiers & WITH_SHIFT) {
        studio_save_slot(shell);
    } else {
        studio_load_slot(shell);
    }
}

void studio_press(Shell *shell, const Event *event, ActionSet actions)
{
    Studio *studio = studio_of(shell);
    Control control = event->control;
    if (control >= MOUSE_LEFT && control <= MOUSE_WHEEL_DOWN) {
        studio_click(shell, control);
        return;
    }
    if (studio->is_recording && moves_player(actions)) {
        return;
    }
    /* Ctrl and Shift are Fire and Run too. */
    uint8_t modifiers = studio->is_recording ? 0 : studio_modifiers(shell);
    const StudioCommand *command = find_command(control, modifiers, actions);
    if (command) {
        studio->repeating = command->repeats ? command : NULL;
        studio->repeating_press = *event;
        studio->repeat_in_ns = REPEAT_DELAY_MS * NS_PER_MS;
        command->run(shell);
    } else if (control >= KEY_1 && control <= KEY_0) {
        use_slot(shell, control, modifiers);
    } else if (control == KEY_SPACE || control == PAD_A) {
        studio_toggle_pause(shell);
    } else if (actions & ACTION_BIT(ACTION_PAUSE)) {
        studio_open_menu(shell);
    }
}

void studio_repeat_key(Shell *shell, int64_t elapsed_ns)
{
    Studio *studio = studio_of(shell);
    const Event *press = &studio->repeating_press;
    if (!studio->repeating || !shell->devices.all[press->device].down[press->control]) {
        studio->repeating = NULL;
        return;
    }
    studio->repeat_in_ns -= elapsed_ns;
    if (studio->repeat_in_ns <= 0) {
        studio->repeat_in_ns = REPEAT_EVERY_MS * NS_PER_MS;
        studio->repeating->run(shell);
    }
}
