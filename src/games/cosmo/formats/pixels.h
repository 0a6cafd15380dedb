/* pixels.h: the EGA's sixteen colours, and its bit planes as one byte for each pixel. */
#pragma once

#include "base/bytes.h"

enum {
    TILE_PIXELS = 8,
    SOLID_TILE_BYTES = 32,
    MASKED_TILE_BYTES = 40,
    PICTURE_WIDTH = 320,
    PICTURE_HEIGHT = 200,
    PICTURE_BYTES = PICTURE_WIDTH * PICTURE_HEIGHT / 2,
    BACKDROP_COLUMNS = 40,
    BACKDROP_ROWS = 18,
    STATUS_COLUMNS = 38,
    STATUS_ROWS = 6,
    COLOURS = 16,
};

/* 0xRRGGBB. */
extern const uint32_t cosmo_ega_colours[COLOURS];

/* Eight pixels, a byte each, in the order in which memcpy stores them. */
typedef uint64_t PixelRun;

#define RUN_OF(byte) (UINT64_C(0x0101010101010101) * (byte))

/* A 1 for each set bit of a plane byte. The product's shifted copies never overlap, and each puts
 * another bit at the top of its byte. */
static inline PixelRun run_of_plane(uint8_t plane)
{
    PixelRun run = (plane * UINT64_C(0x8040201008040201) >> 7) & RUN_OF(1);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    run = __builtin_bswap64(run);
#endif
    return run;
}

static inline PixelRun run_of_planes(const uint8_t *first, size_t stride)
{
    return run_of_plane(first[0]) | run_of_plane(first[stride]) << 1 |
           run_of_plane(first[2 * stride]) << 2 | run_of_plane(first[3 * stride]) << 3;
}

/* Tile `number` of those that start at `position`, or NULL if the file ends first. */
static inline const uint8_t *tile_in(Bytes file, size_t position, size_t number, size_t tile_bytes)
{
    size_t start = position + number * tile_bytes;
    return start + tile_bytes <= file.size ? file.data + start : NULL;
}

typedef enum { TILE_SOLID, TILE_MASKED, TILE_GLYPH } TileKind;

enum { PIXEL_CLEAR = COLOURS };

/* Unpacks `columns` x `rows` tiles, stored row by row from `position`, into pixels that are
 * `stride` apart vertically. What is transparent, or missing from the file, is left as it was. */
void cosmo_unpack_tiles(Bytes file, size_t position, TileKind kind, int32_t columns, int32_t rows,
                        uint8_t *pixels, size_t stride);
/* `file` holds PICTURE_BYTES. */
void cosmo_unpack_picture(const uint8_t *file, uint8_t *pixels, size_t stride);
