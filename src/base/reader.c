#include "base/reader.h"

#include <string.h>

Reader reader_open(Bytes bytes)
{
    static const uint8_t nothing[1];
    return (Reader){.data = bytes.data ? bytes.data : nothing, .size = bytes.size};
}

Reader reader_at(Bytes bytes, uint64_t offset)
{
    Reader r = reader_open(bytes);
    reader_skip(&r, offset);
    return r;
}

size_t reader_remaining(const Reader *r)
{
    return r->failed ? 0 : r->size - r->pos;
}

const uint8_t *reader_take(Reader *r, uint64_t count)
{
    if (r->failed || count > r->size - r->pos) {
        r->failed = true;
        return NULL;
    }
    const uint8_t *bytes = r->data + r->pos;
    r->pos += (size_t)count;
    return bytes;
}

Bytes reader_bytes(Reader *r, uint64_t count)
{
    const uint8_t *data = reader_take(r, count);
    return (Bytes){data, data ? (size_t)count : 0};
}

void reader_skip(Reader *r, uint64_t count)
{
    reader_take(r, count);
}

bool reader_match(Reader *r, const void *expected, size_t size)
{
    const uint8_t *found = reader_take(r, size);
    return found && memcmp(found, expected, size) == 0;
}

static uint64_t read_little_endian(Reader *r, size_t size)
{
    const uint8_t *bytes = reader_take(r, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

uint8_t reader_u8(Reader *r)
{
    return (uint8_t)read_little_endian(r, 1);
}

uint16_t reader_u16le(Reader *r)
{
    return (uint16_t)read_little_endian(r, 2);
}

uint32_t reader_u32le(Reader *r)
{
    return (uint32_t)read_little_endian(r, 4);
}

uint64_t reader_u64le(Reader *r)
{
    return read_little_endian(r, 8);
}

int8_t reader_i8(Reader *r)
{
    return (int8_t)reader_u8(r);
}

int16_t reader_i16le(Reader *r)
{
    return (int16_t)reader_u16le(r);
}

int32_t reader_i32le(Reader *r)
{
    return (int32_t)reader_u32le(r);
}

uint64_t reader_varint(Reader *r)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint8_t group = reader_u8(r);
        value |= (uint64_t)(group & 0x7F) << shift;
        if (!(group & 0x80)) {
            return value;
        }
    }
    r->failed = true;
    return 0;
}

int64_t reader_zigzag(Reader *r)
{
    uint64_t folded = reader_varint(r);
    int64_t half = (int64_t)(folded >> 1);
    return folded & 1 ? ~half : half;
}

void reader_string(Reader *r, char *text, size_t capacity)
{
    uint64_t length = reader_varint(r);
    r->failed |= length >= capacity;
    reader_text(r, text, r->failed ? 0 : (size_t)length);
}

void reader_text(Reader *r, char *text, size_t field_size)
{
    const char *field = (const char *)reader_take(r, field_size);
    memset(text, 0, field_size + 1);
    if (field) {
        memcpy(text, field, strnlen(field, field_size));
    }
}
