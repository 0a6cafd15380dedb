/* rollout.h: one try of a route search: back to a node, then some random play from it.
 *
 * It only reads what it shares with others, so many may run at once.
 */
#pragma once

#include "game_api/game.h"
#include "solver/archive.h"

enum { ROLLOUT_MAX_MOVES = 16, ROLLOUT_MAX_FINDS = 96 };

typedef struct {
    const Game *game;
    const void *assets, *guide;
    const void *start_state;
    const Level *loaded;
    const Archive *archive;
    bool keeps_states; /* Whether there is room to pack more of them. */
} SearchedLevel;

typedef struct {
    RouteSpot spot;
    uint32_t ticks;
} Find;

/* Zero it once, set `node` and `seed` before each run, and free `packed` at the end. */
typedef struct {
    uint32_t node;
    uint32_t seed;

    Move moves[ROLLOUT_MAX_MOVES];
    size_t move_count;
    Find finds[ROLLOUT_MAX_FINDS];
    size_t find_count;
    uint32_t exit_ticks; /* When it left the level, or 0. */
    uint32_t steps;
    Writer packed; /* The node's state, if that was slow to reach. */

} Rollout;

/* `state` and `scratch` are each room for a state. */
void rollout_run(Rollout *rollout, const SearchedLevel *level, void *state, void *scratch);

RequestKind searched_level_step(const SearchedLevel *level, void *state, WarrenInput input);
RouteSpot searched_level_locate(const SearchedLevel *level, const void *state);
