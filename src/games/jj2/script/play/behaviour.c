/* behaviour.c: jjBEHAVIOR, and an object's turn when a script has had a say in it. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/media/media.h"
#include "games/jj2/script/play/objects.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/match/match.h"

/* What an actor has from its behaviour, and so lacks while a script is that. */
enum { TRAITS_OF_BEHAVIOUR = TRAIT_STANDS | TRAIT_SOLID | TRAIT_PUSHABLE | TRAIT_MEETS_BY_BOX };
enum { BEHAVIOUR_SHARD = 22, BEHAVIOUR_EXPLOSION = 23 };

/* These only animate, which is less work through the interface than beside it. Both are guesses. */
static const char prelude[] =
    "void jjBuiltInExplosion(jjOBJ@ obj, bool draws) {"
    "  if (obj.state == STATE::START) { obj.state = STATE::EXPLODE; return; }"
    "  if (++obj.counter % 4 == 0) obj.frameID++;"
    "  if (obj.state == STATE::DEACTIVATE || obj.state == STATE::KILL ||"
    "      uint8(obj.frameID) >= jjAnimations[obj.curAnim].frameCount) { obj.delete(); return; }"
    "  obj.xPos += obj.xSpeed; obj.yPos += obj.ySpeed;"
    "  obj.determineCurFrame();"
    "  if (draws) obj.draw();"
    "}"
    "void jjBuiltInShard(jjOBJ@ obj, bool draws) {"
    "  if (obj.state == STATE::START) {"
    "    obj.state = STATE::FLY;"
    "    obj.xSpeed = (int(jjRandom() % 65) - 32) / 8.f; obj.ySpeed = -int(jjRandom() % 33) / 8.f;"
    "    return;"
    "  }"
    "  if (obj.state != STATE::FLY || ++obj.counter > 70) { obj.delete(); return; }"
    "  obj.xPos += obj.xSpeed; obj.yPos += obj.ySpeed += 0.125f;"
    "  obj.frameID = obj.counter / 4;"
    "  obj.determineCurFrame();"
    "  if (draws) obj.draw();"
    "}";

static AsValue behaviour_value(AsRef reference, uint32_t number)
{
    return (AsValue){.pair = {reference, number}};
}

static void give_traits_of_kind(Actor *actor)
{
    actor->traits &= ~(uint32_t)TRAITS_OF_BEHAVIOUR;
    actor->traits |= actor_def(actor)->traits & TRAITS_OF_BEHAVIOUR;
}

AsValue jj2_object_behaviour(Object object)
{
    if (object.actor->kind == KIND_NONE || object.own->ending != ENDING_NONE) {
        return behaviour_value(0, BEHAVIOUR_INACTIVE);
    }
    if (object.own->behaviour_number != 0) {
        return behaviour_value(object.own->behaviour, object.own->behaviour_number);
    }
    return behaviour_value(0, jj2_behaviour_of_kind(object.actor));
}

/* Its kind stays until its next turn, as C may be in the middle of one of its hooks. */
void jj2_object_set_behaviour(Object object, AsValue behaviour)
{
    Actor *actor = object.actor;
    uint32_t number = behaviour.pair.number;
    if (actor->kind == KIND_NONE || object.own->ending != ENDING_NONE) {
        return;
    }
    object.own->behaviour = behaviour.pair.ref;
    if (jj2_kind_of_behaviour(actor, number) == actor->kind && actor->state != ACTOR_STARTING) {
        object.own->behaviour_number = 0;
        object.own->is_hidden = false;
        actor->traits &= ~(uint32_t)TRAIT_SCRIPTED;
        give_traits_of_kind(actor);
        return;
    }
    /* An inactive one keeps a number that is no behaviour, since 0 stands for its kind's. */
    object.own->behaviour_number = (uint16_t)(number == 0 ? BEHAVIOUR_COUNT : number);
    actor->traits = (actor->traits & ~(uint32_t)TRAITS_OF_BEHAVIOUR) | TRAIT_SCRIPTED;
}

bool jj2_object_lock(ScriptHost *host, const Actor *actor, uint8_t *outer)
{
    uint8_t *lock = &host->locks[actor - host->world->state->actors];
    *outer = *lock;
    if (*lock != 0 && *lock != host->depth + 1) {
        return false;
    }
    *lock = (uint8_t)(host->depth + 1);
    return true;
}

void jj2_object_unlock(ScriptHost *host, const Actor *actor, uint8_t outer)
{
    host->locks[actor - host->world->state->actors] = outer;
}

/* ---- Built-in behaviours ---- */

/* Scripts test for the state that the original's behaviour would be in. */
static void name_running_state(Actor *actor)
{
    if (actor_is_shot(actor)) {
        actor->state = STATE_FLY;
    } else if (actor->kind < EVENT_COUNT && jj2_is_pickup((uint8_t)actor->kind)) {
        actor->state = STATE_FLOAT;
    } else if (actor_has(actor, TRAIT_CONTAINER)) {
        actor->state = STATE_SLEEP;
    }
}

/* A walker of ours has only a facing, where a script sees and sets a signed speed. */
static bool walks_by_speed(Object object)
{
    return object.own->has_x_speed && actor_has(object.actor, TRAIT_ENEMY) &&
           actor_has(object.actor, TRAIT_STANDS);
}

Fix jj2_script_walking_speed(const World *world, const Actor *actor, Fix usual)
{
    return jj2_script_object_of(world->script, actor)->has_x_speed ? int_abs(actor->xs) : usual;
}

static void behave_as_kind(ScriptHost *host, Object object)
{
    Actor *actor = object.actor;
    bool is_starting = actor->state == ACTOR_STARTING;
    if (walks_by_speed(object)) {
        actor_face(actor, actor->xs);
    }
    jj2_actor_behave_as_kind(host->world, actor);
    if (walks_by_speed(object)) {
        actor->xs = actor->facing * int_abs(actor->xs);
    }
    if (is_starting && actor->state == ACTOR_RUNNING) {
        name_running_state(actor);
    }
}

static void change_kind(ScriptHost *host, Object object, int32_t kind)
{
    Actor *actor = object.actor;
    uint8_t state = actor->state;
    bool was_shot = actor_is_shot(actor);
    jj2_actor_set_behaviour(actor, kind);
    for (int32_t i = 0; i < SCRIPT_VARS && !was_shot && actor_is_shot(actor); i++) {
        actor->memory[i] = int_clamp(object.own->var[i], -ACTOR_MEMORY_MAX, ACTOR_MEMORY_MAX);
    }
    if (state != ACTOR_STARTING) {
        give_traits_of_kind(actor);
        behave_as_kind(host, object);
        actor->state = actor->kind != KIND_NONE ? state : 0;
    }
}

static void run_kind(ScriptHost *host, Object object, int32_t kind)
{
    World *world = host->world;
    Actor *actor = object.actor;
    if (kind != actor->kind) {
        change_kind(host, object, kind);
    }
    if (actor->kind == KIND_NONE || object.own->ending != ENDING_NONE) {
        return;
    }
    give_traits_of_kind(actor);
    if (actor->state == ACTOR_STARTING) {
        jj2_actor_place(world, actor);
    }
    if (actor->state == ACTOR_KILLED) {
        actor->state = ACTOR_RUNNING;
        actor->health = 0;
        jj2_actor_die_as_kind(world, actor, &(Hit){.kind = HIT_SHOT});
    } else if (actor->frozen_ticks > 0 && actor->state == STATE_FREEZE) {
        jj2_actor_thaw(world, actor);
    } else {
        behave_as_kind(host, object);
    }
}

bool jj2_behaviour_is_missing(uint32_t number)
{
    switch (number) {
    case BEHAVIOUR_INACTIVE:
    case BEHAVIOUR_BEES:
    case BEHAVIOUR_DEFAULT:
    case BEHAVIOUR_SHARD:
    case BEHAVIOUR_EXPLOSION:
    case BEHAVIOUR_EXPLOSION2:
        return false;
    default:
        return number < BEHAVIOUR_COUNT && jj2_kind_of_behaviour(&(Actor){0}, number) == KIND_NONE;
    }
}

/* For a behaviour that we lack, the object still leaves when it is told to. */
static void run_unknown(ScriptHost *host, Actor *actor, uint32_t number)
{
    if (jj2_behaviour_is_missing(number)) {
        jj2_script_report(host, "BEHAVIOR::%s does nothing in Warren",
                          jj2_script_constant_name("BEHAVIOR::Behavior", (int32_t)number));
    }
    if (actor->state == ACTOR_DEACTIVATED) {
        jj2_actor_sleep(host->world, actor);
    } else if (actor->state == ACTOR_KILLED || actor->state == ACTOR_EXPLODING) {
        jj2_actor_remove(host->world, actor);
    }
}

static void run_built_in(ScriptHost *host, Object object, uint32_t number, bool draws)
{
    Actor *actor = object.actor;
    if (number == BEHAVIOUR_EXPLOSION || number == BEHAVIOUR_SHARD) {
        const char *name = number == BEHAVIOUR_SHARD ? "jjBuiltInShard" : "jjBuiltInExplosion";
        AsValue args[] = {object_handle(host, actor), as_int(draws)};
        jj2_script_call(host, as_function_named(host->scripts->program, AS_PRELUDE, name), args,
                        COUNT_OF(args), NULL);
        return;
    }
    uint8_t outer = 0;
    if (!jj2_object_lock(host, actor, &outer)) {
        return;
    }
    int32_t kind = jj2_kind_of_behaviour(actor, number);
    if (number == BEHAVIOUR_EXPLOSION2) {
        jj2_script_kill_effect(host, actor);
        jj2_actor_remove(host->world, actor);
    } else if (kind == KIND_NONE) {
        run_unknown(host, actor, number);
    } else {
        object.own->runs_built_in = true;
        object.own->is_hidden = object.own->is_hidden && !draws;
        run_kind(host, object, kind);
    }
    jj2_object_unlock(host, actor, outer);
}

/* ---- Turns ---- */

void jj2_object_behave(ScriptHost *host, Actor *actor, AsValue behaviour, bool draws)
{
    Object object = object_of_actor(host, actor);
    if (object.own->ending != ENDING_NONE) {
        return;
    }
    /* A behaviour that asks for its object's own would call itself for ever. It gets the kind's. */
    if (behaviour.pair.number == BEHAVIOUR_DEFAULT && object.own->behaviour_number != 0 &&
        (host->behaving != actor || host->running_behaviour != object.own->behaviour ||
         object.own->behaviour == 0)) {
        behaviour = jj2_object_behaviour(object);
    }
    Actor *outer = host->behaving;
    AsRef outer_behaviour = host->running_behaviour;
    AsValue handle = object_handle(host, actor);
    host->behaving = actor;
    host->running_behaviour = behaviour.pair.ref;
    if (behaviour.pair.number == BEHAVIOUR_INSTANCE) {
        jj2_script_call_method(host, behaviour.pair.ref, METHOD_BEHAVE, &handle, 1, NULL);
    } else if (behaviour.pair.number == BEHAVIOUR_FUNCTION) {
        jj2_script_call_handle(host, behaviour.pair.ref, &handle, 1);
    } else {
        run_built_in(host, object, behaviour.pair.number, draws);
    }
    host->behaving = outer;
    host->running_behaviour = outer_behaviour;
}

/* The rules only count ice down, where a script expects a state for it. */
static void follow_ice(Object object)
{
    Actor *actor = object.actor;
    if (actor->state == STATE_FREEZE && actor->frozen_ticks == 0) {
        actor->state = object.own->old_state;
    } else if (actor->frozen_ticks > 0 && actor->state != STATE_FREEZE &&
               actor->state != ACTOR_STARTING && actor->state != ACTOR_KILLED &&
               actor->state != ACTOR_DEACTIVATED) {
        object.own->old_state = actor->state;
        actor->state = STATE_FREEZE;
    }
}

void jj2_object_take_turn(ScriptHost *host, Actor *actor)
{
    Object object = object_of_actor(host, actor);
    ScriptObject *own = object.own;
    if (own->ending != ENDING_NONE) {
        return;
    }
    follow_ice(object);
    bool was_flying = actor->state != ACTOR_STARTING && actor->state != ACTOR_EXPLODING;
    own->is_hidden = true;
    own->runs_built_in = false;
    own->solid = SOLID_NONE;
    uint32_t number = own->behaviour_number != 0 ? own->behaviour_number : BEHAVIOUR_DEFAULT;
    jj2_object_behave(host, actor, behaviour_value(own->behaviour, number), true);
    if (actor->kind == KIND_NONE || own->ending != ENDING_NONE) {
        return;
    }
    if (actor->player_handling == HANDLING_PLAYER_SHOT && was_flying &&
        !(own->runs_built_in && actor_is_shot(actor))) {
        jj2_object_strike(host, actor);
    }
    if (own->behaviour != 0) {
        jj2_script_draw_object(host, actor);
    } else if (own->runs_built_in && own->behaviour_number == number) {
        /* It has become that kind, and needs us no longer. */
        jj2_object_set_behaviour(object, behaviour_value(0, number));
    }
}

void jj2_script_behave(World *world, Actor *actor)
{
    ScriptHost *host = world->script;
    uint8_t outer_lock = 0;
    if (actor_has(actor, TRAIT_SCRIPTED)) {
        jj2_object_take_turn(host, actor);
    } else if (jj2_object_lock(host, actor, &outer_lock)) {
        Actor *outer = host->behaving;
        host->behaving = actor;
        behave_as_kind(host, object_of_actor(host, actor));
        host->behaving = outer;
        jj2_object_unlock(host, actor, outer_lock);
    }
}

/* ---- Coming and going ---- */

void jj2_script_actor_made(World *world, const Actor *actor)
{
    const Jj2State *state = world->state;
    const Actor *presets = region_const_items(&state->presets);
    const ScriptObject *owns = region_const_items(&state->script.presets);
    ScriptObject *own = jj2_script_object_of(world->script, actor);
    *own = (ScriptObject){0};
    world->script->last_made = actor;
    for (uint32_t i = 0; i < state->presets.count && i < state->script.presets.count; i++) {
        if (presets[i].preset == actor->preset) {
            *own = owns[i];
        }
    }
}

bool jj2_script_defers_ending(World *world, Actor *actor, Ending ending)
{
    ScriptHost *host = world->script;
    if (host->depth == 0) {
        return false;
    }
    ScriptObject *own = jj2_script_object_of(host, actor);
    if (own->ending == ENDING_NONE) {
        own->ending = (uint8_t)ending;
    }
    own->is_hidden = true;
    actor->traits = TRAIT_SCRIPTED;
    actor->player_handling = HANDLING_NONE;
    actor->shot_handling = SHOTS_PASS;
    host->has_endings = true;
    return true;
}

void jj2_script_finish_endings(ScriptHost *host)
{
    if (!host->has_endings) {
        return;
    }
    host->has_endings = false;
    FOR_EACH_ACTOR (actor, host->world->state) {
        Ending ending = jj2_script_object_of(host, actor)->ending;
        if (ending == ENDING_REMOVED) {
            jj2_actor_remove(host->world, actor);
        } else if (ending == ENDING_ASLEEP) {
            jj2_actor_sleep(host->world, actor);
        }
    }
}

void jj2_script_deactivate(World *world, Actor *actor, bool is_for_death)
{
    ScriptHost *host = world->script;
    /* JJ2+ deactivates nothing among several players, so their scripts do not expect it. */
    if (!plays_alone(world)) {
        return;
    }
    host->is_deactivating_for_death = is_for_death;
    actor->state = ACTOR_DEACTIVATED;
    jj2_object_take_turn(host, actor);
    host->is_deactivating_for_death = false;
    /* A death wakes every cell afresh, so one that stayed would meet its double. */
    if (is_for_death && actor->cell != 0) {
        jj2_actor_sleep(world, actor);
    }
}

/* ---- jjBEHAVIOR ---- */

static void make_built_in(AsCall *call)
{
    uint32_t number = call->args[0].u;
    call->self = behaviour_value(0, number < BEHAVIOUR_COUNT ? number : BEHAVIOUR_INACTIVE);
}

static void make_scripted(AsCall *call)
{
    AsRef reference = call->args[0].ref;
    call->self = behaviour_value(reference, reference ? (uint32_t)call->binding->data : 0);
}

static bool are_same(const AsVm *vm, AsValue a, AsValue b)
{
    if (a.pair.number == BEHAVIOUR_FUNCTION && b.pair.number == BEHAVIOUR_FUNCTION) {
        return as_same_function(vm, a.pair.ref, b.pair.ref);
    }
    return a.bits == b.bits;
}

static void equals(AsCall *call)
{
    call->result.i = are_same(call->vm, call->self, call->args[0]);
}

static void equals_built_in(AsCall *call)
{
    call->result.i = are_same(call->vm, call->self, behaviour_value(0, call->args[0].u));
}

static void equals_function(AsCall *call)
{
    call->result.i =
        are_same(call->vm, call->self, behaviour_value(call->args[0].ref, BEHAVIOUR_FUNCTION));
}

static void as_built_in(AsCall *call)
{
    uint32_t number = call->self.pair.number;
    call->result.u = number < BEHAVIOUR_COUNT ? number : BEHAVIOUR_INACTIVE;
}

static void as_reference(AsCall *call)
{
    AsRef reference = call->self.pair.ref;
    call->result.ref = as_is_a(call->vm, reference, as_result_type(call)) ? reference : 0;
}

static const AsBinding behaviour_rows[] = {
    {"jjBEHAVIOR(BEHAVIOR::Behavior behavior = BEHAVIOR::INACTIVE) implicit", make_built_in},
    {"jjBEHAVIOR(jjVOIDFUNCOBJ@) implicit", make_scripted, .data = BEHAVIOUR_FUNCTION},
    {"jjBEHAVIOR(jjBEHAVIORINTERFACE@) implicit", make_scripted, .data = BEHAVIOUR_INSTANCE},
    {"bool opEquals(const jjBEHAVIOR &in behavior) const", equals},
    {"bool opEquals(BEHAVIOR::Behavior behavior) const", equals_built_in},
    {"bool opEquals(const jjVOIDFUNCOBJ@ behavior) const", equals_function},
    {"BEHAVIOR::Behavior opImplConv() const", as_built_in},
    {"jjVOIDFUNCOBJ@ opCast() const", as_reference},
    {"jjBEHAVIORINTERFACE@ opCast() const", as_reference},
};

static void mark_region(AsVm *vm, const Region *region)
{
    const ScriptObject *objects = region_const_items(region);
    for (uint32_t i = 0; i < region->count; i++) {
        as_mark(vm, objects[i].behaviour);
    }
}

static void mark_roots(ScriptHost *host)
{
    mark_region(host->vm, &host->world->state->script.objects);
    mark_region(host->vm, &host->world->state->script.presets);
}

static const AsHostType types[] = {{"jjBEHAVIOR", AS_VALUE, .references = 1}};
static const AsTable tables[] = {TABLE("jjBEHAVIOR", behaviour_rows)};

const ScriptPart jj2_script_behaviour_part = {PART_TABLES(tables), PART_TYPES(types), prelude,
                                              mark_roots};
