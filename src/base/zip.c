#include "base/zip.h"

#include <zip.h>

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

static bool list_entries(zip_t *archive, Arena *arena, NameList *list)
{
    size_t count = (size_t)zip_get_num_entries(archive, 0);
    *list = (NameList){.names = ARENA_NEW(arena, const char *, count)};
    if (!list->names) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const char *path = zip_get_name(archive, i, 0);
        if (path && path_is_plain_name(path_name(path))) {
            list->names[list->count] = arena_copy_text(arena, path);
            if (!list->names[list->count++]) {
                return false;
            }
        }
    }
    name_list_sort(list);
    return true;
}

bool zip_list_files(const char *zip_path, Arena *arena, NameList *list, Error *error)
{
    zip_t *archive = open_archive(zip_path, error);
    if (!archive) {
        return false;
    }
    bool listed = list_entries(archive, arena, list);
    zip_discard(archive);
    return listed || error_fail(error, "%s: out of memory", zip_path);
}

static bool read_entry(zip_t *archive, const char *path, Arena *arena, Bytes *bytes, Error *error)
{
    zip_stat_t status;
    if (zip_stat(archive, path, 0, &status) != 0) {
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
    *bytes = (Bytes){data, status.size};
    return whole || error_fail(error, "damaged inside the zip");
}

bool zip_read_file(const char *zip_path, const char *inner_path, Arena *arena, Bytes *bytes,
                   Error *error)
{
    zip_t *archive = open_archive(zip_path, error);
    if (!archive) {
        return false;
    }
    bool done = read_entry(archive, inner_path, arena, bytes, error);
    zip_discard(archive);
    return done || error_fail_in(error, "%s/%s", zip_path, inner_path);
}
