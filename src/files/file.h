/* file.h: whole files and folders on disk. Every error names the path. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "platform/disk.h"

/* No file of any supported game comes near this. */
#define FILE_MAX_BYTES (128 * MIB)

typedef struct {
    const char **names; /* Sorted, ignoring case. */
    size_t count;
} NameList;

bool file_id_equal(FileId first, FileId second);
bool file_exists(const char *path);
bool file_is_folder(const char *path);
/* A number that changes when the file is saved again; 0 if it is not there. */
uint64_t file_stamp(const char *path);

/* Reads a regular file of at most `max_size` bytes into `arena`. A zero byte follows it. */
bool file_read(const char *path, size_t max_size, Arena *arena, Bytes *bytes, Error *error);

typedef struct {
    uint64_t offset;
    size_t size;
} FileSpan;

/* The same for a part of it, all of which must be there. */
bool file_read_span(const char *path, FileSpan span, Arena *arena, Bytes *bytes, Error *error);

/* Writes a temporary file beside `path`, then renames it: whatever happens, `path` holds either
 * its old content or all of the new. A symbolic link stays a link, and a file keeps its
 * permissions. */
bool file_write(const char *path, Bytes bytes, Error *error);
/* The same for what can be made again. It waits for the disk only when it replaces a file, which
 * matters to a tool that writes a thousand. */
bool file_write_derived(const char *path, Bytes bytes, Error *error);

/* The same write, piece by piece, for a file too large to hold in memory. A pipe or a device is
 * written directly, and "-" is standard output. A zeroed FileStream is closed. */
typedef struct {
    FILE *file;
    const char *path;               /* Borrowed. */
    char target[PATH_MAX_BYTES];    /* `path`, with links followed. */
    char temporary[PATH_MAX_BYTES]; /* Empty if it is written directly. */
} FileStream;

bool file_stream_open(FileStream *stream, const char *path, Error *error);
bool file_stream_write(FileStream *stream, Bytes bytes, Error *error);
/* Goes back to the start, to correct a header. False where that cannot be done, as in a pipe. */
bool file_stream_rewind(FileStream *stream);
/* Closes the file and gives it its name. */
bool file_stream_finish(FileStream *stream, Error *error);
/* Closes and removes a file that was not finished. */
void file_stream_abandon(FileStream *stream);

/* Lets a program see every read and refuse any write, so that it can protect its inputs. */
typedef struct {
    void (*note_read)(const char *path);
    bool (*may_write)(const char *path, Error *error);
    /* The new content is complete in `replacement`, which takes the name if this succeeds. */
    bool (*before_replacing)(const char *path, const char *replacement, Error *error);
} FileGuard;

/* Call it before starting threads. The library installs none. */
void file_install_guard(const FileGuard *installed);
/* For a file that another library reads for us. */
void file_note_read(const char *path);
/* Asks the guard ahead of a write. */
bool file_may_write(const char *path, Error *error);

/* Makes the folder and any missing parents. */
bool file_make_folders(const char *path, Error *error);

/* The folder's entries, apart from those starting with a dot. */
bool file_list(const char *folder, Arena *arena, NameList *list, Error *error);
void name_list_sort(NameList *list);
/* Whether it holds exactly this text. */
bool name_list_has(NameList list, const char *name);

/* Whether writing to either would write the same file, which need not exist. */
bool path_is_same(const char *first, const char *second);
/* For "run.wrn", the first of "run.1.wrn", "run.2.wrn" and so on that is free. */
bool path_find_numbered(char numbered[PATH_MAX_BYTES], const char *path, Error *error);
