#include "base/file.h"

#include "base/clock.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    return access(path, F_OK) == 0;
}

FileInfo file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){.type = FILE_MISSING};
    }
    FileInfo info = {FILE_SPECIAL, {status.st_dev, status.st_ino}, (uint64_t)status.st_size};
    if (S_ISREG(status.st_mode)) {
        info.type = FILE_REGULAR;
    } else if (S_ISDIR(status.st_mode)) {
        info.type = FILE_FOLDER;
    }
    return info;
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
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    return (uint64_t)status.st_mtim.tv_sec * NS_PER_SECOND + (uint64_t)status.st_mtim.tv_nsec +
           (uint64_t)status.st_size + status.st_ino;
}

static bool read_span(int file, FileSpan span, Arena *arena, Bytes *bytes, Error *error)
{
    uint8_t *data = ARENA_NEW(arena, uint8_t, span.size + 1);
    if (!data) {
        return error_fail(error, "out of memory");
    }
    for (size_t done = 0; done < span.size;) {
        ssize_t count = pread(file, data + done, span.size - done, (off_t)(span.offset + done));
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return error_fail(error, "cannot read: %s", count ? strerror(errno) : "it shrank");
        }
        done += count > 0 ? (size_t)count : 0;
    }
    *bytes = (Bytes){data, span.size};
    return true;
}

static bool read_whole(int file, size_t max_size, Arena *arena, Bytes *bytes, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return error_fail(error, "not a regular file");
    }
    if ((uint64_t)status.st_size > max_size) {
        return error_fail(error, "larger than the limit of %zu bytes", max_size);
    }
    return read_span(file, (FileSpan){0, (size_t)status.st_size}, arena, bytes, error);
}

/* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
static int open_to_read(const char *path)
{
    file_note_read(path);
    return open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

bool file_read(const char *path, size_t max_size, Arena *arena, Bytes *bytes, Error *error)
{
    int file = open_to_read(path);
    if (file < 0) {
        return fail_with_errno(path, "open", error);
    }
    bool done = read_whole(file, max_size, arena, bytes, error);
    close(file);
    return done || error_fail_in(error, "%s", path);
}

bool file_read_span(const char *path, FileSpan span, Arena *arena, Bytes *bytes, Error *error)
{
    int file = open_to_read(path);
    if (file < 0) {
        return fail_with_errno(path, "open", error);
    }
    bool done = read_span(file, span, arena, bytes, error);
    close(file);
    return done || error_fail_in(error, "%s", path);
}

/* Follows symbolic links to the file that they name, which need not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX_BYTES])
{
    bool fits = text_copy(target, PATH_MAX_BYTES, path);
    for (int depth = 0; fits && depth < LINKS_MAX_DEPTH; depth++) {
        char link[PATH_MAX_BYTES];
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0) {
            return true;
        }
        link[length] = '\0';
        size_t kept = link[0] == '/' ? 0 : (size_t)(path_name(target) - target);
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
    return strcmp(path_name(targets[0]), path_name(targets[1])) == 0 &&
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
    stream->file = fopen(stream->temporary, "wbxe");
    if (!stream->file) {
        return fail_with_errno(stream->path, "write", error);
    }
    struct stat status;
    if (stat(stream->target, &status) == 0) {
        /* This fails only where the file system has no permissions to keep. */
        fchmod(fileno(stream->file), status.st_mode & ACCESSPERMS);
    }
    return true;
}

bool file_stream_open(FileStream *stream, const char *path, Error *error)
{
    *stream = (FileStream){.path = path};
    if (strcmp(path, "-") == 0) {
        stream->path = "standard output";
        stream->file = stdout;
        return !isatty(STDOUT_FILENO) || error_fail(error, "standard output is a terminal");
    }
    FileType type = file_info(path).type;
    if (type == FILE_MISSING || type == FILE_REGULAR) {
        return open_temporary(stream, error);
    }
    stream->file = fopen(path, "wbe");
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
    return stream->temporary[0] && fseek(stream->file, 0, SEEK_SET) == 0;
}

static bool commit(FileStream *stream, bool waits_for_disk, Error *error)
{
    if (fflush(stream->file) != 0) {
        return fail_with_errno(stream->path, "write", error);
    }
    if (!stream->temporary[0]) {
        return true;
    }
    if (waits_for_disk && fsync(fileno(stream->file)) != 0) {
        return fail_with_errno(stream->path, "write", error);
    }
    if (guard && !guard->before_replacing(stream->path, stream->temporary, error)) {
        return false;
    }
    if (rename(stream->temporary, stream->target) != 0) {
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
            unlink(stream->temporary);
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
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && !file_is_folder(partial)) {
            return fail_with_errno(partial, "make the folder", error);
        }
        *slash = '/';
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

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool file_list(const char *folder, Arena *arena, NameList *list, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, NULL);
    if (count < 0) {
        return fail_with_errno(folder, "open the folder", error);
    }
    *list = (NameList){.names = ARENA_NEW(arena, const char *, (size_t)count)};
    for (int i = 0; i < count; i++) {
        const char *name = list->names ? arena_copy_text(arena, entries[i]->d_name) : NULL;
        if (name) {
            list->names[list->count++] = name;
        }
        free(entries[i]);
    }
    free(entries);
    name_list_sort(list);
    return list->count == (size_t)count || error_fail(error, "%s: out of memory", folder);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_folder(char out[PATH_MAX_BYTES], const char *path)
{
    int length = (int)(path_name(path) - path);
    if (length == 0) {
        text_copy(out, PATH_MAX_BYTES, ".");
    } else {
        text_format(out, PATH_MAX_BYTES, "%.*s", int_max(length - 1, 1), path);
    }
}

bool path_join(char out[PATH_MAX_BYTES], const char *folder, const char *name)
{
    const char *slash = text_ends_with_nocase(folder, "/") ? "" : "/";
    return text_format(out, PATH_MAX_BYTES, "%s%s%s", folder, slash, name);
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

bool path_is_plain_name(const char *name)
{
    for (const char *c = name; *c; c++) {
        if (*c == '/' || *c == '\\' || (unsigned char)*c < ' ') {
            return false;
        }
    }
    return name[0] != '\0' && name[0] != '.';
}
