#include "games/cosmo/route/distance.h"

#include "base/heap.h"
#include "games/cosmo/sim/actors/types.h"

/* Walls are dear rather than closed, since pipes and bombs get him through some. */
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
    const Actor *end = world->level_state->actors + world->level_state->actor_count;
    bool arrives = false;
    for (const Actor *actor = world->level_state->actors; actor < end; actor++) {
        arrives =
            arrives || (actor->at.y == at.y && actor->at.x + 1 == at.x && is_transporter(actor));
    }
    bool ok = true;
    for (const Actor *actor = world->level_state->actors; arrives && ok && actor < end; actor++) {
        ok = !is_transporter(actor) ||
             offer(world, field, heap, offset(actor->at, 1, 0), distance + 1);
    }
    return ok;
}

bool cosmo_spread_distances(const World *world, DistanceField *field)
{
    static const Direction ways[] = {DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT};
    Heap heap = {0};
    bool ok = true;
    for (uint32_t index = 0; ok && index < MAP_CELLS; index++) {
        ok = field->at[index] > 0 || heap_push(&heap, (HeapItem){0, index});
    }
    for (HeapItem item; ok && heap_pop(&heap, &item);) {
        Spot at = {(uint16_t)(item.value % world->map->width),
                   (uint16_t)(item.value / world->map->width)};
        if (item.priority != field->at[item.value]) {
            continue;
        }
        for (size_t i = 0; ok && i < COUNT_OF(ways); i++) {
            ok = offer(world, field, &heap, towards(at, dir_opposite(ways[i])),
                       item.priority + cost_of_entering(world, at, ways[i]));
        }
        ok = ok && offer_transporters(world, field, &heap, at, item.priority);
    }
    heap_free(&heap);
    return ok;
}
