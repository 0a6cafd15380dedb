/* Films, all of our own making. */
#include "base/deflate.h"
#include "games/jj2/formats/made_film.h"
#include "games/jj2/formats/samples.h"

#include <string.h>

#define BYTES(text) ((Bytes){(const uint8_t *)(text), sizeof(text) - 1})

/* The message of the first failure, or "". */
static const char *problem_of(Bytes file)
{
    static Error error;
    Jj2Film film;
    if (!jj2_film_open(file, &film, &error)) {
        return error.message;
    }
    bool ok = true;
    while (ok && film.frames_read < film.frame_count) {
        ok = jj2_film_read_frame(&film, &error);
    }
    jj2_film_close(&film);
    return ok ? "" : error.message;
}

TEST(every_pixel_of_a_made_film_comes_back)
{
    enum { FRAMES = 40 };
    Jj2Film film;
    Error error;
    REQUIRE_OK(jj2_film_open(made_film(FRAMES), &film, &error), error);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        REQUIRE_OK(jj2_film_read_frame(&film, &error), error);
        for (int32_t i = 0; i < MADE_FILM_WIDTH * MADE_FILM_HEIGHT; i++) {
            uint8_t index = made_film_index(frame, i % MADE_FILM_WIDTH, i / MADE_FILM_WIDTH);
            assert_int_equal(film.indices[i], index);
            assert_int_equal(film.palette[index], made_film_colour(frame, index));
        }
    }
    jj2_film_close(&film);
}

TEST(a_copy_reads_the_previous_frame_and_never_the_new_one)
{
    /* Two rows of two pixels, and then each row copied from the other. */
    const Bytes streams[] = {BYTES("\0\2\x80\2\x80"
                                   "\0\x81\2\0\x80\x81\2\0\x80"),
                             BYTES("\0\0\0\0"), BYTES("\x80\x7E"), BYTES("abcd")};
    Jj2Film film;
    Error error;
    REQUIRE_OK(jj2_film_open(made_film_of_streams(2, 2, 2, streams), &film, &error), error);
    REQUIRE_OK(jj2_film_read_frame(&film, &error) && jj2_film_read_frame(&film, &error), error);
    assert_memory_equal(film.indices, "cdab", 4);
    jj2_film_close(&film);
}

TEST(a_packed_stream_is_read_with_or_without_its_end)
{
    static uint8_t plain[50000];
    static uint8_t read[sizeof plain];
    for (size_t i = 0; i < sizeof plain; i++) {
        plain[i] = (uint8_t)(i * i >> 9);
    }
    Writer out = {0};
    deflate_pack((Bytes){plain, sizeof plain}, DEFLATE_ZLIB, DEFLATE_LEVEL_USUAL, &out);
    Bytes packed = sample_keep(&out);
    for (size_t cut = 0; cut <= 4; cut += 4) {
        Inflater *inflater = inflater_open((Bytes){packed.data, packed.size - cut});
        assert_true(inflater_read(inflater, read, sizeof read));
        assert_memory_equal(read, plain, sizeof plain);
        assert_false(inflater_read(inflater, read, 1));
        inflater_close(inflater);
    }
}

TEST(a_bad_film_is_refused_with_its_cause)
{
    const Bytes bad_streams[][JJ2_STREAM_COUNT] = {
        {BYTES("\0\3\x80"), {0}, {0}, BYTES("abc")},             /* Past the row's end. */
        {BYTES("\0\2\x80"), {0}, {0}, BYTES("a")},               /* Too few pixels. */
        {BYTES("\0\x81\2\0\x80"), BYTES("\1\0"), BYTES("\x7F")}, /* Past the last pixel. */
        {BYTES("\0\x81\2\0\x80"), BYTES("\0\0"), BYTES("\x7E")}, /* Above the first row. */
        {BYTES("\1\x80")},                                       /* No palette. */
        {BYTES("\0")},
    };
    for (size_t i = 0; i < COUNT_OF(bad_streams); i++) {
        assert_contains(problem_of(made_film_of_streams(2, 1, 1, bad_streams[i])), "frame 1 of 1");
    }
    Bytes film = made_film(3);
    assert_string_equal(problem_of(film), "");
    assert_contains(problem_of((Bytes){film.data, film.size - 1}), "cut short");
    assert_contains(problem_of((Bytes){film.data, 30}), "cut short");
    assert_contains(problem_of(sample_patched(film, 16, "\0\0\1", 3)), "65536 x 12");
    assert_contains(problem_of(sample_patched(film, 26, "\0", 1)), "last 0 ms");
    assert_contains(problem_of(sample_patched(film, 28, "\xFF\xFF\xFF\xFF", 4)), "the most");
}

TEST(info_and_check_know_films)
{
    Bytes film = made_film(3);
    const char *facts = sample_facts("Intro.j2v", film);
    assert_contains(facts, "kind=j2v");
    assert_contains(facts, "frames=3");
    assert_int_equal(RUN_WARREN("check", sample_save("Intro.j2v", film)).status, 0);
    TestRun run = RUN_WARREN("check", sample_save("Long.j2v", sample_patched(film, 28, "\4", 1)));
    assert_int_not_equal(run.status, 0);
    assert_contains(run.out, "frame 4 of 4");
}
