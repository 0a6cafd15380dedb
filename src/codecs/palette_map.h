/* swatches.h: takes palette pictures through image editors and back without losing an index.
 *
 * Editors reorder palettes, or drop them and the transparency too, so a pixel is known only by its
 * colour. Where two entries share a colour, one is therefore shown in a stand-in that differs by a
 * step or two, and clear pixels have a colour of their own.
 */
#pragma once

#include "codecs/output_folder.h"
#include "codecs/png.h"

/* A pixel is a palette index, or this. */
enum { SWATCH_CLEAR = PNG_PALETTE_SIZE, SWATCH_COUNT };

#define SWATCHES_FILE "palette.json"

typedef struct {
    Colour palette[PNG_PALETTE_SIZE];
    Colour shown[SWATCH_COUNT]; /* All different. */
} Swatches;

typedef struct {
    int32_t width, height;
    uint16_t *pixels;
} SwatchImage;

/* Entries that are `used` keep their own colour before those that are not. With NULL, all but the
 * first count as used. */
void swatches_init(Swatches *swatches, const Colour *palette, const bool *used);

bool swatches_save(const Swatches *swatches, const char *name, OutputFolder *output, Error *error);
/* Errors name the file. */
bool swatches_load(const char *folder, const char *name, Swatches *swatches, Error *error);

/* A clear image in `arena`; it fails past PNG_MAX_PIXELS. */
bool swatch_image_new(int64_t width, int64_t height, Arena *arena, SwatchImage *image,
                      Error *error);
/* Adds STEM.png, which is indexed unless it has all 256 colours and clear pixels too. */
bool swatch_image_save(const SwatchImage *image, const Swatches *swatches, const char *stem,
                       OutputFolder *output, Error *error);

/* A pixel of that swatch, as 0xAARRGGBB. */
uint32_t swatch_argb(const Swatches *swatches, uint16_t swatch);

/* Finds the swatch of each pixel in `area`, and writes them row by row. The error names every
 * colour that has none, up to a few, with its place; the caller adds the file's name. */
bool swatches_match(const Swatches *swatches, bool draws_index_0, const PngImage *png, Rect area,
                    uint16_t *pixels, Error *error);

/* Reads a PNG that a file in `folder` names. Errors name the file. */
bool png_load_inside(const char *folder, const char *name, Arena *arena, PngImage *png,
                     const char **path, Error *error);
