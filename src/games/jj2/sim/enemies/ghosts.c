/* ghosts.c: the ghost, and the spark in its two skins. All pass through walls. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/behaviours.h"

enum { DRIFT, WIND_UP, SWOOP, PULL_UP, GO_HOME };

/* Reported */
enum {
    FIGURE_PIXELS = 16,
    REST_TICKS = 281,
    GHOST_SEEN_PIXELS = 181,
    BAND_BITS = FIX_BITS + 3, /* It attacks only a player in its own band of 8 rows of pixels. */
    SWOOP_TICKS = 71,
    SWOOP_GAIN = FIX_ONE / 16,
    SWOOP_HEIGHT_DIVISOR = 256,
    BRAKE_SHARE = FIX_ONE / 8,
    RETURN_TICKS = 64,
};

enum { SWOOP_SEEN_PIXELS = 512 }; /* Guess */

static void drift(World *world, Actor *self)
{
    jj2_trace_figure_of_eight(self, FIGURE_PIXELS);
    const Player *prey = player_near(world, self, GHOST_SEEN_PIXELS);
    if (!prey) {
        return;
    }
    jj2_mutter(world, self, JJ2_SOUND_GHOST_MOAN_1, 3);
    if (self->pose_ticks < REST_TICKS) {
        return;
    }
    face_player(self, prey);
    if (prey->y >> BAND_BITS == self->y >> BAND_BITS) {
        set_pose(self, WIND_UP);
        self->xs = self->ys = 0;
        actor_sound(world, self, JJ2_SOUND_GHOST_STRIKE);
    }
}

static void swoop(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, SWOOP_SEEN_PIXELS);
    jj2_accelerate(self, self->facing * SWOOP_GAIN,
                   prey ? (prey->y - self->y) / SWOOP_HEIGHT_DIVISOR : 0);
    jj2_actor_drift(self);
    if (self->pose_ticks >= SWOOP_TICKS) {
        set_pose(self, PULL_UP);
    }
}

static void ghost_tick(World *world, Actor *self)
{
    switch (self->pose) {
    case DRIFT:
        drift(world, self);
        break;
    case WIND_UP:
        pose_leads_to(self, SWOOP);
        break;
    case SWOOP:
        swoop(world, self);
        break;
    case PULL_UP:
        jj2_lose_speed(self, BRAKE_SHARE);
        jj2_actor_drift(self);
        if (pose_leads_to(self, GO_HOME)) {
            actor_face(self, self->home_x - self->x);
        }
        break;
    default:
        if (jj2_glide_to(self, self->home_x, shifted(self->home_y, FIX(FIGURE_PIXELS)),
                         RETURN_TICKS)) {
            set_pose(self, DRIFT);
        }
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
    .body = {15, 18, 18},
    POSES(ghost_poses),
    .tick = ghost_tick,
    .die = ghost_die,
    .draw = ghost_draw,
};

/* Reported */
enum { SPARK_SEEN_PIXELS = 256, SPARK_NEAREST_PIXELS = 16, SPARK_BRAKE_SHARE = FIX_ONE / 32 };

static void spark_tick(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, SPARK_SEEN_PIXELS);
    bool is_unwatched = prey && int_sign(self->x - prey->x) != prey->facing;
    if (is_unwatched && !is_within(self, prey, SPARK_NEAREST_PIXELS)) {
        jj2_give_chase(world, self, prey);
        actor_face(self, self->xs);
    } else {
        jj2_lose_speed(self, SPARK_BRAKE_SHARE);
    }
    jj2_actor_drift(self);
}

#define SPARK                                                                                      \
    .traits = TRAITS_OF_FLYER, .health = 1, .score = 100, .body = {12, 12, 12}, .tick = spark_tick

const ActorDef jj2_spark = {.name = "spark", SPARK, ONE_POSE(.sprite = JJ2_SPRITE_SPARK_DRIFT)};
const ActorDef jj2_arcade_ghost = {
    .name = "arcade ghost", SPARK, ONE_POSE(.sprite = JJ2_SPRITE_ARCADE_GHOST_DRIFT)};
