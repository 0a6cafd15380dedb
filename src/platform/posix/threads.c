#include "platform/threads.h"

#include "platform/program.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    const Jobs *jobs;
    atomic_size_t started, finished;
} Queue;

typedef struct {
    Queue *queue;
    size_t number;
    pthread_t handle;
} Worker;

size_t threads_core_count(void)
{
    size_t cores = program_core_count();
    return cores < THREADS_MAX ? cores : THREADS_MAX;
}

static bool run_next(Queue *queue, size_t thread)
{
    const Jobs *jobs = queue->jobs;
    size_t index = atomic_fetch_add(&queue->started, 1);
    if (index >= jobs->count) {
        return false;
    }
    jobs->run(jobs->context, index, thread);
    atomic_fetch_add(&queue->finished, 1);
    return true;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    while (run_next(worker->queue, worker->number)) {
    }
    return NULL;
}

static void report(Queue *queue)
{
    const JobProgress *progress = &queue->jobs->progress;
    if (progress->report) {
        progress->report(progress->context, atomic_load(&queue->finished), queue->jobs->count);
    }
}

void threads_run(const Jobs *jobs)
{
    Queue queue = {.jobs = jobs};
    Worker workers[THREADS_MAX];
    /* The calling thread is number 0. */
    size_t running = 1;
    while (running < THREADS_MAX && running < jobs->thread_count && running < jobs->count) {
        workers[running] = (Worker){.queue = &queue, .number = running};
        if (pthread_create(&workers[running].handle, NULL, work, &workers[running]) != 0) {
            break;
        }
        running++;
    }
    while (run_next(&queue, 0)) {
        report(&queue);
    }
    for (size_t i = 1; i < running; i++) {
        pthread_join(workers[i].handle, NULL);
    }
    report(&queue);
}
