/* object_methods.c: making objects, and what they can be told to do. A preset does none of it. */
#include "base/trig.h"
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/media/gallery.h"
#include "games/jj2/script/play/objects.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/match/rivals.h"
#include "games/jj2/sim/player/blast.h"
#include "games/jj2/sim/player/contacts.h"
#include "games/jj2/sim/player/modes.h"

enum {
    /* Instructions charged for work that goes over the pool or the map. */
    SPAWN_COST = 200,
    BEHAVE_COST = 100,
    BLAST_DAMAGE = 4,
    MOST_SOLID_PIXELS = 4096,
};

static Actor *self_of(const AsCall *call)
{
    return jj2_live_actor(host_of(call), call->self);
}

/* As in JJ2+, it reads its parameters from the cell that it is made in. It has had no turn yet. */
static Actor *make_object(ScriptHost *host, uint8_t id, float x, float y)
{
    World *world = host->world;
    Object preset = jj2_object_to_read(host, as_uint(FIRST_PRESET_HANDLE + id));
    Actor *actor = jj2_actor_take_slot(world, SLOTS_KEPT_FOR_VITAL);
    if (!actor) {
        return NULL;
    }
    *actor = *preset.actor;
    Object object = object_of_actor(host, actor);
    *object.own = *preset.own;
    jj2_object_set_position(object, x, y);
    actor->serial = world->state->next_serial++;
    actor->event =
        (jj2_terrain_event(&world->terrain, actor->x, actor->y) & ~(Event)UINT8_MAX) | id;
    if (object.own->behaviour_number == 0) {
        jj2_object_set_behaviour(object, (AsValue){.pair = {0, BEHAVIOUR_DEFAULT}});
    }
    return actor;
}

static void add_object(AsCall *call)
{
    ScriptHost *host = host_of(call);
    const AsValue *args = call->args;
    if (args[0].u == 0 || !as_charge(call->vm, SPAWN_COST)) {
        return;
    }
    Actor *actor = make_object(host, (uint8_t)args[0].u, args[1].f, args[2].f);
    if (!actor) {
        return;
    }
    Object object = object_of_actor(host, actor);
    jj2_object_set_creator(host->world, object, args[3].i, args[4].i);
    if (args[5].pair.number != BEHAVIOUR_DEFAULT) {
        jj2_object_set_behaviour(object, args[5]);
    }
    call->result.i = actor_number(host->world, actor);
    jj2_object_take_turn(host, actor);
}

static void fire_bullet(AsCall *call)
{
    ScriptHost *host = host_of(call);
    const Actor *shooter = self_of(call);
    if (!shooter || (uint8_t)call->args[0].u == 0 || !as_charge(call->vm, SPAWN_COST)) {
        return;
    }
    Jj2Frame frame = jj2_script_actor_frame(host->world, shooter);
    float x = float_of_fix(shooter->x);
    float y = float_of_fix(shooter->y);
    if (frame.gun.x != 0 || frame.gun.y != 0) {
        x += (float)(shooter->facing * (frame.hot.x - frame.gun.x));
        y += (float)(frame.hot.y - frame.gun.y);
    }
    Actor *bullet = make_object(host, (uint8_t)call->args[0].u, x, y);
    if (!bullet) {
        return;
    }
    jj2_object_set_creator(host->world, object_of_actor(host, bullet),
                           actor_number(host->world, shooter), CREATOR_OBJECT);
    bullet->facing = shooter->facing;
    bullet->xs = shooter->facing * int_abs(bullet->xs);
    bullet->xa = shooter->facing * int_abs(bullet->xa);
    call->result.i = actor_number(host->world, bullet);
    jj2_object_take_turn(host, bullet);
}

static void behave(AsCall *call)
{
    Actor *actor = self_of(call);
    uint32_t cost = BEHAVE_COST;
    if (actor && actor->player_handling == HANDLING_PLAYER_SHOT) {
        cost += world_of(call)->state->pool.count;
    }
    if (actor && as_charge(call->vm, cost)) {
        jj2_object_behave(host_of(call), actor, call->args[0], call->args[1].i);
    }
}

static void delete_self(AsCall *call)
{
    if (self_of(call)) {
        jj2_actor_remove(world_of(call), self_of(call));
    }
}

static void deactivate(AsCall *call)
{
    if (self_of(call)) {
        jj2_actor_sleep(world_of(call), self_of(call));
    }
}

static void delete_numbered(AsCall *call)
{
    call->self.u = call->args[0].u + 1;
    delete_self(call);
}

static void kill_numbered(AsCall *call)
{
    Actor *actor = jj2_live_actor(host_of(call), as_uint(call->args[0].u + 1));
    if (actor) {
        actor->state = ACTOR_KILLED;
        actor->frozen_ticks = 0;
        jj2_object_behave(host_of(call), actor, (AsValue){.pair = {0, BEHAVIOUR_DEFAULT}}, false);
        jj2_actor_remove(world_of(call), actor);
    }
}

/* ---- Finding and meeting ---- */

static void find_nearest_player(AsCall *call)
{
    World *world = world_of(call);
    const Actor *actor = jj2_object_to_read(host_of(call), call->self).actor;
    int64_t least = call->args[0].i;
    call->result.i = -1;
    FOR_EACH_PLAYER (player, world->state) {
        int64_t dx = fix_floor(player->x) - fix_floor(actor->x);
        int64_t dy = fix_floor(player->y) - fix_floor(actor->y);
        if (is_in_play(player) && dx * dx + dy * dy < least) {
            least = dx * dx + dy * dy;
            call->result.i = player_index(world->state, player);
        }
    }
    bool tells_distance = call->binding->data;
    if (tells_distance) {
        call->args[1].i = (int32_t)least;
    }
}

static bool actor_collides(const World *world, const Actor *actor, const Collider *other,
                           bool always)
{
    return actor &&
           actor_meets(world, actor, other, always ? SHOT_CONTACT_PIXELS : PLAYER_CONTACT_PIXELS);
}

static void collides_with_object(AsCall *call)
{
    const Actor *other = jj2_live_actor(host_of(call), call->args[0]);
    if (other) {
        Collider collider = jj2_actor_collider(world_of(call), other);
        call->result.i = actor_collides(world_of(call), self_of(call), &collider, call->args[1].i);
    }
}

static bool player_collides(const AsCall *call, AsValue player_handle, AsValue object)
{
    const Player *player = jj2_seated_player(host_of(call), player_handle);
    if (!player) {
        return false;
    }
    Collider collider = jj2_player_collider(world_of(call), player);
    return actor_collides(world_of(call), jj2_live_actor(host_of(call), object), &collider,
                          call->args[1].i);
}

static void collides_with_player(AsCall *call)
{
    call->result.i = player_collides(call, call->args[0], call->self);
}

static void player_collides_with(AsCall *call)
{
    call->result.i = player_collides(call, call->self, call->args[0]);
}

static void bullet_hit(AsCall *call)
{
    ScriptHost *host = host_of(call);
    Actor *target = jj2_live_actor(host, call->args[0]);
    int32_t handling = call->args[1].i;
    if (!target || (handling != AS_ENEMY && handling != AS_SPECIAL && handling != AS_PICKUP)) {
        return;
    }
    Actor *bullet = self_of(call);
    Hit blow = {.kind = HIT_THING, .damage = 1};
    if (bullet) {
        blow = jj2_object_blow(host->world, object_of_actor(host, bullet));
    }
    Object object = object_of_actor(host, target);
    int32_t own_handling = jj2_object_handling(object);
    uint8_t bullet_handling = object.own->bullet_handling;
    uint8_t serial = target->serial;
    Actor *outer = host->behaving;
    host->behaving = bullet;
    jj2_object_set_handling(object, handling);
    HitResult result = jj2_actor_shot(host->world, target, &blow);
    if (target->serial == serial && object.own->bullet_handling == bullet_handling) {
        jj2_object_set_handling(object, own_handling);
    }
    host->behaving = outer;
    if (bullet && result == HIT_TAKEN) {
        bullet->state = ACTOR_EXPLODING;
    }
}

static void player_hit(AsCall *call)
{
    ScriptHost *host = host_of(call);
    Player *player = jj2_seated_player(host, call->self);
    Actor *target = jj2_live_actor(host, call->args[0]);
    call->result.i = player && target &&
                     jj2_object_meet_player(host, target, player, call->args[1].i, call->args[2].i);
}

static void player_hit_force(AsCall *call)
{
    call->result.i = jj2_player_force(world_of(call), jj2_player_of(host_of(call), call->self),
                                      jj2_live_actor(host_of(call), call->args[0]));
}

/* The distance is squared, as findNearestPlayer's is. */
static void blast(AsCall *call)
{
    World *world = world_of(call);
    const Actor *actor = self_of(call);
    if (!actor || !as_charge(call->vm, world->state->pool.count)) {
        return;
    }
    int32_t pixels = (int32_t)trig_sqrt((uint32_t)int_clamp(call->args[0].i, 0, INT32_MAX / 4));
    Hit hit = {HIT_TNT, BLAST_DAMAGE, WEAPON_TNT, .by = actor_owner(world, actor)};
    FOR_EACH_PLAYER (player, world->state) {
        if (within_pixels(player->x - actor->x, player->y - actor->y, pixels)) {
            Actor burst = {.x = shifted(player->x, int_sign(actor->x - player->x)), .y = player->y};
            jj2_catch_in_blast(world, player, &burst);
        }
    }
    jj2_hit_rivals_near(world, actor->x, actor->y, pixels, &hit);
    if (call->args[1].i) {
        jj2_hit_all_near(world, actor, pixels, &hit);
    }
}

static void ricochet(AsCall *call)
{
    call->result.i =
        self_of(call) &&
        jj2_object_ricochet(world_of(call), object_of_actor(host_of(call), self_of(call)));
}

static void unfreeze(AsCall *call)
{
    Actor *actor = self_of(call);
    if (actor) {
        actor->frozen_ticks = 0;
        jj2_effect(world_of(call), EFFECT_ICE_SHARDS, actor->x, actor->y);
        jj2_sound(world_of(call), JJ2_SOUND_SHARED_ICE_SHATTER, actor->x, actor->y);
    }
}

static void grant_pickup(AsCall *call)
{
    Player *player = jj2_seated_player(host_of(call), call->args[0]);
    if (self_of(call) && player) {
        jj2_leave_loot(world_of(call), self_of(call), player, int_max(call->args[1].i, 1));
    }
}

/* ---- The ground, and being it ---- */

/* From its origin to the edges of its frame, or else of its hitbox. */
static Box extent_of(const World *world, const Actor *actor)
{
    Collider collider = jj2_actor_collider(world, actor);
    Box box = collider_bounds(&collider);
    int32_t x = fix_floor(actor->x);
    int32_t y = fix_floor(actor->y);
    return (Box){box.left - x, box.top - y, box.right - x, box.bottom - y};
}

static void put_on_ground(AsCall *call)
{
    World *world = world_of(call);
    Actor *actor = self_of(call);
    if (!actor) {
        return;
    }
    Jj2Frame frame = jj2_script_actor_frame(world, actor);
    int32_t feet = extent_of(world, actor).bottom + 1;
    if (frame.cold.y != 0 && !actor_has(actor, TRAIT_STANDS)) {
        feet = frame.hot.y - frame.cold.y;
    }
    int32_t x = fix_floor(actor->x);
    int32_t ground = fix_floor(actor->y);
    while (ground < world->assets->map.rows * TILE && as_charge(call->vm, 1) &&
           jj2_terrain_is_open(&world->terrain, (Box){x, ground, x, ground})) {
        ground++;
    }
    actor->y = position_of_pixel(ground - feet);
}

static void become_solid(ScriptHost *host, const Actor *actor, Box extent, uint8_t solid)
{
    ScriptObject *own = jj2_script_object_of(host, actor);
    own->solid = solid;
    own->solid_left = (int16_t)int_clamp(extent.left, -MOST_SOLID_PIXELS, MOST_SOLID_PIXELS);
    own->solid_right = (int16_t)int_clamp(extent.right + 1, -MOST_SOLID_PIXELS, MOST_SOLID_PIXELS);
    own->solid_top = (int16_t)int_clamp(extent.top, -MOST_SOLID_PIXELS, MOST_SOLID_PIXELS);
    own->solid_bottom = (int16_t)int_clamp(extent.bottom, -MOST_SOLID_PIXELS, MOST_SOLID_PIXELS);
}

static void be_solid(AsCall *call)
{
    enum { PUSH_REACH_PIXELS = 2 };
    ScriptHost *host = host_of(call);
    World *world = host->world;
    Actor *actor = self_of(call);
    SolidBox solid;
    if (!actor) {
        return;
    }
    become_solid(host, actor, extent_of(world, actor), SOLID_BLOCK);
    if (!jj2_script_solid(world, actor, &solid)) {
        return;
    }
    FOR_EACH_PLAYER (player, world->state) {
        Box body = player_box(world, player);
        if (!boxes_overlap(box_grown(body, PUSH_REACH_PIXELS), solid_pixels(&solid))) {
            continue;
        }
        if (body.bottom >= solid.top && steer_x(player) == int_sign(actor->x - player->x)) {
            call->result.i = steer_x(player);
        } else if (call->args[0].i && player->mode == MODE_STOMP) {
            jj2_script_touch(world, actor, player);
        }
    }
}

static void be_platform(AsCall *call)
{
    World *world = world_of(call);
    Actor *actor = self_of(call);
    if (!actor) {
        return;
    }
    Box extent = extent_of(world, actor);
    int32_t width = int_clamp(call->args[2].i, 0, MOST_SOLID_PIXELS);
    int32_t height = int_clamp(call->args[3].i, 0, MOST_SOLID_PIXELS);
    if (width > 0) {
        extent.left = -width / 2;
        extent.right = width / 2 - 1;
    }
    if (height > 0) {
        extent.top = -height / 2;
        extent.bottom = height / 2 - 1;
    }
    become_solid(host_of(call), actor, extent, SOLID_PLATFORM);
    Fix dx = actor->x - position_of_float(call->args[0].f);
    int32_t dy = fix_floor(actor->y) - fix_floor(position_of_float(call->args[1].f));
    jj2_actor_carry_riders(world, actor, int_clamp(dx, -SPEED_MAX, SPEED_MAX),
                           int_clamp(dy, -fix_floor(SPEED_MAX), fix_floor(SPEED_MAX)));
}

static void clear_platform(AsCall *call)
{
    World *world = world_of(call);
    const Actor *actor = self_of(call);
    if (!actor) {
        return;
    }
    jj2_script_object_of(host_of(call), actor)->solid = SOLID_NONE;
    FOR_EACH_PLAYER (player, world->state) {
        if (player->riding == actor_number(world, actor)) {
            dismount(player);
        }
    }
}

static const AsBinding object_rows[] = {
    {"void behave(jjBEHAVIOR behavior = BEHAVIOR::DEFAULT, bool draw = true)", behave},
    {"void delete()", delete_self},
    {"void deactivate()", deactivate},
    {"int fireBullet(OBJECT::Object eventID) const", fire_bullet},
    {"int findNearestPlayer(int maxDistance) const", find_nearest_player},
    {"int findNearestPlayer(int maxDistance, int &out foundDistance) const", find_nearest_player,
     .data = true},
    {"bool doesCollide(const jjOBJ@ object, bool always = false) const", collides_with_object},
    {"bool doesCollide(const jjPLAYER@ player, bool always = false) const", collides_with_player},
    {"void objectHit(jjOBJ@ target, HANDLING::Player playerHandling)", bullet_hit},
    {"void blast(int maxDistance, bool blastObjects)", blast},
    {"bool ricochet()", ricochet},
    {"int unfreeze(int style)", unfreeze},
    {"void grantPickup(jjPLAYER@ player, int frequency) const", grant_pickup},
    {"void putOnGround(bool precise = false)", put_on_ground},
    {"int beSolid(bool shouldCheckForStompingLocalPlayers = false)", be_solid},
    {"void bePlatform(float xOld, float yOld, int width = 0, int height = 0)", be_platform},
    {"void clearPlatform()", clear_platform},
    {"void pathMovement()"},
};

static const AsBinding player_rows[] = {
    {"bool doesCollide(const jjOBJ@ object, bool always = false) const", player_collides_with},
    {"int getObjectHitForce(const jjOBJ@ target = null) const", player_hit_force},
    {"bool objectHit(jjOBJ@ target, int force, HANDLING::Player playerHandling)", player_hit},
};

static const AsBinding global_rows[] = {
    {"int jjAddObject(uint8 eventID, float xPixel, float yPixel, uint16 creatorID = 0, "
     "CREATOR::Type creatorType = CREATOR::OBJECT, jjBEHAVIOR behavior = BEHAVIOR::DEFAULT)",
     add_object},
    {"void jjDeleteObject(int objectID)", delete_numbered},
    {"void jjKillObject(int objectID)", kill_numbered},
};

static const AsTable tables[] = {TABLE("jjOBJ", object_rows), TABLE("jjPLAYER", player_rows),
                                 TABLE(NULL, global_rows)};

const ScriptPart jj2_script_object_methods_part = {PART_TABLES(tables)};
