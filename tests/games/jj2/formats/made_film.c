#include "games/jj2/formats/made_film.h"

#include "games/jj2/formats/samples.h"

enum { CODES, COLUMNS, ROWS, PIXELS };
enum { BLOCK_BYTES = 1000, PIECE_BYTES = 700, SCROLL = 30 };

static Bytes stored_stream(Bytes plain)
{
    Writer out = {0};
    writer_put(&out, "\x78\x01", 2);
    for (size_t at = 0; at < plain.size; at += BLOCK_BYTES) {
        size_t size = plain.size - at < BLOCK_BYTES ? plain.size - at : BLOCK_BYTES;
        writer_u8(&out, 0);
        writer_u16le(&out, (uint16_t)size);
        writer_u16le(&out, (uint16_t)~size);
        writer_put(&out, plain.data + at, size);
    }
    return sample_keep(&out);
}

Bytes made_film_of_streams(uint32_t width, uint32_t height, uint32_t frame_count,
                           const Bytes streams[JJ2_STREAM_COUNT])
{
    Writer out = {0};
    writer_put(&out, "CineFeed", 8);
    writer_extend(&out, 8);
    writer_u32le(&out, width);
    writer_u32le(&out, height);
    writer_u16le(&out, 8);
    writer_u16le(&out, MADE_FILM_FRAME_MS);
    writer_u32le(&out, frame_count);
    writer_extend(&out, 20);
    Reader rests[JJ2_STREAM_COUNT];
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        rests[i] = reader_open(stored_stream(streams[i]));
    }
    for (bool has_more = true; has_more;) {
        has_more = false;
        for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
            size_t left = reader_remaining(&rests[i]);
            size_t size = left < PIECE_BYTES ? left : PIECE_BYTES;
            writer_u32le(&out, (uint32_t)size);
            writer_put(&out, reader_take(&rests[i], size), size);
            has_more |= left > size;
        }
    }
    writer_patch_u32le(&out, 8, (uint32_t)out.size);
    return sample_keep(&out);
}

/* The first row stands still. The others scroll left, and down by a row. */
uint8_t made_film_index(uint32_t frame, int32_t x, int32_t y)
{
    int32_t moves = y > 0 ? (int32_t)frame : 0;
    return (uint8_t)((x + SCROLL * moves) * 3 + (y - moves) * 17);
}

uint32_t made_film_colour(uint32_t frame, uint8_t index)
{
    return (uint32_t)index << 16 | (frame / 2 * 40 % 256) << 8 | (255U - index);
}

static void write_literal(Writer *streams, uint32_t frame, int32_t x, int32_t y, int32_t count)
{
    writer_u8(&streams[CODES], count < 0x80 ? (uint8_t)count : 0);
    if (count >= 0x80) {
        writer_u16le(&streams[CODES], (uint16_t)count);
    }
    for (int32_t i = 0; i < count; i++) {
        writer_u8(&streams[PIXELS], made_film_index(frame, x + i, y));
    }
}

/* From the row above, further right. */
static void write_copy(Writer *streams, int32_t x, int32_t count)
{
    bool is_short = count + 106 >= 0x82 && count + 106 <= 0xFF;
    writer_u8(&streams[CODES], is_short ? (uint8_t)(count + 106) : 0x81);
    if (!is_short) {
        writer_u16le(&streams[CODES], (uint16_t)count);
    }
    writer_u16le(&streams[COLUMNS], (uint16_t)(x + SCROLL));
    writer_u8(&streams[ROWS], 127 - 1);
}

static void write_frame(Writer *streams, uint32_t frame)
{
    enum { SHORT_RUN = 40 };
    writer_u8(&streams[CODES], frame % 2 == 0);
    if (frame % 2 == 0) {
        uint32_t palette[JJ2_PALETTE_SIZE];
        for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
            palette[i] = made_film_colour(frame, (uint8_t)i);
        }
        jj2_palette_write(palette, &streams[PIXELS]);
    }
    for (int32_t y = 0; y < MADE_FILM_HEIGHT; y++) {
        if (frame == 0 || y == 1) {
            write_literal(streams, frame, 0, y, MADE_FILM_WIDTH);
        } else if (y > 1) {
            write_copy(streams, 0, SHORT_RUN);
            write_copy(streams, SHORT_RUN, MADE_FILM_WIDTH - SCROLL - SHORT_RUN);
            write_literal(streams, frame, MADE_FILM_WIDTH - SCROLL, y, SCROLL);
        }
        writer_u8(&streams[CODES], 0x80);
    }
}

Bytes made_film(uint32_t frame_count)
{
    Writer streams[JJ2_STREAM_COUNT] = {{0}};
    for (uint32_t frame = 0; frame < frame_count; frame++) {
        write_frame(streams, frame);
    }
    Bytes plain[JJ2_STREAM_COUNT];
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        plain[i] = sample_keep(&streams[i]);
    }
    return made_film_of_streams(MADE_FILM_WIDTH, MADE_FILM_HEIGHT, frame_count, plain);
}
