/* suckers.c: the sucker, flat on the floor and blown up like a balloon. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/enemies/behaviours.h"
#include "games/jj2/sim/player/inventory.h"

enum { CRAWL, DROP };

enum {
    STEP_TICKS = 7,
    STEPS = 12,
    MOVING_STEPS = 7 << 4 | 7 << 9, /* A bit for each. */
    LIFT_STEP = 4,
    PLANT_STEP = 9,
};

static void sucker_tick(World *world, Actor *self)
{
    int32_t pose = self->grounded ? CRAWL : DROP;
    if (self->pose != pose) {
        set_pose(self, pose);
    }
    int32_t tick = self->pose_ticks % (STEPS * STEP_TICKS);
    if (pose == DROP || MOVING_STEPS >> tick / STEP_TICKS & 1) {
        jj2_patroller_tick(world, self);
    }
    if (pose == CRAWL && tick == LIFT_STEP * STEP_TICKS) {
        jj2_sound_among(world, JJ2_SOUND_SUCKER_PINCH_1, 3, self->x, self->y);
    } else if (pose == CRAWL && tick == PLANT_STEP * STEP_TICKS) {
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

enum { CIRCLE_PIXELS = 10, DEFLATE_SPEED = FIX(2.6), PUFF_EVERY_TICKS = 8 };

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
    jj2_fly_between_walls(world, self);
    if (self->pose_ticks % PUFF_EVERY_TICKS == 1) {
        jj2_effect(world, EFFECT_PUFF, self->x, self->y);
    }
    if (pose_is_over(self)) {
        jj2_drop_as(world, self, EVENT_SUCKER);
        self->health = 1;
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
    [DEFLATE] = {JJ2_SPRITE_SUCKER_DEFLATE, 39, true},
};

const ActorDef jj2_balloon_sucker = {
    .name = "balloon sucker",
    .traits = TRAITS_OF_FLYER | TUNED_FOR_BOXES,
    .health = 1,
    .score = 200,
    .body = {8, 12, 4},
    .hitbox = {15, 13, 11},
    POSES(balloon_poses),
    .place = balloon_place,
    .tick = balloon_tick,
    .die = balloon_die,
};
