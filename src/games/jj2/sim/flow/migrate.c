#include "games/jj2/sim/flow/migrate.h"

#include "base/reader.h"
#include "base/text.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/fields.h"
#include "games/jj2/sim/flow/level_start.h"
#include "games/jj2/sim/flow/starts.h"
#include "games/jj2/sim/player/player.h"

#include <string.h>

/* The event that a slot of `cells` stood for. */
typedef struct {
    int16_t column, row;
    Event event;
} Anchor;

/* For each slot of a stored state. One that nothing is known of has no event. */
typedef struct {
    Anchor *items;
    size_t count;
} Anchors;

static Anchor anchor_of_slot(const Jj2Assets *assets, uint32_t index)
{
    TilePos spot = assets->slot_spots[index];
    return (Anchor){spot.column, spot.row, jj2_event_at(assets, spot.column, spot.row)};
}

/* The slot of an actor is never 0 in `cells`, where it is marked as awake. */
void jj2_write_anchors(const void *assets, const void *state, Writer *out)
{
    const Jj2Assets *level = assets;
    const uint8_t *cells = ((const Jj2State *)state)->cells;
    uint32_t next = 0;
    for (uint32_t index = 0; index < level->slot_count; index++) {
        if (cells[index] == 0) {
            continue;
        }
        Anchor anchor = anchor_of_slot(level, index);
        writer_varint(out, index - next);
        writer_varint(out, (uint64_t)anchor.column);
        writer_varint(out, (uint64_t)anchor.row);
        writer_varint(out, anchor.event);
        next = index + 1;
    }
}

static bool read_anchors(Bytes stored, Anchors *anchors)
{
    Reader in = reader_open(stored);
    for (size_t next = 0; reader_remaining(&in) > 0; next++) {
        uint64_t gap = reader_varint(&in);
        Anchor anchor = {0};
        anchor.column = (int16_t)reader_varint(&in);
        anchor.row = (int16_t)reader_varint(&in);
        anchor.event = (Event)reader_varint(&in);
        if (in.failed || gap >= anchors->count - next) {
            return false;
        }
        next += (size_t)gap;
        anchors->items[next] = anchor;
    }
    return true;
}

static void list_first_release_anchors(const Jj2Assets *assets, const StoredState *stored,
                                       Anchors *anchors)
{
    const struct {
        const char *name;
        const Anchor *events;
        size_t count;
    } levels[] = {
#define LEVEL(name, ...)                                                                           \
    {name, (const Anchor[]){__VA_ARGS__}, COUNT_OF(((const Anchor[]){__VA_ARGS__}))},
#include "games/jj2/sim/flow/first_release.def"
#undef LEVEL
    };
    size_t next = 0;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        if (!text_equal_nocase(levels[i].name, stored->level)) {
            continue;
        }
        for (size_t j = 0; j < levels[i].count && next < anchors->count; j++) {
            if (jj2_event_takes_part(assets, stored->setup, levels[i].events[j].event)) {
                anchors->items[next++] = levels[i].events[j];
            }
        }
    }
}

static bool find_anchors(const Jj2Assets *assets, const StoredState *stored, Anchors *anchors,
                         Error *error)
{
    anchors->count = stored_state_tail_room(stored);
    anchors->items = ARENA_NEW(stored->scratch, Anchor, anchors->count);
    if (!anchors->items) {
        return error_fail(error, "out of memory");
    }
    if (stored->has_anchors) {
        return read_anchors(stored->anchors, anchors) ||
               error_fail(error, "its list of events is damaged");
    }
    if (stored->is_of_first_release) {
        list_first_release_anchors(assets, stored, anchors);
    }
    for (uint32_t i = 0; stored->level_file_is_same && i < assets->slot_count && i < anchors->count;
         i++) {
        anchors->items[i] = anchor_of_slot(assets, i);
    }
    return true;
}

/* Today's slot, counted from 1, of the same kind of event in the same cell; or 0. */
static uint32_t find_slot(const Jj2Assets *assets, Anchor anchor)
{
    Event now = jj2_event_at(assets, anchor.column, anchor.row);
    if (event_number(now) != event_number(anchor.event)) {
        return 0;
    }
    return jj2_slot_at(assets, anchor.column, anchor.row);
}

static void move_cells(World *world, const Jj2State *old, Anchors anchors)
{
    for (size_t i = 0; i < anchors.count; i++) {
        uint32_t slot = find_slot(world->assets, anchors.items[i]);
        if (slot != 0) {
            world->state->cells[slot - 1] = old->cells[i];
        }
    }
}

/* False if the event of some actor has gone, or has other parameters now. */
static bool move_actors(World *world, Anchors anchors)
{
    FOR_EACH_ACTOR (self, world->state) {
        if (self->slot == 0) {
            continue;
        }
        Anchor anchor = self->slot <= anchors.count ? anchors.items[self->slot - 1] : (Anchor){0};
        self->slot = find_slot(world->assets, anchor);
        if (self->slot == 0 ||
            jj2_event_at(world->assets, anchor.column, anchor.row) != anchor.event) {
            return false;
        }
    }
    return true;
}

/* They wake again from their cells. A player's bird has none, and stays. */
static void put_actors_to_sleep(World *world)
{
    Jj2State *state = world->state;
    FOR_EACH_ACTOR (self, state) {
        if (self->kind != KIND_COMPANION) {
            self->slot = 0;
            jj2_actor_sleep(world, self);
        }
    }
    for (uint32_t i = 0; i < world->assets->slot_count; i++) {
        state->cells[i] &= (uint8_t)~CELL_AWAKE;
    }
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
    bool is_inside =
        tile_of(player->x) < world->assets->columns && tile_of(player->y) <= world->assets->rows;
    return !is_in_play(player) || player->squeezed ||
           (is_inside && !jj2_terrain_blocks(&world->terrain, box_at(core, player->x, player->y)));
}

static bool checkpoint_stands(const World *world, const Checkpoint *checkpoint)
{
    enum { REACH_TILES = 2 }; /* A post settles on the ground below its cell. */
    for (int32_t dy = -REACH_TILES; dy <= REACH_TILES; dy++) {
        Event event =
            jj2_event_at(world->assets, tile_of(checkpoint->x), tile_of(checkpoint->y) + dy);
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

bool jj2_migrate(const void *assets, const StoredState *stored, void *state, Resumption *resumption,
                 Error *error)
{
    const Jj2State *old =
        stored_state_load(stored, &jj2_state_fields, offsetof(Jj2State, cells), error);
    Anchors anchors;
    if (!old || !jj2_check_actors(old, error) || !find_anchors(assets, stored, &anchors, error)) {
        return false;
    }
    memcpy(state, old, offsetof(Jj2State, cells));
    World world;
    jj2_world_open(&world, assets, state, NULL);
    move_cells(&world, old, anchors);
    bool knows_cells = stored_state_has_known_indices(stored);
    bool keeps_actors = move_actors(&world, anchors);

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
    }
    if (stored->files_changed) {
        /* The next tick wakes whatever is new around the players. */
        for (int32_t i = 0; i < world.state->player_count; i++) {
            world.state->woken_columns[i] = NO_TILE;
        }
    }
    return true;
}
