/* made_disc.h: a small disc laid out as the notes on the real one say. Nothing in it is the game's.
 *
 * The hub is a room with a chequered floor, a ramp, a sliding door and a door to level 2, which is
 * the same room without those.
 */
#pragma once

#include "games/romp/formats/disc/disc.h"

enum { MADE_FLOOR_Y = 1024, MADE_START_X = 4096, MADE_START_Z = 5000, MADE_RETURN_X = 1500 };
enum { MADE_ROOT_HEIGHT = 245, MADE_FLOOR_COLOUR = 0xFF0000, MADE_DOOR_COLOUR = 0x0000FF };

/* The program first; then every other file, under its own name. They live in `arena`. */
const MemoryFile *made_disc_files(Arena *arena, size_t *count);
/* With sectors of 2352 or of 2048 bytes. */
Bytes made_disc_image(Arena *arena, size_t sector_bytes);
