/* warren/warren.h: runs Warren's games inside another program. Link with -lwarren.
 *
 * There is no global state: any number of games may be open at once, each used by one thread at a
 * time. The same files, options and inputs give the same states on every machine.
 */
#ifndef WARREN_WARREN_H
#define WARREN_WARREN_H

#include "warren/input.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define WARREN_API __attribute__((visibility("default")))
#else
#define WARREN_API
#endif

enum { WARREN_AUDIO_RATE_HZ = 48000, WARREN_ERROR_MAX_BYTES = 768 };

typedef struct Warren Warren;

/* One line that names the file and the cause. Every function takes NULL in place of one. */
typedef struct {
    char message[WARREN_ERROR_MAX_BYTES];
} WarrenError;

typedef enum { WARREN_PLAYING, WARREN_WON, WARREN_LOST } WarrenOutcome;

/* Opens a level file, a game's folder, a zip of one, or a game's id ("jj2", "romp") for its
 * built-in levels. Returns NULL on failure.
 *
 * `settings` is NULL or a NULL-terminated list of "name=value":
 *     level=NAME    the level to start at
 *     data=FOLDER   another folder or zip to look in; may be repeated
 *     user=on       also uses the user's remembered games and mods, as the program does
 *     players=N     1 by default
 *     mutator=FILE  a script to run in every level; may be repeated. It prints to stderr
 *     seed=N        0 by default
 *     sound=on      makes warren_audio give more than silence
 * and any play option of the game, such as "character=spaz". */
WARREN_API Warren *warren_open(const char *path, const char *const *settings, WarrenError *error);

/* Takes NULL too. */
WARREN_API void warren_close(Warren *warren);

/* Runs one tick, with one input for each player, or NULL for nothing pressed. Levels follow one
 * another by themselves. Once the game is won or lost, further calls change nothing. */
WARREN_API WarrenOutcome warren_step(Warren *warren, const WarrenInput *inputs);

/* Draws what `player` sees, as 0x00RRGGBB, with `stride` pixels from one row to the next. Each
 * side is 64 to 4096 pixels. `fraction` runs from 0, the tick before, to 1, the latest. */
WARREN_API bool warren_draw(Warren *warren, int player, float fraction, uint32_t *pixels, int width,
                            int height, int stride, WarrenError *error);

/* Mixes the next `frame_count` pairs of left and right points, at WARREN_AUDIO_RATE_HZ. */
WARREN_API void warren_audio(Warren *warren, int16_t *frames, size_t frame_count);

/* Returns the size of a snapshot of this tick, and writes it if `capacity` is enough. The size
 * changes from tick to tick. A snapshot
 * is a copy of memory: it suits any game opened the same way by the same build of the library, and
 * is not meant to be stored, or taken from a stranger. */
WARREN_API size_t warren_snapshot(const Warren *warren, void *buffer, size_t capacity);

/* Goes to the snapshot's tick, in whichever level that was. On failure nothing changes. */
WARREN_API bool warren_restore(Warren *warren, const void *snapshot, size_t size,
                               WarrenError *error);

/* Equal for equal states, on every machine and with every compiler. */
WARREN_API uint64_t warren_hash(const Warren *warren);

/* This struct will not change. Positions are in the game's own whole units. */
typedef struct {
    int32_t x, y, z;
    int32_t health, lives, score;
    uint32_t tick;
    uint32_t levels_finished;
    uint32_t tick_numerator, tick_denominator; /* A tick lasts this fraction of a second. */
    WarrenOutcome outcome;
    const char *game;  /* Its id. */
    const char *level; /* Valid until the next step or restore. */
} WarrenObservation;

/* For a player who is not in the game, the first six members are 0. */
WARREN_API WarrenObservation warren_observe(const Warren *warren, int player);

/* The oldest warning not yet taken, such as a missing tune, or NULL. Valid until the next call. */
WARREN_API const char *warren_take_warning(Warren *warren);

/* Such as "0.1.0". */
WARREN_API const char *warren_version(void);

#ifdef __cplusplus
}
#endif

#endif
