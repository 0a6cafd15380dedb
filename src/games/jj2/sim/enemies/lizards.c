/* lizards.c: the lizard, on foot and under a rotor. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/enemies/missiles.h"
#include "games/jj2/sim/player/inventory.h"

static void lizard_tick(World *world, Actor *self)
{
    jj2_patroller_tick(world, self);
    bool festive = self->kind == EVENT_XMAS_LIZARD;
    jj2_mutter(world, self, festive ? JJ2_SOUND_XMAS_LIZARD_MUTTER_1 : JJ2_SOUND_LIZARD_MUTTER_1,
               4);
}

#define LIZARD(set)                                                                                \
    ON_FOOT, .health = 1, .score = 100, .speed = FIX(0.86), .body = {15, 9, 21},                   \
             .hitbox = {16, 24, 21}, ONE_POSE(.sprite = set##_STRIDE, .ticks = 88),                \
             .tick = lizard_tick

const ActorDef jj2_lizard = {.name = "lizard", LIZARD(JJ2_SPRITE_LIZARD)};
const ActorDef jj2_xmas_lizard = {.name = "Christmas lizard", LIZARD(JJ2_SPRITE_XMAS_LIZARD)};

enum { HANG, THROW };

enum {
    FOLLOW_PIXELS = 360,
    STEER_EVERY_TICKS = 9,
    STEER_SHARE = FIX(0.3), /* Guess */
    /* Guess: where it keeps station, from which a bomb lands at the player's feet. */
    CRUISE_HEIGHT = FIX(90),
    CRUISE_GAP = FIX(70),
    BOMB_PIXELS = 280,
    BOMB_LEAST_TICKS = 140,
    BOMB_MOST_TICKS = 280,
    THROW_TICKS = 70,
    RELEASE_TICK = TICK_OF_FRAME(12, 13, THROW_TICKS),
};

static const Throw bomb = {.kind = EVENT_BOMB, .ahead = 34, .down = -12, .xs = FIX(0.7)};

static void flying_lizard_wake(World *world, Actor *self)
{
    wait_between(world, self, BOMB_LEAST_TICKS, BOMB_MOST_TICKS);
}

static void steer(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, FOLLOW_PIXELS);
    if (!prey) {
        jj2_lose_speed(self, STEER_SHARE);
        return;
    }
    if (self->pose == HANG) {
        face_player(self, prey);
    }
    jj2_steer_to(self, shifted(prey->x, -self->facing * CRUISE_GAP),
                 shifted(prey->y, -CRUISE_HEIGHT), actor_def(self)->speed, STEER_SHARE);
}

static void flying_lizard_tick(World *world, Actor *self)
{
    if (world->state->tick % STEER_EVERY_TICKS == 0) {
        steer(world, self);
    }
    jj2_fly_between_walls(world, self);
    jj2_sound_loop(world, JJ2_SOUND_SHARED_ROTOR_LOOP, self->x, self->y);
    if (self->pose == THROW) {
        if (self->pose_ticks == RELEASE_TICK) {
            jj2_throw(world, self, &bomb);
            wait_between(world, self, BOMB_LEAST_TICKS, BOMB_MOST_TICKS);
        }
        pose_leads_to(self, HANG);
    } else if (self->timer == 0 && player_near(world, self, BOMB_PIXELS)) {
        set_pose(self, THROW);
    }
}

static void flying_lizard_die(World *world, Actor *self, const Hit *hit)
{
    /* The seconds lie where a rotor's own event has them. */
    if (event_param(self->event, 0, 8) != 0) {
        jj2_actor_spawn(world, EVENT_ROTOR, self->event, self->x, self->y);
    } else {
        jj2_effect(world, EFFECT_SCRAP, self->x, shifted(self->y, -FIX(TILE)));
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
    [HANG] = {set##_AIRBORNE_HANG, 0, false}, [THROW] = {set##_AIRBORNE_THROW, THROW_TICKS, true}

static const Pose flying_poses[] = {FLYING_POSES(JJ2_SPRITE_LIZARD)};
static const Pose xmas_flying_poses[] = {FLYING_POSES(JJ2_SPRITE_XMAS_LIZARD)};

#define FLYING_LIZARD                                                                              \
    .traits = TRAITS_OF_FLYER, .health = 1, .score = 200, .speed = FIX(1.2), .body = {15, 22, 24}, \
    .hitbox = {13, 22, 32}, .wake = flying_lizard_wake, .tick = flying_lizard_tick,                \
    .die = flying_lizard_die, .draw = flying_lizard_draw

const ActorDef jj2_flying_lizard = {.name = "flying lizard", FLYING_LIZARD, POSES(flying_poses)};
const ActorDef jj2_xmas_flying_lizard = {
    .name = "Christmas flying lizard", FLYING_LIZARD, POSES(xmas_flying_poses)};
