/* file_set.h: the places a game's files are looked for, searched in the order they were added.
 *
 * Games ask for plain names and never see a path, so a name inside a level cannot reach outside
 * these places. Case is ignored. Reading does not change the set, so threads may share one.
 */
#pragma once

#include "base/file.h"

enum { FILE_SET_MAX_PLACES = 32 };

typedef struct {
    const char *name;
    Bytes bytes;
} MemoryFile;

typedef enum { PLACE_FOLDER, PLACE_ZIP, PLACE_MEMORY } PlaceKind;

typedef struct {
    PlaceKind kind;
    const char *path;        /* Of the folder or zip; a label for memory. */
    NameList entries;        /* Folder: names when it was added. Zip: whole inner paths. */
    const MemoryFile *files; /* Memory only; borrowed. */
    size_t file_count;
} Place;

/* A zeroed FileSet is empty and ready. The owner calls file_set_free. */
typedef struct {
    Arena arena;
    Place places[FILE_SET_MAX_PLACES];
    size_t place_count;
} FileSet;

typedef struct {
    Bytes bytes;
    const char *path; /* For messages; a real path only in a folder. */
    const Place *place;
} FoundFile;

/* Adds a folder, or a zip with its files at any depth. */
bool file_set_add(FileSet *set, const char *path, Error *error);
/* Adds files that outlive the set, such as the built-in content. */
bool file_set_add_memory(FileSet *set, const char *label, const MemoryFile *files, size_t count,
                         Error *error);
void file_set_free(FileSet *set);

bool file_set_has(const FileSet *set, const char *name);
/* Reads the first file of that name. What `found` points to lasts as long as `arena` and the set.
 */
bool file_set_read(const FileSet *set, const char *name, Arena *arena, FoundFile *found,
                   Error *error);
/* The same for a part of it, all of which must be there. In a folder the file may be of any size.
 */
bool file_set_read_span(const FileSet *set, const char *name, FileSpan span, Arena *arena,
                        Bytes *bytes, Error *error);

/* The distinct names that end with `ending`, valid as long as `arena` and the set. */
bool file_set_list(const FileSet *set, const char *ending, Arena *arena, NameList *list);
