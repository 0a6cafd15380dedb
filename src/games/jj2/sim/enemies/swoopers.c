/* swoopers.c: enemies that wait at home, sally out at a player, and go back. */
#include "games/jj2/sim/enemies/behaviours.h"

enum { WAIT, SALLY, GO_HOME };

/* The bat */

enum { BAT_STIR = GO_HOME + 1, BAT_UNFOLD, BAT_FOLD };

/* Reported */
enum {
    BAT_WAKE_PIXELS = 125,
    BAT_FOLLOW_PIXELS = 256,
    BAT_SPEED_ACROSS = FIX(1.5),
    BAT_SPEED_DOWN = FIX(2),
};

static void bat_fly(World *world, Actor *self)
{
    int32_t sight = self->pose == SALLY ? BAT_FOLLOW_PIXELS : BAT_WAKE_PIXELS;
    const Player *prey = player_near_home(world, self, sight);
    /* Both poses are one picture, so the wings keep their beat. */
    switch_pose(self, prey ? SALLY : GO_HOME);
    if (self->pose_ticks % USUAL_CYCLE_TICKS == 1) {
        actor_sound(world, self, JJ2_SOUND_BAT_WINGBEAT);
    }
    if (prey) {
        jj2_close_on(self, prey->x, prey->y, BAT_SPEED_ACROSS, BAT_SPEED_DOWN);
    } else if (jj2_close_on(self, self->home_x, self->home_y, BAT_SPEED_ACROSS, BAT_SPEED_DOWN)) {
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
    .body = {12, 12, 12},
    POSES(bat_poses),
    .tick = bat_tick,
};

/* The raven */

enum { RAVEN_PATROL = GO_HOME + 1 };

/* Reported. Measured: the height of its patrol, and the speed of its return. */
enum {
    RAVEN_WAKE_PIXELS = 192,
    RAVEN_PATROL_HEIGHT = FIX(64),
    RAVEN_GAIN = FIX(0.035),
    RAVEN_TOP_SPEED = FIX(2.4),
    RAVEN_PATROL_TICKS = 176,
    RAVEN_GLIDE_GAP = FIX(40),
    RAVEN_GLIDE_TICKS = 76,
    RAVEN_GLIDE_SPEED = FIX(1),
    RAVEN_GLIDE_SINKING = FIX(0.5),
    RAVEN_RETURN_SPEED = FIX(5),
};

/* Guess */
enum { RAVEN_FOLLOW_PIXELS = 512, RAVEN_CLIMB_SPEED = FIX(1) };

static void raven_patrol(World *world, Actor *self)
{
    const Player *prey = player_near_home(world, self, RAVEN_FOLLOW_PIXELS);
    Fix gap = (prey ? prey->x : self->home_x) - self->x;
    self->xs = int_approach(self->xs, int_sign(gap) * RAVEN_TOP_SPEED, RAVEN_GAIN);
    self->ys = int_clamp(shifted(self->home_y, -RAVEN_PATROL_HEIGHT) - self->y, -RAVEN_CLIMB_SPEED,
                         RAVEN_CLIMB_SPEED);
    actor_face(self, self->xs);
    jj2_actor_drift(self);
    if (self->pose_ticks >= RAVEN_PATROL_TICKS && is_ahead(self, prey) &&
        int_abs(gap) < RAVEN_GLIDE_GAP) {
        set_pose(self, SALLY);
        self->xs = self->facing * RAVEN_GLIDE_SPEED;
        self->ys = RAVEN_GLIDE_SINKING;
    }
}

static void raven_tick(World *world, Actor *self)
{
    if (self->pose == WAIT) {
        if (player_near(world, self, RAVEN_WAKE_PIXELS)) {
            set_pose(self, RAVEN_PATROL);
        }
    } else if (self->pose == RAVEN_PATROL) {
        raven_patrol(world, self);
    } else if (self->pose == SALLY) {
        jj2_actor_drift(self);
        pose_leads_to(self, GO_HOME);
    } else if (jj2_close_on(self, self->home_x, shifted(self->home_y, -RAVEN_PATROL_HEIGHT),
                            RAVEN_RETURN_SPEED, RAVEN_RETURN_SPEED)) {
        set_pose(self, RAVEN_PATROL);
        self->xs = 0;
    }
}

static const Pose raven_poses[] = {
    [WAIT] = {JJ2_SPRITE_RAVEN_HOVER, 0, false},
    [SALLY] = {JJ2_SPRITE_RAVEN_SWOOP, RAVEN_GLIDE_TICKS, true},
    [GO_HOME] = {JJ2_SPRITE_RAVEN_HOVER, 0, false},
    [RAVEN_PATROL] = {JJ2_SPRITE_RAVEN_HOVER, 0, false},
};

const ActorDef jj2_raven = {
    .name = "raven",
    .traits = TRAITS_OF_FLYER,
    .health = 2,
    .score = 300,
    .body = {16, 14, 14},
    POSES(raven_poses),
    .tick = raven_tick,
};

/* The fish */

/* Reported. Measured: its figure of eight, and its speed in a dart. */
enum {
    FISH_FIGURE_PIXELS = 64,
    FISH_REST_TICKS = 280,
    FISH_SEEN_PIXELS = 320,
    FISH_DART_TICKS = 100,
    FISH_DART_DIVISOR = 64,
    FISH_RETURN_TICKS = 64,
};

enum { FISH_DEPTH = FIX(8) }; /* Guess */

static void fish_wait(World *world, Actor *self)
{
    jj2_trace_figure_of_eight(self, FISH_FIGURE_PIXELS);
    const Player *prey = player_near(world, self, FISH_SEEN_PIXELS);
    if (prey && self->pose_ticks > FISH_REST_TICKS) {
        face_player(self, prey);
        self->xs = (prey->x - self->x) / FISH_DART_DIVISOR;
        self->ys = (prey->y - self->y) / FISH_DART_DIVISOR;
        set_pose(self, SALLY);
    }
}

static void fish_tick(World *world, Actor *self)
{
    /* Measured: out of water it does not move. */
    if (!jj2_under_water(world, self->y)) {
        return;
    }
    if (self->pose == WAIT) {
        fish_wait(world, self);
    } else if (self->pose == SALLY) {
        jj2_actor_drift(self);
        if (pose_leads_to(self, GO_HOME)) {
            actor_face(self, self->home_x - self->x);
        }
    } else if (jj2_glide_to(self, self->home_x, shifted(self->home_y, FIX(FISH_FIGURE_PIXELS)),
                            FISH_RETURN_TICKS)) {
        set_pose(self, WAIT);
    }
    self->y = int_max(self->y, shifted(world->state->water_y, FISH_DEPTH));
}

static const Pose fish_poses[] = {
    [WAIT] = {JJ2_SPRITE_FISH_DRIFT, 70, false},
    [SALLY] = {JJ2_SPRITE_FISH_DART, FISH_DART_TICKS, true},
    [GO_HOME] = {JJ2_SPRITE_FISH_DRIFT, 0, false},
};

const ActorDef jj2_fish = {
    .name = "fish",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 100,
    .body = {14, 10, 10},
    POSES(fish_poses),
    .tick = fish_tick,
};
