/* Tilesets made from pictures that were not extracted. */
#include "folders.h"

#include "base/text.h"
#include "games/jj2/formats/tileset.h"

#include <string.h>

enum { WIDTH = 3 * JJ2_TILE_PIXELS, AREA = WIDTH * JJ2_TILE_PIXELS };

static Jj2Tileset tileset_of(Bytes file)
{
    Jj2Tileset tileset;
    Error error;
    REQUIRE_OK(jj2_tileset_read(file, test_arena(), &tileset, &error), error);
    return tileset;
}

/* Three tiles: a clear one, then `colours` shades in turn. */
static PngImage picture_of(int32_t colours)
{
    PngImage png = {WIDTH, JJ2_TILE_PIXELS, ARENA_NEW(test_arena(), uint32_t, AREA)};
    for (int32_t i = 0, drawn = 0; i < AREA; i++) {
        if (i % WIDTH >= JJ2_TILE_PIXELS) {
            int32_t shade = drawn++ % colours;
            png.pixels[i] = ARGB_OPAQUE | COLOUR_RGB(shade % 32 * 8, shade / 32 * 8, 77);
        }
    }
    return png;
}

/* In any one channel. */
static int32_t largest_error(const Jj2Tileset *tileset, PngImage png)
{
    int32_t largest = 0;
    for (int32_t i = 0; i < AREA; i++) {
        const Jj2TileArt *tile = &tileset->tiles[i % WIDTH / JJ2_TILE_PIXELS];
        int32_t x = i % JJ2_TILE_PIXELS;
        assert_int_equal(jj2_bitmap_has(&tile->visible, x, i / WIDTH), png.pixels[i] != 0);
        for (int shift = 0; png.pixels[i] && shift < 24; shift += 8) {
            Colour got = tileset->palette[tile->pixels[i / WIDTH * JJ2_TILE_PIXELS + x]];
            int32_t error =
                (int32_t)(got >> shift & 0xFF) - (int32_t)(png.pixels[i] >> shift & 0xFF);
            largest = int_max(largest, int_abs(error));
        }
    }
    return largest;
}

TEST(a_mask_for_jcs_is_solid_only_where_it_is_drawn)
{
    Packed packed =
        folder_pack(test_source_path("tests/games/jj2/tools/fixtures/jcs-mask"), "a.j2t");
    assert_string_equal(packed.messages, "");
    Jj2Tileset tileset = tileset_of(packed.file);
    int solid = 0;
    for (size_t i = 0; i < tileset.tile_count; i++) {
        assert_memory_equal(&tileset.tiles[i].solid, &tileset.tiles[i].visible, sizeof(Jj2Bitmap));
        for (int row = 0; row < JJ2_TILE_PIXELS; row++) {
            solid += __builtin_popcount(tileset.tiles[i].solid.rows[row]);
        }
    }
    assert_int_equal(solid, 528);
}

TEST(a_picture_alone_keeps_its_colours_and_leaves_the_sprites_theirs)
{
    PngImage png = picture_of(150);
    folder_save_png("cave.png", png);
    Packed packed = folder_pack(test_temp_path("cave.png"), "Cave.j2t");
    assert_contains(packed.messages, "there is no cave-mask.png, so all that is drawn is solid");
    Jj2Tileset tileset = tileset_of(packed.file);
    assert_int_equal(largest_error(&tileset, png), 0);
    assert_string_equal(tileset.title, "Cave");
    assert_true(tileset.palette[15] == 0xFFFFFF && tileset.palette[24] == 0xFF4638);
    assert_int_equal(tileset.tiles[1].solid.rows[0], UINT32_MAX);

    png = picture_of(1024);
    folder_save_png("cave.png", png);
    PngImage mask = {WIDTH, JJ2_TILE_PIXELS, ARENA_NEW(test_arena(), uint32_t, AREA)};
    mask.pixels[JJ2_TILE_PIXELS] = ARGB_OPAQUE;
    folder_save_png("cave_mask.png", mask);
    packed = folder_pack(test_temp_path("cave.png"), "Cave.j2t");
    assert_contains(packed.messages, "its 1024 colours are brought down to the 150");
    tileset = tileset_of(packed.file);
    assert_in_range(largest_error(&tileset, png), 1, 16);
    assert_int_equal(tileset.tiles[1].solid.rows[0], 1);
}

TEST(a_first_tile_that_is_drawn_moves_to_the_end)
{
    PngImage png = picture_of(2);
    png.pixels[0] = ARGB_OPAQUE;
    folder_save_png("t/tiles.png", png);
    Packed packed = folder_pack(test_temp_path("t"), "a.j2t");
    assert_contains(packed.messages, "the first tile must be empty, so it becomes tile 3");
    Jj2Tileset tileset = tileset_of(packed.file);
    assert_true(tileset.tiles[0].visible.rows[0] == 0 && tileset.tiles[3].visible.rows[0] == 1);
}

TEST(colours_are_matched_to_a_named_palette_only_on_request)
{
    static const char *const palettes[][2] = {
        {"a.gpl", "GIMP Palette\r\nName: Two of them\r\n#\r\n  0 0 70\tDark blue\r\n250 0 70\r\n"},
        {"a.pal", "JASC-PAL\n0100\n2\n0 0 70\n250 0 70\n"},
    };
    folder_save_png("a.png", picture_of(32));
    const char *input = test_temp_path("a.png");
    const char *output = test_temp_path("a.j2t");
    for (size_t i = 0; i < COUNT_OF(palettes); i++) {
        const char *palette =
            test_temp_file(palettes[i][0], palettes[i][1], strlen(palettes[i][1]));
        assert_contains(RUN_WARREN("pack", input, "-o", output, "-f", "--palette", palette).err,
                        "not in the palette: #00004d at (32, 0)");
        TestRun run =
            RUN_WARREN("pack", input, "-o", output, "-f", "--palette", palette, "--match-colours");
        assert_int_equal(run.status, 0);
        Jj2Tileset tileset = tileset_of(test_read(output));
        assert_int_equal(tileset.palette[tileset.tiles[1].pixels[3]], 0x000046);
        assert_int_equal(tileset.palette[tileset.tiles[1].pixels[30]], 0xFA0046);
    }
}

TEST(a_colour_may_be_changed_in_either_palette_file)
{
    MemoryFile file = {"a.j2t", sample_tileset_file(sample_tileset())};
    const char *folder = folder_extract("t", file, (MemoryFile){0});
    Colour old = sample_tileset()->palette[250];
    char text[64];
    text_format(text, sizeof text, "#%06x", old);
    sample_edit(test_temp_path("t/palette.json"), text, "#123456");
    assert_int_equal(tileset_of(folder_pack(folder, "a.j2t").file).palette[250], 0x123456);

    text_format(text, sizeof text, "%3u %3u %3u\tIndex 250", old >> 16, old >> 8 & 0xFF,
                old & 0xFF);
    sample_edit(test_temp_path("t/palette.gpl"), text, "1 2 250");
    assert_int_equal(tileset_of(folder_pack(folder, "a.j2t").file).palette[250], 0x0102FA);
}
