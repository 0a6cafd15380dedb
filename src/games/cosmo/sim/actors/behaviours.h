/* behaviours.h: the small moves and tests that actors' behaviours are written with.
 *
 * A probe measures an actor by its frame 0, unless it is given another.
 */
#pragma once

#include "games/cosmo/sim/actors/def.h"
#include "games/cosmo/sim/effects.h"
#include "games/cosmo/sim/player/player.h"

static inline Size size_as(const World *world, const Actor *self, uint32_t frame)
{
    return frame_size(world, self->sprite, frame);
}

static inline Size size_now(const World *world, const Actor *self)
{
    return size_as(world, self, self->frame);
}

static inline bool is_free_at(const World *world, const Actor *self, Direction way, Spot at)
{
    return cosmo_probe(world, way, size_as(world, self, 0), at) == WAY_FREE;
}

static inline bool is_open(const World *world, const Actor *self, Direction way)
{
    return is_free_at(world, self, way, towards(self->at, way));
}

static inline bool is_grounded(const World *world, const Actor *self)
{
    return !is_open(world, self, DIR_DOWN);
}

static inline bool is_seen_as(const World *world, const Actor *self, uint32_t frame)
{
    return in_view(world, size_as(world, self, frame), self->at);
}

static inline bool is_blasted(const World *world, const Actor *self)
{
    return cosmo_in_blast(world, size_as(world, self, 0), self->at);
}

static inline bool is_odd_turn(const Actor *self)
{
    return self->turns % 2 == 1;
}

static inline bool heads_left(const Actor *self)
{
    return self->heading == DIR_LEFT;
}

/* One cell, whatever is in the way. */
static inline void move(Actor *self, Direction way)
{
    self->at = towards(self->at, way);
}

static inline bool move_if_open(const World *world, Actor *self, Direction way)
{
    bool open = is_open(world, self, way);
    if (open) {
        move(self, way);
    }
    return open;
}

static inline void reverse(Actor *self)
{
    self->heading = dir_opposite(self->heading);
}

static inline void flip_frame(Actor *self)
{
    self->frame = self->frame == 0 ? 1 : 0;
}

/* Changes its toggle, and gives the new value. */
static inline bool change_toggle(Actor *self)
{
    self->toggle = !self->toggle;
    return self->toggle;
}

/* Counts a timer down unless it has run out, and tells whether it was still running. */
static inline bool count_down(uint16_t *timer)
{
    if (*timer == 0) {
        return false;
    }
    --*timer;
    return true;
}

static inline void lose_gravity(Actor *self)
{
    self->has_gravity = false;
    self->drop = 0;
}

/* It still finishes its turn. Quirk: an actor made after this may take the slot, and `self` is then
 * that actor; so the order of removing and making matters. */
static inline void remove_actor(Actor *self)
{
    self->present = false;
}

/* Removes it, and leaves it out of this tick's picture. */
static inline void vanish(World *world, Actor *self)
{
    remove_actor(self);
    world->look = LOOK_UNSEEN;
}

static inline void play_if_seen(World *world, const Actor *self, Sound sound)
{
    if (is_seen_as(world, self, 0)) {
        cosmo_play(world, sound);
    }
}

/* Shows another frame of its sprite, beside or in place of its own. */
static inline void show_part(World *world, const Actor *self, uint32_t frame, int32_t dx,
                             int32_t dy)
{
    cosmo_show(world, self->sprite, frame, offset(self->at, dx, dy), LOOK_NORMAL);
}

static inline void give_labelled(World *world, uint32_t points, Spot at)
{
    add_score(world, points);
    cosmo_add_label(world, points, at);
}

static inline void lock_player(Player *player, bool locked)
{
    player->movement_locked = player->action_locked = locked;
}

typedef struct {
    uint8_t frame;
    int16_t dx, dy;
} Piece;

/* A shard for each piece, in order. */
void cosmo_shatter(World *world, uint16_t sprite, Spot at, const Piece *pieces, size_t count);
/* Whitens it on every other turn while its flash counts down. Tells whether it was flashing. */
bool cosmo_run_flash(World *world, Actor *self);

void cosmo_apply_gravity(const World *world, Actor *self);
/* Walks one cell along its heading, following slopes. False, with no move, at a wall or a ledge. */
bool cosmo_step(const World *world, Actor *self);
/* The second half of a step: keeps the position that it has come to, or goes back one cell. */
bool cosmo_judge_step(const World *world, Actor *self);

static inline bool step_or_reverse(const World *world, Actor *self)
{
    bool stepped = cosmo_step(world, self);
    if (!stepped) {
        reverse(self);
    }
    return stepped;
}

/* The interaction rule, for an actor in view: a pounce if there is one, or else a touch. */
void cosmo_interact(World *world, Actor *self);
/* Uses up one of its hits, and kills it with a burst on the last. Tells whether it died. */
bool cosmo_take_hit(World *world, Actor *self);
/* Counts a hit and flashes white, but leaves dying to the caller. Tells whether it was the last. */
bool cosmo_is_last_hit(World *world, Actor *self);
/* The pounce response of an actor that cannot be killed, so that bouncing on it earns no bonus. */
void cosmo_end_streak(World *world, Actor *self);

/* Counts it among the level's containers. Breaking the last of them gives a bonus. */
void cosmo_count_container(World *world, Actor *self);

/* Quirk: the original counts containers by a private number that happens to name their shards'
 * sprite. Others that keep a coordinate there are counted too, and put the bonus out of reach. */
static inline void count_if_mistaken(World *world, Actor *self, uint16_t coordinate)
{
    if (coordinate == SPRITE_BARREL_STAVES || coordinate == SPRITE_BASKET_WICKER) {
        cosmo_count_container(world, self);
    }
}
