#include "games/jj2/tools/resurrection/pixels.h"

#include <lz4.h>
#include <lz4hc.h>

enum { LZ4_MAX_RATIO = 255 };

static size_t row_bytes(const PixelLayout *layout)
{
    return (size_t)layout->width * layout->pixel_bytes;
}

/* Of the LZ4 block that starts at this row. */
static uint32_t rows_in_block(const PixelLayout *layout, uint32_t row)
{
    uint32_t left = layout->height - row;
    return layout->block_rows > 0 && layout->block_rows < left ? layout->block_rows : left;
}

static void encode_block(const uint8_t *pixels, size_t size, Writer *out)
{
    size_t length_at = out->size;
    writer_u32le(out, 0);
    int bound = LZ4_compressBound((int)size);
    char *room = (char *)writer_room(out, (size_t)bound);
    int length =
        room ? LZ4_compress_HC((const char *)pixels, room, (int)size, bound, LZ4HC_CLEVEL_MAX) : 0;
    out->failed |= length <= 0;
    out->size += (size_t)length;
    writer_patch_u32le(out, length_at, (uint32_t)length);
}

void pixels_encode(const PixelLayout *layout, const uint8_t *pixels, Writer *out)
{
    if (layout->coding == CODING_DEFAULT) {
        qoi_encode(pixels, (size_t)layout->width * layout->height, layout->pixel_bytes, layout->aim,
                   out);
        return;
    }
    for (uint32_t row = 0; row < layout->height; row += rows_in_block(layout, row)) {
        encode_block(pixels + row * row_bytes(layout),
                     rows_in_block(layout, row) * row_bytes(layout), out);
    }
}

static bool check_layout(const PixelLayout *layout, Bytes codes, Error *error)
{
    if (layout->pixel_bytes < 1 || layout->pixel_bytes > 4) {
        return error_fail(error, "damaged: a pixel cannot have %d bytes", layout->pixel_bytes);
    }
    uint64_t count = (uint64_t)layout->width * layout->height;
    if (count == 0 || count > PIXELS_MAX_BYTES / layout->pixel_bytes) {
        return error_fail(error, "its image is %u x %u pixels; the limit is %zu MiB, and not empty",
                          layout->width, layout->height, PIXELS_MAX_BYTES / MIB);
    }
    size_t most_per_byte = QOI_LONGEST_RUN * (size_t)layout->pixel_bytes;
    if (layout->coding == CODING_LZ4) {
        most_per_byte = LZ4_MAX_RATIO;
    }
    if (pixels_size(layout) / most_per_byte > codes.size) {
        return error_fail(error, "cut short: %zu bytes cannot hold %u x %u pixels", codes.size,
                          layout->width, layout->height);
    }
    return true;
}

static bool decode_default(const PixelLayout *layout, Reader *codes, uint8_t *pixels, Error *error)
{
    QoiDecoder decoder = qoi_decoder(layout->pixel_bytes);
    size_t count = (size_t)layout->width * layout->height;
    size_t done = qoi_decode(&decoder, codes, pixels, count);
    if (done < count) {
        return error_fail(error, "cut short in row %zu of its image", done / layout->width);
    }
    if (decoder.repeats > 0) {
        return error_fail(error, "damaged: its image runs past its last row");
    }
    return true;
}

static bool decode_lz4(const PixelLayout *layout, Reader *codes, uint8_t *pixels, Error *error)
{
    for (uint32_t row = 0; row < layout->height; row += rows_in_block(layout, row)) {
        size_t size = rows_in_block(layout, row) * row_bytes(layout);
        size_t length = reader_u32le(codes);
        if (length > (size_t)LZ4_compressBound((int)size)) {
            return error_fail(error, "damaged: the LZ4 block at row %u cannot be %zu bytes long",
                              row, length);
        }
        const char *block = (const char *)reader_take(codes, length);
        if (length == 0 || !block) {
            return error_fail(error, "cut short in the LZ4 block at row %u", row);
        }
        char *rows = (char *)pixels + row * row_bytes(layout);
        if (LZ4_decompress_safe(block, rows, (int)length, (int)size) != (int)size) {
            return error_fail(
                error, "damaged: the LZ4 block at row %u does not unpack to %zu bytes", row, size);
        }
    }
    return true;
}

uint8_t *pixels_decode(const PixelLayout *layout, Bytes codes, Arena *arena, Error *error)
{
    if (!check_layout(layout, codes, error)) {
        return NULL;
    }
    uint8_t *pixels = arena_alloc(arena, pixels_size(layout), 1);
    if (!pixels) {
        error_set(error, "out of memory");
        return NULL;
    }
    Reader in = reader_open(codes);
    bool ok = false;
    if (layout->coding == CODING_LZ4) {
        ok = decode_lz4(layout, &in, pixels, error);
    } else {
        ok = decode_default(layout, &in, pixels, error);
    }
    if (ok && reader_remaining(&in) > 0) {
        ok = error_fail(error, "damaged: %zu bytes follow its image", reader_remaining(&in));
    }
    return ok ? pixels : NULL;
}
