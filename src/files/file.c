#include "files/file.h"

#include "base/array.h"
#include "base/text.h"
#include "base/writer.h"
#include "platform/clock.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINKS_MAX_DEPTH = 40 }; /* As in Linux. */

static const FileGuard *guard;

void file_install_guard(const FileGuard *installed)
{
    guard = installed;
}

void file_note_read(const char *path)
{
    if (guard) {
        guard->note_read(path);
    }
}

static bool fail_with_errno(const char *path, const char *action, Error *error)
{
    return error_fail(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool file_exists(const char *path)
{
    return file_info(path).type != FILE_MISSING;
}

bool file_id_equal(FileId first, FileId second)
{
    return first.device == second.device && first.number == second.number;
}

bool file_is_folder(const char *path)
{
    return file_info(path).type == FILE_FOLDER;
}

uint64_t file_stamp(const char *path)
{
    FileInfo info = file_info(path);
    return (uint64_t)info.modified_ns + info.size + info.id.number;
}

static bool read_span(FILE *file, FileSpan span, Arena *arena, Bytes *bytes, Error *error)
{
    uint8_t *data = ARENA_NEW(arena, uint8_t, span.size + 1);
    if (!data) {
        return error_fail(error, "out of memory");
    }
    if (!disk_seek(file, span.offset) || fread(data, 1, span.size, file) != span.size) {
        return error_fail(error, "cannot read: %s", feof(file) ? "it shrank" : strerror(errno));
    }
    *bytes = (Bytes){data, span.size};
    return true;
}

static bool read_whole(FILE *file, size_t max_size, Arena *arena, Bytes *bytes, Error *error)
{
    FileInfo info = file_info_of_open(file);
    if (info.type != FILE_REGULAR) {
        return error_fail(error, "not a regular file");
    }
    if (info.size > max_size) {
        return error_fail(error, "larger than the limit of %zu bytes", max_size);
    }
    return read_span(file, (FileSpan){0, (size_t)info.size}, arena, bytes, error);
}

static FILE *open_to_read(const char *path, Error *error)
{
    file_note_read(path);
    FILE *file = disk_open(path, DISK_READ);
    if (!file) {
        fail_with_errno(path, "open", error);
        return NULL;
    }
    /* Every read is one piece, which a buffer would only copy. */
    setvbuf(file, NULL, _IONBF, 0);
    return file;
}

bool file_read(const char *path, size_t max_size, Arena *arena, Bytes *bytes, Error *error)
{
    FILE *file = open_to_read(path, error);
    if (!file) {
        return false;
    }
    bool done = read_whole(file, max_size, arena, bytes, error);
    fclose(file);
    return done || error_fail_in(error, "%s", path);
}

bool file_read_span(const char *path, FileSpan span, Arena *arena, Bytes *bytes, Error *error)
{
    FILE *file = open_to_read(path, error);
    if (!file) {
        return false;
    }
    bool done = read_span(file, span, arena, bytes, error);
    fclose(file);
    return done || error_fail_in(error, "%s", path);
}

/* Follows symbolic links to the file that they name, which need not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX_BYTES])
{
    bool fits = text_copy(target, PATH_MAX_BYTES, path);
    for (int depth = 0; fits && depth < LINKS_MAX_DEPTH; depth++) {
        char link[PATH_MAX_BYTES];
        if (!disk_read_link(target, link)) {
            return true;
        }
        size_t kept = path_root_length(link) > 0 ? 0 : (size_t)(path_name(target) - target);
        fits = text_copy(target + kept, PATH_MAX_BYTES - kept, link);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

bool path_is_same(const char *first, const char *second)
{
    char targets[2][PATH_MAX_BYTES];
    if (!follow_links(first, targets[0]) || !follow_links(second, targets[1])) {
        return false;
    }
    char folders[2][PATH_MAX_BYTES];
    path_folder(folders[0], targets[0]);
    path_folder(folders[1], targets[1]);
    return path_names_clash(path_name(targets[0]), path_name(targets[1])) &&
           file_id_equal(file_info(folders[0]).id, file_info(folders[1]).id);
}

bool file_may_write(const char *path, Error *error)
{
    return !guard || guard->may_write(path, error);
}

static bool open_temporary(FileStream *stream, Error *error)
{
    if (!follow_links(stream->path, stream->target)) {
        return fail_with_errno(stream->path, "write", error);
    }
    if (!text_format(stream->temporary, sizeof stream->temporary, "%s.%llx.part", stream->target,
                     (unsigned long long)clock_now_ns())) {
        return error_fail(error, "%s: the path is too long", stream->path);
    }
    stream->file = disk_open(stream->temporary, DISK_CREATE);
    if (!stream->file) {
        return fail_with_errno(stream->path, "write", error);
    }
    disk_copy_permissions(stream->file, stream->target);
    return true;
}

bool file_stream_open(FileStream *stream, const char *path, Error *error)
{
    *stream = (FileStream){.path = path};
    if (strcmp(path, "-") == 0) {
        stream->path = "standard output";
        stream->file = stdout;
        return !disk_is_terminal(stdout) || error_fail(error, "standard output is a terminal");
    }
    FileType type = file_info(path).type;
    if (type == FILE_MISSING || type == FILE_REGULAR) {
        return open_temporary(stream, error);
    }
    stream->file = disk_open(path, DISK_OVERWRITE);
    return stream->file || fail_with_errno(path, "write", error);
}

bool file_stream_write(FileStream *stream, Bytes bytes, Error *error)
{
    if (bytes.size > 0 && fwrite(bytes.data, 1, bytes.size, stream->file) != bytes.size) {
        return fail_with_errno(stream->path, "write", error);
    }
    return true;
}

bool file_stream_rewind(FileStream *stream)
{
    return stream->temporary[0] && disk_seek(stream->file, 0);
}

static bool commit(FileStream *stream, bool waits_for_disk, Error *error)
{
    if (fflush(stream->file) != 0) {
        return fail_with_errno(stream->path, "write", error);
    }
    if (!stream->temporary[0]) {
        return true;
    }
    if (waits_for_disk && !disk_sync(stream->file)) {
        return fail_with_errno(stream->path, "write", error);
    }
    if (guard && !guard->before_replacing(stream->path, stream->temporary, error)) {
        return false;
    }
    if (!disk_rename(stream->temporary, stream->target)) {
        return fail_with_errno(stream->path, "write", error);
    }
    stream->temporary[0] = '\0';
    return true;
}

bool file_stream_finish(FileStream *stream, Error *error)
{
    bool finished = !stream->file || commit(stream, true, error);
    file_stream_abandon(stream);
    return finished;
}

void file_stream_abandon(FileStream *stream)
{
    if (stream->file && stream->file != stdout) {
        fclose(stream->file);
        if (stream->temporary[0]) {
            disk_remove(stream->temporary);
        }
    }
    stream->file = NULL;
}

static bool write_whole(const char *path, Bytes bytes, bool waits_for_disk, Error *error)
{
    FileType type = file_info(path).type;
    if (type != FILE_MISSING && type != FILE_REGULAR) {
        return error_fail(error, "%s: cannot write: not a regular file", path);
    }
    FileStream stream = {.path = path};
    bool written = open_temporary(&stream, error) && file_stream_write(&stream, bytes, error) &&
                   commit(&stream, waits_for_disk, error);
    file_stream_abandon(&stream);
    return written;
}

bool file_write(const char *path, Bytes bytes, Error *error)
{
    return write_whole(path, bytes, true, error);
}

bool file_write_derived(const char *path, Bytes bytes, Error *error)
{
    return write_whole(path, bytes, file_exists(path), error);
}

bool file_make_folders(const char *path, Error *error)
{
    char partial[PATH_MAX_BYTES];
    if (!text_format(partial, sizeof partial, "%s/", path)) {
        return error_fail(error, "%s: the path is too long", path);
    }
    for (char *end = partial + path_root_length(partial); *end; end++) {
        if (!path_is_separator(*end) || end == partial) {
            continue;
        }
        *end = '\0';
        if (!disk_make_folder(partial) && !file_is_folder(partial)) {
            return fail_with_errno(partial, "make the folder", error);
        }
        *end = '/';
    }
    return true;
}

static int compare_names(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int order = text_compare_nocase(first, second);
    return order != 0 ? order : strcmp(first, second);
}

void name_list_sort(NameList *list)
{
    if (list->count > 1) {
        qsort(list->names, list->count, sizeof *list->names, compare_names);
    }
}

bool name_list_has(NameList list, const char *name)
{
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

typedef struct {
    Arena *arena;
    ARRAY_OF(const char *) names;
} Listing;

static void take_if_visible(void *context, const char *name)
{
    Listing *listing = context;
    if (name[0] != '.') {
        const char *copy = arena_copy_text(listing->arena, name);
        listing->names.failed |= !copy;
        ARRAY_PUSH(&listing->names, copy);
    }
}

bool file_list(const char *folder, Arena *arena, NameList *list, Error *error)
{
    Listing listing = {.arena = arena};
    if (!disk_list(folder, take_if_visible, &listing)) {
        return fail_with_errno(folder, "open the folder", error);
    }
    *list = (NameList){0};
    if (!listing.names.failed) {
        list->names = arena_copy(arena, listing.names.items, ARRAY_BYTES(&listing.names));
    }
    if (list->names) {
        list->count = listing.names.count;
        name_list_sort(list);
    }
    ARRAY_FREE(&listing.names);
    return list->names || error_fail(error, "%s: out of memory", folder);
}

bool path_find_numbered(char numbered[PATH_MAX_BYTES], const char *path, Error *error)
{
    const char *dot = strrchr(path_name(path), '.');
    const char *ending = dot ? dot : path + strlen(path);
    for (unsigned number = 1;; number++) {
        if (!text_format(numbered, PATH_MAX_BYTES, "%.*s.%u%s", (int)(ending - path), path, number,
                         ending)) {
            return error_fail(error, "%s: the path is too long", path);
        }
        if (!file_exists(numbered)) {
            return true;
        }
    }
}
