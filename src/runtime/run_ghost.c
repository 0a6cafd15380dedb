/* run_ghost.c: a replay kept in step with a run, level by level, to be drawn beside it. */
#include "base/text.h"
#include "runtime/run_private.h"

bool run_set_ghost(Run *run, const char *path, const Search *search, Error *error)
{
    Run *ghost = path ? run_open_replay(path, search, error) : NULL;
    if (path && !ghost) {
        return false;
    }
    if (ghost && ghost->recording.game != run->recording.game) {
        error_set(error, "%s: a replay of %s, not of %s", path, ghost->recording.game->title,
                  run->recording.game->title);
        run_close(ghost);
        return false;
    }
    run_close(run->ghost);
    run->ghost = ghost;
    return true;
}

const Split *run_ghost_splits(const Run *run, size_t *count)
{
    *count = 0;
    return run->ghost ? run_splits(run->ghost, count) : NULL;
}

/* The ghost's stay that matches this one: its second in a level for our second, or its last. */
static const Split *find_rival_split(const Run *run)
{
    const char *level = session_level(run->session)->name;
    size_t count = 0;
    size_t visits = 0;
    const Split *splits = run_splits(run, &count);
    for (size_t i = 0; i < count && splits[i].first_tick <= run->session->progress.tick; i++) {
        visits += text_equal_nocase(splits[i].level, level);
    }
    const Split *rival = NULL;
    splits = run_ghost_splits(run, &count);
    for (size_t i = 0; i < count && visits > 0; i++) {
        if (text_equal_nocase(splits[i].level, level)) {
            rival = &splits[i];
            visits--;
        }
    }
    return rival;
}

/* NULL if the ghost never comes to this level, or has left it. */
static const Session *place_ghost(Run *run)
{
    const Split *rival = find_rival_split(run);
    uint32_t level_tick = run->session->progress.level_tick;
    Error error;
    if (!rival || level_tick >= rival->last_tick - rival->first_tick ||
        !run_seek(run->ghost, rival->first_tick + level_tick, &error)) {
        return NULL;
    }
    const Level *ours = session_level(run->session);
    const Level *theirs = session_level(run->ghost->session);
    bool fits =
        text_equal_nocase(ours->name, theirs->name) && ours->state_size == theirs->state_size;
    return fits ? run->ghost->session : NULL;
}

bool run_draw(Run *run, const DrawRequest *request, Canvas *canvas, Error *error)
{
    DrawRequest haunted = *request;
    const Session *ghost = run->ghost ? place_ghost(run) : NULL;
    if (ghost) {
        haunted.ghost_previous = session_previous_state(ghost);
        haunted.ghost_current = session_state(ghost);
    }
    return session_draw(run->session, &haunted, canvas, error);
}
