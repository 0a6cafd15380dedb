/* recording.h: the past of a run, in memory: inputs, checks, poses and keyframes.
 *
 * A zeroed Recording is empty, and its owner calls recording_free. When memory runs out, the
 * functions that add to it return false, and what it holds stays readable.
 */
#pragma once

#include "runtime/replay/marks.h"
#include "runtime/replay/track.h"
#include "runtime/session/save_state.h"

#define REPLAY_ENDING ".wrn"
#define SAVE_ENDING ".wsv"

enum {
    GAME_ID_MAX_BYTES = 32,
    RECORDING_MAX_TICKS = 1 << 24, /* 66 hours at 70 ticks a second. */
    RECORDING_MAX_DATA_FILES = 4096,
    KEYFRAME_MAX_BYTES = 64 << 20,
};

typedef ARRAY_OF(WarrenInput) InputList;

/* One stay in one level. */
typedef struct {
    char level[LEVEL_NAME_MAX_BYTES];
    char title[TITLE_MAX_BYTES];
    uint64_t identity; /* The level's, as in LoadedLevel; 0 in the first release's recordings. */
    uint32_t tick_numerator, tick_denominator;
    uint32_t first_tick;
    uint64_t start_us;
    /* Where it ended; while it is the last, the end of the recording. */
    uint32_t last_tick;
    uint64_t end_us;
} Split;

/* What save_state_save wrote at a tick, deflated. */
typedef struct {
    uint32_t tick;
    size_t plain_size;
    Writer packed;
} Keyframe;

typedef struct {
    const Game *game;
    uint32_t rules_version;
    char level[LEVEL_NAME_MAX_BYTES];
    Setup setup;
    uint32_t marks;
    uint32_t rerecords;   /* How often the piano roll has changed inputs that it had. */
    uint32_t length;      /* In ticks. */
    uint32_t title_ticks; /* The first so many showed a title screen, and are not timed. */
    /* The first ticks, which come from a file of format 1. Their checks are of warren_hash. */
    uint32_t hashed_ticks;
    bool cut_short; /* Its file had no end. */

    uint32_t input_changes; /* How many ticks have other inputs than the one before. */
    Track track;

    /* Read through the functions below. */
    InputList inputs; /* For each player in turn, tick after tick. */
    ARRAY_OF(uint16_t) checks;
    ARRAY_OF(Keyframe) keys;
    ARRAY_OF(Split) splits;
    ARRAY_OF(DataFile) data_files;
} Recording;

/* Empties it, and takes the session's game, first level and setup. */
void recording_begin(Recording *recording, const GameSource *source);
void recording_free(Recording *recording);

/* For the tick that follows `length`, with an input for each player. */
bool recording_add_tick(Recording *recording, const WarrenInput *inputs, uint16_t check);
/* A session's game time, less what the title screen took. */
uint64_t recording_time_us(const Recording *recording, uint64_t session_us);
/* Both for ticks from 1 to `length`. */
const WarrenInput *recording_inputs(const Recording *recording, uint32_t tick);
uint16_t recording_check(const Recording *recording, uint32_t tick);
/* For how many ticks from `tick`, and not past `last`, every input stays the same. */
uint32_t recording_held_ticks(const Recording *recording, uint32_t tick, uint32_t last);
/* The most that it can take up as a file, in bytes. */
size_t recording_size_bound(const Recording *recording);

/* Drops everything after this tick. */
void recording_truncate(Recording *recording, uint32_t length);

/* The caller frees `key->packed`, or gives the key to recording_add_keyframe. */
bool keyframe_make(const Session *session, Keyframe *key);
/* The key is one of this recording's. */
bool keyframe_load(const Keyframe *key, const Recording *recording, Session *session, Arena *arena,
                   SaveState *saved, Error *error);
/* Takes over the key, which is no earlier than the last, and replaces one at the same tick. */
bool recording_add_keyframe(Recording *recording, Keyframe *key);
const Keyframe *recording_keyframes(const Recording *recording, size_t *count);
/* The last key at or before the tick, and the first at or after it; or NULL. */
const Keyframe *recording_keyframe_before(const Recording *recording, uint32_t tick);
const Keyframe *recording_keyframe_after(const Recording *recording, uint32_t tick);

/* It starts after the last one, whose end it sets. */
bool recording_add_split(Recording *recording, const Split *split);
const Split *recording_splits(const Recording *recording, size_t *count);

/* A run that went on after a file had changed lists each version, and the latest last. */
bool recording_add_data_file(Recording *recording, const DataFile *file);
/* Those of the session's current and suspended levels. */
bool recording_add_level_files(Recording *recording, const Session *session);
const DataFile *recording_data_files(const Recording *recording, size_t *count);
