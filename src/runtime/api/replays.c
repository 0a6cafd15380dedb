/* replays.c: the public API's reading and writing of replays.
 *
 * A game that records keeps only its inputs, so that a tick stays as quick as a bare one. Writing
 * plays them again through a Run, which adds the checks, keyframes and poses.
 */
#include "base/text.h"
#include "runtime/api/embedding.h"
#include "runtime/replay/verify.h"

#include <string.h>

static size_t input_bytes(const Warren *warren)
{
    return warren->source.setup.player_count * sizeof(WarrenInput);
}

void api_log_tick(Warren *warren, const WarrenInput *inputs)
{
    static const WarrenInput nothing[WARREN_MAX_PLAYERS];
    Writer *log = &warren->embedding->log;
    if (!warren->embedding->records || log->failed) {
        return;
    }
    inputs = inputs ? inputs : nothing;
    size_t size = input_bytes(warren);
    uint32_t ticks = 1;
    if (log->size > 0 && memcmp(log->data + log->size - size, inputs, size) == 0) {
        uint8_t *count = log->data + log->size - size - sizeof ticks;
        memcpy(&ticks, count, sizeof ticks);
        ticks++;
        memcpy(count, &ticks, sizeof ticks);
        return;
    }
    writer_put(log, &ticks, sizeof ticks);
    writer_put(log, inputs, size);
}

static void play_log(Run *run, const Writer *log, size_t size)
{
    for (size_t at = 0; at + sizeof(uint32_t) + size <= log->size; at += sizeof(uint32_t) + size) {
        uint32_t ticks = 0;
        WarrenInput inputs[WARREN_MAX_PLAYERS];
        memcpy(&ticks, log->data + at, sizeof ticks);
        memcpy(inputs, log->data + at + sizeof ticks, size);
        for (uint32_t i = 0; i < ticks; i++) {
            run_step(run, inputs);
        }
    }
}

/* It leaves the session wherever it got to. */
static bool record_again(Warren *warren, const char *path, Error *error)
{
    uint64_t hash = warren_hash(warren);
    Run *run = session_restart(warren, error) ? run_borrow(warren, error) : NULL;
    if (!run) {
        return false;
    }
    run_mark(run, MARK_SCRIPTED);
    play_log(run, &warren->embedding->log, input_bytes(warren));
    bool is_written = false;
    if (run_marks(run) & MARK_CONTINUED) {
        error_set(error, "%s: the run is too long for one replay", path);
    } else if (warren_hash(warren) != hash) {
        error_set(error, "%s: the same inputs no longer lead here; has a level changed?", path);
    } else {
        is_written = run_write_replay(run, path, error);
    }
    run_give_back(run);
    return is_written;
}

static bool write_replay(Warren *warren, const char *path, Error *error)
{
    Embedding *embedding = warren->embedding;
    if (!embedding->records) {
        return error_fail(error, "%s: open the game with record=on to write a replay", path);
    }
    if (!text_ends_with_nocase(path, REPLAY_ENDING)) {
        return error_fail(error, "%s: a replay's name ends in %s", path, REPLAY_ENDING);
    }
    Writer present = {0};
    if (embedding->log.failed || !writer_extend(&present, session_snapshot_size(warren))) {
        return error_fail(error, "%s: out of memory", path);
    }
    session_snapshot(warren, present.data);
    session_set_mixer(warren, NULL, 0);
    bool is_written = record_again(warren, path, error);
    if (!is_written) {
        Error lesser;
        session_restore(warren, writer_bytes(&present), &lesser);
    }
    session_set_mixer(warren, embedding->mixer, 0);
    writer_free(&present);
    return is_written;
}

bool warren_write_replay(Warren *warren, const char *path, WarrenError *error)
{
    Error cause;
    return write_replay(warren, path, &cause) || api_fail(&cause, error);
}

static bool take_inputs(const Verdict *verdict, const char *path, Embedding *embedding,
                        Error *error)
{
    const Recording *recording = run_recording(verdict->run);
    if (recording->marks & MARKS_OF_MID_PLAY) {
        return error_fail(error, "%s: it begins in mid-play, so its inputs alone do not repeat it",
                          path);
    }
    if (verdict->differs) {
        bool same_rules = verdict->rules_version == recording->game->rules_version;
        return error_fail(error, "%s: %sdiffers from tick %u", path,
                          same_rules ? "" : "made under other rules, and ",
                          verdict->first_difference);
    }
    size_t count = (size_t)recording->length * recording->setup.player_count;
    if (count > 0 &&
        !ARRAY_APPEND(&embedding->replay_inputs, recording_inputs(recording, 1), count)) {
        return error_fail(error, "%s: out of memory", path);
    }
    return true;
}

Session *api_open_replay(const char *path, const Search *search, Embedding *embedding, Error *error)
{
    Verdict verdict;
    Session *session = NULL;
    if (verify_replay(path, search, &verdict, error) &&
        take_inputs(&verdict, path, embedding, error) &&
        session_restart(run_session(verdict.run), error)) {
        session = run_give_back(verdict.run);
        verdict.run = NULL;
    }
    verdict_free(&verdict);
    return session;
}

uint32_t warren_replay_inputs(const Warren *warren, const WarrenInput **inputs)
{
    *inputs = warren->embedding->replay_inputs.items;
    return (uint32_t)(warren->embedding->replay_inputs.count / warren->source.setup.player_count);
}
