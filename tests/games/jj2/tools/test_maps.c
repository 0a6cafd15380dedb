#include "folders.h"

static MemoryFile level_file(void)
{
    return (MemoryFile){"a.j2l", sample_level_file(sample_level())};
}

static const char *extract_map(void)
{
    folder_extract("m", level_file(),
                   (MemoryFile){"tiles.j2t", sample_tileset_file(sample_tileset())});
    return test_temp_path("m/level.tmx");
}

TEST(a_level_survives_with_or_without_its_tileset)
{
    extract_map();
    folder_expect_same(test_temp_path("m"), level_file());
    Jj2Level *level = sample_level();
    level->version = JJ2_LEVEL_124;
    level->tail = (Bytes){(const uint8_t *)"MLLE\0\2\0\0", 8};
    level->layers[6].tiles[0] = JJ2_TILE_UPSIDE_DOWN;
    level->layers[6].tiles[1] = 99;
    for (uint32_t i = 0; i < SAMPLE_WIDTH * SAMPLE_HEIGHT; i++) {
        level->events[i] = (i + 67) * 0x9E3779B1U;
    }
    MemoryFile file = {"b.j2l", sample_level_file(level)};
    folder_expect_same(folder_extract("alone", file, (MemoryFile){0}), file);
}

/* Tiled 1.8.2 saved these from the sample level, in each of its formats. */
TEST(maps_are_taken_as_tiled_saves_them)
{
    static const char *const names[] = {"base64.tmx", "gzip.tmx",          "zstd.tmx",
                                        "cells.tmx",  "infinite-zlib.tmx", "infinite.tmj"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[PATH_MAX_BYTES];
        path_join(path, test_source_path("tests/games/jj2/tools/fixtures"), names[i]);
        folder_expect_same(path, level_file());
    }
}

TEST(objects_become_events_and_layers_grow_to_hold_what_is_painted)
{
    const char *map = extract_map();
    sample_edit(map, "name=\"Events\">",
                "name=\"Events\"/><group><objectgroup>"
                "<object name=\"One-Way\" x=\"62\" y=\"130\" width=\"97\" height=\"30\"/>"
                "<object name=\"door\" class=\"warp\" x=\"10.5\" y=\"370\"><point/><properties>"
                "<property name=\"id\" value=\"3\"/><property name=\"colins\" value=\"5\"/>"
                "</properties></object></objectgroup></group><objectgroup>");
    sample_edit(map, "name=\"text15\" value=\"last\"/>", "name=\"text15\">a\nb€</property>");
    Packed packed = folder_pack(map, "a.j2l");
    assert_contains(packed.messages, "no parameter \"colins\"; did you mean \"coins\"?");
    Jj2Level level;
    Error error;
    REQUIRE_OK(jj2_level_read(packed.file, test_arena(), &level, &error), error);
    static const uint32_t row[] = {0, 0, 1, 1, 1, 0};
    assert_memory_equal(&level.events[4 * SAMPLE_WIDTH], row, sizeof row);
    assert_int_equal(level.layers[JJ2_SPRITE_LAYER].height, 12);
    assert_int_equal(level.events[11 * SAMPLE_WIDTH], 230 | 3 << 12);
    assert_string_equal(level.texts[15], "a@b\x80");
}

TEST(mistakes_in_a_map_are_placed)
{
    static const char *const edits[][3] = {
        {"<object id=\"2\"", "<object id=\"2\" type=\"exot\"",
         "object 2 at tile (19, 1): there is no event called 'exot'; did you mean 'exit'?"},
        {"x=\"608\"", "x=\"32\"", "tile (1, 1) has an event already"},
        {"x=\"608\"", "x=\"-64\"", "a level reaches only from (0, 0)"},
        {"value=\"-3\"", "value=\"-300\"", "must be a whole number from -128 to 127"},
        {"csv\">\n0,", "csv\">\n536870914,",
         "tile (0, 0): the game can flip a tile, but not rotate"},
        {"csv\">\n0,", "csv\">\n30,", "animation 9 has no \"frames\""},
        {"csv\">\n0,", "csv\">\n", "it holds 251 cells, where its size makes 252"},
        {"\"Layer 8\" width=\"21\"", "\"Layer 8\" width=\"99999\"", "from 1 to 1024"},
        {"value=\"last\"", "value=\"π\"", "\"text15\": character 1 is not one that the game has"},
        {"level-tiles.tsx", "../tiles.tsx", "../tiles.tsx was not found"},
        {"<properties>", "<properties><property name=\"mlleFile\" value=\"../a\"/>",
         "is not a file inside"},
        {"<map", "<!DOCTYPE map [<!ENTITY a \"b\">]><map", "declares XML entities"},
        {"</map>", "", "no element found"},
    };
    const char *map = extract_map();
    Bytes before = test_read(map);
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        sample_edit(map, edits[i][0], edits[i][1]);
        folder_expect_refusal(map, "a.j2l", edits[i][2]);
        sample_save("m/level.tmx", before);
    }
}
