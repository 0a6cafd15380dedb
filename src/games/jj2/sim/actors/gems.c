/* gems.c: the giant gem, and the ring of gems. */
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/modes.h"

enum {
    FEWEST_SHARDS = 5,
    MOST_SHARDS = 11,
    USUAL_RING_COUNT = 8,
    USUAL_RING_SPEED = 8,
    RING_RADIUS_PIXELS = 32,
    RING_SWELL_PIXELS = 8,
    RING_SWELL_TICKS = 140,
    RING_TURN_TICKS = 1200, /* At speed 1. */
};

static HitResult giant_gem_hit(World *world, Actor *self, const Hit *hit)
{
    (void)hit;
    Fix x = self->x;
    Fix y = self->y;
    jj2_actor_remove(world, self);
    jj2_spill(world, EVENT_RED_GEM, jj2_random(world, FEWEST_SHARDS, MOST_SHARDS), x, y);
    jj2_effect(world, EFFECT_TWINKLE, x, y);
    jj2_sound(world, JJ2_SOUND_SHARED_GIANT_GEM_SHATTER, x, y);
    return HIT_TAKEN;
}

static void giant_gem_touch(World *world, Actor *self, Player *player)
{
    if (jj2_player_is_attacking(world, player)) {
        giant_gem_hit(world, self, NULL);
    }
}

static void giant_gem_draw(DrawContext *context, const Actor *self)
{
    jj2_draw_actor(context, self)->paint = JJ2_PAINT_GEM;
}

const ActorDef jj2_giant_gem = {
    .name = "giant gem",
    .body = {20, 20, 20},
    ONE_POSE(JJ2_SPRITE_ITEM_GIANT_GEM, 56, false),
    .touch = giant_gem_touch,
    .hit = giant_gem_hit,
    .draw = giant_gem_draw,
};

static int32_t ring_count(const Actor *self)
{
    return param_or(event_param(self->event, 0, 5), USUAL_RING_COUNT);
}

static uint8_t ring_pickup(const Actor *self)
{
    uint8_t chosen = (uint8_t)event_param(self->event, 10, 8);
    return jj2_is_pickup(chosen) ? chosen : EVENT_RED_GEM;
}

static void ring_place_of(const Actor *self, uint32_t tick, int32_t index, Fix *x, Fix *y)
{
    uint32_t speed = (uint32_t)param_or(event_param(self->event, 5, 5), USUAL_RING_SPEED);
    int32_t angle =
        angle_at_tick(tick * speed, RING_TURN_TICKS) + index * ANGLE_TURN / ring_count(self);
    int32_t radius = RING_RADIUS_PIXELS +
                     pixels_by(trig_sin(angle_at_tick(tick, RING_SWELL_TICKS)), RING_SWELL_PIXELS);
    *x = shifted(self->x, trig_cos(angle) * radius);
    *y = shifted(self->y, trig_sin(angle) * radius);
}

static void ring_touch(World *world, Actor *self, Player *player)
{
    for (int32_t i = 0; i < ring_count(self); i++) {
        Fix x = 0;
        Fix y = 0;
        ring_place_of(self, world->state->tick, i, &x, &y);
        jj2_give_pickup(world, player, ring_pickup(self), x, y);
    }
    jj2_actor_remove(world, self);
}

static void ring_draw(DrawContext *context, const Actor *self)
{
    for (int32_t i = 0; i < ring_count(self); i++) {
        Fix x = 0;
        Fix y = 0;
        ring_place_of(self, draw_tick(context), i, &x, &y);
        jj2_draw_pickup(context, ring_pickup(self), fix_floor(x), fix_floor(y), 0);
    }
}

const ActorDef jj2_gem_ring = {
    .name = "ring of gems",
    .body = {RING_RADIUS_PIXELS, RING_RADIUS_PIXELS, RING_RADIUS_PIXELS},
    .touch = ring_touch,
    .draw = ring_draw,
};
