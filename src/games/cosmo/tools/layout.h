/* layout.h: how Cosmo's tiles lie in the pictures that `extract` writes and `pack` reads. */
#pragma once

#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/formats/pixels.h"
#include "games/cosmo/formats/sprite_index.h"
#include "gfx/canvas.h"

enum { SHEET_COLUMNS = 40, MAX_STRIP_FRAMES = 64 };

/* A masked tile's clear pixel may have a colour too, whose bits are added to those behind it, as in
 * glass. Such a pixel is PIXEL_CLEAR plus that colour, and in a PNG it has this alpha. */
enum { TINT_ALPHA = 128 };

typedef struct {
    TileKind kind;
    int32_t columns, rows;
} TileLayout;

/* Of an entry that is one grid of tiles. Any other has no columns. */
TileLayout cosmo_tile_layout(EntryKind kind);

/* A sprite's frames side by side, standing on one line. */
typedef struct {
    int32_t width, height; /* In pixels. */
    size_t frame_count;
    struct {
        Rect area;
        uint32_t position; /* In the image file. */
    } frames[MAX_STRIP_FRAMES];
} Strip;

bool cosmo_lay_out_strip(const SpriteIndex *index, size_t sprite, Strip *strip, Error *error);
/* What is clear is left as it was in `pixels`, which are as many as the strip has. */
void cosmo_unpack_strip(const Strip *strip, Bytes images, uint8_t *pixels);

/* The files of the sprites whose images have this name, which must be of KIND_SPRITES. */
const SheetFiles *cosmo_sheet_named(const char *images);
