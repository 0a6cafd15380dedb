/* autosave.c: saves the open run whenever it is left, and asks what to do if that fails. */
#include "shell/state.h"

#include "shell/screens/screens.h"

/* A run that has finished no level needs this much play, so that a glance leaves no save. */
enum { AUTOSAVE_MIN_SECONDS = 10 };

static bool needs_saving(const Shell *shell)
{
    const Play *play = &shell->play;
    if (!play->run || shell->options.unattended || shell->online.net ||
        run_is_playback(play->run)) {
        return false;
    }
    const Session *session = play_session(play);
    if (session->source.has_input_log || session->progress.outcome != WARREN_PLAYING ||
        play_is_at_title(play) || warren_hash(session) == play->autosaved_hash) {
        return false;
    }
    return session->progress.levels_finished > 0 ||
           session_time_us(session) >=
               play->title_left_us + (uint64_t)AUTOSAVE_MIN_SECONDS * US_PER_SECOND;
}

bool autosave(Shell *shell, Error *error)
{
    Play *play = &shell->play;
    if (!needs_saving(shell)) {
        return true;
    }
    if (!save_write_automatic(play->run, play->first_level_key, error)) {
        return false;
    }
    play->autosaved_hash = warren_hash(play_session(play));
    return true;
}

void autosave_give_up(Shell *shell)
{
    shell->play.autosaved_hash = warren_hash(play_session(&shell->play));
    shell->has_lost_play = true;
}

bool autosave_before(Shell *shell, Leaving leaving, const char *path)
{
    Error *problem = &shell->play.autosave_problem;
    if (autosave(shell, problem)) {
        return true;
    }
    warn_user(shell->options.search.warnings, "%s", problem->message);
    menu_close_all(shell);
    menu_push(shell, &screen_pause, NULL, 0, NULL);
    menu_push(shell, &screen_unsaved, NULL, leaving, path);
    return false;
}

void shell_autosave(Shell *shell)
{
    Error error;
    if (!shell_check(shell, autosave(shell, &error), &error)) {
        autosave_give_up(shell);
    }
}
