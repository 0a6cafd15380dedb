#include "games/jj2/route/nav_grid.h"

#include "games/jj2/map/event_walk.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/rules.h"

enum {
    PROBE_SPACING_PIXELS = 4,
    /* Probes are that far apart, so the body is made as much smaller and no gap is missed. */
    BODY_SHRINK_PIXELS = PROBE_SPACING_PIXELS / 2,
    DOUBLE_JUMP_PIXELS = 272,
    SWIM_PIXELS = 128,
    FLIGHT_PIXELS = 1024,
    TUBE_COAST_TICKS = 16,
    TUBE_CORE_PIXELS = 2,
};

/* What an event lifts a player by, and within how many tiles of its own. */
typedef struct {
    uint16_t pixels;
    uint8_t reach_tiles;
} Lift;

static const Lift lifts[EVENT_COUNT] = {
    [EVENT_VINE] = {144, 0},
    [EVENT_HOOK] = {144, 0},
    [EVENT_CHESHIRE_HOOK] = {144, 1},
    [EVENT_ROPE] = {144, 3},
    [EVENT_FLOAT_UP] = {112, 0},
    [EVENT_POLE_SIDEWAYS] = {JUMP_PIXELS, 0},
    [EVENT_POLE_VERTICAL] = {560, 0},
    [EVENT_RED_SPRING] = {288, 1},
    [EVENT_GREEN_SPRING] = {464, 1},
    [EVENT_BLUE_SPRING] = {640, 1},
    [EVENT_FROZEN_SPRING] = {464, 1},
    [EVENT_SPRING_CRATE] = {464, 1},
    [EVENT_LEFT_PADDLE] = {640, 1},
    [EVENT_RIGHT_PADDLE] = {640, 1},
    [EVENT_POINTS_BUMPER] = {144, 1},
    [EVENT_CARROT_BUMPER] = {144, 1},
    [EVENT_WINGED_CARROT] = {FLIGHT_PIXELS, 0},
    [EVENT_BOARD] = {FLIGHT_PIXELS, 0},
    [EVENT_RETURNING_BOARD] = {FLIGHT_PIXELS, 0},
    [EVENT_ROTOR] = {FLIGHT_PIXELS, 0},
};

static Square *square_at(const NavGrid *grid, int32_t x_pixels, int32_t y_pixels)
{
    return &grid->squares[nav_grid_index(grid, x_pixels, y_pixels)];
}

static void raise_launch(Square *square, int32_t pixels)
{
    square->launch = (uint16_t)int_max(square->launch, pixels);
}

static void lift_tiles(const NavGrid *grid, Box tiles, int32_t pixels)
{
    for (int32_t y = tiles.top * TILE; y < (tiles.bottom + 1) * TILE; y += SQUARE) {
        for (int32_t x = tiles.left * TILE; x < (tiles.right + 1) * TILE; x += SQUARE) {
            raise_launch(square_at(grid, x, y), pixels);
        }
    }
}

/* A tube's pipe may be far narrower than a player, and go on past the tube's own tile. */
static void follow_tube(const NavGrid *grid, TilePos spot, Event tube)
{
    int32_t xs = event_signed_param(tube, 0, 7);
    int32_t ys = event_signed_param(tube, 7, 7);
    int32_t speed = int_max(int_abs(xs), int_abs(ys));
    for (int32_t along = 0; along < speed * TUBE_COAST_TICKS; along += PROBE_SPACING_PIXELS) {
        int32_t x = spot.column * TILE + TILE / 2 - 1 + along * xs / speed;
        int32_t y = spot.row * TILE + TILE / 2 - 1 + along * ys / speed;
        Box core = box_grown((Box){x, y, x, y}, TUBE_CORE_PIXELS);
        if (along > TILE / 2 && jj2_terrain_blocks(&grid->terrain, core)) {
            break;
        }
        square_at(grid, x, y)->is_open = true;
    }
    int32_t rise = ys < 0 ? ys * ys * 4 / 3 : 0;
    lift_tiles(grid, (Box){spot.column, spot.row, spot.column, spot.row}, 2 * TILE + rise);
}

static void nav_grid_event_at(const NavGrid *grid, TilePos spot, int32_t *water_row)
{
    enum { PLATFORM_LINK_PIXELS = 12 };
    Event event = jj2_event_at(&grid->terrain, spot.column, spot.row);
    uint8_t number = event_number(event);
    Box tile = {spot.column, spot.row, spot.column, spot.row};
    if (number == EVENT_TUBE) {
        follow_tube(grid, spot, event);
    } else if (number == EVENT_WATER_LEVEL) {
        *water_row = int_min(*water_row, event_param(event, 0, 8));
    } else if (number == EVENT_BRIDGE) {
        tile.right += event_param(event, 0, 4);
        tile.top--;
        lift_tiles(grid, tile, JUMP_PIXELS);
    } else if (number >= EVENT_FRUIT_PLATFORM && number <= EVENT_SPIKED_PLATFORM) {
        int32_t chain_tiles = event_param(event, 8, 4) * PLATFORM_LINK_PIXELS / TILE;
        lift_tiles(grid, box_grown(tile, chain_tiles + 1), JUMP_PIXELS);
    } else if (lifts[number].pixels > 0) {
        lift_tiles(grid, box_grown(tile, lifts[number].reach_tiles), lifts[number].pixels);
    }
}

static bool has_room(const Terrain *cleared, Shape body, int32_t left, int32_t top)
{
    for (int32_t y = top + BODY_SHRINK_PIXELS; y < top + SQUARE; y += PROBE_SPACING_PIXELS) {
        for (int32_t x = left + BODY_SHRINK_PIXELS; x < left + SQUARE; x += PROBE_SPACING_PIXELS) {
            Box box = box_at(body, fix_from_int(x), fix_from_int(y));
            if (!jj2_terrain_blocks(cleared, box_grown(box, -BODY_SHRINK_PIXELS))) {
                return true;
            }
        }
    }
    return false;
}

static void survey(const NavGrid *grid, const Terrain *cleared, int32_t left, int32_t top)
{
    const Jj2State *state = grid->state;
    Shape body = jj2_current_rules(state)->body;
    Square *square = square_at(grid, left, top);
    square->is_open = has_room(cleared, body, left, top);
    int32_t right = left + SQUARE - 1;
    Box feet = {left, top + body.below, right, top + body.below + SQUARE + BODY_SHRINK_PIXELS};
    if (!square->is_open || jj2_terrain_is_open(&grid->terrain, feet)) {
        return;
    }
    for (int32_t y = feet.top; y <= feet.bottom; y++) {
        square->has_one_way |= jj2_terrain_has_one_way(&grid->terrain, left, right, y);
    }
    /* Beside a wall, the mask at his feet is not a floor. */
    Box under = {left + SQUARE / 2, feet.top, left + SQUARE / 2, feet.bottom};
    Box chest = {under.left, top, under.right, top};
    if (!jj2_terrain_is_open(&grid->terrain, under) && !jj2_terrain_blocks(cleared, chest)) {
        bool is_spaz = state->players[0].inventory.character == CHARACTER_SPAZ;
        square->launch = is_spaz ? DOUBLE_JUMP_PIXELS : JUMP_PIXELS;
    }
}

typedef struct {
    const NavGrid *grid;
    bool *is_reached;
    int32_t *queue;
    size_t count;
} Flood;

static void flood_into(Flood *flood, int32_t x_pixels, int32_t y_pixels)
{
    int32_t index = nav_grid_index(flood->grid, x_pixels, y_pixels);
    if (flood->grid->squares[index].is_open && !flood->is_reached[index]) {
        flood->is_reached[index] = true;
        flood->queue[flood->count++] = index;
    }
}

static void flood_around(Flood *flood, int32_t x_pixels, int32_t y_pixels)
{
    flood_into(flood, x_pixels - SQUARE, y_pixels);
    flood_into(flood, x_pixels + SQUARE, y_pixels);
    flood_into(flood, x_pixels, y_pixels - SQUARE);
    flood_into(flood, x_pixels, y_pixels + SQUARE);
}

/* Most of a large level is often empty space outside its walls, and not worth measuring. */
static bool close_the_outside(const NavGrid *grid)
{
    Arena arena = {0};
    size_t count = (size_t)grid->width * (size_t)grid->height;
    Flood flood = {grid, ARENA_NEW(&arena, bool, count), ARENA_NEW(&arena, int32_t, count), 0};
    bool has_memory = flood.is_reached && flood.queue;
    if (has_memory) {
        const Player *player = grid->state->players;

        flood_around(&flood, fix_floor(player->x), fix_floor(player->y));
        for (EventWalk walk = jj2_walk_events(&grid->terrain, &grid->assets->arrivals);
             jj2_next_event(&walk);) {
            if (event_number(walk.event) == EVENT_WARP_TARGET) {
                flood_around(&flood, walk.cell.column * TILE, walk.cell.row * TILE + SQUARE);
            }
        }
        for (size_t i = 0; i < flood.count; i++) {
            flood_around(&flood, flood.queue[i] % grid->width * SQUARE,
                         flood.queue[i] / grid->width * SQUARE);
        }
        for (size_t i = 0; i < count; i++) {
            grid->squares[i].is_open = flood.is_reached[i];
        }
    }
    arena_free(&arena);
    return has_memory;
}

bool jj2_nav_grid_make(NavGrid *grid, const Jj2Assets *assets, const Jj2State *state, Arena *arena)
{
    *grid = (NavGrid){.assets = assets,
                      .state = state,
                      .terrain = {&assets->map, &state->overlay, state->tick},
                      .width = assets->map.columns * SQUARES_PER_TILE,
                      .height = assets->map.rows * SQUARES_PER_TILE};
    grid->squares = ARENA_NEW(arena, Square, (size_t)grid->width * (size_t)grid->height);
    Map without_blocks;
    if (!grid->squares || !jj2_map_without_blocks(&without_blocks, &assets->map, arena)) {
        return false;
    }
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            survey(grid, &(Terrain){&without_blocks, &state->overlay, state->tick}, x * SQUARE,
                   y * SQUARE);
        }
    }
    int32_t water_row = tile_of(state->water_y);
    for (int32_t row = 0; row < assets->map.rows; row++) {
        for (int32_t column = 0; column < assets->map.columns; column++) {
            nav_grid_event_at(grid, (TilePos){(int16_t)column, (int16_t)row}, &water_row);
        }
    }
    lift_tiles(grid, (Box){0, water_row, assets->map.columns - 1, assets->map.rows - 1},
               SWIM_PIXELS);
    return close_the_outside(grid);
}
