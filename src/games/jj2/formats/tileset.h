/* tileset.h: the tileset, .j2t. Errors give the cause; the caller adds the file's name. */
#pragma once

#include "games/jj2/formats/streams.h"

enum {
    JJ2_TILE_PIXELS = 32,
    JJ2_TILE_AREA = JJ2_TILE_PIXELS * JJ2_TILE_PIXELS,
    JJ2_MAX_TILES = 4096,
    JJ2_MAX_TILES_123 = 1024,
    JJ2_PALETTE_SIZE = 256,
};

enum { JJ2_TILESET_123 = 0x200, JJ2_TILESET_124 = 0x201, JJ2_TILESET_TRUE_COLOUR = 0x300 };

/* A bit per pixel of a tile; the lowest bit of a row is its leftmost pixel. */
typedef struct {
    uint32_t rows[JJ2_TILE_PIXELS];
} Jj2Bitmap;

static inline bool jj2_bitmap_has(const Jj2Bitmap *bitmap, int32_t x, int32_t y)
{
    return bitmap->rows[y] >> x & 1;
}

/* Set where a tile's index, or with `true_colour` its alpha, is not 0. */
Jj2Bitmap jj2_bitmap_of_pixels(const uint8_t *pixels, bool true_colour);

typedef struct {
    /* JJ2_TILE_AREA palette indices, or with `true_colour` that many of red, green, blue, alpha.
     * Only `visible` says which are drawn: index 0 can be. */
    const uint8_t *pixels;
    bool true_colour;
    Jj2Bitmap visible;
    Jj2Bitmap solid;
} Jj2TileArt;

typedef struct {
    char title[JJ2_NAME_BYTES + 1];
    uint16_t version;
    uint32_t palette[JJ2_PALETTE_SIZE]; /* 0x00RRGGBB */
    Jj2TileArt *tiles;
    size_t tile_count;
} Jj2Tileset;

/* Reads entries of red, green, blue and a byte to ignore. */
void jj2_palette_read(Reader *r, uint32_t palette[JJ2_PALETTE_SIZE]);
void jj2_palette_write(const uint32_t palette[JJ2_PALETTE_SIZE], Writer *out);

/* How many tiles a tileset of this version has room for; 0 if there is no such version. */
size_t jj2_tileset_capacity(uint16_t version);

/* The tileset lives in `arena`, and does not borrow from `file`. */
bool jj2_tileset_read(Bytes file, Arena *arena, Jj2Tileset *tileset, Error *error);
/* A version of 0 stands for the oldest that can hold the tiles. */
bool jj2_tileset_write(const Jj2Tileset *tileset, Writer *out, Error *error);
