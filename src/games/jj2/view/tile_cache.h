/* tile_cache.h: tiles ready to copy onto a canvas: flipped, coloured, and sorted into rows.
 *
 * A tile is expanded when first drawn, and the oldest goes when the cache is full. Its memory comes
 * from an arena when it is made; nothing allocates or fails afterwards.
 */
#pragma once

#include "games/jj2/formats/stage.h"
#include "gfx/blend.h"
#include "gfx/loops.h"

enum {
    JJ2_TILE_CACHE_SLOTS = 768,
    JJ2_TILE_CODES = JJ2_TILE_ANIMATED, /* Every plain tile, with every flip. */
};

typedef struct {
    const Ink *inks;
    uint32_t opaque_rows, blended_rows; /* The others are cut out, or empty. */
    bool shimmers;                      /* Shows what is behind it, distorted. */
    BlendMode blend;
    Jj2Bitmap drawn, opaque;
    uint16_t *listed_at;
} Jj2CachedTile;

/* One way of showing the tileset. Layers with a draw mode of their own each have one. */
typedef struct {
    const Jj2Layer *layer;          /* NULL for the usual way. */
    uint16_t slots[JJ2_TILE_CODES]; /* One more than the slot that holds each tile, or 0. */
} Jj2TileStyle;

typedef struct {
    const Jj2Stage *stage;
    Ink *inks;
    Jj2CachedTile slots[JJ2_TILE_CACHE_SLOTS];
    size_t oldest;
    Jj2TileStyle usual;
} Jj2TileCache;

/* Fills a zeroed cache. False when out of memory. */
bool jj2_tile_cache_init(Jj2TileCache *cache, const Jj2Stage *stage, Arena *arena);

void jj2_tile_cache_clear(Jj2TileCache *cache);
const Jj2CachedTile *jj2_tile_cache_add(Jj2TileCache *cache, Jj2TileStyle *style, Jj2Tile tile);

/* A tile that is not animated. The result is valid until the next call. */
static inline const Jj2CachedTile *jj2_tile_cache_get(Jj2TileCache *cache, Jj2TileStyle *style,
                                                      Jj2Tile tile)
{
    uint16_t slot = style->slots[tile % JJ2_TILE_CODES];
    return slot ? &cache->slots[slot - 1] : jj2_tile_cache_add(cache, style, tile);
}
