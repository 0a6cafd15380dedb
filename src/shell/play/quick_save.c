/* quick_save.c: each game's one save that needs no menu. */
#include "shell/state.h"

#include "base/text.h"
#include "runtime/replay/saves.h"

static bool find_slot(Shell *shell, char path[PATH_MAX_BYTES])
{
    char slot[SAVE_SLOT_MAX_BYTES];
    Error error;
    text_format(slot, sizeof slot, SAVE_SLOT_QUICK "-%s",
                session_game(play_session(&shell->play))->id);
    return shell_check(shell, save_slot_path(path, slot, &error), &error);
}

void quick_save(Shell *shell)
{
    char path[PATH_MAX_BYTES];
    Error error;
    if (play_is_at_title(&shell->play)) {
        shell_notify(shell, "A title screen is not saved");
        return;
    }
    if (!find_slot(shell, path)) {
        return;
    }
    bool saved = save_write(shell->play.run, path, &error) || error_fail_in(&error, "Not saved");
    if (shell_check(shell, saved, &error)) {
        shell_notify(shell, "Quick saved");
    }
}

void quick_load(Shell *shell)
{
    char path[PATH_MAX_BYTES];
    if (!find_slot(shell, path)) {
        return;
    }
    if (!file_exists(path)) {
        shell_notify(shell, "There is no quick save of this game yet");
    } else if (shell_load(shell, path)) {
        /* Whoever presses this key has a hand on the controls. */
        shell->play.waits_for_key = false;
        shell_notify(shell, "Quick loaded");
    }
}
