#include "support/test.h"

#include "base/deflate.h"
#include "base/reader.h"

TEST(what_is_written_reads_back)
{
    Writer w = {0};
    writer_u16le(&w, 0xFFFE);
    writer_u32le(&w, 0);
    writer_varint(&w, UINT64_MAX);
    writer_text(&w, "rabbit", 3);
    writer_patch_u32le(&w, 2, 0x01020304);
    assert_memory_equal(w.data, "\xFE\xFF\x04\x03\x02\x01", 6);

    Reader r = reader_open(writer_bytes(&w));
    char text[4];
    assert_int_equal(reader_i16le(&r), -2);
    assert_int_equal(reader_u32le(&r), 0x01020304);
    assert_true(reader_varint(&r) == UINT64_MAX);
    reader_text(&r, text, 3);
    assert_string_equal(text, "rab");
    assert_false(r.failed);
    writer_free(&w);
}

TEST(a_failed_read_sticks)
{
    Reader r = reader_open((Bytes){(const uint8_t *)"abc", 3});
    assert_int_equal(reader_u32le(&r), 0);
    assert_int_equal(reader_u8(&r), 0);
    assert_true(r.failed);
    assert_int_equal(r.pos, 0);
}

TEST(a_stream_must_unpack_to_its_exact_size)
{
    Writer packed = {0};
    char plain[8];
    deflate_pack((Bytes){(const uint8_t *)"burrow", 6}, DEFLATE_ZLIB, DEFLATE_LEVEL_USUAL, &packed);
    assert_true(deflate_unpack(writer_bytes(&packed), DEFLATE_ZLIB, plain, 6));
    assert_memory_equal(plain, "burrow", 6);
    assert_false(deflate_unpack(writer_bytes(&packed), DEFLATE_ZLIB, plain, 5));
    assert_false(deflate_unpack(writer_bytes(&packed), DEFLATE_ZLIB, plain, 7));
    packed.data[packed.size - 1] ^= 1;
    assert_false(deflate_unpack(writer_bytes(&packed), DEFLATE_ZLIB, plain, 6));
    writer_free(&packed);
}
