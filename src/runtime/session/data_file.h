/* data_file.h: how a recording names a file that `step` depends on, without its path. */
#pragma once

#include "base/bytes.h"
#include "game_api/step.h"

/* A built-in file has size 0, and the hash that the build worked out from its content. */
typedef struct {
    char name[LEVEL_NAME_MAX_BYTES];
    uint64_t size;
    uint64_t hash;
} DataFile;

DataFile data_file_of(const char *name, Bytes bytes);

static inline bool data_files_match(const DataFile *a, const DataFile *b)
{
    return a->size == b->size && a->hash == b->hash;
}

/* One number for the content of them all, in this order. Never 0. */
uint64_t data_files_identity(const DataFile *files, size_t count);

/* The hash that a built-in file had in the first release, which stored 0 for every one of them.
 * It is 0 for a name that that release did not have. */
uint64_t data_file_first_release_hash(const char *name);
