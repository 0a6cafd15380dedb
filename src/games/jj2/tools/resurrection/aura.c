#include "games/jj2/tools/resurrection/aura_layout.h"

enum { FRAME_RECORD_BYTES = 12, MAX_CELL_SIDE = 1 << 17 };

bool aura_has_tag(Bytes file)
{
    Reader r = reader_open(file);
    return reader_match(&r, AURA_TAG, AURA_TAG_BYTES);
}

bool aura_is_tileset(Bytes file)
{
    Reader r = reader_at(file, AURA_TAG_BYTES);
    return aura_has_tag(file) && (reader_u8(&r) & (AURA_SHEET | AURA_TILESET)) == AURA_TILESET;
}

static uint8_t read_header(Reader *r, Aura *aura)
{
    uint8_t flags = reader_u8(r);
    *aura = (Aura){.image = {.pixel_bytes = reader_u8(r),
                             .coding = flags & AURA_LZ4 ? CODING_LZ4 : CODING_DEFAULT},
                   .true_colour = flags & AURA_TRUE_COLOUR,
                   .needs_no_mask = flags & AURA_NEEDS_NO_MASK,
                   .packed = flags & AURA_PACKED};
    aura->cell_width = reader_u32le(r);
    aura->cell_height = reader_u32le(r);
    aura->columns = reader_u8(r);
    aura->rows = reader_u8(r);
    aura->frame_count = reader_u16le(r);
    aura->cycle_time = reader_u16le(r);
    for (size_t i = 0; i < AURA_SPOT_COUNT; i++) {
        aura->spots[i].x = reader_u16le(r);
        aura->spots[i].y = reader_u16le(r);
    }
    aura->image.width = aura->packed ? reader_u16le(r) : aura->cell_width * aura->columns;
    aura->image.height = aura->packed ? reader_u16le(r) : aura->cell_height * aura->rows;
    return flags;
}

static AuraFrame read_frame(Reader *r)
{
    AuraFrame frame;
    frame.place.x = reader_u16le(r);
    frame.place.y = reader_u16le(r);
    frame.place.width = reader_u16le(r);
    frame.place.height = reader_u16le(r);
    frame.cell_x = reader_i16le(r);
    frame.cell_y = reader_i16le(r);
    return frame;
}

static AuraFrame grid_frame(const Aura *aura, int32_t index)
{
    int32_t width = (int32_t)aura->cell_width;
    int32_t height = (int32_t)aura->cell_height;
    return (AuraFrame){
        .place = {index % aura->columns * width, index / aura->columns * height, width, height}};
}

static bool read_frames(Reader *r, Arena *arena, Aura *aura, Error *error)
{
    if (aura->cell_width > MAX_CELL_SIDE || aura->cell_height > MAX_CELL_SIDE) {
        return error_fail(error, "damaged: a cell cannot be %u x %u pixels", aura->cell_width,
                          aura->cell_height);
    }
    size_t most_frames = (size_t)aura->columns * aura->rows;
    if (aura->packed) {
        most_frames = reader_remaining(r) / FRAME_RECORD_BYTES;
    }
    if (aura->frame_count > most_frames) {
        return error_fail(error, "cut short or damaged: it cannot hold %d frames",
                          aura->frame_count);
    }
    aura->frames = ARENA_NEW(arena, AuraFrame, aura->frame_count);
    if (!aura->frames) {
        return error_fail(error, "out of memory");
    }
    for (int32_t i = 0; i < aura->frame_count; i++) {
        aura->frames[i] = aura->packed ? read_frame(r) : grid_frame(aura, i);
        Rect place = aura->frames[i].place;
        if ((uint32_t)(place.x + place.width) > aura->image.width ||
            (uint32_t)(place.y + place.height) > aura->image.height) {
            return error_fail(error, "damaged: frame %d lies outside the sheet", i);
        }
    }
    return true;
}

bool aura_read(Bytes file, Arena *arena, Aura *aura, Error *error)
{
    if (!aura_has_tag(file)) {
        return error_fail(error, file.size ? "not a Jazz² Resurrection sprite sheet, or cut short"
                                           : "the file is empty");
    }
    Reader r = reader_at(file, AURA_TAG_BYTES);
    uint8_t flags = read_header(&r, aura);
    if (r.failed) {
        return error_fail(error, "cut short in its header");
    }
    if ((flags & ~(AURA_TRUE_COLOUR | AURA_NEEDS_NO_MASK | AURA_PACKED | AURA_LZ4)) != AURA_SHEET) {
        return error_fail(error, "unsupported flags 0x%02X", flags);
    }
    if (aura->image.pixel_bytes == 3 || (aura->true_colour && aura->image.pixel_bytes != 4)) {
        return error_fail(error, "damaged: its pixels cannot have %d bytes",
                          aura->image.pixel_bytes);
    }
    if (!read_frames(&r, arena, aura, error)) {
        return false;
    }
    aura->pixels =
        pixels_decode(&aura->image, reader_bytes(&r, reader_remaining(&r)), arena, error);
    return aura->pixels != NULL;
}

void aura_write(const Aura *aura, Writer *out)
{
    writer_put(out, AURA_TAG, AURA_TAG_BYTES);
    writer_u8(out, (uint8_t)(AURA_SHEET | (aura->true_colour ? AURA_TRUE_COLOUR : 0) |
                             (aura->needs_no_mask ? AURA_NEEDS_NO_MASK : 0) |
                             (aura->packed ? AURA_PACKED : 0) |
                             (aura->image.coding == CODING_LZ4 ? AURA_LZ4 : 0)));
    writer_u8(out, aura->image.pixel_bytes);
    writer_u32le(out, aura->cell_width);
    writer_u32le(out, aura->cell_height);
    writer_u8(out, aura->columns);
    writer_u8(out, aura->rows);
    writer_u16le(out, aura->frame_count);
    writer_u16le(out, aura->cycle_time);
    for (size_t i = 0; i < AURA_SPOT_COUNT; i++) {
        writer_u16le(out, aura->spots[i].x);
        writer_u16le(out, aura->spots[i].y);
    }
    if (aura->packed) {
        writer_u16le(out, (uint16_t)aura->image.width);
        writer_u16le(out, (uint16_t)aura->image.height);
    }
    for (size_t i = 0; aura->packed && i < aura->frame_count; i++) {
        const AuraFrame *frame = &aura->frames[i];
        const int32_t numbers[] = {frame->place.x,      frame->place.y, frame->place.width,
                                   frame->place.height, frame->cell_x,  frame->cell_y};
        for (size_t number = 0; number < COUNT_OF(numbers); number++) {
            writer_u16le(out, (uint16_t)numbers[number]);
        }
    }
    pixels_encode(&aura->image, aura->pixels, out);
}
