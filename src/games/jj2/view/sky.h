/* sky.h: what lies behind every layer: a texture warped into a horizon or a tunnel, or one colour.
 *
 * Only the parts that show are drawn. Tables are rebuilt when the view changes size, which is the
 * one time that this allocates; without the memory, a tunnel is drawn as a horizon.
 */
#pragma once

#include "games/jj2/view/layers.h"

enum {
    JJ2_SKY_TILES = TEXTURE_PIXELS / JJ2_TILE_PIXELS, /* Each way. */
};

typedef struct {
    Fix step;     /* Texels from one pixel to the next. */
    Fix v;        /* The texture's row, before scrolling. */
    uint32_t fog; /* The fade colour's opacity. */
} Jj2HorizonRow;

/* A zeroed Jj2Sky is ready. The owner calls jj2_sky_free. */
typedef struct {
    const Jj2Layer *layer; /* NULL while it is all `fog`. */
    Colour fog;
    uint32_t u, v; /* The texture's scroll in this frame, with FIX_BITS of fraction. */

    bool has_texture; /* The owner clears this when the palette changes. */
    Jj2Tile tiles[JJ2_SKY_TILES * JJ2_SKY_TILES]; /* Those now in `texture`. */
    Colour texture[TEXTURE_PIXELS * TEXTURE_PIXELS];

    int32_t width, height; /* The view that the tables below are for. */
    uint8_t style;         /* And the texture style. */
    Jj2HorizonRow horizon[VIEW_MAX_PIXELS];
    uint32_t *tunnel; /* A Projection's map of the upper half; the lower is its mirror image. */
} Jj2Sky;

/* Once a frame, after jj2_layers_place. */
void jj2_sky_place(Jj2Sky *sky, Jj2Layers *layers, const Jj2DrawList *list, int32_t width,
                   int32_t height);
/* Sets every pixel of the band that `cover` does not hide. */
void jj2_sky_paint(const Jj2Sky *sky, const Jj2Band *band, const Cover *cover);
void jj2_sky_free(Jj2Sky *sky);
