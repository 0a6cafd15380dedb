/* objects.h: what the files behind jjOBJ share. */
#pragma once

#include "games/jj2/script/binding.h"
#include "games/jj2/sim/actors/actor.h"

/* Those of JJ2+'s STATE that an Actor has no name for. */
enum { STATE_SLEEP = 1, STATE_FLY = 8, STATE_FLOAT = 13, STATE_FREEZE = 23 };

/* HANDLING::Player and HANDLING::Bullet. */
enum { AS_ENEMY, AS_PLAYER_BULLET, AS_ENEMY_BULLET, AS_PARTICLE, AS_PICKUP = 5, AS_SPECIAL = 8 };
enum { HURT_BY_BULLET, IGNORE_BULLET, DESTROY_BULLET, DETECT_BULLET };

enum { CREATOR_OBJECT = 0, CREATOR_LEVEL = 0x4000, CREATOR_PLAYER = 0x8000 };

/* A jjBEHAVIOR's number when it holds a reference. */
enum { BEHAVIOUR_FUNCTION = 1000, BEHAVIOUR_INSTANCE };

static inline Object object_of_actor(const ScriptHost *host, Actor *actor)
{
    return (Object){actor, jj2_script_object_of(host, actor)};
}

/* numbers.c */

/* Between an eventID and a preset's number. Only those up to 32 differ. */
int32_t jj2_preset_of_event_id(uint8_t id);
uint8_t jj2_event_id_of_preset(int32_t preset);
/* The BEHAVIOR that scripts know an actor's kind by. */
uint32_t jj2_behaviour_of_kind(const Actor *actor);
/* The kind that gives this actor a BEHAVIOR; KIND_NONE if we have none. */
int32_t jj2_kind_of_behaviour(const Actor *actor, uint32_t behaviour);

/* behaviour.c */

/* Whether a BEHAVIOR is one that does nothing in Warren, though it does something in JJ2+. */
bool jj2_behaviour_is_missing(uint32_t number);
AsValue jj2_object_behaviour(Object object);
void jj2_object_set_behaviour(Object object, AsValue behaviour);
/* jjOBJ::behave. */
void jj2_object_behave(ScriptHost *host, Actor *actor, AsValue behaviour, bool draws);
/* Its whole turn, as the pool gives it. */
void jj2_object_take_turn(ScriptHost *host, Actor *actor);

/* Removes the objects that scripts have ended. */
void jj2_script_finish_endings(ScriptHost *host);

/* C holds an actor while it runs that actor's hooks, and those may call a script. That script must
 * not run them again, which could change its kind under the first. False if this would. */
bool jj2_object_lock(ScriptHost *host, const Actor *actor, uint8_t *outer);
void jj2_object_unlock(ScriptHost *host, const Actor *actor, uint8_t outer);

/* contacts.c */

void jj2_object_set_handling(Object object, int32_t handling);
int32_t jj2_object_handling(Object object);
/* Makes `shot_handling` follow what the script has set. */
void jj2_object_settle_shot_handling(Object object);
/* The `force` of onObjectHit for a touch. `target` may be NULL. */
int32_t jj2_player_force(const World *world, const Player *player, const Actor *target);
/* A touch with this force, as if it had this HANDLING. False if that is one that does nothing. */
bool jj2_object_meet_player(ScriptHost *host, Actor *actor, Player *player, int32_t force,
                            int32_t handling);
Hit jj2_object_blow(const World *world, Object bullet);
/* For a player's bullet that a script flies: strikes whatever it has met. */
void jj2_object_strike(ScriptHost *host, Actor *bullet);
bool jj2_object_ricochet(World *world, Object bullet);

/* object.c */

int32_t *jj2_object_var(Object object, int32_t index);
void jj2_object_set_creator(const World *world, Object object, int32_t id, int32_t type);
void jj2_object_set_position(Object object, float x, float y);
