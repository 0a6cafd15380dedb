/* parallel.h: runs independent jobs on every core. */
#pragma once

#include <stddef.h>

/* A zeroed JobProgress tells no one. */
typedef struct {
    void (*report)(void *context, size_t done, size_t total);
    void *context;
} JobProgress;

/* Calls `job` once for each index, in no fixed order, and returns when all have. Progress is
 * reported on the calling thread. If no thread can be started, that one does it all. */
void parallel_run(size_t count, void (*job)(void *context, size_t index), void *context,
                  JobProgress progress);
