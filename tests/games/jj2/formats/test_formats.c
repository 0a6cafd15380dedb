#include "games/jj2/formats/samples.h"

#include "base/deflate.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/formats/text.h"
#include "games/jj2/tools/digest.h"
#include "games/jj2/tools/tools.h"

#include <string.h>

#define assert_same(a, b) assert_memory_equal(&(a), &(b), sizeof(a))

enum { STREAM_LENGTHS_OFFSET = 230 };

TEST(a_library_reads_back_as_it_was_written)
{
    Error error;
    Jj2Library library;
    Jj2Set *sets = sample_sets();
    REQUIRE_OK(
        jj2_library_open(sample_library_file(sets, SAMPLE_SET_COUNT), NULL, &library, &error),
        error);
    assert_int_equal(library.set_count, SAMPLE_SET_COUNT);
    for (size_t i = 0; i < SAMPLE_SET_COUNT; i++) {
        Jj2Set set;
        REQUIRE_OK(jj2_library_read_set(&library, i, JJ2_SET_WHOLE, test_arena(), &set, &error),
                   error);
        Jj2ArtDigest written = {0};
        Jj2ArtDigest read = {0};
        jj2_digest_add_set(&written, &sets[i]);
        jj2_digest_add_set(&read, &set);
        assert_same(written, read);
        assert_int_equal(set.present, sets[i].present);
        assert_int_equal(set.first_sample_number, sets[i].first_sample_number);
        assert_true(i != 0 || (set.samples[0].loop_start == 3 && set.samples[0].loop_end == 30));
    }
}

TEST(a_picture_is_stored_as_runs_and_skips)
{
    static const uint8_t cross[] = {0, 0x28, 0, 0x28, 0x3B, 0x28, 0, 0x28, 0};
    static const uint8_t stored[] = {3,    0,    3, 0,    1,    0x81, 0x28, 0x80, 0x83, 0x28, 0x3B,
                                     0x28, 0x80, 1, 0x81, 0x28, 0x80, 0,    0,    0,    0xBA, 0};
    uint8_t mask[2] = {0};
    Jj2Frame frame = {3, 3, .pixels = cross, .mask = mask};
    jj2_frame_make_mask(&frame, mask);
    Bytes file =
        sample_library_file(&(Jj2Set){true, &(Jj2Animation){&frame, 1, 1}, 1, NULL, 0, 0}, 1);
    Reader r = reader_at(file, 32 + 12);
    Jj2Stream streams[JJ2_STREAM_COUNT];
    Error error;
    jj2_streams_read(&r, 0, streams);
    assert_int_equal(streams[2].size, sizeof stored);
    assert_memory_equal(jj2_stream_unpack(streams[2], "", test_arena(), &error), stored,
                        sizeof stored);
}

TEST(the_edition_is_told_from_the_sets)
{
    static const struct {
        size_t slots;
        bool complete;
        size_t menu_fonts;
        Jj2Edition edition;
        int spaz_set;
    } cases[] = {
        {109, true, 1, JJ2_EDITION_123, 85},
        {109, false, 1, JJ2_EDITION_SHAREWARE, 85},
        {112, true, 1, JJ2_EDITION_HOLIDAY_HARE, 85},
        {118, true, 5, JJ2_EDITION_SECRET_FILES, 89},
        {118, true, 6, JJ2_EDITION_CHRISTMAS, 89},
        {118, false, 5, JJ2_EDITION_SECRET_FILES_DEMO, 89},
        {50, true, 1, JJ2_EDITION_OTHER, -1},
    };
    static const Jj2Animation empty[6];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Jj2Set sets[118];
        for (size_t set = 0; set < COUNT_OF(sets); set++) {
            sets[set] = (Jj2Set){cases[i].complete || set == 65, empty,
                                 .animation_count = cases[i].menu_fonts};
        }
        Jj2Library library;
        Error error;
        REQUIRE_OK(
            jj2_library_open(sample_library_file(sets, cases[i].slots), NULL, &library, &error),
            error);
        assert_int_equal(library.edition, cases[i].edition);
        assert_int_equal(jj2_sprite_slot(library.edition, JJ2_SPRITE_SPAZ_STAND).set,
                         cases[i].spaz_set);
    }
}

TEST(a_tileset_reads_back_in_every_version)
{
    static const uint16_t versions[] = {JJ2_TILESET_123, JJ2_TILESET_124, JJ2_TILESET_TRUE_COLOUR};
    static const uint8_t rgba[4 * JJ2_TILE_AREA] = {1, 2, 3, 4};
    Jj2Tileset *tileset = sample_tileset();
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        tileset->version = versions[i];
        if (versions[i] == JJ2_TILESET_TRUE_COLOUR) {
            tileset->tiles[4] = (Jj2TileArt){.pixels = rgba, .true_colour = true};
        }
        Jj2Tileset read;
        Error error;
        REQUIRE_OK(jj2_tileset_read(sample_tileset_file(tileset), test_arena(), &read, &error),
                   error);
        Jj2ArtDigest digests[] = {jj2_digest_tileset(tileset), jj2_digest_tileset(&read)};
        assert_same(digests[0], digests[1]);
        assert_int_equal(read.version, versions[i]);
        assert_string_equal(read.title, tileset->title);
    }
}

TEST(a_level_reads_back_in_both_versions)
{
    Jj2Level *level = sample_level();
    level->layers[6].tiles[2] |= JJ2_TILE_UPSIDE_DOWN;
    for (level->version = JJ2_LEVEL_123; level->version <= JJ2_LEVEL_124; level->version++) {
        Jj2Level read;
        Error error;
        REQUIRE_OK(jj2_level_read(sample_level_file(level), test_arena(), &read, &error), error);
        Jj2LevelDigest digests[] = {jj2_digest_level(level), jj2_digest_level(&read)};
        assert_same(digests[0], digests[1]);
    }
}

TEST(a_level_of_the_largest_size_reads_and_a_larger_one_is_not_written)
{
    Jj2Level *level = sample_level();
    Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    size_t count = (size_t)JJ2_MAX_LEVEL_TILES * JJ2_MAX_LEVEL_TILES;
    *layer = (Jj2Layer){JJ2_MAX_LEVEL_TILES, JJ2_MAX_LEVEL_TILES,
                        .tiles = ARENA_NEW(test_arena(), Jj2Tile, count)};
    layer->tiles[count - 1] = 7;
    level->events = NULL;
    Jj2Level read;
    Error error;
    REQUIRE_OK(jj2_level_read(sample_level_file(level), test_arena(), &read, &error), error);
    assert_int_equal(read.layers[JJ2_SPRITE_LAYER].tiles[count - 1], 7);
    layer->width++;
    assert_false(jj2_level_write(level, &(Writer){0}, &error));
    assert_contains(error.message, "layer 4 is 1025 x 1024");
}

static void expect_refusal(const char *name, Bytes file, const char *cause)
{
    Error error;
    REQUIRE(!jj2_describe(name, file, true, &facts_ignored, &error), "%s of %zu bytes was read",
            name, file.size);
    assert_contains(error.message, cause);
}

/* The file with four bytes of its first stream replaced, and its checksum right. */
static Bytes with_setting(Bytes file, const char *tag, size_t offset, uint32_t value)
{
    Jj2Header header;
    Jj2Stream packed[JJ2_STREAM_COUNT];
    Writer plain[JJ2_STREAM_COUNT] = {0};
    Writer out = {0};
    Error error;
    REQUIRE_OK(jj2_header_read(file, tag, "", &header, packed, &error), error);
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        plain[i].data = jj2_stream_unpack(packed[i], "", test_arena(), &error);
        plain[i].size = packed[i].size;
    }
    writer_patch_u32le(&plain[0], offset, value);
    REQUIRE_OK(jj2_header_write(tag, &header, plain, &out, &error), error);
    return sample_keep(&out);
}

TEST(claims_past_the_limits_are_refused_before_memory_is_taken)
{
    Bytes level = sample_level_file(sample_level());
    Bytes tileset = sample_tileset_file(sample_tileset());
    Bytes library = sample_library_file(sample_sets(), SAMPLE_SET_COUNT);
    expect_refusal("a.j2l", with_setting(level, "LEVL", 8451 + 12, 2000000000),
                   "must be 1 to 1024");
    expect_refusal("a.j2l", with_setting(level, "LEVL", 8515 + 12, 1000), "is too short");
    expect_refusal("a.j2l", with_setting(level, "LEVL", 11, 60000), "no room for 60000");
    expect_refusal("a.j2l", sample_patched(level, STREAM_LENGTHS_OFFSET + 4, "\0\0\0\x7F", 4),
                   "cannot be 2130706432 bytes");
    expect_refusal("a.j2t", with_setting(tileset, "TILE", 1024, 1025), "1025 tiles");
    expect_refusal("a.j2t", with_setting(tileset, "TILE", 1028 + 2048, 1 << 30),
                   "tile 0 lies outside");
    expect_refusal("a.j2a", sample_patched(library, 24, "\0\0\1\0", 4), "cannot hold 65536 sets");
    expect_refusal("a.j2e", sample_patched(sample_episode_file("", "a", 1), 176, "\0\0\1\0", 4),
                   "65536 x 3 pixels");
}

TEST(a_cut_damaged_or_mistaken_file_is_refused)
{
    const struct {
        const char *name;
        Bytes bytes;
    } files[] = {
        {"a.j2a", sample_library_file(sample_sets(), SAMPLE_SET_COUNT)},
        {"a.j2t", sample_tileset_file(sample_tileset())},
        {"a.j2l", sample_level_file(sample_level())},
        {"a.j2e", sample_episode_file("Title", "a.j2l", 1)},
        {"a.j2d", sample_data_file()},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Bytes file = files[i].bytes;
        assert_contains(sample_facts(files[i].name, file), files[i].name + strlen("a."));
        expect_refusal(files[i].name, (Bytes){file.data, 0}, "empty");
        for (size_t size = 1; size < file.size; size += 1 + size / 16) {
            Bytes cut = {arena_copy(test_arena(), file.data, size), size};
            expect_refusal(files[i].name, cut, "cut short");
        }
        uint8_t flipped = file.data[file.size - 6] ^ 0x10;
        expect_refusal(files[i].name, sample_patched(file, file.size - 6, &flipped, 1), "damaged");
        expect_refusal(files[(i + 1) % COUNT_OF(files)].name, file, "not a Jazz Jackrabbit 2");
    }
}

TEST(bad_input_is_one_line_that_names_the_file)
{
    Bytes level = sample_level_file(sample_level());
    const char *const runs[][3] = {
        {"info", sample_save("Cut.J2L", (Bytes){level.data, level.size / 2}), "Cut.J2L: cut short"},
        {"info", sample_save("empty.j2a", (Bytes){0}), "empty.j2a: the file is empty"},
        {"info", sample_save("level.j2t", level), "level.j2t: not a Jazz Jackrabbit 2 tileset"},
        {"info", test_temp_path("absent.j2l"), "absent.j2l: cannot open"},
        {"bench", sample_save("alone/a.j2l", level), "a.j2l: its tileset tiles.j2t was not found"},
    };
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        TestRun run = RUN_WARREN(runs[i][0], runs[i][1]);
        assert_int_equal(run.status, 1);
        assert_string_equal(run.out, "");
        assert_contains(run.err, runs[i][2]);
        assert_string_equal(strchr(run.err, '\n'), "\n");
    }
}

TEST(a_stage_applies_the_additions_of_mlle_and_finds_names_in_any_case)
{
    Jj2Tileset *tileset = sample_tileset();
    Jj2Level *level = sample_level();
    Jj2Level *side = sample_level();
    side->layers[0] = side->layers[6];
    level->tail = sample_mlle_tail();
    const MemoryFile files[] = {{"LEVEL.J2L", sample_level_file(level)},
                                {"level-mlle-data-1.j2l", sample_level_file(side)},
                                {"Tiles.J2T", sample_tileset_file(tileset)}};
    FileSet set = {0};
    Jj2Stage *stage = ARENA_NEW(test_arena(), Jj2Stage, 1);
    Error error;
    REQUIRE_OK(
        file_set_add_memory(&set, "here", files, COUNT_OF(files), &error) &&
            jj2_stage_load(&(Jj2StageSource){.files = &set}, "Level", test_arena(), stage, &error),
        error);
    assert_int_equal(stage->tileset.tile_count, SAMPLE_TILE_COUNT + 2);
    assert_same(stage->tileset.tiles[SAMPLE_TILE_COUNT + 1].solid, tileset->tiles[4].solid);
    assert_int_equal(stage->tileset.palette[20], 0x111111);
    assert_int_equal(stage->tileset.tiles[1].solid.rows[9], UINT32_MAX);
    assert_int_equal(stage->layer_count, 2);
    assert_int_equal(stage->sprite_layer, 1);
    assert_int_equal(stage->layers[0]->height, 12);
    file_set_free(&set);
}

TEST(tile_animations_rest_and_turn_back)
{
    Jj2Level *level = sample_level();
    level->animations[0] = (Jj2TileAnimation){1, 0, 0, true, 70, 3, {1, 2, 3}};
    level->animations[1] = (Jj2TileAnimation){2, 0, 0, false, 35, 2, {4, 5}};
    static const Jj2Tile shown[2][9] = {{1, 2, 3, 3, 2, 1, 1, 1, 2}, {4, 4, 5, 5, 5, 5, 5, 5, 4}};
    for (uint32_t i = 0; i < 2 * 9; i++) {
        assert_int_equal(jj2_tile_at_tick(level, (Jj2Tile)(JJ2_TILE_ANIMATED | i / 9), i % 9),
                         shown[i / 9][i % 9]);
    }
    level->animations[0].frames[0] = JJ2_TILE_ANIMATED;
    assert_int_equal(jj2_tile_at_tick(level, JJ2_TILE_ANIMATED, 0), 0);
}

TEST(text_loses_its_codes_and_controls)
{
    char out[32];
    jj2_text_to_utf8(" #Caf\xE9|@\xA7"
                     "1 \x1B\x80 ",
                     JJ2_TEXT_ONE_LINE, out, sizeof out);
    assert_string_equal(out, "Café €");
    assert_true(jj2_text_from_utf8("é€", out, sizeof out));
    assert_string_equal(out, "\xE9\x80");
    assert_false(jj2_text_from_utf8("π", out, sizeof out));
}
