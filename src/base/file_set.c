#include "base/file_set.h"

#include "base/text.h"
#include "base/zip.h"

static bool add_place(FileSet *set, Place place, Error *error)
{
    if (set->place_count == FILE_SET_MAX_PLACES) {
        return error_fail(error, "%s: more than %d places to look for game files", place.path,
                          FILE_SET_MAX_PLACES);
    }
    place.path = arena_copy_text(&set->arena, place.path);
    if (!place.path) {
        return error_fail(error, "out of memory");
    }
    set->places[set->place_count++] = place;
    return true;
}

bool file_set_add(FileSet *set, const char *path, Error *error)
{
    bool is_zip = text_ends_with_nocase(path, ".zip") && !file_is_folder(path);
    Place place = {.kind = is_zip ? PLACE_ZIP : PLACE_FOLDER, .path = path};
    return (is_zip ? zip_list_files : file_list)(path, &set->arena, &place.entries, error) &&
           add_place(set, place, error);
}

bool file_set_add_memory(FileSet *set, const char *label, const MemoryFile *files, size_t count,
                         Error *error)
{
    Place place = {.kind = PLACE_MEMORY, .path = label, .files = files, .file_count = count};
    return add_place(set, place, error);
}

void file_set_free(FileSet *set)
{
    arena_free(&set->arena);
    set->place_count = 0;
}

static size_t entry_count(const Place *place)
{
    return place->kind == PLACE_MEMORY ? place->file_count : place->entries.count;
}

static const char *entry_name(const Place *place, size_t index)
{
    return place->kind == PLACE_MEMORY ? place->files[index].name
                                       : path_name(place->entries.names[index]);
}

static const Place *find(const FileSet *set, const char *name, size_t *index)
{
    for (const Place *place = set->places; place < set->places + set->place_count; place++) {
        for (*index = 0; *index < entry_count(place); ++*index) {
            if (text_equal_nocase(entry_name(place, *index), name)) {
                return place;
            }
        }
    }
    return NULL;
}

bool file_set_has(const FileSet *set, const char *name)
{
    size_t index = 0;
    return find(set, name, &index) != NULL;
}

bool file_set_read(const FileSet *set, const char *name, Arena *arena, FoundFile *found,
                   Error *error)
{
    size_t index = 0;
    const Place *place = find(set, name, &index);
    if (!place) {
        return error_fail(error, "%s: not found", name);
    }
    char path[PATH_MAX_BYTES];
    if (!path_join(path, place->path, entry_name(place, index))) {
        return error_fail(error, "%s: the path is too long", name);
    }
    *found = (FoundFile){.path = arena_copy_text(arena, path), .place = place};
    if (!found->path) {
        return error_fail(error, "%s: out of memory", path);
    }
    if (place->kind == PLACE_MEMORY) {
        found->bytes = place->files[index].bytes;
        return true;
    }
    if (place->kind == PLACE_ZIP) {
        return zip_read_file(place->path, place->entries.names[index], arena, &found->bytes, error);
    }
    return file_read(path, FILE_MAX_BYTES, arena, &found->bytes, error);
}

bool file_set_read_span(const FileSet *set, const char *name, FileSpan span, Arena *arena,
                        Bytes *bytes, Error *error)
{
    size_t index = 0;
    const Place *place = find(set, name, &index);
    char path[PATH_MAX_BYTES];
    if (place && place->kind == PLACE_FOLDER &&
        path_join(path, place->path, entry_name(place, index))) {
        return file_read_span(path, span, arena, bytes, error);
    }
    Arena scratch = {0};
    FoundFile whole;
    bool is_read =
        file_set_read(set, name, &scratch, &whole, error) &&
        ((span.offset <= whole.bytes.size && span.size <= whole.bytes.size - span.offset) ||
         error_fail(error, "%s: cut short", whole.path));
    *bytes = (Bytes){is_read ? arena_copy(arena, whole.bytes.data + span.offset, span.size) : NULL,
                     span.size};
    arena_free(&scratch);
    return is_read && (bytes->data || error_fail(error, "%s: out of memory", name));
}

static void drop_repeats(NameList *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (kept == 0 || !text_equal_nocase(list->names[kept - 1], list->names[i])) {
            list->names[kept++] = list->names[i];
        }
    }
    list->count = kept;
}

bool file_set_list(const FileSet *set, const char *ending, Arena *arena, NameList *list)
{
    size_t most = 0;
    for (size_t i = 0; i < set->place_count; i++) {
        most += entry_count(&set->places[i]);
    }
    *list = (NameList){.names = ARENA_NEW(arena, const char *, most)};
    if (!list->names) {
        return false;
    }
    for (const Place *place = set->places; place < set->places + set->place_count; place++) {
        for (size_t i = 0; i < entry_count(place); i++) {
            if (text_ends_with_nocase(entry_name(place, i), ending)) {
                list->names[list->count++] = entry_name(place, i);
            }
        }
    }
    name_list_sort(list);
    drop_repeats(list);
    return true;
}
