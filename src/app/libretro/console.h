/* console.h: a session behaving as the machine that a libretro front end expects: frames at one
 * rate, whatever the game's tick, and a state of one size.
 *
 * A zeroed Console is switched off. The owner calls console_close.
 */
#pragma once

#include "runtime/frontend/played_sounds.h"
#include "runtime/frontend/split_screen.h"

typedef struct {
    Session *session;
    Mixer *mixer;
    Canvas frame;
    int32_t frames_per_second;
    size_t state_size;
    Writer scratch;

    /* What to open again for another setup. */
    char path[PATH_MAX_BYTES];
    Search search;

    /* Saved with the session. The first is the part of a tick that has passed. */
    Fix owed;
    WarrenInput waiting[SPLIT_SCREEN_MAX_PLAYERS];

    /* The mixer is no part of a state, so these keep it right when states are loaded. */
    PlayedSounds played;
    bool is_just_loaded;
    bool is_catching_up; /* No frame has been heard since: the mixer's time stands still. */
} Console;

typedef enum {
    HEARD,
    UNHEARD,     /* But later frames must sound as if it had been. */
    NEVER_HEARD, /* As in the second copy of the core that run-ahead may use. */
} Hearing;

/* Finds the game and level that `path` names. Any other file stands for its folder or zip. */
bool console_find(const Console *console, GameSource *source, Error *error);
/* Starts from tick 0, and takes over the source. On failure the earlier game goes on. */
bool console_start(Console *console, GameSource *source, Error *error);
void console_close(Console *console);

/* One frame's worth of ticks, with what each pad holds now. */
void console_advance(Console *console, const WarrenInput held[SPLIT_SCREEN_MAX_PLAYERS],
                     Hearing hearing);
/* Into `frame`, for a screen of this size. */
bool console_draw(Console *console, const SplitScreen *split, DrawRequest request, Error *error);

/* ---- Save states (states.c). docs/developers/file-formats.md has the layout. ---- */

/* Enough for any level that the first one is likely to lead to. */
size_t console_state_size(const Session *session);
bool console_save(Console *console, void *out, size_t size, Error *error);
/* A state that is refused changes nothing. One saved under other options brings them back. */
bool console_load(Console *console, Bytes state, Error *error);
