/* stand_in.h: what to show for a sprite that no library has. Both ways go by the sprite's name. */
#pragma once

#include "games/jj2/formats/library.h"

enum { JJ2_MAX_SUBSTITUTES = 24 };

typedef enum {
    JJ2_SHAPE_NONE, /* Lettering, menu art and the like, which their users can do without. */
    JJ2_SHAPE_WALKER,
    JJ2_SHAPE_BEAST,
    JJ2_SHAPE_FLYER,
    JJ2_SHAPE_FISH,
    JJ2_SHAPE_GIANT,
    JJ2_SHAPE_TOKEN,
    JJ2_SHAPE_GEM,
    JJ2_SHAPE_BOX,
    JJ2_SHAPE_BALL,
    JJ2_SHAPE_SHOT,
    JJ2_SHAPE_PUFF,
    JJ2_SHAPE_BIT,
    JJ2_SHAPE_DECK,
    JJ2_SHAPE_PLANK,
    JJ2_SHAPE_POLE,
    JJ2_SHAPE_COUNT
} Jj2Shape;

static inline bool jj2_shape_is_creature(Jj2Shape shape)
{
    return shape >= JJ2_SHAPE_WALKER && shape <= JJ2_SHAPE_GIANT;
}

/* The kind of thing that a sprite shows. */
Jj2Shape jj2_sprite_shape(Jj2Sprite sprite);
bool jj2_sprite_is_hero(Jj2Sprite sprite);

/* Sprites that would do in its place, best first: the same pose of a like creature, then other
 * poses. Returns how many. */
size_t jj2_sprite_substitutes(Jj2Sprite sprite, Jj2Sprite substitutes[JJ2_MAX_SUBSTITUTES]);

/* A plain picture of its shape, in `arena`. NULL for JJ2_SHAPE_NONE, or when memory runs out. */
const Jj2Animation *jj2_stand_in_draw(Jj2Sprite sprite, Arena *arena);
