/* frames.h: the frame that an actor shows, and contact by its mask.
 *
 * The rules know a sprite only if the level's own library has it. Every behaviour must also work
 * without: an edition lacks some sprites, and a scenario has none.
 */
#pragma once

#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sprites/collider.h"

/* NULL if its sprite is not known. */
static inline const Jj2Frame *actor_frame(const World *world, const Actor *self)
{
    return jj2_bank_frame(&world->assets->sprites, self->sprite, self->frame);
}

/* Sets `frame` to where its pose has got to. The pool does this before each tick hook. */
void jj2_actor_follow_pose(const World *world, Actor *self);
/* The same with the timing of a pose from elsewhere than its table. */
void jj2_actor_show_pose(const World *world, Actor *self, const Pose *pose);

/* Its sprite and frame, standing where the view shows it when its origin is at this pixel. */
Jj2DrawSprite jj2_actor_picture(const Actor *self, int32_t x, int32_t y);

/* With its hitbox to fall back on. */
Collider jj2_actor_collider(const World *world, const Actor *self);

static inline bool actor_meets(const World *world, const Actor *self, const Collider *other,
                               int32_t least_pixels)
{
    /* Most actors are far away, which shows without looking up their kind or frame. */
    int32_t x = fix_floor(self->x);
    int32_t y = fix_floor(self->y);
    if (!boxes_overlap(box_grown(collider_bounds(other), ACTOR_REACH_MAX_PIXELS),
                       (Box){x, y, x, y})) {
        return false;
    }
    Collider own = jj2_actor_collider(world, self);
    return jj2_colliders_meet(&own, other, least_pixels);
}

/* Marks sprites from every set that the players, or the actors of this map, may show. */
void jj2_list_needed_sprites(const Map *map, bool needed[JJ2_SPRITE_COUNT]);
/* Adds those of a form that no event of the map leads to. */
void jj2_list_sprites_of_form(Form form, bool needed[JJ2_SPRITE_COUNT]);
