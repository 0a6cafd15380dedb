#include "games/jj2/formats/data_library.h"

#include "base/text.h"

#include <string.h>

enum { LENGTH_OFFSET = 12, HEADER_BYTES = 28, ENTRY_BYTES = 52, PICTURE_HEADER_BYTES = 12 };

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

bool jj2_data_read_palette(const Jj2DataLibrary *library, const char *name,
                           uint32_t palette[JJ2_PALETTE_SIZE], Error *error)
{
    const Jj2DataItem *item = jj2_data_find(library, name);
    if (!item) {
        return error_fail(error, "it has no %s", name);
    }
    Arena scratch = {0};
    Bytes bytes = {jj2_stream_unpack(item->stream, name, &scratch, error), item->stream.size};
    bool ok = bytes.data != NULL;
    if (ok) {
        bool is_picture = strncmp(name, "Picture.", strlen("Picture.")) == 0;
        Reader r = reader_at(bytes, is_picture ? PICTURE_HEADER_BYTES : 0);
        jj2_palette_read(&r, palette);
        ok = !r.failed || error_fail(error, "damaged: %s is too short for a palette", name);
    }
    arena_free(&scratch);
    return ok;
}
