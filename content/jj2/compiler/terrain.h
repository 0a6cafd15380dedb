/* terrain.h: paints the ground. A cell's tiles depend on its eight neighbours and on its place in
 * the repeating textures, so edges flow from tile to tile. Masks are exact and never rounded.
 */
#pragma once

#include "compiler/tiles.h"

enum {
    TEXTURE_TILES = 4,
    TEXTURE_PIXELS = TEXTURE_TILES * JJ2_TILE_PIXELS,
    TURF_PIXELS = 48,
    TURF_SURFACE_ROW = 18,
};

/* The ground in one cell. */
typedef struct {
    uint8_t left, right; /* Its thickness at each side, from 0 to 32. */
    bool hangs;          /* From the cell's top, instead of lying on its bottom. */
    bool walled;         /* A wall stands behind the cell. */
} Ground;

typedef struct {
    Ground cells[3][3]; /* Rows; the middle one is the cell to paint. */
    uint8_t texture_column, texture_row;
    bool passable; /* It only looks solid. */
} Surroundings;

typedef struct {
    TileId wall, ground;
} TerrainTiles;

typedef struct PaintedTerrain PaintedTerrain;

typedef struct {
    TilePool *pool;
    Picture earth, wall, turf;
    PaintedTerrain *painted; /* NULL at first. */
} Terrain;

TerrainTiles terrain_tiles(Terrain *terrain, const Surroundings *surroundings);
