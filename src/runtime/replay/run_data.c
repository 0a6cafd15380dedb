/* run_data.c: finding and checking the game data that a recording needs. */
#include "base/text.h"
#include "runtime/replay/run_private.h"
#include "runtime/userdata/data_paths.h"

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
        files->home = NULL;
        files->home = file_set_find(files, recorded[0].name);
    }
}

static bool check_data_file(const GameSource *source, const DataFile *file, Error *error)
{
    const FileEntry *entry = file_set_find(&source->files, file->name);
    if (!entry) {
        return error_fail(error, "it needs %s, which was not found (name its folder with --data)",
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
        if (exact || (i == 0 && !file_set_has(&source->files, files[0].name))) {
            return false;
        }
        warn_user(source->warnings, "%s: %s", path, error->message);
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
    arena_free(&arena);
    if (!opened) {
        return NULL;
    }
    prefer_recorded(recording, &source.files);
    if (!check_data(recording, &source, path, exact, error)) {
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
