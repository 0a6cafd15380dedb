#include "runtime/replay/verify.h"

#include "base/text.h"
#include "runtime/replay/run_private.h"

/* Whether the session equals the keyframe. If not, the verdict's lines say how. */
static bool matches_keyframe(Session *session, const Recording *claimed, const Keyframe *key,
                             Verdict *verdict)
{
    const Game *game = session_game(session);
    Arena arena = {0};
    SaveState expected;
    Error error;
    verdict->compared_tick = key->tick;
    if (keyframe_load(key, claimed, session, &arena, &expected, &error)) {
        SaveState actual = save_state_of(session);
        save_state_diff(game, &actual, &expected, &verdict->differences);
    } else {
        writer_printf(&verdict->differences, "%s\n", error.message);
    }
    arena_free(&arena);
    return verdict->differences.size == 0 && !verdict->differences.failed;
}

/* A ghost is drawn from the recorded poses, so their places must be as true as the inputs. */
static bool matches_poses(const Session *session, const Recording *claimed, TrackCursor *cursor)
{
    if (!track_next(&claimed->track, cursor)) {
        return true;
    }
    PlayerPose actual[WARREN_MAX_PLAYERS];
    PlayerPose recorded;
    session_poses(session, actual);
    for (uint8_t i = 0; i < claimed->setup.player_count; i++) {
        if (track_cursor_pose(cursor, i, &recorded) && !poses_share_place(&actual[i], &recorded)) {
            return false;
        }
    }
    return true;
}

static bool matches_check(const Run *run, const Recording *claimed, uint32_t tick)
{
    if (tick <= claimed->hashed_ticks || run_length(run) != tick) {
        return tick_check_matches(&run->checker, run->session, claimed, tick);
    }
    /* The run has just worked that out for its own recording. */
    return recording_check(&run->recording, tick) == recording_check(claimed, tick);
}

static void note_difference(Verdict *verdict, uint32_t tick)
{
    if (!verdict->differs) {
        verdict->differs = true;
        verdict->first_difference = tick;
    }
}

/* After a difference it goes on to the next keyframe, where the fields can be named. */
static void simulate(const Recording *claimed, Verdict *verdict)
{
    Run *run = verdict->run;
    TrackCursor poses = {0};
    for (uint32_t tick = 0; tick <= claimed->length; tick++) {
        if (tick > 0 && (!run_step(run, recording_inputs(claimed, tick)) ||
                         !matches_check(run, claimed, tick))) {
            note_difference(verdict, tick);
        }
        if (!matches_poses(run->session, claimed, &poses)) {
            note_difference(verdict, tick);
        }
        const Keyframe *key = recording_keyframe_after(claimed, tick);
        if (key && key->tick == tick && !matches_keyframe(run->session, claimed, key, verdict)) {
            note_difference(verdict, tick);
        }
        if (verdict->differs && (!key || key->tick == tick)) {
            return;
        }
    }
}

bool verify_replay(const char *path, const Search *search, Verdict *verdict, Error *error)
{
    *verdict = (Verdict){0};
    Search judge = *search;
    judge.is_judging = true;
    bool has_checks = run_is_recording_path(path) || !run_is_replay_path(path, search);
    Run *run = has_checks ? run_open_file(path, run_file_kind(path), &judge, true, error)
                          : run_open_replay(path, &judge, error);
    if (!run) {
        return false;
    }
    Recording claimed = run->recording;
    run->recording = (Recording){0};
    verdict->run = run;
    verdict->rules_version = claimed.rules_version;
    verdict->cut_short = claimed.cut_short;
    bool started = run_restart(run, error);
    if (started) {
        run_mark(run, claimed.marks);
        run->recording.rerecords = claimed.rerecords;
        simulate(&claimed, verdict);
    }
    recording_free(&claimed);
    return started;
}

void verdict_free(Verdict *verdict)
{
    run_close(verdict->run);
    writer_free(&verdict->differences);
    *verdict = (Verdict){0};
}
