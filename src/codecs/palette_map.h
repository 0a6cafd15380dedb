/* palette_map.h: takes palette pictures through image editors and back without losing an index.
 *
 * Editors reorder palettes, or drop them and the transparency too, so a pixel is known only by its
 * colour. Where two entries share a colour, one is therefore shown in a stand-in that differs by a
 * step or two, and clear pixels have a colour of their own.
 */
#pragma once

#include "codecs/output_folder.h"
#include "codecs/png.h"

/* A pixel is a palette index, or this. */
enum { INDEX_CLEAR = PNG_PALETTE_SIZE, INDEX_COUNT };

#define PALETTE_MAP_FILE "palette.json"

typedef struct {
    Colour palette[PNG_PALETTE_SIZE];
    Colour shown[INDEX_COUNT]; /* All different. */
} PaletteMap;

typedef struct {
    int32_t width, height;
    uint16_t *pixels;
} MappedImage;

/* Entries that are `used` keep their own colour before those that are not. With NULL, all but the
 * first count as used. */
void palette_map_init(PaletteMap *map, const Colour *palette, const bool *used);

bool palette_map_save(const PaletteMap *map, const char *name, OutputFolder *output, Error *error);
/* Errors name the file. */
bool palette_map_load(const char *folder, const char *name, PaletteMap *map, Error *error);

/* A clear image in `arena`; it fails past PNG_MAX_PIXELS. */
bool mapped_image_new(int64_t width, int64_t height, Arena *arena, MappedImage *image,
                      Error *error);
/* Adds STEM.png, which is indexed unless it has all 256 colours and clear pixels too. */
bool mapped_image_save(const MappedImage *image, const PaletteMap *map, const char *stem,
                       OutputFolder *output, Error *error);

/* A pixel of that index, as 0xAARRGGBB. */
uint32_t palette_map_argb(const PaletteMap *map, uint16_t index);

/* Finds the index of each pixel in `area`, and writes them row by row. The error names every
 * colour that has none, up to a few, with its place; the caller adds the file's name. */
bool palette_map_match(const PaletteMap *map, bool draws_index_0, const PngImage *png, Rect area,
                       uint16_t *pixels, Error *error);

/* Reads a PNG that a file in `folder` names. Errors name the file. */
bool png_load_inside(const char *folder, const char *name, Arena *arena, PngImage *png,
                     const char **path, Error *error);
