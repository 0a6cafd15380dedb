#include "base/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY_BYTES = 256 };

static bool reserve(Writer *w, size_t count)
{
    if (w->failed || count > SIZE_MAX / 4 - w->size) {
        return false;
    }
    if (w->data && w->size + count <= w->capacity) {
        return true;
    }
    size_t capacity = w->capacity ? 2 * w->capacity : FIRST_CAPACITY_BYTES;
    if (capacity < w->size + count) {
        capacity = w->size + count;
    }
    uint8_t *grown = realloc(w->data, capacity);
    if (!grown) {
        return false;
    }
    w->data = grown;
    w->capacity = capacity;
    return true;
}

uint8_t *writer_room(Writer *w, size_t count)
{
    w->failed = !reserve(w, count);
    return w->failed ? NULL : w->data + w->size;
}

uint8_t *writer_extend(Writer *w, size_t count)
{
    uint8_t *added = writer_room(w, count);
    if (added) {
        memset(added, 0, count);
        w->size += count;
    }
    return added;
}

void writer_put(Writer *w, const void *data, size_t size)
{
    uint8_t *added = writer_room(w, size);
    if (added && size > 0) {
        memcpy(added, data, size);
        w->size += size;
    }
}

static void store_little_endian(uint8_t *bytes, uint64_t value, size_t size)
{
    for (size_t i = 0; bytes && i < size; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
}

void writer_u8(Writer *w, uint8_t value)
{
    store_little_endian(writer_extend(w, 1), value, 1);
}

void writer_u16le(Writer *w, uint16_t value)
{
    store_little_endian(writer_extend(w, 2), value, 2);
}

void writer_u32le(Writer *w, uint32_t value)
{
    store_little_endian(writer_extend(w, 4), value, 4);
}

void writer_u64le(Writer *w, uint64_t value)
{
    store_little_endian(writer_extend(w, 8), value, 8);
}

void writer_varint(Writer *w, uint64_t value)
{
    for (; value >= 0x80; value >>= 7) {
        writer_u8(w, (uint8_t)(value | 0x80));
    }
    writer_u8(w, (uint8_t)value);
}

void writer_zigzag(Writer *w, int64_t value)
{
    writer_varint(w, value < 0 ? ~(uint64_t)value << 1 | 1 : (uint64_t)value << 1);
}

void writer_string(Writer *w, const char *text)
{
    writer_varint(w, strlen(text));
    writer_put(w, text, strlen(text));
}

void writer_text(Writer *w, const char *text, size_t field_size)
{
    uint8_t *field = writer_extend(w, field_size);
    if (field) {
        memcpy(field, text, strnlen(text, field_size));
    }
}

void writer_printf(Writer *w, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *text = length < 0 ? NULL : (char *)writer_extend(w, (size_t)length + 1);
    if (!text) {
        w->failed = true;
        return;
    }
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    w->size--;
}

void writer_patch_u32le(Writer *w, size_t offset, uint32_t value)
{
    if (w->failed || offset > w->size || w->size - offset < 4) {
        w->failed = true;
        return;
    }
    store_little_endian(w->data + offset, value, 4);
}

Bytes writer_bytes(const Writer *w)
{
    return (Bytes){w->data, w->size};
}

void writer_free(Writer *w)
{
    free(w->data);
    *w = (Writer){0};
}
