/* insects.c: the bee, the dragonfly, the swarm and the butterfly. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/behaviours.h"
#include "games/jj2/sim/enemies/paths.h"

/* The bee */

enum { BEE_CIRCLE, BEE_CHASE, BEE_RETURN };

/* Reported, but for the time that a bob takes, which is a guess. */
enum {
    BEE_CIRCLE_PIXELS = 16,
    BEE_CIRCLE_TICKS = 128,
    BEE_BOB_PIXELS = 4,
    BEE_BOB_TICKS = 32,
    BEE_SEEN_PIXELS = 256,
    BEE_CHASE_TICKS = 141,
    BEE_RETURN_TICKS = 64,
};

/* From its home, at this age of its circling. */
static Fix bee_circle_x(uint32_t ticks)
{
    return jj2_wave(BEE_CIRCLE_PIXELS, ticks, BEE_CIRCLE_TICKS);
}

static Fix bee_circle_y(const World *world, uint32_t ticks)
{
    return jj2_wave(BEE_CIRCLE_PIXELS, ticks + BEE_CIRCLE_TICKS / 4, BEE_CIRCLE_TICKS) +
           jj2_wave(BEE_BOB_PIXELS, world->state->tick, BEE_BOB_TICKS);
}

static void bee_tick(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, BEE_SEEN_PIXELS);
    if (self->pose == BEE_CIRCLE) {
        jj2_place_from_home(self, bee_circle_x(self->pose_ticks),
                            bee_circle_y(world, self->pose_ticks));
        if (prey) {
            set_pose(self, BEE_CHASE);
            self->xs = self->ys = 0;
        }
    } else if (self->pose == BEE_CHASE) {
        if (prey) {
            jj2_give_chase(world, self, prey);
        }
        actor_face(self, self->xs);
        jj2_actor_drift(self);
        jj2_sound_loop(world, JJ2_SOUND_BEE_BUZZ, self->x, self->y);
        if (self->pose_ticks >= BEE_CHASE_TICKS) {
            set_pose(self, BEE_RETURN);
            actor_face(self, self->home_x - self->x);
        }
    } else if (jj2_glide_to(self, self->home_x, shifted(self->home_y, bee_circle_y(world, 0)),
                            BEE_RETURN_TICKS)) {
        set_pose(self, BEE_CIRCLE);
    }
    jj2_keep_out_of_water(world, self);
}

static const Pose bee_poses[] = {
    [BEE_CIRCLE] = {JJ2_SPRITE_BEE_HOVER, 12, false},
    [BEE_CHASE] = {JJ2_SPRITE_BEE_HOVER, 12, false},
    [BEE_RETURN] = {JJ2_SPRITE_BEE_HOVER, 12, false},
};

const ActorDef jj2_bee = {
    .name = "bee",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 200,
    .body = {10, 14, 15},
    POSES(bee_poses),
    .tick = bee_tick,
};

/* The dragonfly */

enum { DRAGONFLY_REST, DRAGONFLY_APPROACH, DRAGONFLY_HOVER, DRAGONFLY_DIVE, DRAGONFLY_RETURN };

/* Reported. Measured: that it flies straight, which side it takes, its one dive, and its frames. */
enum {
    REST_BOB_PIXELS = 5,
    REST_BOB_TICKS = 96,
    DRAGONFLY_SEEN_PIXELS = 128,
    APPROACH_SPEED = FIX(2.8),
    STATION_GAP = FIX(96),
    STATION_HEIGHT = FIX(62),
    STATION_SLACK_PIXELS = 16,
    HOVER_BOB_HALF_PIXELS = 9,
    HOVER_BOB_TICKS = 16,
    DIVE_TICKS = 140,
    DIVE_BEYOND = FIX(84),
    DIVE_BELOW = FIX(57),
    RETURN_SPEED = FIX(5),
    REST_CYCLE_TICKS = 4 * 6,
    AWAKE_CYCLE_TICKS = 4 * 2,
};

enum {
    /* Fitted to Share2.j2m, where he runs into one that would otherwise have risen out of his way.
     */
    REACTION_TICKS = 6,
    DRAGONFLY_LOST_PIXELS = 1024, /* Guess */
};

/* Memory: how long it has seen him, the side of him that it keeps to, and two points in whole
 * pixels. */
enum { TICKS_SEEN, SIDE, FROM_X, FROM_Y, GOAL_X, GOAL_Y };

static Fix remembered(const Actor *self, int32_t slot)
{
    return position_of_pixel(self->memory[slot]);
}

static void set_goal(Actor *self, Fix x, Fix y)
{
    self->memory[GOAL_X] = fix_round(x);
    self->memory[GOAL_Y] = fix_round(y);
}

static Fix station_x(const Actor *self, const Player *prey)
{
    return shifted(prey->x, int_sign(self->memory[SIDE]) * STATION_GAP);
}

static void approach(Actor *self, const Player *prey)
{
    set_pose(self, DRAGONFLY_APPROACH);
    set_goal(self, station_x(self, prey), shifted(prey->y, -STATION_HEIGHT));
}

static void dragonfly_rest(World *world, Actor *self)
{
    jj2_place_from_home(self, 0, jj2_wave(REST_BOB_PIXELS, self->pose_ticks, REST_BOB_TICKS));
    const Player *prey = player_near(world, self, DRAGONFLY_SEEN_PIXELS);
    if (!prey) {
        self->memory[TICKS_SEEN] = 0;
        return;
    }
    if (self->memory[TICKS_SEEN] < REACTION_TICKS) {
        self->memory[TICKS_SEEN]++;
        return;
    }
    self->memory[TICKS_SEEN] = 0;
    int32_t own_side = self->x < prey->x ? -1 : 1;
    self->memory[SIDE] = int_abs(self->x - prey->x) < STATION_GAP ? -own_side : own_side;
    approach(self, prey);
}

static void dragonfly_hover(World *world, Actor *self)
{
    Fix y = remembered(self, GOAL_Y);
    self->y = shifted(y, jj2_wave(HOVER_BOB_HALF_PIXELS, self->pose_ticks, HOVER_BOB_TICKS) / 2);
    const Player *prey = player_near(world, self, DRAGONFLY_LOST_PIXELS);
    face_player(self, prey);
    if (!prey) {
        set_pose(self, DRAGONFLY_RETURN);
    } else if (!player_near_home(world, self, DRAGONFLY_SEEN_PIXELS)) {
        set_pose(self, DRAGONFLY_DIVE);
        self->memory[FROM_X] = fix_round(self->x);
        self->memory[FROM_Y] = fix_round(self->y);
        set_goal(self, shifted(prey->x, self->facing * DIVE_BEYOND), shifted(prey->y, DIVE_BELOW));
    } else if (!within_pixels(station_x(self, prey) - self->x,
                              shifted(prey->y, -STATION_HEIGHT) - y, STATION_SLACK_PIXELS)) {
        approach(self, prey);
    }
}

static void dragonfly_dive(Actor *self)
{
    /* Guess: the easing is half a cosine. */
    int32_t ticks = int_min(self->pose_ticks, DIVE_TICKS);
    Fix share = (FIX_ONE - trig_cos(ticks * ANGLE_HALF / DIVE_TICKS)) / 2;
    self->x = fix_lerp(remembered(self, FROM_X), remembered(self, GOAL_X), share);
    self->y = fix_lerp(remembered(self, FROM_Y), remembered(self, GOAL_Y), share);
    if (ticks == DIVE_TICKS) {
        set_pose(self, DRAGONFLY_RETURN);
    }
}

static void dragonfly_tick(World *world, Actor *self)
{
    switch (self->pose) {
    case DRAGONFLY_REST:
        dragonfly_rest(world, self);
        break;
    case DRAGONFLY_APPROACH:
        if (jj2_fly_to(self, remembered(self, GOAL_X), remembered(self, GOAL_Y), APPROACH_SPEED)) {
            set_pose(self, DRAGONFLY_HOVER);
        }
        break;
    case DRAGONFLY_HOVER:
        dragonfly_hover(world, self);
        break;
    case DRAGONFLY_DIVE:
        dragonfly_dive(self);
        break;
    default:
        if (jj2_close_on(self, self->home_x, self->home_y, RETURN_SPEED, RETURN_SPEED)) {
            set_pose(self, DRAGONFLY_REST);
        }
    }
    if (self->pose != DRAGONFLY_REST) {
        jj2_sound_loop(world, JJ2_SOUND_DRAGONFLY_BUZZ, self->x, self->y);
    }
}

static const Pose dragonfly_poses[] = {
    [DRAGONFLY_REST] = {JJ2_SPRITE_DRAGONFLY_HOVER, REST_CYCLE_TICKS, false},
    [DRAGONFLY_APPROACH] = {JJ2_SPRITE_DRAGONFLY_HOVER, AWAKE_CYCLE_TICKS, false},
    [DRAGONFLY_HOVER] = {JJ2_SPRITE_DRAGONFLY_HOVER, AWAKE_CYCLE_TICKS, false},
    [DRAGONFLY_DIVE] = {JJ2_SPRITE_DRAGONFLY_HOVER, AWAKE_CYCLE_TICKS, false},
    [DRAGONFLY_RETURN] = {JJ2_SPRITE_DRAGONFLY_HOVER, AWAKE_CYCLE_TICKS, false},
};

const ActorDef jj2_dragonfly = {
    .name = "dragonfly",
    .traits = TRAITS_OF_FLYER,
    .health = 1,
    .score = 200,
    .body = {8, 8, 8},
    .hitbox = {17, 11, 11},
    POSES(dragonfly_poses),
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
