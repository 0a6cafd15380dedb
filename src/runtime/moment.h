/* moment.h: a session at one tick, in the lasting form that saves and replays hold.
 *
 * Unlike a snapshot it is tagged, so later releases read it, and it is checked before use.
 */
#pragma once

#include "runtime/session.h"

typedef struct {
    bool happened; /* The rules or the level's files have changed since it was stored. */
    Resumption resumption;
} Migration;

/* A session's progress and states, borrowed from the session or from an arena. */
typedef struct {
    Progress progress;
    LoadedLevel *level, *suspended_level; /* The second may be NULL. */
    const void *state, *suspended_state;
    Migration migration; /* Set by moment_load. */
} Moment;

extern const FieldList progress_fields;

/* Valid until the session changes. */
Moment moment_of(const Session *session);

uint64_t moment_hash(const Game *game, const Moment *moment);
/* Its two steps, for a caller who wants the hash of the current level's state too. */
uint64_t moment_state_hash(const Game *game, const Moment *moment);
uint64_t moment_hash_with(const Game *game, const Moment *moment, uint64_t state_hash);
/* Writes a line for each of the first few values that differ. */
void moment_diff(const Game *game, const Moment *actual, const Moment *expected, Writer *out);

/* What the file around a stored moment says of it. The first release's moments say nothing of
 * themselves. */
typedef struct {
    uint32_t rules_version;
    const DataFile *files; /* Of two with one name, the first counts. */
    size_t file_count;
} MomentOrigin;

void moment_save(const Game *game, const Moment *moment, Writer *out);
/* Loads the levels that it names into the session's cache, and leaves the session's tick alone. A
 * state of other rules, or of a level that has changed since, is carried over to today's. */
bool moment_load(Session *session, Bytes stored, const MomentOrigin *origin, Arena *arena,
                 Moment *moment, Error *error);

/* Makes the session this moment, which must not be its own. */
bool moment_enter(Session *session, const Moment *moment, Error *error);
