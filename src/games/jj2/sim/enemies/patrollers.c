/* patrollers.c: enemies that walk to and fro, and take no notice of players.
 *
 * Their speeds are guesses, unless marked. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/enemies/behaviours.h"

const ActorDef jj2_tuf_turtle = {
    .name = "tuf turtle",
    ON_FOOT,
    .health = 4,
    .score = 500,
    .speed = FIX(0.86),
    .body = {15, 20, 20},
    .hitbox = {18, 26, 20},
    ONE_POSE(.sprite = JJ2_SPRITE_TUF_TURTLE_MARCH, .ticks = 70),
    .tick = jj2_patroller_tick,
};

static void crab_tick(World *world, Actor *self)
{
    jj2_patroller_tick(world, self);
    jj2_mutter(world, self, JJ2_SOUND_CRAB_BOSS_CRAB_STEP_1, 2);
}

const ActorDef jj2_crab = {
    .name = "crab",
    ON_FOOT,
    .health = 3,
    .score = 300,
    .speed = FIX(0.6),
    .body = {13, 10, 10},
    .hitbox = {16, 14, 10},
    ONE_POSE(.sprite = JJ2_SPRITE_CRAB_BOSS_CRAB_SCUTTLE, .ticks = 58),
    .tick = crab_tick,
};

/* A hit sheds one handful of bones, and its death this many more. */
enum { BONE_HANDFULS = 3, BONE_HANDFUL_GAP = FIX(10) };

static HitResult skeleton_hit(World *world, Actor *self, const Hit *hit)
{
    if (hit->damage > 0) {
        jj2_effect(world, EFFECT_BONES, self->x, self->y);
        jj2_sound_among(world, JJ2_SOUND_SKELETON_RATTLE_1, 6, self->x, self->y);
    }
    return jj2_usual_hit(world, self, hit);
}

static void skeleton_die(World *world, Actor *self, const Hit *hit)
{
    for (int32_t i = 1; i <= BONE_HANDFULS; i++) {
        jj2_effect(world, EFFECT_BONES, self->x, shifted(self->y, -i * BONE_HANDFUL_GAP));
    }
    jj2_usual_death(world, self, hit);
}

const ActorDef jj2_skeleton = {
    .name = "skeleton",
    ON_FOOT,
    .health = 3,
    .score = 200,
    .speed = FIX(0.6),
    .body = {15, 15, 15},
    .hitbox = {15, 30, 15},
    ONE_POSE(.sprite = JJ2_SPRITE_SKELETON_SHAMBLE, .ticks = 117),
    .tick = jj2_patroller_tick,
    .hit = skeleton_hit,
    .die = skeleton_die,
};

enum { SCUTTLE, PAUSE };

/* Guess */
enum {
    SCUTTLE_LEAST_TICKS = 327,
    SCUTTLE_MOST_TICKS = 420,
    PAUSE_LEAST_TICKS = 82,
    PAUSE_MOST_TICKS = 222,
};

static void helmut_wake(World *world, Actor *self)
{
    wait_between(world, self, SCUTTLE_LEAST_TICKS, SCUTTLE_MOST_TICKS);
}

static void scuttle(World *world, Actor *self)
{
    /* Reported. Measured: the event that stops enemies counts only to the right of his home. */
    Gait gait = {.speed = FIX(0.91), .look_ahead_pixels = 13};
    if (self->x <= self->home_x) {
        gait.look_ahead_pixels = 0;
    }
    jj2_walk_about(world, self, gait);
}

static void helmut_tick(World *world, Actor *self)
{
    if (self->timer > 0 && self->pose == SCUTTLE) {
        scuttle(world, self);
    } else if (self->timer > 0) {
        jj2_actor_fall(world, self);
    } else if (self->pose == SCUTTLE) {
        set_pose(self, PAUSE);
        wait_between(world, self, PAUSE_LEAST_TICKS, PAUSE_MOST_TICKS);
    } else {
        set_pose(self, SCUTTLE);
        actor_face(self, -self->facing);
        wait_between(world, self, SCUTTLE_LEAST_TICKS, SCUTTLE_MOST_TICKS);
    }
}

static const Pose helmut_poses[] = {
    [SCUTTLE] = {JJ2_SPRITE_HELMUT_SCUTTLE, 58, false},
    [PAUSE] = {JJ2_SPRITE_HELMUT_PAUSE, 58, false},
};

const ActorDef jj2_helmut = {
    .name = "Helmut",
    .traits = TRAITS_OF_WALKER,
    .health = 1,
    .score = 100,
    .body = {14, 13, 13},
    POSES(helmut_poses),
    .wake = helmut_wake,
    .tick = helmut_tick,
};
