/* lizards.c: the lizard, on foot and under a rotor. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/missiles.h"
#include "games/jj2/sim/player/inventory.h"

static void lizard_tick(World *world, Actor *self)
{
    jj2_patroller_tick(world, self);
    bool festive = self->kind == EVENT_XMAS_LIZARD;
    jj2_mutter(world, self, festive ? JJ2_SOUND_XMAS_LIZARD_MUTTER_1 : JJ2_SOUND_LIZARD_MUTTER_1,
               4);
}

/* The speed is Reported. */
#define LIZARD(set)                                                                                \
    ON_FOOT, .health = 1, .score = 100, .speed = FIX(1), .body = {15, 9, 21},                      \
             .hitbox = {16, 24, 21}, ONE_POSE(.sprite = set##_STRIDE, .ticks = 96),                \
             .tick = lizard_tick

const ActorDef jj2_lizard = {.name = "lizard", LIZARD(JJ2_SPRITE_LIZARD)};
const ActorDef jj2_xmas_lizard = {.name = "Christmas lizard", LIZARD(JJ2_SPRITE_XMAS_LIZARD)};

enum { DOZE, HANG, THROW };

enum {
    WAKE_PIXELS = 128, /* Measured */
    /* Reported */
    STATION_GAP = FIX(100),
    STATION_HEIGHT = FIX(80),
    GAIN = FIX_ONE / 32,
    BRAKE_SHARE = FIX_ONE / 32,
    BOMB_PIXELS = 128,
    BOMB_REST_TICKS = 71,
    /* Guess */
    FOLLOW_PIXELS = 360,
    STATION_SLACK = FIX(16),
    TOP_SPEED = FIX(2),
    THROW_TICKS = 70,
    RELEASE_TICK = TICK_OF_FRAME(12, 13, THROW_TICKS),
};

static const Throw bomb = {.kind = EVENT_BOMB, .ahead = 34, .down = -12, .xs = FIX(0.7)};

/* On one axis: it speeds up towards a stretch that it is outside, and slows down within it. */
static Fix speed_towards(Fix speed, Fix offset, Fix least, Fix most)
{
    if (offset < least) {
        return int_min(speed + GAIN, TOP_SPEED);
    }
    if (offset > most) {
        return int_max(speed - GAIN, -TOP_SPEED);
    }
    return speed - fix_mul(speed, BRAKE_SHARE);
}

static void keep_station(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, FOLLOW_PIXELS);
    if (!prey) {
        jj2_lose_speed(self, BRAKE_SHARE);
        return;
    }
    if (self->pose == HANG) {
        face_player(self, prey);
    }
    Fix gap = self->x < prey->x ? -STATION_GAP : STATION_GAP;
    self->xs = speed_towards(self->xs, self->x - prey->x, gap - STATION_SLACK, gap + STATION_SLACK);
    self->ys = speed_towards(self->ys, self->y - prey->y, -STATION_HEIGHT, -STATION_HEIGHT / 2);
}

static void flying_lizard_tick(World *world, Actor *self)
{
    jj2_sound_loop(world, JJ2_SOUND_SHARED_ROTOR_LOOP, self->x, self->y);
    if (self->pose == DOZE) {
        if (player_near(world, self, WAKE_PIXELS)) {
            switch_pose(self, HANG);
            self->timer = BOMB_REST_TICKS;
        }
        return;
    }
    keep_station(world, self);
    jj2_fly_between_walls(world, self);
    if (self->pose == THROW) {
        if (self->pose_ticks == RELEASE_TICK) {
            jj2_throw(world, self, &bomb);
        }
        if (pose_leads_to(self, HANG)) {
            self->timer = BOMB_REST_TICKS;
        }
    } else if (self->timer == 0 && player_near(world, self, BOMB_PIXELS)) {
        set_pose(self, THROW);
    }
}

static void flying_lizard_die(World *world, Actor *self, const Hit *hit)
{
    if (event_number(self->event) == self->preset && event_param(self->event, 8, 1)) {
        /* Its seconds lie where a rotor's own event has them. */
        Event seconds = (Event)event_param(self->event, 0, 8);
        jj2_actor_spawn(world, EVENT_ROTOR, EVENT_ROTOR | seconds << EVENT_PARAMS_SHIFT, self->x,
                        self->y);
    }
    if (!hit_is_light(hit)) {
        jj2_usual_death(world, self, hit);
        return;
    }
    jj2_award(world, hit->by, self->points, self->x, self->y);
    actor_sound(world, self, JJ2_SOUND_SHARED_METAL_HIT);
    jj2_drop_as(world, self, self->kind == EVENT_FLYING_LIZARD ? EVENT_LIZARD : EVENT_XMAS_LIZARD);
}

static void flying_lizard_draw(DrawContext *context, const Actor *self)
{
    bool festive = self->kind == EVENT_XMAS_FLYING_LIZARD;
    Pose rotor = {.sprite = festive ? JJ2_SPRITE_XMAS_LIZARD_ROTOR : JJ2_SPRITE_LIZARD_ROTOR,
                  .ticks = 12};
    jj2_draw_actor_as(context, self, &rotor);
    jj2_draw_actor(context, self);
}

#define FLYING_POSES(set)                                                                          \
    [DOZE] = {set##_AIRBORNE_HANG, 0, false}, [HANG] = {set##_AIRBORNE_HANG, 0, false},            \
    [THROW] = {set##_AIRBORNE_THROW, THROW_TICKS, true}

static const Pose flying_poses[] = {FLYING_POSES(JJ2_SPRITE_LIZARD)};
static const Pose xmas_flying_poses[] = {FLYING_POSES(JJ2_SPRITE_XMAS_LIZARD)};

#define FLYING_LIZARD                                                                              \
    .traits = TRAITS_OF_FLYER, .health = 1, .score = 200, .body = {15, 22, 24},                    \
    .hitbox = {13, 22, 32}, .tick = flying_lizard_tick, .die = flying_lizard_die,                  \
    .draw = flying_lizard_draw

const ActorDef jj2_flying_lizard = {.name = "flying lizard", FLYING_LIZARD, POSES(flying_poses)};
const ActorDef jj2_xmas_flying_lizard = {
    .name = "Christmas flying lizard", FLYING_LIZARD, POSES(xmas_flying_poses)};
