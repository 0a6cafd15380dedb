/* chains.c: platforms and spiked balls on chains, and the swinging rope. */
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"

/* `memory`: how far round it is. It starts from the level's tick, and ice holds it back. */
enum { TURN };

enum {
    LINK_PIXELS = 12,
    DECK_HALF_WIDTH_PIXELS = 24,
    DECK_TOP_PIXELS = 6, /* Above its origin. */
    DEPTH_SCALE = FIX(0.4),
    HURTING_DEPTH = FIX(0.15), /* Within 6% of its full size. */
    ROPE_PIXELS = 112,
    ROPE_SWING_ANGLE = 69 * ANGLE_TURN / 360,
    ROPE_SWING_TICKS = 183,
    ROPE_REGRAB_TICKS = 25,
};

static int32_t link_count(const Actor *self)
{
    return event_param(self->event, 8, 4);
}

static int32_t chain_angle(const Actor *self)
{
    bool is_pendulum = event_param(self->event, 12, 1);
    int32_t turn = self->memory[TURN];
    return is_pendulum ? ANGLE_QUARTER + pixels_by(trig_sin(turn), ANGLE_QUARTER) : turn;
}

static void put_at_end(Actor *self)
{
    int32_t length = link_count(self) * LINK_PIXELS;
    int32_t angle = chain_angle(self);
    self->x =
        shifted(self->home_x, self->kind == EVENT_SPIKED_BALL_3D ? 0 : trig_cos(angle) * length);
    self->y = shifted(self->home_y, trig_sin(angle) * length);
}

static void chain_place(const World *world, Actor *self)
{
    int32_t ticks = (int32_t)(world->state->tick % ANGLE_TURN);
    self->memory[TURN] = int_wrap(event_param(self->event, 0, 2) * ANGLE_QUARTER -
                                      event_signed_param(self->event, 2, 6) * ticks,
                                  ANGLE_TURN);
    put_at_end(self);
}

static void chain_tick(World *world, Actor *self)
{
    Fix x = self->x;
    int32_t y = fix_floor(self->y);
    self->memory[TURN] =
        int_wrap(self->memory[TURN] - event_signed_param(self->event, 2, 6), ANGLE_TURN);
    put_at_end(self);
    jj2_actor_carry_riders(world, self, self->x - x, fix_floor(self->y) - y);
}

static bool platform_solid(const Actor *self, SolidBox *solid)
{
    int32_t top = fix_floor(self->y) - DECK_TOP_PIXELS;
    *solid = (SolidBox){shifted(self->x, -DECK_HALF_WIDTH_PIXELS * FIX_ONE),
                        shifted(self->x, DECK_HALF_WIDTH_PIXELS * FIX_ONE), top, top, true};
    return true;
}

static void platform_touch(World *world, Actor *self, Player *player)
{
    if (self->kind == EVENT_SPIKED_PLATFORM && player->y > self->y && self->frozen_ticks == 0) {
        jj2_hurt_player(world, player, 1);
    }
}

static Fix nearness(const Actor *self)
{
    return self->kind == EVENT_SPIKED_BALL_3D ? trig_cos(chain_angle(self)) : 0;
}

static void draw_in_depth(Jj2DrawSprite *sprite, const Actor *self, Fix depth)
{
    if (self->kind == EVENT_SPIKED_BALL_3D) {
        bool is_shaded = event_param(self->event, 13, 1) && depth < -HURTING_DEPTH;
        sprite->scale = FIX_ONE + fix_mul(depth, DEPTH_SCALE);
        sprite->paint = is_shaded ? JJ2_PAINT_SHADED : sprite->paint;
    }
}

static void chain_draw(DrawContext *context, const Actor *self)
{
#define CHAINED(end, link)                                                                         \
    {                                                                                              \
        JJ2_SPRITE_##end, JJ2_SPRITE_##link                                                        \
    }
    static const Jj2Sprite pictures[][2] = {
        CHAINED(FRUIT_PLATFORM_DECK, FRUIT_PLATFORM_CHAIN_LINK),
        CHAINED(BALL_PLATFORM_DECK, BALL_PLATFORM_CHAIN_LINK),
        CHAINED(GRASS_PLATFORM_DECK, GRASS_PLATFORM_CHAIN_LINK),
        CHAINED(PINK_PLATFORM_DECK, PINK_PLATFORM_CHAIN_LINK),
        CHAINED(SONIC_PLATFORM_DECK, SONIC_PLATFORM_CHAIN_LINK),
        CHAINED(SPIKED_PLATFORM_DECK, SPIKED_PLATFORM_CHAIN_LINK),
        CHAINED(SPIKED_BALL_BALL, SPIKED_BALL_CHAIN_LINK),
        CHAINED(SPIKED_BALL_3D_BALL, SPIKED_BALL_3D_CHAIN_LINK),
    };
#undef CHAINED
    const Jj2Sprite *picture =
        pictures[int_min(self->kind - EVENT_FRUIT_PLATFORM, COUNT_OF(pictures) - 1)];
    int32_t links = link_count(self);
    int32_t x = fix_floor(self->home_x);
    int32_t y = fix_floor(self->home_y);
    for (int32_t i = 0; i < links; i++) {
        Jj2DrawSprite *link = jj2_draw_sprite(context, picture[1], x + (context->x - x) * i / links,
                                              y + (context->y - y) * i / links);
        draw_in_depth(link, self, nearness(self) * i / links);
    }
    draw_in_depth(jj2_draw_actor_as(context, self, &(Pose){.sprite = picture[0]}), self,
                  nearness(self));
}

const ActorDef jj2_platform = {
    .name = "platform",
    .traits = TRAIT_FREEZES,
    .body = {DECK_HALF_WIDTH_PIXELS, DECK_TOP_PIXELS, 14},
    .place = chain_place,
    .tick = chain_tick,
    .touch = platform_touch,
    .hit = jj2_usual_hit,
    .solid = platform_solid,
    .draw = chain_draw,
};

const ActorDef jj2_spiked_ball = {
    .name = "spiked ball",
    .traits = TRAIT_HURTS | TRAIT_FREEZES,
    .health = 8,
    .body = {14, 14, 14},
    ONE_POSE(JJ2_SPRITE_SPIKED_BALL_BALL, 0, false),
    .place = chain_place,
    .tick = chain_tick,
    .draw = chain_draw,
};

static void ball_3d_touch(World *world, Actor *self, Player *player)
{
    if (int_abs(nearness(self)) <= HURTING_DEPTH) {
        jj2_hurt_player(world, player, 1);
    }
}

const ActorDef jj2_spiked_ball_3d = {
    .name = "spiked ball in depth",
    .body = {14, 14, 14},
    .place = chain_place,
    .tick = chain_tick,
    .touch = ball_3d_touch,
    .draw = chain_draw,
};

static void rope_place(const World *world, Actor *self)
{
    Fix swing = trig_sin(angle_at_tick(world->state->tick, ROPE_SWING_TICKS));
    int32_t angle = ANGLE_QUARTER + pixels_by(swing, ROPE_SWING_ANGLE);
    self->x = shifted(self->home_x, trig_cos(angle) * ROPE_PIXELS);
    self->y = shifted(self->home_y, trig_sin(angle) * ROPE_PIXELS);
}

static void rope_tick(World *world, Actor *self)
{
    Fix x = self->x;
    rope_place(world, self);
    FOR_EACH_PLAYER (player, world->state) {
        if (player->mode == MODE_HELD && player->riding == actor_number(world, self)) {
            jj2_hang_at(world, player, self->x, self->y);
            /* He keeps its speed when he lets go. */
            player->xs = int_clamp(self->x - x, -SPEED_MAX, SPEED_MAX);
            self->timer = ROPE_REGRAB_TICKS;
        }
    }
}

static void rope_touch(World *world, Actor *self, Player *player)
{
    if (self->timer == 0) {
        jj2_hang_from(world, player, self);
    }
}

static void rope_draw(DrawContext *context, const Actor *self)
{
    Box ends = {fix_floor(self->home_x), fix_floor(self->home_y), context->x, context->y};
    jj2_draw_mark(context, JJ2_MARK_CORD, ends, COLOUR_RGB(60, 122, 40));
}

const ActorDef jj2_rope = {
    .name = "rope",
    .body = {10, 16, 8},
    .place = rope_place,
    .tick = rope_tick,
    .touch = rope_touch,
    .draw = rope_draw,
};
