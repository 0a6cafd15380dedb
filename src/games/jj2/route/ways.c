/* ways.c: Dijkstra's search, backwards from the goal, keeping each way that no other betters. */
#include "games/jj2/route/ways.h"

#include "base/array.h"
#include "base/heap.h"
#include "games/jj2/sim/blocks.h"

enum {
    /* Crossing a square in the air uses up this much rise. A fall earns that back, up to a limit.
     */
    DRIFT_NEED_PIXELS = 7,
    LOW_DRIFT_NEED_PIXELS = 20, /* Under a ceiling that leaves no room for an arc. */
    LOW_CEILING_SQUARES = 3,
    DRIFT_LIMIT_PIXELS = 32,
    MAX_NEED_PIXELS = 1024,
    WORTHWHILE_NEED_PIXELS = 24, /* A longer way is kept only if it needs this much less. */

    SHORTFALL_TOLL = 40, /* For each pixel of rise that a player lacks. */
    BLOCK_TOLL = 48,
    SPECIAL_BLOCK_TOLL = 600, /* It takes speed or a certain weapon. */
    UPSTREAM_TOLL = 2000,
    DOOR_TOLL = 3000,
    DOUBT_TOLL = 1000,
    WARP_TOLL = 200,

    HORIZON_MARGIN = 16000,
    MAX_WAYS = 3 << 20,
};

typedef struct {
    const NavGrid *grid;
    uint32_t switches;
    ARRAY_OF(Way) offers, ways; /* All that were queued, and those that were kept. */
    uint32_t *by_square;
    ARRAY_OF(int32_t) warp_squares;
    Heap queue;
    bool failed;
} Finder;

static Way *way_at(const Finder *finder, uint32_t index)
{
    return &finder->ways.items[index];
}

static void lower_need(Way *way, int32_t available)
{
    way->distance += (uint32_t)(int_max(way->need - available, 0) * SHORTFALL_TOLL);
    way->need = (int16_t)int_min(way->need, available);
}

/* Ways are settled shortest first, so a square's newest is the one that needs least. */
static bool is_worth_keeping(const Finder *finder, const Way *way)
{
    uint32_t newest = finder->by_square[way->square];
    if (!newest) {
        return true;
    }
    Way rival = *way_at(finder, newest);
    bool needs_less = way->need == 0 || way->need + WORTHWHILE_NEED_PIXELS <= rival.need;
    lower_need(&rival, way->need);
    return needs_less && way->distance < rival.distance;
}

static void push(Finder *finder, Way way)
{
    if (is_worth_keeping(finder, &way)) {
        HeapItem item = {way.distance, (uint32_t)(finder->offers.count)};
        ARRAY_PUSH(&finder->offers, way);
        finder->failed |= finder->offers.failed || !heap_push(&finder->queue, item);
    }
}

/* The switch, plus 1, of a switched block in this tile that is as solid as asked; or 0. */
static uint8_t switch_of_block(const Finder *finder, int32_t column, int32_t row, bool is_solid)
{
    const Terrain *terrain = &finder->grid->terrain;
    Event event = jj2_event_at(terrain, column, row);
    if (event_number(event) != EVENT_SWITCHED_BLOCK) {
        return 0;
    }
    int32_t id = event_param(event, 0, 5);
    Box box = {column * TILE, row * TILE, (column + 1) * TILE - 1, (row + 1) * TILE - 1};
    bool is_flipped = (finder->switches ^ terrain->overlay->switches) >> id & 1;
    return (jj2_terrain_blocks(terrain, box) != is_flipped) == is_solid ? (uint8_t)(id + 1) : 0;
}

static void push_launched(Finder *finder, Way way, int32_t launch)
{
    lower_need(&way, launch);
    way.need = 0;
    push(finder, way);
}

static void offer(Finder *finder, Way way)
{
    TilePos tile = nav_grid_tile(finder->grid, way.square);
    int32_t launch = finder->grid->squares[way.square].launch;
    if (switch_of_block(finder, tile.column, tile.row + 1, true)) {
        launch = int_max(launch, JUMP_PIXELS);
    }
    way.wanted_switch = switch_of_block(finder, tile.column, tile.row, true);
    way.distance += way.wanted_switch ? DOOR_TOLL : 0;
    lower_need(&way, MAX_NEED_PIXELS);
    if (launch > 0 || way.need == 0) {
        push_launched(finder, way, launch);
    }
    if (way.need <= launch) {
        return;
    }
    push(finder, way);
    uint8_t missing_floor = switch_of_block(finder, tile.column, tile.row + 1, false);
    if (missing_floor) {
        way.wanted_switch = missing_floor;
        way.distance += DOOR_TOLL;
        push_launched(finder, way, JUMP_PIXELS);
    }
}

static uint32_t toll_to_enter(const Finder *finder, int32_t square)
{
    Event event = nav_grid_event(finder->grid, square);
    switch (event_number(event)) {
    case EVENT_SHOT_BLOCK:
        return event_param(event, 10, 9) != 0 ? SPECIAL_BLOCK_TOLL : BLOCK_TOLL;
    case EVENT_TNT_BLOCK:
        return SPECIAL_BLOCK_TOLL;
    case EVENT_STOMP_BLOCK:
    case EVENT_CRUMBLING_BLOCK:
    case EVENT_HURT:
        return BLOCK_TOLL;
    default:
        return 0;
    }
}

static uint32_t toll_to_leave(Event event, int32_t dx, int32_t dy)
{
    int32_t flow = event_signed_param(event, 0, 7) * dx + event_signed_param(event, 7, 7) * dy;
    bool is_free_warp = event_number(event) == EVENT_WARP && event_param(event, 8, 8) == 0;
    return is_free_warp || (event_number(event) == EVENT_TUBE && flow < 0) ? UPSTREAM_TOLL : 0;
}

static int32_t drift_need(const NavGrid *grid, int32_t square)
{
    int32_t above = square - LOW_CEILING_SQUARES * grid->width;
    /* Spaz's kick flies level. */
    bool is_spaz = grid->state->players[0].inventory.character == CHARACTER_SPAZ;
    return is_spaz || above < 0 || grid->squares[above].is_open ? DRIFT_NEED_PIXELS
                                                                : LOW_DRIFT_NEED_PIXELS;
}

/* Offers the way that comes to `index` by a step of (dx, dy) squares. */
static void step_back(Finder *finder, uint32_t index, uint32_t toll, int32_t dx, int32_t dy)
{
    const NavGrid *grid = finder->grid;
    Way way = *way_at(finder, index);
    int32_t x = way.square % grid->width - dx;
    int32_t y = way.square / grid->width - dy;
    way.square = y * grid->width + x;
    if (x < 0 || x >= grid->width || y < 0 || y >= grid->height ||
        !grid->squares[way.square].is_open || (dy > 0 && grid->squares[way.square].has_one_way)) {
        return;
    }
    way.onward = index;
    way.distance += SQUARE + toll + toll_to_leave(nav_grid_event(grid, way.square), dx, dy);
    if (dy > 0) {
        lower_need(&way, DRIFT_LIMIT_PIXELS);
        way.need = (int16_t)int_max(way.need - SQUARE, 0);
    } else {
        way.need = (int16_t)(way.need + (dy < 0 ? SQUARE : drift_need(grid, way.square)));
    }
    offer(finder, way);
}

static void warp_back(Finder *finder, uint32_t index, int32_t id)
{
    const int32_t *squares = finder->warp_squares.items;
    Way arrival = *way_at(finder, index);
    lower_need(&arrival, 0);
    for (size_t i = 0; i < finder->warp_squares.count; i++) {
        Event warp = nav_grid_event(finder->grid, squares[i]);
        uint32_t toll = WARP_TOLL + (uint32_t)event_param(warp, 8, 8) * COIN_TOLL;
        if (event_param(warp, 0, 8) == id) {
            push(finder,
                 (Way){.distance = arrival.distance + toll, .square = squares[i], .onward = index});
        }
    }
}

static void settle(Finder *finder, Way way)
{
    int32_t square = way.square;
    uint32_t index = (uint32_t)(finder->ways.count);
    way.other = finder->by_square[square];
    ARRAY_PUSH(&finder->ways, way);
    if (finder->ways.failed) {
        finder->failed = true;
        return;
    }
    finder->by_square[square] = index;
    uint32_t toll =
        toll_to_enter(finder, square) + finder->grid->squares[square].doubts * DOUBT_TOLL;
    step_back(finder, index, toll, 1, 0);
    step_back(finder, index, toll, -1, 0);
    step_back(finder, index, toll, 0, 1);
    step_back(finder, index, toll, 0, -1);
    Event event = nav_grid_event(finder->grid, square);
    if (event_number(event) == EVENT_WARP_TARGET) {
        warp_back(finder, index, event_param(event, 0, 8));
    }
}

static void search(Finder *finder, Goal goal, int32_t start)
{
    const NavGrid *grid = finder->grid;
    for (int32_t square = 0; square < grid->width * grid->height; square++) {
        Event event = nav_grid_event(grid, square);
        if (event_number(event) == EVENT_WARP) {
            ARRAY_PUSH(&finder->warp_squares, square);
        }
        if (goal.test(event, goal.id)) {
            push(finder, (Way){.square = square});
        }
    }
    uint64_t horizon = UINT32_MAX / 2;
    HeapItem item;
    while (!finder->failed && finder->ways.count < MAX_WAYS && heap_pop(&finder->queue, &item) &&
           item.priority < horizon) {
        Way way = finder->offers.items[item.value];
        if (!is_worth_keeping(finder, &way)) {
            continue;
        }
        settle(finder, way);
        if (way.square == start) {
            lower_need(&way, 0);
            horizon = (uint64_t)way.distance + HORIZON_MARGIN;
        }
    }
}

bool jj2_ways_find(Ways *ways, const NavGrid *grid, Goal goal, uint32_t switches, int32_t start,
                   Arena *arena)
{
    Finder finder = {.grid = grid, .switches = switches};
    finder.by_square = ARENA_NEW(arena, uint32_t, (size_t)grid->width * (size_t)grid->height);
    *ways = (Ways){.by_square = finder.by_square};
    if (finder.by_square && ARRAY_PUSH(&finder.ways, (Way){0})) {
        search(&finder, goal, start);
        ways->count = finder.ways.count;
        ways->ways =
            finder.failed ? NULL : arena_copy(arena, finder.ways.items, ARRAY_BYTES(&finder.ways));
    }
    ARRAY_FREE(&finder.offers);
    ARRAY_FREE(&finder.ways);
    ARRAY_FREE(&finder.warp_squares);
    heap_free(&finder.queue);
    return ways->ways != NULL;
}

const Way *jj2_ways_best(const Ways *ways, int32_t square, int32_t rise, uint32_t *distance)
{
    const Way *best = NULL;
    for (uint32_t index = ways->by_square[square]; index; index = ways->ways[index].other) {
        Way way = ways->ways[index];
        lower_need(&way, rise);
        if (!best || way.distance < *distance) {
            best = &ways->ways[index];
            *distance = way.distance;
        }
    }
    return best;
}
