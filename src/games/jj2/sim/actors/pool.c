/* pool.c: making, ticking and removing actors. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/generator.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/effects.h"

enum {
    /* Things placed this close above the ground start on it. */
    SETTLE_PIXELS = 2 * TILE,
    LOST_BELOW_TILES = 4,
    PUSHABLE_THAW_EVERY_TICKS = 4, /* Measured */
    SERIAL_BITS = 8,

};

int32_t jj2_actor_full_health(const Jj2State *state, const Actor *self)
{
    return jj2_preset(state, self->preset).health;
}

void jj2_actor_place(const World *world, Actor *self)
{
    if (actor_has(self, TRAIT_STANDS)) {
        jj2_actor_settle(&world->terrain, self, SETTLE_PIXELS);
    }
    if (actor_def(self)->place) {
        actor_def(self)->place(world, self);
    }
}

Actor jj2_actor_placed(const World *world, int32_t preset, Event event, Fix x, Fix y)
{
    Actor self = jj2_preset(world->state, preset);
    self.x = self.home_x = x;
    self.y = self.home_y = y;
    self.event = event;
    self.light_pixels = (uint8_t)int_max(self.light_pixels, event_glow_pixels(event));
    if (!actor_has(&self, TRAIT_SCRIPTED)) {
        jj2_actor_place(world, &self);
    }
    jj2_actor_follow_pose(world, &self);
    return self;
}

static void release_riders(World *world, const Actor *self)
{
    FOR_EACH_PLAYER (player, world->state) {
        if (player->riding == actor_number(world, self)) {
            player->riding = 0;
        }
    }
}

void jj2_actor_set_behaviour(Actor *self, int32_t kind)
{
    self->kind = (uint16_t)kind;
    self->state = ACTOR_STARTING;
    self->pose = 0;
    self->pose_ticks = 0;
}

void jj2_actor_behave(World *world, Actor *self)
{
    if (world->script) {
        jj2_script_behave(world, self);
    } else {
        jj2_actor_behave_as_kind(world, self);
    }
}

void jj2_actor_behave_as_kind(World *world, Actor *self)
{
    const ActorDef *def = actor_def(self);
    switch (self->state) {
    case ACTOR_STARTING:
        self->state = ACTOR_RUNNING;
        if (def->wake) {
            def->wake(world, self);
        }
        break;
    case ACTOR_KILLED:
        self->state = ACTOR_RUNNING;
        self->health = 0;
        jj2_actor_die(world, self, &(Hit){.kind = HIT_SHOT});
        break;
    case ACTOR_DEACTIVATED:
        jj2_actor_sleep(world, self);
        break;
    default:
        self->pose_ticks++;
        (void)COUNT_DOWN(self->timer);
        jj2_actor_follow_pose(world, self);
        if (def->tick) {
            def->tick(world, self);
        }
    }
}

void jj2_actor_become(World *world, Actor *self, int32_t preset)
{
    uint32_t cell = self->cell;
    release_riders(world, self);
    *self = jj2_actor_placed(world, preset, self->event, self->x, self->y);
    self->cell = cell;
    self->serial = world->state->next_serial++;
    if (world->script) {
        jj2_script_actor_made(world, self);
    }
    /* A script's behaviour waits for its turn, by when its maker has set it up. */
    if (self->state == ACTOR_STARTING && !actor_has(self, TRAIT_SCRIPTED)) {
        jj2_actor_behave(world, self);
    }
}

Actor *jj2_actor_take_slot(World *world, uint32_t kept_slots)
{
    Jj2State *state = world->state;
    uint32_t index = world->first_free_slot;
    while (index < state->pool.count && state->actors[index].kind != KIND_NONE) {
        index++;
    }
    world->first_free_slot = index;
    if (index + kept_slots >= state->pool.capacity) {
        return NULL;
    }
    if (index == state->pool.count) {
        state->pool.count++;
    }
    return &state->actors[index];
}

Actor *jj2_actor_spawn(World *world, int32_t preset, Event event, Fix x, Fix y)
{
    if (!jj2_has_preset(world->state, preset)) {
        return NULL;
    }
    Actor *self = jj2_actor_take_slot(world, SLOTS_KEPT_FOR_VITAL);
    /* The parts of a boss are among those that stay. */
    if (!self && jj2_preset(world->state, preset).traits & (TRAIT_VITAL | TRAIT_STAYS)) {
        self = jj2_actor_take_slot(world, 0);
    }
    if (!self) {
        return NULL;
    }
    *self = (Actor){.x = x, .y = y, .event = event};
    jj2_actor_become(world, self, preset);
    return self->kind != KIND_NONE ? self : NULL;
}

/* Its cell stops waiting for it, and gains `bits`. One whose event has been replaced since is not
 * marked as awake, and is left alone. */
static void leave_cell(World *world, const Actor *self, uint8_t bits)
{
    Overlay *overlay = &world->state->overlay;
    TilePos cell = actor_cell(self);
    uint8_t status = jj2_cell_status(overlay, cell.column, cell.row);
    if (status & CELL_AWAKE) {
        jj2_set_cell_status(overlay, cell.column, cell.row,
                            (uint8_t)((status & ~CELL_AWAKE) | bits));
    }
}

static void free_slot(World *world, Actor *self)
{
    uint32_t index = (uint32_t)(self - world->state->actors);
    release_riders(world, self);
    *self = (Actor){0};
    if (index < world->state->script.objects.count) {
        ScriptObject *objects = region_items(&world->state->script.objects);
        objects[index] = (ScriptObject){0};
    }
    if (index < world->first_free_slot) {
        world->first_free_slot = index;
    }
}

void jj2_actor_sleep(World *world, Actor *self)
{
    if (world->script && jj2_script_defers_ending(world, self, ENDING_ASLEEP)) {
        return;
    }
    if (self->cell != 0) {
        leave_cell(world, self, 0);
    }
    free_slot(world, self);
}

void jj2_actor_remove(World *world, Actor *self)
{
    if (world->script && jj2_script_defers_ending(world, self, ENDING_REMOVED)) {
        return;
    }
    if (self->cell != 0) {
        if (jj2_generator_resume(world, self)) {
            return;
        }
        leave_cell(world, self, CELL_GONE);
    }
    free_slot(world, self);
}

int32_t jj2_actor_handle(const World *world, const Actor *self)
{
    return actor_number(world, self) << SERIAL_BITS | self->serial;
}

Actor *jj2_actor_of_handle(const World *world, int32_t handle)
{
    int32_t number = int_shift_down(handle, SERIAL_BITS);
    if (number < 1 || number > (int32_t)world->state->pool.count) {
        return NULL;
    }
    Actor *self = &world->state->actors[number - 1];
    return self->kind != KIND_NONE && self->serial == (uint8_t)handle ? self : NULL;
}

bool jj2_actor_solid(const World *world, const Actor *self, SolidBox *solid)
{
    if (actor_has(self, TRAIT_SCRIPTED) && world->script) {
        return jj2_script_solid(world, self, solid);
    }
    return jj2_actor_solid_as_kind(self, solid);
}

bool jj2_actor_solid_as_kind(const Actor *self, SolidBox *solid)
{
    const ActorDef *def = actor_def(self);
    if (!def || def->solid) {
        return def && def->solid(self, solid);
    }
    Box body = actor_body(self);
    Fix half_width = fix_from_int(def->body.half_width);
    *solid = (SolidBox){shifted(self->x, -half_width), shifted(self->x, half_width), body.top,
                        body.bottom, false};
    return actor_has(self, TRAIT_SOLID);
}

void jj2_actors_list_solids(World *world)
{
    world->solid_count = 0;
    FOR_EACH_ACTOR (self, world->state) {
        SolidBox solid;
        bool is_solid = actor_def(self)->solid || actor_has(self, TRAIT_SOLID);
        if (actor_has(self, TRAIT_SCRIPTED)) {
            is_solid = jj2_actor_solid(world, self, &solid);
        }
        if (is_solid) {
            world->solids[world->solid_count++] = (uint16_t)(self - world->state->actors);
        }
    }
}

void jj2_actor_thaw(World *world, Actor *self)
{
    /* Only a push has given it speed, and ice keeps that. */
    if (actor_has(self, TRAIT_PUSHABLE)) {
        if (self->xs != 0 && self->timer == 0 &&
            jj2_actor_shove(world, self, int_sign(self->xs)) == 0) {
            self->xs = 0;
        }
        self->timer = 0;
        jj2_actor_fall(world, self);
    }
    bool is_slow = actor_has(self, TRAIT_PUSHABLE) && !actor_has(self, TRAIT_CONTAINER);
    if ((!is_slow || world->state->tick % PUSHABLE_THAW_EVERY_TICKS == 0) &&
        COUNT_DOWN(self->frozen_ticks)) {
        jj2_effect(world, EFFECT_ICE_SHARDS, self->x, self->y);
        jj2_sound(world, JJ2_SOUND_SHARED_ICE_SHATTER, self->x, self->y);
    }
}

void jj2_actors_tick(World *world)
{
    Jj2State *state = world->state;
    Fix lost_y = tile_point(world->assets->map.rows + LOST_BELOW_TILES, 0);
    FOR_EACH_ACTOR (self, state) {
        (void)COUNT_DOWN(self->flash_ticks);
        if (actor_has(self, TRAIT_SCRIPTED) && world->script) {
            jj2_script_behave(world, self);
        } else if (self->frozen_ticks > 0) {
            jj2_actor_thaw(world, self);
        } else if (self->y >= lost_y && !actor_has(self, TRAIT_STAYS)) {
            jj2_actor_remove(world, self);
        } else {
            jj2_actor_behave(world, self);
        }
    }
    while (state->pool.count > 0 && state->actors[state->pool.count - 1].kind == KIND_NONE) {
        state->pool.count--;
    }
}
