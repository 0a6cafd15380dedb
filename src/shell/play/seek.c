/* seek.c: moves within the open run: by a length of time, or back to a moment that suits. */
#include "shell/state.h"

enum {
    SAFETY_STEP_MS = 100,
    /* Whoever has been in the air for longer is flying, and is left there. */
    LONGEST_FALL_MS = 5000,
    /* Dying, and the question whether to continue, are over within this. */
    LONGEST_DEATH_MS = 60000,
};

void play_seek_ticks(Shell *shell, int64_t ticks)
{
    Run *run = shell->play.run;
    int64_t tick = run_session(run)->progress.tick + ticks;
    if (studio_is_open(&shell->play.studio)) {
        studio_seek(shell, tick);
        return;
    }
    if (tick < 0) {
        tick = 0;
    } else if (tick > run_length(run)) {
        tick = run_length(run);
    }
    Error error;
    mixer_stop_sounds(shell->mixer);
    if (tick != run_session(run)->progress.tick) {
        shell_check(shell, run_seek(run, (uint32_t)tick, &error), &error);
    }
}

/* At least one tick. */
static int64_t ticks_in(const Play *play, int32_t milliseconds)
{
    const Level *level = session_level(play_session(play));
    int64_t ticks = (int64_t)milliseconds * level->tick_denominator / level->tick_numerator / 1000;
    return ticks != 0 ? ticks : int_sign(milliseconds);
}

void play_seek_by(Shell *shell, int32_t milliseconds)
{
    play_seek_ticks(shell, ticks_in(&shell->play, milliseconds));
}

static bool is_dead(const Play *play)
{
    return play_observe(play).is_dead;
}

static bool is_in_danger(const Play *play)
{
    Observation player = play_observe(play);
    return player.is_dead || player.is_falling;
}

/* It never leaves the level. False if the condition still holds when the time is up. */
static bool go_back_while(Shell *shell, bool (*holds)(const Play *), int32_t limit_ms)
{
    const Play *play = &shell->play;
    const Progress *progress = &play_session(play)->progress;
    int64_t step = ticks_in(play, SAFETY_STEP_MS);
    for (int32_t gone_ms = 0; gone_ms < limit_ms; gone_ms += SAFETY_STEP_MS) {
        if (!holds(play) || progress->level_tick == 0) {
            return true;
        }
        play_seek_ticks(shell, -(step < progress->level_tick ? step : progress->level_tick));
    }
    return !holds(play);
}

void play_back_to_safety(Shell *shell)
{
    const Progress *progress = &play_session(&shell->play)->progress;
    go_back_while(shell, is_dead, LONGEST_DEATH_MS);
    int64_t alive_tick = progress->tick;
    if (!go_back_while(shell, is_in_danger, LONGEST_FALL_MS)) {
        play_seek_ticks(shell, alive_tick - progress->tick);
    }
}

static void wait_for_player(Shell *shell)
{
    shell->play.waits_for_key = true;
    menu_close_all(shell);
}

void play_restart_level(Shell *shell)
{
    if (autosave_before(shell, LEAVING_TO_RESTART_LEVEL, NULL)) {
        play_seek_ticks(shell, -(int64_t)play_session(&shell->play)->progress.level_tick);
        menu_close_all(shell);
    }
}

void play_second_chance(Shell *shell, int32_t milliseconds)
{
    go_back_while(shell, is_dead, LONGEST_DEATH_MS);
    play_seek_by(shell, -milliseconds);
    play_back_to_safety(shell);
    wait_for_player(shell);
}

void play_use_continue(Shell *shell)
{
    /* Back to just before the offer lapsed, with a tick in which Jump is up, so that it counts. */
    static const WarrenInput answer[][WARREN_MAX_PLAYERS] = {{{0}}, {{WARREN_BUTTON_JUMP}}};
    play_seek_ticks(shell, -(int64_t)COUNT_OF(answer));
    for (size_t i = 0; i < COUNT_OF(answer); i++) {
        run_step(shell->play.run, answer[i]);
    }
    menu_close_all(shell);
}
