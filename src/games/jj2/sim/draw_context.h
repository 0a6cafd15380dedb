/* context.h: adds sprites and lights to a draw list. Actors' `draw` hooks are given one. */
#pragma once

#include "base/trig.h"
#include "games/jj2/draw_list.h"
#include "games/jj2/sim/actors/actor.h"

struct DrawContext {
    Jj2DrawList *list;
    const World *world; /* The current state's. */
    const Player *viewer;
    Box view;
    /* Where the thing being drawn is, between its last two states. */
    int32_t x, y;
    Jj2DrawSprite overflow; /* Takes what a full draw list cannot. */
};

/* These return the sprite, so that it can be adjusted. */
Jj2DrawSprite *jj2_draw_sprite(DrawContext *context, Jj2Sprite sprite, int32_t x, int32_t y);
Jj2DrawSprite *jj2_draw_picture(DrawContext *context, Jj2DrawSprite picture);
Jj2DrawSprite *jj2_draw_pose(DrawContext *context, const Pose *pose, uint32_t age_ticks, int32_t x,
                             int32_t y);
/* Its sprite where it is: facing its way, on its feet, flashing or frozen. */
Jj2DrawSprite *jj2_draw_actor(DrawContext *context, const Actor *self);
/* The same, with a pose from elsewhere than its table. */
Jj2DrawSprite *jj2_draw_actor_as(DrawContext *context, const Actor *self, const Pose *pose);

/* By its own hook, if it has one. */
void jj2_draw_whole_actor(DrawContext *context, const Actor *self);

void jj2_draw_light(DrawContext *context, int32_t x, int32_t y, int32_t inner_radius,
                    int32_t outer_radius);
void jj2_draw_mark(DrawContext *context, Jj2MarkShape shape, Box box, Colour colour);
void jj2_draw_label(DrawContext *context, int32_t x, int32_t y, const char *format, ...)
    PRINTF_LIKE(4);
void jj2_draw_score(DrawContext *context, int32_t x, int32_t y, int32_t points);

static inline uint32_t draw_tick(const DrawContext *context)
{
    return context->world->state->tick;
}

/* An angle that makes a turn in so many ticks. */
static inline int32_t angle_at_tick(uint32_t tick, uint32_t turn_ticks)
{
    return (int32_t)(tick % turn_ticks * ANGLE_TURN / turn_ticks);
}

/* A share of a length in pixels, such as a sine's. */
static inline int32_t pixels_by(Fix share, int32_t pixels)
{
    return fix_round(share * pixels);
}
