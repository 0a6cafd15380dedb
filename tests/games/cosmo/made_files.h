/* made_files.h: an episode of our own making, in the original's formats. All of it lives in the
 * test's arena.
 *
 * Every sprite frame is 3 x 3 and red, the player is green, the backdrop is blue, and a solid tile
 * has the colour of its number mod 16. Effect n is n periods of 1000 Hz, of priority n.
 */
#pragma once

#include "files/file_set.h"
#include "games/cosmo/formats/map.h"

/* A made map is empty but for a floor, and he starts on it. */
enum { MADE_WIDTH = 128, MADE_HEIGHT = 256, FLOOR_ROW = 41, START_X = 20, START_Y = FLOOR_ROW - 1 };

/* Cell values. */
enum {
    ROCK = 8 * 22,
    STICKY_ROCK = 8 * 23,
    ICY_WALL = 8 * 24,
    SLOPE = 8 * 25,
    ICY_SLOPE = 8 * 26,
    CURTAIN = 8 * 27,
};

enum { MADE_BLUE = 1, MADE_GREEN = 2, MADE_RED = 4 };

/* The start comes first, then these. */
Bytes made_map(const Placement *placements, size_t count);
Bytes made_group(const MemoryFile *entries, size_t count);
Bytes made_shared_group(void);
/* Levels 0 to 4 and those of the demo, each with an exit sign 20 cells to the right. */
Bytes made_episode_group(uint8_t episode);

/* Writes both into the test's folder, and gives that. */
const char *made_install(uint8_t episode);
