/* harness.h: feeds changed files to everything that reads them.
 *
 * A harness writes sound files with our own writers, and names some of them as targets. An input's
 * first byte picks a target, and the rest takes that file's place while it is used.
 */
#pragma once

#include "runtime/session/session.h"
#include "support/test.h"

/* Does all that a user could with the file. False if it was refused. */
typedef bool (*Use)(const char *path, const void *context);

typedef struct {
    const char *name;
    void (*prepare)(void);
} Harness;

/* Ends with a zeroed row. */
extern const Harness harnesses[];

/* One at a time. Until it closes, the test's arena is emptied after each input. */
void harness_open(const Harness *harness);
void harness_close(void);
size_t harness_seed_count(void);
Bytes harness_seed(size_t index);
bool harness_run(Bytes input);

/* ---- For `prepare` ---- */

/* The file at `path`, as it is now, is the target's seed. */
void harness_target(const char *path, Use use, const void *context);
/* It stays open until the harness closes. */
Session *harness_keep(Session *session);

void prepare_levels(void);
void prepare_art(void);
void prepare_containers(void);
void prepare_folders(void);
void prepare_cosmo(void);
void prepare_romp(void);
void prepare_texts(void);
void prepare_recordings(void);
void prepare_states(void);
void prepare_packets(void);
void prepare_scripts(void);
void prepare_heaps(void);

/* ---- Uses (uses.c) ---- */

/* As `info`, `check` and `extract` do. */
bool use_as_asset(const char *path, const void *unused);
/* Plays what the path in `context` names, or with none, the file itself. */
bool use_in_play(const char *path, const void *context);
bool use_both_ways(const char *path, const void *context);
/* Steps, sounds and draws it, with its script or with a bot. */
void play_briefly(Session *session);
/* NULL if it is refused. */
Session *open_for_play(const char *path, const char *level, const char *players);
