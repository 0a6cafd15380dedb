#include "codecs/jpeg.h"

#include "platform/dynamic.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

typedef struct {
    struct jpeg_decompress_struct info; /* First, so that a failure can find the rest. */
    struct jpeg_error_mgr errors;
    jmp_buf on_failure;
    __typeof__(jpeg_std_error) *std_error;
    __typeof__(jpeg_CreateDecompress) *create;
    __typeof__(jpeg_mem_src) *take_memory;
    __typeof__(jpeg_read_header) *read_header;
    __typeof__(jpeg_start_decompress) *start;
    __typeof__(jpeg_read_scanlines) *read_rows;
    __typeof__(jpeg_destroy_decompress) *destroy;
} Decoder;

bool jpeg_is_file(Bytes file)
{
    return file.size > 2 && file.data[0] == 0xFF && file.data[1] == 0xD8;
}

static _Noreturn void give_up(j_common_ptr info)
{
    longjmp(((Decoder *)info)->on_failure, 1);
}

/* libjpeg would paint what is missing grey, and only warn. */
static void give_up_on_warning(j_common_ptr info, int level)
{
    if (level < 0) {
        give_up(info);
    }
}

static bool read_pixels(Decoder *decoder, Bytes file, Arena *arena, PngImage *image, Error *error)
{
    struct jpeg_decompress_struct *info = &decoder->info;
    decoder->create(info, JPEG_LIB_VERSION, sizeof *info);
    decoder->take_memory(info, file.data, file.size);
    decoder->read_header(info, TRUE);
    size_t width = info->image_width;
    if (width * info->image_height > PNG_MAX_PIXELS) {
        return error_fail(error, "it has more than %d pixels", PNG_MAX_PIXELS);
    }
    *image = (PngImage){(int32_t)width, (int32_t)info->image_height,
                        .pixels = ARENA_NEW(arena, uint32_t, width * info->image_height)};
    uint8_t *row = arena_alloc(arena, width, 3);
    if (!image->pixels || !row) {
        return error_fail(error, "out of memory");
    }
    info->out_color_space = JCS_RGB;
    decoder->start(info);
    for (uint32_t *pixel = image->pixels; info->output_scanline < info->output_height;) {
        decoder->read_rows(info, &row, 1);
        for (const uint8_t *rgb = row; rgb < row + 3 * width; rgb += 3) {
            *pixel++ = ARGB_OPAQUE | COLOUR_RGB(rgb[0], rgb[1], rgb[2]);
        }
    }
    return true;
}

static bool read_or_fail(Decoder *decoder, Bytes file, Arena *arena, PngImage *image, Error *error)
{
    if (setjmp(decoder->on_failure) == 0) {
        return read_pixels(decoder, file, arena, image, error);
    }
    char cause[JMSG_LENGTH_MAX];
    decoder->errors.format_message((j_common_ptr)&decoder->info, cause);
    return error_fail(error, "%s", cause);
}

bool jpeg_decode(Bytes file, Arena *arena, PngImage *image, Error *error)
{
    Decoder decoder = {0};
    const DynamicFunction functions[] = {
        {"jpeg_std_error", &decoder.std_error},        {"jpeg_CreateDecompress", &decoder.create},
        {"jpeg_mem_src", &decoder.take_memory},        {"jpeg_read_header", &decoder.read_header},
        {"jpeg_start_decompress", &decoder.start},     {"jpeg_read_scanlines", &decoder.read_rows},
        {"jpeg_destroy_decompress", &decoder.destroy},
    };
    if (!dynamic_load(JPEG_LIBRARY, functions, COUNT_OF(functions), error)) {
        return error_fail_in(error, "reading JPEG needs libjpeg");
    }
    decoder.info.err = decoder.std_error(&decoder.errors);
    decoder.errors.error_exit = give_up;
    decoder.errors.emit_message = give_up_on_warning;
    bool done = read_or_fail(&decoder, file, arena, image, error);
    decoder.destroy(&decoder.info);
    return done;
}
