/* sprites.h: a draw list's sprites, placed once a frame and painted into each band. */
#pragma once

#include "games/jj2/script/media/gallery.h"
#include "games/jj2/view/layers.h"
#include "games/jj2/view/media.h"
#include "games/jj2/view/palettes.h"

/* What drawing a sprite needs. The painter owns all three. */
typedef struct {
    Jj2Media *media;
    const Jj2Palettes *palettes;
    Jj2Layers *layers;
    Gallery gallery; /* Of the frame being painted. */
} Jj2Art;

typedef struct {
    const Jj2DrawSprite *sprite;
    Jj2Frame frame;
    int32_t x, y; /* The hot spot, in the view. */
    Rect bounds;  /* Holds all that it draws. */
} Jj2PlacedSprite;

/* NULL if the sprite has no frames. */
const Jj2Frame *jj2_sprite_frame(Jj2Media *media, Jj2Sprite sprite, uint32_t frame,
                                 Jj2FrameRule rule);

/* False if none of it is in `view`, a rectangle of the level. `placed` borrows `sprite`. */
bool jj2_sprite_place(const Jj2Art *art, const Jj2DrawSprite *sprite, Rect view,
                      Jj2PlacedSprite *placed);

/* Paints what falls on a canvas whose first row is row `top` of the view. */
void jj2_sprite_paint(const Jj2Art *art, const Jj2PlacedSprite *placed, Canvas *canvas,
                      int32_t top);

/* A frame as it is stored, with its top-left corner at (x, y). */
void jj2_frame_paint(Canvas *canvas, int32_t x, int32_t y, const Jj2Frame *frame,
                     const Jj2Palette *palette);
