#include "games/jj2/view/tile_cache.h"

#include "games/jj2/view/draw_modes.h"
#include "games/jj2/view/palettes.h"

enum {
    CACHE_LINE_BYTES = 64,
    LAST_PIXEL = JJ2_TILE_PIXELS - 1,
};

bool jj2_tile_cache_init(Jj2TileCache *cache, const Jj2Stage *stage, Arena *arena)
{
    size_t size = sizeof(Ink) * JJ2_TILE_CACHE_SLOTS * JJ2_TILE_AREA;
    Ink *inks = arena_alloc(arena, size + CACHE_LINE_BYTES, 1);
    if (!inks) {
        return false;
    }
    cache->stage = stage;
    cache->inks = inks + (0 - (uintptr_t)inks) % CACHE_LINE_BYTES / sizeof(Ink);
    return true;
}

void jj2_tile_cache_clear(Jj2TileCache *cache)
{
    for (size_t i = 0; i < JJ2_TILE_CACHE_SLOTS; i++) {
        Jj2CachedTile *slot = &cache->slots[i];
        if (slot->listed_at) {
            *slot->listed_at = 0;
            slot->listed_at = NULL;
        }
    }
}

static void expand_true_colour(Ink *inks, const uint8_t *rgba)
{
    for (size_t i = 0; i < JJ2_TILE_AREA; i++, rgba += 4) {
        inks[i] = COLOUR_RGB(rgba[0], rgba[1], rgba[2]) | (Ink)(255 - rgba[3]) << 24;
    }
}

static void apply_type(Ink *inks, Jj2TileType type)
{
    for (size_t i = 0; i < JJ2_TILE_AREA && type == JJ2_TILE_TRANSLUCENT; i++) {
        inks[i] = ink_faded(inks[i], JJ2_TRANSLUCENT_TILE_OPACITY);
    }
    for (size_t i = 0; i < JJ2_TILE_AREA && type == JJ2_TILE_FROZEN; i++) {
        inks[i] = (inks[i] & INK_CLEAR) | jj2_colour_frozen(inks[i]);
    }
}

/* Writes the inks where the flips put them, and notes which of them show and which hide. */
static void arrange(Jj2CachedTile *slot, Ink *out, const Ink *inks, const Jj2Bitmap *visible,
                    Jj2Tile tile)
{
    int32_t flip_x = tile & JJ2_TILE_MIRRORED ? LAST_PIXEL : 0;
    int32_t flip_y = tile & JJ2_TILE_UPSIDE_DOWN ? LAST_PIXEL : 0;
    for (int32_t y = 0; y < JJ2_TILE_PIXELS; y++, out += JJ2_TILE_PIXELS) {
        const Ink *row = inks + (y ^ flip_y) * JJ2_TILE_PIXELS;
        uint32_t shown = visible->rows[y ^ flip_y];
        uint32_t drawn = 0;
        uint32_t opaque = 0;
        for (int32_t x = 0; x < JJ2_TILE_PIXELS; x++) {
            Ink ink = row[x ^ flip_x] | (shown >> (x ^ flip_x) & 1 ? 0 : INK_CLEAR);
            out[x] = ink;
            drawn |= (uint32_t)(ink < INK_CLEAR) << x;
            opaque |= (uint32_t)(ink <= INK_COLOUR) << x;
        }
        slot->drawn.rows[y] = drawn;
        slot->opaque.rows[y] = slot->shimmers || slot->blend != BLEND_NORMAL ? 0 : opaque;
        slot->opaque_rows |= (uint32_t)(opaque == UINT32_MAX) << y;
        slot->blended_rows |= (uint32_t)(opaque != drawn) << y;
    }
}

const Jj2CachedTile *jj2_tile_cache_add(Jj2TileCache *cache, Jj2TileStyle *style, Jj2Tile tile)
{
    size_t index = cache->oldest;
    cache->oldest = (index + 1) % JJ2_TILE_CACHE_SLOTS;
    Jj2CachedTile *slot = &cache->slots[index];
    if (slot->listed_at) {
        *slot->listed_at = 0;
    }
    const Jj2Tileset *tileset = &cache->stage->tileset;
    size_t number = tile & JJ2_TILE_NUMBER;
    Jj2TileType type = cache->stage->level.tile_types[number];
    Ink *out = cache->inks + index * JJ2_TILE_AREA;
    *slot = (Jj2CachedTile){.inks = out,
                            .shimmers = type == JJ2_TILE_SHIMMER,
                            .listed_at = &style->slots[tile % JJ2_TILE_CODES]};
    *slot->listed_at = (uint16_t)(index + 1);

    Ink inks[JJ2_TILE_AREA] = {0};
    if (number >= tileset->tile_count || type == JJ2_TILE_INVISIBLE) {
        arrange(slot, out, inks, &(Jj2Bitmap){0}, tile);
        return slot;
    }
    const Jj2TileArt *art = &tileset->tiles[number];
    if (art->true_colour) {
        expand_true_colour(inks, art->pixels);
    } else {
        loops_best()->expand(inks, art->pixels, tileset->palette, JJ2_TILE_AREA);
    }
    if (style->layer && type == JJ2_TILE_PLAIN) {
        jj2_draw_mode_apply(&style->layer->style, tileset->palette,
                            art->true_colour ? NULL : art->pixels, inks);
        slot->blend = jj2_draw_mode_blend(&style->layer->style);
    }
    apply_type(inks, type);
    arrange(slot, out, inks, &art->visible, tile);
    return slot;
}
