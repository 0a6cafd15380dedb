#include "games/jj2/formats/film.h"

#include <string.h>

#define FILM_TAG "CineFeed"

enum { STREAM_CODES, STREAM_COLUMNS, STREAM_ROWS, STREAM_PIXELS };
enum { HEADER_BYTES = 52, BITS_PER_PIXEL = 8, PALETTE_BYTES = 4 * JJ2_PALETTE_SIZE };

enum {
    CODE_NEW_PALETTE = 1,
    CODE_LONG_LITERAL = 0x00,
    CODE_END_OF_ROW = 0x80,
    CODE_LONG_COPY = 0x81,
    COPY_COUNT_BIAS = 106,
    COPY_ROW_BIAS = 127,
};

/* The original's films are at most 640 x 480. A small file can claim a great many unchanged
 * frames, so their pixels are limited too: to 20 minutes at that size and 24 frames a second. */
enum { MAX_SIDE = 2048, MIN_FRAME_MS = 10 };
#define MAX_TOTAL_PIXELS (UINT64_C(640) * 480 * 24 * 60 * 20)

bool jj2_film_has_tag(Bytes file)
{
    Reader r = reader_open(file);
    return reader_match(&r, FILM_TAG, strlen(FILM_TAG));
}

static bool read_header(Bytes file, Jj2Film *film, Error *error)
{
    Reader r = reader_at(file, strlen(FILM_TAG));
    uint32_t length = reader_u32le(&r);
    reader_skip(&r, sizeof(uint32_t)); /* A checksum, by a rule that is not known. */
    film->width = reader_u32le(&r);
    film->height = reader_u32le(&r);
    uint16_t bits = reader_u16le(&r);
    film->frame_ms = reader_u16le(&r);
    film->frame_count = reader_u32le(&r);
    if (file.size < HEADER_BYTES) {
        return error_fail(error, "cut short in its header");
    }
    if (!jj2_check_length(file, length, error)) {
        return false;
    }
    if (film->width == 0 || film->width > MAX_SIDE || film->height == 0 ||
        film->height > MAX_SIDE || bits != BITS_PER_PIXEL) {
        return error_fail(error, "its frames are %u x %u at %u bits; the most is %d x %d at %d",
                          film->width, film->height, bits, MAX_SIDE, MAX_SIDE, BITS_PER_PIXEL);
    }
    if (film->frame_ms < MIN_FRAME_MS) {
        return error_fail(error, "its frames last %u ms; the least is %d", film->frame_ms,
                          MIN_FRAME_MS);
    }
    uint64_t most_frames = MAX_TOTAL_PIXELS / film->width / film->height;
    if (film->frame_count > most_frames) {
        return error_fail(error, "it has %u frames; the most at its size is %u", film->frame_count,
                          (uint32_t)most_frames);
    }
    return true;
}

/* The file's pieces belong to the four streams in turn. With a NULL `out` this only measures. */
static size_t join_pieces(Bytes file, size_t stream, uint8_t *out)
{
    size_t size = 0;
    Reader r = reader_at(file, HEADER_BYTES);
    for (size_t i = 0; reader_remaining(&r) > 0 && !r.failed; i++) {
        Bytes piece = reader_bytes(&r, reader_u32le(&r));
        if (i % JJ2_STREAM_COUNT != stream || piece.size == 0) {
            continue;
        }
        if (out) {
            memcpy(out + size, piece.data, piece.size);
        }
        size += piece.size;
    }
    return size;
}

static bool open_streams(Bytes file, Jj2Film *film)
{
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        uint8_t *joined = arena_alloc(&film->arena, join_pieces(file, i, NULL) + 1, 1);
        if (!joined) {
            return false;
        }
        film->streams[i] = inflater_open((Bytes){joined, join_pieces(file, i, joined)});
        if (!film->streams[i]) {
            return false;
        }
    }
    return true;
}

bool jj2_film_open(Bytes file, Jj2Film *film, Error *error)
{
    *film = (Jj2Film){0};
    if (!jj2_film_has_tag(file)) {
        return jj2_fail_wrong_type(file, "film", error);
    }
    if (!read_header(file, film, error)) {
        return false;
    }
    film->indices = arena_alloc(&film->arena, film->width, film->height);
    film->previous = arena_alloc(&film->arena, film->width, film->height);
    if (!film->indices || !film->previous || !open_streams(file, film)) {
        jj2_film_close(film);
        return error_fail(error, "out of memory");
    }
    return true;
}

void jj2_film_close(Jj2Film *film)
{
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        inflater_close(film->streams[i]);
    }
    arena_free(&film->arena);
    *film = (Jj2Film){0};
}

/* A little-endian number of one or two bytes, or -1 if the stream has run out. */
static int32_t read_number(const Jj2Film *film, size_t stream, size_t size)
{
    uint8_t bytes[2] = {0};
    return inflater_read(film->streams[stream], bytes, size) ? bytes[0] | bytes[1] << 8 : -1;
}

/* A copy may run on from one row of the previous frame into the next. */
static bool copy_run(const Jj2Film *film, int32_t y, uint8_t *out, int32_t count)
{
    int32_t column = read_number(film, STREAM_COLUMNS, sizeof(uint16_t));
    int32_t row = read_number(film, STREAM_ROWS, 1);
    int32_t start = (y + row - COPY_ROW_BIAS) * (int32_t)film->width + column;
    if (column < 0 || row < 0 || start < 0 ||
        start + count > (int32_t)(film->width * film->height)) {
        return false;
    }
    memcpy(out, film->previous + start, (size_t)count);
    return true;
}

/* What its codes leave out stays as it was. */
static bool read_row(const Jj2Film *film, int32_t y)
{
    uint8_t *row = film->indices + (size_t)y * film->width;
    for (int32_t x = 0;;) {
        int32_t code = read_number(film, STREAM_CODES, 1);
        if (code == CODE_END_OF_ROW) {
            return true;
        }
        bool is_copy = code > CODE_END_OF_ROW;
        int32_t count = is_copy ? code - COPY_COUNT_BIAS : code;
        if (code == CODE_LONG_LITERAL || code == CODE_LONG_COPY) {
            count = read_number(film, STREAM_CODES, sizeof(uint16_t));
        }
        if (count < 0 || count > (int32_t)film->width - x) {
            return false;
        }
        bool is_read = is_copy
                           ? copy_run(film, y, row + x, count)
                           : inflater_read(film->streams[STREAM_PIXELS], row + x, (size_t)count);
        if (!is_read) {
            return false;
        }
        x += count;
    }
}

static bool read_any_palette(Jj2Film *film)
{
    int32_t code = read_number(film, STREAM_CODES, 1);
    if (code != CODE_NEW_PALETTE) {
        return code >= 0;
    }
    uint8_t bytes[PALETTE_BYTES];
    if (!inflater_read(film->streams[STREAM_PIXELS], bytes, sizeof bytes)) {
        return false;
    }
    Reader r = reader_open((Bytes){bytes, sizeof bytes});
    jj2_palette_read(&r, film->palette);
    return true;
}

bool jj2_film_read_frame(Jj2Film *film, Error *error)
{
    memcpy(film->previous, film->indices, (size_t)film->width * film->height);
    bool ok = read_any_palette(film);
    for (int32_t y = 0; ok && y < (int32_t)film->height; y++) {
        ok = read_row(film, y);
    }
    film->frames_read++;
    return ok ||
           error_fail(error, "damaged in frame %u of %u", film->frames_read, film->frame_count);
}
