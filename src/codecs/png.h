/* png.h: pictures as PNG files. The encoders append to `out`, and set `out->failed` if they cannot.
 */
#pragma once

#include "base/arena.h"
#include "base/writer.h"
#include "gfx/canvas.h"

enum { PNG_MAX_PIXELS = 64 << 20, PNG_PALETTE_SIZE = 256 };

#define ARGB_OPAQUE 0xFF000000U

typedef struct {
    int32_t width, height;
    uint32_t *pixels; /* 0xAARRGGBB */
    /* Only an indexed file has these. */
    uint8_t *indices;
    uint32_t palette[PNG_PALETTE_SIZE];
    size_t palette_size;
} PngImage;

typedef struct {
    int32_t width, height;
    const uint8_t *indices;
    const uint32_t *palette; /* 0xAARRGGBB */
    size_t palette_size;
} IndexedImage;

bool png_has_signature(Bytes file);

bool png_save_canvas(const char *path, const Canvas *canvas, Error *error);

/* A picture too large to hold, which is drawn a strip at a time, from the top down. */
typedef struct {
    int32_t width, height, strip_rows;
    bool (*draw)(void *context, int32_t top, Canvas *strip, Error *error);
    void *context;
} PngStrips;

bool png_save_strips(const char *path, const PngStrips *strips, Error *error);

void png_encode_indexed(const IndexedImage *image, Writer *out);
/* From bytes of red, green, blue and alpha. */
void png_encode_rgba(int32_t width, int32_t height, const uint8_t *rgba, Writer *out);
/* From pixels of 0xAARRGGBB, which it overwrites. */
void png_encode_argb(int32_t width, int32_t height, uint32_t *pixels, Writer *out);

/* Reads any kind of PNG into `arena`, with its colours as stored: gamma and colour profiles are
 * ignored. The error gives the cause; the caller adds the file's name. */
bool png_decode(Bytes file, Arena *arena, PngImage *image, Error *error);
