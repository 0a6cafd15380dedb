#include "files/zip.h"

#include "base/file_name.h"
#include "platform/mutex.h"

#include <stdatomic.h>
#include <string.h>
#include <zip.h>

/* Opening reads a zip's whole directory, so one stays open from its first read on. A process may
 * have as few as 256 files open; zips beyond this many are opened for each read. */
enum { MAX_KEPT_OPEN = 64 };

static atomic_int kept_open;

struct Zip {
    const char *path;
    Mutex *lock;
    zip_t *archive; /* NULL unless it is kept open. */
};

static zip_t *open_archive(const char *path, Error *error)
{
    int code = 0;
    file_note_read(path);
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (!archive) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        error_set(error, "%s: cannot open the zip: %s", path, zip_error_strerror(&cause));
        zip_error_fini(&cause);
    }
    return archive;
}

static const char *copy_with_slashes(const char *path, Arena *arena)
{
    char *copy = path ? arena_copy_text(arena, path) : NULL;
    for (char *c = copy; c && *c; c++) {
        if (*c == '\\') {
            *c = '/';
        }
    }
    return copy;
}

/* DOS has its accented letters up to 0xA5, and Windows has nearly all of its own above. */
static bool looks_like_dos(const char *path)
{
    for (; *path; path++) {
        if ((uint8_t)*path > 0xA5) {
            return false;
        }
    }
    return true;
}

static bool describe_entry(zip_t *archive, size_t index, Arena *arena, ZipEntry *entry)
{
    const char *stored = zip_get_name(archive, index, ZIP_FL_ENC_RAW);
    *entry = (ZipEntry){.index = index};
    entry->stored_path = stored ? arena_copy_text(arena, stored) : NULL;
    if (!entry->stored_path) {
        return false;
    }
    entry->path = copy_with_slashes(file_name_to_utf8(stored, arena), arena);
    if (!entry->path || file_name_is_utf8(stored)) {
        return entry->path != NULL;
    }
    const char *dos = copy_with_slashes(zip_get_name(archive, index, ZIP_FL_ENC_GUESS), arena);
    entry->other_path = dos;
    if (looks_like_dos(stored)) {
        entry->other_path = entry->path;
        entry->path = dos;
    }
    return dos != NULL;
}

static bool list_entries(zip_t *archive, Arena *arena, ZipList *list)
{
    size_t count = (size_t)zip_get_num_entries(archive, 0);
    *list = (ZipList){.entries = ARENA_NEW(arena, ZipEntry, count)};
    if (!list->entries) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        ZipEntry entry;
        if (!describe_entry(archive, i, arena, &entry)) {
            return false;
        }
        if (path_is_plain_name(path_name(entry.path))) {
            list->entries[list->count++] = entry;
        }
    }
    return true;
}

Zip *zip_list_files(const char *path, Arena *arena, ZipList *list, Error *error)
{
    zip_t *archive = open_archive(path, error);
    if (!archive) {
        return NULL;
    }
    bool listed = list_entries(archive, arena, list);
    zip_discard(archive);
    Zip *zip = listed ? ARENA_NEW(arena, Zip, 1) : NULL;
    if (zip) {
        zip->path = arena_copy_text(arena, path);
        zip->lock = zip->path ? mutex_create() : NULL;
    }
    if (!zip || !zip->lock) {
        error_set(error, "%s: out of memory", path);
        return NULL;
    }
    return zip;
}

void zip_release(Zip *zip)
{
    if (zip->archive) {
        zip_discard(zip->archive);
        kept_open--;
    }
    mutex_destroy(zip->lock);
}

/* The zip may have been written again since it was listed. Negative if the file has gone. */
static zip_int64_t locate(zip_t *archive, const ZipEntry *entry)
{
    const char *stored = zip_get_name(archive, entry->index, ZIP_FL_ENC_RAW);
    if (stored && strcmp(stored, entry->stored_path) == 0) {
        return (zip_int64_t)entry->index;
    }
    return zip_name_locate(archive, entry->stored_path, ZIP_FL_ENC_RAW);
}

static bool read_entry(zip_t *archive, const ZipEntry *entry, Arena *arena, Bytes *bytes,
                       Error *error)
{
    zip_int64_t index = locate(archive, entry);
    zip_stat_t status;
    if (index < 0 || zip_stat_index(archive, (zip_uint64_t)index, 0, &status) != 0) {
        return error_fail(error, "%s", zip_strerror(archive));
    }
    if (status.size > FILE_MAX_BYTES) {
        return error_fail(error, "larger than the limit of %zu bytes", FILE_MAX_BYTES);
    }
    uint8_t *data = ARENA_NEW(arena, uint8_t, status.size + 1);
    zip_file_t *file = data ? zip_fopen_index(archive, status.index, 0) : NULL;
    if (!file) {
        return error_fail(error, "%s", data ? zip_strerror(archive) : "out of memory");
    }
    /* The checksum is compared only by a read that meets the end. */
    uint8_t beyond = 0;
    bool whole = zip_fread(file, data, status.size) == (zip_int64_t)status.size &&
                 zip_fread(file, &beyond, 1) == 0;
    zip_fclose(file);
    *bytes = (Bytes){data, (size_t)status.size};
    return whole || error_fail(error, "damaged inside the zip");
}

static bool read_locked(Zip *zip, const ZipEntry *entry, Arena *arena, Bytes *bytes, Error *error)
{
    zip_t *archive = zip->archive ? zip->archive : open_archive(zip->path, error);
    if (!archive) {
        return false;
    }
    bool done = read_entry(archive, entry, arena, bytes, error);
    if (!zip->archive && kept_open < MAX_KEPT_OPEN) {
        zip->archive = archive;
        kept_open++;
    }
    if (!zip->archive) {
        zip_discard(archive);
    }
    return done || error_fail_in(error, "%s/%s", zip->path, entry->path);
}

bool zip_read_file(Zip *zip, const ZipEntry *entry, Arena *arena, Bytes *bytes, Error *error)
{
    mutex_lock(zip->lock);
    bool done = read_locked(zip, entry, arena, bytes, error);
    mutex_unlock(zip->lock);
    return done;
}
