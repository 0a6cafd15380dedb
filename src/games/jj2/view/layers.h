/* layers.h: the tile layers, of which only what shows is drawn.
 *
 * For each band, a first pass from front to back lists the rows of tiles that nothing hides. They
 * are then painted from back to front, on either side of the sprites. Memory comes from an arena
 * at the start; nothing allocates or fails afterwards.
 */
#pragma once

#include "games/jj2/view/band.h"
#include "games/jj2/view/tile_cache.h"

/* A layer as this frame shows it. */
typedef struct {
    const Jj2Layer *layer;
    Jj2TileStyle *style;
    bool shown;
    int32_t x, y; /* Its pixel at the view's corner; within the layer, on an axis that repeats. */
} Jj2PlacedLayer;

/* The rows of one tile that show in the band. */
typedef struct {
    int16_t x, y;
    Jj2Tile tile;
    uint16_t layer;
    uint32_t rows;
} Jj2Patch;

typedef struct {
    Jj2TileCache cache;
    Jj2PlacedLayer *placed; /* Front to back, as far as the sky. */
    size_t placed_count;    /* Also the index of the sky among the stage's layers. */
    Jj2TileStyle *styles;   /* For each layer, in case it has a draw mode. */
    const Jj2Layer *sky;    /* Or NULL. */
    Jj2Tile animated[JJ2_MAX_ANIMATIONS_124]; /* What each animation shows in this frame. */

    Cover cover;
    Jj2Patch *patches;  /* Front to back. */
    size_t patch_count; /* Those not yet painted. */
} Jj2Layers;

/* Fills a zeroed Jj2Layers. False when out of memory. */
bool jj2_layers_init(Jj2Layers *layers, const Jj2Stage *stage, Arena *arena);

/* After the stage's palette, or a layer's look, has changed. */
void jj2_layers_restyle(Jj2Layers *layers);

/* Once a frame, before the rest. */
void jj2_layers_place(Jj2Layers *layers, const Jj2DrawList *list, int32_t width, int32_t height);

/* The plain tile that a cell's content shows in this frame. */
static inline Jj2Tile jj2_layers_resolve(const Jj2Layers *layers, Jj2Tile tile)
{
    if (!(tile & JJ2_TILE_ANIMATED)) {
        return tile;
    }
    return layers->animated[(tile & JJ2_TILE_NUMBER) % COUNT_OF(layers->animated)] ^
           (tile & (JJ2_TILE_MIRRORED | JJ2_TILE_UPSIDE_DOWN));
}

/* The same for a cell of the sprite layer as play has left it; 0 outside the level. */
Jj2Tile jj2_layers_sprite_tile(const Jj2Layers *layers, const Jj2DrawList *list, int32_t column,
                               int32_t row);

/* Lists the band's patches. `cover` then says where the backdrop shows. */
void jj2_layers_cull(Jj2Layers *layers, const Jj2Band *band);
/* Paints forward from where the last call stopped, up to and including one of the stage's layers.
 */
void jj2_layers_paint_through(Jj2Layers *layers, const Jj2Band *band, size_t index);
