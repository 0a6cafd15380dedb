/* file_set.c: adding places, and indexing their files. file_set_find.c chooses among them. */
#include "files/file_set.h"

#include "base/file_name.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 4 };

bool path_is_place(const char *path)
{
    return file_is_folder(path) || text_ends_with_nocase(path, ".zip");
}

static bool make_room(FileSet *set)
{
    if (set->place_count < set->place_capacity) {
        return true;
    }
    size_t capacity = 2 * set->place_capacity + FIRST_CAPACITY;
    Place *places = ARENA_NEW(&set->arena, Place, capacity);
    if (!places) {
        return false;
    }
    for (size_t i = 0; i < set->place_count; i++) {
        places[i] = set->places[i];
    }
    set->places = places;
    set->place_capacity = capacity;
    return true;
}

static int compare_entries(const void *first, const void *second)
{
    const FileEntry *a = first;
    const FileEntry *b = second;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : strcmp(a->path, b->path);
}

static bool add_place(FileSet *set, Place place)
{
    place.path = arena_copy_text(&set->arena, place.path);
    if (!place.path || !make_room(set)) {
        return false;
    }
    qsort(place.index, place.index_count, sizeof *place.index, compare_entries);
    place.pack = set->place_count;
    set->places[set->place_count++] = place;
    return true;
}

/* The index has room for it. */
static bool index_file(FileSet *set, Place *place, const char *path, FileEntry entry)
{
    entry.key = file_name_key(path_name(path), &set->arena);
    entry.place = set->place_count;
    place->index[place->index_count++] = entry;
    return entry.key != NULL;
}

static bool index_folder(FileSet *set, Place *place)
{
    place->index = ARENA_NEW(&set->arena, FileEntry, place->entries.count);
    bool indexed = place->index != NULL;
    for (size_t i = 0; indexed && i < place->entries.count; i++) {
        const char *name = place->entries.names[i];
        indexed = index_file(set, place, name, (FileEntry){.path = name});
    }
    return indexed;
}

static bool index_zip(FileSet *set, Place *place, ZipList list, const PlaceOptions *options)
{
    place->index = ARENA_NEW(&set->arena, FileEntry, 2 * list.count);
    place->entries.names = ARENA_NEW(&set->arena, const char *, list.count);
    bool indexed = place->index && place->entries.names;
    for (size_t i = 0; indexed && i < list.count; i++) {
        const ZipEntry *zipped = &list.entries[i];
        FolderUse use = FOLDER_ORDINARY;
        if (options->folder_use) {
            use = options->folder_use(options->context, zipped->path);
        }
        if (use == FOLDER_IGNORED) {
            continue;
        }
        FileEntry entry = {
            .path = zipped->path, .zipped = zipped, .is_companion = use == FOLDER_COMPANION};
        place->entries.names[place->entries.count++] = zipped->path;
        indexed = index_file(set, place, zipped->path, entry);
        if (indexed && zipped->other_path) {
            entry.is_alias = true;
            indexed = index_file(set, place, zipped->other_path, entry);
        }
    }
    name_list_sort(&place->entries);
    return indexed;
}

static bool add_zip(FileSet *set, const char *path, const PlaceOptions *options, Error *error)
{
    Place place = {.kind = PLACE_ZIP, .role = options->role, .path = path};
    ZipList list;
    place.zip = zip_list_files(path, &set->arena, &list, error);
    if (!place.zip) {
        return false;
    }
    if (!index_zip(set, &place, list, options) || !add_place(set, place)) {
        zip_release(place.zip);
        return error_fail(error, "%s: out of memory", path);
    }
    return true;
}

bool file_set_add_as(FileSet *set, const char *path, const PlaceOptions *options, Error *error)
{
    if (text_ends_with_nocase(path, ".zip") && !file_is_folder(path)) {
        return add_zip(set, path, options, error);
    }
    Place place = {.kind = PLACE_FOLDER, .role = options->role, .path = path};
    if (!file_list(path, &set->arena, &place.entries, error)) {
        return false;
    }
    return (index_folder(set, &place) && add_place(set, place)) ||
           error_fail(error, "%s: out of memory", path);
}

bool file_set_add(FileSet *set, const char *path, Error *error)
{
    return file_set_add_as(set, path, &(PlaceOptions){0}, error);
}

bool file_set_add_memory(FileSet *set, const char *label, const MemoryFile *files, size_t count,
                         Error *error)
{
    Place place = {.kind = PLACE_MEMORY,
                   .role = ROLE_SPARE,
                   .path = label,
                   .files = files,
                   .file_count = count,
                   .index = ARENA_NEW(&set->arena, FileEntry, count)};
    bool indexed = place.index != NULL;
    for (size_t i = 0; indexed && i < count; i++) {
        const char *name = files[i].name;
        indexed = index_file(set, &place, name, (FileEntry){.path = name, .memory = &files[i]});
    }
    return (indexed && add_place(set, place)) || error_fail(error, "%s: out of memory", label);
}

void file_set_free(FileSet *set)
{
    for (size_t i = 0; i < set->place_count; i++) {
        if (set->places[i].zip) {
            zip_release(set->places[i].zip);
        }
    }
    arena_free(&set->arena);
    *set = (FileSet){0};
}

FileSet file_set_near(const FileSet *set, const FileEntry *home)
{
    return (FileSet){.places = set->places, .place_count = set->place_count, .home = home};
}

bool file_set_read_entry(const FileSet *set, const FileEntry *entry, Arena *arena, FoundFile *found,
                         Error *error)
{
    const Place *place = &set->places[entry->place];
    char path[PATH_MAX_BYTES];
    if (!path_join(path, place->path, entry->path)) {
        return error_fail(error, "%s: the path is too long", path_name(entry->path));
    }
    *found = (FoundFile){.path = arena_copy_text(arena, path), .place = place, .entry = entry};
    if (!found->path) {
        return error_fail(error, "%s: out of memory", path);
    }
    if (place->kind == PLACE_MEMORY) {
        found->bytes = entry->memory->bytes;
        return true;
    }
    if (place->kind == PLACE_ZIP) {
        return zip_read_file(place->zip, entry->zipped, arena, &found->bytes, error);
    }
    return file_read(path, FILE_MAX_BYTES, arena, &found->bytes, error);
}

bool file_set_read(const FileSet *set, const char *name, Arena *arena, FoundFile *found,
                   Error *error)
{
    const FileEntry *entry = file_set_find(set, name);
    if (!entry) {
        return error_fail(error, "%s: not found", name);
    }
    return file_set_read_entry(set, entry, arena, found, error);
}

/* False unless the file that is taken lies in a folder. */
static bool find_on_disk(const FileSet *set, const char *name, char path[PATH_MAX_BYTES])
{
    const FileEntry *entry = file_set_find(set, name);
    const Place *place = entry ? &set->places[entry->place] : NULL;
    return place && place->kind == PLACE_FOLDER && path_join(path, place->path, entry->path);
}

uint64_t file_set_stamp(const FileSet *set, const char *name)
{
    char path[PATH_MAX_BYTES];
    return find_on_disk(set, name, path) ? file_stamp(path) : 0;
}

bool file_set_read_span(const FileSet *set, const char *name, FileSpan span, Arena *arena,
                        Bytes *bytes, Error *error)
{
    char path[PATH_MAX_BYTES];
    if (find_on_disk(set, name, path)) {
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
