/* contacts.c: touches and blows in a level with scripts: HANDLING, onObjectHit and solid objects.
 */
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/play/objects.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/match/rivals.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum { FORCE_STOMP = 1, FORCE_SPECIAL_MOVE = -1, FORCE_RAMMED_ICE = -101 };
enum { BULLET_REACH_PIXELS = 4, RICOCHET_REST_TICKS = 8, RICOCHET_SCATTER = FIX(4) };

/* ---- HANDLING ---- */

static const uint8_t script_handlings[HANDLING_COUNT] = {
    [HANDLING_NONE] = AS_PARTICLE,
    [HANDLING_ENEMY] = AS_ENEMY,
    [HANDLING_PLAYER_SHOT] = AS_PLAYER_BULLET,
    [HANDLING_ENEMY_SHOT] = AS_ENEMY_BULLET,
    [HANDLING_PICKUP] = AS_PICKUP,
    [HANDLING_SPECIAL] = AS_SPECIAL,
};

static PlayerHandling our_handling(int32_t handling)
{
    for (PlayerHandling ours = 0; ours < HANDLING_COUNT; ours++) {
        if (script_handlings[ours] == handling) {
            return ours;
        }
    }
    return HANDLING_NONE;
}

int32_t jj2_object_handling(Object object)
{
    if (object.actor->player_handling == HANDLING_NONE && object.own->idle_handling != 0) {
        return object.own->idle_handling;
    }
    return script_handlings[object.actor->player_handling];
}

void jj2_object_settle_shot_handling(Object object)
{
    static const uint8_t shot_handlings[] = {[HURT_BY_BULLET] = SHOTS_HURT,
                                             [IGNORE_BULLET] = SHOTS_PASS,
                                             [DESTROY_BULLET] = SHOTS_END,
                                             [DETECT_BULLET] = SHOTS_HURT};
    Actor *actor = object.actor;
    const ActorDef *def = actor_def(actor);
    if (!def || object.own->ending != ENDING_NONE) {
        return;
    }
    bool is_usual = actor->player_handling == jj2_usual_player_handling(def);
    bool is_target =
        actor->player_handling == HANDLING_ENEMY || actor->player_handling == HANDLING_SPECIAL;
    bool is_struck = is_usual && (def->hit || def->health > 0);
    if (!is_struck && is_target) {
        is_struck = !is_usual || object.own->has_bullet_handling || object.own->scripted_collisions;
    }
    actor->shot_handling = is_struck ? shot_handlings[object.own->bullet_handling] : SHOTS_PASS;
}

void jj2_object_set_handling(Object object, int32_t handling)
{
    const uint32_t traits = TRAIT_ENEMY | TRAIT_HURTS;
    Actor *actor = object.actor;
    if (actor->kind == KIND_NONE || object.own->ending != ENDING_NONE) {
        return;
    }
    actor->player_handling = (uint8_t)our_handling(handling);
    object.own->idle_handling = actor->player_handling == HANDLING_NONE ? (uint8_t)handling : 0;
    actor->traits &= ~traits;
    if (actor->player_handling == HANDLING_ENEMY) {
        actor->traits |= traits;
    } else if (actor->player_handling == jj2_usual_player_handling(actor_def(actor))) {
        actor->traits |= actor_def(actor)->traits & traits;
    }
    jj2_object_settle_shot_handling(object);
}

/* ---- Touches ---- */

static void call_object_hit(ScriptHost *host, Object object, AsValue bullet, const Player *player,
                            int32_t force)
{
    AsValue args[] = {object_handle(host, object.actor), bullet, player_handle(host, player),
                      as_int(force)};
    AsRef behaviour = object.own->behaviour;
    AsValue is_dealt_with = {0};
    uint32_t outer = host->player;
    host->player = player ? args[2].u : outer;
    if (as_has_method(host->vm, behaviour, host->scripts->methods[METHOD_OBJECT_HIT])) {
        jj2_script_call_method(host, behaviour, METHOD_OBJECT_HIT, args, COUNT_OF(args),
                               &is_dealt_with);
    }
    if (!is_dealt_with.i) {
        jj2_script_call_hook(host, HOOK_OBJECT_HIT, args, COUNT_OF(args));
    }
    host->player = outer;
}

int32_t jj2_player_force(const World *world, const Player *player, const Actor *target)
{
    if (player->mode == MODE_STOMP || player->sugar_rush_ticks > 0) {
        return FORCE_STOMP;
    }
    if (jj2_player_is_attacking(world, player)) {
        return FORCE_SPECIAL_MOVE;
    }
    bool rams =
        target && target->frozen_ticks > 0 && int_abs(player->xs) > world->rules->ice_ram_speed;
    return rams ? FORCE_RAMMED_ICE : 0;
}

static bool has_hooks_of_kind(Object object)
{
    const Actor *actor = object.actor;
    bool is_scripts_enemy = actor_has(actor, TRAIT_SCRIPTED) && !object.own->runs_built_in &&
                            actor->player_handling == HANDLING_ENEMY;
    return actor->player_handling == jj2_usual_player_handling(actor_def(actor)) &&
           !is_scripts_enemy;
}

static void touch(ScriptHost *host, Object object, Player *player)
{
    World *world = host->world;
    Actor *actor = object.actor;
    bool is_bullet = actor->player_handling == HANDLING_ENEMY_SHOT &&
                     (actor_has(actor, TRAIT_SCRIPTED) || actor_is_shot(actor));
    if (is_bullet) {
        if (actor->state != ACTOR_STARTING && actor->state != ACTOR_EXPLODING) {
            jj2_hurt_player(world, player, 1);
            actor->state = ACTOR_EXPLODING;
        }
    } else if (has_hooks_of_kind(object)) {
        jj2_actor_touch_as_kind(world, actor, player);
    } else if (actor->player_handling == HANDLING_PICKUP) {
        jj2_award(world, player, actor->points, actor->x, actor->y);
        jj2_effect(world, EFFECT_TWINKLE, actor->x, actor->y);
        jj2_actor_remove(world, actor);
    } else {
        jj2_usual_touch(world, actor, player);
    }
}

static bool is_finished(Object object)
{
    return object.own->ending != ENDING_NONE || object.actor->state == ACTOR_KILLED ||
           object.own->behaviour_number == BEHAVIOUR_EXPLOSION2;
}

bool jj2_object_meet_player(ScriptHost *host, Actor *actor, Player *player, int32_t force,
                            int32_t handling)
{
    Object object = object_of_actor(host, actor);
    uint8_t outer = 0;
    if (is_finished(object) || our_handling(handling) == HANDLING_NONE) {
        return false;
    }
    if (object.own->scripted_collisions && (handling == AS_PICKUP || handling == AS_SPECIAL) &&
        handling == jj2_object_handling(object)) {
        call_object_hit(host, object, as_uint(0), player, force);
        return true;
    }
    if (!jj2_object_lock(host, actor, &outer)) {
        return false;
    }
    /* onObjectHit commonly hands a touch on as an enemy's. */
    int32_t own_handling = jj2_object_handling(object);
    uint8_t serial = actor->serial;
    if (handling != own_handling) {
        jj2_object_set_handling(object, handling);
    }
    touch(host, object, player);
    if (handling != own_handling && actor->serial == serial) {
        jj2_object_set_handling(object, own_handling);
    }
    jj2_object_unlock(host, actor, outer);
    return true;
}

void jj2_script_touch(World *world, Actor *actor, Player *player)
{
    jj2_object_meet_player(world->script, actor, player, jj2_player_force(world, player, actor),
                           script_handlings[actor->player_handling]);
}

/* ---- Blows ---- */

static bool is_bullets(const Hit *hit)
{
    return hit->kind == HIT_SHOT || hit->kind == HIT_FIRE || hit->kind == HIT_ICE;
}

HitResult jj2_script_hit(World *world, Actor *actor, const Hit *hit)
{
    ScriptHost *host = world->script;
    Object object = object_of_actor(host, actor);
    uint8_t outer = 0;
    if (is_finished(object)) {
        return HIT_MISSED;
    }
    if (object.own->scripted_collisions && actor->player_handling == HANDLING_SPECIAL) {
        /* Whatever is neither a bullet nor a player is jjObjects[0]. */
        AsValue bullet = as_uint(FIRST_SLOT_HANDLE - 1);
        int32_t force = hit->damage;
        if (hit->kind == HIT_SPECIAL_MOVE) {
            bullet = as_uint(0);
            force = hit->by ? jj2_player_force(world, hit->by, actor) : FORCE_SPECIAL_MOVE;
        } else if (is_bullets(hit) && host->behaving) {
            bullet = object_handle(host, host->behaving);
        }
        call_object_hit(host, object, bullet, hit->by, force);
        return HIT_TAKEN;
    }
    if (object.own->bullet_handling == DETECT_BULLET && hit->kind != HIT_SPECIAL_MOVE) {
        return HIT_TAKEN;
    }
    if (!jj2_object_lock(host, actor, &outer)) {
        return HIT_MISSED;
    }
    HitResult result = has_hooks_of_kind(object) ? jj2_actor_hit_as_kind(world, actor, hit)
                                                 : jj2_usual_hit(world, actor, hit);
    jj2_object_unlock(host, actor, outer);
    return result;
}

Hit jj2_object_blow(const World *world, Object bullet)
{
    const Actor *actor = bullet.actor;
    int32_t flags = *jj2_object_var(bullet, SHOT_FLAGS);
    int32_t weapon = int_clamp(*jj2_object_var(bullet, SHOT_WEAPON), 1, WEAPON_COUNT) - 1;
    HitKind kind = flags & SHOT_BURNS ? HIT_FIRE : HIT_SHOT;
    /* JJ2+'s ice bullets carry their ice in `freeze`. */
    if (shot_flies_as(actor, WEAPON_ICE) && actor->damage == 0) {
        kind = HIT_ICE;
    }
    return (Hit){.kind = kind,
                 .damage = actor->damage,
                 .weapon = (Weapon)weapon,
                 .powered = flags & SHOT_IS_POWERED,
                 .xs = actor->xs,
                 .by = actor_owner(world, actor)};
}

bool jj2_object_ricochet(World *world, Object bullet)
{
    Actor *actor = bullet.actor;
    int32_t *count = jj2_object_var(bullet, SHOT_RICOCHETS);
    int32_t *ticks_since = jj2_object_var(bullet, SHOT_TICKS_SINCE_RICOCHET);
    if (*count > 0 && *ticks_since < RICOCHET_REST_TICKS) {
        return false;
    }
    COUNT_UP(*count, INT16_MAX);
    *ticks_since = 0;
    actor->xs = -actor->xs;
    actor->xa = -actor->xa;
    actor->ys = jj2_random(world, -RICOCHET_SCATTER, RICOCHET_SCATTER);
    actor_face(actor, actor->xs);
    jj2_effect(world, EFFECT_SPARK, actor->x, actor->y);
    jj2_sound_among(world, JJ2_SOUND_AMMO_RICOCHET_WHINE_1, 3, actor->x, actor->y);
    return true;
}

/* True if it flies on. */
static bool strike_actors(ScriptHost *host, Object bullet, const Collider *collider,
                          const Hit *blow)
{
    World *world = host->world;
    bool pierces = *jj2_object_var(bullet, SHOT_FLAGS) & SHOT_PIERCES;
    FOR_EACH_ACTOR (other, world->state) {
        if (!actor_can_be_hit(other) || other == bullet.actor ||
            (pierces && other->flash_ticks > 0) ||
            !actor_meets(world, other, collider, SHOT_CONTACT_PIXELS)) {
            continue;
        }
        HitResult result = jj2_actor_shot(world, other, blow);
        if (result == HIT_DEFLECTED) {
            jj2_object_ricochet(world, bullet);
            return true;
        }
        if (result == HIT_TAKEN && !pierces) {
            return false;
        }
    }
    return true;
}

void jj2_object_strike(ScriptHost *host, Actor *bullet)
{
    World *world = host->world;
    Object object = object_of_actor(host, bullet);
    Hit blow = jj2_object_blow(world, object);
    /* A behaviour ends its bullet short of a wall, so a block is looked for a step ahead. */
    Box ahead = box_of_point(shifted(bullet->x, bullet->xs), shifted(bullet->y, bullet->ys));
    if (jj2_terrain_blocks(&world->terrain, ahead) &&
        jj2_blocks_hit(world, box_grown(ahead, 1), &blow)) {
        bullet->state = ACTOR_EXPLODING;
    }
    if (bullet->state == ACTOR_EXPLODING) {
        return;
    }
    Collider collider = jj2_actor_collider(world, bullet);
    jj2_knock_placed_pickups(
        world, box_grown(box_of_point(bullet->x, bullet->y), BULLET_REACH_PIXELS), bullet->xs);
    Actor *outer = host->behaving;
    host->behaving = bullet;
    if (!strike_actors(host, object, &collider, &blow) ||
        jj2_hit_rival_with(world, &collider, &blow)) {
        bullet->state = ACTOR_EXPLODING;
    }
    host->behaving = outer;
}

/* ---- Standing on them ---- */

bool jj2_script_solid(const World *world, const Actor *actor, SolidBox *solid)
{
    const ScriptObject *own = jj2_script_object_of(world->script, actor);
    if (own->ending != ENDING_NONE) {
        return false;
    }
    if (own->solid == SOLID_NONE) {
        return own->runs_built_in && jj2_actor_solid_as_kind(actor, solid);
    }
    int32_t y = fix_floor(actor->y);
    *solid = (SolidBox){shifted(actor->x, fix_from_int(own->solid_left)),
                        shifted(actor->x, fix_from_int(own->solid_right)), y + own->solid_top,
                        y + own->solid_bottom, own->solid == SOLID_PLATFORM};
    return true;
}
