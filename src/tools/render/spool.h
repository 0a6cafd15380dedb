/* spool.h: a file that is too large to hold in memory, and so is written piece by piece.
 *
 * Like file_write, it takes its name only once it is complete. A pipe or a device is written
 * directly, and "-" is standard output. Every error names the path.
 */
#pragma once

#include "base/file.h"

#include <stdio.h>

/* A zeroed Spool is closed. */
typedef struct {
    FILE *file;
    const char *path;
    char temporary[PATH_MAX_BYTES]; /* Empty if it is written directly. */
} Spool;

bool spool_open(Spool *spool, const char *path, Error *error);
bool spool_write(Spool *spool, Bytes bytes, Error *error);
/* Goes back to the start, to correct a header. False where that cannot be done, as in a pipe. */
bool spool_rewind(Spool *spool);

/* Closes the file and gives it its name. */
bool spool_finish(Spool *spool, Error *error);
/* Closes and removes a file that was not finished. */
void spool_abandon(Spool *spool);
