/* threads.h: runs independent jobs on several cores. */
#pragma once

#include <stddef.h>

enum { THREADS_MAX = 64 };

/* A zeroed JobProgress tells no one. */
typedef struct {
    void (*report)(void *context, size_t done, size_t total);
    void *context;
} JobProgress;

typedef struct {
    size_t count;
    size_t thread_count; /* The most to use, counting the caller's. */
    /* `thread` is below `thread_count`, and no two jobs that run at once have the same. */
    void (*run)(void *context, size_t index, size_t thread);
    void *context;
    JobProgress progress; /* Reported on the calling thread. */
} Jobs;

/* From 1 to THREADS_MAX. */
size_t threads_core_count(void);

/* Runs the job once for each index, in no fixed order, and returns when all are done. If a thread
 * cannot be started, the others do its share. */
void threads_run(const Jobs *jobs);
