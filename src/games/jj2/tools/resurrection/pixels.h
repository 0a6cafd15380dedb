/* pixels.h: the two codings of Jazz² Resurrection's images, both ways.
 *
 * Decoding goes a band of rows at a time, from memory or a stream, so a small machine need never
 * hold a whole tileset. Errors give the cause; the caller adds the file's name.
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

typedef struct {
    void *context;
    /* Gives from 1 to `capacity` bytes, or 0 at the end. */
    size_t (*read)(void *context, uint8_t *buffer, size_t capacity);
} ByteStream;

/* Its members are private. */
typedef struct {
    PixelLayout layout;
    ByteStream stream;
    Reader codes;
    Writer buffer; /* What `codes` reads, for a stream. */
    uint32_t next_row;
    QoiDecoder qoi;
    Writer block; /* An LZ4 block that is being handed out in parts. */
    size_t block_pos;
} PixelDecoder;

/* Both refuse a layout past the limits. Call pixel_decoder_close whether or not they do. `codes`
 * is borrowed. A stream may be read a few KiB past the image's end. */
bool pixel_decoder_open(PixelDecoder *decoder, const PixelLayout *layout, Bytes codes,
                        Error *error);
bool pixel_decoder_open_stream(PixelDecoder *decoder, const PixelLayout *layout, ByteStream stream,
                               Error *error);
/* Gives the next rows, any number at a time. Asking for whole LZ4 blocks saves a copy. */
bool pixel_decoder_read(PixelDecoder *decoder, uint8_t *rows, uint32_t row_count, Error *error);
void pixel_decoder_close(PixelDecoder *decoder);
