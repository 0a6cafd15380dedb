/* writer.h: a growing little-endian buffer with a sticky failure.
 *
 * A zeroed Writer is empty and ready. When memory runs out `failed` is set and later writes do
 * nothing, so check it once at the end. The owner calls writer_free.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed;
} Writer;

/* Appends `count` zero bytes and returns them, or NULL. Valid until the next write. */
uint8_t *writer_extend(Writer *w, size_t count);
/* Makes room for `count` more bytes and returns it, not cleared; or NULL. The caller adds what it
 * fills in to `size`. */
uint8_t *writer_room(Writer *w, size_t count);
void writer_put(Writer *w, const void *data, size_t size);
void writer_u8(Writer *w, uint8_t value);
void writer_u16le(Writer *w, uint16_t value);
void writer_u32le(Writer *w, uint32_t value);
void writer_u64le(Writer *w, uint64_t value);
void writer_varint(Writer *w, uint64_t value);
/* A varint of twice the value, or for a negative one, of its complement doubled plus 1. */
void writer_zigzag(Writer *w, int64_t value);
/* Its length as a varint, then its bytes. */
void writer_string(Writer *w, const char *text);
/* A field of exactly `field_size` bytes: the text, cut or padded with zeroes. */
void writer_text(Writer *w, const char *text, size_t field_size);
/* Formatted text. A zero byte follows it in memory but is not counted in `size`. */
void writer_printf(Writer *w, const char *format, ...) PRINTF_LIKE(2);
/* Overwrites four bytes written earlier, for lengths and checksums known only later. */
void writer_patch_u32le(Writer *w, size_t offset, uint32_t value);

Bytes writer_bytes(const Writer *w);
void writer_free(Writer *w);
