#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"
#include "runtime/replay/input_text.h"

enum {
    /* After an edit, the rest of the run is simulated so much in each frame. */
    TICKS_SIMULATED_A_FRAME = 1000,
    SAVE_EVERY_SECONDS = 30,
    SCROLL_MARGIN_ROWS = 3,
};

static void choose_columns(Studio *studio, const Game *game)
{
    uint32_t used = game_buttons(game);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if ((action <= ACTION_DOWN || action_defs[action].button & used) &&
            studio->column_count < ROLL_MAX_COLUMNS) {
            studio->columns[studio->column_count++] = action;
        }
    }
}

bool shell_open_studio(Shell *shell, Error *error)
{
    Play *play = &shell->play;
    Studio *studio = &play->studio;
    if (!play->run || shell->online.net) {
        return error_fail(error, "The piano roll needs a level or a replay, and no online game");
    }
    /* A file that already holds play by hand stays as it is. */
    bool takes_record = run_is_playback(play->run) || run_length(play->run) == 0;
    if (!autosave(shell, error)) {
        return false;
    }
    results_note_score(shell);
    if (!movie_open(&studio->movie, play->run, error)) {
        movie_free(&studio->movie);
        return false;
    }
    if (takes_record && play->record_path) {
        text_copy(studio->replay_path, sizeof studio->replay_path, play->record_path);
        studio->saved_version = UINT32_MAX;
    }
    if (text_ends_with_nocase(run_name(play->run), INPUT_TEXT_ENDING)) {
        studio_watch_text(studio, run_name(play->run));
    }
    play->record_path = NULL;
    play->is_paused = play->shows_watch = true;
    play->waits_for_key = false;
    play->unsaved_ns = 0;
    studio->slot = 1;
    choose_columns(studio, session_game(play_session(play)));
    studio_find_slots(shell);
    seats_assign(&shell->devices, 1);
    studio_seek(shell, movie_playhead(&studio->movie));
    menu_close_all(shell);
    return true;
}

void studio_free(Studio *studio)
{
    movie_free(&studio->movie);
    ARRAY_FREE(&studio->clipboard);
    canvas_free(&studio->canvas);
    *studio = (Studio){0};
}

void studio_play_on(Shell *shell)
{
    Play *play = &shell->play;
    Error error;
    if (shell_check(shell, studio_save_changes(shell, &error), &error)) {
        studio_free(&play->studio);
        seats_assign(&shell->devices, play_local_players(shell));
        play_go_live(shell);
        play->waits_for_key = true;
    }
}

void studio_show_row(Studio *studio, uint32_t row)
{
    int32_t shown = (int32_t)studio_rows_shown(studio);
    int32_t margin = int_min(SCROLL_MARGIN_ROWS, (shown - 1) / 2);
    int32_t top = int_clamp((int32_t)studio->top_row, (int32_t)row + margin + 1 - shown,
                            (int32_t)row - margin);
    if (int_abs(top - (int32_t)studio->top_row) > shown) {
        top = (int32_t)row - shown / 2;
    }
    studio->top_row = (uint32_t)int_max(top, 0);
}

static void select_row(Studio *studio, uint32_t row)
{
    studio->anchor = studio->row = row;
    studio_show_row(studio, row);
}

void studio_seek(Shell *shell, int64_t tick)
{
    Studio *studio = &shell->play.studio;
    uint32_t row = (uint32_t)int_clamp((int32_t)tick, 0, MOVIE_MAX_TICKS);
    Error error;
    mixer_stop_sounds(shell->mixer);
    shell_check(shell, movie_seek(&studio->movie, row, &error), &error);
    studio->has_recorded = false;
    select_row(studio, row);
}

void studio_tick(Shell *shell)
{
    Play *play = &shell->play;
    Studio *studio = &play->studio;
    if (studio->is_recording && play_session(play)->progress.outcome == WARREN_PLAYING) {
        studio_record(shell, play_take_input(shell, 0));
    }
    if (!movie_step(&studio->movie)) {
        play->is_paused = true;
        play->owed = 0;
        mixer_stop_sounds(shell->mixer);
    }
    select_row(studio, movie_playhead(&studio->movie));
}

void studio_advance(Shell *shell, int64_t elapsed_ns)
{
    Play *play = &shell->play;
    Movie *movie = &play->studio.movie;
    Error error;
    studio_repeat_key(shell, elapsed_ns);
    studio_scroll_at_edge(shell, elapsed_ns);
    play->unsaved_ns += elapsed_ns;
    if (!play->is_paused) {
        return;
    }
    if (!movie_is_simulated(movie)) {
        shell_check(shell, movie_simulate(movie, TICKS_SIMULATED_A_FRAME, &error), &error);
    } else if (play->unsaved_ns >= SAVE_EVERY_SECONDS * NS_PER_SECOND) {
        play->unsaved_ns = 0;
        shell_check(shell, studio_save_changes(shell, &error), &error);
    }
}
