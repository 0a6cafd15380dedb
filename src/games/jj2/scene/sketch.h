/* sketch.h: adds sprites and lights to a scene. Actors' `draw` hooks are given one. */
#pragma once

#include "base/trig.h"
#include "games/jj2/actors/actor.h"
#include "games/jj2/scene/scene.h"

struct Sketch {
    Jj2Scene *scene;
    Terrain terrain; /* The current state's. */
    const Player *viewer;
    Box view;
    /* Where the thing being drawn is, between its last two states. */
    int32_t x, y;
    Jj2SceneSprite overflow; /* Takes what a full scene cannot. */
};

/* These return the sprite, so that it can be adjusted. */
Jj2SceneSprite *jj2_sketch_sprite(Sketch *sketch, Jj2Sprite sprite, int32_t x, int32_t y);
Jj2SceneSprite *jj2_sketch_pose(Sketch *sketch, const Pose *pose, uint32_t age_ticks, int32_t x,
                                int32_t y);
/* Its pose where it is: facing its way, on its feet, flashing or frozen. */
Jj2SceneSprite *jj2_sketch_actor(Sketch *sketch, const Actor *self);
/* The same, with a pose from elsewhere than its table. */
Jj2SceneSprite *jj2_sketch_actor_as(Sketch *sketch, const Actor *self, const Pose *pose);

/* By its own hook, if it has one. */
void jj2_sketch_whole_actor(Sketch *sketch, const Actor *self);

void jj2_sketch_light(Sketch *sketch, int32_t x, int32_t y, int32_t inner_radius,
                      int32_t outer_radius);
void jj2_sketch_mark(Sketch *sketch, Jj2MarkShape shape, Box box, Colour colour);
void jj2_sketch_label(Sketch *sketch, int32_t x, int32_t y, const char *format, ...) PRINTF_LIKE(4);
void jj2_sketch_score(Sketch *sketch, int32_t x, int32_t y, int32_t points);

static inline uint32_t sketch_tick(const Sketch *sketch)
{
    return sketch->terrain.state->tick;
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
