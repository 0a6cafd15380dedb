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

static bool fail_with_errno(const char *path, const char *action, Error *error)
{
    return error_fail(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

static bool write_all(int file, Bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(file, bytes.data + done, bytes.size - done);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool write_and_rename(const char *path, Bytes bytes, bool sync, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return error_fail(error, "%s: cannot write: not a regular file", path);
    }
    char temporary[PATH_MAX_BYTES];
    if (!text_format(temporary, sizeof temporary, "%s.%llx.part", path,
                     (unsigned long long)clock_now_ns())) {
        return error_fail(error, "%s: the path is too long", path);
    }
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return fail_with_errno(path, "write", error);
    }
    bool written = write_all(file, bytes) && (!sync || fsync(file) == 0);
    if (close(file) == 0 && written && rename(temporary, path) == 0) {
        return true;
    }
    fail_with_errno(path, "write", error);
    unlink(temporary);
    return false;
}

bool file_write(const char *path, Bytes bytes, Error *error)
{
    return write_and_rename(path, bytes, true, error);
}

bool file_write_derived(const char *path, Bytes bytes, Error *error)
{
    return write_and_rename(path, bytes, file_exists(path), error);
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

bool path_is_plain_name(const char *name)
{
    for (const char *c = name; *c; c++) {
        if (*c == '/' || *c == '\\' || (unsigned char)*c < ' ') {
            return false;
        }
    }
    return name[0] != '\0' && name[0] != '.';
}
