#include "games/jj2/formats/samples.h"

#include "base/random.h"
#include "games/jj2/tools/resurrection/pixels.h"

/* Runs, near colours, colours met before and new ones, so that every code is used. */
static uint8_t *make_pixels(const PixelLayout *layout, uint32_t *seed)
{
    size_t size = pixels_size(layout);
    size_t step = layout->pixel_bytes;
    uint8_t *pixels = arena_alloc(test_arena(), size, 1);
    for (size_t at = step, left = 0, kind = 0; at < size; at += step, left--) {
        if (left == 0) {
            kind = random_next(seed) % 5;
            left = 1 + random_next(seed) % (kind == 0 ? 150 : 6);
        }
        size_t from = kind == 1 ? random_next(seed) % (at / step) * step : at - step;
        static const int32_t spreads[] = {0, 0, 1, 9, 128};
        for (size_t i = 0; i < step; i++) {
            int32_t spread = i == 3 && kind != 4 ? 0 : spreads[kind];
            pixels[at + i] = (uint8_t)(pixels[from + i] + random_between(seed, -spread, spread));
        }
    }
    return pixels;
}

static PixelLayout make_layout(uint32_t *seed)
{
    PixelLayout layout = {.width = 1 + random_next(seed) % 60};
    layout.height = 1 + random_next(seed) % 80;
    layout.pixel_bytes = (uint8_t)(1 + random_next(seed) % 4);
    layout.coding = random_next(seed) % 3 == 0 ? CODING_LZ4 : CODING_DEFAULT;
    layout.block_rows = random_next(seed) % 2 * 32;
    layout.aim = random_next(seed) % 2 ? QOI_SHORTEST : QOI_FOR_DEFLATE;
    return layout;
}

static Bytes encode(const PixelLayout *layout, const uint8_t *pixels)
{
    Writer out = {0};
    pixels_encode(layout, pixels, &out);
    return sample_keep(&out);
}

TEST(both_codings_read_back_and_refuse_a_cut)
{
    for (uint32_t round = 0; round < 200; round++) {
        uint32_t seed = round;
        PixelLayout layout = make_layout(&seed);
        const uint8_t *pixels = make_pixels(&layout, &seed);
        Bytes codes = encode(&layout, pixels);
        Error error;
        uint8_t *read = pixels_decode(&layout, codes, test_arena(), &error);
        REQUIRE_OK(read, error);
        assert_memory_equal(read, pixels, pixels_size(&layout));

        Bytes cut = {codes.data, random_next(&seed) % codes.size};
        assert_null(pixels_decode(&layout, cut, test_arena(), &error));
        layout.height++;
        assert_null(pixels_decode(&layout, codes, test_arena(), &error));
        layout.height -= 2;
        assert_null(pixels_decode(&layout, codes, test_arena(), &error));
    }
}

TEST(each_default_code_means_what_the_format_says)
{
    static const uint8_t codes[] = {0xC1, 0xFE, 10, 20, 30, 0x72, 0xA5,
                                    0x6B, 0xFF, 1,  2,  3,  4,    0x09};
    static const uint8_t pixels[] = {0,  0,   0,  255, 0,  0,   0, 255, 10, 20, 30, 255, 11, 18,
                                     30, 255, 14, 23,  38, 255, 1, 2,   3,  4,  10, 20,  30, 255};
    PixelLayout layout = {7, 1, .pixel_bytes = 4};
    Error error;
    assert_memory_equal(pixels_decode(&layout, (Bytes){codes, sizeof codes}, test_arena(), &error),
                        pixels, sizeof pixels);
    assert_memory_equal(encode(&layout, pixels).data, codes, sizeof codes);
}

TEST(lz4_blocks_stand_alone_and_a_damaged_one_is_refused)
{
    uint32_t seed = 1;
    PixelLayout layout = {50, 70, 1, CODING_LZ4, .block_rows = 32};
    const uint8_t *pixels = make_pixels(&layout, &seed);
    Bytes codes = encode(&layout, pixels);
    Reader r = reader_open(codes);
    reader_skip(&r, reader_u32le(&r));
    size_t second = r.pos;
    PixelLayout rest = {50, 38, 1, CODING_LZ4, .block_rows = 32};
    Error error;
    assert_memory_equal(
        pixels_decode(&rest, reader_bytes(&r, reader_remaining(&r)), test_arena(), &error),
        pixels + 50 * 32, 50 * 38);
    /* A first match that reaches back before the block's start. */
    assert_null(pixels_decode(&layout, sample_patched(codes, second + 4, "\x0F\x40\x00", 3),
                              test_arena(), &error));
    assert_contains(error.message, "block at row 32 does not unpack");
    assert_null(pixels_decode(&layout, sample_patched(codes, 0, "\xFF\xFF\xFF\xFF", 4),
                              test_arena(), &error));
    assert_contains(error.message, "cannot be 4294967295 bytes");
    assert_null(pixels_decode(&(PixelLayout){1 << 16, 1 << 16, .pixel_bytes = 1}, codes,
                              test_arena(), &error));
    assert_contains(error.message, "the limit is 128 MiB");
}
