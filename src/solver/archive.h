/* archive.h: what a route search has reached, and which of it to try next.
 *
 * A zeroed Archive is empty, and its owner calls archive_free. When memory runs out `failed` is
 * set. Threads may read it together while nobody writes.
 */
#pragma once

#include "base/array.h"
#include "base/heap.h"
#include "game_api/tools.h"

#define NO_INDEX UINT32_MAX

/* Cells are queued by how often they have been tried: 0 times, 1, 2 to 3, 4 to 7 and so on. */
enum { ARCHIVE_TIERS = 7 };

/* An input, held. */
typedef struct {
    WarrenInput input;
    uint32_t ticks;
} Move;

/* A state, as the moves that lead to it from an earlier one. Node 0 is the start. */
typedef struct {
    uint32_t parent;
    uint32_t first_move;
    uint32_t ticks; /* Since the parent; the last move may be cut short. */
    uint32_t total_ticks;
    Bytes packed; /* The state itself, if it has been worth keeping. */
} Node;

typedef struct {
    RouteSpot spot;
    uint32_t node; /* The best state yet found in this cell. */
    uint32_t tries;
} Cell;

/* A square of the map, whatever progress had been made on reaching it. */
typedef struct {
    uint32_t nearest_cell, newest_cell;
    uint32_t tries;
} MapSquare;

/* Indices by key. */
typedef struct {
    struct IndexSlot *slots;
    size_t capacity, count;
} IndexMap;

typedef struct {
    ARRAY_OF(Move) moves;
    ARRAY_OF(Node) nodes;
    ARRAY_OF(Cell) cells;
    ARRAY_OF(MapSquare) regions;
    Heap tiers[ARCHIVE_TIERS];
    IndexMap cell_by_key, region_by_key;
    uint32_t best_cell;
    bool failed;
} Archive;

void archive_free(Archive *archive);

const Move *archive_moves(const Archive *archive);
Node *archive_node(const Archive *archive, uint32_t index);
const Cell *archive_cells(const Archive *archive, size_t *count);

/* Whether a state at this spot, so many ticks from the start, is its cell's first or best. */
bool archive_wants(const Archive *archive, const RouteSpot *spot, uint32_t total_ticks);
/* Each returns the index of what it added. */
uint32_t archive_add_moves(Archive *archive, const Move *moves, size_t count);
uint32_t archive_add_node(Archive *archive, Node node);
/* Makes the node the best of its cell. */
void archive_settle(Archive *archive, const RouteSpot *spot, uint32_t node);

/* The node to go on from next, whose cell counts as tried once more. */
uint32_t archive_pick(Archive *archive, uint32_t *seed);
