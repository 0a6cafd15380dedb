/* snapshot.c: a whole session as one block of memory: a head, then the state and the suspended
 * state, both packed. */
#include "base/text.h"
#include "game_api/state_block.h"
#include "runtime/session/session.h"

#include <string.h>

typedef struct {
    Progress progress;
    char level[LEVEL_NAME_MAX_BYTES];
    char suspended_level[LEVEL_NAME_MAX_BYTES]; /* Empty for none. */
} SnapshotHead;

size_t session_snapshot_size(const Session *session)
{
    const LevelInstance *suspended = &session->suspended;
    size_t size =
        sizeof(SnapshotHead) + state_packed_size(session_level(session), session_state(session));
    if (suspended->loaded) {
        size += state_packed_size(&suspended->loaded->level, suspended->state.data);
    }
    return size;
}

void session_snapshot(const Session *session, void *out)
{
    const LevelInstance *current = &session->current;
    const LevelInstance *suspended = &session->suspended;
    uint8_t *states = (uint8_t *)out + sizeof(SnapshotHead);
    SnapshotHead head = {.progress = session->progress};
    text_copy(head.level, sizeof head.level, current->loaded->level.name);
    states += state_pack(&current->loaded->level, current->state.data, states);
    if (suspended->loaded) {
        text_copy(head.suspended_level, sizeof head.suspended_level, suspended->loaded->level.name);
        state_pack(&suspended->loaded->level, suspended->state.data, states);
    }
    memcpy(out, &head, sizeof head);
}

/* Readies the session for states of these levels, which the caller then fills in. On failure
 * nothing changes. */
static bool make_way(Session *session, const Progress *progress, LoadedLevel *current,
                     LoadedLevel *suspended, Error *error)
{
    if (!state_buffer_reserve(&session->current.state, &current->level) ||
        (suspended && !state_buffer_reserve(&session->suspended.state, &suspended->level))) {
        return error_fail(error, "%s: out of memory", current->level.name);
    }
    session->current.loaded = current;
    session->current.state.size = current->level.state_size;
    session->suspended.loaded = suspended;
    if (suspended) {
        session->suspended.state.size = suspended->level.state_size;
    }
    session->progress = *progress;
    session->previous.size = 0;
    step_output_reset(&session->output);
    return true;
}

bool session_place(Session *session, const Progress *progress, LoadedLevel *current,
                   const void *state, LoadedLevel *suspended, const void *suspended_state,
                   Error *error)
{
    if (!make_way(session, progress, current, suspended, error)) {
        return false;
    }
    state_copy(&current->level, session->current.state.data, state);
    if (suspended) {
        state_copy(&suspended->level, session->suspended.state.data, suspended_state);
    }
    return true;
}

bool session_place_previous(Session *session, const void *state)
{
    return state_buffer_copy(&session->previous, session_level(session), state);
}

bool session_restore(Session *session, Bytes snapshot, Error *error)
{
    SnapshotHead head;
    if (snapshot.size < sizeof head) {
        return error_fail(error, "the snapshot is cut short");
    }
    memcpy(&head, snapshot.data, sizeof head);
    head.level[sizeof head.level - 1] = '\0';
    head.suspended_level[sizeof head.suspended_level - 1] = '\0';

    LoadedLevel *current = session_find_level(session, head.level, error);
    LoadedLevel *suspended = NULL;
    if (current && head.suspended_level[0]) {
        suspended = session_find_level(session, head.suspended_level, error);
    }
    if (!current || (head.suspended_level[0] && !suspended)) {
        return false;
    }
    Bytes states = {snapshot.data + sizeof head, snapshot.size - sizeof head};
    size_t first_size = state_measure_packed(&current->level, states);
    Bytes rest = {states.data + first_size, states.size - first_size};
    size_t second_size = suspended ? state_measure_packed(&suspended->level, rest) : 0;
    if (first_size == 0 || (suspended && second_size == 0) || second_size != rest.size) {
        return error_fail(error, "the snapshot does not fit %s", head.level);
    }
    if (!make_way(session, &head.progress, current, suspended, error)) {
        return false;
    }
    state_unpack(&current->level, states.data, session->current.state.data);
    if (suspended) {
        state_unpack(&suspended->level, rest.data, session->suspended.state.data);
    }
    return true;
}
