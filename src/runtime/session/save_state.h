/* save_state.h: a session at one tick, in the lasting form that saves and replays hold.
 *
 * Unlike a snapshot it is tagged, so later releases read it, and it is checked before use.
 */
#pragma once

#include "runtime/session/session.h"

typedef struct {
    bool happened; /* The rules or the level's files have changed since it was stored. */
    Resumption resumption;
} Migration;

/* A session's progress and states, borrowed from the session or from an arena. */
typedef struct {
    Progress progress;
    LoadedLevel *level, *suspended_level; /* The second may be NULL. */
    const void *state, *suspended_state;
    Migration migration; /* Set by save_state_load. */
} SaveState;

extern const FieldList progress_fields;

/* Valid until the session changes. */
SaveState save_state_of(const Session *session);

uint64_t save_state_hash(const Game *game, const SaveState *saved);
/* Writes a line for each of the first few values that differ. */
void save_state_diff(const Game *game, const SaveState *actual, const SaveState *expected,
                     Writer *out);

/* What the file around a stored save state says of it. The first release's save states say nothing
 * of themselves. */
typedef struct {
    uint32_t rules_version;
    const DataFile *files; /* Of two with one name, the first counts. */
    size_t file_count;
} SaveStateOrigin;

void save_state_save(const Game *game, const SaveState *saved, Writer *out);
/* Loads the levels that it names into the session's cache, and leaves the session's tick alone. A
 * state of other rules, or of a level that has changed since, is carried over to today's. */
bool save_state_load(Session *session, Bytes stored, const SaveStateOrigin *origin, Arena *arena,
                     SaveState *saved, Error *error);

/* Makes the session this save state, which must not be its own. */
bool save_state_enter(Session *session, const SaveState *saved, Error *error);
