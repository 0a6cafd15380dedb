#include "games/jj2/formats/data_library.h"

#include "base/deflate.h"
#include "base/text.h"

#include <string.h>

enum { LENGTH_OFFSET = 12, CRC_OFFSET = 16, PACKED_SIZE_OFFSET = 20 };
enum { BITS_PER_PIXEL = 8, MAX_PICTURE_SIDE = 4096 };
enum { HEADER_BYTES = 28, ENTRY_BYTES = 52, PICTURE_HEADER_BYTES = 12 };

bool jj2_data_has_tag(Bytes file)
{
    Reader r = reader_open(file);
    return reader_match(&r, "PLIB", JJ2_TAG_BYTES);
}

static bool read_directory(Bytes directory, Bytes data, Arena *arena, Jj2DataLibrary *library,
                           Error *error)
{
    library->item_count = directory.size / ENTRY_BYTES;
    library->items = ARENA_NEW(arena, Jj2DataItem, library->item_count);
    if (!library->items) {
        return error_fail(error, "out of memory");
    }
    Reader r = reader_open(directory);
    for (size_t i = 0; i < library->item_count; i++) {
        Jj2DataItem *item = &library->items[i];
        reader_text(&r, item->name, JJ2_NAME_BYTES);
        reader_skip(&r, sizeof(uint32_t));
        Reader packed = reader_at(data, reader_u32le(&r));
        reader_skip(&r, sizeof(uint32_t)); /* Its own CRC: the file's covers it already. */
        item->stream.packed = reader_bytes(&packed, reader_u32le(&r));
        item->stream.size = reader_u32le(&r);
        if (packed.failed) {
            return error_fail(error, "damaged: %s lies outside the file", item->name);
        }
    }
    return true;
}

bool jj2_data_open(Bytes file, Arena *arena, Jj2DataLibrary *library, Error *error)
{
    if (!jj2_data_has_tag(file)) {
        return jj2_fail_wrong_type(file, "data library", error);
    }
    Reader r = reader_at(file, LENGTH_OFFSET);
    uint32_t length = reader_u32le(&r);
    uint32_t crc = reader_u32le(&r);
    size_t packed_size = reader_u32le(&r);
    Jj2Stream stream = {.size = reader_u32le(&r)};
    if (r.failed) {
        return error_fail(error, "cut short in its header");
    }
    if (!jj2_check_crc(file, length, HEADER_BYTES, crc, error)) {
        return false;
    }
    stream.packed = reader_bytes(&r, packed_size);
    Bytes directory = {jj2_stream_unpack(stream, "the directory", arena, error), stream.size};
    return directory.data &&
           read_directory(directory, reader_bytes(&r, reader_remaining(&r)), arena, library, error);
}

const Jj2DataItem *jj2_data_find(const Jj2DataLibrary *library, const char *name)
{
    for (size_t i = 0; i < library->item_count; i++) {
        if (text_equal_nocase(library->items[i].name, name)) {
            return &library->items[i];
        }
    }
    return NULL;
}

bool jj2_data_read_item(const Jj2DataLibrary *library, const char *name, Arena *arena, Bytes *bytes,
                        Error *error)
{
    const Jj2DataItem *item = jj2_data_find(library, name);
    if (!item) {
        return error_fail(error, "it has no %s", name);
    }
    *bytes = (Bytes){jj2_stream_unpack(item->stream, name, arena, error), item->stream.size};
    return bytes->data != NULL;
}

bool jj2_data_read_palette(const Jj2DataLibrary *library, const char *name,
                           uint32_t palette[JJ2_PALETTE_SIZE], Error *error)
{
    Arena scratch = {0};
    Bytes bytes = {0};
    bool ok = jj2_data_read_item(library, name, &scratch, &bytes, error);
    if (ok) {
        bool is_picture = strncmp(name, "Picture.", strlen("Picture.")) == 0;
        Reader r = reader_at(bytes, is_picture ? PICTURE_HEADER_BYTES : 0);
        jj2_palette_read(&r, palette);
        ok = !r.failed || error_fail(error, "damaged: %s is too short for a palette", name);
    }
    arena_free(&scratch);
    return ok;
}

bool jj2_data_read_picture(const Jj2DataLibrary *library, const char *name, Arena *arena,
                           Jj2Picture *picture, Error *error)
{
    Bytes bytes = {0};
    if (!jj2_data_read_item(library, name, arena, &bytes, error)) {
        return false;
    }
    Reader r = reader_open(bytes);
    picture->width = reader_u32le(&r);
    picture->height = reader_u32le(&r);
    bool is_sound = reader_u32le(&r) == BITS_PER_PIXEL && picture->width <= MAX_PICTURE_SIDE &&
                    picture->height <= MAX_PICTURE_SIDE;
    reader_skip(&r, JJ2_PALETTE_SIZE * sizeof(uint32_t));
    picture->indices = is_sound ? reader_take(&r, (size_t)picture->width * picture->height) : NULL;
    return picture->indices || error_fail(error, "damaged: %s is not a picture", name);
}

bool jj2_data_next_cue(Reader *list, Jj2FilmCue *cue)
{
    cue->frame = reader_u32le(list);
    cue->sample_number = reader_u32le(list);
    cue->volume = reader_u32le(list);
    cue->pan = reader_u32le(list);
    return !list->failed && cue->frame != UINT32_MAX;
}

void jj2_data_add(Jj2DataWriter *data, const char *name, Bytes plain)
{
    size_t offset = data->items.size;
    deflate_pack(plain, DEFLATE_ZLIB, DEFLATE_LEVEL_USUAL, &data->items);
    writer_text(&data->directory, name, JJ2_NAME_BYTES + sizeof(uint32_t));
    writer_u32le(&data->directory, (uint32_t)offset);
    writer_u32le(&data->directory, deflate_crc(0, plain.data, plain.size));
    writer_u32le(&data->directory, (uint32_t)(data->items.size - offset));
    writer_u32le(&data->directory, (uint32_t)plain.size);
}

void jj2_data_add_picture(Jj2DataWriter *data, const char *name, Jj2Picture picture,
                          const uint32_t palette[JJ2_PALETTE_SIZE])
{
    Writer plain = {0};
    writer_u32le(&plain, picture.width);
    writer_u32le(&plain, picture.height);
    writer_u32le(&plain, BITS_PER_PIXEL);
    jj2_palette_write(palette, &plain);
    writer_put(&plain, picture.indices, (size_t)picture.width * picture.height);
    jj2_data_add(data, name, (Bytes){plain.data, plain.size});
    data->items.failed |= plain.failed;
    writer_free(&plain);
}

void jj2_data_write(Jj2DataWriter *data, Writer *out)
{
    writer_put(out, "PLIB\xDE\xAD\xBA\xBE\0\1\0\0", LENGTH_OFFSET);
    writer_extend(out, HEADER_BYTES - LENGTH_OFFSET - sizeof(uint32_t));
    writer_u32le(out, (uint32_t)data->directory.size);
    deflate_pack((Bytes){data->directory.data, data->directory.size}, DEFLATE_ZLIB,
                 DEFLATE_LEVEL_USUAL, out);
    size_t packed_size = out->size - HEADER_BYTES;
    writer_put(out, data->items.data, data->items.size);
    out->failed |= data->directory.failed || data->items.failed;
    if (!out->failed) {
        writer_patch_u32le(out, LENGTH_OFFSET, (uint32_t)out->size);
        writer_patch_u32le(out, PACKED_SIZE_OFFSET, (uint32_t)packed_size);
        writer_patch_u32le(out, CRC_OFFSET,
                           deflate_crc(0, out->data + HEADER_BYTES, out->size - HEADER_BYTES));
    }
    writer_free(&data->directory);
    writer_free(&data->items);
}
