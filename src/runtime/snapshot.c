/* snapshot.c: a whole session as one block of memory: a head, the state, the suspended state. */
#include "base/text.h"
#include "runtime/session.h"

#include <string.h>

typedef struct {
    Progress progress;
    char level[LEVEL_NAME_MAX_BYTES];
    char suspended_level[LEVEL_NAME_MAX_BYTES]; /* Empty for none. */
} SnapshotHead;

static size_t state_size(const LoadedLevel *loaded)
{
    return loaded ? loaded->level.state_size : 0;
}

size_t session_snapshot_size(const Session *session)
{
    return sizeof(SnapshotHead) + state_size(session->current.loaded) +
           state_size(session->suspended.loaded);
}

void session_snapshot(const Session *session, void *out)
{
    const Scene *current = &session->current;
    const Scene *suspended = &session->suspended;
    uint8_t *states = (uint8_t *)out + sizeof(SnapshotHead);
    SnapshotHead head = {.progress = session->progress};
    text_copy(head.level, sizeof head.level, current->loaded->level.name);
    memcpy(states, current->state.data, current->state.size);
    if (suspended->loaded) {
        text_copy(head.suspended_level, sizeof head.suspended_level, suspended->loaded->level.name);
        memcpy(states + current->state.size, suspended->state.data, suspended->state.size);
    }
    memcpy(out, &head, sizeof head);
}

/* Makes room without changing the content. */
static bool reserve(Writer *buffer, size_t size)
{
    size_t used = buffer->size;
    bool has_room = size <= buffer->capacity || writer_extend(buffer, size - used);
    buffer->size = used;
    buffer->failed = false;
    return has_room;
}

static void fill_scene(Scene *scene, LoadedLevel *loaded, const void *state)
{
    scene->loaded = loaded;
    if (loaded) {
        scene->state.size = loaded->level.state_size;
        memcpy(scene->state.data, state, scene->state.size);
    }
}

bool session_place(Session *session, const Progress *progress, LoadedLevel *current,
                   const void *state, LoadedLevel *suspended, const void *suspended_state,
                   Error *error)
{
    if (!reserve(&session->current.state, state_size(current)) ||
        !reserve(&session->suspended.state, state_size(suspended))) {
        return error_fail(error, "%s: out of memory", current->level.name);
    }
    fill_scene(&session->current, current, state);
    fill_scene(&session->suspended, suspended, suspended_state);
    session->progress = *progress;
    session->previous.size = 0;
    step_output_reset(&session->output);
    return true;
}

bool session_place_previous(Session *session, const void *state)
{
    size_t size = session->current.state.size;
    if (!reserve(&session->previous, size)) {
        return false;
    }
    session->previous.size = size;
    memcpy(session->previous.data, state, size);
    return true;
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
    if (snapshot.size != sizeof head + state_size(current) + state_size(suspended)) {
        return error_fail(error, "the snapshot does not fit %s", head.level);
    }
    const uint8_t *states = snapshot.data + sizeof head;
    return session_place(session, &head.progress, current, states, suspended,
                         states + state_size(current), error);
}
