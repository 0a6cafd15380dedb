/* suckers.c: the sucker, flat on the floor and blown up like a balloon. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/enemies/behaviours.h"
#include "games/jj2/sim/player/inventory.h"

enum { CRAWL, DROP };

enum {
    DROP_GRAVITY = FIX_ONE / 16,       /* Reported */
    DROP_KEEPS_SHARE = FIX(15.0 / 16), /* Reported */
    /* Guess: it crawls in jerks, on half of its twelve steps. */
    STEP_TICKS = 7,
    STEPS = 12,
    MOVING_STEPS = 7 << 4 | 7 << 9, /* A bit for each. */
    LIFT_STEP = 4,
    PLANT_STEP = 9,
};

static void drop(World *world, Actor *self)
{
    self->xs = fix_mul(self->xs, DROP_KEEPS_SHARE);
    if (!jj2_actor_walk(world, self, self->xs)) {
        self->xs = 0;
    }
    jj2_actor_fall_by(world, self, DROP_GRAVITY);
}

static void sucker_tick(World *world, Actor *self)
{
    int32_t pose = self->grounded ? CRAWL : DROP;
    if (self->pose != pose) {
        set_pose(self, pose);
    }
    if (pose == DROP) {
        drop(world, self);
        return;
    }
    self->xs = 0;
    int32_t tick = self->pose_ticks % (STEPS * STEP_TICKS);
    if (MOVING_STEPS >> tick / STEP_TICKS & 1) {
        jj2_stride_or_turn(world, self, (Gait){.speed = actor_def(self)->speed});
    }
    if (tick == LIFT_STEP * STEP_TICKS) {
        jj2_sound_among(world, JJ2_SOUND_SUCKER_PINCH_1, 3, self->x, self->y);
    } else if (tick == PLANT_STEP * STEP_TICKS) {
        jj2_sound_among(world, JJ2_SOUND_SUCKER_PLOP_1, 4, self->x, self->y);
    }
}

static const Pose sucker_poses[] = {
    [CRAWL] = {JJ2_SPRITE_SUCKER_CRAWL_FLOOR, (STEPS * STEP_TICKS), false},
    [DROP] = {JJ2_SPRITE_SUCKER_DROP, 0, false},
};

const ActorDef jj2_sucker = {
    .name = "sucker",
    ON_FOOT,
    .health = 4,
    .score = 100,
    .speed = FIX(0.51),
    .body = {8, 12, 4},
    .hitbox = {11, 17, 4},
    POSES(sucker_poses),
    .tick = sucker_tick,
};

enum { FLOAT, DEFLATE };

enum {
    CIRCLE_PIXELS = 10, /* Guess, as is the time that a circle takes */
    /* Reported */
    DEFLATE_TICKS = 21,
    DEFLATE_SPEED = FIX(3),
    DEFLATE_GAIN = FIX_ONE / 64,
    DEFLATE_SINKING = FIX_ONE / 32,
    PUFF_EVERY_TICKS = 8,
};

/* Memory. */
enum { PHASE };

static void balloon_place(const World *world, Actor *self)
{
    (void)world;
    self->y = shifted(self->y, -FIX(CIRCLE_PIXELS));
}

static void balloon_tick(World *world, Actor *self)
{
    static const Sway circle = {.across = CIRCLE_PIXELS, .down = CIRCLE_PIXELS, .ticks = 147};
    if (self->pose == FLOAT) {
        jj2_sway(self, &circle, &self->memory[PHASE]);
        return;
    }
    jj2_accelerate(self, self->facing * DEFLATE_GAIN, DEFLATE_SINKING);
    jj2_fly_between_walls(world, self);
    if (self->pose_ticks % PUFF_EVERY_TICKS == 1) {
        jj2_effect(world, EFFECT_PUFF, self->x, self->y);
    }
    if (pose_is_over(self)) {
        Actor balloon = *self;
        jj2_drop_as(world, self, EVENT_SUCKER);
        self->health = 1;
        self->xs = balloon.xs;
        self->ys = balloon.ys;
    }
}

static void balloon_die(World *world, Actor *self, const Hit *hit)
{
    bool is_burst = self->pose == DEFLATE;
    if (is_burst) {
        /* The balloon has been paid for already. */
        jj2_drop_as(world, self, EVENT_SUCKER);
    }
    if (is_burst || !hit_is_light(hit)) {
        jj2_usual_death(world, self, hit);
        return;
    }
    jj2_award(world, hit->by, self->points, self->x, self->y);
    actor_sound(world, self, JJ2_SOUND_SUCKER_DEFLATE);
    actor_face(self, hit->xs);
    self->xs = self->facing * DEFLATE_SPEED;
    self->health = 1;
    set_pose(self, DEFLATE);
}

static const Pose balloon_poses[] = {
    [FLOAT] = {JJ2_SPRITE_SUCKER_BALLOON, 70, false},
    [DEFLATE] = {JJ2_SPRITE_SUCKER_DEFLATE, DEFLATE_TICKS, true},
};

const ActorDef jj2_balloon_sucker = {
    .name = "balloon sucker",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 200,
    .body = {8, 12, 4},
    .hitbox = {15, 13, 11},
    POSES(balloon_poses),
    .place = balloon_place,
    .tick = balloon_tick,
    .die = balloon_die,
};
