/* history.h: compressed snapshots of a run's past, for rewinding and seeking quickly.
 *
 * It stays within HISTORY_MAX_BYTES by thinning out its older half. It is only a shortcut: any tick
 * can be reached from the recording, so running out of memory loses nothing. A zeroed History is
 * empty, and its owner calls history_free.
 */
#pragma once

#include "runtime/session/session.h"

enum { HISTORY_SPACING_TICKS = 32, HISTORY_MAX_ENTRIES = 8192 };

#define HISTORY_MAX_BYTES (48 * MIB)

typedef struct {
    uint32_t tick;
    int plain_size, packed_size;
    char *packed;
} HistoryEntry;

typedef struct {
    HistoryEntry entries[HISTORY_MAX_ENTRIES]; /* In order of tick. */
    size_t count;
    size_t byte_count;
    Writer scratch;
} History;

/* Keeps the session's tick, if it is one of those that are kept. */
void history_note(History *history, const Session *session);
/* The last entry at or before the tick, or NULL. */
const HistoryEntry *history_before(const History *history, uint32_t tick);
bool history_restore(History *history, const HistoryEntry *entry, Session *session, Error *error);
/* Drops the entries at and after this tick. */
void history_drop_from(History *history, uint32_t tick);
void history_free(History *history);
