/* archive.c: a person's saves, records and settings as one zip, for export and import. */
#include "app/web/reply.h"
#include "app/web/web.h"
#include "base/text.h"
#include "files/zip.h"
#include "shell/library/records.h"

#include <zip.h>

/* Years of play come to a tenth of this, and it must all fit in memory. */
#define UNZIPPED_MAX_BYTES (512 * MIB)

static Error problem;

static bool add_file(zip_t *archive, const char *folder, const char *name)
{
    char path[PATH_MAX_BYTES];
    if (!name || !path_join(path, folder, name)) {
        return false;
    }
    zip_source_t *source = zip_source_file(archive, path, 0, 0);
    if (source && zip_file_add(archive, name, source, ZIP_FL_ENC_UTF_8) < 0) {
        zip_source_free(source);
        return false;
    }
    return source != NULL;
}

const char *web_zip(const char *zip_path, const char *folder, const char *paths)
{
    zip_t *archive = zip_open(zip_path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    if (!archive) {
        return "the zip cannot be made";
    }
    json_t *names = json_loads(paths, 0, NULL);
    bool done = names != NULL;
    for (size_t i = 0; done && i < json_array_size(names); i++) {
        done = add_file(archive, folder, json_string_value(json_array_get(names, i)));
    }
    json_decref(names);
    if (done && zip_close(archive) == 0) {
        return NULL;
    }
    error_set(&problem, "the zip cannot be made: %s", zip_strerror(archive));
    zip_discard(archive);
    return problem.message;
}

static bool unzip_all(Zip *zip, ZipList list, const char *folder, json_t *names)
{
    size_t total_bytes = 0;
    bool done = true;
    for (size_t i = 0; done && i < list.count; i++) {
        Arena arena = {0};
        Bytes bytes = {0};
        char path[PATH_MAX_BYTES];
        text_format(path, sizeof path, "%s/%zu", folder, i);
        done = zip_read_file(zip, &list.entries[i], &arena, &bytes, &problem) &&
               file_write_derived(path, bytes, &problem);
        arena_free(&arena);
        total_bytes += bytes.size;
        if (total_bytes > UNZIPPED_MAX_BYTES) {
            return error_fail(&problem, "it holds more than %zu MiB", UNZIPPED_MAX_BYTES / MIB);
        }
        if (json_array_append_new(names, json_string(list.entries[i].path)) != 0) {
            return error_fail(&problem, "a name in it cannot be read");
        }
    }
    return done;
}

const char *web_unzip(const char *zip_path, const char *folder)
{
    Arena arena = {0};
    ZipList list;
    json_t *reply = json_array();
    Zip *zip = zip_list_files(zip_path, &arena, &list, &problem);
    if (!zip || !unzip_all(zip, list, folder, reply)) {
        json_decref(reply);
        reply = json_string(problem.message);
    }
    if (zip) {
        zip_release(zip);
    }
    arena_free(&arena);
    return reply_with(reply);
}

const char *web_merge_records(const char *user_folder)
{
    Records records = {0};
    bool done = records_merge(&records, user_folder, &problem);
    records_free(&records);
    return done ? NULL : problem.message;
}
