#include "platform/threads.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

enum { MAX_HELPERS = 63 };

typedef struct {
    size_t count;
    void (*job)(void *context, size_t index);
    void *context;
    atomic_size_t started, finished;
} Jobs;

static bool run_next(Jobs *jobs)
{
    size_t index = atomic_fetch_add(&jobs->started, 1);
    if (index >= jobs->count) {
        return false;
    }
    jobs->job(jobs->context, index);
    atomic_fetch_add(&jobs->finished, 1);
    return true;
}

static void *help(void *jobs)
{
    while (run_next(jobs)) {
    }
    return NULL;
}

static void report(JobProgress progress, Jobs *jobs)
{
    if (progress.report) {
        progress.report(progress.context, atomic_load(&jobs->finished), jobs->count);
    }
}

void parallel_run(size_t count, void (*job)(void *context, size_t index), void *context,
                  JobProgress progress)
{
    Jobs jobs = {.count = count, .job = job, .context = context};
    pthread_t helpers[MAX_HELPERS];
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    size_t helper_count = 0;
    while (helper_count < MAX_HELPERS && helper_count + 1 < count &&
           (long)helper_count + 1 < cores &&
           pthread_create(&helpers[helper_count], NULL, help, &jobs) == 0) {
        helper_count++;
    }
    while (run_next(&jobs)) {
        report(progress, &jobs);
    }
    for (size_t i = 0; i < helper_count; i++) {
        pthread_join(helpers[i], NULL);
    }
    report(progress, &jobs);
}
