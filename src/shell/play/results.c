/* results.c: turns what a live run achieves into records. */
#include "shell/state.h"

#include "base/text.h"

#include <string.h>

void results_describe_marks(char text[UI_TEXT_MAX_BYTES], uint32_t marks)
{
    text[0] = '\0';
    for (const MarkName *name = mark_names; name->mark; name++) {
        size_t used = strlen(text);
        if (marks & name->mark) {
            text_format(text + used, UI_TEXT_MAX_BYTES - used, "%s%s", used ? ", " : "",
                        name->word);
        }
    }
}

static uint32_t offer(Shell *shell, const Split *split, bool is_whole_run, uint64_t time_us)
{
    Run *run = shell->play.run;
    Session *session = run_session(run);
    if (shell->options.unattended || run_is_playback(run) || session->source.has_input_log ||
        session->source.setup.player_count > 1 || session->source.setup.mutator_count > 0 ||
        run_marks(run) & MARKS_UNRANKED) {
        return 0;
    }
    const Game *game = session_game(session);
    char options[RECORD_OPTIONS_MAX_BYTES];
    records_options_text(options, game, &session->source.setup.options);
    uint64_t level_key =
        is_whole_run ? shell->play.first_level_key : records_key_of_level(session, split->level);
    Record result = {
        .key = {game->id, level_key, game->rules_version, options, is_whole_run,
                .is_assisted = run_marks(run) != 0},
        .level = split->level,
        .title = split->title,
        .time_us = time_us,
        .score = is_whole_run ? game->observe(session_state(session), 0).score : 0,
    };
    if (is_whole_run) {
        result.key.splits = run_splits(run, &result.key.split_count);
    }
    return records_offer(&shell->records, &result, run, &shell->warnings);
}

void results_note_score(Shell *shell)
{
    size_t count = 0;
    const Split *splits = run_splits(shell->play.run, &count);
    if (count > 0) {
        offer(shell, splits, true, 0);
    }
}

int32_t results_best_score(Shell *shell)
{
    size_t split_count = 0;
    const Split *first = run_splits(shell->play.run, &split_count);
    const char *game_id = session_game(play_session(&shell->play))->id;
    size_t count = split_count > 0 ? records_count(&shell->records, &shell->warnings) : 0;
    int32_t best = 0;
    for (size_t i = 0; i < count; i++) {
        Record record = records_at(&shell->records, i);
        if (record_is_of_level(&record, shell->play.first_level_key, first->level) &&
            strcmp(record.key.game_id, game_id) == 0) {
            best = int_max(best, record.score);
        }
    }
    return best;
}

/* A level's time counts every stay in it: a side level or a restart splits it in several. */
static void note_level(Shell *shell, const Split *splits, size_t finished)
{
    uint64_t time_us = 0;
    for (size_t i = 0; i <= finished; i++) {
        if (strcmp(splits[i].level, splits[finished].level) == 0) {
            time_us += splits[i].end_us - splits[i].start_us;
        }
    }
    Split split = splits[finished];
    episode_note_finish(shell, &split);
    char time[TIME_TEXT_MAX_BYTES];
    ui_format_time(time, time_us);
    if (offer(shell, &split, false, time_us) & BEAT_TIME) {
        char text[UI_TEXT_MAX_BYTES];
        text_format(text, sizeof text, FONT_STAR " Best time for %s: %s", split.title, time);
        shell_congratulate(shell, text);
    }
}

void results_note_tick(Shell *shell, uint32_t levels_finished_before)
{
    const Session *session = play_session(&shell->play);
    const Progress *progress = &session->progress;
    size_t count = 0;
    const Split *splits = run_splits(shell->play.run, &count);
    size_t since_finished = progress->outcome == WARREN_PLAYING ? 2 : 1;
    bool is_beaten =
        progress->levels_finished > levels_finished_before && !session->output.leaves_unbeaten;
    if (is_beaten && count >= since_finished) {
        note_level(shell, splits, count - since_finished);
    }
    if (progress->outcome == WARREN_WON) {
        episode_note_finish(shell, NULL);
        episode_retire_saves(shell);
    }
    splits = run_splits(shell->play.run, &count);
    if (progress->outcome != WARREN_PLAYING && count > 0) {
        Split first = splits[0];
        offer(shell, &first, true,
              progress->outcome == WARREN_WON ? run_time_us(shell->play.run) : 0);
    }
}
