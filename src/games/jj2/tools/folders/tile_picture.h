/* tile_picture.h: tiles laid out in a picture, ten to a row as the game's editors show them. */
#pragma once

#include "codecs/palette_map.h"
#include "games/jj2/formats/tileset.h"

enum { TILE_PICTURE_COLUMNS = 10 };

/* Of a tile in a picture of this width. */
Rect tile_area(int32_t picture_width, size_t tile);
int32_t tile_picture_height(size_t tile_count);

/* Gives the colours that the tiles use first claim to their own. */
void tile_palette_map(const Jj2Tileset *tileset, PaletteMap *palette_map);

/* Adds STEM.png. It is indexed unless some tile is in true colour. */
bool tile_picture_save(const Jj2TileArt *tiles, size_t count, const PaletteMap *palette_map,
                       const char *stem, OutputFolder *output, Error *error);
