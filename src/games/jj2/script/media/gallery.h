/* gallery.h: jjAnimSets, jjAnimations and jjAnimFrames: the art as scripts have left it.
 *
 * The rules and the view both read it. Any number may be asked for: an unused one is empty.
 */
#pragma once

#include "games/jj2/script/media/art.h"
#include "games/jj2/script/media/blobs.h"
#include "games/jj2/sim/world.h"
#include "games/jj2/sprites/collider.h"

typedef struct Gallery {
    const ScriptArt *art; /* NULL in a level without scripts. */
    const MediaRegions *regions;
} Gallery;

/* A frame that a script has changed or made. With no `source`, its pixels and its mask follow. */
typedef struct {
    uint32_t source; /* The art's frame whose picture it has. */
    uint16_t width, height;
    Jj2Spot cold, hot, gun;
    uint32_t translucent;
} StoredFrame;

static inline Gallery gallery_of(const World *world)
{
    return (Gallery){world->assets->script_art, &world->state->script.media};
}

static inline StoredFrame stored_art_frame(const ScriptArt *art, uint32_t source)
{
    const Jj2Frame *frame = &art->frames[source].frame;
    return (StoredFrame){source,     frame->width, frame->height,     frame->cold,
                         frame->hot, frame->gun,   frame->translucent};
}

/* What ScriptObject.shown_for holds. */
static inline uint32_t picture_key(const Actor *actor)
{
    return (uint32_t)actor->sprite << 16 | actor->frame;
}

/* The other half of an actor, to read. It is all zero for one that is not in the pool. */
static inline const ScriptObject *jj2_script_half(const Jj2State *state, const Actor *actor)
{
    static const ScriptObject none;
    const ScriptObject *objects = region_const_items(&state->script.objects);
    size_t slot = ((uintptr_t)actor - (uintptr_t)state->actors) / sizeof *actor;
    return slot < state->script.objects.count ? &objects[slot] : &none;
}

uint32_t jj2_gallery_first_animation(Gallery gallery, uint32_t set);
ScriptAnimation jj2_gallery_animation(Gallery gallery, uint32_t number);
/* Its pixels last as a blob's do. */
ArtFrame jj2_gallery_frame(Gallery gallery, uint32_t number);
/* The same without the picture. */
StoredFrame jj2_gallery_stored_frame(Gallery gallery, uint32_t number);
/* The index of one of an animation's frames; 0 if it has none. */
uint32_t jj2_gallery_frame_number(Gallery gallery, uint32_t animation, uint32_t frame,
                                  Jj2FrameRule rule);
/* The same for a sprite as the game's own drawing names it. */
uint32_t jj2_gallery_frame_of_sprite(Gallery gallery, const Jj2DrawSprite *sprite);
/* True, with its frame, for a sprite that scripts have made or changed. */
bool jj2_gallery_replaces(Gallery gallery, const Jj2DrawSprite *sprite, Jj2Frame *frame);

/* The index of the frame that an actor or a preset shows. */
uint32_t jj2_object_frame(Gallery gallery, const Actor *actor, const ScriptObject *own);
/* The frame that an actor in the pool shows. */
Jj2Frame jj2_script_actor_frame(const World *world, const Actor *actor);
/* Where a script's own drawing of it has the hot spot. */
int32_t jj2_object_hot_y(const Actor *actor, const Jj2Frame *frame);
/* True, with its collider, for an actor whose picture is a script's. */
bool jj2_script_collider(const World *world, const Actor *actor, Collider *collider);
