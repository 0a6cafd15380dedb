/* run_ghost.c: a replay's player, drawn beside a run as far into each level as the run is. */
#include "base/text.h"
#include "runtime/replay/run_private.h"

#include <string.h>

/* Its level is most likely among the files of the run that it is to race. */
static Run *open_ghost(const Run *run, const char *path, const Search *search, Error *error)
{
    const FileSet *files = &run->session->source.files;
    ARRAY_OF(const char *) places = {0};
    for (const Place *place = files->places; place < files->places + files->place_count; place++) {
        if (place->kind != PLACE_MEMORY &&
            (place->role == ROLE_NAMED || place->role == ROLE_HINT)) {
            ARRAY_PUSH(&places, place->path);
        }
    }
    Search wider = *search;
    wider.nearby = (NameList){places.items, places.count};
    Run *ghost = run_open_replay(path, &wider, error);
    ARRAY_FREE(&places);
    return ghost;
}

/* An edit changes a level's content, but another pack's level of that name has another title too.
 * A bare replay has no titles, and the first release stored no identities. */
static bool is_of_level(const Split *split, const LoadedLevel *loaded)
{
    if (!text_equal_nocase(split->level, loaded->level.name)) {
        return false;
    }
    return split->identity == loaded->identity || !split->title[0] ||
           strcmp(split->title, loaded->level.title) == 0;
}

static void warn_of_namesake(const Run *run, const Run *ghost)
{
    const LoadedLevel *loaded = run->session->current.loaded;
    size_t count = 0;
    const Split *splits = run_splits(ghost, &count);
    for (const Split *split = splits; split < splits + count; split++) {
        if (text_equal_nocase(split->level, loaded->level.name) && !is_of_level(split, loaded)) {
            warn_user(run->session->source.warnings,
                      "%s: its %s is another level, \"%s\", so it is not shown in this one",
                      ghost->name, split->level, split->title);
            return;
        }
    }
}

bool run_set_ghost(Run *run, const char *path, const Search *search, Error *error)
{
    Run *ghost = path ? open_ghost(run, path, search, error) : NULL;
    if (path && !ghost) {
        return false;
    }
    if (ghost && ghost->recording.game != run->recording.game) {
        error_set(error, "%s: a replay of %s, not of %s", path, ghost->recording.game->title,
                  run->recording.game->title);
        run_close(ghost);
        return false;
    }
    if (ghost) {
        warn_of_namesake(run, ghost);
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
        if (text_equal_nocase(splits[i].level, level)) {
            visits++;
        }
    }
    const Split *rival = NULL;
    splits = run_ghost_splits(run, &count);
    for (size_t i = 0; i < count && visits > 0; i++) {
        if (is_of_level(&splits[i], run->session->current.loaded)) {
            rival = &splits[i];
            visits--;
        }
    }
    return rival;
}

static bool is_where_key_says(Run *ghost, const Keyframe *key)
{
    PlayerPose simulated[WARREN_MAX_PLAYERS];
    PlayerPose recorded[WARREN_MAX_PLAYERS];
    Error error;
    session_poses(ghost->session, simulated);
    if (!run_enter_keyframe(ghost, key, NULL, &error)) {
        return false;
    }
    session_poses(ghost->session, recorded);
    return poses_share_place(simulated, recorded);
}

/* The first release stored no poses, so they are simulated, from one keyframe to the next. Under
 * other rules that may be a course that was never run. It is kept as far as the ticks' checks
 * agree, or whole if it ends just where the next keyframe has the player. */
static void recover_poses(Run *ghost, uint32_t wanted_tick)
{
    const Recording *recording = &ghost->recording;
    RecoveredPoses *recovered = &ghost->recovered;
    const Keyframe *from = recording_keyframe_before(recording, wanted_tick);
    const Keyframe *to = recording_keyframe_after(recording, wanted_tick + 1);
    track_free(&recovered->track);
    *recovered = (RecoveredPoses){.first_tick = from ? from->tick : 0,
                                  .end_tick = to ? to->tick : recording->length,
                                  .track.player_count = 1};
    if (!run_enter_segment(ghost, from)) {
        return;
    }
    uint32_t agreed = 1;
    for (uint32_t i = 0; i < recovered->end_tick - recovered->first_tick; i++) {
        PlayerPose poses[WARREN_MAX_PLAYERS];
        session_poses(ghost->session, poses);
        track_set_last(&recovered->track, i, poses);
        if (run_repeat_tick(ghost, recovered->first_tick + i + 1) && agreed == i + 1) {
            agreed++;
        }
    }
    if (agreed < recovered->track.count && !(to && is_where_key_says(ghost, to))) {
        track_truncate(&recovered->track, agreed);
    }
}

static bool find_ghost_pose(Run *ghost, uint32_t tick, PlayerPose *pose)
{
    const RecoveredPoses *recovered = &ghost->recovered;
    if (track_get(&ghost->recording.track, tick, 0, pose)) {
        return pose->is_shown;
    }
    if (tick < recovered->first_tick || tick >= recovered->end_tick) {
        recover_poses(ghost, tick);
    }
    return track_get(&recovered->track, tick - recovered->first_tick, 0, pose) && pose->is_shown;
}

/* False if the ghost never comes to this level, or has left it. */
static bool place_ghost(Run *run, PlayerPose *previous, PlayerPose *current)
{
    const Split *rival = find_rival_split(run);
    const Progress *progress = &run->session->progress;
    if (!rival || progress->tick < run->recording.title_ticks) {
        return false;
    }
    /* Both set off when they leave the title screen. */
    Run *ghost = run->ghost;
    uint32_t level_tick = progress->tick - run->recording.title_ticks;
    if (level_tick > progress->level_tick) {
        level_tick = progress->level_tick;
    }
    uint32_t tick =
        level_tick + (rival->first_tick > 0 ? rival->first_tick : ghost->recording.title_ticks);
    if (tick >= rival->last_tick || !find_ghost_pose(ghost, tick, current)) {
        return false;
    }
    /* One tick's glide is not worth recovering the stretch before this one. */
    if (level_tick == 0 || tick == ghost->recovered.first_tick ||
        !find_ghost_pose(ghost, tick - 1, previous)) {
        *previous = *current;
    }
    return true;
}

/* A replay that has left its recorded course shows where the player really was. */
static bool place_recorded_self(const Run *run, PlayerPose *previous, PlayerPose *current)
{
    const Progress *progress = &run->session->progress;
    const Track *track = &run->recording.track;
    if (!run->is_playback || !run->differs || progress->level_tick == 0 ||
        !track_get(track, progress->tick - 1, 0, previous) ||
        !track_get(track, progress->tick, 0, current)) {
        return false;
    }
    PlayerPose simulated[WARREN_MAX_PLAYERS];
    session_poses(run->session, simulated);
    return previous->is_shown && current->is_shown && !poses_share_place(simulated, current);
}

bool run_draw(Run *run, const DrawRequest *request, Canvas *canvas, Error *error)
{
    DrawRequest with_ghost = *request;
    PlayerPose previous;
    PlayerPose current;
    bool has_ghost = run->ghost ? place_ghost(run, &previous, &current)
                                : place_recorded_self(run, &previous, &current);
    if (has_ghost) {
        with_ghost.ghost_previous = &previous;
        with_ghost.ghost_current = &current;
    }
    return session_draw(run->session, &with_ghost, canvas, error);
}
