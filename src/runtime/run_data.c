/* run_data.c: finding and checking the game data that a recording needs. */
#include "runtime/places_note.h"
#include "runtime/run_private.h"

static const DataFile *first_data_file(const Recording *recording)
{
    size_t count = 0;
    const DataFile *files = recording_data_files(recording, &count);
    return count > 0 ? files : NULL;
}

static bool check_data_file(const Source *source, const DataFile *file, Error *error)
{
    if (!file_set_has(&source->files, file->name)) {
        return error_fail(error, "it needs %s, which was not found (name its folder with --data)",
                          file->name);
    }
    Arena arena = {0};
    FoundFile found;
    bool same = file_set_read(&source->files, file->name, &arena, &found, error);
    DataFile actual = same ? data_file_of(file->name, found.bytes) : *file;
    if (actual.size != file->size || actual.hash != file->hash) {
        same = error_fail(error, "%s differs from the file that it was made with", found.path);
    }
    arena_free(&arena);
    return same;
}

static bool check_data(const Recording *recording, const Source *source, const char *path,
                       bool exact, Error *error)
{
    size_t count = 0;
    const DataFile *files = recording_data_files(recording, &count);
    for (size_t i = 0; i < count; i++) {
        if (check_data_file(source, &files[i], error)) {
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
                             .hints = places_note_read(recording->game, recording->level,
                                                       first_data_file(recording), &arena)};
    Source source;
    bool opened = source_open(&source, &request, search, error);
    arena_free(&arena);
    if (!opened) {
        return NULL;
    }
    if (!check_data(recording, &source, path, exact, error)) {
        source_close(&source);
        return NULL;
    }
    source.setup = recording->setup;
    return session_open(&source, error);
}

void run_remember_data(const Run *run)
{
    places_note_write(&run->session->source, first_data_file(&run->recording));
}
