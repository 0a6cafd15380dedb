/* run_journal.c: the replay file that grows with a run, so that a crash loses a second at most. */
#include "base/text.h"
#include "runtime/replay/auto_files.h"
#include "runtime/replay/run_private.h"
#include "runtime/userdata/user_folder.h"

#include <errno.h>
#include <string.h>

/* A file that rewinding has swollen to twice its compact size, and this much more, is rewritten. */
enum { COMPACTION_SLACK_BYTES = 256 << 10 };
/* Play that is rewound over is kept in a file of its own if there is this much of it. */
enum { LONG_REWIND_SECONDS = 10 };

static void close_file(Journal *journal)
{
    if (journal->file) {
        fclose(journal->file);
        journal->file = NULL;
    }
    file_unlock(&journal->lock);
}

/* Writes the recording so far, and goes on in that file. On failure the journal is as it was. */
static bool begin_file(Run *run, const char *path, bool is_automatic, Error *error)
{
    Journal journal = {.is_automatic = is_automatic};
    if (!text_copy(journal.path, sizeof journal.path, path)) {
        return error_fail(error, "%s: the path is too long", path);
    }
    Writer out = {0};
    chunks_write_signature(&out, FILE_KIND_REPLAY);
    recording_write(&run->recording, run->recording.length, &journal.written, &out);
    journal.size = journal.compact_size = out.size;
    if (!run_write_encoded(run, &out, path, true, error)) {
        return false;
    }
    journal.file = disk_open(path, DISK_APPEND);
    if (!journal.file) {
        return error_fail(error, "%s: cannot write: %s", path, strerror(errno));
    }
    if (is_automatic) {
        journal.lock = file_lock(path);
    }
    close_file(&run->journal);
    run->journal = journal;
    return true;
}

static bool begin_automatic_file(Run *run, const char *path, Error *error)
{
    return begin_file(run, path, true, error);
}

/* Has `write` make a file of a new automatic name, and prunes the others. */
static bool add_automatic_file(Run *run, bool (*write)(Run *, const char *, Error *), Error *error)
{
    char folder[PATH_MAX_BYTES];
    if (!user_folder_path(folder, REPLAYS_FOLDER, error) || !user_folder_make(folder, error)) {
        return false;
    }
    char tail[GAME_ID_MAX_BYTES + sizeof REPLAY_ENDING];
    char path[PATH_MAX_BYTES];
    text_format(tail, sizeof tail, "%s" REPLAY_ENDING, run->recording.game->id);
    FileLock lock = file_lock(folder);
    bool added = auto_file_new_path(path, folder, tail, error) && write(run, path, error);
    if (added) {
        auto_files_prune(path, run->recording.game, FILE_KIND_REPLAY, tail, &retention_for_game);
    }
    file_unlock(&lock);
    return added;
}

bool run_record_to(Run *run, const char *path, Error *error)
{
    journal_finish(run);
    return path ? begin_file(run, path, false, error)
                : add_automatic_file(run, begin_automatic_file, error);
}

const char *run_record_path(const Run *run)
{
    return run->journal.file ? run->journal.path : NULL;
}

/* The file keeps what was rewound over, so it can grow for ever while the recording does not. */
static bool needs_compacting(const Run *run)
{
    const Journal *journal = &run->journal;
    return journal->size > FILE_MAX_BYTES ||
           (run->recording.marks & MARK_REWOUND &&
            journal->size > 2 * journal->compact_size + COMPACTION_SLACK_BYTES);
}

static bool append(Journal *journal, const Writer *out, Error *error)
{
    return (!out->failed && fwrite(out->data, 1, out->size, journal->file) == out->size &&
            fflush(journal->file) == 0) ||
           error_fail(error, "%s: cannot write: %s", journal->path, strerror(errno));
}

void journal_update(Run *run)
{
    Journal *journal = &run->journal;
    const Level *level = session_level(run->session);
    uint32_t waiting = run->recording.length - journal->written.ticks;
    if (!journal->file || journal->has_failed ||
        (uint64_t)waiting * level->tick_numerator < level->tick_denominator) {
        return;
    }
    Writer out = {0};
    Error error;
    recording_write(&run->recording, run->recording.length, &journal->written, &out);
    journal->size += out.size;
    bool written = journal->is_sealed || needs_compacting(run)
                       ? begin_file(run, journal->path, journal->is_automatic, &error)
                       : append(journal, &out, &error);
    if (!written) {
        journal->has_failed = true;
        warn_user(run->session->source.warnings, "%s", error.message);
    }
    writer_free(&out);
}

bool run_seal_record(Run *run, Error *error)
{
    Journal *journal = &run->journal;
    if (!journal->file || journal->has_failed) {
        return true;
    }
    if (!begin_file(run, journal->path, journal->is_automatic, error)) {
        return false;
    }
    Writer end = {0};
    chunks_write_end(&end);
    journal->is_sealed = true;
    bool sealed = append(journal, &end, error);
    writer_free(&end);
    return sealed;
}

static bool write_with_future(Run *run, const char *path, Error *error)
{
    Writer out = {0};
    run_encode(run, FILE_KIND_REPLAY, false, &out);
    chunks_write_end(&out);
    return run_write_encoded(run, &out, path, true, error);
}

void journal_keep_future(Run *run)
{
    size_t count = 0;
    const Split *splits = run_splits(run, &count);
    uint64_t long_after_us = run_time_us(run) + (uint64_t)LONG_REWIND_SECONDS * US_PER_SECOND;
    Error error;
    if (run->journal.file && count > 0 && splits[count - 1].end_us >= long_after_us &&
        !add_automatic_file(run, write_with_future, &error)) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
}

/* False once another run has taken over the path. */
static bool still_owns_path(const Journal *journal)
{
    FileInfo ours = file_info_of_open(journal->file);
    FileInfo named = file_info(journal->path);
    return ours.type == FILE_MISSING || named.type == FILE_MISSING ||
           file_id_equal(ours.id, named.id);
}

static bool write_numbered_copy(Run *run, char path[PATH_MAX_BYTES], Error *error)
{
    return path_find_numbered(path, run->journal.path, error) && run_write_replay(run, path, error);
}

static bool move_aside(Run *run, Error *error)
{
    char path[PATH_MAX_BYTES];
    if (!write_numbered_copy(run, path, error)) {
        return false;
    }
    warn_user(run->session->source.warnings, "another run has taken %s; this one is kept as %s",
              run->journal.path, path);
    return true;
}

bool run_finish_record(Run *run, Error *error)
{
    Journal *journal = &run->journal;
    if (!journal->file) {
        return true;
    }
    journal_keep_future(run);
    bool finished = true;
    if (!still_owns_path(journal)) {
        finished = run->recording.length == 0 || move_aside(run, error);
    } else if (journal->is_automatic && run->recording.length == 0) {
        disk_remove(journal->path);
    } else {
        finished = run_write_replay(run, journal->path, error);
    }
    close_file(journal);
    return finished;
}

void journal_finish(Run *run)
{
    Error error;
    if (!run_finish_record(run, &error)) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
}

bool journal_suspend(Run *run)
{
    Journal *journal = &run->journal;
    if (!journal->file) {
        return false;
    }
    char copy[PATH_MAX_BYTES];
    Error error;
    if (journal->is_automatic || run->recording.length == 0) {
        journal_finish(run);
    } else if (write_numbered_copy(run, copy, &error)) {
        journal_keep_future(run);
        close_file(journal);
    } else {
        /* The named file is the only copy of this attempt, so the next must go elsewhere. */
        warn_user(run->session->source.warnings, "%s", error.message);
        journal_finish(run);
        journal->is_automatic = true;
    }
    return true;
}

static void resume_as(Run *run, const Journal *before)
{
    Error error;
    if (!run_record_to(run, before->is_automatic ? NULL : before->path, &error)) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
}

void journal_resume(Run *run)
{
    resume_as(run, &run->journal);
}

bool run_pass_record_on(Run *from, Run *to)
{
    if (!journal_suspend(from)) {
        return false;
    }
    resume_as(to, &from->journal);
    return true;
}
