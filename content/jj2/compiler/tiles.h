/* tiles.h: tiles, each kept once, and the tileset made of those that levels use. */
#pragma once

#include "compiler/picture.h"
#include "games/jj2/formats/tileset.h"

enum { CELL_MAX_FRAMES = 8 };

typedef struct {
    uint8_t pixels[JJ2_TILE_AREA]; /* 0 is see-through. */
    Jj2Bitmap solid;
} Tile;

/* 0 is the empty tile. */
typedef uint16_t TileId;

/* What one cell of a map shows. Zeroed, it is empty. */
typedef struct {
    TileId frames[CELL_MAX_FRAMES];
    uint8_t last_frame;
    uint8_t steps_per_second;
} Cell;

typedef struct TilePool TilePool;

TilePool *tiles_new(void);
TileId tiles_add(TilePool *pool, const Tile *tile);

/* The tile whose top-left corner is at this pixel of the picture. It has no mask. */
Tile tile_cut(const Picture *picture, int32_t left, int32_t top);

/* One cell drawn over another; their masks add up. */
Cell tiles_overlay(TilePool *pool, Cell under, Cell over);

/* The tile's number in the tileset, which it joins when first asked about. */
uint16_t tiles_number(TilePool *pool, TileId id);
/* Keeps the first numbers for tiles_place. Call it before any tile is numbered. */
void tiles_reserve(TilePool *pool, uint16_t count);
/* Gives the tile one of those numbers. It may have several. */
void tiles_place(TilePool *pool, TileId id, int32_t number);
/* Fills in the tiles, their count and the version. */
void tiles_export(const TilePool *pool, Jj2Tileset *tileset);
