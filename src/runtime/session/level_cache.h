/* level_cache.h: the levels a session has loaded lately, so that going back to one is quick.
 *
 * A zeroed cache is empty and ready. It owns its levels and their viewers.
 */
#pragma once

#include "base/array.h"
#include "runtime/session/data_file.h"
#include "runtime/session/game_source.h"

enum { LEVEL_CACHE_SIZE = 6 };

typedef struct {
    Level level;
    char asked_name[LEVEL_NAME_MAX_BYTES];
    ARRAY_OF(DataFile) files;
    uint64_t identity; /* A hash of those files' content, whatever they are called. Never 0. */
    uint64_t stamp;    /* Of those files as they were loaded; see loaded_level_stamp. */
    void *viewer;      /* NULL until something is drawn or heard. */
    uint64_t last_use;
    Arena arena;
} LoadedLevel;

typedef struct {
    LoadedLevel *levels[LEVEL_CACHE_SIZE];
    uint64_t use_count;
} LevelCache;

/* A level outside any cache, which the caller frees. */
LoadedLevel *loaded_level_open(const GameSource *source, const char *name, Error *error);
void loaded_level_close(LoadedLevel *loaded, const Game *game);
/* A number that changes when one of the level's files is saved again. */
uint64_t loaded_level_stamp(const LoadedLevel *loaded, const FileSet *files);

/* Loads the level unless it is held. This may free the one that was asked for longest ago. */
LoadedLevel *level_cache_get(LevelCache *cache, const GameSource *source, const char *name,
                             Error *error);
/* Counts as asking for it. */
void level_cache_touch(LevelCache *cache, LoadedLevel *loaded);
/* Frees `old`, which the cache holds, and takes `fresh` in its place. */
void level_cache_replace(LevelCache *cache, const Game *game, LoadedLevel *old, LoadedLevel *fresh);
void level_cache_free(LevelCache *cache, const Game *game);
