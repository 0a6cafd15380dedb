/* unfinished.c: two bosses that the original has and never used. Every figure is a guess. */
#include "games/jj2/sim/bosses/boss.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/paths.h"

/* The rocket turtle */

enum { CLIMB = BOSS_AT_REST + 1, DIVE };

enum { COURSE_OFFSET = 4 }; /* After the end text. */

static void rocket_turtle_tick(World *world, Actor *self)
{
    if (!fight_is_on(world)) {
        return;
    }
    if (self->pose == BOSS_AT_REST) {
        jj2_path_start(self, COURSE_OFFSET);
    }
    jj2_path_follow(world, self);
    switch_pose(self, self->ys > 0 ? DIVE : CLIMB);
}

static void rocket_turtle_draw(DrawContext *context, const Actor *self)
{
    if (self->pose != BOSS_AT_REST) {
        jj2_draw_actor_as(context, self, &(Pose){JJ2_SPRITE_ROCKET_TURTLE_EXHAUST, 12, false});
    }
    jj2_draw_actor(context, self);
}

static const Pose rocket_poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_ROCKET_TURTLE_HEADING_UP, 0, false},
    [CLIMB] = {JJ2_SPRITE_ROCKET_TURTLE_HEADING_UP, 0, false},
    [DIVE] = {JJ2_SPRITE_ROCKET_TURTLE_HEADING_DOWN, 0, false},
};

const ActorDef jj2_rocket_turtle = {
    .name = "rocket turtle",
    .traits = TRAITS_OF_BOSS,
    .health = 100,
    .score = 5000,
    .speed = FIX(2),
    .body = {14, 14, 14},
    .hitbox = {24, 20, 20},
    POSES(rocket_poses),
    .tick = rocket_turtle_tick,
    .touch = jj2_boss_touch,
    .hit = jj2_boss_hit,
    .die = jj2_boss_explode,
    .draw = rocket_turtle_draw,
};

/* Tweedle stands unseen, and his end does not end the level. */

static HitResult tweedle_hit(World *world, Actor *self, const Hit *hit)
{
    return fight_is_on(world) ? jj2_usual_hit(world, self, hit) : HIT_MISSED;
}

const ActorDef jj2_tweedle = {
    .name = "Tweedle",
    .traits = TRAIT_ENEMY | TRAIT_BOSS | TRAIT_STAYS | TRAIT_STANDS,
    .health = 100,
    .body = {15, 24, 24},
    ONE_POSE(.sprite = JJ2_SPRITE_TWEEDLE_STAND),
    .hit = tweedle_hit,
    .draw = jj2_hidden_boss_draw,
};
