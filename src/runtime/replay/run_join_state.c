/* run_join_state.c: a run's present, passed to another machine in the form of a replay. */
#include "base/text.h"
#include "runtime/replay/run_private.h"

static bool add_key_as_tick_0(Recording *recording, Session *session)
{
    Progress progress = session->progress;
    Keyframe key;
    session_renumber(session);
    bool made = keyframe_make(session, &key);
    session->progress = progress;
    return made && recording_add_keyframe(recording, &key);
}

void run_write_join_state(Run *run, Writer *out)
{
    Session *session = run->session;
    Recording recording = {0};
    recording_begin(&recording, &session->source);
    text_copy(recording.level, sizeof recording.level, session_level(session)->name);
    bool is_start = session->progress.tick == 0 && !(run_marks(run) & MARKS_OF_MID_PLAY);
    recording.marks = is_start ? 0 : MARK_JOINED;
    out->failed |=
        !recording_add_level_files(&recording, session) || !add_key_as_tick_0(&recording, session);
    chunks_write_signature(out, FILE_KIND_REPLAY);
    recording_write(&recording, 0, &(WritePosition){0}, out);
    chunks_write_end(out);
    recording_free(&recording);
}

static bool can_follow(const Recording *recording, Error *error)
{
    const Game *game = recording->game;
    if (recording->rules_version != game->rules_version) {
        return error_fail(error,
                          "it has version %u of the rules of %s, and this Warren has version %u",
                          recording->rules_version, game->title, game->rules_version);
    }
    return (recording->length == 0 && recording_keyframe_before(recording, 0)) ||
           error_fail(error, "it holds no state");
}

Run *run_open_join_state(Bytes join_state, const Search *search, Error *error)
{
    Recording recording = {0};
    bool is_read = recording_read(&recording, join_state, FILE_KIND_REPLAY, search, error) &&
                   can_follow(&recording, error);
    Session *session = is_read ? run_open_session(&recording, NULL, search, true, error) : NULL;
    if (!session) {
        recording_free(&recording);
        return NULL;
    }
    uint32_t marks = recording.marks & MARK_JOINED;
    Run *run = run_adopt(session, &recording, session->source.level, error);
    if (run &&
        !(run_enter_keyframe(run, recording_keyframe_before(&run->recording, 0), NULL, error) &&
          run_begin_recording(run, marks, error))) {
        run_close(run);
        return NULL;
    }
    return run;
}
