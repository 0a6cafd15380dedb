/* waking.c: actors live only within a fixed window around each player, whatever the view. */
#include "games/jj2/map/event_walk.h"
#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/generator.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/belts.h"
#include "games/jj2/sim/player/player.h"

enum {
    /* The column of a player who is absent: too far out to keep anything awake. */
    NOWHERE = -2 * SLEEP_TILES,
    /* How soon a changed event or preset is noticed by a player who stays in one tile. */
    RESCAN_TICKS = 4,
};

bool jj2_event_wakes_actor(uint8_t event)
{
    return jj2_actor_defs[event] && !jj2_is_pickup(event) && !jj2_is_block(event);
}

/* A generator matters as much as what it makes. */
static bool is_vital(const Jj2State *state, Event event)
{
    int32_t number = jj2_preset_shown(state, event);
    return number != KIND_NONE && jj2_preset(state, number).traits & TRAIT_VITAL;
}

static int32_t tiles_from_players(const Jj2State *state, int32_t column, int32_t row)
{
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < state->player_count; i++) {
        int32_t tiles =
            int_max(int_abs(state->woken_columns[i] - column), int_abs(state->woken_rows[i] - row));
        nearest = int_min(nearest, tiles);
    }
    return nearest;
}

/* Puts to sleep the actor furthest from the players: one that is not vital if there is any, or
 * else a vital one that is further off than `tiles`. */
static void make_room(World *world, int32_t tiles)
{
    enum { NOT_VITAL = 2 * JJ2_MAX_LEVEL_TILES };
    Actor *chosen = NULL;
    int32_t best = tiles;
    uint32_t map_slots = world->state->pool.capacity - SLOTS_KEPT_FROM_MAP;
    FOR_EACH_ACTOR (self, world->state) {
        if (actor_number(world, self) > map_slots) {
            break;
        }
        int32_t merit = tiles_from_players(world->state, tile_of(self->x), tile_of(self->y));
        if (!actor_has(self, TRAIT_VITAL)) {
            merit += NOT_VITAL;
        }
        if (merit > best && !actor_has(self, TRAIT_STAYS)) {
            best = merit;
            chosen = self;
        }
    }
    if (chosen) {
        jj2_actor_sleep(world, chosen);
    }
}

static Actor *slot_for_cell(World *world, int32_t column, int32_t row, Event event)
{
    Actor *slot = jj2_actor_take_slot(world, SLOTS_KEPT_FROM_MAP);
    if (slot || !is_vital(world->state, event)) {
        return slot;
    }
    /* A boss is woken from any distance, and may have any slot at all. */
    if (jj2_preset(world->state, event_number(event)).traits & TRAIT_BOSS) {
        make_room(world, -1);
        return jj2_actor_take_slot(world, 0);
    }
    make_room(world, tiles_from_players(world->state, column, row));
    return jj2_actor_take_slot(world, SLOTS_KEPT_FROM_MAP);
}

static int16_t frozen_ticks_left(const World *world, int32_t column, int32_t row)
{
    const LevelExtras *extras = &world->assets->extras;
    uint32_t until = 0;
    for (size_t i = 0; i < extras->frozen_area_count; i++) {
        if (boxes_overlap(extras->frozen_areas[i].tiles, (Box){column, row, column, row})) {
            until = (uint32_t)extras->frozen_areas[i].ticks;
        }
    }
    return (int16_t)(until > world->state->tick ? until - world->state->tick : 0);
}

Actor *jj2_actor_wake_cell(World *world, int32_t column, int32_t row)
{
    Overlay *overlay = &world->state->overlay;
    if (jj2_cell_status(overlay, column, row) & (CELL_AWAKE | CELL_GONE)) {
        return NULL;
    }
    Event event = jj2_event_at(&world->terrain, column, row);
    Actor *self = slot_for_cell(world, column, row, event);
    if (!self) {
        return NULL;
    }
    jj2_add_cell_status(overlay, column, row, CELL_AWAKE);
    *self = (Actor){.x = jj2_x_past_belt(&world->terrain, (TilePos){(int16_t)column, (int16_t)row}),
                    .y = tile_centre(row),
                    .event = event,
                    .cell = cell_key(0, column, row) + 1};
    jj2_actor_become(world, self, event_number(event));
    if (self->kind == KIND_NONE) {
        return NULL;
    }
    self->frozen_ticks =
        (int16_t)int_max(self->frozen_ticks, frozen_ticks_left(world, column, row));
    return self;
}

static void wake_around(World *world, int32_t column, int32_t row)
{
    /* An edited preset makes an actor of any event but a block, even of a pickup. */
    bool has_edits = world->state->presets.count > 0;
    const EventIndex *index = has_edits ? &world->assets->map.all_events : &world->assets->spawners;
    Box window = box_grown((Box){column, row, column, row}, WAKE_TILES);
    for (EventWalk walk = jj2_walk_events_in(&world->terrain, index, window);
         jj2_next_event(&walk);) {
        uint8_t number = event_number(walk.event);
        if (jj2_event_wakes_actor(number) ||
            (jj2_preset_is_edited(world->state, number) && !jj2_is_block(number))) {
            jj2_actor_wake_cell(world, walk.cell.column, walk.cell.row);
        }
    }
}

/* One that has strayed from a cell near a player stays, or its double would appear there. */
static bool is_left_behind(const Jj2State *state, const Actor *self)
{
    if (actor_has(self, TRAIT_STAYS) ||
        tiles_from_players(state, tile_of(self->x), tile_of(self->y)) <= SLEEP_TILES) {
        return false;
    }
    if (self->cell == 0) {
        return true;
    }
    TilePos cell = actor_cell(self);
    return tiles_from_players(state, cell.column, cell.row) > SLEEP_TILES;
}

void jj2_actors_wake(World *world)
{
    Jj2State *state = world->state;
    bool is_edited = state->presets.count > 0 || state->overlay.changes.count > 0;
    bool rescans = is_edited && state->tick % RESCAN_TICKS == 0;
    uint32_t movers = 0;
    for (int32_t i = 0; i < state->player_count; i++) {
        int32_t column = is_absent(&state->players[i]) ? NOWHERE : tile_of(state->players[i].x);
        int32_t row = tile_of(state->players[i].y);
        if (rescans || column != state->woken_columns[i] || row != state->woken_rows[i]) {
            state->woken_columns[i] = (int16_t)column;
            state->woken_rows[i] = (int16_t)row;
            movers |= 1U << i;
        }
    }
    if (movers == 0) {
        return;
    }
    FOR_EACH_ACTOR (self, state) {
        if (!is_left_behind(state, self)) {
            continue;
        }
        if (actor_has(self, TRAIT_SCRIPTED) && world->script) {
            jj2_script_deactivate(world, self, false);
        } else {
            jj2_actor_sleep(world, self);
        }
    }
    for (int32_t i = 0; i < state->player_count; i++) {
        if (movers >> i & 1) {
            wake_around(world, state->woken_columns[i], state->woken_rows[i]);
        }
    }
}
