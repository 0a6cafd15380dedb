#include "games/jj2/formats/streams.h"

#include "base/deflate.h"

#include <string.h>

enum { NOTICE_BYTES = 180, LENGTH_PAIR_BYTES = 8, END_OF_TEXT = 0x1A };

void *jj2_stream_unpack(Jj2Stream stream, const char *what, Arena *arena, Error *error)
{
    if (stream.size > JJ2_MAX_STREAM_BYTES ||
        stream.size / DEFLATE_MAX_RATIO > stream.packed.size) {
        error_set(error, "damaged: %s cannot be %zu bytes long", what, stream.size);
        return NULL;
    }
    void *plain = arena_alloc(arena, stream.size, 1);
    if (!plain) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (stream.size > 0 && !deflate_unpack(stream.packed, DEFLATE_ZLIB, plain, stream.size)) {
        error_set(error, "damaged: cannot unpack %s", what);
        return NULL;
    }
    return plain;
}

void jj2_streams_read(Reader *r, size_t gap, Jj2Stream streams[JJ2_STREAM_COUNT])
{
    size_t packed_sizes[JJ2_STREAM_COUNT];
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        packed_sizes[i] = reader_u32le(r);
        streams[i].size = reader_u32le(r);
    }
    reader_skip(r, gap);
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        streams[i].packed = reader_bytes(r, packed_sizes[i]);
    }
}

void jj2_streams_write(const Writer plain[JJ2_STREAM_COUNT], Writer *out)
{
    size_t lengths = out->size;
    writer_extend(out, JJ2_STREAM_COUNT * LENGTH_PAIR_BYTES);
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        size_t start = out->size;
        out->failed |= plain[i].failed;
        deflate_pack(writer_bytes(&plain[i]), DEFLATE_ZLIB, DEFLATE_LEVEL_USUAL, out);
        writer_patch_u32le(out, lengths + i * LENGTH_PAIR_BYTES, (uint32_t)(out->size - start));
        writer_patch_u32le(out, lengths + i * LENGTH_PAIR_BYTES + 4, (uint32_t)plain[i].size);
    }
}

bool jj2_check_length(Bytes file, uint32_t stated_length, Error *error)
{
    return file.size >= stated_length ||
           error_fail(error, "cut short: %zu of %u bytes", file.size, stated_length);
}

static bool crc_matches(Bytes file, size_t start, size_t end, uint32_t crc)
{
    return start <= end && deflate_crc(0, file.data + start, end - start) == crc;
}

bool jj2_check_crc(Bytes file, uint32_t stated_length, size_t crc_start, uint32_t crc, Error *error)
{
    if (!jj2_check_length(file, stated_length, error)) {
        return false;
    }
    /* Old downloads can be padded past their stated length. */
    return crc_matches(file, crc_start, stated_length, crc) ||
           crc_matches(file, crc_start, file.size, crc) ||
           error_fail(error, "damaged: the checksum does not match");
}

bool jj2_fail_wrong_type(Bytes file, const char *kind, Error *error)
{
    static const uint8_t converted[] = {0xEF, 0xBB, 0xBF};
    Reader r = reader_open(file);
    if (file.size == 0) {
        return error_fail(error, "the file is empty");
    }
    if (reader_match(&r, converted, sizeof converted) && reader_u8(&r) >= 0x80) {
        return error_fail(error, "not an original %s: it was converted for Jazz² Resurrection",
                          kind);
    }
    return error_fail(error, "not a Jazz Jackrabbit 2 %s%s", kind,
                      file.size < NOTICE_BYTES + JJ2_TAG_BYTES ? ", or cut short" : "");
}

/* A reader of what follows the tag. Some pre-release files have no notice before it. */
static Reader after_tag(Bytes file, const char *tag)
{
    Reader r = reader_at(file, NOTICE_BYTES);
    if (!reader_match(&r, tag, JJ2_TAG_BYTES)) {
        r = reader_open(file);
        r.failed = !reader_match(&r, tag, JJ2_TAG_BYTES);
    }
    return r;
}

bool jj2_header_has_tag(Bytes file, const char *tag)
{
    return !after_tag(file, tag).failed;
}

bool jj2_header_read(Bytes file, const char *tag, const char *kind, Jj2Header *header,
                     Jj2Stream streams[JJ2_STREAM_COUNT], Error *error)
{
    Reader r = after_tag(file, tag);
    if (r.failed) {
        return jj2_fail_wrong_type(file, kind, error);
    }
    for (size_t i = 0; i < sizeof header->mark; i++) {
        header->mark[i] = reader_u8(&r);
    }
    reader_text(&r, header->title, JJ2_NAME_BYTES);
    header->version = reader_u16le(&r);
    uint32_t length = reader_u32le(&r);
    uint32_t crc = reader_u32le(&r);
    size_t crc_start = r.pos + JJ2_STREAM_COUNT * LENGTH_PAIR_BYTES;
    if (r.failed) {
        return error_fail(error, "cut short in its header");
    }
    if (!jj2_check_crc(file, length, crc_start, crc, error)) {
        return false;
    }
    jj2_streams_read(&r, 0, streams);
    header->tail = reader_bytes(&r, reader_remaining(&r));
    return !r.failed || error_fail(error, "damaged: its streams run past the end");
}

bool jj2_header_write(const char *tag, const Jj2Header *header,
                      const Writer plain[JJ2_STREAM_COUNT], Writer *out, Error *error)
{
    size_t start = out->size;
    /* Editors tell that there is a notice by its leading space. */
    writer_text(out, " A data file for Jazz Jackrabbit 2, written by Warren.\r\n",
                NOTICE_BYTES - 1);
    writer_u8(out, END_OF_TEXT);
    writer_put(out, tag, JJ2_TAG_BYTES);
    writer_put(out, header->mark, sizeof header->mark);
    writer_text(out, header->title, JJ2_NAME_BYTES);
    writer_u16le(out, header->version);
    size_t length_at = out->size;
    writer_extend(out, 2 * sizeof(uint32_t));
    size_t crc_start = out->size + JJ2_STREAM_COUNT * LENGTH_PAIR_BYTES;
    jj2_streams_write(plain, out);
    writer_put(out, header->tail.data, header->tail.size);
    if (out->failed) {
        return error_fail(error, "out of memory");
    }
    writer_patch_u32le(out, length_at, (uint32_t)(out->size - start));
    writer_patch_u32le(out, length_at + 4,
                       deflate_crc(0, out->data + crc_start, out->size - crc_start));
    return true;
}
