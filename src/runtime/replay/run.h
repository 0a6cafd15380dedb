/* run.h: a session with its past. Every tick is recorded, so it can be rewound, saved or replayed.
 *
 * A run is either live, taking its inputs from the caller, or playing a recording back. It owns its
 * session; step and move that only through the run. Problems that do not stop it (a replay that
 * differs, a full disk) go to the Search's warnings.
 */
#pragma once

#include "runtime/replay/recording.h"

/* In the user's folder. */
#define REPLAYS_FOLDER "replays"

typedef struct Run Run;

/* A live run of a session at tick 0, which it takes over whether or not it succeeds. */
Run *run_start(Session *session, Error *error);
/* The same for a session that the caller keeps: end the run with run_give_back, which closes all of
 * it but the session. */
Run *run_borrow(Session *session, Error *error);
Session *run_give_back(Run *run);
/* Whether it is named as a replay (.wrn) or a save (.wsv) is. */
bool run_is_recording_path(const char *path);
/* Whether run_open_replay is the way to open this file: a replay, a save, a text of inputs
 * or a script. */
bool run_is_replay_path(const char *path, const Search *search);
/* Playback, at tick 0; of a save, the run that led to it. Data that differs from the recording's is
 * named in a warning. */
Run *run_open_replay(const char *path, const Search *search, Error *error);
/* Playback, at tick 0, of the script that the session was opened with. Takes over the session. */
Run *run_open_input_log(Session *session, Error *error);
/* Finishes the replay file, if there is one. Takes NULL too. */
void run_close(Run *run);

const Recording *run_recording(const Run *run);
/* Where one of the recording's data files was read from, for messages. False if it has gone. */
bool run_data_path(const Run *run, const DataFile *file, char path[PATH_MAX_BYTES]);
/* The file that it was opened from, or else its first level. */
const char *run_name(const Run *run);
Session *run_session(const Run *run);
bool run_is_playback(const Run *run);
/* Ticks recorded. The current one is run_session(run)->progress.tick. */
uint32_t run_length(const Run *run);
/* The run's time at the current tick. Its clock starts once any title screen is left. */
uint64_t run_time_us(const Run *run);
uint32_t run_marks(const Run *run);
void run_mark(Run *run, uint32_t marks);

/* One tick, with sound if the session has a mixer. Playback ignores `inputs`. Returns false, having
 * done nothing, at the end of a playback or once the game is won or lost. */
bool run_step(Run *run, const WarrenInput *inputs);
/* Of the level's state after the last live step. Unlike warren_hash it leaves out the tick's
 * number. */
uint64_t run_state_hash(const Run *run);
/* What `player` pressed in the tick that led here. */
WarrenInput run_last_input(const Run *run, uint8_t player);

/* Goes silently to any tick up to run_length. In a live run this is rewinding, and the
 * next step drops what came after. It stops, with a warning, where the play before a load cannot be
 * reproduced because the rules or a level have changed. */
bool run_seek(Run *run, uint32_t tick, Error *error);
/* Ends a playback at this tick: the run is live from here. The replay's file is left alone. */
void run_take_over(Run *run);
/* A new live run from tick 0, with no marks. The replay so far is kept: an automatic file moves
 * on to a new name, and a named one is copied to NAME.1.wrn, NAME.2.wrn and so on. */
bool run_restart(Run *run, Error *error);

/* In playback, the first tick seen to differ from the recording; false if none has. */
bool run_differs_from(const Run *run, uint32_t *tick);

/* Every stay so far, or in playback all of them. Valid until the run next changes. */
const Split *run_splits(const Run *run, size_t *count);

/* Keeps the recording in a file from now on, at most a second behind. With a NULL path it is a new
 * file in the user's replays folder, where older automatic ones may give way to it. */
bool run_record_to(Run *run, const char *path, Error *error);
/* Brings that file up to date and gives it an end, in case the run is never closed. */
bool run_seal_record(Run *run, Error *error);
/* That file, or NULL. */
const char *run_record_path(const Run *run);
/* Has `to` record where `from` did, keeping the replay so far as run_restart does. False if `from`
 * has no file. */
bool run_pass_record_on(Run *from, Run *to);
/* Leaves the file whole and compact, and stops writing to it. run_close does so too, but only warns
 * of a failure. */
bool run_finish_record(Run *run, Error *error);
/* Writes the recording as it stands. */
bool run_write_replay(Run *run, const char *path, Error *error);
/* The same without keyframes, poses and level titles, so that the file holds nothing taken from the
 * game's data. It plays and verifies, but cannot follow its old course under corrected rules. */
bool run_write_bare_replay(Run *run, const char *path, Error *error);

/* What another machine needs to go on from this tick: a replay of no ticks that begins here. */
void run_write_join_state(Run *run, Writer *out);
/* A live run from such bytes, which are untrusted. Other rules or other data are an error. */
Run *run_open_join_state(Bytes join_state, const Search *search, Error *error);

/* Races a replay of the same game: in each level that both visit, its player is drawn as far into
 * the level as this run is. A NULL path removes the ghost. */
bool run_set_ghost(Run *run, const char *path, const Search *search, Error *error);
/* The ghost's splits, or none. */
const Split *run_ghost_splits(const Run *run, size_t *count);
/* session_draw, with the ghost. */
bool run_draw(Run *run, const DrawRequest *request, Canvas *canvas, Error *error);

typedef enum { RELOAD_UNCHANGED, RELOAD_DONE, RELOAD_FAILED } Reload;

/* Call a few times a second. If a file of a live run's level has changed, loads it in place,
 * keeping the players where the game can, and begins a new recording. A failure is given once for
 * each change, and play goes on in the level as it was. */
Reload run_reload_if_changed(Run *run, Error *error);
