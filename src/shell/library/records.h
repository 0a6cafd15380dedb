/* records.h: best times and scores, kept in records.json in the user's folder.
 *
 * There is a record for each level, and for each whole run from a first level, under each choice of
 * options and each version of the rules; assisted runs have records of their own. Levels are told
 * apart by content. A file that cannot be read is reported and left
 * alone, and then nothing is recorded. A zeroed Records is ready; the owner calls records_free.
 */
#pragma once

#include "runtime/replay/run.h"

enum { RECORD_OPTIONS_MAX_BYTES = 512 };

typedef struct {
    const char *game_id;
    /* From records_key_of_level. Both are 0 in a record of the first release, which knew a level
     * only by its name: such a record is shown, but never beaten. */
    uint64_t level_key;
    uint32_t rules_version;
    const char *options; /* From records_options_text. */
    bool is_whole_run, is_assisted;
    /* Optional, for a whole run: the levels that it went through. A record that met other content
     * under one of their names is of another episode. */
    const Split *splits;
    size_t split_count;
} RecordKey;

/* Its texts last until the records next change. */
typedef struct {
    RecordKey key;
    const char *level, *title;
    uint64_t time_us; /* 0 if it was never finished. */
    int32_t score;
    const char *replay; /* A file in the records folder, or "". */
} Record;

typedef struct {
    struct json_t *root;
    bool is_loaded;
} Records;

/* The options that are not at their defaults, as "name=value name=value". */
void records_options_text(char text[RECORD_OPTIONS_MAX_BYTES], const Game *game,
                          const Options *options);

/* What tells a level of this session from all others, whatever its file is called. It is 0 only if
 * the level does not load. */
uint64_t records_key_of_level(Session *session, const char *level);

size_t records_count(Records *records, const Warnings *warnings);
Record records_at(const Records *records, size_t index);
bool records_find(Records *records, const RecordKey *key, const Warnings *warnings, Record *record);
/* The best time for the same level and choices that was set under other rules, or 0. */
uint64_t records_older_time(Records *records, const RecordKey *key, const char *level);
/* By its key; or, for a record of the first release, by its name. */
bool record_is_of_level(const Record *record, uint64_t level_key, const char *level);
/* False if it has no replay. */
bool records_replay_path(const Record *record, char path[PATH_MAX_BYTES]);

typedef enum { BEAT_TIME = 1 << 0, BEAT_SCORE = 1 << 1 } Beaten;

/* Keeps whichever of the time and the score is a new best, and with a new time the run's replay.
 * Returns what was beaten. */
uint32_t records_offer(Records *records, const Record *result, Run *run, const Warnings *warnings);
bool records_remove(Records *records, size_t index, Error *error);
/* Adds the records of another user folder. Where both have one, the better time and the better
 * score are kept, and the replay goes with the time. */
bool records_merge(Records *records, const char *user_folder, Error *error);
void records_free(Records *records);
