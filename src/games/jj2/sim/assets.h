/* assets.h: a loaded level, and the tables worked out from it that keep a tick short. */
#pragma once

#include "game_api/game.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/scenario/scenario.h"
#include "games/jj2/sim/match/match_rules.h"
#include "games/jj2/sim/state.h"

/* What a cell is to collision: a mask number, and these flags. */
typedef uint16_t CollisionCell;

enum {
    COLLISION_EMPTY = 0,
    COLLISION_FULL = 1,
    COLLISION_MASK = 0x3FFF,
    COLLISION_ONE_WAY = 0x4000,
    COLLISION_CHANGES = 0x8000, /* Animated, breakable or upside down: ask the terrain. */
};

typedef struct {
    int16_t column, row;
} TilePos;

typedef struct {
    TilePos *items; /* By column, then row. */
    size_t count;
} TilePosList;

typedef struct {
    Jj2Stage stage;
    const Scenario *scenario; /* NULL for a plain level. */
    MatchRules match_rules;
    int32_t columns, rows;
    Event *events; /* Without those of other difficulties and modes. */

    CollisionCell *collision_cells;
    CollisionCell *tile_collisions; /* Two for each tile of the tileset: plain, then mirrored. */
    Jj2Bitmap *masks;

    uint32_t *slots; /* For each cell, its place in Jj2State.cells plus 1, or 0. */
    uint32_t slot_count;
    TilePos *slot_spots;

    TilePosList spawners;    /* Cells that wake an actor. */
    uint32_t *first_spawner; /* For each column, and one more. */
    TilePosList starts, warp_targets;

    bool has_floor, has_pit; /* Below the last row. */
    uint8_t water_behaviour; /* JJ2_IN_WATER_... */
    Fix start_water_y;
} Jj2Assets;

/* Whether an event of the level's file is there at this difficulty, and in this kind of match. */
bool jj2_event_takes_part(const Jj2Assets *assets, const Setup *setup, Event event);

bool jj2_is_level(const char *name);
bool jj2_load(const LoadRequest *request, Level *level, Error *error);

static inline bool jj2_in_map(const Jj2Assets *assets, int32_t column, int32_t row)
{
    return (uint32_t)column < (uint32_t)assets->columns && (uint32_t)row < (uint32_t)assets->rows;
}

/* Outside the map there are no events and no slots. */
static inline Event jj2_event_at(const Jj2Assets *assets, int32_t column, int32_t row)
{
    return jj2_in_map(assets, column, row) ? assets->events[row * assets->columns + column] : 0;
}

static inline uint32_t jj2_slot_at(const Jj2Assets *assets, int32_t column, int32_t row)
{
    return jj2_in_map(assets, column, row) ? assets->slots[row * assets->columns + column] : 0;
}

/* For a plain tile; being upside down is left to the caller. */
static inline CollisionCell jj2_collision_of_tile(const Jj2Assets *assets, Jj2Tile tile)
{
    return assets->tile_collisions[2 * (tile & JJ2_TILE_NUMBER) + !!(tile & JJ2_TILE_MIRRORED)];
}
