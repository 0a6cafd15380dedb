#include "net/downloads.h"

#include "base/text.h"
#include "runtime/userdata/data_paths.h"
#include "runtime/userdata/user_folder.h"

#include <inttypes.h>

/* Where an offered file is kept, or would be. */
static bool download_paths(const BriefedFile *file, char folder[PATH_MAX_BYTES],
                           char path[PATH_MAX_BYTES], Error *error)
{
    AuthToken id = auth_hash(&file->digest, file->data.name, (Bytes){0});
    Reader in = reader_open(auth_token_bytes(&id));
    char name[sizeof DOWNLOADS_FOLDER "/0123456789abcdef"];
    text_format(name, sizeof name, DOWNLOADS_FOLDER "/%016" PRIx64, reader_u64le(&in));
    return user_folder_path(folder, name, error) &&
           (path_join(path, folder, file->data.name) ||
            error_fail(error, "%s: the path is too long", folder));
}

static bool is_as_briefed(const BriefedFile *file, Bytes bytes)
{
    DataFile actual = data_file_of(file->data.name, bytes);
    AuthToken digest = briefing_digest(bytes);
    return data_files_match(&actual, &file->data) && auth_tokens_equal(&digest, &file->digest);
}

/* If it has been downloaded, adds its folder to the inventory's search. */
static bool use_download(FileInventory *inventory, const BriefedFile *file)
{
    char folder[PATH_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    Arena scratch = {0};
    Bytes bytes;
    Error absent;
    bool is_there = file->is_offered && download_paths(file, folder, path, &absent) &&
                    file_read(path, OFFERED_FILE_MAX_BYTES, &scratch, &bytes, &absent) &&
                    is_as_briefed(file, bytes);
    arena_free(&scratch);
    const char *kept = is_there ? arena_copy_text(&inventory->arena, folder) : NULL;
    if (kept) {
        NameList *data = &inventory->search.data;
        data->names[data->count++] = kept;
        inventory->uses_downloads = true;
    }
    return kept != NULL;
}

static bool has_own_copy(const FileSet *files, const BriefedFile *file)
{
    Arena arena = {0};
    size_t count = 0;
    FileEntry **namesakes = file_set_find_all(files, file->data.name, &arena, &count);
    bool has_it = file->is_optional && count > 0;
    for (size_t i = 0; i < count && !has_it; i++) {
        FoundFile found;
        Error unreadable;
        if (file_set_read_entry(files, namesakes[i], &arena, &found, &unreadable)) {
            DataFile actual = data_file_of(file->data.name, found.bytes);
            has_it = data_files_match(&actual, &file->data);
        }
    }
    arena_free(&arena);
    return has_it;
}

static void name_lack(FileInventory *inventory, const FileSet *files, const BriefedFile *file)
{
    const char *name = file->data.name;
    const char *remedy = file->is_offered ? "the host offers it" : "hosts do not pass that file on";
    if (file_set_has(files, name)) {
        error_set(&inventory->problem, "your %s differs from the host's; %s", name, remedy);
    } else {
        error_set(&inventory->problem, "the game needs %s, which was not found; %s", name, remedy);
    }
}

static void check_files(FileInventory *inventory, const Briefing *briefing, const FileSet *files)
{
    inventory->can_play = true;
    for (size_t i = 0; i < briefing->file_count; i++) {
        const BriefedFile *file = &briefing->files[i];
        if (has_own_copy(files, file) || use_download(inventory, file)) {
            continue;
        }
        if (!file->is_optional && (inventory->can_play || !file->is_offered)) {
            name_lack(inventory, files, file);
            inventory->can_play = false;
        }
        if (file->is_offered) {
            inventory->is_wanted[i] = true;
            inventory->wanted_bytes += file->data.size;
        } else if (!file->is_optional) {
            inventory->phase = FILES_UNOBTAINABLE;
            return;
        }
    }
    inventory->phase = inventory->wanted_bytes > 0 ? FILES_OFFERED : FILES_COMPLETE;
}

void inventory_take(FileInventory *inventory, const Briefing *briefing, const Search *search)
{
    inventory_free(inventory);
    inventory->phase = FILES_UNOBTAINABLE;
    inventory->search = *search;
    const char **places =
        ARENA_NEW(&inventory->arena, const char *, search->data.count + briefing->file_count + 1);
    if (!places) {
        error_set(&inventory->problem, "out of memory");
        return;
    }
    for (size_t i = 0; i < search->data.count; i++) {
        places[i] = search->data.names[i];
    }
    inventory->search.data.names = places;
    /* These are the places in which the host's state will be opened. */
    const DataFile *first = briefing->file_count > 0 ? &briefing->files[0].data : NULL;
    SourceRequest request = {
        .game = briefing->game,
        .level = briefing->level,
        .hints = data_paths_read(briefing->game, briefing->level, first, &inventory->arena)};
    GameSource source;
    if (source_open(&source, &request, search, &inventory->problem)) {
        check_files(inventory, briefing, &source.files);
        source_close(&source);
    }
}

static bool store(const BriefedFile *file, Bytes bytes, Error *error)
{
    if (!is_as_briefed(file, bytes)) {
        return error_fail(error, "%s is not what the host offered, and was not kept",
                          file->data.name);
    }
    char folder[PATH_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    return download_paths(file, folder, path, error) && user_folder_make(folder, error) &&
           file_write_derived(path, bytes, error);
}

bool inventory_receive(FileInventory *inventory, const Briefing *briefing, Bytes bytes,
                       Error *error)
{
    size_t index = 0;
    while (index < briefing->file_count && !inventory->is_wanted[index]) {
        index++;
    }
    Writer *part = &inventory->part;
    if (index == briefing->file_count ||
        part->size + bytes.size > briefing->files[index].data.size) {
        return error_fail(error, "the host sent more than it offered");
    }
    const BriefedFile *file = &briefing->files[index];
    writer_put(part, bytes.data, bytes.size);
    inventory->arrived_bytes += bytes.size;
    if (part->failed) {
        return error_fail(error, "%s: out of memory", file->data.name);
    }
    if (part->size < file->data.size) {
        return true;
    }
    bool is_stored = store(file, writer_bytes(part), error);
    inventory->is_wanted[index] = false;
    writer_free(part);
    return is_stored;
}

void inventory_free(FileInventory *inventory)
{
    writer_free(&inventory->part);
    arena_free(&inventory->arena);
    *inventory = (FileInventory){0};
}
