#include "games/jj2/tools/resurrection/pixels.h"

#include <lz4.h>
#include <lz4hc.h>
#include <string.h>

enum { STREAM_BUFFER_BYTES = 4096, LZ4_MAX_RATIO = 255 };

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

bool pixel_decoder_open(PixelDecoder *decoder, const PixelLayout *layout, Bytes codes, Error *error)
{
    *decoder = (PixelDecoder){
        .layout = *layout, .codes = reader_open(codes), .qoi = qoi_decoder(layout->pixel_bytes)};
    if (layout->pixel_bytes < 1 || layout->pixel_bytes > 4) {
        return error_fail(error, "damaged: a pixel cannot have %d bytes", layout->pixel_bytes);
    }
    uint64_t count = (uint64_t)layout->width * layout->height;
    return (count > 0 && count <= PIXELS_MAX_BYTES / layout->pixel_bytes) ||
           error_fail(error, "its image is %u x %u pixels; the limit is %zu MiB, and not empty",
                      layout->width, layout->height, PIXELS_MAX_BYTES / MIB);
}

bool pixel_decoder_open_stream(PixelDecoder *decoder, const PixelLayout *layout, ByteStream stream,
                               Error *error)
{
    bool ok = pixel_decoder_open(decoder, layout, (Bytes){0}, error);
    decoder->stream = stream;
    return ok;
}

void pixel_decoder_close(PixelDecoder *decoder)
{
    writer_free(&decoder->buffer);
    writer_free(&decoder->block);
}

/* Whether `count` bytes of codes can be had. A stream's buffer grows only as they really come. */
static bool have_codes(PixelDecoder *d, size_t count)
{
    size_t kept = reader_remaining(&d->codes);
    if (kept >= count || !d->stream.read) {
        return kept >= count;
    }
    if (kept > 0) {
        memmove(d->buffer.data, d->buffer.data + d->codes.pos, kept);
    }
    d->buffer.size = kept;
    for (size_t got = 1; got > 0 && d->buffer.size < count; d->buffer.size += got) {
        uint8_t *room = writer_room(&d->buffer, STREAM_BUFFER_BYTES);
        got = room ? d->stream.read(d->stream.context, room, STREAM_BUFFER_BYTES) : 0;
    }
    d->codes = reader_open(writer_bytes(&d->buffer));
    return d->buffer.size >= count;
}

static bool read_default(PixelDecoder *d, uint8_t *rows, uint32_t row_count, Error *error)
{
    size_t count = (size_t)d->layout.width * row_count;
    size_t done = 0;
    do {
        done += qoi_decode(&d->qoi, &d->codes, rows + done * d->layout.pixel_bytes, count - done);
    } while (done < count && have_codes(d, reader_remaining(&d->codes) + 1));
    if (done < count) {
        return error_fail(error, "cut short in row %zu of its image",
                          d->next_row + done / d->layout.width);
    }
    d->next_row += row_count;
    return d->next_row < d->layout.height || d->qoi.repeats == 0 ||
           error_fail(error, "damaged: its image runs past its last row");
}

static bool unpack_block(PixelDecoder *d, uint8_t *out, size_t size, Error *error)
{
    size_t length = have_codes(d, sizeof(uint32_t)) ? reader_u32le(&d->codes) : 0;
    if (length > (size_t)LZ4_compressBound((int)size)) {
        return error_fail(error, "damaged: the LZ4 block at row %u cannot be %zu bytes long",
                          d->next_row, length);
    }
    if (length == 0 || !have_codes(d, length)) {
        return error_fail(error, "cut short in the LZ4 block at row %u", d->next_row);
    }
    const char *block = (const char *)reader_take(&d->codes, length);
    return LZ4_decompress_safe(block, (char *)out, (int)length, (int)size) == (int)size ||
           error_fail(error, "damaged: the LZ4 block at row %u does not unpack to %zu bytes",
                      d->next_row, size);
}

static bool read_lz4(PixelDecoder *d, uint8_t *rows, uint32_t row_count, Error *error)
{
    for (size_t left = row_count * row_bytes(&d->layout), part = 0; left > 0; left -= part) {
        bool starts_block = d->block_pos == d->block.size;
        part = starts_block ? rows_in_block(&d->layout, d->next_row) * row_bytes(&d->layout) : 0;
        if (starts_block && part > left) {
            d->block.size = d->block_pos = 0;
            uint8_t *block = writer_extend(&d->block, part);
            if (!block || !unpack_block(d, block, part, error)) {
                return block ? false : error_fail(error, "out of memory");
            }
        } else if (starts_block && !unpack_block(d, rows, part, error)) {
            return false;
        }
        if (d->block_pos < d->block.size) {
            part = d->block.size - d->block_pos < left ? d->block.size - d->block_pos : left;
            memcpy(rows, d->block.data + d->block_pos, part);
            d->block_pos += part;
        }
        rows += part;
        d->next_row += (uint32_t)(part / row_bytes(&d->layout));
    }
    return true;
}

bool pixel_decoder_read(PixelDecoder *decoder, uint8_t *rows, uint32_t row_count, Error *error)
{
    if (row_count > decoder->layout.height - decoder->next_row) {
        return error_fail(error, "its image has only %u rows", decoder->layout.height);
    }
    return (decoder->layout.coding == CODING_LZ4 ? read_lz4 : read_default)(decoder, rows,
                                                                            row_count, error);
}

static uint8_t *allocate_image(const PixelLayout *layout, Bytes codes, Arena *arena, Error *error)
{
    size_t most_per_byte = layout->coding == CODING_LZ4
                               ? LZ4_MAX_RATIO
                               : QOI_LONGEST_RUN * (size_t)layout->pixel_bytes;
    if (pixels_size(layout) / most_per_byte > codes.size) {
        error_set(error, "cut short: %zu bytes cannot hold %u x %u pixels", codes.size,
                  layout->width, layout->height);
        return NULL;
    }
    uint8_t *pixels = arena_alloc(arena, pixels_size(layout), 1);
    if (!pixels) {
        error_set(error, "out of memory");
    }
    return pixels;
}

uint8_t *pixels_decode(const PixelLayout *layout, Bytes codes, Arena *arena, Error *error)
{
    PixelDecoder decoder;
    uint8_t *pixels = pixel_decoder_open(&decoder, layout, codes, error)
                          ? allocate_image(layout, codes, arena, error)
                          : NULL;
    bool ok = pixels && pixel_decoder_read(&decoder, pixels, layout->height, error) &&
              (reader_remaining(&decoder.codes) == 0 ||
               error_fail(error, "damaged: %zu bytes follow its image",
                          reader_remaining(&decoder.codes)));
    pixel_decoder_close(&decoder);
    return ok ? pixels : NULL;
}
