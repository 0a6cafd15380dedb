/* restart.c: once a run has left its first level, starting again may mean the level or the run. */
#include "shell/state.h"

#include "shell/screens/screens.h"

void restart_or_ask(Shell *shell)
{
    const Play *play = &shell->play;
    if (run_is_playback(play->run) || play_session(play)->progress.levels_finished == 0) {
        play_restart(shell);
    } else {
        menu_push(shell, &screen_restart, NULL, 0, NULL);
    }
}

static void restart_level(Shell *shell, const Row *row)
{
    (void)row;
    play_restart_level(shell);
}

static void restart_run(Shell *shell, size_t index, const char *text)
{
    (void)index, (void)text;
    play_restart(shell);
}

void rows_add_restart_level(Shell *shell, const char *label)
{
    menu_add(shell,
             (Row){label, .choose = restart_level,
                   .help = menu_text(shell, "Back to the start of %s, with what you had then.",
                                     session_level(play_session(&shell->play))->title)});
}

static void build(Shell *shell, Page *page)
{
    static const Confirmation confirmation = {"Give up this run?", "Start again", restart_run};
    (void)page;
    const char *title = play_episode(&shell->play)->title;
    uint32_t finished = play_session(&shell->play)->progress.levels_finished;
    rows_add_restart_level(shell, "This level");
    menu_add(shell,
             (Row){"The whole run" FONT_ELLIPSIS, .opens = &screen_confirm, .data = &confirmation,
                   .help = menu_text(shell, "Back to the start of %s.", title),
                   .text = menu_text(shell, "You have finished %u %s of %s", finished,
                                     finished == 1 ? "level" : "levels", title)});
    rows_add_back(shell, "Cancel");
}

const Screen screen_restart = {"Restart", build, .is_narrow = true};
