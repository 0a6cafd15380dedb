/* reader.h: bounded little-endian reading with a sticky failure.
 *
 * A read past the end gives zeroes and sets `failed`. Parse a record, then check `failed` once,
 * before trusting any value. Counts and offsets have 64 bits, so that one worked out from a file's
 * 32-bit fields is not cut short where size_t has only 32.
 */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

typedef struct {
    const uint8_t *data;
    size_t size;
    size_t pos; /* Never exceeds size; stays at the first failure. */
    bool failed;
} Reader;

Reader reader_open(Bytes bytes);
/* A reader of the same bytes that starts at `offset`; failed if that lies past the end. */
Reader reader_at(Bytes bytes, uint64_t offset);
size_t reader_remaining(const Reader *r);

/* The next `count` bytes, or NULL. */
const uint8_t *reader_take(Reader *r, uint64_t count);
/* The next `count` bytes, or none. */
Bytes reader_bytes(Reader *r, uint64_t count);
void reader_skip(Reader *r, uint64_t count);
/* Takes `size` bytes and tells whether they equal `expected`. */
bool reader_match(Reader *r, const void *expected, size_t size);

uint8_t reader_u8(Reader *r);
uint16_t reader_u16le(Reader *r);
uint32_t reader_u32le(Reader *r);
uint64_t reader_u64le(Reader *r);
int8_t reader_i8(Reader *r);
int16_t reader_i16le(Reader *r);
int32_t reader_i32le(Reader *r);
/* Seven bits to a byte, low group first, top bit set while more follow. */
uint64_t reader_varint(Reader *r);
int64_t reader_zigzag(Reader *r);
/* Reads what writer_string wrote. Text that does not fit is a failure, and reads as "". */
void reader_string(Reader *r, char *text, size_t capacity);

/* Reads a field of `field_size` bytes into `text`, which holds one byte more, and ends it. */
void reader_text(Reader *r, char *text, size_t field_size);
