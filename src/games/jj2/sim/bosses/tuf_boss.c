/* tuf_boss.c: the big turtle with a flail that comes back to him. */
#include "games/jj2/sim/bosses/boss.h"

enum { MARCH = BOSS_AT_REST + 1, THROW, AWAIT_FLAIL, CATCH };

enum {
    /* Measured */
    SIGHT_PIXELS = 512,
    DECIDE_EVERY_TICKS = 8,
    LEAST_MARCH_TICKS = 70,
    THROW_TICKS = 19 * 5,
    RELEASE_TICK = 75,
    /* Guess: it makes the documented three seconds the mean. */
    THROW_ONE_IN = 16,
    FLAIL_PIXELS = 500,
    FLAIL_OUT_TICKS = 35,
    FLAIL_LIFE_TICKS = 560,
    FLAIL_TURN_SHARE = FIX(0.08), /* Guess */
    CATCH_PIXELS = 24,
};

/* Memory. */
enum { FLAIL };

static void march(Actor *self)
{
    set_pose(self, MARCH);
    self->timer = LEAST_MARCH_TICKS;
}

static void release_flail(World *world, Actor *self)
{
    Actor *flail = jj2_spawn_part(world, self, KIND_FLAIL, 0);
    if (!flail) {
        return;
    }
    const Player *foe = player_near(world, self, FLAIL_PIXELS);
    Fix far_x = shifted(self->x, self->facing * FIX(FLAIL_PIXELS));
    flail->xs = ((foe ? foe->x : far_x) - self->x) / FLAIL_OUT_TICKS;
    flail->ys = foe ? (foe->y - self->y) / FLAIL_OUT_TICKS : 0;
    flail->timer = FLAIL_LIFE_TICKS;
    self->memory[FLAIL] = jj2_actor_handle(world, flail);
    actor_sound(world, self, JJ2_SOUND_TUF_BOSS_RELEASE);
}

static void advance(World *world, Actor *self)
{
    if (self->grounded) {
        jj2_stride(world, self, (Gait){.speed = actor_def(self)->speed});
    }
    const Player *foe = player_near(world, self, SIGHT_PIXELS);
    if (!foe || world->state->tick % DECIDE_EVERY_TICKS != 0) {
        return;
    }
    face_player(self, foe);
    if (self->timer == 0 && jj2_random(world, 1, THROW_ONE_IN) == 1) {
        set_pose(self, THROW);
        actor_sound(world, self, JJ2_SOUND_TUF_BOSS_SWING);
    }
}

static void tuf_boss_tick(World *world, Actor *self)
{
    jj2_boss_fall(world, self);
    if (self->pose == MARCH) {
        advance(world, self);
    } else if (self->pose == THROW) {
        if (self->pose_ticks == RELEASE_TICK) {
            release_flail(world, self);
        }
        pose_leads_to(self, AWAIT_FLAIL);
    } else if (self->pose == AWAIT_FLAIL) {
        if (!jj2_actor_of_handle(world, self->memory[FLAIL])) {
            set_pose(self, CATCH);
        }
    } else if (self->pose == CATCH ? pose_is_over(self) : fight_is_on(world)) {
        face_player(self, boss_foe(world, self));
        march(self);
    }
}

static const Pose poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_TUF_BOSS_STAND, 0, false},
    [MARCH] = {JJ2_SPRITE_TUF_BOSS_MARCH, 70, false},
    [THROW] = {JJ2_SPRITE_TUF_BOSS_THROW, THROW_TICKS, true},
    [AWAIT_FLAIL] = {JJ2_SPRITE_TUF_BOSS_STAND, 0, false},
    [CATCH] = {JJ2_SPRITE_TUF_BOSS_CATCH, 0, true},
};

const ActorDef jj2_tuf_boss = {
    .name = "tuf boss",
    .traits = TRAITS_OF_BOSS | TRAIT_STANDS,
    .health = 100,
    .score = 5000,
    .speed = FIX(1.5),
    .body = {15, 24, 24},
    .hitbox = {20, 30, 24},
    POSES(poses),
    .tick = tuf_boss_tick,
    .touch = jj2_boss_touch,
    .hit = jj2_tough_boss_hit,
    .die = jj2_boss_explode,
};

static void flail_tick(World *world, Actor *self)
{
    const Actor *boss = jj2_boss_of_part(world, self, EVENT_TUF_BOSS);
    if (!boss || self->timer == 0) {
        jj2_missile_end(world, self);
        return;
    }
    if (self->pose_ticks > FLAIL_OUT_TICKS) {
        if (within_pixels(boss->x - self->x, boss->y - self->y, CATCH_PIXELS)) {
            actor_sound(world, self, JJ2_SOUND_TUF_BOSS_CATCH);
            jj2_actor_remove(world, self);
            return;
        }
        jj2_steer_to(self, boss->x, boss->y, actor_def(self)->speed, FLAIL_TURN_SHARE);
    }
    jj2_actor_drift(self);
}

const ActorDef jj2_flail = {
    .name = "flail",
    .traits = TRAIT_HURTS | TRAIT_STAYS,
    .speed = FIX(6), /* Guess: on the way back. */
    .body = {10, 10, 10},
    ONE_POSE(.sprite = JJ2_SPRITE_TUF_BOSS_FLAIL, .ticks = 20),
    .tick = flail_tick,
};
