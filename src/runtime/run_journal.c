/* run_journal.c: the replay file that grows with a run, so that a crash loses a second at most. */
#include "base/text.h"
#include "runtime/run_private.h"
#include "runtime/user_folder.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { AUTOMATIC_KEPT = 200, NAME_MAX_BYTES = 96 };

static bool is_automatic_name(const char *name)
{
    return strncmp(name, AUTOMATIC_PREFIX, strlen(AUTOMATIC_PREFIX)) == 0 &&
           text_ends_with_nocase(name, REPLAY_ENDING);
}

/* Their names sort by age. */
static void remove_oldest(const char *folder)
{
    Arena arena = {0};
    NameList list = {0};
    Error unlisted;
    size_t seen = 0;
    for (size_t i = file_list(folder, &arena, &list, &unlisted) ? list.count : 0; i > 0; i--) {
        char path[PATH_MAX_BYTES];
        if (is_automatic_name(list.names[i - 1]) && ++seen >= AUTOMATIC_KEPT &&
            path_join(path, folder, list.names[i - 1])) {
            remove(path);
        }
    }
    arena_free(&arena);
}

static bool make_automatic_path(const Run *run, char path[PATH_MAX_BYTES], Error *error)
{
    char folder[PATH_MAX_BYTES];
    if (!user_folder_path(folder, REPLAYS_FOLDER, error) || !file_make_folders(folder, error)) {
        return false;
    }
    remove_oldest(folder);
    char date[NAME_MAX_BYTES] = "";
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local)) {
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", &local);
    }
    unsigned serial = 0;
    do {
        if (!text_format(path, PATH_MAX_BYTES, "%s/" AUTOMATIC_PREFIX "%s-%02u-%s" REPLAY_ENDING,
                         folder, date, serial++, run->recording.game->id)) {
            return error_fail(error, "%s: the path is too long", folder);
        }
    } while (file_exists(path));
    return true;
}

bool run_record_to(Run *run, const char *path, Error *error)
{
    Journal journal = {.is_automatic = !path};
    if (path && !text_copy(journal.path, sizeof journal.path, path)) {
        return error_fail(error, "%s: the path is too long", path);
    }
    if (!path && !make_automatic_path(run, journal.path, error)) {
        return false;
    }
    journal_finish(run);
    Writer out = {0};
    chunks_write_signature(&out, FILE_KIND_REPLAY);
    recording_write(&run->recording, run->recording.length, &journal.written, &out);
    if (!run_write_encoded(run, &out, journal.path, error)) {
        return false;
    }
    journal.file = fopen(journal.path, "abe");
    run->journal = journal;
    return journal.file || error_fail(error, "%s: cannot write: %s", journal.path, strerror(errno));
}

const char *run_record_path(const Run *run)
{
    return run->journal.file ? run->journal.path : NULL;
}

void journal_update(Run *run)
{
    Journal *journal = &run->journal;
    const Level *level = session_level(run->session);
    uint32_t waiting = run->recording.length - journal->written.ticks;
    if (!journal->file || ferror(journal->file) ||
        (uint64_t)waiting * level->tick_numerator < level->tick_denominator) {
        return;
    }
    Writer out = {0};
    recording_write(&run->recording, run->recording.length, &journal->written, &out);
    if (out.failed || fwrite(out.data, 1, out.size, journal->file) != out.size ||
        fflush(journal->file) != 0) {
        warn_user(run->session->source.warnings, "%s: cannot write: %s", journal->path,
                  strerror(errno));
    }
    writer_free(&out);
}

/* False once a later run, such as one loaded from a save, has taken over the path. */
static bool still_owns_path(const Journal *journal)
{
    struct stat ours;
    struct stat named;
    return fstat(fileno(journal->file), &ours) != 0 || stat(journal->path, &named) != 0 ||
           (ours.st_dev == named.st_dev && ours.st_ino == named.st_ino);
}

void journal_finish(Run *run)
{
    Journal *journal = &run->journal;
    if (!journal->file) {
        return;
    }
    bool owns_path = still_owns_path(journal);
    fclose(journal->file);
    journal->file = NULL;
    Error error;
    if (owns_path && journal->is_automatic && run->recording.length == 0) {
        remove(journal->path);
    } else if (owns_path && !run_write_replay(run, journal->path, &error)) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
}

bool journal_suspend(Run *run)
{
    if (!run->journal.file) {
        return false;
    }
    /* The named file is about to be replaced, so this attempt joins the automatic ones. */
    char path[PATH_MAX_BYTES];
    Error error;
    if (!run->journal.is_automatic && run->recording.length > 0 &&
        !(make_automatic_path(run, path, &error) && run_write_replay(run, path, &error))) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
    journal_finish(run);
    return true;
}

void journal_resume(Run *run)
{
    Error error;
    if (!run_record_to(run, run->journal.is_automatic ? NULL : run->journal.path, &error)) {
        warn_user(run->session->source.warnings, "%s", error.message);
    }
}
