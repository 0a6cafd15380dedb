#include "solver/archive.h"

#include "base/random.h"

#include <stdlib.h>

enum {
    FIRST_MAP_CAPACITY = 1024,
    REGION_PIXEL_BITS = 6,
    /* Of every ten picks, these follow the distance; the rest ignore it, for where it misleads. */
    GUIDED_PICKS_IN_TEN = 6,
    REGION_CONTESTANTS = 12,
};

typedef struct IndexSlot {
    uint64_t key;
    uint32_t index;
    bool used;
} IndexSlot;

static IndexSlot *map_slot(const IndexMap *map, uint64_t key)
{
    size_t at = random_mix((uint32_t)key ^ random_mix((uint32_t)(key >> 32)));
    for (;; at++) {
        IndexSlot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->used || slot->key == key) {
            return slot;
        }
    }
}

static uint32_t map_find(const IndexMap *map, uint64_t key)
{
    const IndexSlot *slot = map->slots ? map_slot(map, key) : NULL;
    return slot && slot->used ? slot->index : NO_INDEX;
}

static bool map_add(IndexMap *map, uint64_t key, uint32_t index)
{
    if (2 * map->count >= map->capacity) {
        IndexMap grown = {.capacity = map->capacity ? 2 * map->capacity : FIRST_MAP_CAPACITY,
                          .count = map->count};
        grown.slots = calloc(grown.capacity, sizeof *grown.slots);
        if (!grown.slots) {
            return false;
        }
        for (size_t i = 0; i < map->capacity; i++) {
            if (map->slots[i].used) {
                *map_slot(&grown, map->slots[i].key) = map->slots[i];
            }
        }
        free(map->slots);
        *map = grown;
    }
    *map_slot(map, key) = (IndexSlot){key, index, true};
    map->count++;
    return true;
}

static Cell *cell_at(const Archive *archive, uint32_t index)
{
    return &archive->cells.items[index];
}

static MapSquare *region_at(const Archive *archive, uint32_t index)
{
    return &archive->regions.items[index];
}

void archive_free(Archive *archive)
{
    ARRAY_FREE(&archive->moves);
    ARRAY_FREE(&archive->nodes);
    ARRAY_FREE(&archive->cells);
    ARRAY_FREE(&archive->regions);
    for (size_t i = 0; i < ARCHIVE_TIERS; i++) {
        heap_free(&archive->tiers[i]);
    }
    free(archive->cell_by_key.slots);
    free(archive->region_by_key.slots);
    *archive = (Archive){0};
}

const Move *archive_moves(const Archive *archive)
{
    return archive->moves.items;
}

Node *archive_node(const Archive *archive, uint32_t index)
{
    return &archive->nodes.items[index];
}

const Cell *archive_cells(const Archive *archive, size_t *count)
{
    *count = archive->cells.count;
    return archive->cells.items;
}

uint32_t archive_add_moves(Archive *archive, const Move *moves, size_t count)
{
    uint32_t index = (uint32_t)archive->moves.count;
    archive->failed |= !ARRAY_APPEND(&archive->moves, moves, count);
    return index;
}

uint32_t archive_add_node(Archive *archive, Node node)
{
    uint32_t index = (uint32_t)archive->nodes.count;
    archive->failed |= !ARRAY_PUSH(&archive->nodes, node);
    return index;
}

bool archive_wants(const Archive *archive, const RouteSpot *spot, uint32_t total_ticks)
{
    uint32_t index = map_find(&archive->cell_by_key, spot->cell);
    if (index == NO_INDEX) {
        return true;
    }
    const Cell *rival = cell_at(archive, index);
    if (spot->distance != rival->spot.distance) {
        return spot->distance < rival->spot.distance;
    }
    return total_ticks < archive_node(archive, rival->node)->total_ticks;
}

static size_t tier_of(uint32_t tries)
{
    size_t tier = 0;
    for (; tries > 0; tries >>= 1) {
        tier++;
    }
    return tier;
}

/* An entry goes stale when its cell changes tier or distance, and is skipped when it comes up. */
static void enqueue(Archive *archive, uint32_t index)
{
    const Cell *cell = cell_at(archive, index);
    if (tier_of(cell->tries) < ARCHIVE_TIERS) {
        /* Among equals the newest comes first, which carries the search across level ground. */
        HeapItem item = {.priority = cell->spot.distance, .value = ~index};
        archive->failed |= !heap_push(&archive->tiers[tier_of(cell->tries)], item);
    }
}

static uint64_t region_key(const RouteSpot *spot)
{
    return (uint64_t)((uint32_t)spot->x >> REGION_PIXEL_BITS) << 32 |
           (uint32_t)spot->y >> REGION_PIXEL_BITS;
}

static void note_in_region(Archive *archive, uint32_t index, bool is_new)
{
    const RouteSpot *spot = &cell_at(archive, index)->spot;
    uint32_t found = map_find(&archive->region_by_key, region_key(spot));
    if (found == NO_INDEX) {
        found = (uint32_t)archive->regions.count;
        archive->failed |= !ARRAY_PUSH(&archive->regions, (MapSquare){index, index, 0});
        archive->failed |= !map_add(&archive->region_by_key, region_key(spot), found);
        return;
    }
    MapSquare *region = region_at(archive, found);
    if (is_new) {
        region->newest_cell = index;
    }
    if (spot->distance < cell_at(archive, region->nearest_cell)->spot.distance) {
        region->nearest_cell = index;
        region->tries /= 2;
    }
}

void archive_settle(Archive *archive, const RouteSpot *spot, uint32_t node)
{
    uint32_t index = map_find(&archive->cell_by_key, spot->cell);
    bool is_new = index == NO_INDEX;
    if (is_new) {
        index = (uint32_t)archive->cells.count;
        archive->failed |= !ARRAY_PUSH(&archive->cells, (Cell){*spot, node, 0});
        archive->failed |= !map_add(&archive->cell_by_key, spot->cell, index);
    }
    if (archive->failed) {
        return;
    }
    Cell *cell = cell_at(archive, index);
    bool is_nearer = spot->distance < cell->spot.distance;
    *cell = (Cell){*spot, node, is_nearer ? cell->tries / 2 : cell->tries};
    if (is_new || is_nearer) {
        enqueue(archive, index);
        note_in_region(archive, index, is_new);
    }
    if (spot->distance < cell_at(archive, archive->best_cell)->spot.distance) {
        archive->best_cell = index;
    }
}

static uint32_t random_below(uint32_t *seed, size_t count)
{
    return (uint32_t)((random_next(seed) * (uint64_t)count) >> 32);
}

/* Each tier has its share of the picks, so the nearest cells are tried often and the untried ones
 * behind them still get their turn. No scale of distance is assumed. */
static uint32_t pick_nearest(Archive *archive, uint32_t *seed)
{
    size_t share = random_below(seed, ARCHIVE_TIERS + 2);
    for (size_t tier = share < ARCHIVE_TIERS ? share : 0; tier < ARCHIVE_TIERS; tier++) {
        for (HeapItem item; heap_pop(&archive->tiers[tier], &item);) {
            const Cell *cell = cell_at(archive, ~item.value);
            if (item.priority == cell->spot.distance && tier_of(cell->tries) == tier) {
                return ~item.value;
            }
        }
    }
    return NO_INDEX;
}

/* Picks a cell in the least tried of a few regions taken at random. */
static uint32_t pick_neglected(Archive *archive, uint32_t *seed)
{
    size_t count = archive->regions.count;
    MapSquare *least = region_at(archive, random_below(seed, count));
    for (size_t i = 1; i < REGION_CONTESTANTS; i++) {
        MapSquare *other = region_at(archive, random_below(seed, count));
        if (other->tries < least->tries) {
            least = other;
        }
    }
    least->tries++;
    return random_below(seed, 2) ? least->nearest_cell : least->newest_cell;
}

uint32_t archive_pick(Archive *archive, uint32_t *seed)
{
    bool is_guided = random_below(seed, 10) < GUIDED_PICKS_IN_TEN;
    uint32_t popped = NO_INDEX;
    if (is_guided) {
        popped = pick_nearest(archive, seed);
    }
    uint32_t index = popped;
    if (index == NO_INDEX) {
        index = pick_neglected(archive, seed);
    }
    Cell *cell = cell_at(archive, index);
    cell->tries++;
    if (index == popped || tier_of(cell->tries) != tier_of(cell->tries - 1)) {
        enqueue(archive, index);
    }
    return cell->node;
}
