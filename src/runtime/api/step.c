/* step.c: the public API's ways of moving a game through time. */
#include "runtime/api/embedding.h"

#include <string.h>

/* `stride` is the inputs from one tick's to the next's. */
static uint32_t run_ticks(Warren *warren, const WarrenInput *inputs, size_t stride,
                          uint32_t tick_count)
{
    uint32_t done = 0;
    warren->embedding->events.count = 0;
    while (done < tick_count && warren->progress.outcome == WARREN_PLAYING) {
        const WarrenInput *now = inputs ? inputs + done * stride : NULL;
        session_step(warren, now);
        session_sound(warren);
        api_log_tick(warren, now);
        api_events_note(warren);
        done++;
    }
    return done;
}

WarrenOutcome warren_step(Warren *warren, const WarrenInput *inputs)
{
    /* An idle step still ends the last one's motion and sounds. */
    if (run_ticks(warren, inputs, 0, 1) == 0) {
        session_step(warren, NULL);
        session_sound(warren);
    }
    return (WarrenOutcome)warren->progress.outcome;
}

uint32_t warren_hold(Warren *warren, const WarrenInput *inputs, uint32_t tick_count)
{
    return run_ticks(warren, inputs, 0, tick_count);
}

uint32_t warren_play(Warren *warren, const WarrenInput *inputs, uint32_t tick_count)
{
    return run_ticks(warren, inputs, warren->source.setup.player_count, tick_count);
}

bool warren_reset(Warren *warren, uint32_t seed, WarrenError *error)
{
    uint32_t old_seed = warren->source.setup.seed;
    warren->source.setup.seed = seed;
    Error cause;
    if (!session_restart(warren, &cause)) {
        warren->source.setup.seed = old_seed;
        return api_fail(&cause, error);
    }
    warren->told_ticks = 0;
    writer_free(&warren->embedding->log);
    api_events_restart(warren);
    return true;
}

/* A snapshot is the session's, then the log of inputs, and then this. */
typedef struct {
    uint64_t log_size;
    uint32_t seed, log_failed;
} SnapshotTail;

size_t warren_snapshot(const Warren *warren, void *buffer, size_t capacity)
{
    const Writer *log = &warren->embedding->log;
    SnapshotTail tail = {log->size, warren->source.setup.seed, log->failed};
    size_t session_size = session_snapshot_size(warren);
    size_t size = session_size + log->size + sizeof tail;
    if (buffer && capacity >= size) {
        uint8_t *bytes = buffer;
        session_snapshot(warren, bytes);
        if (log->size > 0) {
            memcpy(bytes + session_size, log->data, log->size);
        }
        memcpy(bytes + session_size + log->size, &tail, sizeof tail);
    }
    return size;
}

static bool restore(Warren *warren, Bytes snapshot, Error *error)
{
    SnapshotTail tail;
    if (snapshot.size < sizeof tail) {
        return error_fail(error, "the snapshot is cut short");
    }
    snapshot.size -= sizeof tail;
    memcpy(&tail, snapshot.data + snapshot.size, sizeof tail);
    if (tail.log_size > snapshot.size) {
        return error_fail(error, "the snapshot is cut short");
    }
    snapshot.size -= (size_t)tail.log_size;
    if (!session_restore(warren, snapshot, error)) {
        return false;
    }
    Writer *log = &warren->embedding->log;
    log->size = 0;
    log->failed = tail.log_failed;
    writer_put(log, snapshot.data + snapshot.size, (size_t)tail.log_size);
    warren->source.setup.seed = tail.seed;
    api_events_restart(warren);
    return true;
}

bool warren_restore(Warren *warren, const void *snapshot, size_t size, WarrenError *error)
{
    Error cause;
    return restore(warren, (Bytes){snapshot, size}, &cause) || api_fail(&cause, error);
}
