#include "games/jj2/sim/actors/companion.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"

enum { FOLLOWING, DIVING, LEAVING, POSE_COUNT };

enum {
    BEHIND = FIX(55),
    ABOVE = FIX(50),
    CLOSING_SHARE = FIX(0.035),
    SIGHT_PIXELS = 260,
    SHOT_EVERY_TICKS = 37,
    SECOND_SHOT_ANGLE = 33,
    DIVE_SPEED = FIX(5.1),
    DIVE_EVERY_TICKS = 163,
    DIVE_TICKS = 56,
    DIVE_DAMAGE = 4, /* Documented */
    LEAVING_SPEED = FIX(3),
};

static const Pose green_poses[POSE_COUNT] = {
    [FOLLOWING] = {JJ2_SPRITE_GREEN_BIRD_FLAP, 28, false},
    [DIVING] = {JJ2_SPRITE_GREEN_BIRD_DIVE_LEVEL, 28, false},
    [LEAVING] = {JJ2_SPRITE_GREEN_BIRD_FLINCH, 140, true},
};

static const Pose blue_poses[POSE_COUNT] = {
    [FOLLOWING] = {JJ2_SPRITE_BLUE_BIRD_FLAP, 28, false},
    [DIVING] = {JJ2_SPRITE_BLUE_BIRD_DIVE_LEVEL, 28, false},
    [LEAVING] = {JJ2_SPRITE_BLUE_BIRD_FLINCH, 140, true},
};

static bool rams(const Actor *self)
{
    return event_param(self->event, 0, 1);
}

static Actor *companion_of(const World *world, const Player *player)
{
    FOR_EACH_ACTOR (self, world->state) {
        if (self->kind == KIND_COMPANION && self->pose != LEAVING &&
            actor_owner(world, self) == player) {
            return self;
        }
    }
    return NULL;
}

bool jj2_companion_takes_hit(World *world, const Player *player)
{
    Actor *self = companion_of(world, player);
    if (self) {
        set_pose(self, LEAVING);
        self->xs = -self->facing * LEAVING_SPEED;
        self->ys = -LEAVING_SPEED;
        jj2_effect(world, EFFECT_FEATHERS, self->x, self->y);
    }
    return self != NULL;
}

static void follow(World *world, Actor *self, Player *owner)
{
    self->x = fix_lerp(self->x, shifted(owner->x, -owner->facing * BEHIND), CLOSING_SHARE);
    self->y = fix_lerp(self->y, shifted(owner->y, -ABOVE), CLOSING_SHARE);
    actor_face(self, owner->facing);
    Actor *enemy = self->timer == 0
                       ? jj2_nearest_actor(world, TRAIT_TARGET, self->x, self->y, SIGHT_PIXELS)
                       : NULL;
    if (!enemy || int_sign(enemy->x - self->x) != self->facing) {
        return;
    }
    if (rams(self)) {
        set_pose(self, DIVING);
        self->timer = DIVE_EVERY_TICKS;
        return;
    }
    Muzzle beak = {.x = self->x, .y = self->y, .facing = self->facing, .owner = owner};
    jj2_shoot_as_bird(world, &beak);
    beak.angle = SECOND_SHOT_ANGLE;
    jj2_shoot_as_bird(world, &beak);
    self->timer = SHOT_EVERY_TICKS;
}

static void dive(World *world, Actor *self, Player *owner)
{
    Actor *enemy = jj2_nearest_actor(world, TRAIT_TARGET, self->x, self->y, SIGHT_PIXELS);
    if (!enemy || self->pose_ticks > DIVE_TICKS) {
        set_pose(self, FOLLOWING);
        return;
    }
    jj2_actor_aim(self, enemy->x, enemy->y, DIVE_SPEED);
    jj2_actor_drift(self);
    actor_face(self, self->xs);
    Collider bird = jj2_actor_collider(world, self);
    if (actor_meets(world, enemy, &bird, SHOT_CONTACT_PIXELS)) {
        jj2_actor_hit(
            world, enemy,
            &(Hit){.kind = HIT_THING, .damage = DIVE_DAMAGE, .xs = self->xs, .by = owner});
        set_pose(self, FOLLOWING);
    }
}

static void companion_tick(World *world, Actor *self)
{
    Player *owner = actor_owner(world, self);
    if (owner && self->pose != LEAVING) {
        if (self->pose == DIVING) {
            dive(world, self, owner);
        } else {
            follow(world, self, owner);
        }
    } else if (pose_is_over(self)) {
        jj2_actor_remove(world, self);
    } else {
        jj2_actor_drift(self);
    }
}

static void companion_draw(DrawContext *context, const Actor *self)
{
    jj2_draw_actor_as(context, self, &(rams(self) ? blue_poses : green_poses)[self->pose]);
}

const ActorDef jj2_companion = {
    .name = "bird",
    .traits = TRAIT_STAYS | TRAIT_IN_FRONT | TRAIT_MEETS_BY_BOX,
    .body = {10, 10, 10},
    POSES(green_poses),
    .tick = companion_tick,
    .draw = companion_draw,
};

static HitResult cage_hit(World *world, Actor *self, const Hit *hit)
{
    if (!hit->by || companion_of(world, hit->by)) {
        return HIT_TAKEN;
    }
    Actor was = *self;
    jj2_actor_remove(world, self);
    Actor *bird = jj2_actor_spawn(world, KIND_COMPANION, was.event, was.x, was.y);
    if (bird) {
        bird->owner = (uint8_t)(player_index(world->state, hit->by) + 1);
    }
    jj2_actor_spawn(world, KIND_BROKEN_CAGE, was.event, was.x, was.y);
    jj2_effect(world, EFFECT_FEATHERS, was.x, was.y);
    jj2_sound(world, JJ2_SOUND_SHARED_BIRD_WINGS_1, was.x, was.y);
    return HIT_TAKEN;
}

static void cage_draw(DrawContext *context, const Actor *self)
{
    static const Pose poses[2][2] = {
        {{JJ2_SPRITE_GREEN_BIRD_IN_CAGE, 224, false},
         {.sprite = JJ2_SPRITE_GREEN_BIRD_BROKEN_CAGE}},
        {{JJ2_SPRITE_BLUE_BIRD_IN_CAGE, 224, false}, {.sprite = JJ2_SPRITE_BLUE_BIRD_BROKEN_CAGE}},
    };
    jj2_draw_actor_as(context, self, &poses[rams(self)][self->kind == KIND_BROKEN_CAGE]);
}

const ActorDef jj2_bird_cage = {
    .name = "bird cage",
    .traits = TRAIT_CONTAINER | TRAIT_STANDS,
    .body = {15, 20, 15},
    .tick = jj2_actor_rest,
    .hit = cage_hit,
    .draw = cage_draw,
};

const ActorDef jj2_broken_cage = {
    .name = "broken cage",
    .traits = TRAIT_STANDS,
    .body = {15, 20, 15},
    .tick = jj2_actor_rest,
    .draw = cage_draw,
};
