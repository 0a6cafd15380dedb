#include "codecs/png.h"

#include "files/file.h"

#include <spng.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_COMPRESSION_LEVEL = 3 };

/* Gives SPNG_EOI after the picture's last row. */
static int encode_rows(spng_ctx *encoder, const Canvas *canvas)
{
    size_t row_size = RGB_BYTES * (size_t)canvas->width;
    uint8_t *rgb = malloc(row_size);
    int status = rgb ? SPNG_OK : SPNG_EMEM;
    for (int32_t y = 0; y < canvas->height && status == SPNG_OK; y++) {
        canvas_row_to_rgb(canvas, y, rgb);
        status = spng_encode_row(encoder, rgb, row_size);
    }
    free(rgb);
    return status;
}

static int start_rows(spng_ctx *encoder, int32_t width, int32_t height)
{
    if (!encoder) {
        return SPNG_EMEM;
    }
    struct spng_ihdr header = {.width = (uint32_t)width,
                               .height = (uint32_t)height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, QUICK_COMPRESSION_LEVEL);
    spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_ihdr(encoder, &header);
    return spng_encode_image(encoder, NULL, 0, SPNG_FMT_PNG,
                             SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
}

static bool save_rows(const char *path, spng_ctx *encoder, int status, Error *error)
{
    size_t size = 0;
    void *png = status == SPNG_EOI ? spng_get_png_buffer(encoder, &size, &status) : NULL;
    bool saved = png ? file_write(path, (Bytes){png, size}, error)
                     : error_fail(error, "%s: cannot encode: %s", path, spng_strerror(status));
    free(png);
    return saved;
}

bool png_has_signature(Bytes file)
{
    static const char signature[] = "\211PNG\r\n\032\n";
    return file.size >= strlen(signature) && memcmp(file.data, signature, strlen(signature)) == 0;
}

bool png_save_canvas(const char *path, const Canvas *canvas, Error *error)
{
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    int status = start_rows(encoder, canvas->width, canvas->height);
    if (status == SPNG_OK) {
        status = encode_rows(encoder, canvas);
    }
    bool saved = save_rows(path, encoder, status, error);
    spng_ctx_free(encoder);
    return saved;
}

bool png_save_strips(const char *path, const PngStrips *strips, Error *error)
{
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    Canvas buffer = {0};
    int status = canvas_create(&buffer, strips->width, strips->strip_rows)
                     ? start_rows(encoder, strips->width, strips->height)
                     : SPNG_EMEM;
    bool drawn = true;
    for (int32_t top = 0; drawn && status == SPNG_OK; top += strips->strip_rows) {
        Canvas strip = canvas_part(&buffer, (Rect){0, 0, strips->width, strips->height - top});
        drawn = strips->draw(strips->context, top, &strip, error);
        status = encode_rows(encoder, &strip);
    }
    bool saved = drawn && save_rows(path, encoder, status, error);
    canvas_free(&buffer);
    spng_ctx_free(encoder);
    return saved;
}

static void set_palette(spng_ctx *encoder, const IndexedImage *image)
{
    struct spng_plte colours = {.n_entries = (uint32_t)image->palette_size};
    struct spng_trns alphas = {0};
    for (uint32_t i = 0; i < colours.n_entries; i++) {
        uint32_t colour = image->palette[i];
        colours.entries[i] = (struct spng_plte_entry){.red = (uint8_t)(colour >> 16),
                                                      .green = (uint8_t)(colour >> 8),
                                                      .blue = (uint8_t)colour};
        alphas.type3_alpha[i] = (uint8_t)(colour >> 24);
        if (colour < ARGB_OPAQUE) {
            alphas.n_type3_entries = i + 1;
        }
    }
    spng_set_plte(encoder, &colours);
    if (alphas.n_type3_entries > 0) {
        spng_set_trns(encoder, &alphas);
    }
}

/* An image with no palette holds red, green, blue and alpha in place of indices. */
static void encode_whole(const IndexedImage *image, Writer *out)
{
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    if (!encoder || image->palette_size > PNG_PALETTE_SIZE) {
        spng_ctx_free(encoder);
        out->failed = true;
        return;
    }
    struct spng_ihdr header = {.width = (uint32_t)image->width,
                               .height = (uint32_t)image->height,
                               .bit_depth = 8,
                               .color_type = image->palette ? SPNG_COLOR_TYPE_INDEXED
                                                            : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, QUICK_COMPRESSION_LEVEL);
    spng_set_ihdr(encoder, &header);
    if (image->palette) {
        set_palette(encoder, image);
    }
    size_t size = (size_t)header.width * header.height * (image->palette ? 1 : 4);
    int status =
        spng_encode_image(encoder, image->indices, size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    void *png = status == SPNG_OK ? spng_get_png_buffer(encoder, &size, &status) : NULL;
    if (png) {
        writer_put(out, png, size);
    } else {
        out->failed = true;
    }
    free(png);
    spng_ctx_free(encoder);
}

void png_encode_indexed(const IndexedImage *image, Writer *out)
{
    encode_whole(image, out);
}

void png_encode_rgba(int32_t width, int32_t height, const uint8_t *rgba, Writer *out)
{
    encode_whole(&(IndexedImage){.width = width, .height = height, .indices = rgba}, out);
}

void png_encode_argb(int32_t width, int32_t height, uint32_t *pixels, Writer *out)
{
    uint8_t *rgba = (uint8_t *)pixels;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        uint32_t turned = pixels[i] << 8 | pixels[i] >> 24;
        for (size_t byte = 0; byte < 4; byte++) {
            rgba[4 * i + byte] = (uint8_t)(turned >> (24 - 8 * byte));
        }
    }
    png_encode_rgba(width, height, rgba, out);
}

static int decode_palette(spng_ctx *decoder, PngImage *image)
{
    struct spng_plte colours;
    struct spng_trns alphas = {0};
    int status = spng_get_plte(decoder, &colours);
    spng_get_trns(decoder, &alphas);
    image->palette_size = status == SPNG_OK ? colours.n_entries : 0;
    for (size_t i = 0; i < image->palette_size; i++) {
        struct spng_plte_entry entry = colours.entries[i];
        uint32_t alpha = i < alphas.n_type3_entries ? alphas.type3_alpha[i] : UINT8_MAX;
        image->palette[i] = alpha << 24 | COLOUR_RGB(entry.red, entry.green, entry.blue);
    }
    return status;
}

static int decode_indexed(spng_ctx *decoder, size_t depth, Arena *arena, PngImage *image)
{
    size_t width = (size_t)image->width;
    size_t count = width * (size_t)image->height;
    size_t row_bytes = (width * depth + 7) / 8;
    uint8_t *packed = arena_alloc(arena, row_bytes, (size_t)image->height);
    image->indices = depth == 8 ? packed : arena_alloc(arena, count, 1);
    if (!packed || !image->indices) {
        return SPNG_EMEM;
    }
    int status = decode_palette(decoder, image);
    if (status == SPNG_OK) {
        status =
            spng_decode_image(decoder, packed, row_bytes * (size_t)image->height, SPNG_FMT_PNG, 0);
    }
    for (size_t i = 0; status == SPNG_OK && i < count; i++) {
        if (depth < 8) {
            size_t bit = i % width * depth;
            unsigned byte = packed[i / width * row_bytes + bit / 8];
            image->indices[i] = (uint8_t)(byte >> (8 - depth - bit % 8) & ((1U << depth) - 1));
        }
        status = image->indices[i] < image->palette_size ? SPNG_OK : SPNG_EPLTE_IDX;
        image->pixels[i] = image->palette[image->indices[i]];
    }
    return status;
}

static int decode_colours(spng_ctx *decoder, PngImage *image)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    int status = spng_decode_image(decoder, image->pixels, count * sizeof *image->pixels,
                                   SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&image->pixels[i];
        image->pixels[i] = (uint32_t)rgba[3] << 24 | COLOUR_RGB(rgba[0], rgba[1], rgba[2]);
    }
    return status;
}

static bool decode(spng_ctx *decoder, Bytes file, Arena *arena, PngImage *image, Error *error)
{
    struct spng_ihdr header = {0};
    spng_set_chunk_limits(decoder, 16 * MIB, 64 * MIB);
    int status = spng_set_png_buffer(decoder, file.data, file.size);
    if (status != SPNG_OK || spng_get_ihdr(decoder, &header) != SPNG_OK) {
        return error_fail(error, file.size ? "not a PNG file" : "the file is empty");
    }
    if ((uint64_t)header.width * header.height > PNG_MAX_PIXELS) {
        return error_fail(error, "%u x %u is more than %d pixels", header.width, header.height,
                          PNG_MAX_PIXELS);
    }
    *image = (PngImage){.width = (int32_t)header.width,
                        .height = (int32_t)header.height,
                        .pixels = ARENA_NEW(arena, uint32_t, (size_t)header.width * header.height)};
    if (!image->pixels) {
        return error_fail(error, "out of memory");
    }
    status = header.color_type == SPNG_COLOR_TYPE_INDEXED
                 ? decode_indexed(decoder, header.bit_depth, arena, image)
                 : decode_colours(decoder, image);
    return status == SPNG_OK || error_fail(error, "damaged PNG: %s", spng_strerror(status));
}

bool png_decode(Bytes file, Arena *arena, PngImage *image, Error *error)
{
    spng_ctx *decoder = spng_ctx_new(0);
    bool ok =
        decoder ? decode(decoder, file, arena, image, error) : error_fail(error, "out of memory");
    spng_ctx_free(decoder);
    return ok;
}
