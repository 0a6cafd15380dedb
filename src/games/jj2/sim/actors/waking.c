/* waking.c: actors live only within a fixed window around each player, whatever the view. */
#include "games/jj2/sim/actors/actor.h"

enum {
    WAKE_TILES = 26,
    SLEEP_TILES = 30,
    /* A crowded map leaves this many slots for shots and spilled pickups. */
    SPARE_SLOTS = 48,
    /* The column of a player who is absent: too far out to keep anything awake. */
    NOWHERE = -2 * SLEEP_TILES,
};

static bool has_room(const Jj2State *state)
{
    int32_t free_slots = MAX_ACTORS - state->actor_count;
    for (int32_t i = 0; i < state->actor_count && free_slots <= SPARE_SLOTS; i++) {
        free_slots += state->actors[i].kind == KIND_NONE;
    }
    return free_slots > SPARE_SLOTS;
}

Actor *jj2_actor_wake_cell(World *world, int32_t column, int32_t row)
{
    uint32_t slot = jj2_slot_at(world->assets, column, row);
    uint8_t *cell = &world->state->cells[slot - 1];
    if (*cell & (CELL_AWAKE | CELL_GONE) || !has_room(world->state)) {
        return NULL;
    }
    Event event = jj2_event_at(world->assets, column, row);
    Actor *self = jj2_actor_take_slot(world->state);
    *cell |= CELL_AWAKE;
    *self = (Actor){.x = tile_centre(column), .y = tile_centre(row), .event = event, .slot = slot};
    jj2_actor_become(world, self, event_number(event));
    if (self->kind == KIND_NONE) {
        return NULL;
    }
    if (world->assets->scenario) {
        uint32_t ticks = (uint32_t)jj2_scenario_frozen_ticks(world->assets->scenario, column, row);
        self->frozen_ticks = (int16_t)(ticks > world->state->tick ? ticks - world->state->tick : 0);
    }
    return self;
}

static void wake_around(World *world, int32_t column, int32_t row)
{
    const Jj2Assets *assets = world->assets;
    uint32_t first = assets->first_spawner[int_clamp(column - WAKE_TILES, 0, assets->columns)];
    uint32_t end = assets->first_spawner[int_clamp(column + WAKE_TILES + 1, 0, assets->columns)];
    for (uint32_t i = first; i < end; i++) {
        TilePos spot = assets->spawners.items[i];
        if (int_abs(spot.row - row) <= WAKE_TILES) {
            jj2_actor_wake_cell(world, spot.column, spot.row);
        }
    }
}

static bool is_near_a_player(const Jj2State *state, int32_t column, int32_t row)
{
    for (int32_t i = 0; i < state->player_count; i++) {
        if (int_abs(state->woken_columns[i] - column) <= SLEEP_TILES &&
            int_abs(state->woken_rows[i] - row) <= SLEEP_TILES) {
            return true;
        }
    }
    return false;
}

/* One that has strayed from a cell near a player stays, or its double would appear there. */
static bool is_left_behind(const World *world, const Actor *self)
{
    if (is_near_a_player(world->state, tile_of(self->x), tile_of(self->y)) ||
        actor_has(self, TRAIT_STAYS)) {
        return false;
    }
    const TilePos *cell = self->slot != 0 ? &world->assets->slot_spots[self->slot - 1] : NULL;
    return !cell || !is_near_a_player(world->state, cell->column, cell->row);
}

void jj2_actors_wake(World *world)
{
    Jj2State *state = world->state;
    uint32_t movers = 0;
    for (int32_t i = 0; i < state->player_count; i++) {
        int32_t column = is_absent(&state->players[i]) ? NOWHERE : tile_of(state->players[i].x);
        int32_t row = tile_of(state->players[i].y);
        if (column != state->woken_columns[i] || row != state->woken_rows[i]) {
            state->woken_columns[i] = (int16_t)column;
            state->woken_rows[i] = (int16_t)row;
            movers |= 1U << i;
        }
    }
    if (movers == 0) {
        return;
    }
    FOR_EACH_ACTOR (self, state) {
        if (is_left_behind(world, self)) {
            jj2_actor_sleep(world, self);
        }
    }
    for (int32_t i = 0; i < state->player_count; i++) {
        if (movers >> i & 1) {
            wake_around(world, state->woken_columns[i], state->woken_rows[i]);
        }
    }
}
