/* disk.h: the system's calls on files and folders. A call that fails leaves its cause in errno.
 * files/file.h builds whole reads and safe writes on these. */
#pragma once

#include "platform/path.h"

#include <stdint.h>
#include <stdio.h>

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileType;

/* The same for every name and link of one file. */
typedef struct {
    uint64_t device, number;
} FileId;

typedef struct {
    FileType type;
    FileId id;
    uint64_t size;
    int64_t modified_ns; /* Since 1970. */
} FileInfo;

/* Follows links. A missing file's is zeroed. */
FileInfo file_info(const char *path);
FileInfo file_info_of_open(FILE *file);

typedef enum {
    DISK_READ,   /* It never waits, even for a pipe with no writer. */
    DISK_CREATE, /* It fails if the name is taken. */
    DISK_OVERWRITE,
    DISK_APPEND,
} DiskAccess;

/* Bytes pass unchanged, other programs that we start do not inherit it, and it may be renamed,
 * replaced or removed while it is open. Close it with fclose. */
FILE *disk_open(const char *path, DiskAccess access);
bool disk_seek(FILE *file, uint64_t offset);
/* Waits until what has been flushed is on the disk. */
bool disk_sync(FILE *file);
/* Gives the file the permissions of `model`, where there are any to give. */
void disk_copy_permissions(FILE *file, const char *model);
bool disk_is_terminal(FILE *file);

/* Replaces any file at `to`. */
bool disk_rename(const char *from, const char *to);
bool disk_remove(const char *path);
bool disk_make_folder(const char *path);
/* Takes every right to a file or folder from all but its owner. On Windows a user's own folders
 * are like that already. */
void disk_make_private(const char *path);
/* Calls `take` with each name in the folder, in no fixed order. "." and ".." may be among them. */
bool disk_list(const char *folder, void (*take)(void *context, const char *name), void *context);
/* The same with the top of each tree of folders: "/", or "C:/" and the other drives. */
void disk_list_roots(void (*take)(void *context, const char *root), void *context);

/* The path of something that exists, from the root and through no link. */
bool disk_resolve(const char *path, char out[PATH_MAX_BYTES]);
/* What a symbolic link holds. False for anything else. */
bool disk_read_link(const char *path, char out[PATH_MAX_BYTES]);
