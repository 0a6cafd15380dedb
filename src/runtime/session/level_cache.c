#include "runtime/session/level_cache.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static void note_data_file(void *context, const char *name, Bytes bytes)
{
    LoadedLevel *loaded = context;
    for (size_t i = 0; i < loaded->files.count; i++) {
        if (text_equal_nocase(loaded->files.items[i].name, name)) {
            return;
        }
    }
    ARRAY_PUSH(&loaded->files, data_file_of(name, bytes));
}

LoadedLevel *loaded_level_open(const GameSource *source, const char *name, Error *error)
{
    LoadedLevel *loaded = calloc(1, sizeof *loaded);
    if (!loaded) {
        error_set(error, "%s: out of memory", name);
        return NULL;
    }
    LoadRequest request = {
        .files = &source->files,
        .level = name,
        .setup = &source->setup,
        .arena = &loaded->arena,
        .warnings = source->warnings,
        .depends_on = note_data_file,
        .context = loaded,
    };
    bool is_loaded = source->game->load(&request, &loaded->level, error) &&
                     (!loaded->files.failed || error_fail(error, "%s: out of memory", name));
    if (!is_loaded) {
        loaded_level_close(loaded, source->game);
        return NULL;
    }
    text_copy(loaded->asked_name, sizeof loaded->asked_name, name);
    loaded->identity = data_files_identity(loaded->files.items, loaded->files.count);
    loaded->stamp = loaded_level_stamp(loaded, &source->files);
    return loaded;
}

void loaded_level_close(LoadedLevel *loaded, const Game *game)
{
    if (!loaded) {
        return;
    }
    if (loaded->viewer) {
        game->view->close(loaded->viewer);
    }
    arena_free(&loaded->arena);
    ARRAY_FREE(&loaded->files);
    free(loaded);
}

uint64_t loaded_level_stamp(const LoadedLevel *loaded, const FileSet *files)
{
    uint64_t all = 0;
    for (size_t i = 0; i < loaded->files.count; i++) {
        uint64_t stamp = file_set_stamp(files, loaded->files.items[i].name);
        all = XXH3_64bits_withSeed(&stamp, sizeof stamp, all);
    }
    return all;
}

static LoadedLevel *find(const LevelCache *cache, const char *name)
{
    for (size_t i = 0; i < LEVEL_CACHE_SIZE; i++) {
        LoadedLevel *held = cache->levels[i];
        if (held && (text_equal_nocase(held->level.name, name) ||
                     text_equal_nocase(held->asked_name, name))) {
            return held;
        }
    }
    return NULL;
}

static LoadedLevel **stalest_slot(LevelCache *cache)
{
    LoadedLevel **stalest = cache->levels;
    for (size_t i = 1; i < LEVEL_CACHE_SIZE && *stalest; i++) {
        if (!cache->levels[i] || cache->levels[i]->last_use < (*stalest)->last_use) {
            stalest = &cache->levels[i];
        }
    }
    return stalest;
}

static LoadedLevel *load(LevelCache *cache, const GameSource *source, const char *name,
                         Error *error)
{
    LoadedLevel *fresh = loaded_level_open(source, name, error);
    if (!fresh) {
        return NULL;
    }
    LoadedLevel *same = find(cache, fresh->level.name);
    if (same) {
        loaded_level_close(fresh, source->game);
        text_copy(same->asked_name, sizeof same->asked_name, name);
        return same;
    }
    LoadedLevel **slot = stalest_slot(cache);
    loaded_level_close(*slot, source->game);
    *slot = fresh;
    return fresh;
}

LoadedLevel *level_cache_get(LevelCache *cache, const GameSource *source, const char *name,
                             Error *error)
{
    LoadedLevel *loaded = find(cache, name);
    if (!loaded) {
        loaded = load(cache, source, name, error);
    }
    level_cache_touch(cache, loaded);
    return loaded;
}

void level_cache_touch(LevelCache *cache, LoadedLevel *loaded)
{
    if (loaded) {
        loaded->last_use = ++cache->use_count;
    }
}

void level_cache_replace(LevelCache *cache, const Game *game, LoadedLevel *old, LoadedLevel *fresh)
{
    for (size_t i = 0; i < LEVEL_CACHE_SIZE; i++) {
        if (cache->levels[i] == old) {
            cache->levels[i] = fresh;
        }
    }
    loaded_level_close(old, game);
    level_cache_touch(cache, fresh);
}

void level_cache_free(LevelCache *cache, const Game *game)
{
    for (size_t i = 0; i < LEVEL_CACHE_SIZE; i++) {
        loaded_level_close(cache->levels[i], game);
    }
    *cache = (LevelCache){0};
}
