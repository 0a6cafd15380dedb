#include "platform/disk.h"

#include "platform/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static FileInfo describe(const struct stat *status)
{
    FileInfo info = {
        .type = FILE_SPECIAL,
        .id = {status->st_dev, status->st_ino},
        .size = (uint64_t)status->st_size,
        .modified_ns = (int64_t)((uint64_t)status->st_mtim.tv_sec * NS_PER_SECOND +
                                 (uint64_t)status->st_mtim.tv_nsec),
    };
    if (S_ISREG(status->st_mode)) {
        info.type = FILE_REGULAR;
    } else if (S_ISDIR(status->st_mode)) {
        info.type = FILE_FOLDER;
    }
    return info;
}

FileInfo file_info(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? describe(&status) : (FileInfo){.type = FILE_MISSING};
}

FileInfo file_info_of_open(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 ? describe(&status) : (FileInfo){.type = FILE_MISSING};
}

FILE *disk_open(const char *path, DiskAccess access)
{
    static const struct {
        int flags;
        const char *mode;
    } ways[] = {
        [DISK_READ] = {O_RDONLY | O_NONBLOCK, "rb"},
        [DISK_CREATE] = {O_WRONLY | O_CREAT | O_EXCL, "wb"},
        [DISK_OVERWRITE] = {O_WRONLY | O_CREAT | O_TRUNC, "wb"},
        [DISK_APPEND] = {O_WRONLY | O_CREAT | O_APPEND, "ab"},
    };
    int descriptor = open(path, ways[access].flags | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return NULL;
    }
    FILE *file = fdopen(descriptor, ways[access].mode);
    if (!file) {
        close(descriptor);
        errno = ENOMEM;
    }
    return file;
}

bool disk_seek(FILE *file, uint64_t offset)
{
    return fseeko(file, (off_t)offset, SEEK_SET) == 0;
}

bool disk_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

void disk_copy_permissions(FILE *file, const char *model)
{
    struct stat status;
    if (stat(model, &status) == 0) {
        fchmod(fileno(file), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

bool disk_is_terminal(FILE *file)
{
    return isatty(fileno(file));
}

bool disk_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool disk_remove(const char *path)
{
    return remove(path) == 0;
}

bool disk_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

void disk_make_private(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO))) {
        chmod(path, status.st_mode & S_IRWXU);
    }
}

bool disk_list(const char *folder, void (*take)(void *context, const char *name), void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        take(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return count >= 0;
}

void disk_list_roots(void (*take)(void *context, const char *root), void *context)
{
    take(context, "/");
}

bool disk_resolve(const char *path, char out[PATH_MAX_BYTES])
{
    return realpath(path, out) != NULL;
}

bool disk_read_link(const char *path, char out[PATH_MAX_BYTES])
{
    ssize_t length = readlink(path, out, PATH_MAX_BYTES - 1);
    if (length < 0) {
        return false;
    }
    out[length] = '\0';
    return true;
}
