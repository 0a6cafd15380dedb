/* behaviours.h: the behaviours that enemies and bosses share.
 *
 * Where the shareware has an enemy's sprites, its `hitbox`, the depth of its feet and the spots its
 * shots leave from were read off them. Those of the others are estimates.
 */
#pragma once

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/enemies/kinds.h"

/* The tick on which a pose of so many frames and ticks reaches a frame. */
#define TICK_OF_FRAME(frame, frames, ticks) ((frame) * (ticks) / (frames) + 1)

/* For a kind whose figures were tuned by eye against boxes, and which the original's demos meet.
 * With masks and those figures the demos lose their way, so the two must change together. */
enum { TUNED_FOR_BOXES = TRAIT_MEETS_BY_BOX };

/* Seeing */

static inline Player *player_near(const World *world, const Actor *self, int32_t pixels)
{
    return jj2_nearest_player(world, self->x, self->y, pixels);
}

static inline Player *player_near_home(const World *world, const Actor *self, int32_t pixels)
{
    return jj2_nearest_player(world, self->home_x, self->home_y, pixels);
}

/* One who is level with it, on the side it faces; or NULL. */
Player *jj2_player_ahead(const World *world, const Actor *self, int32_t pixels);

bool jj2_shot_is_near(const World *world, const Actor *self, int32_t pixels);

/* `player` may be NULL. */
static inline void face_player(Actor *self, const Player *player)
{
    actor_face(self, player ? player->x - self->x : 0);
}

/* Pacing itself */

static inline void wait_between(World *world, Actor *self, int32_t least_ticks, int32_t most_ticks)
{
    self->timer = (int16_t)jj2_random(world, least_ticks, most_ticks);
}

/* Takes up the next pose once this one has played through. True if it did. */
static inline bool pose_leads_to(Actor *self, int32_t next)
{
    bool over = pose_is_over(self);
    if (over) {
        set_pose(self, next);
    }
    return over;
}

static inline void actor_sound(World *world, const Actor *self, Jj2Sound sound)
{
    jj2_sound(world, sound, self->x, self->y);
}

/* One of `count` sounds, every few seconds. It leaves the seed alone. */
void jj2_mutter(World *world, const Actor *self, Jj2Sound first, uint32_t count);

/* On foot */

void jj2_wake_either_way(World *world, Actor *self);

/* A patroller walks at its row's speed. Fitted: it sets off to the right. So Share1.j2m gets
 * through unhurt with 18 seeds of 20; to the left with none, and either way at random with 3. */
void jj2_patroller_tick(World *world, Actor *self);

#define ON_FOOT .traits = TRAITS_OF_WALKER

/* Walks, and turns at a wall or an edge. */
void jj2_pace(World *world, Actor *self, Fix speed);

bool jj2_edge_towards(const World *world, const Actor *self, int32_t direction);

/* `xs` is positive the way it faces. */
void jj2_hop(Actor *self, Fix xs, Fix rise);
/* Carries on at its speeds, on the ground or off it, but stops short of a wall or an edge. */
void jj2_scramble(World *world, Actor *self);

/* A bite or a blow that hurts players so far ahead, unless they are attacking. */
void jj2_lash_out(World *world, const Actor *self, int32_t pixels);

/* Whether touching it harms the enemy, not the player: for one that is harmless just now. */
bool jj2_touch_is_a_blow(const World *world, const Actor *self, const Player *player);

/* Becomes another kind without settling on the ground, and keeps the way it faces. */
void jj2_drop_as(World *world, Actor *self, int32_t kind);

/* Whether a blow only knocks an enemy out of its shell or off its ride, and leaves that whole. */
static inline bool hit_is_light(const Hit *hit)
{
    return hit->kind == HIT_SHOT || hit->kind == HIT_THING;
}

/* In the air. These pass through walls unless they say otherwise. */

/* Closes a share of the distance to a point. */
void jj2_ease_to(Actor *self, Fix x, Fix y, Fix share);
/* Flies a tick's worth towards a point, facing it. True once it is there. */
bool jj2_fly_to(Actor *self, Fix x, Fix y, Fix speed);
/* Turns its speeds by a share towards those that would take it to a point at `speed`. */
void jj2_steer_to(Actor *self, Fix x, Fix y, Fix speed, Fix share);
/* Adds to its speeds, within SPEED_MAX. */
void jj2_accelerate(Actor *self, Fix across, Fix down);
void jj2_lose_speed(Actor *self, Fix share);
/* Moves by its speeds, sliding along walls. False if it met one. */
bool jj2_fly_between_walls(const World *world, Actor *self);
void jj2_keep_out_of_water(const World *world, Actor *self);

/* A closed figure, in pixels from its middle, that is added to any other movement. */
typedef struct {
    int16_t across, down, ticks;
    bool figure_of_eight;
} Sway;

/* Moves a tick's worth. `phase` is a slot of its memory. A circle starts at its top. */
void jj2_sway(Actor *self, const Sway *sway, int32_t *phase);
