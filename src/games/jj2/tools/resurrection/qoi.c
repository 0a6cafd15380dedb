#include "games/jj2/tools/resurrection/qoi.h"

#include <string.h>

enum {
    CODE_SMALL_STEP = 0x40,
    CODE_STEP = 0x80,
    CODE_RUN = 0xC0,
    CODE_COLOUR = 0xFE,
    CODE_WHOLE = 0xFF,
    CODE_VALUE = 0x3F,
};

#define ALPHA 0xFF000000U

/* The loops are compiled a second time for one-byte pixels, which nearly all images have. */
#define SPECIALISED static inline __attribute__((always_inline))

static inline uint32_t slot_of(uint32_t pixel)
{
    return ((pixel & 0xFF) * 3 + (pixel >> 8 & 0xFF) * 5 + (pixel >> 16 & 0xFF) * 7 +
            (pixel >> 24) * 11) %
           QOI_REMEMBERED;
}

SPECIALISED uint32_t load(const uint8_t *bytes, size_t count)
{
    uint32_t pixel = 0;
    for (size_t i = 0; i < count; i++) {
        pixel |= (uint32_t)bytes[i] << 8 * i;
    }
    return pixel;
}

SPECIALISED uint8_t *store(uint8_t *bytes, uint32_t pixel, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(pixel >> 8 * i);
    }
    return bytes + count;
}

/* How many pixels from `at` on equal the first. Most of a sheet is empty, so it compares
 * several bytes at a time. */
SPECIALISED size_t run_length(const uint8_t *at, const uint8_t *end, size_t pixel_bytes)
{
    const uint8_t *next = at + pixel_bytes;
    while ((size_t)(end - next) >= sizeof(uint64_t) &&
           memcmp(next, next - pixel_bytes, sizeof(uint64_t)) == 0) {
        next += sizeof(uint64_t);
    }
    while (next < end && *next == next[-(ptrdiff_t)pixel_bytes]) {
        next++;
    }
    return (size_t)(next - at) / pixel_bytes;
}

/* How far a channel has moved, plus `bias`, wrapped to a byte. */
static inline uint32_t change(uint32_t from, uint32_t to, int channel, uint32_t bias)
{
    return ((to >> 8 * channel) - (from >> 8 * channel) + bias) & 0xFF;
}

/* Returns `out` as it is if no step reaches the pixel. */
static inline uint8_t *put_step(uint32_t from, uint32_t to, uint8_t *out)
{
    uint32_t red = change(from, to, 0, 2);
    uint32_t green = change(from, to, 1, 2);
    uint32_t blue = change(from, to, 2, 2);
    if ((red | green | blue) < 4) {
        *out++ = (uint8_t)(CODE_SMALL_STEP | red << 4 | green << 2 | blue);
        return out;
    }
    uint32_t shared = change(from, to, 1, 32);
    red = (red - green + 8) & 0xFF;
    blue = (blue - green + 8) & 0xFF;
    if (shared <= CODE_VALUE && (red | blue) < 16) {
        *out++ = (uint8_t)(CODE_STEP | shared);
        *out++ = (uint8_t)(red << 4 | blue);
    }
    return out;
}

SPECIALISED uint8_t *put_new_pixel(uint32_t previous, uint32_t pixel, size_t pixel_bytes,
                                   QoiAim aim, uint8_t *out)
{
    if ((pixel ^ previous) & ALPHA) {
        *out = CODE_WHOLE;
        return store(out + 1, pixel, 4);
    }
    uint8_t *after_step = aim == QOI_SHORTEST ? put_step(previous, pixel, out) : out;
    if (after_step != out) {
        return after_step;
    }
    *out = CODE_COLOUR;
    return store(out + 1, pixel, pixel_bytes < 3 ? pixel_bytes : 3);
}

SPECIALISED uint8_t *encode(const uint8_t *at, const uint8_t *end, size_t pixel_bytes, QoiAim aim,
                            uint8_t *out)
{
    uint32_t remembered[QOI_REMEMBERED] = {0};
    uint32_t previous = ALPHA;
    while (at < end) {
        uint32_t pixel = load(at, pixel_bytes) | (pixel_bytes < 4 ? ALPHA : 0);
        const uint8_t *next = at + pixel_bytes;
        uint32_t following = next < end ? load(next, pixel_bytes) : 0;
        /* The two conditions share one branch, because single repeats are too common for the
         * processor to predict a branch of their own. */
        uint32_t differences = aim == QOI_SHORTEST ? 0 : following ^ load(at, pixel_bytes);
        if ((differences | (pixel ^ previous)) == 0) {
            size_t run = run_length(at, end, pixel_bytes);
            at += run * pixel_bytes;
            for (; run > QOI_LONGEST_RUN; run -= QOI_LONGEST_RUN) {
                *out++ = CODE_RUN + QOI_LONGEST_RUN - 1;
            }
            *out++ = (uint8_t)(CODE_RUN + run - 1);
            continue;
        }
        uint32_t slot = slot_of(pixel);
        if (remembered[slot] == pixel) {
            *out++ = (uint8_t)slot;
        } else {
            out = put_new_pixel(previous, pixel, pixel_bytes, aim, out);
        }
        remembered[slot] = previous = pixel;
        at = next;
    }
    return out;
}

void qoi_encode(const uint8_t *pixels, size_t count, size_t pixel_bytes, QoiAim aim, Writer *out)
{
    uint8_t *start = writer_room(out, count * (pixel_bytes + 1));
    if (start && count > 0) {
        const uint8_t *end = pixels + count * pixel_bytes;
        uint8_t *next = pixel_bytes == 1 && aim == QOI_FOR_DEFLATE
                            ? encode(pixels, end, 1, QOI_FOR_DEFLATE, start)
                            : encode(pixels, end, pixel_bytes, aim, start);
        out->size += (size_t)(next - start);
    }
}

QoiDecoder qoi_decoder(size_t pixel_bytes)
{
    return (QoiDecoder){.pixel_bytes = pixel_bytes, .previous = ALPHA};
}

static inline uint32_t step(uint32_t pixel, uint32_t red, uint32_t green, uint32_t blue)
{
    return ((pixel + red) & 0xFF) | ((pixel + (green << 8)) & 0xFF00) |
           ((pixel + (blue << 16)) & 0xFF0000) | (pixel & ALPHA);
}

SPECIALISED size_t code_bytes(uint32_t code, size_t pixel_bytes)
{
    if (code >= CODE_COLOUR) {
        return code == CODE_WHOLE ? QOI_LONGEST_CODE_BYTES
                                  : 1 + (pixel_bytes < 3 ? pixel_bytes : 3);
    }
    return code >= CODE_STEP && code < CODE_RUN ? 2 : 1;
}

SPECIALISED uint32_t next_pixel(const QoiDecoder *d, const uint8_t *in, uint32_t pixel,
                                size_t pixel_bytes)
{
    uint32_t code = in[0];
    if (code < CODE_SMALL_STEP) {
        return d->remembered[code];
    }
    if (code < CODE_STEP) {
        return step(pixel, (code >> 4 & 3) - 2, (code >> 2 & 3) - 2, (code & 3) - 2);
    }
    if (code < CODE_RUN) {
        uint32_t shared = (code & CODE_VALUE) - 32;
        return step(pixel, shared + (in[1] >> 4) - 8, shared, shared + (in[1] & 0x0FU) - 8);
    }
    if (code == CODE_COLOUR) {
        return load(in + 1, pixel_bytes < 3 ? pixel_bytes : 3) | (pixel & ALPHA);
    }
    return code == CODE_WHOLE ? load(in + 1, 4) : pixel;
}

SPECIALISED size_t decode(QoiDecoder *d, Reader *codes, uint8_t *restrict out, size_t count,
                          size_t pixel_bytes)
{
    uint32_t pixel = d->previous;
    size_t repeats = d->repeats;
    size_t pos = codes->pos;
    size_t left = count;
    while (left > 0) {
        if (repeats > 0) {
            size_t run = repeats < left ? repeats : left;
            for (size_t i = 0; i < run; i++) {
                out = store(out, pixel, pixel_bytes);
            }
            repeats -= run;
            left -= run;
            continue;
        }
        if (pos == codes->size || code_bytes(codes->data[pos], pixel_bytes) > codes->size - pos) {
            break;
        }
        uint32_t code = codes->data[pos];
        pixel = next_pixel(d, codes->data + pos, pixel, pixel_bytes);
        d->remembered[slot_of(pixel)] = pixel;
        repeats = code >= CODE_RUN && code < CODE_COLOUR ? code & CODE_VALUE : 0;
        pos += code_bytes(code, pixel_bytes);
        out = store(out, pixel, pixel_bytes);
        left--;
    }
    d->previous = pixel;
    d->repeats = repeats;
    codes->pos = pos;
    return count - left;
}

size_t qoi_decode(QoiDecoder *decoder, Reader *codes, uint8_t *pixels, size_t count)
{
    if (decoder->pixel_bytes == 1) {
        return decode(decoder, codes, pixels, count, 1);
    }
    return decode(decoder, codes, pixels, count, decoder->pixel_bytes);
}
