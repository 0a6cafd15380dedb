/* swoopers.c: enemies that wait at home, sally out at a player, and go back. */
#include "games/jj2/sim/enemies/behaviours.h"

enum { WAIT, SALLY, GO_HOME };

/* The bat */

enum { BAT_STIR = GO_HOME + 1, BAT_UNFOLD, BAT_FOLD };

enum { BAT_WAKE_PIXELS = 120, BAT_FOLLOW_PIXELS = 320 };

static void bat_fly(World *world, Actor *self)
{
    Fix speed = actor_def(self)->speed;
    int32_t sight = self->pose == SALLY ? BAT_FOLLOW_PIXELS : BAT_WAKE_PIXELS;
    const Player *prey = player_near_home(world, self, sight);
    /* Both poses are one picture, so the wings keep their beat. */
    switch_pose(self, prey ? SALLY : GO_HOME);
    if (self->pose_ticks % USUAL_CYCLE_TICKS == 1) {
        actor_sound(world, self, JJ2_SOUND_BAT_WINGBEAT);
    }
    if (prey) {
        jj2_fly_to(self, prey->x, prey->y, speed);
    } else if (jj2_fly_to(self, self->home_x, self->home_y, speed)) {
        set_pose(self, BAT_FOLD);
    }
}

static void bat_tick(World *world, Actor *self)
{
    static const uint8_t next[] = {
        [BAT_STIR] = BAT_UNFOLD, [BAT_UNFOLD] = SALLY, [BAT_FOLD] = WAIT};
    if (self->pose >= BAT_STIR) {
        pose_leads_to(self, next[self->pose]);
    } else if (self->pose != WAIT) {
        bat_fly(world, self);
    } else if (player_near_home(world, self, BAT_WAKE_PIXELS)) {
        set_pose(self, BAT_STIR);
    }
}

static const Pose bat_poses[] = {
    [WAIT] = {JJ2_SPRITE_BAT_HANG, 0, false},
    [SALLY] = {JJ2_SPRITE_BAT_FLAP, 0, false},
    [GO_HOME] = {JJ2_SPRITE_BAT_FLAP, 0, false},
    [BAT_STIR] = {JJ2_SPRITE_BAT_UNFOLD_1, 18, true},
    [BAT_UNFOLD] = {JJ2_SPRITE_BAT_UNFOLD_2, 18, true},
    [BAT_FOLD] = {JJ2_SPRITE_BAT_FOLD_UP, 0, true},
};

const ActorDef jj2_bat = {
    .name = "bat",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 100,
    .speed = FIX(0.86),
    .body = {12, 12, 12},
    POSES(bat_poses),
    .tick = bat_tick,
};

/* The raven */

enum { RAVEN_TURN = GO_HOME + 1 };

enum {
    RAVEN_SEEN_PIXELS = 300,
    RAVEN_SWOOP_TICKS = 93,
    RAVEN_AIM_HEIGHT = FIX(30),
    RAVEN_RETURN_SPEED = FIX(1.7),
    RAVEN_REST_TICKS = 140,
};

/* Memory. The goal is measured from home. */
enum { PHASE, GOAL_X, GOAL_Y };

static void raven_wait(World *world, Actor *self)
{
    static const Sway bob = {.down = 6, .ticks = 183};
    jj2_sway(self, &bob, &self->memory[PHASE]);
    const Player *prey = self->timer == 0 ? player_near_home(world, self, RAVEN_SEEN_PIXELS) : NULL;
    if (!prey) {
        return;
    }
    set_pose(self, int_sign(prey->x - self->x) == -self->facing ? RAVEN_TURN : SALLY);
    self->memory[GOAL_X] = prey->x - self->home_x;
    self->memory[GOAL_Y] = prey->y - self->home_y - RAVEN_AIM_HEIGHT;
}

static void raven_tick(World *world, Actor *self)
{
    if (self->pose == WAIT) {
        raven_wait(world, self);
    } else if (self->pose == RAVEN_TURN) {
        if (pose_leads_to(self, SALLY)) {
            actor_face(self, -self->facing);
        }
    } else if (self->pose == SALLY) {
        jj2_fly_to(self, shifted(self->home_x, self->memory[GOAL_X]),
                   shifted(self->home_y, self->memory[GOAL_Y]), actor_def(self)->speed);
        if (self->pose_ticks >= RAVEN_SWOOP_TICKS) {
            set_pose(self, GO_HOME);
        }
    } else if (jj2_fly_to(self, self->home_x, self->home_y, RAVEN_RETURN_SPEED)) {
        set_pose(self, WAIT);
        self->timer = RAVEN_REST_TICKS;
    }
}

static const Pose raven_poses[] = {
    [WAIT] = {JJ2_SPRITE_RAVEN_HOVER, 0, false},
    [SALLY] = {JJ2_SPRITE_RAVEN_SWOOP, 0, false},
    [GO_HOME] = {JJ2_SPRITE_RAVEN_HOVER, 0, false},
    [RAVEN_TURN] = {JJ2_SPRITE_RAVEN_TURN_ROUND, 18, true},
};

const ActorDef jj2_raven = {
    .name = "raven",
    .traits = TRAITS_OF_FLYER,
    .health = 2,
    .score = 300,
    .speed = FIX(3.4),
    .body = {16, 14, 14},
    POSES(raven_poses),
    .wake = jj2_wake_either_way,
    .tick = raven_tick,
};

/* The fish */

enum { FISH_COAST = GO_HOME + 1 };

enum {
    FISH_SEEN_PIXELS = 320,
    FISH_ACCELERATION = FIX(0.08),
    FISH_BRAKE_SHARE = FIX(0.034),
    FISH_COAST_TICKS = 70, /* Guess: by then it has lost nine tenths of its speed. */
    FISH_REST_TICKS = 280,
    FISH_DEPTH = FIX(8),
};

/* Memory. */
enum { THRUST_X, THRUST_Y };

static void fish_wait(World *world, Actor *self)
{
    const Player *prey = self->timer == 0 ? player_near(world, self, FISH_SEEN_PIXELS) : NULL;
    if (prey && jj2_under_water(world, prey->y)) {
        face_player(self, prey);
        jj2_actor_aim(self, prey->x, prey->y, FISH_ACCELERATION);
        self->memory[THRUST_X] = self->xs;
        self->memory[THRUST_Y] = self->ys;
        set_pose(self, SALLY);
    }
}

static void fish_tick(World *world, Actor *self)
{
    if (!jj2_under_water(world, self->y)) {
        jj2_actor_fall(world, self);
        return;
    }
    Fix top = shifted(world->state->water_y, FISH_DEPTH);
    if (self->pose == WAIT) {
        fish_wait(world, self);
    } else if (self->pose == SALLY) {
        jj2_accelerate(self, self->memory[THRUST_X], self->memory[THRUST_Y]);
        jj2_fly_between_walls(world, self);
        pose_leads_to(self, FISH_COAST);
    } else if (self->pose == FISH_COAST) {
        jj2_lose_speed(self, FISH_BRAKE_SHARE);
        jj2_fly_between_walls(world, self);
        pose_leads_to(self, GO_HOME);
    } else if (jj2_fly_to(self, self->home_x, int_max(self->home_y, top), actor_def(self)->speed)) {
        set_pose(self, WAIT);
        self->timer = FISH_REST_TICKS;
    }
    self->y = int_max(self->y, top);
}

static const Pose fish_poses[] = {
    [WAIT] = {JJ2_SPRITE_FISH_DRIFT, FISH_COAST_TICKS, false},
    [SALLY] = {JJ2_SPRITE_FISH_DART, 58, true},
    [GO_HOME] = {JJ2_SPRITE_FISH_DRIFT, 0, false},
    [FISH_COAST] = {JJ2_SPRITE_FISH_DRIFT, FISH_COAST_TICKS, false},
};

const ActorDef jj2_fish = {
    .name = "fish",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 100,
    .speed = FIX(2.6),
    .body = {14, 10, 10},
    POSES(fish_poses),
    .wake = jj2_wake_either_way,
    .tick = fish_tick,
};
