#include "games/cosmo/route/distance.h"

#include "base/heap.h"
#include "games/cosmo/sim/actors/types.h"

/* Walls are costly rather than closed, since pipes and bombs get him through some. */
enum { COST_EASY = 1, COST_GLIDE = 2, COST_FLIGHT = 8, COST_WALL = 150, JUMP_CELLS = 8 };

static const Size player_size = {PLAYER_WIDTH, PLAYER_HEIGHT};

/* Whether he can be here by a jump from a floor, or from a wall that he can hold. */
static bool is_supported(const World *world, Spot at)
{
    for (int32_t down = 1; down <= JUMP_CELLS; down++) {
        if (cosmo_probe(world, DIR_DOWN, player_size, offset(at, 0, down)) != WAY_FREE ||
            cell_is(world, offset(at, -1, down - 3), ATTR_CLINGABLE) ||
            cell_is(world, offset(at, PLAYER_WIDTH, down - 3), ATTR_CLINGABLE)) {
            return true;
        }
    }
    return false;
}

static uint32_t cost_of_entering(const World *world, Spot at, Direction way)
{
    Way edge = cosmo_probe(world, way, player_size, at);
    if (edge == WAY_BLOCKED || (edge == WAY_SLOPE && way == DIR_DOWN)) {
        return COST_WALL;
    }
    if (way == DIR_DOWN || is_supported(world, at)) {
        return COST_EASY;
    }
    return way == DIR_UP ? COST_FLIGHT : COST_GLIDE;
}

/* Queues the cell if this is the shortest way to it yet. False when out of memory. */
static bool offer(const World *world, DistanceField *field, Heap *heap, Spot at, uint32_t distance)
{
    uint32_t index = cell_index(world->map, at);
    if (at.x > world->map->width - PLAYER_WIDTH || at.y >= world->map->height ||
        distance >= field->at[index]) {
        return true;
    }
    field->at[index] = (uint16_t)distance;
    return heap_push(heap, (HeapItem){distance, index});
}

static bool is_transporter(const Actor *actor)
{
    return actor->type == ACTOR_TRANSPORTER_A || actor->type == ACTOR_TRANSPORTER_B;
}

/* If he arrives here by transporter, the others are as near as this is. */
static bool offer_transporters(const World *world, DistanceField *field, Heap *heap, Spot at,
                               uint32_t distance)
{
    const Actor *actors = world->level_state->actors;
    const Actor *end = actors + world->level_state->actor_count;
    bool arrives = false;
    for (const Actor *actor = actors; actor < end && !arrives; actor++) {
        arrives = actor->at.y == at.y && actor->at.x + 1 == at.x && is_transporter(actor);
    }
    if (!arrives) {
        return true;
    }
    for (const Actor *actor = actors; actor < end; actor++) {
        if (is_transporter(actor) &&
            !offer(world, field, heap, offset(actor->at, 1, 0), distance + 1)) {
            return false;
        }
    }
    return true;
}

/* Dijkstra's search, backwards from the goals, which are the cells at distance 0. */
static bool spread(const World *world, DistanceField *field, Heap *heap)
{
    static const Direction ways[] = {DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT};
    for (uint32_t index = 0; index < MAP_CELLS; index++) {
        if (field->at[index] == 0 && !heap_push(heap, (HeapItem){0, index})) {
            return false;
        }
    }
    HeapItem item;
    while (heap_pop(heap, &item)) {
        if (item.priority != field->at[item.value]) {
            continue; /* A shorter way to this cell was found after it was queued. */
        }
        Spot at = {(uint16_t)(item.value % world->map->width),
                   (uint16_t)(item.value / world->map->width)};
        for (size_t i = 0; i < COUNT_OF(ways); i++) {
            uint32_t distance = item.priority + cost_of_entering(world, at, ways[i]);
            if (!offer(world, field, heap, towards(at, dir_opposite(ways[i])), distance)) {
                return false;
            }
        }
        if (!offer_transporters(world, field, heap, at, item.priority)) {
            return false;
        }
    }
    return true;
}

bool cosmo_spread_distances(const World *world, DistanceField *field)
{
    Heap heap = {0};
    bool ok = spread(world, field, &heap);
    heap_free(&heap);
    return ok;
}
