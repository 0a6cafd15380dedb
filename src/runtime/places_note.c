#include "runtime/places_note.h"

#include "base/text.h"
#include "runtime/user_folder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { NOTE_NAME_MAX_BYTES = 96, NOTE_MAX_PLACES = 8 };

static void name_note(char name[NOTE_NAME_MAX_BYTES], const Game *game, const char *level,
                      const DataFile *first_file)
{
    text_format(name, NOTE_NAME_MAX_BYTES, "places/%s-%016" PRIx64 ".txt", game->id,
                text_hash_nocase(level, first_file ? first_file->hash : 0));
}

NameList places_note_read(const Game *game, const char *level, const DataFile *first_file,
                          Arena *arena)
{
    char name[NOTE_NAME_MAX_BYTES];
    name_note(name, game, level, first_file);
    return user_paths_read(name, arena);
}

static void add_distinct(NameList *list, const char *path)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->names[i], path) == 0) {
            return;
        }
    }
    if (list->count < NOTE_MAX_PLACES) {
        list->names[list->count++] = path;
    }
}

/* The newest places come first, and the earlier ones stay behind them. */
static void write_note(const Source *source, const DataFile *first_file, Arena *arena)
{
    const char *names[NOTE_MAX_PLACES];
    NameList places = {.names = names};
    for (size_t i = source->first_named_place; i < source->named_places_end; i++) {
        char whole[PATH_MAX_BYTES];
        bool resolved = realpath(source->files.places[i].path, whole) != NULL;
        const char *path = resolved ? arena_copy_text(arena, whole) : NULL;
        if (path) {
            add_distinct(&places, path);
        }
    }
    NameList old = places_note_read(source->game, source->level, first_file, arena);
    for (size_t i = 0; i < old.count; i++) {
        add_distinct(&places, old.names[i]);
    }
    bool is_news = places.count != old.count;
    for (size_t i = 0; !is_news && i < places.count; i++) {
        is_news = strcmp(names[i], old.names[i]) != 0;
    }
    char name[NOTE_NAME_MAX_BYTES];
    name_note(name, source->game, source->level, first_file);
    Error unwritten;
    if (is_news) {
        user_paths_write(name, places, &unwritten);
    }
}

void places_note_write(const Source *source, const DataFile *first_file)
{
    Arena arena = {0};
    write_note(source, first_file, &arena);
    write_note(source, NULL, &arena);
    arena_free(&arena);
}
