#include "codecs/jpeg.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

typedef struct {
    struct jpeg_decompress_struct info; /* First, so that a failure can find the rest. */
    struct jpeg_error_mgr errors;
    jmp_buf on_failure;
} Decoder;

bool jpeg_is_file(Bytes file)
{
    return file.size > 2 && file.data[0] == 0xFF && file.data[1] == 0xD8;
}

static _Noreturn void give_up(j_common_ptr info)
{
    longjmp(((Decoder *)info)->on_failure, 1);
}

/* Whether the picture is still whole after this warning. */
static bool is_harmless(const Decoder *decoder)
{
    switch (decoder->errors.msg_code) {
    case JWRN_EXTRANEOUS_DATA:
    case JWRN_JFIF_MAJOR:
    case JWRN_NOT_SEQUENTIAL:
    case JWRN_ADOBE_XFORM:
        return true;
    case JWRN_JPEG_EOF:
        /* In a plain file, another warning follows if more than the end marker is missing. */
        return !decoder->info.progressive_mode && !decoder->info.arith_code;
    default:
        return false;
    }
}

/* libjpeg would paint what is missing grey, and only warn. */
static void give_up_on_damage(j_common_ptr info, int level)
{
    if (level < 0 && !is_harmless((const Decoder *)info)) {
        give_up(info);
    }
}

static bool read_pixels(Decoder *decoder, Bytes file, Arena *arena, PngImage *image, Error *error)
{
    struct jpeg_decompress_struct *info = &decoder->info;
    jpeg_create_decompress(info);
    jpeg_mem_src(info, file.data, file.size);
    jpeg_read_header(info, TRUE);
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
    jpeg_start_decompress(info);
    for (uint32_t *pixel = image->pixels; info->output_scanline < info->output_height;) {
        jpeg_read_scanlines(info, &row, 1);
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
    decoder.info.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = give_up;
    decoder.errors.emit_message = give_up_on_damage;
    bool done = read_or_fail(&decoder, file, arena, image, error);
    jpeg_destroy_decompress(&decoder.info);
    return done;
}
