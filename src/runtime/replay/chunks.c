#include "runtime/replay/chunks.h"

#include "base/deflate.h"

#include <string.h>

enum { SIGNATURE_BYTES = 8, CHUNK_HEAD_BYTES = 8, CHUNK_CRC_BYTES = 4 };

#define END_TAG "END."

static const struct {
    const char *signature, *noun;
} kinds[] = {
    [FILE_KIND_REPLAY] = {"\211WRN\r\n\032\n", "replay"},
    [FILE_KIND_SAVE] = {"\211WSV\r\n\032\n", "save"},
};

void chunks_write_signature(Writer *out, FileKind kind)
{
    writer_put(out, kinds[kind].signature, SIGNATURE_BYTES);
    writer_u32le(out, CHUNK_FORMAT_VERSION);
}

size_t chunk_begin(Writer *out, const char *tag)
{
    size_t start = out->size;
    writer_put(out, tag, CHUNK_TAG_BYTES);
    writer_u32le(out, 0);
    return start;
}

void chunk_end(Writer *out, size_t start)
{
    if (!out->failed) {
        size_t size = out->size - start;
        writer_patch_u32le(out, start + CHUNK_TAG_BYTES, (uint32_t)(size - CHUNK_HEAD_BYTES));
        writer_u32le(out, deflate_crc(0, out->data + start, size));
    }
}

void chunks_write_end(Writer *out)
{
    chunk_end(out, chunk_begin(out, END_TAG));
}

bool chunks_open(Reader *in, Bytes file, FileKind kind, Error *error)
{
    *in = reader_open(file);
    if (!reader_match(in, kinds[kind].signature, SIGNATURE_BYTES)) {
        return error_fail(error, "not a Warren %s", kinds[kind].noun);
    }
    uint32_t version = reader_u32le(in);
    if (version > CHUNK_FORMAT_VERSION) {
        return error_fail(error, "a %s of format %u, which needs a newer Warren", kinds[kind].noun,
                          version);
    }
    return version > 0 || error_fail(error, "damaged at byte %d", SIGNATURE_BYTES);
}

bool chunks_have_end(Bytes file)
{
    size_t end_size = CHUNK_HEAD_BYTES + CHUNK_CRC_BYTES;
    Reader in = reader_at(file, file.size < end_size ? 0 : file.size - end_size);
    Chunk chunk;
    return chunk_next(&in, &chunk) && chunk_is(&chunk, END_TAG);
}

bool chunk_next(Reader *in, Chunk *chunk)
{
    Reader ahead = *in;
    chunk->tag = reader_take(&ahead, CHUNK_TAG_BYTES);
    chunk->body = reader_open(reader_bytes(&ahead, reader_u32le(&ahead)));
    uint32_t crc = reader_u32le(&ahead);
    if (ahead.failed || crc != deflate_crc(0, chunk->tag, CHUNK_HEAD_BYTES + chunk->body.size)) {
        return false;
    }
    *in = ahead;
    return true;
}

bool chunk_is(const Chunk *chunk, const char *tag)
{
    return memcmp(chunk->tag, tag, CHUNK_TAG_BYTES) == 0;
}
