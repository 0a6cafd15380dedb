/* warren/warren.h: runs Warren's games inside another program. Link with -lwarren.
 *
 * There is no global state: any number of games may be open at once, each used by one thread at a
 * time. The same files, options and inputs give the same states on every machine.
 */
#ifndef WARREN_WARREN_H
#define WARREN_WARREN_H

#include "warren/input.h"
#include "warren/senses.h"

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
enum { WARREN_MAX_EVENTS = 65536, WARREN_MAX_TILES_ACROSS = 2048 };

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
 *     mod=FOLDER    a folder or zip whose files replace the game's; may be repeated
 *     user=on       also uses the user's remembered games and mods, as the program does
 *     players=N     1 by default
 *     mutator=FILE  a script to run in every level; may be repeated. It prints to stderr
 *     seed=N        0 by default
 *     sound=on      makes warren_audio give more than silence
 *     record=on     keeps the inputs, for warren_write_replay
 * and any play option of the game, such as "character=spaz". */
WARREN_API Warren *warren_open(const char *path, const char *const *settings, WarrenError *error);

/* Takes NULL too. */
WARREN_API void warren_close(Warren *warren);

/* Runs one tick, with one input for each player, or NULL for nothing pressed. Levels follow one
 * another by themselves. Once the game is won or lost, further calls change nothing. */
WARREN_API WarrenOutcome warren_step(Warren *warren, const WarrenInput *inputs);

/* Each runs up to `tick_count` ticks, and returns how many it did before the game ended. The first
 * holds the same inputs throughout. The second takes one for each player, tick after tick. */
WARREN_API uint32_t warren_hold(Warren *warren, const WarrenInput *inputs, uint32_t tick_count);
WARREN_API uint32_t warren_play(Warren *warren, const WarrenInput *inputs, uint32_t tick_count);

/* Goes back to tick 0, as if the game had been opened with this seed. On failure nothing changes.
 */
WARREN_API bool warren_reset(Warren *warren, uint32_t seed, WarrenError *error);

/* Draws what `player` sees, as 0x00RRGGBB, with `stride` pixels from one row to the next. Each
 * side is 64 to 4096 pixels. `fraction` runs from 0, the tick before, to 1, the latest. */
WARREN_API bool warren_draw(Warren *warren, int player, float fraction, uint32_t *pixels, int width,
                            int height, int stride, WarrenError *error);

/* This struct will not change. */
typedef struct {
    int width, height; /* 16 to 4096 pixels. */
    bool is_grey;      /* One byte for each pixel, and not red, green and blue. */
    bool with_hud;
    /* The view that is scaled to it, as for warren_draw. With 0, that is the game's own. In Jazz
     * Jackrabbit 2 a smaller one shows less of the level, and is quicker. */
    int view_width, view_height;
} WarrenPicture;

/* Draws the latest tick scaled to the picture's size, by averaging, as rows of bytes with no gaps.
 */
WARREN_API bool warren_draw_scaled(Warren *warren, int player, const WarrenPicture *picture,
                                   uint8_t *bytes, WarrenError *error);

/* Mixes the next `frame_count` pairs of left and right points, at WARREN_AUDIO_RATE_HZ. */
WARREN_API void warren_audio(Warren *warren, int16_t *frames, size_t frame_count);

/* Returns the size of a snapshot of this tick, and writes it if `capacity` is enough. The size
 * changes from tick to tick, and with record=on it holds the inputs so far. A snapshot is a copy of
 * memory: it suits any game opened the same way by the same build of the library, and is not meant
 * to be stored, or taken from a stranger. */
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

WARREN_API int warren_player_count(const Warren *warren);

/* All zero for a player who is not in the game. */
WARREN_API WarrenMotion warren_motion(const Warren *warren, int player);

/* Returns how many items there are, and writes as many as fit. A game always gives the same names
 * in the same order, starting with "health", "lives" and "score"; a later release may add to the
 * end. */
WARREN_API size_t warren_inventory(const Warren *warren, int player, WarrenItem *items,
                                   size_t capacity);

/* Writes the objects that are within `reach` of the player along every axis, nearest first, as far
 * as they fit, and returns how many it wrote. The rest get WARREN_OBJECT_NONE. In Jazz Jackrabbit
 * 2, enemies over 26 tiles from every player may be asleep, and are then left out. */
WARREN_API size_t warren_objects(const Warren *warren, int player, int32_t reach,
                                 WarrenObject *objects, size_t capacity);

/* Writes the WARREN_TILE_ bits of the tiles around the player, row after row, with his own at
 * (columns / 2, rows / 2). Romp's are seen from above: its rows go along z. False if there is no
 * such player, or a side is not 1 to WARREN_MAX_TILES_ACROSS. */
WARREN_API bool warren_tiles(const Warren *warren, int player, uint8_t *tiles, int columns,
                             int rows);
/* In the game's own units. */
WARREN_API int32_t warren_tile_size(const Warren *warren);

/* Returns how many things happened in the last call that ran ticks, up to WARREN_MAX_EVENTS, and
 * points to them in their order. They are valid until the game next moves. */
WARREN_API size_t warren_events(const Warren *warren, const WarrenEvent **events);

/* Writes the play from tick 0 to here as a .wrn file, which it replaces, for `warren replay` to
 * show and verify. It needs record=on, and simulates that play again. The run is marked as
 * scripted. Like the program, it notes in the user's folder where the game's files lie. */
WARREN_API bool warren_write_replay(Warren *warren, const char *path, WarrenError *error);

/* Opens the game of a replay, a save or a text of inputs at tick 0, having verified it. It takes
 * the settings of warren_open that do not change play. Returns NULL on failure. */
WARREN_API Warren *warren_open_replay(const char *path, const char *const *settings,
                                      WarrenError *error);
/* Returns that replay's length in ticks, and points to its inputs as warren_play takes them. They
 * are valid until the game is closed. A game from warren_open has none. */
WARREN_API uint32_t warren_replay_inputs(const Warren *warren, const WarrenInput **inputs);

/* The oldest warning not yet taken, such as a missing tune, or NULL. Valid until the next call. */
WARREN_API const char *warren_take_warning(Warren *warren);

/* Such as "0.1.0". */
WARREN_API const char *warren_version(void);

#ifdef __cplusplus
}
#endif

#endif
