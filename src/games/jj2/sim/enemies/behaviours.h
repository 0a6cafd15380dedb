/* behaviours.h: the behaviours that enemies and bosses share.
 *
 * Where the shareware has an enemy's sprites, its `hitbox`, the depth of its feet and the spots its
 * shots leave from were read off them. Those of the others are estimates.
 */
#pragma once

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/enemies/kinds.h"
#include "games/jj2/sim/enemies/walking.h"

/* The tick on which a pose of so many frames and ticks reaches a frame. */
#define TICK_OF_FRAME(frame, frames, ticks) ((frame) * (ticks) / (frames) + 1)

/* Seeing */

static inline Player *player_near(const World *world, const Actor *self, int32_t pixels)
{
    return jj2_nearest_player(world, self->x, self->y, pixels);
}

static inline Player *player_near_home(const World *world, const Actor *self, int32_t pixels)
{
    return jj2_nearest_player(world, self->home_x, self->home_y, pixels);
}

/* The nearest, if he is also within so many pixels of its height; or NULL. */
Player *jj2_player_level_with(const World *world, const Actor *self, int32_t pixels,
                              int32_t height_pixels);

/* `player` may be NULL. */
static inline bool is_ahead(const Actor *self, const Player *player)
{
    return player && int_sign(player->x - self->x) == self->facing;
}

static inline bool is_within(const Actor *self, const Player *player, int32_t pixels)
{
    return within_pixels(player->x - self->x, player->y - self->y, pixels);
}

static inline bool has_just_fired(const Player *player)
{
    return player->ticks_since_shot < 20; /* Reported */
}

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

/* The common walker at its row's speed. Fitted to Share1.j2m: it sets off to the right. */
void jj2_patroller_tick(World *world, Actor *self);

#define ON_FOOT .traits = TRAITS_OF_WALKER

/* Walks, and turns at a wall or an edge. */
void jj2_pace(World *world, Actor *self, Fix speed);

bool jj2_edge_towards(const World *world, const Actor *self, int32_t direction);

/* `xs` is positive the way it faces. */
void jj2_hop(Actor *self, Fix xs, Fix rise);
/* Carries on at its speeds, on the ground or off it, but stops short of a wall or an edge. */
void jj2_scramble(World *world, Actor *self);

/* A bite or a blow that hurts players so far ahead, unless they are attacking. It stands in for a
 * mask that would reach them, and so does nothing if the sprite is known. */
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

/* Puts it at an offset from its home. */
void jj2_place_from_home(Actor *self, Fix dx, Fix dy);
/* Goes evenly to a point, so as to be there when its pose is so many ticks old. True once it is. */
bool jj2_glide_to(Actor *self, Fix x, Fix y, int32_t ticks);
/* Goes towards a point at up to so much on each axis, facing it. True once it is there. */
bool jj2_close_on(Actor *self, Fix x, Fix y, Fix most_across, Fix most_down);
/* Reported of the bee and the spark: on each axis its speed creeps towards the player's offset, up
 * to a limit that goes by the difficulty. */
void jj2_give_chase(const World *world, Actor *self, const Player *prey);
/* A sine of this amplitude in pixels, which repeats after `period_ticks`. */
Fix jj2_wave(int32_t pixels, uint32_t ticks, uint32_t period_ticks);
/* Swims so far each way about its home, once in 1024 ticks of its pose, from the bottom. */
void jj2_trace_figure_of_eight(Actor *self, int32_t pixels);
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

/* An ellipse, in pixels from its middle, that is added to any other movement. */
typedef struct {
    int16_t across, down, ticks;
} Sway;

/* Moves a tick's worth. `phase` is a slot of its memory. It starts at its top. */
void jj2_sway(Actor *self, const Sway *sway, int32_t *phase);
