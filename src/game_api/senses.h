/* senses.h: a game's optional hooks behind warren/senses.h. They only read. */
#pragma once

#include "warren/senses.h"

#include <stddef.h>

enum { SENSES_MAX_ITEMS = 32, SENSES_MAX_RANDOM_SOURCES = 2 };
/* Every game's items begin with these. */
enum { ITEM_HEALTH, ITEM_LIVES, ITEM_SCORE };
#define COMMON_ITEM_NAMES "health", "lives", "score"

/* Keeps the nearest of the objects that it is offered, nearest first. */
typedef struct {
    int32_t x, y, z;
    int32_t reach; /* Along each axis. */
    WarrenObject *objects;
    size_t count, capacity;
} NearestObjects;

/* Its dx, dy and dz are its place in the level. */
void nearest_objects_offer(NearestObjects *nearest, WarrenObject object);

/* A grid of tiles with the player's own at column `columns / 2` and row `rows / 2`. */
typedef struct {
    uint8_t *tiles;
    int32_t columns, rows;
} TileWindow;

typedef struct GameSenses {
    int32_t tile_size;
    bool has_speeds; /* If not, the host works them out from the tick before. */
    /* Fills a zeroed motion. It runs in every tick of a library's game, so it must be quick. */
    void (*motion)(const void *state, uint8_t player, WarrenMotion *motion);
    const char *const *item_names;
    size_t item_count;
    void (*items)(const void *state, uint8_t player, int32_t *counts);
    /* Offers everything but the players. */
    void (*objects)(const void *assets, const void *state, NearestObjects *nearest);
    void (*tiles)(const void *assets, const void *state, uint8_t player, TileWindow window);
    /* For the watch, in a game with chance: the state of each source. Returns their count. */
    size_t (*random_states)(const void *state, uint32_t *states);
} GameSenses;
