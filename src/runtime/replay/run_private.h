/* run_private.h: what the files behind run.h and saves.h share. */
#pragma once

#include "platform/file_lock.h"
#include "runtime/replay/recording_file.h"
#include "runtime/replay/run.h"
#include "runtime/replay/tick_check.h"
#include "runtime/session/history.h"

#include <stdio.h>

/* Leaves room below FILE_MAX_BYTES for the play up to the next keyframe, and for that state. */
#define RECORDING_MAX_BYTES (FILE_MAX_BYTES / 2)

/* The replay file that a run keeps up to date. */
typedef struct {
    FILE *file; /* NULL if there is none. */
    char path[PATH_MAX_BYTES];
    bool is_automatic;
    bool has_failed; /* Nothing more is appended, but the whole is tried again at the end. */
    bool is_sealed;  /* It has an end, so it must be begun again to grow. */
    FileLock lock;   /* Keeps an automatic file from being pruned. */
    WritePosition written;
    size_t size, compact_size; /* In bytes: now, and when it was last written whole. */
} Journal;

/* Of a ghost whose recording holds none: the first player's, from `first_tick` on. */
typedef struct {
    uint32_t first_tick, end_tick;
    Track track;
} RecoveredPoses;

struct Run {
    Session *session;
    Recording recording;
    TickChecker checker;
    History history;
    Journal journal;
    Run *ghost;
    char name[PATH_MAX_BYTES]; /* Of the file it came from, for messages. */
    bool is_playback;
    bool differs;
    uint32_t first_difference;
    /* From this tick on, simulating a live run's recording is known to give what was played. */
    uint32_t true_from;
    bool past_is_unreachable; /* The ticks before that are known not to. */
    Resumption resumption;    /* Of the save that it was opened from. */
    size_t size_limit;        /* In bytes of file: past it, a new recording begins. */
    RecoveredPoses recovered;
    uint64_t last_keyframe_us;
    uint64_t state_hash;
};

/* A playback of `recording`, at the session's own start. It takes over both, even on failure. */
Run *run_adopt(Session *session, Recording *recording, const char *name, Error *error);
/* Makes the run live, with an empty recording. Its session is at tick 0. */
bool run_begin_recording(Run *run, uint32_t marks, Error *error);
/* Puts a new playback at its recording's tick 0. */
void run_follow_start(Run *run);
/* `migration` may be NULL. */
bool run_enter_keyframe(Run *run, const Keyframe *key, Migration *migration, Error *error);
/* Each adds the session's present tick to the recording. False when out of memory. */
bool run_note_keyframe(Run *run);
bool run_note_poses(Run *run);
/* One tick along the recording, with sound, even in a live run. False at its end. */
bool run_step_recorded(Run *run);
/* Ends a live run's recording at the current tick. */
void run_drop_future(Run *run);

/* ---- run_past.c ---- */

/* Makes a playback live at its present tick, and drops what comes after. */
bool run_go_live(Run *run, uint32_t marks, Error *error);
/* The same at its last tick, from the state stored there. */
bool run_resume_at_end(Run *run, Error *error);
/* Moves the tick that a live run is to be rewound to up to the earliest that can be shown as it
 * really was. It may move the session to any true tick. */
bool run_limit_to_true_past(Run *run, uint32_t *tick, Error *error);
/* Goes to a keyframe, or with NULL to a fresh start. */
bool run_enter_segment(Run *run, const Keyframe *key);
/* Steps the session by a recorded tick's inputs, and tells whether it meets that tick's check. */
bool run_repeat_tick(Run *run, uint32_t tick);
/* Makes a live run that has just been given all its inputs a playback of them, at tick 0. */
bool run_turn_to_playback(Run *run, Error *error);

/* A session of the recording's first level and setup. `path` is the file to look beside, or NULL.
 */
Session *run_open_session(const Recording *recording, const char *path, const Search *search,
                          bool exact, Error *error);
/* Notes where the run's game data lies, so that its files open without being told. */
void run_remember_data(const Run *run);
FileKind run_file_kind(const char *path);
/* Reads a replay or save and finds its game's files. Each file that differs from the recording's is
 * an error if `exact`, and otherwise a warning. */
Run *run_open_file(const char *path, FileKind kind, const Search *search, bool exact, Error *error);
/* The signature and the recording, up to the current tick or else whole, with no end yet. */
void run_encode(const Run *run, FileKind kind, bool to_current_tick, Writer *out);
/* Writes the file, notes where its data is, and frees `encoded`. */
bool run_write_encoded(const Run *run, Writer *encoded, const char *path, bool waits_for_disk,
                       Error *error);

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
