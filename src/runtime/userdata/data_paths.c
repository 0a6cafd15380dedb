#include "runtime/userdata/data_paths.h"

#include "base/text.h"
#include "runtime/userdata/user_folder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A note holds every place that was named last time, and this many from before. */
enum { NOTE_NAME_MAX_BYTES = 96, NOTE_MAX_OLDER_PLACES = 64 };

static void name_note(char name[NOTE_NAME_MAX_BYTES], const Game *game, const char *level,
                      const DataFile *first_file)
{
    text_format(name, NOTE_NAME_MAX_BYTES, "places/%s-%016" PRIx64 ".txt", game->id,
                text_hash_nocase(level, first_file ? first_file->hash : 0));
}

NameList data_paths_read(const Game *game, const char *level, const DataFile *first_file,
                         Arena *arena)
{
    char name[NOTE_NAME_MAX_BYTES];
    name_note(name, game, level, first_file);
    return user_paths_read(name, arena);
}

static void name_mods_note(char name[NOTE_NAME_MAX_BYTES], const Game *game, const char *level)
{
    text_format(name, NOTE_NAME_MAX_BYTES, "places/%s-%016" PRIx64 "-mods.txt", game->id,
                text_hash_nocase(level, 0));
}

NameList data_paths_read_mods(const Game *game, const char *level, Arena *arena)
{
    char name[NOTE_NAME_MAX_BYTES];
    name_mods_note(name, game, level);
    return user_paths_read(name, arena);
}

static void add_distinct(NameList *list, const char *path)
{
    if (!name_list_has(*list, path)) {
        list->names[list->count++] = path;
    }
}

/* The newest places come first, and the earlier ones stay behind them. */
static void write_note(const FileSet *files, const char *name, bool is_of_mods, Arena *arena)
{
    const char **names = ARENA_NEW(arena, const char *, files->place_count + NOTE_MAX_OLDER_PLACES);
    NameList places = {.names = names};
    if (!names) {
        return;
    }
    for (size_t i = 0; i < files->place_count; i++) {
        const Place *place = &files->places[i];
        bool is_named = place->role == ROLE_NAMED || place->role == ROLE_JUDGE;
        char whole[PATH_MAX_BYTES];
        bool is_wanted = is_of_mods ? place->role == ROLE_MOD : is_named;
        bool resolved = is_wanted && place->pack == i && disk_resolve(place->path, whole);
        const char *path = resolved ? arena_copy_text(arena, whole) : NULL;
        if (path) {
            add_distinct(&places, path);
        }
    }
    NameList old = user_paths_read(name, arena);
    for (size_t i = 0; i < old.count && i < NOTE_MAX_OLDER_PLACES; i++) {
        add_distinct(&places, old.names[i]);
    }
    bool is_news = places.count != old.count;
    for (size_t i = 0; !is_news && i < places.count; i++) {
        is_news = strcmp(names[i], old.names[i]) != 0;
    }
    Error unwritten;
    if (is_news) {
        user_paths_write(name, places, &unwritten);
    }
}

void data_paths_write(const GameSource *source, const DataFile *first_file)
{
    Arena arena = {0};
    char name[NOTE_NAME_MAX_BYTES];
    name_note(name, source->game, source->level, first_file);
    write_note(&source->files, name, false, &arena);
    name_note(name, source->game, source->level, NULL);
    write_note(&source->files, name, false, &arena);
    name_mods_note(name, source->game, source->level);
    write_note(&source->files, name, true, &arena);
    arena_free(&arena);
}
