#include "games/cosmo/formats/archive.h"

#include "base/reader.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

enum { RECORD_BYTES = 20, DIRECTORY_BYTES = GROUP_MAX_ENTRIES * RECORD_BYTES };

static bool is_entry_name(const char *name)
{
    for (const char *c = name; *c; c++) {
        if (*c <= ' ' || *c > '~') {
            return false;
        }
    }
    return path_is_plain_name(name);
}

bool cosmo_group_read(const char *name, Bytes file, Group *group, Error *error)
{
    text_copy(group->name, sizeof group->name, name);
    group->file = file;
    group->count = 0;
    if (file.size < DIRECTORY_BYTES) {
        return error_fail(error, "cut short: %zu bytes cannot hold a group file's directory",
                          file.size);
    }
    Reader r = reader_open(file);
    for (int record = 0; record < GROUP_MAX_ENTRIES && file.data[r.pos] != 0; record++) {
        Entry *entry = &group->entries[group->count];
        reader_text(&r, entry->name, ENTRY_NAME_BYTES - 1);
        uint64_t position = reader_u32le(&r);
        size_t size = reader_u32le(&r);
        if (size == 0) {
            continue; /* The last record only counts the others. */
        }
        if (!is_entry_name(entry->name) || position < DIRECTORY_BYTES) {
            return error_fail(error, "record %d of the directory is damaged", record + 1);
        }
        if (position > file.size || size > file.size - position) {
            return error_fail(error,
                              "cut short or damaged: %s ends at byte %" PRIu64 " of only %zu",
                              entry->name, position + size, file.size);
        }
        text_copy(entry->group, sizeof entry->group, name);
        entry->bytes = (Bytes){file.data + position, size};
        entry->following =
            (Bytes){file.data + position + size, file.size - (size_t)position - size};
        group->count++;
    }
    if (group->count == 0) {
        return error_fail(error, "damaged: its directory is empty");
    }
    return true;
}

static void name_group(char name[ENTRY_NAME_BYTES], int episode, const char *ending)
{
    text_format(name, ENTRY_NAME_BYTES, "COSMO%d.%s", episode, ending);
}

bool cosmo_has_episode(const FileSet *files, uint8_t episode)
{
    char name[ENTRY_NAME_BYTES];
    name_group(name, episode, "VOL");
    return file_set_has(files, name);
}

/* Every episode's .STN has the same bytes, so any of them will do. */
static void name_shared_group(char name[ENTRY_NAME_BYTES], const FileSet *files, uint8_t episode)
{
    for (int i = 0; i < COSMO_EPISODES; i++) {
        name_group(name, (episode - 1 + i) % COSMO_EPISODES + 1, "STN");
        if (file_set_has(files, name)) {
            return;
        }
    }
    name_group(name, episode, "STN");
}

static bool open_group(const FileSet *files, const char *name, Arena *arena, Group *group,
                       Error *error)
{
    FoundFile found;
    if (!file_set_read(files, name, arena, &found, error)) {
        return false;
    }
    if (!cosmo_group_read(name, found.bytes, group, error)) {
        return error_fail_in(error, "%s", found.path);
    }
    return true;
}

const Archive *cosmo_archive_open(const FileSet *files, uint8_t episode, Arena *arena, Error *error)
{
    Archive *archive = ARENA_NEW(arena, Archive, 1);
    if (!archive) {
        error_set(error, "out of memory");
        return NULL;
    }
    archive->episode = episode;
    char shared[ENTRY_NAME_BYTES];
    char own[ENTRY_NAME_BYTES];
    name_shared_group(shared, files, episode);
    name_group(own, episode, "VOL");
    if (!open_group(files, own, arena, &archive->groups[1], error) ||
        !open_group(files, shared, arena, &archive->groups[0], error)) {
        return NULL;
    }
    return archive;
}

const Entry *cosmo_group_find(const Group *group, const char *name)
{
    for (size_t i = 0; i < group->count; i++) {
        if (text_equal_nocase(group->entries[i].name, name)) {
            return &group->entries[i];
        }
    }
    return NULL;
}

const Entry *cosmo_archive_find_packed(const Archive *archive, const char *name)
{
    const Entry *shared = cosmo_group_find(&archive->groups[0], name);
    return shared ? shared : cosmo_group_find(&archive->groups[1], name);
}

bool cosmo_archive_has(const Archive *archive, const FileSet *files, const char *name)
{
    return cosmo_archive_find_packed(archive, name) || file_set_has(files, name);
}

bool cosmo_archive_read(const Archive *archive, const FileSet *files, const char *name,
                        Arena *arena, Entry *entry, Error *error)
{
    const Entry *packed = cosmo_archive_find_packed(archive, name);
    bool is_loose =
        packed ? file_set_overrides(files, name, packed->group) : file_set_has(files, name);
    if (is_loose) {
        FoundFile loose;
        if (!file_set_read(files, name, arena, &loose, error)) {
            return false;
        }
        /* A map's last three cells come from whatever follows it in its group file, so a loose copy
         * that is unchanged gives way to the packed one, and plays the same. */
        if (!packed || !bytes_equal(packed->bytes, loose.bytes)) {
            *entry = (Entry){.bytes = loose.bytes};
            text_copy(entry->name, sizeof entry->name, name);
            return true;
        }
    }
    if (!packed) {
        return error_fail(error, "%s: not in %s or %s, nor beside them", name,
                          archive->groups[0].name, archive->groups[1].name);
    }
    *entry = *packed;
    return true;
}

bool cosmo_entry_fail(const Entry *entry, Error *error)
{
    error_prefix(error, "%s", entry->name);
    if (entry->group[0]) {
        error_prefix(error, "%s", entry->group);
    }
    return false;
}
