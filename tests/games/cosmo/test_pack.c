/* Maps and pictures on their way back from Tiled and paint programs. */
#include "made_files.h"

#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/tools/map_names.h"
#include "games/jj2/tools/folders.h"

#include <string.h>

static TestRun pack(const char *input, const char *output)
{
    return RUN_WARREN("pack", test_temp_path(input), "-o", test_temp_path(output), "--force");
}

static void extract(const char *group)
{
    made_install(1);
    assert_int_equal(RUN_WARREN("extract", test_temp_path(group), "-o", test_temp_path("x")).status,
                     0);
}

static const Map *packed_map(void)
{
    TestRun run = pack("x/A1.tmx", "A1.MNI");
    REQUIRE(run.status == 0, "%s", run.err);
    Error error;
    const Map *map =
        cosmo_map_read(test_read(test_temp_path("A1.MNI")), (Bytes){0}, test_arena(), &error);
    REQUIRE_OK(map, error);
    return map;
}

TEST(every_actor_has_a_name_of_its_own)
{
    const ActorDef *defs[ACTOR_TYPE_COUNT] = {0};
    cosmo_index_actor_defs(defs);
    for (int type = 0; type < ACTOR_TYPE_COUNT; type++) {
        char name[COSMO_NAME_BYTES];
        uint16_t code = 0;
        Error error;
        cosmo_placement_name((uint16_t)(PLACE_FIRST_ACTOR + type), name);
        REQUIRE((name[0] >= 'a') == (defs[type] != NULL), "type %d is called %s", type, name);
        REQUIRE_OK(cosmo_placement_parse(name, &code, &error), error);
        assert_int_equal(code, PLACE_FIRST_ACTOR + type);
    }
}

TEST(an_edited_map_keeps_its_objects_and_settings)
{
    extract("COSMO1.VOL");
    const char *tmx = test_temp_path("x/A1.tmx");
    assert_contains((const char *)test_read(tmx).data, "name=\"exit-sign\"");
    sample_edit(tmx, "\"BLANK\"", "\"jungle\"");
    sample_edit(tmx, " </objectgroup>",
                "<object id=\"9\" name=\"Mine\" class=\"Barrel_of_Bomb\" x=\"81\" y=\"15\" "
                "width=\"32\" height=\"24\"/></objectgroup>");
    const Map *map = packed_map();
    assert_int_equal(map->backdrop, 4);
    Placement last = map->placements[map->placement_count - 1];
    assert_true(last.code == PLACE_FIRST_ACTOR + 56 && last.x == 10 && last.y == 4);
    assert_int_equal(map->cells[FLOOR_ROW * MADE_WIDTH], ROCK);

    sample_edit(tmx, "exit-sign", "exit-sing");
    assert_contains(pack("x", "A1.MNI").err,
                    "object 2: no actor is called 'exit-sing'; did you mean");
}

TEST(a_map_from_the_first_release_takes_its_settings_from_the_original)
{
    extract("COSMO1.VOL");
    const char *text = (const char *)test_read(test_temp_path("x/A1.tmx")).data;
    Writer old = {0};
    writer_printf(&old, "%.*s%s", (int)(strstr(text, " <properties>") - text), text,
                  strstr(text, " <tileset"));
    sample_edit(sample_save("x/A1.tmx", sample_keep(&old)), "exit-sign", "70");
    sample_save("x/A1.MNI",
                sample_patched(test_read(test_temp_path("x/A1.MNI")), 0, "\x27\x10", 2));
    const Map *map = packed_map();
    assert_true(map->backdrop == 7 && map->rain && map->music == 2);
    assert_int_equal(map->placements[1].code, PLACE_FIRST_ACTOR + ACTOR_EXIT_SIGN);
}

TEST(a_picture_takes_only_the_sixteen_colours_unless_they_are_matched)
{
    enum { WIDTH = 320, HEIGHT = 200, PLANE_BYTES = WIDTH * HEIGHT / 8 };
    PngImage png = {WIDTH, HEIGHT, ARENA_NEW(test_arena(), uint32_t, WIDTH * HEIGHT)};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        png.pixels[i] = i == 1 ? 0xFFB00808 : ARGB_OPAQUE;
    }
    folder_save_png("a.png", png);
    assert_contains(pack("a.png", "TITLE1.MNI").err, "not in the palette: #b00808 at (1, 0)");
    const char *output = test_temp_path("TITLE1.MNI");
    assert_int_equal(
        RUN_WARREN("pack", test_temp_path("a.png"), "-o", output, "--match-colours").status, 0);
    Bytes planes = test_read(output);
    assert_true(planes.size == 4 * PLANE_BYTES && planes.data[0] == 0 &&
                planes.data[2 * PLANE_BYTES] == 0x40);
    assert_contains(pack("a.png", "MINE.MNI").err, "MINE.MNI: its name must be");
}

TEST(a_changed_sprite_survives_the_sprites_that_share_its_frames)
{
    extract("COSMO1.STN");
    PngImage png = folder_load_png("x/ACTORS-001.png");
    png.pixels[0] = 0xFFFFFFFF;
    png.pixels[1] = 0;
    folder_save_png("x/ACTORS-001.png", png);
    assert_int_equal(pack("x", "ACTORS.MNI").status, 0);
    assert_int_equal(RUN_WARREN("extract", test_temp_path("ACTORS.MNI"), "-o", test_temp_path("y"),
                                "--data", test_temp_path("x"))
                         .status,
                     0);
    assert_memory_equal(folder_load_png("y/ACTORS-001.png").pixels, png.pixels,
                        3 * sizeof(uint32_t));
}
