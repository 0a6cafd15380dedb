/* turtles.c: the turtle, and the one in a rubber ring. */
#include "games/jj2/actors/motion.h"

static void turtle_tick(World *world, Actor *self)
{
    if (!jj2_actor_patrol(world, self, actor_def(self)->speed)) {
        actor_face(self, -self->facing);
    }
}

const ActorDef jj2_turtle = {
    .name = "turtle",
    .traits = TRAITS_OF_WALKER,
    .health = 1,
    .score = 100,
    .body = {12, 12, 12},
    .speed = FIX(0.86),
    ONE_POSE(JJ2_SPRITE_TURTLE_CRAWL, 88, false),
    .tick = turtle_tick,
};

const ActorDef jj2_tube_turtle = {
    .name = "tube turtle",
    .traits = TRAITS_OF_WALKER,
    .health = 2,
    .score = 200,
    .body = {12, 12, 12},
    ONE_POSE(JJ2_SPRITE_TUBE_TURTLE_PADDLE, 0, false),
    .tick = jj2_actor_rest,
};
