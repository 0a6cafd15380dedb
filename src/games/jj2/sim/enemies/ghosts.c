/* ghosts.c: the ghost, and the spark in its two skins. All pass through walls. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/behaviours.h"

enum { DRIFT, WIND_UP, SWOOP, PULL_UP, GO_HOME };

enum {
    GHOST_SEEN_PIXELS = 200,
    SWOOP_TICKS = 93,
    SWOOP_SHARE = FIX(0.033),
    REST_LEAST_TICKS = 233,
    REST_MOST_TICKS = 303,
};

/* Memory. The goal is measured from home. */
enum { PHASE, GOAL_X, GOAL_Y };

static void drift(World *world, Actor *self)
{
    static const Sway eight = {.across = 10, .down = 10, .ticks = 367, .figure_of_eight = true};
    jj2_sway(self, &eight, &self->memory[PHASE]);
    const Player *prey = player_near_home(world, self, GHOST_SEEN_PIXELS);
    if (prey && self->timer == 0) {
        face_player(self, prey);
        self->memory[GOAL_X] = prey->x - self->home_x;
        self->memory[GOAL_Y] = prey->y - self->home_y;
        set_pose(self, WIND_UP);
        actor_sound(world, self, JJ2_SOUND_GHOST_STRIKE);
    } else if (prey) {
        jj2_mutter(world, self, JJ2_SOUND_GHOST_MOAN_1, 3);
    }
}

static void ghost_tick(World *world, Actor *self)
{
    if (self->pose == DRIFT) {
        drift(world, self);
    } else if (self->pose == SWOOP) {
        jj2_ease_to(self, shifted(self->home_x, self->memory[GOAL_X]),
                    shifted(self->home_y, self->memory[GOAL_Y]), SWOOP_SHARE);
        if (self->pose_ticks >= SWOOP_TICKS) {
            set_pose(self, PULL_UP);
        }
    } else if (self->pose != GO_HOME) {
        pose_leads_to(self, self->pose + 1);
    } else if (jj2_fly_to(self, self->home_x, self->home_y, actor_def(self)->speed)) {
        set_pose(self, DRIFT);
        self->memory[PHASE] = 0;
        wait_between(world, self, REST_LEAST_TICKS, REST_MOST_TICKS);
    }
}

static void ghost_die(World *world, Actor *self, const Hit *hit)
{
    actor_sound(world, self, JJ2_SOUND_GHOST_DYING);
    jj2_usual_death(world, self, hit);
}

static void ghost_draw(DrawContext *context, const Actor *self)
{
    Jj2DrawSprite *sprite = jj2_draw_actor(context, self);
    if (sprite->paint == JJ2_PAINT_PLAIN) {
        sprite->paint = JJ2_PAINT_TRANSLUCENT;
    }
}

static const Pose ghost_poses[] = {
    [DRIFT] = {JJ2_SPRITE_GHOST_DRIFT, 70, false},
    [WIND_UP] = {JJ2_SPRITE_GHOST_SWOOP_WINDUP, 18, true},
    [SWOOP] = {JJ2_SPRITE_GHOST_SWOOP, 0, false},
    [PULL_UP] = {JJ2_SPRITE_GHOST_SWOOP_FINISH, 18, true},
    [GO_HOME] = {JJ2_SPRITE_GHOST_DRIFT, 70, false},
};

const ActorDef jj2_ghost = {
    .name = "ghost",
    .traits = TRAITS_OF_FLYER,
    .health = 2,
    .score = 300,
    .speed = FIX(1.7), /* Guess: on the way home. */
    .body = {15, 18, 18},
    POSES(ghost_poses),
    .wake = jj2_wake_either_way,
    .tick = ghost_tick,
    .die = ghost_die,
    .draw = ghost_draw,
};

enum {
    SPARK_SEEN_PIXELS = 180,
    SPARK_COAST_PIXELS = 100,
    SPARK_EASE_SHARE = FIX(0.08), /* Guess */
    /* Guess: without it, one that came to rest near a player would never stir again. */
    SPARK_COAST_SHARE = FIX(0.01),
};

/* The original's is known to hold still while it is watched. */
static void spark_tick(World *world, Actor *self)
{
    static const Fix speeds[DIFFICULTY_COUNT] = {FIX(1.7), FIX(3), FIX(4.3)};
    const Player *prey = player_near(world, self, SPARK_SEEN_PIXELS);
    if (prey && int_sign(self->x - prey->x) != prey->facing) {
        bool coasts = player_near(world, self, SPARK_COAST_PIXELS);
        jj2_steer_to(self, prey->x, prey->y, speeds[world->state->difficulty],
                     coasts ? SPARK_COAST_SHARE : SPARK_EASE_SHARE);
        actor_face(self, self->xs);
    } else {
        jj2_lose_speed(self, SPARK_EASE_SHARE);
    }
    jj2_actor_drift(self);
}

#define SPARK                                                                                      \
    .traits = TRAITS_OF_FLYER, .health = 1, .score = 100, .body = {12, 12, 12}, .tick = spark_tick

const ActorDef jj2_spark = {.name = "spark", SPARK, ONE_POSE(.sprite = JJ2_SPRITE_SPARK_DRIFT)};
const ActorDef jj2_arcade_ghost = {
    .name = "arcade ghost", SPARK, ONE_POSE(.sprite = JJ2_SPRITE_ARCADE_GHOST_DRIFT)};
