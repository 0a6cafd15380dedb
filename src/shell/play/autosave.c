/* autosave.c: saves the open run now and then and whenever it is left, and asks what to do if that
 * fails. */
#include "shell/state.h"

#include "platform/clock.h"
#include "shell/screens/screens.h"

/* A run that has finished no level needs this much play, so that a glance leaves no save. */
enum { AUTOSAVE_MIN_SECONDS = 10 };
/* A timed save is due this often, and waits at most as long again for the player to land. */
enum { TIMED_SAVE_SECONDS = 15 };

static bool is_worth_saving(const Shell *shell)
{
    const Play *play = &shell->play;
    if (!play->run || shell->options.unattended || shell->online.net ||
        run_is_playback(play->run)) {
        return false;
    }
    const Session *session = play_session(play);
    if (session->source.has_input_log || session->progress.outcome != WARREN_PLAYING ||
        play_is_at_title(play)) {
        return false;
    }
    return session->progress.levels_finished > 0 ||
           run_time_us(play->run) >= (uint64_t)AUTOSAVE_MIN_SECONDS * US_PER_SECOND;
}

void autosave_drop_timed(Play *play)
{
    if (play->timed_save_path[0]) {
        disk_remove(play->timed_save_path);
        play->timed_save_path[0] = '\0';
    }
}

void autosave_advance(Shell *shell, int64_t elapsed_ns)
{
    const int64_t due_ns = TIMED_SAVE_SECONDS * NS_PER_SECOND;
    Play *play = &shell->play;
    play->unsaved_ns += elapsed_ns;
    if (play->unsaved_ns < due_ns || !is_worth_saving(shell)) {
        return;
    }
    Observation player = play_observe(play);
    if (player.is_dead || (player.is_falling && play->unsaved_ns < 2 * due_ns)) {
        return;
    }
    play->unsaved_ns = 0;
    Error error;
    bool saved =
        save_write_in_passing(play->run, play->first_level_key, play->timed_save_path, &error);
    if (!saved && !play->has_warned_of_autosave) {
        play->has_warned_of_autosave = true;
        shell_check(shell, error_fail_in(&error, "Not autosaved"), &error);
    }
}

bool autosave(Shell *shell, Error *error)
{
    Play *play = &shell->play;
    if (studio_is_open(&play->studio)) {
        return studio_save_changes(shell, error);
    }
    if (!is_worth_saving(shell) || warren_hash(play_session(play)) == play->autosaved_hash) {
        return true;
    }
    if (!save_write_automatic(play->run, play->first_level_key, play->timed_save_path, error)) {
        return false;
    }
    play->autosaved_hash = warren_hash(play_session(play));
    play->unsaved_ns = 0;
    return true;
}

void autosave_give_up(Shell *shell)
{
    shell->play.autosaved_hash = warren_hash(play_session(&shell->play));
    shell->play.studio.saved_version = shell->play.studio.movie.version;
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
    menu_push(shell, screen_over_game(shell), NULL, 0, NULL);
    menu_push(shell, &screen_unsaved, NULL, leaving, path);
    return false;
}

void shell_autosave(Shell *shell)
{
    Error error;
    if (!shell_check(shell, autosave(shell, &error), &error)) {
        autosave_give_up(shell);
    }
    if (shell->play.run) {
        shell_check(shell, run_seal_record(shell->play.run, &error), &error);
    }
}
