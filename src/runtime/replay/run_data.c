/* run_data.c: finding and checking the game data that a recording needs. */
#include "base/text.h"
#include "runtime/replay/run_private.h"
#include "runtime/userdata/data_paths.h"

#include <string.h>

static const DataFile *first_data_file(const Recording *recording)
{
    size_t count = 0;
    const DataFile *files = recording_data_files(recording, &count);
    return count > 0 ? files : NULL;
}

static bool is_version(const FileSet *files, const FileEntry *entry, const DataFile *file)
{
    Arena arena = {0};
    FoundFile found;
    Error unreadable;
    bool same = false;
    if (file_set_read_entry(files, entry, &arena, &found, &unreadable)) {
        DataFile actual = data_file_of(file->name, found.bytes);
        same = data_files_match(&actual, file);
    }
    arena_free(&arena);
    return same;
}

/* Puts the files that the recording was made with before the others of their names. */
static void prefer_recorded(const Recording *recording, FileSet *files)
{
    size_t count = 0;
    const DataFile *recorded = recording_data_files(recording, &count);
    for (size_t i = 0; i < count; i++) {
        Arena arena = {0};
        size_t namesakes = 0;
        FileEntry **all = file_set_find_all(files, recorded[i].name, &arena, &namesakes);
        for (size_t j = 0; j < namesakes; j++) {
            /* A built-in file that has been corrected since is still the nearest there is. */
            bool is_successor = recorded[i].size == 0 && all[j]->memory;
            if (is_successor || is_version(files, all[j], &recorded[i])) {
                all[j]->recorded = i + 1;
            }
        }
        arena_free(&arena);
    }
    if (count > 0) {
        files->has_recorded = true;
        files->home = NULL;
        files->home = file_set_find(files, recorded[0].name);
    }
}

typedef enum { NOT_ON_DISC, SAME_ON_DISC, OTHER_ON_DISC } DiscMatch;

static DiscMatch match_on_disc(const GameSource *source, const DataFile *file)
{
    Arena arena = {0};
    Bytes bytes;
    DiscMatch match = NOT_ON_DISC;
    if (source->game->read_disc_file &&
        source->game->read_disc_file(&source->files, file->name, &arena, &bytes)) {
        DataFile actual = data_file_of(file->name, bytes);
        match = data_files_match(&actual, file) ? SAME_ON_DISC : OTHER_ON_DISC;
    }
    arena_free(&arena);
    return match;
}

static bool check_data_file(const GameSource *source, const DataFile *file, Error *error)
{
    const FileEntry *entry = file_set_find(&source->files, file->name);
    DiscMatch match = entry ? NOT_ON_DISC : match_on_disc(source, file);
    if (match != NOT_ON_DISC) {
        return match == SAME_ON_DISC ||
               error_fail(error, "this is not the disc that it was made with: its %s differs",
                          file->name);
    }
    if (!entry) {
        return error_fail(error,
                          "it needs %s, which was not found (name its folder with --data or --mod)",
                          file->name);
    }
    if (entry->memory ? is_version(&source->files, entry, file) : entry->recorded > 0) {
        return true;
    }
    Arena arena = {0};
    FoundFile found;
    if (file_set_read_entry(&source->files, entry, &arena, &found, error)) {
        error_set(error, "%s differs from the file that it was made with", found.path);
    }
    arena_free(&arena);
    return false;
}

/* Whether the recording lists a later version, as it does when a level was edited in play. */
static bool is_superseded(const DataFile *files, size_t count, size_t index)
{
    for (size_t i = index + 1; i < count; i++) {
        if (text_equal_nocase(files[i].name, files[index].name)) {
            return true;
        }
    }
    return false;
}

static bool check_data(const Recording *recording, const GameSource *source, const char *path,
                       bool exact, Error *error)
{
    size_t count = 0;
    const DataFile *files = recording_data_files(recording, &count);
    for (size_t i = 0; i < count; i++) {
        if (is_superseded(files, count, i) || check_data_file(source, &files[i], error)) {
            continue;
        }
        if (exact || (i == 0 && !file_set_has(&source->files, files[0].name) &&
                      match_on_disc(source, files) == NOT_ON_DISC)) {
            return false;
        }
        warn_user(source->warnings, "%s: %s", path, error->message);
    }
    return true;
}

/* The --data that a place is, or lies below; NULL for none. */
static const char *data_of_place(const Place *place, const Search *search)
{
    for (size_t i = 0; place->role == ROLE_JUDGE && i < search->data.count; i++) {
        const char *data = search->data.names[i];
        size_t length = strlen(data);
        bool is_below = length > 0 && strncmp(place->path, data, length) == 0 &&
                        (data[length - 1] == '/' || place->path[length] == '/');
        if (is_below || strcmp(place->path, data) == 0) {
            return data;
        }
    }
    return NULL;
}

/* A judge who names a folder that holds both the game and the runner's edited copy of a level has
 * not said which of the two counts. */
static bool check_judge_is_clear(const DataFile *file, const FileSet *files, const Search *search,
                                 Error *error)
{
    Arena arena = {0};
    size_t count = 0;
    FileEntry **all = file_set_find_all(files, file->name, &arena, &count);
    const char *data = count > 0 ? data_of_place(&files->places[all[0]->place], search) : NULL;
    bool is_clear = true;
    for (size_t i = 1; data && i < count && is_clear; i++) {
        const Place *other = &files->places[all[i]->place];
        if (data_of_place(other, search) == data && !all[i]->is_companion &&
            other == &files->places[other->pack] && !is_version(files, all[i], file)) {
            is_clear = error_fail(error,
                                  "%s holds two different files named %s, %s/%s and %s/%s; name "
                                  "the folder of the right one with --data",
                                  data, file->name, files->places[all[0]->place].path, all[0]->path,
                                  other->path, all[i]->path);
        }
    }
    arena_free(&arena);
    return is_clear;
}

static bool check_judges_files(const Recording *recording, const GameSource *source,
                               const Search *search, Error *error)
{
    size_t count = 0;
    const DataFile *files = recording_data_files(recording, &count);
    for (size_t i = 0; search->is_judging && i < count; i++) {
        if (!check_judge_is_clear(&files[i], &source->files, search, error)) {
            return false;
        }
    }
    return true;
}

Session *run_open_session(const Recording *recording, const char *path, const Search *search,
                          bool exact, Error *error)
{
    Arena arena = {0};
    SourceRequest request = {.game = recording->game,
                             .level = recording->level,
                             .beside = path,
                             .hints = data_paths_read(recording->game, recording->level,
                                                      first_data_file(recording), &arena)};
    GameSource source;
    bool opened = source_open(&source, &request, search, error);
    if (opened) {
        /* A spare place gives only the very files that the recording names. */
        search_add_optional(&(Gathering){&source.files, search, source.game},
                            data_paths_read_mods(recording->game, recording->level, &arena),
                            ROLE_SPARE);
    }
    arena_free(&arena);
    if (!opened) {
        return NULL;
    }
    prefer_recorded(recording, &source.files);
    if (!check_data(recording, &source, path, exact, error) ||
        !check_judges_files(recording, &source, search, error)) {
        source_close(&source);
        return NULL;
    }
    source.setup = recording->setup;
    return session_open(&source, error);
}

void run_remember_data(const Run *run)
{
    data_paths_write(&run->session->source, first_data_file(&run->recording));
}

bool run_data_path(const Run *run, const DataFile *file, char path[PATH_MAX_BYTES])
{
    const FileSet *files = &run->session->source.files;
    Arena arena = {0};
    size_t count = 0;
    FileEntry **all = file_set_find_all(files, file->name, &arena, &count);
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        found = is_version(files, all[i], file) &&
                path_join(path, files->places[all[i]->place].path, all[i]->path);
    }
    arena_free(&arena);
    return found;
}
