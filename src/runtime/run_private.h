/* run_private.h: what the files behind run.h and saves.h share. */
#pragma once

#include "base/file_lock.h"
#include "runtime/history.h"
#include "runtime/recording_file.h"
#include "runtime/run.h"

#include <stdio.h>

/* The replay file that a run keeps up to date. */
typedef struct {
    FILE *file; /* NULL if there is none. */
    char path[PATH_MAX_BYTES];
    bool is_automatic;
    bool has_failed; /* Nothing more is appended, but the whole is tried again at the end. */
    FileLock lock;   /* Keeps an automatic file from being pruned. */
    Written written;
    size_t size, compact_size; /* In bytes: now, and when it was last written whole. */
} Journal;

struct Run {
    Session *session;
    Recording recording;
    History history;
    Journal journal;
    Run *ghost;
    char name[PATH_MAX_BYTES]; /* Of the file it came from, for messages. */
    bool is_playback;
    bool differs;
    uint32_t first_difference;
    uint64_t last_key_us;
    uint64_t state_hash;
};

/* A playback of `recording`, at the session's own start. It takes over both, even on failure. */
Run *run_adopt(Session *session, Recording *recording, const char *name, Error *error);
/* Makes the run live, with an empty recording. Its session is at tick 0. */
bool run_begin_recording(Run *run, uint32_t marks, Error *error);
/* Puts a new playback at its recording's tick 0. */
void run_follow_start(Run *run);
bool run_enter_key(Run *run, const KeyState *key, Error *error);
/* Makes a live run that has just been given all its inputs a playback of them, at tick 0. */
bool run_turn_to_playback(Run *run, Error *error);

/* A session of the recording's first level and setup. `path` is the file to look beside, or NULL.
 */
Session *run_open_session(const Recording *recording, const char *path, const Search *search,
                          bool exact, Error *error);
/* Notes where the run's game data lies, so that its files open without being told. */
void run_remember_data(const Run *run);
/* Reads a replay or save and finds its game's files. Each file that differs from the recording's is
 * an error if `exact`, and otherwise a warning. */
Run *run_open_file(const char *path, FileKind kind, const Search *search, bool exact, Error *error);
/* The signature and the recording, up to the current tick or else whole, with no end yet. */
void run_encode(const Run *run, FileKind kind, bool to_current_tick, Writer *out);
/* Writes the file, notes where its data is, and frees `encoded`. */
bool run_write_encoded(const Run *run, Writer *encoded, const char *path, Error *error);

/* Appends what is new, once a second of it has gathered. */
void journal_update(Run *run);
/* Call before dropping the ticks after the current one. If they are many, the recording as it
 * stands becomes an automatic replay. */
void journal_keep_future(Run *run);
/* run_finish_record, with a warning if it fails. */
void journal_finish(Run *run);
/* Around a new recording: the old one is kept, and the new one goes where the old one did. */
bool journal_suspend(Run *run);
void journal_resume(Run *run);
