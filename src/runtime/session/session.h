/* session.h: one game being simulated, from level to level. It keeps no history; run.h does.
 *
 * A Session is the `Warren` of the public header, so warren_hash and warren_observe take one too.
 * One thread at a time may use it. Read its members freely; change them only through these
 * functions.
 */
#pragma once

#include "audio/mixer.h"
#include "runtime/session/level_cache.h"
#include "warren/warren.h"

enum { US_PER_SECOND = 1000000, SESSION_REPORTED_LEVELS = 32 };

/* How far a session has come. Saved and hashed with the game's state. */
typedef struct {
    uint32_t tick;       /* Since the start of the run. */
    uint32_t level_tick; /* Since this level was entered, resumed or started again. */
    uint32_t levels_finished;
    uint32_t outcome; /* WarrenOutcome */
    /* Game time before this level's ticks, whose length may differ from the others'. */
    uint32_t earlier_seconds, earlier_us;
} Progress;

/* A level and its state. */
typedef struct {
    LoadedLevel *loaded; /* NULL for none. */
    Writer state;
} LevelInstance;

typedef struct Warren Session;

struct Warren {
    GameSource source;
    Progress progress;
    LevelInstance current, suspended;
    StepOutput output;      /* Of the last tick: its cues (for rumble) and its request. */
    bool level_was_missing; /* The last tick asked for a level that did not load. */

    Writer previous; /* The state before the last tick, or empty after a jump. */
    Writer carry;
    LevelCache cache;
    Mixer *mixer;
    uint32_t told_ticks; /* Scripts have printed up to here, and do not again. */
    uint8_t listener;
    uint64_t reported_levels[SESSION_REPORTED_LEVELS];
    size_t reported_count;
    struct Embedding *embedding; /* What warren_open adds; NULL for any other session. */
};

/* Loads the first level and starts it. Takes over `source`, whether or not it succeeds. */
Session *session_open(GameSource *source, Error *error);
/* Takes NULL too. */
void session_close(Session *session);

/* One silent tick, with an input for each player, and then any change of level that it asks for.
 * If the next level does not load, that is reported once and this one starts again (or the
 * suspended one resumes). Does nothing once the game is won or lost. */
void session_step(Session *session, const WarrenInput *inputs);

/* Goes back to tick 0. */
bool session_restart(Session *session, Error *error);

/* Makes this tick number 0, and keeps the game time. */
void session_renumber(Session *session);
/* If a file of the current level has been saved again with other content, sets `fresh` to the level
 * as it now is; otherwise to NULL. Each change, and each failure, is given once. */
bool session_find_edit(Session *session, LoadedLevel **fresh, Error *error);
/* Goes over to that level, which it takes over, keeping the players where the game can. Earlier
 * snapshots are then of no use. On failure play can go on as before. */
bool session_reload(Session *session, LoadedLevel *fresh, Error *error);

/* Loads a level unless it is held. The levels in play, and the last three found, stay loaded. */
LoadedLevel *session_find_level(Session *session, const char *name, Error *error);

static inline const Game *session_game(const Session *session)
{
    return session->source.game;
}

static inline const Level *session_level(const Session *session)
{
    return &session->current.loaded->level;
}

static inline const void *session_state(const Session *session)
{
    return session->current.state.data;
}

/* The state before the last tick; the current one after a restore or a change of level. */
static inline const void *session_previous_state(const Session *session)
{
    return session->previous.size > 0 ? session->previous.data : session_state(session);
}

/* Fills in one for each player. */
void session_poses(const Session *session, PlayerPose *poses);

uint64_t ticks_to_us(uint32_t ticks, uint32_t tick_numerator, uint32_t tick_denominator);
/* Game time since the start of the run. */
uint64_t session_time_us(const Session *session);

/* ---- Pictures and sound (session_view.c) ---- */

/* The current level's viewer, opened on first use; it lasts until the level changes. */
void *session_viewer(Session *session, Error *error);

/* Player 0 at the current tick, with the default view options. */
DrawRequest session_draw_request(const Session *session);
/* Fills in the request's `previous` and `current`, and draws. */
bool session_draw(Session *session, const DrawRequest *request, Canvas *canvas, Error *error);

/* From now on session_sound plays what `player` hears. The mixer is borrowed; NULL is silence. */
void session_set_mixer(Session *session, Mixer *mixer, uint8_t player);
/* Plays the last tick's cues, and the music that the state calls for. warren_step and run_step
 * call it. */
void session_sound(Session *session);

typedef struct {
    Mixer *mixer;
    const StepOutput *output;
    const void *state; /* Of the current level: where `player` listens from. */
    uint8_t player;
    bool is_past; /* Later ticks have been heard, so loops and music stay as they are. */
} SoundRequest;

/* The same for cues that were simulated outside the session. */
void session_sound_to(Session *session, const SoundRequest *request);

/* ---- Snapshots (snapshot.c): a few copies of memory, valid within this build only ---- */

size_t session_snapshot_size(const Session *session);
void session_snapshot(const Session *session, void *out);
/* Takes a snapshot of a session with the same files and setup, and trusts its content. It may have
 * to load a level; if that fails the session is left as it was. */
bool session_restore(Session *session, Bytes snapshot, Error *error);

/* Gives the state before the last tick, of the current level, to draw the way from. */
bool session_place_previous(Session *session, const void *state);

/* Makes the session this one. The states are copied; `suspended` may be NULL. */
bool session_place(Session *session, const Progress *progress, LoadedLevel *current,
                   const void *state, LoadedLevel *suspended, const void *suspended_state,
                   Error *error);
