/* run.c: recording ticks, following a recording, and moving about in it. */
#include "base/text.h"
#include "runtime/replay/run_private.h"

#include <stdlib.h>

#define KEYFRAME_SPACING_US (20 * (uint64_t)US_PER_SECOND)

static uint32_t current_tick(const Run *run)
{
    return run->session->progress.tick;
}

bool run_note_keyframe(Run *run)
{
    Keyframe key;
    run->last_keyframe_us = session_time_us(run->session);
    return keyframe_make(run->session, &key) && recording_add_keyframe(&run->recording, &key);
}

bool run_note_poses(Run *run)
{
    PlayerPose poses[WARREN_MAX_PLAYERS];
    session_poses(run->session, poses);
    return track_set_last(&run->recording.track, current_tick(run), poses);
}

static bool note_level(Run *run)
{
    const Session *session = run->session;
    const Level *level = session_level(session);
    Split split = {.identity = session->current.loaded->identity,
                   .tick_numerator = level->tick_numerator,
                   .tick_denominator = level->tick_denominator,
                   .first_tick = current_tick(run),
                   .start_us = run_time_us(run)};
    text_copy(split.level, sizeof split.level, level->name);
    text_copy(split.title, sizeof split.title, level->title);
    return recording_add_level_files(&run->recording, session) &&
           recording_add_split(&run->recording, &split) && run_note_keyframe(run);
}

bool run_begin_recording(Run *run, uint32_t marks, Error *error)
{
    recording_begin(&run->recording, &run->session->source);
    run->recording.marks = marks;
    run->is_playback = false;
    run->differs = false;
    run->true_from = 0;
    history_drop_from(&run->history, 0);
    history_note(&run->history, run->session);
    return (run_note_poses(run) && note_level(run)) || error_fail(error, "out of memory");
}

/* On failure the session is still the caller's. */
static Run *create_run(Session *session, Recording *recording, const char *name, Error *error)
{
    Run *run = calloc(1, sizeof *run);
    if (!run || !tick_checker_open(&run->checker, session_game(session))) {
        run_close(run);
        recording_free(recording);
        error_set(error, "out of memory");
        return NULL;
    }
    run->session = session;
    run->recording = *recording;
    run->is_playback = true;
    run->size_limit = RECORDING_MAX_BYTES;
    text_copy(run->name, sizeof run->name, name);
    *recording = (Recording){0};
    return run;
}

Run *run_adopt(Session *session, Recording *recording, const char *name, Error *error)
{
    Run *run = create_run(session, recording, name, error);
    if (!run) {
        session_close(session);
    }
    return run;
}

Run *run_start(Session *session, Error *error)
{
    Run *run = run_adopt(session, &(Recording){0}, session->source.level, error);
    if (run && !run_begin_recording(run, 0, error)) {
        run_close(run);
        return NULL;
    }
    return run;
}

void run_close(Run *run)
{
    if (!run) {
        return;
    }
    journal_finish(run);
    run_close(run->ghost);
    track_free(&run->recovered.track);
    tick_checker_close(&run->checker);
    history_free(&run->history);
    recording_free(&run->recording);
    session_close(run->session);
    free(run);
}

Run *run_borrow(Session *session, Error *error)
{
    Run *run = create_run(session, &(Recording){0}, session->source.level, error);
    if (!run) {
        return NULL;
    }
    if (!run_begin_recording(run, 0, error)) {
        run_give_back(run);
        return NULL;
    }
    return run;
}

Session *run_give_back(Run *run)
{
    Session *session = run->session;
    journal_finish(run);
    run->session = NULL;
    run_close(run);
    return session;
}

const Recording *run_recording(const Run *run)
{
    return &run->recording;
}

const char *run_name(const Run *run)
{
    return run->name;
}

Session *run_session(const Run *run)
{
    return run->session;
}

bool run_is_playback(const Run *run)
{
    return run->is_playback;
}

uint32_t run_length(const Run *run)
{
    return run->recording.length;
}

uint64_t run_time_us(const Run *run)
{
    return recording_time_us(&run->recording, session_time_us(run->session));
}

uint32_t run_marks(const Run *run)
{
    return run->recording.marks;
}

void run_mark(Run *run, uint32_t marks)
{
    /* Watching a replay slowly says nothing of how it was made. */
    if (!run->is_playback) {
        run->recording.marks |= marks;
    }
}

const Split *run_splits(const Run *run, size_t *count)
{
    return recording_splits(&run->recording, count);
}

WarrenInput run_last_input(const Run *run, uint8_t player)
{
    bool is_held = current_tick(run) > 0 && current_tick(run) <= run->recording.length &&
                   player < run->recording.setup.player_count;
    return is_held ? recording_inputs(&run->recording, current_tick(run))[player]
                   : (WarrenInput){0};
}

uint64_t run_state_hash(const Run *run)
{
    return run->state_hash;
}

bool run_differs_from(const Run *run, uint32_t *tick)
{
    *tick = run->first_difference;
    return run->differs;
}

static void note_difference(Run *run)
{
    if (!run->is_playback || (run->differs && run->first_difference <= current_tick(run))) {
        return;
    }
    if (!run->differs) {
        bool same_rules = run->recording.rules_version == run->recording.game->rules_version;
        warn_user(run->session->source.warnings,
                  "%s: %sdiffers from tick %u; playing on from its keyframes", run->name,
                  same_rules ? "" : "made under other rules, and ", current_tick(run));
    }
    run->differs = true;
    run->first_difference = current_tick(run);
}

bool run_enter_keyframe(Run *run, const Keyframe *key, Migration *migration, Error *error)
{
    Arena arena = {0};
    SaveState saved;
    bool entered = keyframe_load(key, &run->recording, run->session, &arena, &saved, error) &&
                   save_state_enter(run->session, &saved, error);
    if (entered && migration) {
        *migration = saved.migration;
    }
    arena_free(&arena);
    return entered || error_fail_in(error, "%s", run->name);
}

/* Goes over to the recording's state, if it has one for this tick and that differs. */
static void follow_keyframe(Run *run)
{
    const Keyframe *key = recording_keyframe_before(&run->recording, current_tick(run));
    if (!key || key->tick != current_tick(run)) {
        return;
    }
    Arena arena = {0};
    SaveState saved;
    Error error;
    bool loaded = keyframe_load(key, &run->recording, run->session, &arena, &saved, &error);
    if (loaded && save_state_hash(run->recording.game, &saved) != warren_hash(run->session)) {
        if (key->tick > 0 || !(run->recording.marks & MARKS_OF_MID_PLAY)) {
            note_difference(run);
        }
        loaded = save_state_enter(run->session, &saved, &error);
    }
    if (!loaded) {
        warn_user(run->session->source.warnings, "%s: %s", run->name, error.message);
    }
    arena_free(&arena);
}

void run_follow_start(Run *run)
{
    follow_keyframe(run);
    history_note(&run->history, run->session);
}

/* Under other rules the game may end early: then the way on is the next keyframe. */
static bool skip_to_next_keyframe(Run *run)
{
    const Keyframe *key = recording_keyframe_after(&run->recording, current_tick(run) + 1);
    Error error;
    return key && run_enter_keyframe(run, key, NULL, &error);
}

static bool follow_tick(Run *run)
{
    Session *session = run->session;
    uint32_t tick = current_tick(run) + 1;
    if (tick > run->recording.length) {
        return false;
    }
    if (session->progress.outcome != WARREN_PLAYING) {
        return skip_to_next_keyframe(run);
    }
    session_step(session, recording_inputs(&run->recording, tick));
    bool is_checked = run->is_playback && (!run->differs || tick < run->first_difference);
    if (is_checked && !tick_check_matches(&run->checker, session, &run->recording, tick)) {
        note_difference(run);
    }
    follow_keyframe(run);
    history_note(&run->history, session);
    return true;
}

void run_drop_future(Run *run)
{
    if (current_tick(run) < run->recording.length) {
        journal_keep_future(run);
        recording_truncate(&run->recording, current_tick(run));
        write_position_truncate(&run->journal.written, &run->recording);
        history_drop_from(&run->history, current_tick(run) + 1);
        run->last_keyframe_us = session_time_us(run->session);
    }
}

/* A new recording of a session that stays where it is. */
static bool begin_in_mid_play(Run *run, uint32_t mark, Error *error)
{
    bool was_kept = journal_suspend(run);
    session_renumber(run->session);
    bool begun = run_begin_recording(run, run->recording.marks | mark, error);
    if (was_kept) {
        journal_resume(run);
    }
    return begun;
}

static void continue_in_new_recording(Run *run)
{
    Error error;
    warn_user(run->session->source.warnings, "the recording is full; a new one begins here");
    if (!begin_in_mid_play(run, MARK_CONTINUED, &error)) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
}

/* A title screen comes only at the start, so the game is asked no more once it has been left. */
static void note_title_screen(Run *run)
{
    const Session *session = run->session;
    if (run->recording.title_ticks + 1 == current_tick(run) &&
        session_game(session)->observe(session_state(session), 0).is_at_title) {
        run->recording.title_ticks++;
    }
}

static bool record_tick(Run *run, const WarrenInput *inputs)
{
    Session *session = run->session;
    if (session->progress.outcome != WARREN_PLAYING) {
        return false;
    }
    run_drop_future(run);
    session_step(session, inputs);
    session_sound(session);
    note_title_screen(run);
    TickCheck check = tick_check(&run->checker, session);
    run->state_hash = check.of_state;
    if (!recording_add_tick(&run->recording, inputs, check.whole)) {
        continue_in_new_recording(run);
        return true;
    }
    run_note_poses(run);
    if (session->progress.level_tick == 0) {
        note_level(run);
    } else if (session->progress.outcome != WARREN_PLAYING ||
               session_time_us(session) - run->last_keyframe_us >= KEYFRAME_SPACING_US) {
        run_note_keyframe(run);
    }
    history_note(&run->history, session);
    journal_update(run);
    /* Measured at keyframes only, since that takes a walk over all of them. */
    if (run->last_keyframe_us == session_time_us(session) && !session->source.has_input_log &&
        session->progress.outcome == WARREN_PLAYING &&
        recording_size_bound(&run->recording) > run->size_limit) {
        continue_in_new_recording(run);
    }
    return true;
}

bool run_step_recorded(Run *run)
{
    if (!follow_tick(run)) {
        return false;
    }
    session_sound(run->session);
    return true;
}

bool run_step(Run *run, const WarrenInput *inputs)
{
    static const WarrenInput nothing[WARREN_MAX_PLAYERS];
    if (!run->is_playback) {
        return record_tick(run, inputs ? inputs : nothing);
    }
    return run_step_recorded(run);
}

/* Goes to the latest held state at or before `tick`, unless the current one is nearer. */
static bool approach(Run *run, uint32_t tick, Error *error)
{
    const HistoryEntry *entry = history_before(&run->history, tick);
    const Keyframe *key = recording_keyframe_before(&run->recording, tick);
    int64_t from_here = current_tick(run) <= tick ? (int64_t)current_tick(run) : -1;
    int64_t from_entry = entry ? (int64_t)entry->tick : -1;
    if (key && key->tick > from_here && key->tick > from_entry &&
        run_enter_keyframe(run, key, NULL, error)) {
        return true;
    }
    if (entry && from_entry > from_here) {
        return history_restore(&run->history, entry, run->session, error);
    }
    return from_here >= 0 || session_restart(run->session, error);
}

bool run_seek(Run *run, uint32_t tick, Error *error)
{
    if (tick > run->recording.length) {
        return error_fail(error, "%s: has only %u ticks", run->name, run->recording.length);
    }
    uint32_t from_tick = current_tick(run);
    if (!run->is_playback && !run_limit_to_true_past(run, &tick, error)) {
        return false;
    }
    if (tick < from_tick) {
        run_mark(run, MARK_REWOUND);
    }
    if (!approach(run, tick, error)) {
        return false;
    }
    while (current_tick(run) < tick && follow_tick(run)) {
    }
    return true;
}

bool run_turn_to_playback(Run *run, Error *error)
{
    run->is_playback = true;
    return (run_note_keyframe(run) || error_fail(error, "out of memory")) &&
           run_seek(run, 0, error);
}

bool run_restart(Run *run, Error *error)
{
    if (!session_find_level(run->session, run->session->source.level, error)) {
        return false;
    }
    bool was_kept = journal_suspend(run);
    bool begun = session_restart(run->session, error) && run_begin_recording(run, 0, error);
    if (was_kept) {
        journal_resume(run);
    }
    return begun;
}

Reload run_reload_if_changed(Run *run, Error *error)
{
    Session *session = run->session;
    LoadedLevel *fresh = NULL;
    if (!run->is_playback && !session_find_edit(session, &fresh, error)) {
        return RELOAD_FAILED;
    }
    if (!fresh) {
        return RELOAD_UNCHANGED;
    }
    /* The old recording must end on a state of the old level. */
    run_drop_future(run);
    run_note_keyframe(run);
    if (!session_reload(session, fresh, error) || !begin_in_mid_play(run, MARK_EDITED, error)) {
        return RELOAD_FAILED;
    }
    return RELOAD_DONE;
}
