/* pixels.h: the two codings of Jazz² Resurrection's images, both ways.
 *
 * Errors give the cause; the caller adds the file's name.
 */
#pragma once

#include "base/arena.h"
#include "games/jj2/tools/resurrection/qoi.h"

/* Eight times a true-colour tileset of 4,096 tiles. */
#define PIXELS_MAX_BYTES (128 * MIB)

typedef enum { CODING_DEFAULT, CODING_LZ4 } PixelCoding;

typedef struct {
    uint32_t width, height;
    uint8_t pixel_bytes; /* 1 to 4 */
    PixelCoding coding;
    /* LZ4 packs this many rows into each block, with its length in front; 0 for all of them. */
    uint32_t block_rows;
    QoiAim aim; /* For writing the default coding. */
} PixelLayout;

/* Only for a layout that a decoder accepts. */
static inline size_t pixels_size(const PixelLayout *layout)
{
    return (size_t)layout->width * layout->height * layout->pixel_bytes;
}

/* Appends to `out`, and sets `out->failed` if it cannot. */
void pixels_encode(const PixelLayout *layout, const uint8_t *pixels, Writer *out);

/* Decodes a whole image into `arena`, and refuses codes that are left over. NULL on failure. */
uint8_t *pixels_decode(const PixelLayout *layout, Bytes codes, Arena *arena, Error *error);
