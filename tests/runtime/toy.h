/* toy.h: a tiny maze game whose rules never change, so that tests of the runtime can state exact
 * results and keep files for ever.
 *
 * A level is a text: the next level's name, the side level's name, then rows of tiles.
 *     # wall   P start   o coin   k key   D door   E exit   S side exit   x pit
 */
#pragma once

#include "net/match_plan.h"

enum { TOY_TILE_PIXELS = 16, TOY_SPEED_PIXELS = 2, TOY_TICKS_PER_SECOND = 50, TOY_MAX_PLAYERS = 2 };
enum { TOY_TICKS_PER_TILE = TOY_TILE_PIXELS / TOY_SPEED_PIXELS };
/* A walker is drawn as one pixel, at its place in the level. */
enum { TOY_GROUND_COLOUR = 0x204060, TOY_WALKER_COLOUR = 0xFFFFFF, TOY_GHOST_COLOUR = 0x808080 };

/* The game, and the same game as a later release might have it: Run doubles a player's speed, a
 * field has been added and another dropped, and the list is in another order. */
extern const Game toy_game, toy_game_corrected;

/* Searches that know only that game, and whose warnings toy_take_warnings gives. */
extern const Search toy_search, toy_search_corrected;
/* Everything reported since the last call, a line for each. */
const char *toy_take_warnings(void);

/* Copies tests/runtime/fixtures/NAME to the test's folder, and returns the copy's path. */
const char *toy_copy_fixture(const char *name);
/* Copies the levels there: first.toy has a side exit to side.toy, and leads to last.toy. */
void toy_copy_levels(void);

/* A session, or a live run, of a level in the test's folder. */
Session *toy_open(const char *level, const Search *search);
Run *toy_start(const char *level);
/* For hosting it, with one seat. It lasts until the test ends. */
const MatchPlan *toy_plan(const char *level);

void toy_hold(Run *run, uint32_t buttons, uint32_t ticks);
/* Walks one tile for each of the letters l, r, u and d. */
void toy_walk(Run *run, const char *steps);

/* From the start of first.toy: to the side level, back out of it, to last.toy, and to the end. */
#define TOY_TO_SIDE "rrdd"
#define TOY_OUT_OF_SIDE "rrr"
#define TOY_TO_LAST "uurrrr"
#define TOY_TO_END "rrrr"
#define TOY_WHOLE_WAY TOY_TO_SIDE TOY_OUT_OF_SIDE TOY_TO_LAST TOY_TO_END
