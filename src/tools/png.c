#include "tools/png.h"

#include "base/file.h"

#include <spng.h>
#include <stdlib.h>

enum { QUICK_COMPRESSION_LEVEL = 3 };

static int encode_rows(spng_ctx *encoder, const Canvas *canvas)
{
    size_t row_size = 3 * (size_t)canvas->width;
    uint8_t *rgb = malloc(row_size);
    int status = rgb ? SPNG_OK : SPNG_EMEM;
    for (int32_t y = 0; y < canvas->height && status == SPNG_OK; y++) {
        const Colour *row = canvas_row(canvas, y);
        for (size_t i = 0; i < row_size; i++) {
            rgb[i] = (uint8_t)(row[i / 3] >> (16 - 8 * (i % 3)));
        }
        status = spng_encode_row(encoder, rgb, row_size);
    }
    free(rgb);
    return status == SPNG_EOI ? SPNG_OK : status;
}

static void *encode(spng_ctx *encoder, const Canvas *canvas, size_t *size, int *status)
{
    struct spng_ihdr header = {.width = (uint32_t)canvas->width,
                               .height = (uint32_t)canvas->height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, QUICK_COMPRESSION_LEVEL);
    spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_ihdr(encoder, &header);
    *status = spng_encode_image(encoder, NULL, 0, SPNG_FMT_PNG,
                                SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    if (*status == SPNG_OK) {
        *status = encode_rows(encoder, canvas);
    }
    return *status == SPNG_OK ? spng_get_png_buffer(encoder, size, status) : NULL;
}

bool png_save_canvas(const char *path, const Canvas *canvas, Error *error)
{
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    size_t size = 0;
    int status = SPNG_EMEM;
    void *png = encoder ? encode(encoder, canvas, &size, &status) : NULL;
    bool saved = png ? file_write(path, (Bytes){png, size}, error)
                     : error_fail(error, "%s: cannot encode: %s", path, spng_strerror(status));
    free(png);
    spng_ctx_free(encoder);
    return saved;
}
