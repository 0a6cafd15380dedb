/* file.h: whole files and folders on disk. Every error names the path. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { PATH_MAX_BYTES = 4096 };

/* No file of any supported game comes near this. */
#define FILE_MAX_BYTES (128 * MIB)

typedef struct {
    const char **names; /* Sorted, ignoring case. */
    size_t count;
} NameList;

bool file_exists(const char *path);
bool file_is_folder(const char *path);
/* A number that changes when the file is saved again; 0 if it is not there. */
uint64_t file_stamp(const char *path);

/* Reads a regular file of at most `max_size` bytes into `arena`. A zero byte follows it. */
bool file_read(const char *path, size_t max_size, Arena *arena, Bytes *bytes, Error *error);

typedef struct {
    size_t offset, size;
} FileSpan;

/* The same for a part of it, all of which must be there. */
bool file_read_span(const char *path, FileSpan span, Arena *arena, Bytes *bytes, Error *error);

/* Writes a temporary file beside `path`, then renames it: whatever happens, `path` holds either
 * its old content or all of the new. */
bool file_write(const char *path, Bytes bytes, Error *error);
/* The same for what can be made again. It waits for the disk only when it replaces a file, which
 * matters to a tool that writes a thousand. */
bool file_write_derived(const char *path, Bytes bytes, Error *error);

/* Makes the folder and any missing parents. */
bool file_make_folders(const char *path, Error *error);

/* The folder's entries, apart from those starting with a dot. */
bool file_list(const char *folder, Arena *arena, NameList *list, Error *error);
void name_list_sort(NameList *list);

/* What follows the last slash. */
const char *path_name(const char *path);
/* What precedes it, or ".". */
void path_folder(char out[PATH_MAX_BYTES], const char *path);
/* False if the result is too long. */
bool path_join(char out[PATH_MAX_BYTES], const char *folder, const char *name);
/* Whether a name taken from a file is one plain component, which cannot leave its folder. */
bool path_is_plain_name(const char *name);
