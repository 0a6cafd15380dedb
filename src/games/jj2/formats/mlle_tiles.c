#include "games/jj2/formats/mlle.h"

#include <string.h>

static uint32_t rgb_entry(const uint8_t *palette, size_t index)
{
    const uint8_t *rgb = palette + 3 * index;
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

static void recolour(const Jj2MlleTileset *wanted, const Jj2Tileset *other, Jj2TileArt *tile,
                     uint8_t *pixels)
{
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        uint8_t index = tile->pixels[i];
        if (wanted->index_map) {
            pixels[i] = wanted->index_map[index];
            continue;
        }
        uint32_t colour =
            wanted->palette ? rgb_entry(wanted->palette, index) : other->palette[index];
        bool visible = jj2_bitmap_has(&tile->visible, i % JJ2_TILE_PIXELS, i / JJ2_TILE_PIXELS);
        const uint8_t rgba[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                                visible ? UINT8_MAX : 0};
        memcpy(pixels + sizeof rgba * (size_t)i, rgba, sizeof rgba);
    }
    tile->pixels = pixels;
    tile->true_colour = wanted->true_colour;
}

bool jj2_mlle_add_tiles(const Jj2MlleTileset *wanted, const Jj2Tileset *other, Arena *arena,
                        Jj2Tileset *tileset, Error *error)
{
    size_t count = wanted->tile_count;
    if (wanted->first_tile + count > other->tile_count) {
        return error_fail(error, "it takes tiles up to %zu from %s, which has %zu",
                          wanted->first_tile + count, wanted->name, other->tile_count);
    }
    if (tileset->tile_count + count > JJ2_MAX_TILES) {
        return error_fail(error, "its tilesets together have more than %d tiles", JJ2_MAX_TILES);
    }
    /* Tiles that keep their indices borrow the other tileset's pixels. */
    size_t tile_bytes = 0;
    if (wanted->true_colour) {
        tile_bytes = 4 * JJ2_TILE_AREA;
    } else if (wanted->index_map) {
        tile_bytes = JJ2_TILE_AREA;
    }
    Jj2TileArt *tiles = ARENA_NEW(arena, Jj2TileArt, tileset->tile_count + count);
    uint8_t *pixels = arena_alloc(arena, count, tile_bytes);
    if (!tiles || !pixels) {
        return error_fail(error, "out of memory");
    }
    tileset->tiles = memcpy(tiles, tileset->tiles, tileset->tile_count * sizeof *tiles);
    for (size_t i = 0; i < count; i++) {
        Jj2TileArt *tile = &tiles[tileset->tile_count++];
        *tile = other->tiles[wanted->first_tile + i];
        if (tile_bytes > 0 && !tile->true_colour) {
            recolour(wanted, other, tile, pixels + i * tile_bytes);
        }
    }
    return true;
}

void jj2_mlle_replace_tiles(const Jj2Mlle *mlle, Jj2Tileset *tileset)
{
    for (size_t i = 0; mlle->palette && i < JJ2_PALETTE_SIZE; i++) {
        tileset->palette[i] = rgb_entry(mlle->palette, i);
    }
    for (size_t i = 0; i < mlle->picture_count; i++) {
        const Jj2MlleTile *picture = &mlle->pictures[i];
        if (picture->tile < tileset->tile_count) {
            Jj2TileArt *tile = &tileset->tiles[picture->tile];
            tile->pixels = picture->pixels;
            tile->true_colour = picture->true_colour;
            tile->visible = jj2_bitmap_of_pixels(picture->pixels, picture->true_colour);
        }
    }
    for (size_t i = 0; i < mlle->mask_count; i++) {
        const Jj2MlleTile *mask = &mlle->masks[i];
        if (mask->tile < tileset->tile_count) {
            tileset->tiles[mask->tile].solid = jj2_bitmap_of_pixels(mask->pixels, false);
        }
    }
}
