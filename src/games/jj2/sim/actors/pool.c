/* pool.c: making, ticking and removing actors. */
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/generator.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/effects.h"

enum {
    /* Things placed this close above the ground start on it. */
    SETTLE_PIXELS = 2 * TILE,
    LOST_BELOW_TILES = 4,
    PUSHABLE_THAW_EVERY_TICKS = 4, /* Measured */
    SERIAL_BITS = 8,
};

int32_t jj2_actor_full_health(const Jj2State *state, const ActorDef *def)
{
    static const Fix shares[DIFFICULTY_COUNT] = {FIX(0.6), FIX(1), FIX(1.4)};
    if (!(def->traits & TRAIT_ENEMY) || def->health == 0) {
        return def->health;
    }
    return int_max(fix_round(def->health * shares[state->difficulty]), 1);
}

Actor jj2_actor_placed(const Terrain *terrain, int32_t kind, Event event, Fix x, Fix y)
{
    const ActorDef *def = jj2_actor_defs[kind];
    Actor self = {.x = x,
                  .y = y,
                  .home_x = x,
                  .home_y = y,
                  .kind = (uint16_t)kind,
                  .facing = 1,
                  .health = (int16_t)jj2_actor_full_health(terrain->state, def),
                  .event = event};
    if (def->traits & TRAIT_STANDS) {
        jj2_actor_settle(terrain, &self, SETTLE_PIXELS);
    }
    if (def->place) {
        def->place(terrain, &self);
    }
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

void jj2_actor_become(World *world, Actor *self, int32_t kind)
{
    uint32_t slot = self->slot;
    release_riders(world, self);
    *self = jj2_actor_placed(&world->terrain, kind, self->event, self->x, self->y);
    self->slot = slot;
    self->serial = world->state->next_serial++;
    if (actor_def(self)->wake) {
        actor_def(self)->wake(world, self);
    }
}

Actor *jj2_actor_take_slot(Jj2State *state)
{
    Actor *self = state->actors;
    while (self < state->actors + state->actor_count && self->kind != KIND_NONE) {
        self++;
    }
    if (self == state->actors + MAX_ACTORS) {
        return NULL;
    }
    state->actor_count = (uint16_t)int_max(state->actor_count, (int32_t)(self - state->actors) + 1);
    return self;
}

Actor *jj2_actor_spawn(World *world, int32_t kind, Event event, Fix x, Fix y)
{
    Actor *self = jj2_actor_defs[kind] ? jj2_actor_take_slot(world->state) : NULL;
    if (!self) {
        return NULL;
    }
    *self = (Actor){.x = x, .y = y, .event = event};
    jj2_actor_become(world, self, kind);
    return self->kind != KIND_NONE ? self : NULL;
}

void jj2_actor_sleep(World *world, Actor *self)
{
    if (self->slot != 0) {
        world->state->cells[self->slot - 1] &= (uint8_t)~CELL_AWAKE;
    }
    release_riders(world, self);
    *self = (Actor){0};
}

void jj2_actor_remove(World *world, Actor *self)
{
    if (self->slot != 0) {
        if (jj2_generator_resume(world, self)) {
            return;
        }
        world->state->cells[self->slot - 1] |= CELL_GONE;
    }
    jj2_actor_sleep(world, self);
}

int32_t jj2_actor_handle(const World *world, const Actor *self)
{
    return actor_number(world, self) << SERIAL_BITS | self->serial;
}

Actor *jj2_actor_of_handle(const World *world, int32_t handle)
{
    int32_t number = int_shift_down(handle, SERIAL_BITS);
    if (number < 1 || number > world->state->actor_count) {
        return NULL;
    }
    Actor *self = &world->state->actors[number - 1];
    return self->kind != KIND_NONE && self->serial == (uint8_t)handle ? self : NULL;
}

bool jj2_actor_solid(const Actor *self, SolidBox *solid)
{
    const ActorDef *def = actor_def(self);
    if (!def || def->solid) {
        return def && def->solid(self, solid);
    }
    Box body = actor_body(self);
    Fix half_width = fix_from_int(def->body.half_width);
    *solid = (SolidBox){shifted(self->x, -half_width), shifted(self->x, half_width), body.top,
                        body.bottom, false};
    return def->traits & TRAIT_SOLID;
}

void jj2_actors_list_solids(World *world)
{
    world->solid_count = 0;
    FOR_EACH_ACTOR (self, world->state) {
        if (actor_def(self)->solid || actor_has(self, TRAIT_SOLID)) {
            world->solids[world->solid_count++] = (uint16_t)(self - world->state->actors);
        }
    }
}

static void thaw(World *world, Actor *self)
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
    Fix lost_y = tile_point(world->assets->rows + LOST_BELOW_TILES, 0);
    FOR_EACH_ACTOR (self, state) {
        const ActorDef *def = actor_def(self);
        (void)COUNT_DOWN(self->flash_ticks);
        if (self->frozen_ticks > 0) {
            thaw(world, self);
        } else if (self->y >= lost_y && !(def->traits & TRAIT_STAYS)) {
            jj2_actor_remove(world, self);
        } else {
            self->pose_ticks++;
            (void)COUNT_DOWN(self->timer);
            if (def->tick) {
                def->tick(world, self);
            }
        }
    }
    while (state->actor_count > 0 && state->actors[state->actor_count - 1].kind == KIND_NONE) {
        state->actor_count--;
    }
}
