/* A page has one thread, so it needs no special headers from its server. */
#include "platform/threads.h"

size_t threads_core_count(void)
{
    return 1;
}

void threads_run(const Jobs *jobs)
{
    for (size_t index = 0; index < jobs->count; index++) {
        jobs->run(jobs->context, index, 0);
        if (jobs->progress.report) {
            jobs->progress.report(jobs->progress.context, index + 1, jobs->count);
        }
    }
}
