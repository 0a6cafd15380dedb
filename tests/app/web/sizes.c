/* Sizes in files that would wrap round to harmless ones where size_t has 32 bits. It runs natively,
 * and as WebAssembly under Node, which has no cmocka. */
#include "base/reader.h"
#include "files/file_set.h"
#include "games/jj2/formats/library.h"
#include "games/jj2/formats/streams.h"

#include <stdio.h>

#define FOUR_GIB (UINT64_C(1) << 32)

static int failures;

static void check(bool holds, const char *claim)
{
    printf("%s: %s\n", holds ? "ok" : "FAILED", claim);
    failures += !holds;
}

static void check_reader(void)
{
    static const uint8_t claims_4_gib_and_one[] = {0x81, 0x80, 0x80, 0x80, 0x10, 'x'};
    Bytes bytes = {claims_4_gib_and_one, sizeof claims_4_gib_and_one};
    Reader in = reader_open(bytes);
    check(reader_bytes(&in, reader_varint(&in)).size == 0 && in.failed,
          "a length past 4 GiB fails");
    check(reader_at(bytes, FOUR_GIB + 1).failed, "an offset past 4 GiB fails");
}

static void check_arena(void)
{
    Arena arena = {0};
    check(!arena_alloc(&arena, (FOUR_GIB << 31) + 1, 1), "a count is not cut to its lower half");
    arena_free(&arena);
}

/* A sector number times 2,048, as a disc's reader asks for. */
static bool reads_span_at(uint64_t offset)
{
    static const uint8_t sector[16];
    static const MemoryFile image = {"disc.bin", {sector, sizeof sector}};
    FileSet files = {0};
    Arena arena = {0};
    Bytes bytes;
    Error error;
    bool is_read =
        file_set_add_memory(&files, "test", &image, 1, &error) &&
        file_set_read_span(&files, image.name, (FileSpan){offset, 1}, &arena, &bytes, &error);
    arena_free(&arena);
    file_set_free(&files);
    return is_read;
}

/* A set of Jazz's sprite library with one 16-bit sound, for which there is room for two points. */
static bool reads_sound(uint32_t header_bytes, uint32_t point_count)
{
    enum { RECORD_BYTES = 96, HEADER_LENGTH_AT = 24, FLAGS_AT = 64, LENGTH_AT = 68, IS_16_BIT = 4 };
    Writer streams[JJ2_STREAM_COUNT] = {0};
    Writer *record = &streams[JJ2_STREAM_COUNT - 1];
    writer_extend(record, RECORD_BYTES);
    writer_patch_u32le(record, 0, RECORD_BYTES);
    writer_patch_u32le(record, HEADER_LENGTH_AT, header_bytes);
    writer_patch_u32le(record, FLAGS_AT, IS_16_BIT);
    writer_patch_u32le(record, LENGTH_AT, point_count);
    Writer stored = {0};
    writer_put(&stored, "ANIM\0\1\0\0\0\0\0\0", 12);
    jj2_streams_write(streams, &stored);
    Arena arena = {0};
    Jj2Set set;
    Error error;
    bool is_read = jj2_set_read(writer_bytes(&stored), 0, JJ2_SET_SAMPLES, &arena, &set, &error);
    arena_free(&arena);
    writer_free(&stored);
    writer_free(record);
    return is_read;
}

int main(void)
{
    enum { USUAL_HEADER_BYTES = 64 };
    check_reader();
    check_arena();
    check(reads_span_at(1), "a span within a file is read");
    check(!reads_span_at(FOUR_GIB + 1), "a span past 4 GiB is refused");
    check(reads_sound(USUAL_HEADER_BYTES, 2), "a whole sound is read");
    check(!reads_sound(USUAL_HEADER_BYTES, 3), "a sound that is cut short is refused");
    check(!reads_sound(USUAL_HEADER_BYTES, (1U << 28) + 2), "a sound of 4 Gibit is refused");
    check(!reads_sound(UINT32_MAX, 2), "a sound's header of 4 GiB is refused");
    return failures > 0;
}
