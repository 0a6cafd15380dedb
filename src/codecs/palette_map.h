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

/* The same in two steps, for a caller who sets some of `shown` between them. */
enum { PALETTE_UNCHOSEN = 1 << 24 };
void palette_map_forget(PaletteMap *map);
void palette_map_complete(PaletteMap *map, const bool *used);

/* The index that is shown in exactly this colour, or -1. */
int palette_map_find(const PaletteMap *map, Colour colour);
/* Whether it is one of the purples that stand for clear, unless a palette has it. */
bool colour_means_clear(Colour colour);

/* A clear image in `arena`; it fails past PNG_MAX_PIXELS. */
bool mapped_image_new(int64_t width, int64_t height, Arena *arena, MappedImage *image,
                      Error *error);
/* Adds STEM.png, which is indexed unless it has all 256 colours and clear pixels too. */
bool mapped_image_save(const MappedImage *image, const PaletteMap *map, const char *stem,
                       OutputFolder *output, Error *error);

/* A pixel of that index, as 0xAARRGGBB. */
uint32_t palette_map_argb(const PaletteMap *map, uint16_t index);

/* Whether it has 256 indexed colours with the clear one first, as `extract` and JCS lay them out.
 */
bool png_has_game_palette(const PngImage *png);

typedef struct {
    bool draws_index_0;
    /* If there are any, a colour that is not in the palette becomes the nearest of these entries,
     * and a pixel that is partly clear becomes wholly clear or not at all. */
    int first_near, near_count;
    bool trusts_indices; /* Where png_has_game_palette, a pixel is known by its own index. */
} MatchRule;

/* Finds the index of each pixel in `area`, and writes them row by row. The error names every
 * colour that has none, up to a few, with its place; the caller adds the file's name. */
bool palette_map_match(const PaletteMap *map, const MatchRule *rule, const PngImage *png, Rect area,
                       uint16_t *pixels, Error *error);

/* The same for a whole picture, into `arena`. */
bool mapped_image_of_png(const PngImage *png, const PaletteMap *map, const MatchRule *rule,
                         Arena *arena, MappedImage *image, Error *error);

/* Reads a PNG that a file in `folder` names. Errors name the file. */
bool png_load_inside(const char *folder, const char *name, Arena *arena, PngImage *png,
                     const char **path, Error *error);
