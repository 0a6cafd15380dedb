#include "games/jj2/formats/library_layout.h"

#include <string.h>

enum { SET_PALETTE_BYTES = 1024 };

typedef struct {
    size_t animation_count, sample_count;
    uint32_t first_sample_number;
    Jj2Stream streams[JJ2_STREAM_COUNT];
    size_t end_offset;
} SetHeader;

static uint32_t set_offset(const Jj2Library *library, size_t index)
{
    Reader r = reader_at(library->file, LIBRARY_TABLE_OFFSET + index * sizeof(uint32_t));
    return index < library->set_count ? reader_u32le(&r) : 0;
}

bool jj2_library_has_set(const Jj2Library *library, size_t index)
{
    return set_offset(library, index) != 0;
}

static bool starts_zlib_stream(Bytes file, size_t offset)
{
    enum { METHOD_DEFLATE = 8, HEADER_DIVISOR = 31 };
    Reader r = reader_at(file, offset);
    unsigned header = __builtin_bswap16(reader_u16le(&r));
    return (header >> 8 & 0x8F) == METHOD_DEFLATE && header % HEADER_DIVISOR == 0;
}

static bool read_header_at(Bytes file, size_t offset, size_t index, SetHeader *header, Error *error)
{
    Reader r = reader_at(file, offset);
    if (!reader_match(&r, "ANIM", JJ2_TAG_BYTES)) {
        return error_fail(error, "damaged: set %zu is not at offset %zu", index, offset);
    }
    header->animation_count = reader_u8(&r);
    header->sample_count = reader_u8(&r);
    reader_skip(&r, sizeof(uint16_t)); /* A frame count, which one real library has wrong. */
    header->first_sample_number = reader_u32le(&r);
    /* Another game on this engine puts a palette before the streams. */
    size_t first = offset + SET_HEADER_BYTES;
    bool has_palette =
        !starts_zlib_stream(file, first) && starts_zlib_stream(file, first + SET_PALETTE_BYTES);
    jj2_streams_read(&r, has_palette ? SET_PALETTE_BYTES : 0, header->streams);
    header->end_offset = r.pos;
    return !r.failed || error_fail(error, "cut short in set %zu", index);
}

/* An empty slot gives a zeroed header. */
static bool read_set_header(const Jj2Library *library, size_t index, SetHeader *header,
                            Error *error)
{
    *header = (SetHeader){0};
    size_t offset = set_offset(library, index);
    return offset == 0 || read_header_at(library->file, offset, index, header, error);
}

FileSpan jj2_library_find_set(const Jj2Library *library, size_t index)
{
    SetHeader header;
    size_t offset = set_offset(library, index);
    return read_set_header(library, index, &header, &(Error){0})
               ? (FileSpan){offset, header.end_offset - offset}
               : (FileSpan){0};
}

int32_t jj2_library_set_of_sample(const Jj2Library *library, uint32_t number)
{
    for (size_t i = 0; i < library->set_count; i++) {
        SetHeader header;
        if (read_set_header(library, i, &header, &(Error){0}) &&
            number >= header.first_sample_number &&
            number - header.first_sample_number < header.sample_count) {
            return (int32_t)i;
        }
    }
    return -1;
}

/* Checks every set's header, and tells the edition from them. */
static bool survey_sets(Jj2Library *library, Error *error)
{
    enum { MENU_FONT_SET_124 = 65, SECRET_FILES_MENU_FONTS = 5, FIRST_PLUS_SET_ANIMATIONS = 5 };
    bool complete = true;
    bool has_samples = false;
    bool has_more_menu_art = false;
    bool starts_like_plus = false;
    for (size_t i = 0; i < library->set_count; i++) {
        SetHeader header;
        if (!read_set_header(library, i, &header, error)) {
            return false;
        }
        complete &= jj2_library_has_set(library, i);
        has_samples |= header.sample_count > 0;
        has_more_menu_art |=
            i == MENU_FONT_SET_124 && header.animation_count > SECRET_FILES_MENU_FONTS;
        starts_like_plus |= i == 0 && header.animation_count >= FIRST_PLUS_SET_ANIMATIONS;
    }
    bool plus = starts_like_plus && !has_samples;
    Jj2Edition whole_124 = has_more_menu_art ? JJ2_EDITION_CHRISTMAS : JJ2_EDITION_SECRET_FILES;
    const struct {
        size_t set_count;
        Jj2Edition edition;
    } editions[] = {
        {9, plus ? JJ2_EDITION_PLUS_OLD : JJ2_EDITION_OTHER},
        {10, plus ? JJ2_EDITION_PLUS : JJ2_EDITION_OTHER},
        {109, complete ? JJ2_EDITION_123 : JJ2_EDITION_SHAREWARE},
        {112, JJ2_EDITION_HOLIDAY_HARE},
        {118, complete ? whole_124 : JJ2_EDITION_SECRET_FILES_DEMO},
    };
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        if (editions[i].set_count == library->set_count) {
            library->edition = editions[i].edition;
        }
    }
    return true;
}

bool jj2_library_has_tag(Bytes file)
{
    Reader r = reader_open(file);
    return reader_match(&r, "ALIB", JJ2_TAG_BYTES);
}

bool jj2_library_open(Bytes file, const Warnings *warnings, Jj2Library *library, Error *error)
{
    if (!jj2_library_has_tag(file)) {
        return jj2_fail_wrong_type(file, "animation library", error);
    }
    Reader r = reader_at(file, LIBRARY_LENGTH_OFFSET);
    uint32_t length = reader_u32le(&r);
    uint32_t crc = reader_u32le(&r);
    *library = (Jj2Library){.file = file, .set_count = reader_u32le(&r)};
    if (r.failed) {
        return error_fail(error, "cut short in its header");
    }
    if (crc == 0 ? !jj2_check_length(file, length, error)
                 : !jj2_check_crc(file, length, LIBRARY_TABLE_OFFSET, crc, error)) {
        return false;
    }
    if (library->set_count > JJ2_MAX_SETS ||
        library->set_count > reader_remaining(&r) / sizeof(uint32_t)) {
        return error_fail(error, "damaged: it cannot hold %zu sets", library->set_count);
    }
    if (!survey_sets(library, error)) {
        return false;
    }
    if (crc == 0 && library->set_count > 0) {
        warn_user(warnings, "the animation library has no checksum");
    }
    return true;
}

static bool decode_picture(Reader *r, Jj2Frame *frame, uint8_t *pixels)
{
    frame->translucent = reader_u16le(r) & PICTURE_TRANSLUCENT;
    size_t rows = reader_u16le(r);
    if (r->failed) {
        return false;
    }
    /* Every sprite on the launch path comes through here, so it walks the bytes itself. */
    const uint8_t *in = r->data + r->pos;
    const uint8_t *end = r->data + r->size;
    for (size_t x = 0, y = 0; y < rows;) {
        if (in == end) {
            return false;
        }
        size_t code = *in++;
        if (code == PICTURE_END_OF_ROW) {
            x = 0;
            y++;
            continue;
        }
        size_t run = code & PICTURE_LONGEST_RUN;
        if (code > PICTURE_END_OF_ROW) {
            if (y >= frame->height || x + run > frame->width || run > (size_t)(end - in)) {
                return false;
            }
            memcpy(pixels + y * frame->width + x, in, run);
            in += run;
        }
        x += run;
    }
    return true;
}

static Jj2Spot read_spot(Reader *r)
{
    int16_t x = reader_i16le(r);
    return (Jj2Spot){x, reader_i16le(r)};
}

/* Puts the pixels, then the mask, at `*room`, and moves it past them. */
static bool read_frame(Reader *record, Bytes pictures, Jj2Frame *frame, uint8_t **room)
{
    frame->width = reader_u16le(record);
    frame->height = reader_u16le(record);
    frame->cold = read_spot(record);
    frame->hot = read_spot(record);
    frame->gun = read_spot(record);
    Reader picture = reader_at(pictures, reader_u32le(record));
    uint32_t mask_offset = reader_u32le(record);
    frame->pixels = *room;
    if (!decode_picture(&picture, frame, *room)) {
        return false;
    }
    *room += (size_t)frame->width * frame->height;
    if (mask_offset == FRAME_NO_MASK) {
        return true;
    }
    Reader r = reader_at(pictures, mask_offset);
    const uint8_t *mask = reader_take(&r, jj2_frame_mask_bytes(frame));
    if (mask) {
        frame->mask = memcpy(*room, mask, jj2_frame_mask_bytes(frame));
        *room += jj2_frame_mask_bytes(frame);
    }
    return mask != NULL;
}

static const Jj2Frame *read_frames(Bytes records, size_t count, Bytes pictures, Arena *arena,
                                   Error *error)
{
    uint64_t pixels = 0;
    for (size_t i = 0; i < count; i++) {
        Reader r = reader_at(records, i * FRAME_RECORD_BYTES);
        uint64_t width = reader_u16le(&r);
        pixels += width * reader_u16le(&r);
    }
    if (pixels > JJ2_MAX_SET_PIXELS) {
        error_set(error, "its frames have more than %d pixels", JJ2_MAX_SET_PIXELS);
        return NULL;
    }
    Jj2Frame *frames = ARENA_NEW(arena, Jj2Frame, count);
    uint8_t *room = arena_alloc(arena, (size_t)(pixels + pixels / 8) + count, 1);
    if (!frames || !room) {
        error_set(error, "out of memory");
        return NULL;
    }
    Reader r = reader_open(records);
    for (size_t i = 0; i < count; i++) {
        if (!read_frame(&r, pictures, &frames[i], &room)) {
            error_set(error, "damaged: cannot read the picture of frame %zu", i);
            return NULL;
        }
    }
    return frames;
}

static bool read_animations(const SetHeader *header, Arena *scratch, Arena *arena, Jj2Set *set,
                            Error *error)
{
    static const char *const names[] = {"the animations", "the frames", "the pictures"};
    Bytes streams[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Jj2Stream stream = header->streams[i];
        streams[i] = (Bytes){jj2_stream_unpack(stream, names[i], scratch, error), stream.size};
        if (!streams[i].data) {
            return false;
        }
    }
    Jj2Animation *animations = ARENA_NEW(arena, Jj2Animation, header->animation_count);
    if (!animations) {
        return error_fail(error, "out of memory");
    }
    Reader r = reader_open(streams[SET_ANIMATIONS]);
    size_t stored = streams[SET_FRAMES].size / FRAME_RECORD_BYTES;
    size_t taken = 0;
    for (size_t i = 0; i < header->animation_count; i++) {
        /* One JJ2+ library claims more frames than it holds. */
        size_t claimed = reader_u16le(&r);
        animations[i].frame_count = (uint16_t)(claimed < stored - taken ? claimed : stored - taken);
        animations[i].frames_per_second = reader_u16le(&r);
        reader_skip(&r, sizeof(uint32_t));
        taken += animations[i].frame_count;
    }
    if (r.failed) {
        return error_fail(error, "damaged: the table of animations is too short");
    }
    const Jj2Frame *frames =
        read_frames(streams[SET_FRAMES], taken, streams[SET_PICTURES], arena, error);
    if (!frames) {
        return false;
    }
    for (size_t i = 0; i < header->animation_count; i++) {
        animations[i].frames = frames;
        frames += animations[i].frame_count;
    }
    set->animations = animations;
    set->animation_count = header->animation_count;
    return true;
}

static bool read_sample(Bytes record, Sample *sample)
{
    enum { FORM_OFFSET = 12, HEADER_LENGTH_OFFSET = 24, OLD_DATA_OFFSET = 80 };
    enum { OLD_FLAGS_OFFSET = 54, FLAGS_OFFSET = 64 };
    Reader r = reader_at(record, FORM_OFFSET);
    bool old_form = reader_match(&r, "ASFF", JJ2_TAG_BYTES);
    r = reader_at(record, HEADER_LENGTH_OFFSET);
    uint64_t header_bytes = reader_u32le(&r);
    Reader data = reader_at(record, old_form ? OLD_DATA_OFFSET : r.pos + header_bytes);
    r = reader_at(record, old_form ? OLD_FLAGS_OFFSET : FLAGS_OFFSET);
    uint16_t flags = reader_u16le(&r);
    reader_skip(&r, old_form ? 0 : sizeof(uint16_t));
    *sample = (Sample){.bits = flags & SAMPLE_16_BIT ? 16 : 8, .length = reader_u32le(&r)};
    uint32_t loop_start = reader_u32le(&r);
    uint32_t loop_end = reader_u32le(&r);
    loop_end = loop_end < sample->length ? loop_end : sample->length;
    if (flags & SAMPLE_LOOPS && loop_start < loop_end) {
        sample->loop_start = loop_start;
        sample->loop_end = loop_end;
    }
    sample->rate_hz = reader_u32le(&r);
    sample->points = reader_take(&data, (uint64_t)sample->length * sample->bits / 8);
    return !r.failed && sample->points;
}

static bool read_samples(const SetHeader *header, Arena *arena, Jj2Set *set, Error *error)
{
    Jj2Stream packed = header->streams[SET_SAMPLES];
    Bytes stream = {jj2_stream_unpack(packed, "the sounds", arena, error), packed.size};
    if (!stream.data) {
        return false;
    }
    Sample *samples = ARENA_NEW(arena, Sample, header->sample_count);
    if (!samples) {
        return error_fail(error, "out of memory");
    }
    Reader r = reader_open(stream);
    for (size_t i = 0; i < header->sample_count; i++) {
        Reader length = r;
        if (!read_sample(reader_bytes(&r, reader_u32le(&length)), &samples[i])) {
            return error_fail(error, "damaged: sound %zu is cut short", i);
        }
    }
    set->samples = samples;
    set->sample_count = header->sample_count;
    return true;
}

bool jj2_set_read(Bytes stored, size_t index, Jj2SetParts parts, Arena *arena, Jj2Set *set,
                  Error *error)
{
    SetHeader header = {0};
    if (stored.size > 0 && !read_header_at(stored, 0, index, &header, error)) {
        return false;
    }
    *set = (Jj2Set){.present = stored.size > 0, .first_sample_number = header.first_sample_number};
    Arena scratch = {0};
    bool wants_sprites = parts & JJ2_SET_SPRITES && header.animation_count > 0;
    bool wants_samples = parts & JJ2_SET_SAMPLES && header.sample_count > 0;
    bool ok = (!wants_sprites || read_animations(&header, &scratch, arena, set, error)) &&
              (!wants_samples || read_samples(&header, arena, set, error));
    arena_free(&scratch);
    return ok || error_fail_in(error, "set %zu", index);
}

bool jj2_library_read_set(const Jj2Library *library, size_t index, Jj2SetParts parts, Arena *arena,
                          Jj2Set *set, Error *error)
{
    FileSpan span = jj2_library_find_set(library, index);
    return jj2_set_read((Bytes){library->file.data + span.offset, span.size}, index, parts, arena,
                        set, error);
}
