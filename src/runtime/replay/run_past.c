/* run_past.c: going on from a save or a replay, whose past may have had other rules or levels.
 *
 * Rewinding simulates from the keyframe before its goal. That shows what really happened only if
 * these rules and files reproduce it, so each stretch between two keyframes is first tried
 * against the recorded checks, and rewinding stops at one that fails.
 */
#include "runtime/replay/run_private.h"

bool run_enter_segment(Run *run, const Keyframe *key)
{
    Error error;
    return key ? run_enter_keyframe(run, key, NULL, &error) : session_restart(run->session, &error);
}

bool run_repeat_tick(Run *run, uint32_t tick)
{
    session_step(run->session, recording_inputs(&run->recording, tick));
    return tick_check_matches(&run->checker, run->session, &run->recording, tick);
}

/* Tries the stretch that ends at `true_from`, and extends the true past by it. */
static bool extend_true_past(Run *run)
{
    const Keyframe *key = recording_keyframe_before(&run->recording, run->true_from - 1);
    uint32_t first = key ? key->tick : 0;
    if (!run_enter_segment(run, key)) {
        return false;
    }
    for (uint32_t tick = first + 1; tick <= run->true_from; tick++) {
        if (!run_repeat_tick(run, tick)) {
            return false;
        }
    }
    run->true_from = first;
    return true;
}

bool run_limit_to_true_past(Run *run, uint32_t *tick, Error *error)
{
    if (*tick < run->true_from && !run->past_is_unreachable) {
        while (*tick < run->true_from && !run->past_is_unreachable) {
            run->past_is_unreachable = !extend_true_past(run);
        }
        /* The trials have moved the session, perhaps to a state that never was. */
        const Keyframe *key = recording_keyframe_before(&run->recording, run->true_from);
        if (key ? !run_enter_keyframe(run, key, NULL, error)
                : !session_restart(run->session, error)) {
            return false;
        }
    }
    if (*tick < run->true_from) {
        warn_user(run->session->source.warnings,
                  "rewinding stops here: the earlier play had other rules, or another version of "
                  "the level");
        *tick = run->true_from;
    }
    return true;
}

bool run_go_live(Run *run, uint32_t marks, Error *error)
{
    Recording *recording = &run->recording;
    uint32_t tick = run->session->progress.tick;
    recording_truncate(recording, tick);
    history_drop_from(&run->history, 0);
    recording->cut_short = false;
    recording->marks |= marks;
    run->is_playback = false;
    run->differs = false;
    run->true_from = tick;
    run->session->told_ticks = tick;
    run->past_is_unreachable = false;
    return (recording_add_level_files(recording, run->session) && run_note_poses(run) &&
            run_note_keyframe(run)) ||
           error_fail(error, "out of memory");
}

static void tell_resumption(const Run *run)
{
    if (run->resumption == RESUMED_IN_PLACE) {
        return;
    }
    warn_user(run->session->source.warnings,
              "%s has changed since this save, so play resumes from %s, with everything you had",
              session_level(run->session)->name,
              run->resumption == RESUMED_AT_CHECKPOINT ? "the last checkpoint"
                                                       : "the level's start");
}

bool run_resume_at_end(Run *run, Error *error)
{
    const Keyframe *key = recording_keyframe_after(&run->recording, run->recording.length);
    if (!key) {
        return error_fail(error, "%s: damaged: it holds no state", run->name);
    }
    Migration migration;
    if (!run_enter_keyframe(run, key, &migration, error)) {
        return false;
    }
    run->resumption = migration.resumption;
    tell_resumption(run);
    return run_go_live(run, migration.happened ? MARK_LOADED | MARK_MIGRATED : MARK_LOADED, error);
}

void run_take_over(Run *run)
{
    Error error;
    if (run->is_playback && !run_go_live(run, MARK_TAKEN_OVER, &error)) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
}
