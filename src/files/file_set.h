/* file_set.h: the places a game's files are looked for, and which file of a name is taken.
 *
 * Games ask for plain names and never see a path, so a name inside a level cannot reach outside
 * these places. Names compare as in file_name.h. Reading does not change the set, so threads may
 * share one. Where several files have one name, these decide in turn:
 *
 *   1. A file of the judge's comes first,
 *   2. then one that a recording was made with,
 *   3. then a mod's,
 *   4. then the one nearest to the set's home, which is the level being played,
 *   5. then that of the place which was added first.
 */
#pragma once

#include "files/zip.h"

typedef struct {
    const char *name;
    Bytes bytes;
} MemoryFile;

typedef enum { PLACE_FOLDER, PLACE_ZIP, PLACE_MEMORY } PlaceKind;

/* Why a place is in the set. */
typedef enum {
    ROLE_NAMED, /* The user named it, or a file in it. */
    ROLE_JUDGE, /* The user named it as what a run is verified against. */
    ROLE_MOD,
    ROLE_HINT,  /* It was named when this level was played before. */
    ROLE_SPARE, /* Nobody asked for it: it is remembered, or built in. */
} PlaceRole;

typedef struct {
    const char *key;  /* See file_name.h. */
    const char *path; /* Inside its place. */
    size_t place;     /* Its index in the set. */
    const ZipEntry *zipped;
    const MemoryFile *memory;
    /* 0, or for a file that a recording was made with, a number that grows with each version. */
    size_t recorded;
    bool is_alias;     /* The key is that of a zipped name's less likely reading. */
    bool is_companion; /* It lies in a zip's companion folder, so it yields to the zip's others. */
} FileEntry;

typedef struct {
    PlaceKind kind;
    PlaceRole role;
    const char *path; /* Of the folder or zip; a label for memory. */
    /* A folder and its companion folders make a pack. This is the index of the first of them. */
    size_t pack;
    NameList entries;        /* Folder: names when it was added. Zip: whole inner paths. */
    const MemoryFile *files; /* Memory only; borrowed. */
    size_t file_count;
    Zip *zip;
    FileEntry *index; /* Sorted by key. */
    size_t index_count;
} Place;

/* A zeroed FileSet is empty and ready. The owner calls file_set_free. */
typedef struct {
    Arena arena;
    Place *places; /* They move when one is added. */
    size_t place_count, place_capacity;
    const FileEntry *home; /* Or NULL. */
    bool lists_home_only;  /* file_set_list keeps to the home's pack. */
    bool has_recorded;     /* Some entry may be marked as `recorded`. */
    bool is_for_replay;    /* A recording is being played back, not carried on. */
} FileSet;

typedef struct {
    Bytes bytes;
    const char *path; /* For messages; a real path only in a folder. */
    const Place *place;
    const FileEntry *entry;
} FoundFile;

typedef enum { FOLDER_ORDINARY, FOLDER_COMPANION, FOLDER_IGNORED } FolderUse;

/* How to add a place. Zeroed, it is named, and a zip's folders are all ordinary. */
typedef struct {
    PlaceRole role;
    /* Optional: what the folder of this file inside a zip is for. */
    FolderUse (*folder_use)(const void *context, const char *inner_path);
    const void *context;
} PlaceOptions;

/* Whether it is a folder, or has a zip's name. */
bool path_is_place(const char *path);

/* Adds a folder, or a zip with its files at any depth. */
bool file_set_add(FileSet *set, const char *path, Error *error);
bool file_set_add_as(FileSet *set, const char *path, const PlaceOptions *options, Error *error);
/* Adds files that outlive the set, such as the built-in content. */
bool file_set_add_memory(FileSet *set, const char *label, const MemoryFile *files, size_t count,
                         Error *error);
void file_set_free(FileSet *set);

/* The same places with another home. The copy borrows from the set, and is never freed. */
FileSet file_set_near(const FileSet *set, const FileEntry *home);

/* The file that is taken for this name, or NULL. It lasts as long as the set. */
const FileEntry *file_set_find(const FileSet *set, const char *name);
bool file_set_has(const FileSet *set, const char *name);
/* Every file of that name, the one that is taken first. None if memory runs out. */
FileEntry **file_set_find_all(const FileSet *set, const char *name, Arena *arena, size_t *count);
/* Whether a loose file stands in for the file of its name inside an archive, such as a map beside a
 * group file. It does unless only the archive is the judge's, or it is a stray from elsewhere. */
bool file_set_overrides(const FileSet *set, const char *loose_name, const char *archive_name);

/* The file that is taken for this name if it is a mod's, or was when a recording was made. */
const FileEntry *file_set_find_in_mods(const FileSet *set, const char *name);
/* False where that would find nothing, which is far quicker to learn. */
bool file_set_may_have_mods(const FileSet *set);
/* False for a mod's file that a replay was made without. It may still change what is seen. */
bool file_set_may_change_play(const FileSet *set, const char *name);

/* What `found` points to lasts as long as `arena` and the set. */
bool file_set_read(const FileSet *set, const char *name, Arena *arena, FoundFile *found,
                   Error *error);
bool file_set_read_entry(const FileSet *set, const FileEntry *entry, Arena *arena, FoundFile *found,
                         Error *error);
/* The same for a part of it, all of which must be there. In a folder the file may be of any size.
 */
bool file_set_read_span(const FileSet *set, const char *name, FileSpan span, Arena *arena,
                        Bytes *bytes, Error *error);
/* The file_stamp of the file that is taken, or 0 if that is not in a folder. */
uint64_t file_set_stamp(const FileSet *set, const char *name);

/* The distinct names that end with `ending`, each spelled as the file that is taken has it. They
 * are valid as long as `arena` and the set. */
bool file_set_list(const FileSet *set, const char *ending, Arena *arena, NameList *list);
