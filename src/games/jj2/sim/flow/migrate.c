#include "games/jj2/sim/flow/migrate.h"

#include "base/reader.h"
#include "game_api/field_values.h"
#include "game_api/state_block.h"
#include "games/jj2/script/store.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/fields.h"
#include "games/jj2/sim/flow/starts.h"
#include "games/jj2/sim/flow/stored.h"
#include "games/jj2/sim/layout.h"
#include "games/jj2/sim/player/player.h"

#include <string.h>

/* A mark has its position already, so its anchor is just the event that stands there. */
void jj2_write_anchors(const void *assets, const void *state, Writer *out)
{
    World world;
    jj2_world_open_to_read(&world, assets, state);
    const Region *region = &world.terrain.overlay->marks;
    const CellMark *marks = region_const_items(region);
    for (uint32_t i = 0; i < region->count; i++) {
        TilePos cell = mark_position(marks[i]);
        writer_varint(out, jj2_event_at(&world.terrain, cell.column, cell.row));
    }
    jj2_script_store(assets, state, out);
}

bool jj2_read_anchors(const void *assets, Bytes anchors, void *state, Error *error)
{
    Reader in = reader_open(anchors);
    for (uint32_t i = 0; i < ((const Jj2State *)state)->overlay.marks.count; i++) {
        reader_varint(&in);
    }
    Bytes heap;
    return jj2_script_read_stored(assets, &in, &heap, error) &&
           jj2_script_load_heap(assets, heap, state, error);
}

static bool read_marks(const Jj2Assets *assets, const StoredState *stored, StoredWorld *old,
                       Error *error)
{
    const CellMark *marks = region_items(&old->state->overlay.marks);
    old->cell_count = old->state->overlay.marks.count;
    old->cells = ARENA_NEW(stored->scratch, StoredCell, old->cell_count);
    if (!old->cells) {
        return error_fail(error, "out of memory");
    }
    Reader in = reader_open(stored->anchors);
    for (size_t i = 0; i < old->cell_count; i++) {
        TilePos cell = mark_position(marks[i]);
        Event event = (Event)reader_varint(&in);
        old->cells[i] = (StoredCell){cell.column, cell.row, event, mark_status(marks[i])};
    }
    if (in.failed) {
        return error_fail(error, "its list of events is damaged");
    }
    return jj2_script_read_stored(assets, &in, &old->heap, error);
}

/* The level as it was may have needed more room than it does now. An item takes a byte or more of
 * the record. */
static bool load_stored(const Jj2Assets *assets, const StoredState *stored, Level *roomy,
                        StoredWorld *old, Error *error)
{
    StateRoom room = jj2_state_room(assets);
    room.actors = MAX_ACTORS;
    room.marks = room.changes = stored->record.size;
    room.has_scripts = true;
    room.layers = JJ2_MLLE_MAX_LAYERS;
    jj2_lay_out_state(roomy, room);
    old->state = arena_alloc(stored->scratch, 1, roomy->state_size);
    if (!old->state) {
        return error_fail(error, "out of memory");
    }
    state_clear(roomy, old->state);
    Reader in = reader_open(stored->record);
    if (!fields_load(&jj2_state_fields, &in, old->state, roomy->state_size, error)) {
        return false;
    }
    if (!jj2_check_players(&assets->match_rules, old->state, error)) {
        return false;
    }
    if (stored->rules_version == 1) {
        return jj2_read_rules_1(assets, stored, old, error);
    }
    return read_marks(assets, stored, old, error);
}

static void move_changes(const Map *map, const CellChange *changes, size_t count, Overlay *overlay)
{
    for (const CellChange *change = changes; change < changes + count; change++) {
        TilePos cell = cell_key_position(change->key);
        if (change->has_tile) {
            jj2_set_tile(map, overlay, cell_key_layer(change->key), cell.column, cell.row,
                         change->tile);
        }
        if (change->has_event) {
            jj2_set_event(map, overlay, cell.column, cell.row, change->event);
        }
    }
}

/* Everything but the marks. A change that lies outside the level now is dropped. */
static bool copy_to_level(const Jj2Assets *assets, const Level *roomy, Jj2State *old,
                          Jj2State *state, Arena *scratch, Error *error)
{
    size_t change_count = old->overlay.changes.count;
    old->overlay.changes.count = 0;
    old->overlay.marks.count = 0;
    if (old->overlay.layers.count != assets->stage.layer_count) {
        old->overlay.layers.count = 0;
    }
    Level level = {0};
    jj2_lay_out_state(&level, jj2_state_room(assets));
    uint8_t *packed = arena_alloc(scratch, 1, state_packed_size(roomy, old));
    if (!packed) {
        return error_fail(error, "out of memory");
    }
    if (state_measure_packed(&level, (Bytes){packed, state_pack(roomy, old, packed)}) == 0) {
        return error_fail(error, "actors: more than this level allows");
    }
    state_unpack(&level, packed, state);
    move_changes(&assets->map, region_items(&old->overlay.changes), change_count, &state->overlay);
    return jj2_check_actors(state, error);
}

/* Wherever the same kind of event still stands. */
static void move_marks(World *world, const StoredWorld *old)
{
    for (const StoredCell *cell = old->cells; cell < old->cells + old->cell_count; cell++) {
        uint8_t now = event_number(jj2_event_at(&world->terrain, cell->column, cell->row));
        if (now != EVENT_NONE && now == event_number(cell->event)) {
            jj2_set_cell_status(&world->state->overlay, cell->column, cell->row, cell->status);
        }
    }
}

static bool event_is_unchanged(const World *world, const StoredWorld *old, TilePos place)
{
    for (const StoredCell *cell = old->cells; cell < old->cells + old->cell_count; cell++) {
        if (cell->event != 0 && cell->column == place.column && cell->row == place.row) {
            return cell->event == jj2_event_at(&world->terrain, place.column, place.row);
        }
    }
    return false;
}

/* False if the event of some actor has gone, or has other parameters now. */
static bool actors_still_fit(const World *world, const StoredWorld *old)
{
    FOR_EACH_ACTOR (self, world->state) {
        if (self->cell != 0 && !event_is_unchanged(world, old, actor_cell(self))) {
            return false;
        }
    }
    return true;
}

static uint8_t without_awake(const void *context, TilePos cell, uint8_t status)
{
    (void)context;
    (void)cell;
    return status & (uint8_t)~CELL_AWAKE;
}

/* They wake again from their cells. A player's bird has none, and stays. */
static void put_actors_to_sleep(World *world)
{
    Jj2State *state = world->state;
    FOR_EACH_ACTOR (self, state) {
        if (self->kind != KIND_COMPANION) {
            self->cell = 0;
            jj2_actor_sleep(world, self);
        }
    }
    jj2_revise_cell_statuses(&state->overlay, without_awake, NULL);
    if (state->boss_phase == BOSS_FIGHTING) {
        state->boss_phase = BOSS_WAITING;
    }
    memset(state->match.flag_carriers, 0, sizeof state->match.flag_carriers);
}

/* A wall that only grazes him is left to the rules, which ease him out of it. */
static bool has_room(const World *world, const Player *player)
{
    enum { CORE_PIXELS = 2 };
    const Shape core = {CORE_PIXELS, CORE_PIXELS, CORE_PIXELS};
    bool is_inside = tile_of(player->x) < world->assets->map.columns &&
                     tile_of(player->y) <= world->assets->map.rows;
    return !is_in_play(player) || player->squeezed ||
           (is_inside && !jj2_terrain_blocks(&world->terrain, box_at(core, player->x, player->y)));
}

static bool checkpoint_stands(const World *world, const Checkpoint *checkpoint)
{
    enum { REACH_TILES = 2 }; /* A post settles on the ground below its cell. */
    for (int32_t dy = -REACH_TILES; dy <= REACH_TILES; dy++) {
        Event event =
            jj2_event_at(&world->terrain, tile_of(checkpoint->x), tile_of(checkpoint->y) + dy);
        if (event_number(event) == EVENT_CHECKPOINT) {
            return true;
        }
    }
    return false;
}

static void send_back(World *world, Player *player)
{
    Player was = *player;
    /* Entering makes him the rabbit that he was at the checkpoint. */
    player->checkpoint.inventory.character = player->inventory.character;
    jj2_player_enter(world, player);
    player->shield = was.shield;
    player->shield_ticks = was.shield_ticks;
}

/* Undoes what scripts did as they started, which they will do again. */
static void forget_scripts(const Jj2Assets *assets, Jj2State *old)
{
    jj2_script_regions_clear(&old->script);
    old->script.was_restarted = assets->scripts && old->tick > 0;
    old->presets.count = 0;
    World world;
    jj2_world_open(&world, assets, old, NULL);
    jj2_reset_rules(&world);
    old->overlay.layers.count = 0;
    old->overlay.palette.count = 0;
}

bool jj2_migrate(const void *assets, const StoredState *stored, void *state, Resumption *resumption,
                 Error *error)
{
    Level roomy = {0};
    StoredWorld old = {0};
    if (!load_stored(assets, stored, &roomy, &old, error)) {
        return false;
    }
    bool restarts_scripts = old.heap.size == 0 && (((const Jj2Assets *)assets)->scripts ||
                                                   script_state_of(&old.state->script));
    if (restarts_scripts) {
        forget_scripts(assets, old.state);
    }
    if (!copy_to_level(assets, &roomy, old.state, state, stored->scratch, error) ||
        !jj2_script_load_heap(assets, old.heap, state, error)) {
        return false;
    }
    World world;
    jj2_world_open(&world, assets, state, NULL);
    move_marks(&world, &old);
    bool knows_cells = stored_state_has_known_indices(stored);
    bool keeps_actors = !restarts_scripts && actors_still_fit(&world, &old);

    FOR_EACH_PLAYER (player, world.state) {
        bool has_checkpoint = checkpoint_stands(&world, &player->checkpoint);
        bool stays = (knows_cells && has_room(&world, player)) || player->mode == MODE_OUT ||
                     player->mode == MODE_LEAVING || is_absent(player);
        /* Choosing a start draws random numbers, so a player who stays keeps the one he has. */
        if (stays) {
            continue;
        }
        if (!has_checkpoint) {
            jj2_choose_start(&world, player);
        }
        send_back(&world, player);
        keeps_actors = false;
        *resumption = has_checkpoint ? RESUMED_AT_CHECKPOINT : RESUMED_AT_START;
    }
    if (!keeps_actors) {
        put_actors_to_sleep(&world);
    } else if (stored->rules_version == 1) {
        jj2_restart_foes(&world);
    }
    if (stored->files_changed || restarts_scripts) {
        /* The next tick wakes whatever is new around the players. */
        for (int32_t i = 0; i < world.state->player_count; i++) {
            world.state->woken_columns[i] = NO_TILE;
        }
    }
    return true;
}
