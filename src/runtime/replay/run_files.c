/* run_files.c: opening and writing the files of a run. */
#include "base/text.h"
#include "runtime/replay/input_text.h"
#include "runtime/replay/run_private.h"

Run *run_open_file(const char *path, FileKind kind, const Search *search, bool exact, Error *error)
{
    Recording recording = {0};
    if (!recording_load(&recording, path, kind, search, error)) {
        recording_free(&recording);
        return NULL;
    }
    Search own = *search;
    own.is_replaying = kind == FILE_KIND_REPLAY;
    Session *session = run_open_session(&recording, path, &own, exact, error);
    if (!session) {
        recording_free(&recording);
        error_prefix(error, "%s", path);
        return NULL;
    }
    if (recording.cut_short) {
        warn_user(search->warnings, "%s: cut short after tick %u", path, recording.length);
    }
    return run_adopt(session, &recording, path, error);
}

/* Playback of any inputs: one for each player in turn, tick after tick. */
static Run *run_open_inputs(Session *session, const WarrenInput *inputs, uint32_t tick_count,
                            uint32_t marks, Error *error)
{
    size_t players = session->source.setup.player_count;
    Run *run = run_start(session, error);
    if (!run) {
        return NULL;
    }
    run_mark(run, marks);
    for (uint32_t i = 0; i < tick_count && i < RECORDING_MAX_TICKS; i++) {
        if (!run_step(run, inputs + i * players)) {
            warn_user(session->source.warnings,
                      "the game ends at tick %u; %u more ticks of input are left out", i,
                      tick_count - i);
            break;
        }
    }
    if (!run_turn_to_playback(run, error)) {
        run_close(run);
        return NULL;
    }
    return run;
}

Run *run_open_input_log(Session *session, Error *error)
{
    const GameSource *source = &session->source;
    return run_open_inputs(session, source->inputs, source->tick_count, MARK_SCRIPTED, error);
}

bool run_is_recording_path(const char *path)
{
    return text_ends_with_nocase(path, REPLAY_ENDING) || text_ends_with_nocase(path, SAVE_ENDING);
}

FileKind run_file_kind(const char *path)
{
    return text_ends_with_nocase(path, SAVE_ENDING) ? FILE_KIND_SAVE : FILE_KIND_REPLAY;
}

bool run_is_replay_path(const char *path, const Search *search)
{
    return !file_is_folder(path) &&
           (run_is_recording_path(path) || text_ends_with_nocase(path, INPUT_TEXT_ENDING) ||
            search_find_input_log_reader(search, path));
}

Run *run_open_replay(const char *path, const Search *search, Error *error)
{
    bool is_text = text_ends_with_nocase(path, INPUT_TEXT_ENDING);
    if (is_text || search_find_input_log_reader(search, path)) {
        GameSource source;
        bool opened = is_text ? input_text_open(&source, path, search, error)
                              : source_open(&source, &(SourceRequest){.path = path}, search, error);
        Session *session = opened ? session_open(&source, error) : NULL;
        Run *run = session ? run_open_input_log(session, error) : NULL;
        if (run) {
            text_copy(run->name, sizeof run->name, path);
        }
        return run;
    }
    Run *run = run_open_file(path, run_file_kind(path), search, false, error);
    if (run) {
        run_follow_start(run);
    }
    return run;
}

void run_encode(const Run *run, FileKind kind, bool to_current_tick, Writer *out)
{
    uint32_t tick = run->session->progress.tick;
    uint32_t length = to_current_tick ? tick : run->recording.length;
    chunks_write_signature(out, kind);
    recording_write(&run->recording, length, &(WritePosition){0}, out);
    const Keyframe *last = recording_keyframe_before(&run->recording, length);
    if (tick == length && (!last || last->tick < length || kind == FILE_KIND_SAVE)) {
        Keyframe key;
        out->failed |= !keyframe_make(run->session, &key);
        keyframe_write(&key, out);
        writer_free(&key.packed);
    }
}

bool run_write_encoded(const Run *run, Writer *encoded, const char *path, bool waits_for_disk,
                       Error *error)
{
    bool written = false;
    if (encoded->failed) {
        error_set(error, "%s: out of memory", path);
    } else if (encoded->size > FILE_MAX_BYTES) {
        error_set(error, "%s: larger than the limit of %zu bytes", path, FILE_MAX_BYTES);
    } else if (waits_for_disk) {
        written = file_write(path, writer_bytes(encoded), error);
    } else {
        written = file_write_derived(path, writer_bytes(encoded), error);
    }
    writer_free(encoded);
    if (written) {
        run_remember_data(run);
    }
    return written;
}

bool run_write_replay(Run *run, const char *path, Error *error)
{
    Writer out = {0};
    run_encode(run, FILE_KIND_REPLAY, !run->is_playback, &out);
    chunks_write_end(&out);
    return run_write_encoded(run, &out, path, true, error);
}

bool run_write_bare_replay(Run *run, const char *path, Error *error)
{
    if (run->recording.marks & MARKS_OF_MID_PLAY) {
        return error_fail(error, "%s: it begins in mid-play, so it needs its keyframes", run->name);
    }
    Writer out = {0};
    uint32_t length = run->is_playback ? run->recording.length : run->session->progress.tick;
    chunks_write_signature(&out, FILE_KIND_REPLAY);
    recording_write(&run->recording, length, &(WritePosition){.is_bare = true}, &out);
    chunks_write_end(&out);
    return run_write_encoded(run, &out, path, true, error);
}
