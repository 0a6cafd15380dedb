#include "games/jj2/formats/library_layout.h"

#include "base/deflate.h"

static void write_row(const uint8_t *row, size_t width, Writer *out)
{
    while (width > 0 && row[width - 1] == 0) {
        width--;
    }
    for (size_t x = 0, run = 0; x < width; x += run) {
        bool drawn = row[x] != 0;
        run = 1;
        while (run < PICTURE_LONGEST_RUN && x + run < width && (row[x + run] != 0) == drawn) {
            run++;
        }
        writer_u8(out, (uint8_t)(drawn ? PICTURE_END_OF_ROW + run : run));
        writer_put(out, row + x, drawn ? run : 0);
    }
    writer_u8(out, PICTURE_END_OF_ROW);
}

void jj2_frame_make_mask(const Jj2Frame *frame, uint8_t *mask)
{
    for (size_t i = 0; i < (size_t)frame->width * frame->height; i++) {
        mask[i / 8] |= (uint8_t)((frame->pixels[i] != 0) << i % 8);
    }
}

static uint32_t align_to_word(Writer *out)
{
    writer_extend(out, -out->size % sizeof(uint32_t));
    return (uint32_t)out->size;
}

static void write_frame(const Jj2Frame *frame, Writer *records, Writer *pictures)
{
    writer_u16le(records, frame->width);
    writer_u16le(records, frame->height);
    const Jj2Spot spots[] = {frame->cold, frame->hot, frame->gun};
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        writer_u16le(records, (uint16_t)spots[i].x);
        writer_u16le(records, (uint16_t)spots[i].y);
    }
    writer_u32le(records, align_to_word(pictures));
    writer_u16le(pictures,
                 (uint16_t)(frame->width | (frame->translucent ? PICTURE_TRANSLUCENT : 0)));
    writer_u16le(pictures, frame->height);
    for (size_t y = 0; y < frame->height; y++) {
        write_row(frame->width ? frame->pixels + y * frame->width : NULL, frame->width, pictures);
    }
    writer_u32le(records, frame->mask ? align_to_word(pictures) : FRAME_NO_MASK);
    writer_put(pictures, frame->mask, frame->mask ? jj2_frame_mask_bytes(frame) : 0);
}

static void write_sample(const Sample *sample, Writer *out)
{
    enum { DATA_OFFSET = 92, HEADER_BYTES = 64, NAME_BYTES = 32, SPARE_BYTES = 8 };
    enum { CENTRE_PAN = 0x4000, FULL_VOLUME = 0x7FFF, SIGNED_POINTS = 0x80 };
    uint32_t data_bytes = sample->length * (sample->bits / 8U);
    uint32_t record_bytes = DATA_OFFSET + data_bytes + data_bytes % 2;
    writer_u32le(out, record_bytes);
    writer_put(out, "RIFF", JJ2_TAG_BYTES);
    writer_u32le(out, record_bytes - 12);
    writer_put(out, "AS  SAMP", 2 * JJ2_TAG_BYTES);
    writer_u32le(out, data_bytes + HEADER_BYTES + 4);
    writer_u32le(out, HEADER_BYTES);
    writer_extend(out, NAME_BYTES);
    writer_u16le(out, CENTRE_PAN);
    writer_u16le(out, FULL_VOLUME);
    writer_u16le(out, (uint16_t)((sample->bits == 16 ? SAMPLE_16_BIT : 0) |
                                 (sample->loop_end > sample->loop_start ? SAMPLE_LOOPS : 0)));
    writer_u16le(out, SIGNED_POINTS);
    writer_u32le(out, sample->length);
    writer_u32le(out, sample->loop_start);
    writer_u32le(out, sample->loop_end);
    writer_u32le(out, sample->rate_hz);
    writer_extend(out, SPARE_BYTES);
    writer_put(out, sample->points, data_bytes);
    writer_extend(out, data_bytes % 2);
}

static bool check_set(const Jj2Set *set, Error *error)
{
    if (set->animation_count > JJ2_MAX_SET_ITEMS || set->sample_count > JJ2_MAX_SET_ITEMS) {
        return error_fail(error, "more than %d animations or sounds", JJ2_MAX_SET_ITEMS);
    }
    size_t frames = 0;
    uint64_t pixels = 0;
    for (size_t i = 0; i < set->animation_count; i++) {
        for (size_t f = 0; f < set->animations[i].frame_count; f++, frames++) {
            const Jj2Frame *frame = &set->animations[i].frames[f];
            pixels += (uint64_t)frame->width * frame->height;
            if (frame->width > JJ2_MAX_FRAME_SIDE) {
                return error_fail(error, "a frame is wider than %d pixels", JJ2_MAX_FRAME_SIDE);
            }
        }
    }
    if (frames > JJ2_MAX_SET_FRAMES || pixels > JJ2_MAX_SET_PIXELS) {
        return error_fail(error, "more than %d frames or %d pixels", JJ2_MAX_SET_FRAMES,
                          JJ2_MAX_SET_PIXELS);
    }
    return true;
}

static bool write_set(const Jj2Set *set, uint32_t first_sample_number, Writer *out, Error *error)
{
    Writer streams[JJ2_STREAM_COUNT] = {0};
    for (size_t i = 0; i < set->animation_count; i++) {
        const Jj2Animation *animation = &set->animations[i];
        writer_u16le(&streams[SET_ANIMATIONS], animation->frame_count);
        writer_u16le(&streams[SET_ANIMATIONS], animation->frames_per_second);
        writer_u32le(&streams[SET_ANIMATIONS], 0);
        for (size_t f = 0; f < animation->frame_count; f++) {
            write_frame(&animation->frames[f], &streams[SET_FRAMES], &streams[SET_PICTURES]);
        }
    }
    for (size_t i = 0; i < set->sample_count; i++) {
        write_sample(&set->samples[i], &streams[SET_SAMPLES]);
    }
    writer_put(out, "ANIM", JJ2_TAG_BYTES);
    writer_u8(out, (uint8_t)set->animation_count);
    writer_u8(out, (uint8_t)set->sample_count);
    writer_u16le(out, (uint16_t)(streams[SET_FRAMES].size / FRAME_RECORD_BYTES));
    writer_u32le(out, first_sample_number);
    jj2_streams_write(streams, out);
    bool fits = true;
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        fits &= streams[i].size <= JJ2_MAX_STREAM_BYTES;
        writer_free(&streams[i]);
    }
    return fits || error_fail(error, "its pictures or sounds take more than %zu MiB",
                              JJ2_MAX_STREAM_BYTES / MIB);
}

bool jj2_library_write(const Jj2Set *sets, size_t set_count, Writer *out, Error *error)
{
    if (set_count > JJ2_MAX_SETS) {
        return error_fail(error, "more than %d sets", JJ2_MAX_SETS);
    }
    size_t start = out->size;
    size_t table = start + LIBRARY_TABLE_OFFSET;
    writer_put(out, "ALIB\x00\xBA\xBE\x00", 2 * JJ2_TAG_BYTES);
    writer_u32le(out, (uint32_t)(LIBRARY_TABLE_OFFSET + set_count * sizeof(uint32_t)));
    writer_put(out, "\x00\x02\x08\x18", JJ2_TAG_BYTES);
    writer_extend(out, 2 * sizeof(uint32_t));
    writer_u32le(out, (uint32_t)set_count);
    writer_extend(out, set_count * sizeof(uint32_t));
    uint32_t sample_number = 0;
    for (size_t i = 0; i < set_count; i++) {
        if (!sets[i].present) {
            continue;
        }
        if (sets[i].first_sample_number > sample_number) {
            sample_number = sets[i].first_sample_number;
        }
        writer_patch_u32le(out, table + i * sizeof(uint32_t), (uint32_t)(out->size - start));
        if (!check_set(&sets[i], error) || !write_set(&sets[i], sample_number, out, error)) {
            return error_fail_in(error, "set %zu", i);
        }
        sample_number += (uint32_t)sets[i].sample_count;
    }
    if (out->failed) {
        return error_fail(error, "out of memory");
    }
    writer_patch_u32le(out, start + LIBRARY_LENGTH_OFFSET, (uint32_t)(out->size - start));
    writer_patch_u32le(out, start + LIBRARY_LENGTH_OFFSET + 4,
                       deflate_crc(0, out->data + table, out->size - table));
    return true;
}
