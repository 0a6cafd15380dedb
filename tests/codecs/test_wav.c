#include "codecs/wav.h"
#include "support/test.h"

#include <string.h>
#include <zlib.h>

static Bytes fixture(const char *name)
{
    char path[PATH_MAX_BYTES];
    path_join(path, "tests/codecs/fixtures", name);
    return test_read(test_source_path(path));
}

static Sample decoded(Bytes file)
{
    Sample sample;
    Error error;
    REQUIRE_OK(wav_decode(file, test_arena(), &sample, &error), error);
    return sample;
}

TEST(a_tag_after_the_sound_or_a_length_left_by_a_pipe_changes_nothing)
{
    enum { POINTS = 441, RIFF_SIZE_AT = 4, DATA_SIZE_AT = 40 };
    Bytes piped = fixture("sox_pipe.wav");
    uint8_t *unsized = arena_copy(test_arena(), piped.data, piped.size);
    memset(unsized + RIFF_SIZE_AT, 0, sizeof(uint32_t));
    memset(unsized + DATA_SIZE_AT, 0, sizeof(uint32_t));
    const Bytes files[] = {fixture("id3v1_after_riff.wav"), piped, {unsized, piped.size}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Sample sample = decoded(files[i]);
        assert_int_equal(sample.length, POINTS);
        assert_memory_equal(sample.points, files[i].data + WAV_HEADER_BYTES, 2 * POINTS);
    }
}

TEST(a_sound_that_is_cut_short_is_still_refused)
{
    Sample sample;
    Error error;
    Bytes part = {fixture("id3v1_after_riff.wav").data, 500};
    assert_false(wav_decode(part, test_arena(), &sample, &error));
    assert_contains(error.message, "cut short");
}

TEST(telephone_codings_give_what_ffmpeg_gives)
{
    Sample sample = decoded(fixture("mulaw.wav"));
    assert_true(sample.length == 160 && sample.rate_hz == 8000 && sample.bits == 16);

    enum { FORMAT_AT = 20, CODES = 256 };
    /* The CRC of FFmpeg's 16-bit points for every code in turn. */
    const uint32_t codings[][2] = {{7, 0xc847a9f}, {6, 0x9d764657}};
    for (size_t i = 0; i < COUNT_OF(codings); i++) {
        Writer file = {0};
        wav_write_header(1, 8000, 8, CODES, &file);
        file.data[FORMAT_AT] = (uint8_t)codings[i][0];
        for (int code = 0; code < CODES; code++) {
            writer_u8(&file, (uint8_t)code);
        }
        assert_int_equal(crc32(0, decoded(writer_bytes(&file)).points, 2 * CODES), codings[i][1]);
        writer_free(&file);
    }
}
