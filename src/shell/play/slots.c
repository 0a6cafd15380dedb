/* slots.c: the saves that need no menu: the quick save, and the one that Continue resumes. */
#include "shell/state.h"

#include "base/text.h"
#include "runtime/saves.h"

#include <string.h>

static bool find_slot(Shell *shell, const char *prefix, char path[PATH_MAX_BYTES])
{
    char slot[SAVE_SLOT_MAX_BYTES];
    Error error;
    text_format(slot, sizeof slot, "%s%s", prefix, session_game(play_session(&shell->play))->id);
    return shell_check(shell, save_slot_path(path, slot, &error), &error);
}

static bool write_save(Shell *shell, const char *path)
{
    Error error;
    return shell_check(shell, save_write(shell->play.run, path, &error), &error);
}

void slots_quick_save(Shell *shell)
{
    char path[PATH_MAX_BYTES];
    if (find_slot(shell, QUICK_SLOT_PREFIX, path) && write_save(shell, path)) {
        shell_tell(shell, "Quick saved");
    }
}

void slots_quick_load(Shell *shell)
{
    char path[PATH_MAX_BYTES];
    if (!find_slot(shell, QUICK_SLOT_PREFIX, path)) {
        return;
    }
    if (!file_exists(path)) {
        shell_tell(shell, "There is no quick save of this game yet");
    } else if (shell_load(shell, path)) {
        shell_tell(shell, "Quick loaded");
    }
}

static bool is_worth_continuing(const Shell *shell)
{
    const Session *session = play_session(&shell->play);
    return !shell->options.unattended && !run_is_playback(shell->play.run) &&
           !session->source.has_script && session->progress.outcome == WARREN_PLAYING &&
           session->progress.tick > 0;
}

/* A copy, so that Continue still works if the new autosave cannot be written. */
static void keep_earlier(Shell *shell, const char *path)
{
    char earlier[PATH_MAX_BYTES];
    Arena arena = {0};
    Bytes save;
    Error error;
    if (file_exists(path) && find_slot(shell, EARLIER_SLOT_PREFIX, earlier)) {
        shell_check(shell,
                    file_read(path, FILE_MAX_BYTES, &arena, &save, &error) &&
                        file_write(earlier, save, &error),
                    &error);
    }
    arena_free(&arena);
}

void slots_autosave(Shell *shell)
{
    char path[PATH_MAX_BYTES];
    if (is_worth_continuing(shell) && find_slot(shell, AUTO_SLOT_PREFIX, path)) {
        if (!shell->play.owns_autosave) {
            keep_earlier(shell, path);
        }
        shell->play.owns_autosave |= write_save(shell, path);
    }
}

bool slots_name_has(const char *slot, const char *prefix)
{
    return strncmp(slot, prefix, strlen(prefix)) == 0;
}
