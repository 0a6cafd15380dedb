#include "codecs/wav.h"

#include "base/fix.h"
#include "base/reader.h"

#include <math.h>
#include <string.h>

enum {
    FORMAT_PCM = 1,
    FORMAT_FLOAT = 3,
    FORMAT_A_LAW = 6,
    FORMAT_MU_LAW = 7,
    FORMAT_EXTENSIBLE = 0xFFFE,
};

/* A program that writes to a pipe cannot go back to put in the length. SoX, FFmpeg, GStreamer and
 * arecord each leave a number from this one up. */
enum { LEAST_UNKNOWN_SIZE = 0x7FFF0000 };

enum {
    TAG_BYTES = 4,
    FORMAT_BYTES = 16,
    SUBFORMAT_OFFSET = 24,
    LOOP_COUNT_OFFSET = 28,
    LOOP_START_OFFSET = 44,
    SAMPLER_BYTES = 60,
    UNSIGNED_ZERO = 0x80, /* 8-bit WAV is unsigned. */
    MIDDLE_C = 60,
    MAX_CHANNELS = 64,
};

static void write_loop(const Sample *sample, Writer *out)
{
    writer_put(out, "smpl", TAG_BYTES);
    writer_u32le(out, SAMPLER_BYTES);
    size_t start = out->size;
    writer_extend(out, SAMPLER_BYTES);
    writer_patch_u32le(out, start + 8, sample->rate_hz ? 1000000000U / sample->rate_hz : 0);
    writer_patch_u32le(out, start + 12, MIDDLE_C);
    writer_patch_u32le(out, start + LOOP_COUNT_OFFSET, 1);
    writer_patch_u32le(out, start + LOOP_START_OFFSET, sample->loop_start);
    writer_patch_u32le(out, start + LOOP_START_OFFSET + 4, sample->loop_end - 1);
}

void wav_write_header(uint16_t channels, uint32_t rate_hz, uint16_t bits, uint32_t data_bytes,
                      Writer *out)
{
    uint16_t frame_bytes = (uint16_t)(channels * bits / 8);
    writer_put(out, "RIFF", TAG_BYTES);
    writer_u32le(out, WAV_HEADER_BYTES - 2 * TAG_BYTES + data_bytes);
    writer_put(out, "WAVEfmt ", 2 * TAG_BYTES);
    writer_u32le(out, FORMAT_BYTES);
    writer_u16le(out, FORMAT_PCM);
    writer_u16le(out, channels);
    writer_u32le(out, rate_hz);
    writer_u32le(out, rate_hz * frame_bytes);
    writer_u16le(out, frame_bytes);
    writer_u16le(out, bits);
    writer_put(out, "data", TAG_BYTES);
    writer_u32le(out, data_bytes);
}

void wav_encode(const Sample *sample, WavForm form, Writer *out)
{
    uint32_t data_bytes = sample->length * (sample->bits / 8U);
    size_t start = out->size;
    wav_write_header(1, sample->rate_hz, sample->bits, data_bytes, out);
    uint8_t *data = writer_extend(out, data_bytes);
    const uint8_t *points = sample->points;
    uint8_t flip = sample->bits == 8 ? UNSIGNED_ZERO : 0;
    for (size_t i = 0; data && i < data_bytes; i++) {
        data[i] = points[i] ^ flip;
    }
    if (form == WAV_WITH_LOOP) {
        writer_extend(out, data_bytes % 2);
        if (sample->loop_end > sample->loop_start) {
            write_loop(sample, out);
        }
    }
    writer_patch_u32le(out, start + TAG_BYTES, (uint32_t)(out->size - start - 2 * TAG_BYTES));
}

typedef struct {
    Bytes format, data, sampler;
} Chunks;

bool wav_is_plain(Bytes file, uint16_t channels, uint32_t rate_hz, uint16_t bits)
{
    Reader data_size = reader_at(file, WAV_HEADER_BYTES - sizeof(uint32_t));
    Writer header = {0};
    wav_write_header(channels, rate_hz, bits, reader_u32le(&data_size), &header);
    bool matches =
        !data_size.failed && !header.failed && memcmp(file.data, header.data, header.size) == 0;
    writer_free(&header);
    return matches;
}

bool wav_has_tag(Bytes file)
{
    Reader r = reader_open(file);
    bool is_riff = reader_match(&r, "RIFF", TAG_BYTES);
    reader_skip(&r, sizeof(uint32_t));
    return is_riff && reader_match(&r, "WAVE", TAG_BYTES);
}

static bool find_chunks(Bytes file, Chunks *chunks, Error *error)
{
    if (!wav_has_tag(file)) {
        return error_fail(error, "not a WAV file");
    }
    Reader r = reader_at(file, TAG_BYTES);
    uint32_t riff_size = reader_u32le(&r);
    reader_skip(&r, TAG_BYTES);
    *chunks = (Chunks){0};
    while (reader_remaining(&r) >= 2 * TAG_BYTES) {
        const uint8_t *tag = reader_take(&r, TAG_BYTES);
        uint32_t size = reader_u32le(&r);
        bool is_data = memcmp(tag, "data", TAG_BYTES) == 0;
        /* Other programs leave the header of an empty sound. */
        bool runs_to_end =
            is_data && (size >= LEAST_UNKNOWN_SIZE || (size == 0 && riff_size < r.pos));
        Bytes chunk = reader_bytes(&r, runs_to_end ? reader_remaining(&r) : size);
        if (r.failed && chunks->format.data && chunks->data.data) {
            break; /* The sound is whole, and this is no chunk but such a thing as an ID3 tag. */
        }
        if (r.failed) {
            return error_fail(error, "cut short at %zu bytes", file.size);
        }
        /* A chunk of odd size is padded, though some programs leave that off the last one. */
        if (size % 2 != 0 && reader_remaining(&r) > 0) {
            reader_skip(&r, 1);
        }
        if (memcmp(tag, "fmt ", TAG_BYTES) == 0) {
            chunks->format = chunk;
        } else if (is_data) {
            chunks->data = chunk;
        } else if (memcmp(tag, "smpl", TAG_BYTES) == 0) {
            chunks->sampler = chunk;
        }
    }
    return (chunks->format.size >= FORMAT_BYTES && chunks->data.data) ||
           error_fail(error, "damaged: it has no format or no data");
}

/* The telephone codings of ITU-T G.711 are a sign, three bits of exponent and four of fraction. */
static int32_t expand_a_law(uint8_t stored)
{
    int32_t bits = stored ^ 0x55;
    int32_t exponent = bits >> 4 & 7;
    int32_t size = (bits & 0xF) * 16 + 8;
    if (exponent > 0) {
        size = (size + 0x100) << (exponent - 1);
    }
    return bits & 0x80 ? size : -size;
}

static int32_t expand_mu_law(uint8_t stored)
{
    enum { BIAS = 0x84 };
    int32_t bits = stored ^ 0xFF;
    int32_t size = (((bits & 0xF) * 8 + BIAS) << (bits >> 4 & 7)) - BIAS;
    return bits & 0x80 ? -size : size;
}

/* Scaled so that full strength is 1. */
static double read_point(Reader *r, unsigned format, size_t bytes)
{
    if (format == FORMAT_A_LAW) {
        return ldexp(expand_a_law(reader_u8(r)), -15);
    }
    if (format == FORMAT_MU_LAW) {
        return ldexp(expand_mu_law(reader_u8(r)), -15);
    }
    /* The point is gathered at the top of the word, so every width has the same scale and sign. */
    uint64_t bits = 0;
    for (size_t i = 0; i < bytes; i++) {
        bits = bits >> 8 | (uint64_t)reader_u8(r) << 56;
    }
    if (format == FORMAT_PCM) {
        if (bytes == 1) {
            bits ^= (uint64_t)UNSIGNED_ZERO << 56;
        }
        return ldexp((double)(int64_t)bits, -63);
    }
    uint32_t single_bits = (uint32_t)(bits >> 32);
    float single = 0;
    double value = 0;
    memcpy(&single, &single_bits, sizeof single);
    memcpy(&value, &bits, sizeof value);
    return fmin(fmax(bytes == sizeof single ? single : value, -1), 1);
}

static void read_loop(Bytes sampler, Sample *sample)
{
    Reader count = reader_at(sampler, LOOP_COUNT_OFFSET);
    Reader r = reader_at(sampler, LOOP_START_OFFSET);
    uint32_t first = reader_u32le(&r);
    uint32_t last = reader_u32le(&r);
    if (reader_u32le(&count) > 0 && !r.failed && first <= last && first < sample->length) {
        sample->loop_start = first;
        sample->loop_end = last < sample->length ? last + 1 : sample->length;
    }
}

static bool is_readable(unsigned format, size_t bytes)
{
    switch (format) {
    case FORMAT_PCM:
        return bytes >= 1 && bytes <= 4;
    case FORMAT_FLOAT:
        return bytes == sizeof(float) || bytes == sizeof(double);
    case FORMAT_A_LAW:
    case FORMAT_MU_LAW:
        return bytes == 1;
    default:
        return false;
    }
}

bool wav_decode(Bytes file, Arena *arena, Sample *sample, Error *error)
{
    Chunks chunks;
    if (!find_chunks(file, &chunks, error)) {
        return false;
    }
    Reader r = reader_open(chunks.format);
    unsigned format = reader_u16le(&r);
    size_t channels = reader_u16le(&r);
    *sample = (Sample){.rate_hz = reader_u32le(&r)};
    reader_skip(&r, sizeof(uint32_t) + sizeof(uint16_t));
    size_t bytes = (reader_u16le(&r) + 7U) / 8;
    r = reader_at(chunks.format, SUBFORMAT_OFFSET);
    if (format == FORMAT_EXTENSIBLE) {
        format = reader_u16le(&r);
    }
    if (channels < 1 || channels > MAX_CHANNELS || !is_readable(format, bytes)) {
        return error_fail(error, "unsupported WAV coding; save it as 8-bit or 16-bit PCM");
    }
    sample->bits = format == FORMAT_PCM && bytes == 1 ? 8 : 16;
    sample->length = (uint32_t)(chunks.data.size / bytes / channels);
    uint8_t *out = arena_alloc(arena, sample->length, sample->bits / 8);
    if (!out) {
        return error_fail(error, "out of memory");
    }
    sample->points = out;
    r = reader_open(chunks.data);
    int32_t full = 1 << (sample->bits - 1);
    for (uint32_t i = 0; i < sample->length; i++) {
        double sum = 0;
        for (size_t channel = 0; channel < channels; channel++) {
            sum += read_point(&r, format, bytes);
        }
        int32_t point = int_min((int32_t)lround(sum * full / (double)channels), full - 1);
        *out++ = (uint8_t)point;
        if (sample->bits == 16) {
            *out++ = (uint8_t)((uint32_t)point >> 8);
        }
    }
    read_loop(chunks.sampler, sample);
    return true;
}
