/* rules_1.c: reads the states of version 1 of the rules. What describes that version is frozen. */
#include "base/text.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/belts.h"
#include "games/jj2/sim/fields.h"
#include "games/jj2/sim/flow/stored.h"

enum { OLD_ACTORS = 320 };

typedef struct {
    uint32_t slot; /* The place in `cells` of the cell that it woke from, plus 1. */
} OldActor;

/* Only what today's state has no field for. */
typedef struct {
    OldActor actors[OLD_ACTORS];
    uint8_t cells[];
} OldState;

static const Field actor[] = {{FIELD(OldActor, slot, "slot")}};
static const FieldList actor_fields = FIELD_LIST(actor);
static const Field state[] = {
    {FIELD_STRUCT_ARRAY(OldState, actors, "actors", actor_fields)},
    {FIELD_BYTES_TO_END(OldState, cells, "cells")},
};
static const FieldList state_fields = FIELD_LIST(state);

static bool had_slot(uint8_t event)
{
    static const struct {
        uint8_t first, last;
    } ranges[] = {{33, 76},   {79, 81},   {83, 118},  {120, 120}, {123, 147},
                  {151, 205}, {207, 207}, {209, 221}, {223, 223}, {226, 229},
                  {231, 232}, {234, 237}, {241, 241}, {243, 244}, {248, 253}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (event >= ranges[i].first && event <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

/* The slots went by column and then row, and no belt had moved their events. */
static void list_slots_of_this_level(const Jj2Assets *assets, StoredWorld *old)
{
    const Map *map = &assets->map;
    size_t next = 0;
    for (int32_t column = 0; column < map->columns; column++) {
        for (int32_t row = 0; row < map->rows && next < old->cell_count; row++) {
            Event event = assets->placed_events[row * map->columns + column];
            if (had_slot(event_number(event))) {
                old->cells[next++] = (StoredCell){(int16_t)column, (int16_t)row, event, 0};
            }
        }
    }
}

/* What became of a pickup holds for the cell that a belt now moves it to. */
static void follow_belts(const Jj2Assets *assets, StoredWorld *old)
{
    Terrain untouched = {.map = &assets->map, .overlay = &(const Overlay){0}};
    for (StoredCell *cell = old->cells; cell < old->cells + old->cell_count; cell++) {
        int32_t landing = tile_of(jj2_x_past_belt(&untouched, (TilePos){cell->column, cell->row}));
        if (jj2_is_pickup(event_number(cell->event)) &&
            jj2_event_at(&untouched, landing, cell->row) == cell->event &&
            assets->placed_events[cell->row * assets->map.columns + landing] != cell->event) {
            cell->column = (int16_t)landing;
        }
    }
}

static void list_slots_of_first_release(const Jj2Assets *assets, const StoredState *stored,
                                        StoredWorld *old)
{
    typedef struct {
        int16_t column, row;
        Event event;
    } Slot;
    const struct {
        const char *name;
        const Slot *slots;
        size_t count;
    } levels[] = {
#define LEVEL(name, ...)                                                                           \
    {name, (const Slot[]){__VA_ARGS__}, COUNT_OF(((const Slot[]){__VA_ARGS__}))},
#include "games/jj2/sim/flow/first_release.def"
#undef LEVEL
    };
    size_t next = 0;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        if (!text_equal_nocase(levels[i].name, stored->level)) {
            continue;
        }
        for (size_t j = 0; j < levels[i].count && next < old->cell_count; j++) {
            Slot slot = levels[i].slots[j];
            if (jj2_event_takes_part(assets, stored->setup, slot.event)) {
                old->cells[next++] = (StoredCell){slot.column, slot.row, slot.event, 0};
            }
        }
    }
}

/* Shots in flight, what foes have thrown and the parts of bosses are not carried over. */
static bool is_passing(int32_t kind)
{
    return (kind >= KIND_SHOT && kind < KIND_COMPANION) || kind >= KIND_FIRST_OF_ENEMIES;
}

/* The members that version 1 lacked come from the preset. */
static Actor completed(const Actor *was, Difficulty difficulty)
{
    Actor self = jj2_stock_preset(was->kind, difficulty);
    self.x = was->x;
    self.y = was->y;
    self.xs = was->xs;
    self.ys = was->ys;
    self.home_x = was->home_x;
    self.home_y = was->home_y;
    self.event = was->event;
    self.facing = was->facing;
    self.grounded = was->grounded;
    self.health = was->health;
    self.frozen_ticks = was->frozen_ticks;
    self.serial = was->serial;
    self.owner = was->owner;
    self.light_pixels = event_glow_pixels(was->event);
    if (was->pose < int_max(actor_def(&self)->pose_count, 1)) {
        switch_pose(&self, was->pose);
        self.state = ACTOR_RUNNING;
        self.pose_ticks = was->pose_ticks;
        self.timer = was->timer;
        for (size_t i = 0; i < ACTOR_MEMORY_COUNT; i++) {
            self.memory[i] = was->memory[i];
        }
    }
    return self;
}

/* What Actor.cell now holds for a slot. One that is not known gives a cell outside every list of
 * stored cells, as if its event had been taken away. */
static uint32_t cell_of_slot(const StoredWorld *old, uint32_t slot)
{
    if (slot == 0) {
        return 0;
    }
    if (slot > old->cell_count || old->cells[slot - 1].event == 0) {
        return CELL_KEY_PLACES;
    }
    return cell_key(0, old->cells[slot - 1].column, old->cells[slot - 1].row) + 1;
}

bool jj2_read_rules_1(const Jj2Assets *assets, const StoredState *stored, StoredWorld *old,
                      Error *error)
{
    const OldState *rest = stored_state_load(stored, &state_fields, sizeof(OldState), error);
    if (!rest) {
        return false;
    }
    old->cell_count = stored_state_tail_room(stored);
    old->cells = ARENA_NEW(stored->scratch, StoredCell, old->cell_count);
    if (!old->cells) {
        return error_fail(error, "out of memory");
    }
    if (stored->is_of_first_release) {
        list_slots_of_first_release(assets, stored, old);
    } else if (stored->level_file_is_same) {
        list_slots_of_this_level(assets, old);
    }
    follow_belts(assets, old);
    for (size_t i = 0; i < old->cell_count; i++) {
        old->cells[i].status = rest->cells[i];
    }
    if (old->state->pool.count > OLD_ACTORS) {
        return error_fail(error, "actors: more than %d items", OLD_ACTORS);
    }
    for (uint32_t i = 0; i < old->state->pool.count; i++) {
        Actor *self = &old->state->actors[i];
        if (!jj2_actor_defs[self->kind] || (is_passing(self->kind) && rest->actors[i].slot == 0)) {
            *self = (Actor){0};
            continue;
        }
        *self = completed(self, old->state->difficulty);
        self->cell = cell_of_slot(old, rest->actors[i].slot);
    }
    return true;
}

static void restart(World *world, Actor *self)
{
    Actor was = *self;
    /* A boss makes its entrance at home. Any other carries on from where it is. */
    if (actor_has(self, TRAIT_BOSS)) {
        self->x = was.home_x;
        self->y = was.home_y;
    }
    jj2_actor_become(world, self, was.preset);
    if (self->kind == was.kind) {
        self->home_x = was.home_x;
        self->home_y = was.home_y;
        self->facing = was.facing;
        self->frozen_ticks = was.frozen_ticks;
        self->health = (int16_t)int_min(self->health, was.health);
    }
}

void jj2_restart_foes(World *world)
{
    FOR_EACH_ACTOR (self, world->state) {
        /* Those past the events' numbers are the parts of a boss that has just started again. */
        if (self->kind >= EVENT_COUNT || !actor_has(self, TRAIT_ENEMY | TRAIT_BOSS)) {
            continue;
        }
        bool was_dying = self->health <= 0 && jj2_actor_full_health(world->state, self) > 0;
        if (was_dying || (actor_has(self, TRAIT_BOSS) && world->state->boss_phase == BOSS_BEATEN)) {
            jj2_actor_remove(world, self);
        } else {
            restart(world, self);
        }
    }
}
