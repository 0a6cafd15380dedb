/* saves.h: a run stored at any tick, in a named slot of the user's folder or in any file.
 *
 * A save holds the run's whole recording, so rewinding and the replay reach back past it. Writing
 * replaces the earlier save only once the new one is whole. A damaged save is refused, by name.
 */
#pragma once

#include "runtime/replay/recording_file.h"
#include "runtime/replay/run.h"

#define SAVE_SLOT_QUICK "quick"
#define SAVE_SLOT_AUTO "auto"

/* Autosaves of runs from one first level. auto_files.h says which go first. */
enum { AUTOSAVES_MAX_FOR_START = 5, AUTOSAVES_NEWEST_KEPT = 2 };

enum { SAVE_SLOT_MAX_BYTES = 64, THUMBNAIL_WIDTH = 160, THUMBNAIL_HEIGHT = 120 };

typedef enum { SAVE_NAMED, SAVE_QUICK, SAVE_AUTOMATIC } SaveKind;

typedef struct {
    const char *slot;
    const char *path;
    const char *problem; /* Why it cannot be loaded, or NULL. If set, what follows is empty. */
    SaveKind kind;
    const char *game_id;
    const char *level_title;
    RecordingStart start;
    uint32_t tick;
    uint64_t time_us; /* Game time. */
    int64_t saved_at; /* Seconds since 1970. */
    Canvas thumbnail; /* 0 x 0 if it has none. */
} SaveInfo;

/* A slot's name is any printable text without a slash that does not start with a dot. */
bool save_slot_path(char out[PATH_MAX_BYTES], const char *slot, Error *error);

/* Whether a slot's name begins as those do that Warren chooses by itself. */
bool save_slot_is_reserved(const char *slot);

/* Saves the current tick, with a thumbnail drawn here, making the folder if need be. A state that
 * would not load again is refused. */
bool save_write(Run *run, const char *path, Error *error);
/* The same, always to a new slot, so that it replaces nothing. Then it deletes the autosaves that
 * this one goes on from, and any past the limits. `start` tells first levels apart. `slot` is
 * empty, or the path of the run's last save in passing, which is deleted too and `slot` emptied. */
bool save_write_automatic(Run *run, uint64_t start, char slot[PATH_MAX_BYTES], Error *error);

/* The same for the middle of play, when a pause would be felt. It does not wait for the disk, and
 * reads other saves only if there are too many. It takes the place of the save at `slot`, unless
 * that is empty, and sets `slot` to its own path. */
bool save_write_in_passing(Run *run, uint64_t start, char slot[PATH_MAX_BYTES], Error *error);

/* A live run at the saved tick. Give it the mixer, replay file and ghost that it should have. */
Run *save_open(const char *path, const Search *search, Error *error);

/* Reads what a menu shows, into `arena`. NULL only when out of memory. */
const SaveInfo *save_describe(const char *path, Arena *arena);
/* Whether it is sound, and its run began in this level. `identity` is as in LoadedLevel. */
bool save_starts_at(const SaveInfo *save, const Game *game, const char *level, uint64_t identity);
/* Every slot, newest first, in `arena`. */
const SaveInfo *saves_list(Arena *arena, size_t *count);
