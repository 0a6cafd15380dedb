/* insects.c: the bee, the dragonfly, the swarm and the butterfly. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/behaviours.h"
#include "games/jj2/sim/enemies/paths.h"

/* The bee */

enum { BEE_HOVER, BEE_TURN };

enum {
    BEE_SEEN_PIXELS = 300,
    BEE_CHASE_TICKS = 128,
    BEE_RETURN_TICKS = 105,
    BEE_CHASE_SHARE = FIX(0.0017),
    BEE_RETURN_SHARE = FIX(0.0086),
    BEE_OVERSHOOT = FIX(2.6),
};

/* Memory. The goal is measured from home. */
enum { PHASE, GOAL_X, GOAL_Y };

static void bee_look(World *world, Actor *self)
{
    const Player *prey = player_near_home(world, self, BEE_SEEN_PIXELS);
    if (!prey) {
        return;
    }
    self->memory[GOAL_X] = fix_mul(prey->x - self->home_x, BEE_OVERSHOOT);
    self->memory[GOAL_Y] = fix_mul(prey->y - self->home_y, BEE_OVERSHOOT);
    self->timer = BEE_CHASE_TICKS + BEE_RETURN_TICKS;
    if (int_sign(prey->x - self->x) == -self->facing) {
        set_pose(self, BEE_TURN);
    }
}

static void bee_tick(World *world, Actor *self)
{
    static const Sway circle = {.across = 16, .down = 16, .ticks = 147};
    if (self->timer == 0) {
        bee_look(world, self);
    }
    if (self->timer > BEE_RETURN_TICKS) {
        jj2_ease_to(self, shifted(self->home_x, self->memory[GOAL_X]),
                    shifted(self->home_y, self->memory[GOAL_Y]), BEE_CHASE_SHARE);
        jj2_sound_loop(world, JJ2_SOUND_BEE_BUZZ, self->x, self->y);
    } else {
        jj2_ease_to(self, self->home_x, self->home_y, BEE_RETURN_SHARE);
    }
    jj2_sway(self, &circle, &self->memory[PHASE]);
    jj2_keep_out_of_water(world, self);
    if (self->pose == BEE_TURN && pose_leads_to(self, BEE_HOVER)) {
        actor_face(self, -self->facing);
    }
}

static const Pose bee_poses[] = {
    [BEE_HOVER] = {JJ2_SPRITE_BEE_HOVER, 12, false},
    [BEE_TURN] = {JJ2_SPRITE_BEE_TURN_ROUND, 20, true},
};

const ActorDef jj2_bee = {
    .name = "bee",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 200,
    .body = {10, 14, 15},
    POSES(bee_poses),
    .wake = jj2_wake_either_way,
    .tick = bee_tick,
};

/* The dragonfly */

enum { DRAGONFLY_HOVER, DRAGONFLY_DART };

enum {
    DRAGONFLY_SEEN_PIXELS = 320,
    DART_ACCELERATION = FIX(0.1),
    DART_LEAST_TICKS = 47,
    DART_MOST_TICKS = 70,
    DART_BRAKE_SHARE = FIX(0.1),
    HOVER_LEAST_TICKS = 152,
    HOVER_MOST_TICKS = 233,
    TWITCH_EVERY_TICKS = 23,  /* Guess */
    TWITCH_SPEED = FIX(0.35), /* Guess */
};

/* Memory. */
enum { THRUST_X, THRUST_Y };

static void dragonfly_wake(World *world, Actor *self)
{
    jj2_wake_either_way(world, self);
    wait_between(world, self, HOVER_LEAST_TICKS, HOVER_MOST_TICKS);
}

static void dragonfly_hover(World *world, Actor *self)
{
    jj2_lose_speed(self, DART_BRAKE_SHARE);
    const Player *prey = self->timer == 0 ? player_near(world, self, DRAGONFLY_SEEN_PIXELS) : NULL;
    if (prey) {
        face_player(self, prey);
        jj2_actor_aim(self, prey->x, prey->y, DART_ACCELERATION);
        self->memory[THRUST_X] = self->xs;
        self->memory[THRUST_Y] = self->ys;
        set_pose(self, DRAGONFLY_DART);
        wait_between(world, self, DART_LEAST_TICKS, DART_MOST_TICKS);
    } else if (self->pose_ticks % TWITCH_EVERY_TICKS == 0) {
        Fix across = jj2_random(world, -TWITCH_SPEED, TWITCH_SPEED);
        jj2_accelerate(self, across, jj2_random(world, -TWITCH_SPEED, TWITCH_SPEED));
    }
}

static void dragonfly_tick(World *world, Actor *self)
{
    if (self->pose == DRAGONFLY_HOVER) {
        dragonfly_hover(world, self);
    } else if (self->timer > 0) {
        jj2_accelerate(self, self->memory[THRUST_X], self->memory[THRUST_Y]);
        jj2_sound_loop(world, JJ2_SOUND_DRAGONFLY_BUZZ, self->x, self->y);
    } else {
        set_pose(self, DRAGONFLY_HOVER);
        wait_between(world, self, HOVER_LEAST_TICKS, HOVER_MOST_TICKS);
    }
    jj2_fly_between_walls(world, self);
    jj2_keep_out_of_water(world, self);
}

static const Pose dragonfly_poses[] = {
    [DRAGONFLY_HOVER] = {JJ2_SPRITE_DRAGONFLY_HOVER, 18, false},
    [DRAGONFLY_DART] = {JJ2_SPRITE_DRAGONFLY_HOVER, 18, false},
};

const ActorDef jj2_dragonfly = {
    .name = "dragonfly",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 200,
    .body = {8, 8, 8},
    .hitbox = {17, 11, 11},
    POSES(dragonfly_poses),
    .wake = dragonfly_wake,
    .tick = dragonfly_tick,
};

/* The swarm is one actor, with a bee for each point of health. Every figure is a guess. */

enum { SWARM_SEEN_PIXELS = 200, SWARM_PIXELS = 16, SWARM_MOST_BEES = 8, SWARM_TURN_TICKS = 50 };

static void swarm_tick(World *world, Actor *self)
{
    const Player *prey = player_near_home(world, self, SWARM_SEEN_PIXELS);
    jj2_fly_to(self, prey ? prey->x : self->home_x, prey ? prey->y : self->home_y,
               actor_def(self)->speed);
    jj2_keep_out_of_water(world, self);
    if (prey) {
        jj2_sound_loop(world, JJ2_SOUND_BEE_BUZZ, self->x, self->y);
    }
}

static void swarm_draw(DrawContext *context, const Actor *self)
{
    for (int32_t i = 0; i < int_min(self->health, SWARM_MOST_BEES); i++) {
        /* Each has its own pace and tilt, so that they never line up. */
        int32_t angle = angle_at_tick(self->pose_ticks, (uint32_t)(SWARM_TURN_TICKS + 7 * i)) +
                        i * ANGLE_TURN * 3 / SWARM_MOST_BEES;
        Jj2DrawSprite *bee = jj2_draw_actor(context, self);
        bee->x += pixels_by(trig_sin(angle), SWARM_PIXELS);
        bee->y += pixels_by(trig_cos(angle + i * ANGLE_TURN / SWARM_MOST_BEES), SWARM_PIXELS);
        bee->mirrored = trig_cos(angle) < 0;
    }
}

const ActorDef jj2_bee_swarm = {
    .name = "bee swarm",
    .traits = TRAITS_OF_FLYER,
    .health = 5,
    .score = 200,
    .speed = FIX(1),
    .body = {SWARM_PIXELS, SWARM_PIXELS, SWARM_PIXELS},
    ONE_POSE(.sprite = JJ2_SPRITE_BEE_SWARM_TINY_BEE, .ticks = 12),
    .tick = swarm_tick,
    .draw = swarm_draw,
};

/* The butterfly. With no speed among its parameters, it stays where it is. */

static void butterfly_place(const World *world, Actor *self)
{
    (void)world;
    jj2_path_start(self, 0);
}

static void butterfly_tick(World *world, Actor *self)
{
    jj2_path_follow(world, self);
}

static void butterfly_draw(DrawContext *context, const Actor *self)
{
    enum { BOB_PIXELS = 4, BOB_TICKS = 45 };
    jj2_draw_actor(context, self)->y +=
        pixels_by(trig_sin(angle_at_tick(self->pose_ticks, BOB_TICKS)), BOB_PIXELS);
}

const ActorDef jj2_butterfly = {
    .name = "butterfly",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 10,
    .body = {10, 10, 10},
    ONE_POSE(.sprite = JJ2_SPRITE_BUTTERFLY_FLUTTER),
    .place = butterfly_place,
    .tick = butterfly_tick,
    .draw = butterfly_draw,
};
