/* shots.c: the flight of a shot, and what it strikes. `pose_ticks` is its age. */
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/script/hooks.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/actors/seeker.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/match/rivals.h"
#include "games/jj2/sim/player/blast.h"

enum {
    /* No wall is thinner, so none is skipped. */
    STRIDE = FIX(4),
    /* Around its path, against whatever has no mask. */
    REACH_PIXELS = 4,
    FLAME_REACH_PIXELS = 9,
    MOST_RICOCHETS = 8,        /* Reported */
    RICOCHET_REST_TICKS = 8,   /* Documented */
    RICOCHET_SCATTER = FIX(8), /* Reported */
    FLAME_FOLLOWS_TICKS = 8,   /* Reported */
    BUBBLE_BOB_SPEED = FIX(1), /* Guess */
    BUBBLE_BOB_TICKS = 16,     /* Guess */
    SPIN_TICKS = 16,           /* Guess */
};

static const Round *round_of(const World *world, const Actor *self)
{
    return jj2_round_of(self, world->state->rule_set);
}

static Fix carried_speed(const Actor *self)
{
    return int_clamp(self->memory[SHOT_CARRIED_SPEED], -SPEED_MAX, SPEED_MAX);
}

static Fix sideways_speed(const Actor *self)
{
    return self->xs + carried_speed(self);
}

static Hit blow_of(const World *world, const Actor *self)
{
    HitKind kind = self->memory[SHOT_FLAGS] & SHOT_BURNS ? HIT_FIRE : HIT_SHOT;
    if (jj2_gun_of(self)->hit_kind == HIT_ICE) {
        kind = HIT_ICE;
    }
    return (Hit){.kind = kind,
                 .damage = self->damage,
                 .weapon = (Weapon)int_clamp(self->memory[SHOT_WEAPON] - 1, 0, WEAPON_COUNT - 1),
                 .powered = shot_is_powered(self),
                 .xs = int_clamp(sideways_speed(self), -SPEED_MAX, SPEED_MAX),
                 .by = actor_owner(world, self)};
}

static void burst(World *world, Actor *self, bool struck)
{
    /* A script that wraps this behaviour looks for the state, so the end waits a tick. */
    if (actor_has(self, TRAIT_SCRIPTED) && self->state != ACTOR_EXPLODING) {
        self->state = ACTOR_EXPLODING;
        return;
    }
    EffectKind effect = jj2_gun_of(self)->burst;
    bool has_own_picture = world->script && jj2_script_play_kill_animation(world, self);
    if (effect != EFFECT_NONE && !has_own_picture) {
        jj2_effect(world, effect, self->x, self->y);
    }
    if (struck && effect != EFFECT_NONE) {
        jj2_sound(world,
                  effect == EFFECT_BLAST ? JJ2_SOUND_SHARED_BOMB_BLAST
                                         : JJ2_SOUND_SHARED_SHOT_ON_WALL,
                  self->x, self->y);
    }
    if (shot_flies_as(self, WEAPON_RF) && struck) {
        FOR_EACH_PLAYER (player, world->state) {
            jj2_catch_in_blast(world, player, self);
        }
    }
    jj2_actor_remove(world, self);
}

static bool has_just_ricocheted(const Actor *self)
{
    return self->memory[SHOT_RICOCHETS] > 0 &&
           self->memory[SHOT_TICKS_SINCE_RICOCHET] < RICOCHET_REST_TICKS;
}

/* False if it cannot, and must end. */
static bool ricochet(World *world, Actor *self)
{
    if (!jj2_gun_of(self)->ricochets || has_just_ricocheted(self) ||
        self->memory[SHOT_RICOCHETS] >= MOST_RICOCHETS) {
        return false;
    }
    self->memory[SHOT_RICOCHETS]++;
    self->memory[SHOT_TICKS_SINCE_RICOCHET] = 0;
    Fix scatter = jj2_random(world, -RICOCHET_SCATTER, RICOCHET_SCATTER);
    if (sideways_speed(self) == 0) {
        /* Guess: one that was fired upwards comes back down. */
        self->ys = -self->ys;
        self->ya = -self->ya;
        self->xs = scatter;
    } else {
        self->xs = -self->xs;
        self->xa = -self->xa;
        self->memory[SHOT_CARRIED_SPEED] = -carried_speed(self);
        self->ys = int_clamp(self->ys + scatter, -SPEED_MAX, SPEED_MAX);
    }
    if (self->sprite == jj2_look_of(self)->upright) {
        self->sprite = (uint16_t)jj2_look_of(self)->level;
    }
    actor_face(self, sideways_speed(self));
    jj2_effect(world, EFFECT_SPARK, self->x, self->y);
    jj2_sound_among(world, JJ2_SOUND_AMMO_RICOCHET_WHINE_1, 3, self->x, self->y);
    return true;
}

static bool is_wall(const World *world, Fix x, Fix y)
{
    return jj2_terrain_blocks(&world->terrain, box_of_point(x, y));
}

/* False after its last bounce. */
static bool bounce(World *world, Actor *self, Fix x, Fix y)
{
    const Round *round = round_of(world, self);
    bool sideways = is_wall(world, x, self->y);
    bool vertical = is_wall(world, self->x, y);
    if (sideways || !vertical) {
        self->xs = int_clamp(-fix_mul(self->xs, round->rebound_share), -SPEED_MAX, SPEED_MAX);
        self->memory[SHOT_CARRIED_SPEED] = -carried_speed(self);
        /* Reported: a powered one mostly presses on against the wall, and so climbs it. */
        if (!shot_is_powered(self) || jj2_chance(world, 25)) {
            self->xa = -self->xa;
        }
    }
    if (vertical || !sideways) {
        self->ys = int_clamp(-fix_mul(self->ys, round->rebound_share), -SPEED_MAX, SPEED_MAX);
    }
    jj2_sound_among(world, JJ2_SOUND_AMMO_BOUNCER_FLOP_1, 6, self->x, self->y);
    COUNT_UP(self->memory[SHOT_BOUNCES], round->most_bounces);
    return self->memory[SHOT_BOUNCES] < round->most_bounces;
}

/* It would enter a wall at (x, y). True if it lives on. */
static bool meet_wall(World *world, Actor *self, Fix x, Fix y)
{
    Hit blow = blow_of(world, self);
    if (jj2_blocks_hit(world, box_grown(box_of_point(x, y), 1), &blow)) {
        return false;
    }
    if (shot_flies_as(self, WEAPON_BOUNCER)) {
        return bounce(world, self, x, y);
    }
    if (shot_flies_as(self, WEAPON_TOASTER) && shot_is_powered(self)) {
        self->xs = self->ys = self->xa = self->ya = 0;
        self->memory[SHOT_CARRIED_SPEED] = 0;
        return true;
    }
    if (event_number(jj2_terrain_event(&world->terrain, x, y)) == EVENT_RICOCHET &&
        ricochet(world, self)) {
        return true;
    }
    /* It bursts on the wall's face, from which a blast's reach is counted. */
    for (int32_t i = 0; i < fix_floor(STRIDE) && !is_wall(world, self->x, self->y); i++) {
        self->x = int_approach(self->x, x, FIX_ONE);
        self->y = int_approach(self->y, y, FIX_ONE);
    }
    return false;
}

/* True if it lives on. */
static bool fly(World *world, Actor *self)
{
    Fix xs = sideways_speed(self);
    Fix from_x = self->x;
    Fix from_y = self->y;
    Fix ys = self->ys;
    int32_t strides = int_max(int_abs(xs), int_abs(ys)) / STRIDE + 1;
    for (int32_t i = 1; i <= strides; i++) {
        Fix x = shifted(from_x, (Fix)((int64_t)xs * i / strides));
        Fix y = shifted(from_y, (Fix)((int64_t)ys * i / strides));
        if (is_wall(world, x, y)) {
            if (!shot_flies_as(self, WEAPON_ELECTRO)) {
                return meet_wall(world, self, x, y);
            }
            Hit blow = blow_of(world, self);
            jj2_blocks_hit(world, box_of_point(x, y), &blow);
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
    bool pierces = self->memory[SHOT_FLAGS] & SHOT_PIERCES;
    FOR_EACH_ACTOR (other, world->state) {
        if (!actor_can_be_hit(other) || other == self || (pierces && other->flash_ticks > 0) ||
            !actor_meets(world, other, &shot, SHOT_CONTACT_PIXELS)) {
            continue;
        }
        HitResult result = jj2_actor_shot(world, other, &blow);
        if (result == HIT_DEFLECTED) {
            return has_just_ricocheted(self) || ricochet(world, self);
        }
        if (result == HIT_TAKEN && !pierces) {
            return false;
        }
    }
    return !jj2_hit_rival_with(world, &shot, &blow);
}

static void gain_speed(const World *world, Actor *self)
{
    const Round *round = round_of(world, self);
    Fix top = param_or(round->top_speed, SPEED_MAX);
    self->xs = int_clamp(self->xs + self->xa, -top, top);
    if (round->top_drop != 0) {
        self->ys = int_clamp(self->ys + self->ya, -SPEED_MAX, round->top_drop);
    } else {
        self->ys = int_clamp(self->ys + self->ya, -top, top);
    }
    if (jj2_gun_of(self)->carry == CARRY_FADING) {
        self->memory[SHOT_CARRIED_SPEED] =
            int_approach(carried_speed(self), 0, world->rules->shot_carry_fade);
    }
}

static void nudge_down(const World *world, Actor *self, Fix distance)
{
    Fix y = shifted(self->y, distance);
    if (!is_wall(world, self->x, y)) {
        self->y = y;
    }
}

static void steer(World *world, Actor *self)
{
    const Player *owner = actor_owner(world, self);
    if (shot_flies_as(self, WEAPON_SEEKER)) {
        jj2_seek(world, self);
    } else if (shot_flies_as(self, WEAPON_TOASTER) && owner &&
               self->pose_ticks <= FLAME_FOLLOWS_TICKS) {
        /* A young flame rises and falls with whoever fired it. */
        nudge_down(world, self, int_max(owner->ys, -world->rules->travel_limit));
    } else if (self->kind == KIND_SHIELD_SHOT + SHIELD_WATER) {
        Fix wave = trig_cos(angle_at_tick(self->pose_ticks, BUBBLE_BOB_TICKS));
        nudge_down(world, self, fix_mul(wave, BUBBLE_BOB_SPEED));
    }
}

/* A flame or a bubble plays once over its life, and every other shot loops. */
static Pose pose_of(const Actor *self)
{
    if (shot_flies_as(self, WEAPON_TOASTER) || self->kind == KIND_SHIELD_SHOT + SHIELD_WATER) {
        return (Pose){self->sprite, (uint16_t)self->life_ticks, true};
    }
    return (Pose){self->sprite, SPIN_TICKS, false};
}

static void shot_tick(World *world, Actor *self)
{
    if (self->state == ACTOR_EXPLODING) {
        burst(world, self, self->pose_ticks <= self->life_ticks);
        return;
    }
    /* Fitted to Share2.j2m: it neither moves nor strikes on the tick when it is fired. */
    if (self->pose_ticks == 1) {
        return;
    }
    Pose pose = pose_of(self);
    jj2_actor_show_pose(world, self, &pose);
    COUNT_UP(self->memory[SHOT_TICKS_SINCE_RICOCHET], INT16_MAX);
    gain_speed(world, self);
    steer(world, self);
    Box from = box_of_point(self->x, self->y);
    bool flies_on = fly(world, self);
    Box path = box_grown(box_around_both(from, box_of_point(self->x, self->y)),
                         shot_flies_as(self, WEAPON_TOASTER) ? FLAME_REACH_PIXELS : REACH_PIXELS);
    if (jj2_gun_of(self)->hit_kind == HIT_SHOT) {
        jj2_knock_placed_pickups(world, path, sideways_speed(self));
    }
    bool is_players = self->player_handling == HANDLING_PLAYER_SHOT;
    if ((is_players && !strike_actors(world, self, path)) || !flies_on) {
        burst(world, self, true);
    } else if (self->pose_ticks > self->life_ticks) {
        burst(world, self, false);
    }
}

/* The angle of its flight, near enough to draw by, for a picture that faces its way. */
static int32_t heading_of(const Actor *self)
{
    int32_t sum = int_abs(sideways_speed(self)) / 256 + int_abs(self->ys) / 256;
    return sum == 0 ? 0 : self->facing * (self->ys / 256) * ANGLE_QUARTER / sum;
}

static void shot_draw(DrawContext *context, const Actor *self)
{
    const Gun *gun = jj2_gun_of(self);
    Pose pose = pose_of(self);
    Jj2DrawSprite *sprite = jj2_draw_actor_as(context, self, &pose);
    bool is_round = pose.once || shot_flies_as(self, WEAPON_BOUNCER);
    if (!is_round && self->sprite != jj2_look_of(self)->upright) {
        sprite->angle = heading_of(self);
    }
    jj2_draw_light(context, context->x, context->y, gun->glow_pixels / 4, gun->glow_pixels);
}

const ActorDef jj2_shot = {
    .name = "shot",
    .traits = TRAIT_IN_FRONT,
    .body = {REACH_PIXELS, REACH_PIXELS, REACH_PIXELS},
    .handling = HANDLING_PLAYER_SHOT,
    .preset = jj2_shot_preset,
    .tick = shot_tick,
    .draw = shot_draw,
};
