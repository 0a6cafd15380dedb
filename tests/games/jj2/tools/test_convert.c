#include "games/jj2/formats/samples.h"

#include "games/jj2/tools/resurrection/keys.h"
#include "games/jj2/tools/resurrection/pak.h"
#include "games/jj2/tools/resurrection/sheet.h"
#include "named_pak.h"

#include <lz4frame.h>
#include <string.h>
#include <zstd.h>

#define BYTES(literal) ((Bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static Pak open_pak(Bytes file)
{
    Pak pak;
    Error error;
    REQUIRE_OK(pak_open(file, test_arena(), &pak, &error), error);
    return pak;
}

static Bytes content_of(Pak pak, uint64_t key)
{
    Bytes content = {0};
    Error error;
    for (size_t i = 0; i < pak.count; i++) {
        if (pak.entries[i].key == key) {
            REQUIRE_OK(pak_unpack(&pak.entries[i], test_arena(), &content, &error), error);
        }
    }
    return content;
}

static Aura sheet_of(Pak pak, uint64_t key)
{
    Aura aura;
    Error error;
    REQUIRE_OK(aura_read(content_of(pak, key), test_arena(), &aura, &error), error);
    return aura;
}

TEST(a_container_is_written_as_jazz_resurrection_opens_it)
{
    Bytes known =
        BYTES("\xEF\xBB\xBF\xF0\x9F\x8C\xAA\x3Ahello\0\1\0\x85\x84\x45\x4B\x6F\x91\x38\x36"
              "\x08\x05\xF0\x9F\x8C\xAA\1\0\4\0\x0D\0\0\0\0\0\0\0");
    Writer out = {0};
    pak_write(&(PakEntry){.key = pak_key_of("/A\\/b.txt"), .packed = BYTES("hello"), .size = 5}, 1,
              &out);
    assert_int_equal(out.size, known.size);
    assert_memory_equal(sample_keep(&out).data, known.data, known.size);
    assert_memory_equal(content_of(open_pak(known), pak_key_of("a/B.TXT")).data, "hello", 5);
}

TEST(entries_unpack_by_every_method_but_lzma)
{
    uint8_t lz4[64];
    uint8_t zstd[64];
    PakEntry entries[] = {
        {NULL, 1, PAK_LZ4, {lz4, LZ4F_compressFrame(lz4, sizeof lz4, "hello", 5, NULL)}, 5},
        {NULL, 2, PAK_ZSTANDARD, {zstd, ZSTD_compress(zstd, sizeof zstd, "hello", 5, 1)}, 5},
        {NULL, 3, PAK_LZMA2, BYTES("x"), 5},
    };
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        Bytes content;
        Error error;
        bool ok = pak_unpack(&entries[i], test_arena(), &content, &error);
        assert_true(i < 2 ? ok && memcmp(content.data, "hello", 5) == 0 : !ok);
        entries[i].size++;
        assert_false(pak_unpack(&entries[i], test_arena(), &content, &error));
    }
}

TEST(named_containers_read_with_any_flags_and_never_write_outside)
{
    static const uint16_t flags[] = {0, PACKED_INDEXES, RELATIVE_OFFSETS,
                                     PACKED_INDEXES | RELATIVE_OFFSETS};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        Pak pak = open_pak(named_pak(flags[i], "A", "b.txt"));
        assert_string_equal(pak.entries[0].path, "A/b.txt");
        assert_memory_equal(content_of(pak, pak_key_of("A/b.txt")).data, "hello", 5);
    }
    const char *out = test_temp_path("out");
    TestRun run =
        RUN_WARREN("extract", sample_save("up.pak", named_pak(0, "..", "b.txt")), "-o", out);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "cannot be a file's name");
    assert_false(file_exists(test_temp_path("b.txt")) || file_exists(out));
    assert_int_equal(
        RUN_WARREN("extract", sample_save("a.pak", named_pak(0, "A", "b.txt")), "-o", out).status,
        0);
    assert_string_equal(test_read(test_temp_path("out/A/b.txt")).data, "hello");
}

TEST(a_folder_that_holds_itself_is_refused)
{
    Pak pak;
    Error error;
    assert_false(pak_open(BYTES("\0\1\1\0\1\xF0\x9F\x8C\xAA\1\0\0\0\0\0\0\0\0\0\0\0"), test_arena(),
                          &pak, &error));
    assert_contains(error.message, "nested 64 deep");
}

static Aura make_sheet(const Jj2Animation *animation, PackerOutcome expected)
{
    Aura aura;
    PackerOutcome outcome = PACKER_FITS;
    Writer out = {0};
    Error error;
    REQUIRE_OK(
        sheet_from_animation(animation, &(SheetStyle){0}, test_arena(), &aura, &outcome, &error),
        error);
    assert_int_equal(outcome, expected);
    aura_write(&aura, &out);
    REQUIRE_OK(aura_read(sample_keep(&out), test_arena(), &aura, &error), error);
    return aura;
}

TEST(a_sheet_has_the_cell_and_spots_of_the_format)
{
    static const uint8_t pixels[34 * 48] = {7};
    Jj2Frame frames[3] = {{34, 48, .cold = {-16, -47}, .hot = {-16, -27}, .pixels = pixels}};
    frames[1] = frames[2] = frames[0];
    frames[2].translucent = true;
    Aura aura = make_sheet(&(Jj2Animation){frames, 3, 10}, PACKER_FITS);
    const AuraSpot spots[] = {{18, 29}, {18, 49}, {AURA_NO_SPOT, AURA_NO_SPOT}};
    assert_true(aura.cell_width == 38 && aura.cell_height == 52 && aura.cycle_time == 128);
    assert_memory_equal(aura.spots, spots, sizeof spots);
    assert_true(aura.frames[0].cell_x == 2 && aura.frames[0].cell_y == 2);
    assert_memory_equal(&aura.frames[0], &aura.frames[1], sizeof(AuraFrame));
    for (size_t i = 1; i < 3; i++) {
        Rect place = aura.frames[i].place;
        assert_memory_equal(aura.pixels + 2 * (place.y * (int32_t)aura.image.width + place.x),
                            i == 1 ? "\7\xFF" : "\7\x8C", 2);
    }
}

TEST(frames_that_fit_no_packed_sheet_go_in_a_grid)
{
    static const uint8_t pixels[1100] = {7};
    Jj2Frame frames[2] = {{1100, 1, .pixels = pixels}, {1, 1, .hot = {5, 0}, .pixels = pixels}};
    Aura aura = make_sheet(&(Jj2Animation){frames, 2, 10}, PACKER_DOES_NOT_FIT);
    assert_false(aura.packed);
    assert_int_equal(aura.pixels[2 * aura.image.width + 1104 + 7], 7);
}

/* A library of that many slots with Spaz ducking, a picture of the menu, and an unused sprite. */
static const char *save_library(const char *name, size_t slots, Jj2Edition edition)
{
    static const Jj2Sprite sprites[] = {JJ2_SPRITE_SPAZ_DUCK_HOLD, JJ2_SPRITE_MENU_DIFFICULTY_JAZZ,
                                        JJ2_SPRITE_AMMO_BROWN_SPECK};
    static const uint8_t pixel[] = {200};
    static const Jj2Frame frame = {1, 1, .pixels = pixel};
    Jj2Set sets[118] = {{.samples = sample_sets()->samples, .sample_count = 1}};
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        Jj2Slot slot = jj2_sprite_slot(edition, sprites[i]);
        Jj2Animation *animations = ARENA_NEW(test_arena(), Jj2Animation, (size_t)slot.index + 1);
        animations[slot.index] = (Jj2Animation){&frame, 1, 10};
        sets[slot.set].present = true;
        sets[slot.set].animations = animations;
        sets[slot.set].animation_count = (size_t)slot.index + 1;
    }
    return sample_save(name, sample_library_file(sets, slots));
}

TEST(convert_files_items_under_their_keys_and_says_what_it_did)
{
    const char *input = save_library("Anims.j2a", 109, JJ2_EDITION_SHAREWARE);
    const char *output = test_temp_path("Source.pak");
    TestRun run = RUN_WARREN("convert", input, "-o", output);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "edition: shareware");
    assert_contains(run.err, "100%");
    assert_contains(run.err, "Data.j2d was not found");
    Pak pak = open_pak(test_read(output));
    assert_int_equal(pak.count, 3);
    assert_memory_equal(sheet_of(pak, 0xEEB6F7BA6DE40DAE).pixels, "\xC8\xC8\xC8\xFF", 4);
    assert_contains(RUN_WARREN("convert", input, "-o", output).err, "already exists");

    input = save_library("124/Anims.j2a", 118, JJ2_EDITION_SECRET_FILES);
    sample_save("124/DATA.J2D", sample_data_file());
    run = RUN_WARREN("convert", input, "-o", output, "--force", "--all", "--lz4");
    assert_null(strstr(run.err, "warning"));
    pak = open_pak(test_read(output));
    assert_int_equal(pak.count, 5);
    assert_memory_equal(sheet_of(pak, 0xEEB6F7BA6DE40DAE).pixels, "\xC8\1\2\xFF", 4);
    assert_int_equal(sheet_of(pak, 0x75CADFF585529534).image.coding, CODING_LZ4);
    assert_int_equal(sheet_of(pak, 0x13D935388A8BBD9E).image.width, 16);
    assert_int_equal(sheet_of(pak, pak_key_of("Warren/ammo-brown-speck.aura")).pixels[0], 200);

    assert_int_equal(RUN_WARREN("extract", output, "-o", test_temp_path("out")).status, 0);
    assert_true(file_exists(test_temp_path("out/spaz-duck-hold.png")) &&
                file_exists(test_temp_path("out/ammo-brown-speck.json")) &&
                file_exists(test_temp_path("out/ammo-bubble-shot-1.wav")));
    assert_contains(RUN_WARREN("bench", output, "--json").out, "\"pixels\": 259");
}

TEST(a_converted_tileset_keeps_its_pictures_and_masks_in_both_codings)
{
    static const uint8_t rgba[4 * JJ2_TILE_AREA] = {1, 2, 3, 4};
    Jj2Tileset *tileset = sample_tileset();
    tileset->tile_count = 70;
    for (int round = 0; round < 3; round++) {
        if (round == 2) {
            tileset->tiles[9] = (Jj2TileArt){.pixels = rgba, .true_colour = true};
            tileset->version = JJ2_TILESET_TRUE_COLOUR;
        }
        Writer out = {0};
        aura_write_tileset(tileset, round == 1 ? CODING_LZ4 : CODING_DEFAULT, &out);
        const char *converted = sample_facts("a.j2t", sample_keep(&out));
        const char *original = sample_facts("a.j2t", sample_tileset_file(tileset));
        assert_contains(converted,
                        round == 1 ? "coding=lz4\ntiles=70" : "coding=default\ntiles=70");
        assert_memory_equal(strstr(converted, "image_crc"), strstr(original, "image_crc"), 18);
        assert_string_equal(strstr(converted, "mask_crc"), strstr(original, "mask_crc"));
    }
}
