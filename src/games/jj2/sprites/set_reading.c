#include "games/jj2/sprites/set_reading.h"

#include "base/array.h"
#include "platform/threads.h"

void jj2_warn_of_damaged_library(const Jj2LibraryReader *reader, const Error *error)
{
    warn_user(reader->warnings, "%s; using built-in sprites and sounds instead", error->message);
}

/* The reading of one set, which any thread may do. */
typedef struct {
    size_t number;
    Jj2SetParts part;
    Jj2LazySet *lazy;
    Bytes stored;
    Arena *arena; /* Its own, which the reader's arena frees. */
    bool failed;
    Error error;
} SetJob;

static void free_arena(void *arena)
{
    arena_free(arena);
}

static bool prepare_job(const Jj2LibrarySource *source, SetJob *job, Arena *arena, Arena *scratch)
{
    job->arena = ARENA_NEW(arena, Arena, 1);
    if (!job->arena || !arena_adopt(arena, job->arena, free_arena)) {
        return error_fail(&job->error, "%s: out of memory", source->path);
    }
    FileSpan span = source->spans[job->number];
    if (source->kept.data) {
        job->stored = (Bytes){source->kept.data + span.offset, span.size};
        return true;
    }
    return file_read_span(source->path, span, scratch, &job->stored, &job->error);
}

static void run_job(void *jobs, size_t index, size_t thread)
{
    (void)thread;
    SetJob *job = (SetJob *)jobs + index;
    job->failed = !jj2_set_read(job->stored, job->number, job->part, job->arena, &job->lazy->set,
                                &job->error);
}

void jj2_read_sets(Jj2LibrarySource *source, const bool wanted[JJ2_SOURCE_MAX_SETS],
                   Jj2SetParts part, const Jj2LibraryReader *reader)
{
    Arena scratch = {0};
    ARRAY_OF(SetJob) jobs = {0};
    for (size_t number = 0; source->open && number < JJ2_SOURCE_MAX_SETS; number++) {
        SetJob job = {number, part, jj2_lazy_set(source, number, part)};
        if (!wanted[number] || job.lazy->tried || source->spans[number].size == 0) {
            continue;
        }
        job.lazy->tried = true;
        if (!prepare_job(source, &job, reader->arena, &scratch) ||
            !(ARRAY_PUSH(&jobs, job) ||
              error_fail(&job.error, "%s: out of memory", source->path))) {
            jj2_warn_of_damaged_library(reader, &job.error);
        }
    }
    threads_run(&(Jobs){jobs.count, threads_core_count(), run_job, jobs.items});
    for (size_t i = 0; i < jobs.count; i++) {
        SetJob *job = &jobs.items[i];
        if (job->failed) {
            error_prefix(&job->error, "%s", source->path);
            jj2_warn_of_damaged_library(reader, &job->error);
            job->lazy->set = (Jj2Set){0};
        }
    }
    ARRAY_FREE(&jobs);
    arena_free(&scratch);
}
