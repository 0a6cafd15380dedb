#include "folders.h"

#include "codecs/png.h"

#include <spng.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const MemoryFile alone;

typedef enum { AS_RGB, AS_INTERLACED_RGBA, AS_REORDERED, WAY_COUNT } Way;

/* Saves the picture as another editor might. */
static void save_png(const char *name, PngImage png, Way way)
{
    Writer out = {0};
    size_t count = (size_t)png.width * (size_t)png.height;
    unlink(test_temp_path(name));
    if (way == AS_REORDERED) {
        uint32_t palette[PNG_PALETTE_SIZE];
        for (size_t i = 0; i < count + png.palette_size; i++) {
            if (i < count) {
                png.indices[i] = (uint8_t)(png.palette_size - 1 - png.indices[i]);
            } else {
                palette[i - count] = png.palette[png.palette_size - 1 - (i - count)];
            }
        }
        png_encode_indexed(
            &(IndexedImage){png.width, png.height, png.indices, palette, png.palette_size}, &out);
        sample_save(name, sample_keep(&out));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t argb = way == AS_RGB || png.pixels[i] >> 24 ? png.pixels[i] : 0;
        uint32_t abgr = __builtin_bswap32(argb << 8 | argb >> 24);
        writer_u32le(&out, abgr);
        out.size -= way == AS_RGB;
    }
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(encoder, &(struct spng_ihdr){(uint32_t)png.width, (uint32_t)png.height, 8,
                                               way == AS_RGB ? SPNG_COLOR_TYPE_TRUECOLOR
                                                             : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA,
                                               .interlace_method = way == AS_INTERLACED_RGBA});
    int status = spng_encode_image(encoder, out.data, out.size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    size_t size = 0;
    void *file = spng_get_png_buffer(encoder, &size, &status);
    sample_save(name, (Bytes){file, size});
    free(file);
    spng_ctx_free(encoder);
    writer_free(&out);
}

static MemoryFile library(void)
{
    return (MemoryFile){"a.j2a", sample_library_file(sample_sets(), SAMPLE_SET_COUNT)};
}

TEST(a_library_and_a_tileset_survive_any_way_of_saving_their_pictures)
{
    MemoryFile tileset = {"a.j2t", sample_tileset_file(sample_tileset())};
    const char *tiles = folder_extract("t", tileset, alone);
    const char *sprites = folder_extract("s", library(), tileset);
    folder_expect_same(tiles, tileset);
    folder_expect_same(sprites, library());
    static const char *const names[] = {"t/tiles.png", "t/mask.png", "s/set-0-animation-0.png"};
    PngImage pictures[] = {folder_load_png(names[0]), folder_load_png(names[1]),
                           folder_load_png(names[2])};
    for (Way way = 0; way < WAY_COUNT; way++) {
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            save_png(names[i], pictures[i], way);
        }
        folder_expect_same(tiles, tileset);
        folder_expect_same(sprites, library());
    }
}

TEST(tiles_in_true_colour_or_in_all_256_colours_survive)
{
    static uint8_t pixels[4 * JJ2_TILE_AREA];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)(i + i / 256);
    }
    Jj2Tileset *tileset = sample_tileset();
    tileset->tiles[5].pixels = pixels;
    memset(&tileset->tiles[5].visible, 0xFF, sizeof(Jj2Bitmap));
    MemoryFile file = {"a.j2t", sample_tileset_file(tileset)};
    folder_expect_same(folder_extract("all", file, alone), file);
    tileset->version = JJ2_TILESET_TRUE_COLOUR;
    tileset->tiles[6] = (Jj2TileArt){pixels, true, .visible = jj2_bitmap_of_pixels(pixels, true)};
    file.bytes = sample_tileset_file(tileset);
    folder_expect_same(folder_extract("true", file, alone), file);
}

TEST(a_new_tile_is_kept_and_a_foreign_colour_is_named)
{
    const char *folder =
        folder_extract("t", (MemoryFile){"a.j2t", sample_tileset_file(sample_tileset())}, alone);
    PngImage png = folder_load_png("t/tiles.png");
    png.pixels[33 * png.width + 5 * 32] = 0xFF050A05;
    save_png("t/tiles.png", png, AS_INTERLACED_RGBA);
    Jj2Tileset read;
    Error error;
    REQUIRE_OK(jj2_tileset_read(folder_pack(folder, "a.j2t").file, test_arena(), &read, &error),
               error);
    assert_int_equal(read.tile_count, 16);
    assert_int_equal(read.tiles[15].pixels[32], 10);

    png.pixels[png.width + 40] = 0xFFFF00FF;
    png.pixels[png.width + 41] = 0x80050A05;
    save_png("t/tiles.png", png, AS_INTERLACED_RGBA);
    folder_expect_refusal(folder, "a.j2t",
                          "tiles.png: tile 1: not in the palette: #ff00ff at (40, 1), #050a05 with "
                          "alpha 128 at (41, 1)");
}

TEST(a_sheet_from_texture_packer_is_taken)
{
    const char *folder = folder_extract("s", library(), alone);
    const uint32_t clear = 0;
    uint32_t stored[] = {0xFF010101, 0xFF020202, 0xFF030303, 0xFF040404,
                         0xFF050505, clear,      0xFF060606, clear};
    save_png("s/art/hero.png", (PngImage){2, 4, .pixels = stored}, AS_INTERLACED_RGBA);
    static const char sheet[] =
        "{\"frames\": {\"a.png\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 2},"
        "\"rotated\": true, \"spriteSourceSize\": {\"x\": 1, \"y\": 2, \"w\": 3, \"h\": 2},"
        "\"sourceSize\": {\"w\": 10, \"h\": 8}, \"pivot\": {\"x\": 0.5, \"y\": 1}}},"
        "\"meta\": {\"image\": \"/elsewhere/hero.png\"}}";
    sample_save("s/art/hero.json", (Bytes){(const uint8_t *)sheet, strlen(sheet)});
    sample_edit(test_temp_path("s/library.json"), "set-0-animation-0.json", "art/hero.json");
    Packed packed = folder_pack(folder, "a.j2a");
    assert_contains(packed.messages, "hero.png: what is drawn at (0, 3) is in no frame");
    Jj2Library read;
    Jj2Set set;
    Error error;
    REQUIRE_OK(jj2_library_open(packed.file, NULL, &read, &error) &&
                   jj2_library_read_set(&read, 0, JJ2_SET_WHOLE, test_arena(), &set, &error),
               error);
    const Jj2Frame *frame = set.animations[0].frames;
    assert_memory_equal(frame->pixels, "\2\4\0\1\3\5", 6);
    assert_true(frame->hot.x == -4 && frame->hot.y == -6 && frame->mask[0] == 0x3B);
    assert_true(set.samples[0].loop_start == 3 && set.samples[0].loop_end == 30);
}

TEST(mistakes_in_a_library_folder_name_their_file)
{
    static const char *const edits[][4] = {
        {"s/library.json", "set-0-sound-0.wav", "../secret.wav", "is not a file inside"},
        {"s/library.json", "\"slot\": 2", "\"slot\": 0", "library.json: slot 0 is given twice"},
        {"s/library.json", "\"slots\": 3,", "\"slots\": 3", "library.json:3: "},
        {"s/set-0-animation-0.json", "\"w\": 7", "\"w\": 7000", "frame 0: it lies outside"},
        {"s/set-0-animation-0.json", "\"w\": 300", "\"w\": 200", "frame 1: \"mask\" must be"},
        {"s/palette.json", "#ffffff", "white", "palette.json: 'white' is not a colour"},
    };
    const char *folder = folder_extract("s", library(), alone);
    sample_save("secret.wav", test_read(test_temp_path("s/set-0-sound-0.wav")));
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Bytes before = test_read(test_temp_path(edits[i][0]));
        sample_edit(test_temp_path(edits[i][0]), edits[i][1], edits[i][2]);
        folder_expect_refusal(folder, "a.j2a", edits[i][3]);
        sample_save(edits[i][0], before);
    }
}

TEST(nothing_is_replaced_without_force)
{
    const char *input = sample_save("a.j2t", sample_tileset_file(sample_tileset()));
    const char *folder = test_temp_path("out");
    const char *mine = sample_save("out/tileset.json", (Bytes){(const uint8_t *)"mine", 4});
    TestRun run = RUN_WARREN("extract", input, "-o", folder);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "tileset.json: already exists");
    assert_string_equal(test_read(mine).data, "mine");
    assert_false(file_exists(test_temp_path("out/tiles.png")));
    assert_int_equal(RUN_WARREN("extract", input, "-o", folder, "--force").status, 0);
    assert_contains(RUN_WARREN("pack", folder, "-o", input).err, "a.j2t: already exists");
    assert_int_equal(RUN_WARREN("pack", folder, "-o", input, "--force").status, 0);
    assert_int_equal(RUN_WARREN("pack", folder, "-o", test_temp_path("a.txt")).status, 2);
}

TEST(folders_that_the_first_release_wrote_still_pack)
{
    folder_expect_same(test_source_path("tests/games/jj2/tools/fixtures/library-1"), library());
    folder_expect_same(test_source_path("tests/games/jj2/tools/fixtures/tileset-1"),
                       (MemoryFile){"a.j2t", sample_tileset_file(sample_tileset())});
}
