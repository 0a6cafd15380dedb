/* object.c: the properties of jjOBJ, and the lists of objects. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/play/objects.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/actors/springs.h"

static Object to_read(const AsCall *call)
{
    return jj2_object_to_read(host_of(call), call->self);
}

static Object to_edit(const AsCall *call)
{
    return jj2_object_to_edit(host_of(call), call->self);
}

MEMBER_ACCESSORS(actor, to_read(call).actor, to_edit(call).actor)
MEMBER_ACCESSORS(own, to_read(call).own, to_edit(call).own)

#define ACTORS(member) get_actor, set_actor, MEMBER(Actor, member)
#define OWN(member) get_own, set_own, MEMBER(ScriptObject, member)

/* ---- Places and speeds ---- */

typedef enum { X, Y, HOME_X, HOME_Y, X_SPEED, Y_SPEED, X_GAIN, Y_GAIN } Measure;

static const uint8_t measure_offsets[SCRIPT_MEASURES] = {
    offsetof(Actor, x),  offsetof(Actor, y),  offsetof(Actor, home_x), offsetof(Actor, home_y),
    offsetof(Actor, xs), offsetof(Actor, ys), offsetof(Actor, xa),     offsetof(Actor, ya),
};

static Fix *measure_of(Actor *actor, Measure measure)
{
    return (Fix *)(void *)((uint8_t *)actor + measure_offsets[measure]);
}

static bool is_at_limit(Measure measure, Fix value)
{
    return measure < X_SPEED ? value == 0 : int_abs(value) == SPEED_MAX;
}

static void get_measure(AsCall *call)
{
    Object object = to_read(call);
    Measure measure = (Measure)call->binding->data;
    Fix value = *measure_of(object.actor, measure);
    call->result.f = float_of_fix(value);
    if (is_at_limit(measure, value)) {
        call->result.f += float_of_fix(object.own->excess[measure]);
    }
}

static void store_measure(Object object, Measure measure, float number)
{
    Fix value = fix_of_float(number);
    Fix held =
        measure < X_SPEED ? position_clamped(value) : int_clamp(value, -SPEED_MAX, SPEED_MAX);
    *measure_of(object.actor, measure) = held;
    object.own->excess[measure] = value - held;
}

static void set_measure(AsCall *call)
{
    store_measure(to_edit(call), (Measure)call->binding->data, call->args[0].f);
}

void jj2_object_set_position(Object object, float x, float y)
{
    store_measure(object, X, x);
    store_measure(object, Y, y);
    store_measure(object, HOME_X, x);
    store_measure(object, HOME_Y, y);
}

static void get_x_speed(AsCall *call)
{
    Object object = to_read(call);
    const Actor *actor = object.actor;
    const ActorDef *def = actor_def(actor);
    get_measure(call);
    if (def == &jj2_wall_spring) {
        Fix usual = jj2_usual_spring_speed(world_of(call), actor);
        call->result.f = float_of_fix(actor->facing * param_or(object.own->spring_speed, usual));
    }
    /* A walker's speed is its kind's until a script sets one. */
    if (actor->xs == 0 && !object.own->has_x_speed && def && def->traits & TRAIT_STANDS) {
        call->result.f = float_of_fix(actor->facing * def->speed);
    }
}

static void set_x_speed(AsCall *call)
{
    Object object = to_edit(call);
    if (actor_def(object.actor) == &jj2_wall_spring) {
        object.own->spring_speed = int_abs(speed_of_float(call->args[0].f));
        return;
    }
    store_measure(object, X_SPEED, call->args[0].f);
    object.own->has_x_speed = true;
}

/* A spring's is what it throws with, and not how it moves. */
static void get_y_speed(AsCall *call)
{
    Object object = to_read(call);
    if (actor_def(object.actor) == &jj2_spring) {
        Fix usual = jj2_usual_spring_speed(world_of(call), object.actor);
        call->result.f = -float_of_fix(param_or(object.own->spring_speed, usual));
    } else {
        get_measure(call);
    }
}

static void set_y_speed(AsCall *call)
{
    Object object = to_edit(call);
    if (actor_def(object.actor) == &jj2_spring) {
        object.own->spring_speed = int_abs(speed_of_float(call->args[0].f));
    } else {
        store_measure(object, Y_SPEED, call->args[0].f);
    }
}

Fix jj2_script_spring_speed(const World *world, const Actor *spring)
{
    return jj2_script_object_of(world->script, spring)->spring_speed;
}

int32_t jj2_object_direction(Object object)
{
    /* A built-in behaviour may have turned it since. */
    bool is_current =
        object.own->has_direction && (object.own->direction < 0) == (object.actor->facing < 0);
    return is_current ? object.own->direction : object.actor->facing;
}

static void get_direction(AsCall *call)
{
    call->result.i = jj2_object_direction(to_read(call));
}

static void set_direction(AsCall *call)
{
    Object object = to_edit(call);
    object.own->direction = (int8_t)call->args[0].i;
    object.own->has_direction = true;
    object.actor->facing = object.own->direction < 0 ? -1 : 1;
}

/* ---- What it is ---- */

static void get_behaviour(AsCall *call)
{
    call->result = jj2_object_behaviour(to_read(call));
}

static void set_behaviour(AsCall *call)
{
    Actor *live = jj2_live_actor(host_of(call), call->self);
    if (live && call->args[0].pair.number == BEHAVIOUR_INACTIVE) {
        jj2_actor_remove(world_of(call), live);
    } else {
        jj2_object_set_behaviour(to_edit(call), call->args[0]);
    }
}

static void get_event_id(AsCall *call)
{
    Object object = to_read(call);
    call->result.i = object.own->has_event_id ? object.own->event_id
                                              : jj2_event_id_of_preset(object.actor->preset);
}

/* The number says what a pickup gives. */
static void set_event_id(AsCall *call)
{
    Object object = to_edit(call);
    uint8_t id = (uint8_t)call->args[0].u;
    object.own->event_id = id;
    object.own->has_event_id = true;
    if (jj2_is_pickup(id) && actor_def(object.actor) == jj2_actor_defs[id]) {
        object.actor->kind = id;
    }
}

static void get_is_active(AsCall *call)
{
    const Actor *actor = jj2_live_actor(host_of(call), call->self);
    call->result.i = actor && jj2_script_object_of(host_of(call), actor)->ending == ENDING_NONE;
}

static void get_object_id(AsCall *call)
{
    call->result.u = call->self.u < FIRST_PRESET_HANDLE ? call->self.u - 1 : 0;
}

static void get_state(AsCall *call)
{
    const Actor *actor = to_read(call).actor;
    bool is_frozen = actor->frozen_ticks > 0 && !actor_has(actor, TRAIT_SCRIPTED) &&
                     actor->state != ACTOR_STARTING && actor->state != ACTOR_KILLED;
    call->result.i = is_frozen ? STATE_FREEZE : actor->state;
}

static void set_state(AsCall *call)
{
    Actor *actor = to_edit(call).actor;
    uint8_t state = (uint8_t)call->args[0].u;
    if (state == STATE_FREEZE && !actor_has(actor, TRAIT_SCRIPTED)) {
        return;
    }
    actor->state = state;
    if (state == ACTOR_KILLED) {
        actor->frozen_ticks = 0;
    }
}

static void get_freeze(AsCall *call)
{
    call->result.i = int_min(to_read(call).actor->frozen_ticks, UINT8_MAX);
}

static void get_anim_speed(AsCall *call)
{
    Object object = to_read(call);
    int32_t set = object.own->anim_speed;
    call->result.i =
        int_clamp(set, 0, INT16_MAX) == object.actor->damage ? set : object.actor->damage;
}

static void set_anim_speed(AsCall *call)
{
    Object object = to_edit(call);
    object.own->anim_speed = call->args[0].i;
    object.actor->damage = (int16_t)int_clamp(call->args[0].i, 0, INT16_MAX);
}

/* A built-in shot counts its age where a script does. */
static bool counts_in_pose(Object object)
{
    return actor_is_shot(object.actor) &&
           (object.own->runs_built_in || !actor_has(object.actor, TRAIT_SCRIPTED));
}

static void get_counter(AsCall *call)
{
    Object object = to_read(call);
    call->result.i = counts_in_pose(object) ? object.actor->pose_ticks : object.own->counter;
}

static void set_counter(AsCall *call)
{
    Object object = to_edit(call);
    object.own->counter = call->args[0].i;
    if (actor_is_shot(object.actor)) {
        object.actor->pose_ticks = (uint16_t)int_clamp(call->args[0].i, 0, UINT16_MAX);
    }
}

/* A shot's memory is laid out as JJ2+'s. No other kind's is, so scripts get their own. */
static bool var_is_memory(const Actor *actor, int32_t index)
{
    return actor_is_shot(actor) && (index == SHOT_WEAPON || index == SHOT_FLAGS ||
                                    index == SHOT_CARRIED_SPEED || index >= SHOT_RICOCHETS);
}

int32_t *jj2_object_var(Object object, int32_t index)
{
    return var_is_memory(object.actor, index) ? &object.actor->memory[index]
                                              : &object.own->var[index];
}

static void get_var(AsCall *call)
{
    if (jj2_index_is_within(call, 0, SCRIPT_VARS - 1)) {
        call->result.i = *jj2_object_var(to_read(call), call->args[0].i);
    }
}

static void set_var(AsCall *call)
{
    if (!jj2_index_is_within(call, 0, SCRIPT_VARS - 1)) {
        return;
    }
    Object object = to_edit(call);
    int32_t value = call->args[1].i;
    if (var_is_memory(object.actor, call->args[0].i)) {
        value = int_clamp(value, -ACTOR_MEMORY_MAX, ACTOR_MEMORY_MAX);
    }
    *jj2_object_var(object, call->args[0].i) = value;
}

/* ---- Who made it ---- */

static int32_t creator_of(Object object)
{
    if (object.actor->owner != 0) {
        return CREATOR_PLAYER + object.actor->owner - 1;
    }
    if (object.own->has_creator) {
        return object.own->creator;
    }
    return object.actor->cell != 0 ? CREATOR_LEVEL : CREATOR_OBJECT;
}

void jj2_object_set_creator(const World *world, Object object, int32_t id, int32_t type)
{
    id &= CREATOR_LEVEL - 1;
    type &= CREATOR_LEVEL | CREATOR_PLAYER;
    object.own->creator = (uint16_t)(type | id);
    object.own->has_creator = true;
    bool is_players = type == CREATOR_PLAYER && id < world->state->player_count;
    object.actor->owner = (uint8_t)(is_players ? id + 1 : 0);
}

/* `data` has the bits that the row stands for. */
static void get_creator(AsCall *call)
{
    call->result.i = creator_of(to_read(call)) & (int32_t)call->binding->data;
}

static void set_creator(AsCall *call)
{
    Object object = to_edit(call);
    int32_t bits = (int32_t)call->binding->data;
    int32_t creator = (creator_of(object) & ~bits) | (call->args[0].i & bits);
    jj2_object_set_creator(world_of(call), object, creator, creator);
}

/* ---- How it meets others ---- */

static void get_trait(AsCall *call)
{
    call->result.i = actor_has(to_read(call).actor, (uint32_t)call->binding->data);
}

static void set_trait(AsCall *call)
{
    Actor *actor = to_edit(call).actor;
    uint32_t trait = (uint32_t)call->binding->data;
    actor->traits = call->args[0].i ? actor->traits | trait : actor->traits & ~trait;
}

static void get_lack_of_trait(AsCall *call)
{
    get_trait(call);
    call->result.i = !call->result.i;
}

static void set_lack_of_trait(AsCall *call)
{
    call->args[0].i = !call->args[0].i;
    set_trait(call);
}

static void get_player_handling(AsCall *call)
{
    call->result.i = jj2_object_handling(to_read(call));
}

static void set_player_handling(AsCall *call)
{
    jj2_object_set_handling(to_edit(call), call->args[0].i);
}

static void get_bullet_handling(AsCall *call)
{
    Object object = to_read(call);
    bool is_ignored = !object.own->has_bullet_handling && object.actor->shot_handling == SHOTS_PASS;
    call->result.i = is_ignored ? IGNORE_BULLET : object.own->bullet_handling;
}

static void set_bullet_handling(AsCall *call)
{
    Object object = to_edit(call);
    object.own->bullet_handling = (uint8_t)(call->args[0].u % (DETECT_BULLET + 1));
    object.own->has_bullet_handling = true;
    jj2_object_settle_shot_handling(object);
}

static void set_scripted_collisions(AsCall *call)
{
    set_own(call);
    jj2_object_settle_shot_handling(to_edit(call));
}

static const AsBinding object_rows[] = {
    {"float xPos", get_measure, set_measure, X},
    {"float yPos", get_measure, set_measure, Y},
    {"float xOrg", get_measure, set_measure, HOME_X},
    {"float yOrg", get_measure, set_measure, HOME_Y},
    {"float xSpeed", get_x_speed, set_x_speed, X_SPEED},
    {"float ySpeed", get_y_speed, set_y_speed, Y_SPEED},
    {"float xAcc", get_measure, set_measure, X_GAIN},
    {"float yAcc", get_measure, set_measure, Y_GAIN},
    {"int8 direction", get_direction, set_direction},
    {"jjBEHAVIOR behavior", get_behaviour, set_behaviour},
    {"uint8 eventID", get_event_id, set_event_id},
    {"const bool isActive", get_is_active},
    {"const uint16 objectID", get_object_id},
    {"STATE::State state", get_state, set_state},
    {"STATE::State oldState", OWN(old_state)},
    {"uint8 freeze", get_freeze, set_actor, MEMBER(Actor, frozen_ticks)},
    {"int age", OWN(age)},
    {"int animSpeed", get_anim_speed, set_anim_speed},
    {"int counter", get_counter, set_counter},
    {"uint8 counterEnd", ACTORS(life_ticks)},
    {"uint8 doesHurt", OWN(does_hurt)},
    {"int8 energy", ACTORS(health)},
    {"uint8 justHit", ACTORS(flash_ticks)},
    {"uint16 points", ACTORS(points)},
    {"int var[int]", get_var, set_var},
    {"int creator", get_creator, set_creator, UINT16_MAX},
    {"int creatorID", get_creator, set_creator, CREATOR_LEVEL - 1},
    {"CREATOR::Type creatorType", get_creator, set_creator, CREATOR_LEVEL | CREATOR_PLAYER},
    {"HANDLING::Player playerHandling", get_player_handling, set_player_handling},
    {"HANDLING::Bullet bulletHandling", get_bullet_handling, set_bullet_handling},
    {"bool scriptedCollisions", get_own, set_scripted_collisions,
     MEMBER(ScriptObject, scripted_collisions)},
    {"bool causesRicochet", get_trait, set_trait, TRAIT_RICOCHETS},
    {"bool deactivates", get_lack_of_trait, set_lack_of_trait, TRAIT_STAYS},
    {"bool isBlastable", get_trait, set_trait, TRAIT_BLASTABLE},
    {"bool isFreezable", get_trait, set_trait, TRAIT_FREEZES},
    {"bool isTarget", get_trait, set_trait, TRAIT_TARGET},
    {"bool triggersTNT", get_trait, set_trait, TRAIT_TRIGGERS_TNT},
    {"int8 noHit"},
    {"uint8 objType"},
};

/* A number that is no slot, such as the -1 of `boss`, gives the object that is never live. */
static void get_object(AsCall *call)
{
    call->result.u = call->args[0].u <= MAX_ACTORS ? call->args[0].u + 1 : 1;
}

static void get_preset(AsCall *call)
{
    if (jj2_index_is_within(call, 0, PRESET_COUNT - 1)) {
        call->result.u = FIRST_PRESET_HANDLE + call->args[0].u;
    }
}

static void get_object_count(AsCall *call)
{
    call->result.u = world_of(call)->state->pool.count + 1;
}

static void get_object_max(AsCall *call)
{
    call->result.u = world_of(call)->state->pool.capacity;
}

static void get_deactivating_for_death(AsCall *call)
{
    call->result.i = host_of(call)->is_deactivating_for_death;
}

static const AsBinding global_rows[] = {
    {"jjOBJ@ jjObjects[int]", get_object},
    {"jjOBJ@ jjObjectPresets[int]", get_preset},
    {"const int jjObjectCount", get_object_count},
    {"const int jjObjectMax", get_object_max},
    {"const bool jjDeactivatingBecauseOfDeath", get_deactivating_for_death},
};

static const AsHostType types[] = {{"jjOBJ", AS_INDEX, .count = OBJECT_HANDLES}};
static const AsTable tables[] = {TABLE("jjOBJ", object_rows), TABLE(NULL, global_rows)};

const ScriptPart jj2_script_object_part = {PART_TABLES(tables), PART_TYPES(types)};
