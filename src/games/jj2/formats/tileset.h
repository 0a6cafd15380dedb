/* tileset.h: the tileset, .j2t. Errors give the cause; the caller adds the file's name. */
#pragma once

#include "base/arena.h"
#include "base/writer.h"

enum {
    JJ2_TILE_PIXELS = 32,
    JJ2_TILE_AREA = JJ2_TILE_PIXELS * JJ2_TILE_PIXELS,
    JJ2_MAX_TILES = 4096,
    JJ2_PALETTE_SIZE = 256,
    JJ2_NAME_BYTES = 32,
};

enum { JJ2_TILESET_123 = 0x200, JJ2_TILESET_124 = 0x201, JJ2_TILESET_TRUE_COLOUR = 0x300 };

/* A bit per pixel of a tile; the lowest bit of a row is its leftmost pixel. */
typedef struct {
    uint32_t rows[JJ2_TILE_PIXELS];
} Jj2Bitmap;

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

bool jj2_tileset_read(Bytes file, Arena *arena, Jj2Tileset *tileset, Error *error);
bool jj2_tileset_write(const Jj2Tileset *tileset, Writer *out, Error *error);
