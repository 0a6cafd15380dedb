/* shots.c: the flight of a shot, and what it strikes. `timer` is the life it has left. */
#include "games/jj2/sim/actors/shots.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/match/rivals.h"
#include "games/jj2/sim/player/blast.h"

/* `memory`: its age at its last rebound, and how many have come in quick succession. */
enum { REBOUND_AGE, QUICK_REBOUNDS };

enum {
    /* No wall is thinner, so none is skipped. */
    STRIDE = FIX(4),
    REACH_PIXELS = 4,
    FLAME_REACH_PIXELS = 9,
    REBOUND_SHARE = FIX(0.9),
    RICOCHET_REST_TICKS = 8,
    RICOCHET_SCATTER = FIX(1.7),
    BOUNCER_GRAVITY = FIX(0.22),
    MOST_QUICK_REBOUNDS = 3,
    SPIN_TICKS = 16,
    SEEKER_SIGHT_PIXELS = 260,
    SEEKER_HOMING_SPEED = FIX(2.2),
};

static bool is_weapon(const Actor *self, Weapon weapon)
{
    return self->kind == KIND_SHOT + (int32_t)weapon;
}

static Hit blow_of(const World *world, const Actor *self)
{
    const Gun *gun = jj2_gun_of(self->kind);
    return (Hit){.kind = gun->hit_kind,
                 .damage = self->damage,
                 .weapon = self->kind < KIND_SHIELD_SHOT ? (Weapon)(self->kind - KIND_SHOT)
                                                         : WEAPON_BLASTER,
                 .powered = self->pose == SHOT_POWERED,
                 .xs = self->xs,
                 .by = actor_owner(world, self)};
}

static void burst(World *world, Actor *self, bool struck)
{
    EffectKind effect = jj2_gun_of(self->kind)->burst;
    if (effect != EFFECT_NONE) {
        jj2_effect(world, effect, self->x, self->y);
    }
    if (struck && effect != EFFECT_NONE) {
        jj2_sound(world,
                  effect == EFFECT_BLAST ? JJ2_SOUND_SHARED_BOMB_BLAST
                                         : JJ2_SOUND_SHARED_SHOT_ON_WALL,
                  self->x, self->y);
    }
    if (is_weapon(self, WEAPON_RF) && struck) {
        FOR_EACH_PLAYER (player, world->state) {
            jj2_catch_in_blast(world, player, self);
        }
    }
    jj2_actor_remove(world, self);
}

static int32_t ticks_since_rebound(const Actor *self)
{
    return self->memory[REBOUND_AGE] == 0 ? INT16_MAX
                                          : self->pose_ticks - self->memory[REBOUND_AGE];
}

/* False if it cannot, and must end. */
static bool ricochet(World *world, Actor *self)
{
    if (!is_weapon(self, WEAPON_BLASTER) || ticks_since_rebound(self) < RICOCHET_REST_TICKS) {
        return false;
    }
    self->memory[REBOUND_AGE] = self->pose_ticks;
    self->xs = -fix_mul(self->xs, REBOUND_SHARE);
    self->ys =
        -fix_mul(self->ys, REBOUND_SHARE) + jj2_random(world, -RICOCHET_SCATTER, RICOCHET_SCATTER);
    actor_face(self, self->xs);
    jj2_effect(world, EFFECT_SPARK, self->x, self->y);
    jj2_sound_among(world, JJ2_SOUND_AMMO_RICOCHET_WHINE_1, 3, self->x, self->y);
    return true;
}

static Box point_at(Fix x, Fix y)
{
    return (Box){fix_floor(x), fix_floor(y), fix_floor(x), fix_floor(y)};
}

static bool rebound(World *world, Actor *self, Fix x, Fix y)
{
    bool sideways = jj2_terrain_blocks(&world->terrain, point_at(x, self->y));
    bool vertical = jj2_terrain_blocks(&world->terrain, point_at(self->x, y));
    self->xs = sideways || !vertical ? -fix_mul(self->xs, REBOUND_SHARE) : self->xs;
    self->ys = vertical || !sideways ? -fix_mul(self->ys, REBOUND_SHARE) : self->ys;
    bool is_quick = ticks_since_rebound(self) <= 2;
    self->memory[QUICK_REBOUNDS] =
        is_quick ? int_min(self->memory[QUICK_REBOUNDS], MOST_QUICK_REBOUNDS) + 1 : 1;
    self->memory[REBOUND_AGE] = self->pose_ticks;
    jj2_sound_among(world, JJ2_SOUND_AMMO_BOUNCER_FLOP_1, 6, self->x, self->y);
    return self->memory[QUICK_REBOUNDS] < MOST_QUICK_REBOUNDS;
}

/* It would enter a wall at (x, y). True if it lives on. */
static bool meet_wall(World *world, Actor *self, Fix x, Fix y)
{
    Hit blow = blow_of(world, self);
    if (jj2_blocks_hit(world, box_grown(point_at(x, y), 1), &blow)) {
        return false;
    }
    if (is_weapon(self, WEAPON_BOUNCER)) {
        return rebound(world, self, x, y);
    }
    if (is_weapon(self, WEAPON_TOASTER) && self->pose == SHOT_POWERED) {
        self->xs = self->ys = 0;
        return true;
    }
    return event_number(jj2_terrain_event(&world->terrain, x, y)) == EVENT_RICOCHET &&
           ricochet(world, self);
}

/* Its first tick takes it half a step, which is what puts the RF's measured times right. */
static bool fly(World *world, Actor *self)
{
    int32_t slowing = self->pose_ticks == 1 ? 2 : 1;
    int32_t strides = int_max(int_abs(self->xs), int_abs(self->ys)) / STRIDE + 1;
    Fix dx = self->xs / (strides * slowing);
    Fix dy = self->ys / (strides * slowing);
    for (int32_t i = 0; i < strides; i++) {
        Fix x = shifted(self->x, dx);
        Fix y = shifted(self->y, dy);
        bool blocked = jj2_terrain_blocks(&world->terrain, point_at(x, y));
        if (blocked && is_weapon(self, WEAPON_ELECTRO)) {
            Hit blow = blow_of(world, self);
            jj2_blocks_hit(world, point_at(x, y), &blow);
        } else if (blocked) {
            return meet_wall(world, self, x, y);
        }
        self->x = x;
        self->y = y;
    }
    return self->x > 0 && self->y > 0;
}

/* True if it lives on. */
static bool strike_actors(World *world, Actor *self, Box path)
{
    Hit blow = blow_of(world, self);
    Collider shot = jj2_actor_collider(world, self);
    shot.box = path;
    FOR_EACH_ACTOR (other, world->state) {
        if (!actor_can_be_hit(other) || other == self ||
            !actor_meets(world, other, &shot, SHOT_CONTACT_PIXELS)) {
            continue;
        }
        HitResult result = jj2_actor_shot(world, other, &blow);
        if (result == HIT_DEFLECTED) {
            bool is_leaving =
                is_weapon(self, WEAPON_BLASTER) && ticks_since_rebound(self) < RICOCHET_REST_TICKS;
            return is_leaving || ricochet(world, self);
        }
        if (result == HIT_TAKEN) {
            return false;
        }
    }
    return !jj2_hit_rival_with(world, &shot, &blow);
}

static void home_in(World *world, Actor *self)
{
    const Player *rival =
        jj2_nearest_rival(world, actor_owner(world, self), self->x, self->y, SEEKER_SIGHT_PIXELS);
    const Actor *enemy =
        jj2_nearest_actor(world, TRAIT_TARGET, self->x, self->y, SEEKER_SIGHT_PIXELS);
    if (rival || enemy) {
        jj2_actor_aim(self, rival ? rival->x : enemy->x, rival ? rival->y : enemy->y,
                      SEEKER_HOMING_SPEED);
        actor_face(self, self->xs);
    }
}

static void steer(World *world, Actor *self)
{
    if (is_weapon(self, WEAPON_BOUNCER)) {
        self->ys = int_min(self->ys + BOUNCER_GRAVITY, LOOSE_FALL_LIMIT);
    }
    if (is_weapon(self, WEAPON_SEEKER) &&
        self->pose_ticks % (self->pose == SHOT_POWERED ? 7 : 12) == 0) {
        home_in(world, self);
    }
}

/* A flame plays once over its life, and every other shot loops. */
static Pose pose_of(const Actor *self)
{
    if (is_weapon(self, WEAPON_TOASTER)) {
        return (Pose){self->sprite, (uint16_t)self->life_ticks, true};
    }
    return (Pose){self->sprite, SPIN_TICKS, false};
}

static void shot_tick(World *world, Actor *self)
{
    Pose pose = pose_of(self);
    jj2_actor_show_pose(world, self, &pose);
    steer(world, self);
    Box from = point_at(self->x, self->y);
    bool flies_on = fly(world, self);
    Box path = box_grown(box_around_both(from, point_at(self->x, self->y)),
                         is_weapon(self, WEAPON_TOASTER) ? FLAME_REACH_PIXELS : REACH_PIXELS);
    if (jj2_gun_of(self->kind)->hit_kind == HIT_SHOT) {
        jj2_knock_placed_pickups(world, path, self->xs);
    }
    if (!strike_actors(world, self, path) || !flies_on) {
        burst(world, self, true);
    } else if (self->timer == 0) {
        burst(world, self, false);
    }
}

/* The angle of a speed, near enough to draw by, for a picture that faces its way. */
static int32_t heading_of(const Actor *self)
{
    int32_t sum = int_abs(self->xs) / 256 + int_abs(self->ys) / 256;
    return sum == 0 ? 0 : self->facing * (self->ys / 256) * ANGLE_QUARTER / sum;
}

static void shot_draw(DrawContext *context, const Actor *self)
{
    const Gun *gun = jj2_gun_of(self->kind);

    bool is_flame = is_weapon(self, WEAPON_TOASTER);
    Pose pose = pose_of(self);
    Jj2DrawSprite *sprite = jj2_draw_actor_as(context, self, &pose);
    if (!is_flame && !is_weapon(self, WEAPON_BOUNCER)) {
        sprite->angle = heading_of(self);
    }
    jj2_draw_light(context, context->x, context->y, gun->glow_pixels / 4, gun->glow_pixels);
}

static const Pose poses[SHOT_FORMS] = {{0}};

const ActorDef jj2_shot = {
    .name = "shot",
    .traits = TRAIT_IN_FRONT,
    .body = {REACH_PIXELS, REACH_PIXELS, REACH_PIXELS},
    POSES(poses),
    .handling = HANDLING_PLAYER_SHOT,
    .preset = jj2_shot_preset,
    .tick = shot_tick,
    .draw = shot_draw,
};
