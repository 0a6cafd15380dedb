/* map.h: one level's cells, placements and settings, as its file gives them.
 *
 * A map lives in the arena given. Errors do not name the file.
 */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/writer.h"

enum { MAP_CELLS = 32768, MAP_STORED_CELLS = MAP_CELLS - 4, MAX_LIGHTS = 199 };
enum { MAP_MIN_WIDTH = 32, MAP_MAX_WIDTH = 2048, MAP_MAX_PLACEMENTS = UINT16_MAX / 3 };

/* Cell values. Below CELL_FIRST_SOLID nothing is drawn. */
enum {
    CELL_EMPTY = 0,
    CELL_LAST_TRACK = 64, /* 8 x the direction that a platform takes from here. */
    CELL_UNSEEN_FLOOR = 72,
    CELL_FIRST_SOLID = 80,
    CELL_FIRST_MASKED = 16000,
    CELL_SOLID_STEP = 8,
    CELL_MASKED_STEP = 40,
};

typedef enum {
    PLACE_START = 0,
    PLACE_PLATFORM = 1,
    PLACE_FIRST_FOUNTAIN = 2,
    PLACE_LAST_FOUNTAIN = 5,
    PLACE_LIGHT_LEFT_EDGE = 6,
    PLACE_LIGHT_MIDDLE = 7,
    PLACE_LIGHT_RIGHT_EDGE = 8,
    PLACE_FIRST_ACTOR = 31,
} PlacementCode;

typedef struct {
    uint16_t code, x, y;
} Placement;

typedef struct {
    uint16_t width, height; /* In cells; powers of two whose product is MAP_CELLS. */
    uint8_t backdrop, music, palette_animation;
    bool rain, backdrop_follows_x, backdrop_follows_y;
    const Placement *placements;
    size_t placement_count;
    uint16_t cells[MAP_CELLS];
} Map;

/* `following` is what comes after the map in its group file. A file lacks its last four cells, and
 * the original fills three of them from there. NULL on failure. */
const Map *cosmo_map_read(Bytes file, Bytes following, Arena *arena, Error *error);
void cosmo_map_write(const Map *map, Writer *out);
