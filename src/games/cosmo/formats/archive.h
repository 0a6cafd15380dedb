/* archive.h: an episode's entries, from its two group files or from loose files.
 *
 * Everything points into the arenas that were given. Errors name the file, except those of
 * cosmo_group_read, which does not know it.
 */
#pragma once

#include "files/file_set.h"

enum { COSMO_EPISODES = 3, ENTRY_NAME_BYTES = 13, GROUP_MAX_ENTRIES = 200 };

typedef struct {
    char name[ENTRY_NAME_BYTES];
    char group[ENTRY_NAME_BYTES]; /* The file that holds it; "" for a loose one. */
    Bytes bytes;
    Bytes following; /* The rest of that group file, which the original reads into. */
} Entry;

typedef struct {
    char name[ENTRY_NAME_BYTES];
    Bytes file;
    Entry entries[GROUP_MAX_ENTRIES];
    size_t count;
} Group;

typedef struct {
    uint8_t episode; /* From 1. */
    Group groups[2]; /* The shared .STN, then the episode's own .VOL. */
} Archive;

bool cosmo_group_read(const char *name, Bytes file, Group *group, Error *error);
const Entry *cosmo_group_find(const Group *group, const char *name);

bool cosmo_has_episode(const FileSet *files, uint8_t episode);
/* NULL on failure. */
const Archive *cosmo_archive_open(const FileSet *files, uint8_t episode, Arena *arena,
                                  Error *error);

/* From the groups alone; or NULL. */
const Entry *cosmo_archive_find_packed(const Archive *archive, const char *name);
bool cosmo_archive_has(const Archive *archive, const FileSet *files, const char *name);
/* A loose file comes before the groups, so that a changed map or picture needs no repacking. */
bool cosmo_archive_read(const Archive *archive, const FileSet *files, const char *name,
                        Arena *arena, Entry *entry, Error *error);

/* Puts the entry's name, and its group's, in front of the message. Always false. */
bool cosmo_entry_fail(const Entry *entry, Error *error);
