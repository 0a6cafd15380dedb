#include "runtime/session/history.h"

#include <lz4.h>
#include <stdlib.h>
#include <string.h>

static size_t count_up_to(const History *history, uint32_t tick)
{
    size_t count = history->count;
    while (count > 0 && history->entries[count - 1].tick > tick) {
        count--;
    }
    return count;
}

static void release(History *history, HistoryEntry *entry)
{
    history->byte_count -= (size_t)entry->packed_size;
    free(entry->packed);
}

static void thin_out(History *history)
{
    size_t kept = 0;
    for (size_t i = 0; i < history->count; i++) {
        if (i % 2 == 0 && i <= history->count / 2) {
            release(history, &history->entries[i]);
        } else {
            history->entries[kept++] = history->entries[i];
        }
    }
    history->count = kept;
}

static char *scratch_room(History *history, size_t size)
{
    history->scratch.size = 0;
    history->scratch.failed = false;
    return (char *)writer_extend(&history->scratch, size);
}

static HistoryEntry pack(History *history, const Session *session)
{
    HistoryEntry entry = {.tick = session->progress.tick,
                          .plain_size = (int)session_snapshot_size(session)};
    int bound = LZ4_compressBound(entry.plain_size);
    char *plain = scratch_room(history, (size_t)entry.plain_size + (size_t)bound);
    if (!plain) {
        return entry;
    }
    char *packed = plain + entry.plain_size;
    session_snapshot(session, plain);
    entry.packed_size = LZ4_compress_default(plain, packed, entry.plain_size, bound);
    entry.packed = entry.packed_size > 0 ? malloc((size_t)entry.packed_size) : NULL;
    if (entry.packed) {
        memcpy(entry.packed, packed, (size_t)entry.packed_size);
    }
    return entry;
}

void history_note(History *history, const Session *session)
{
    uint32_t tick = session->progress.tick;
    if (tick % HISTORY_SPACING_TICKS != 0) {
        return;
    }
    const HistoryEntry *held = history_before(history, tick);
    HistoryEntry entry = held && held->tick == tick ? (HistoryEntry){0} : pack(history, session);
    if (!entry.packed) {
        return;
    }
    history->byte_count += (size_t)entry.packed_size;
    while (history->count == HISTORY_MAX_ENTRIES ||
           (history->count > 0 && history->byte_count > HISTORY_MAX_BYTES)) {
        thin_out(history);
    }
    size_t index = count_up_to(history, tick);
    HistoryEntry *slot = &history->entries[index];
    memmove(slot + 1, slot, (history->count++ - index) * sizeof *slot);
    *slot = entry;
}

const HistoryEntry *history_before(const History *history, uint32_t tick)
{
    size_t count = count_up_to(history, tick);
    return count > 0 ? &history->entries[count - 1] : NULL;
}

bool history_restore(History *history, const HistoryEntry *entry, Session *session, Error *error)
{
    char *plain = scratch_room(history, (size_t)entry->plain_size);
    if (!plain) {
        return error_fail(error, "out of memory");
    }
    LZ4_decompress_safe(entry->packed, plain, entry->packed_size, entry->plain_size);
    return session_restore(session, writer_bytes(&history->scratch), error);
}

void history_drop_from(History *history, uint32_t tick)
{
    while (history->count > 0 && history->entries[history->count - 1].tick >= tick) {
        release(history, &history->entries[--history->count]);
    }
}

void history_free(History *history)
{
    history_drop_from(history, 0);
    writer_free(&history->scratch);
}
