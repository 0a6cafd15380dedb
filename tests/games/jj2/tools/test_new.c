/* `warren new`, and maps that are played, checked, saved and reloaded as they are. */
#include "folders.h"

#include "base/text.h"
#include "games/jj2/sim/assets.h"
#include "platform/disk.h"
#include "runtime/replay/saves.h"

#include <string.h>

static const Search search;

static const char *new_map(void)
{
    TestRun run = RUN_WARREN("new", test_temp_path("Glade"));
    REQUIRE(run.status == 0, "%s", run.err);
    return test_temp_path("Glade/Glade.tmx");
}

static const char *text_of(const char *name)
{
    return (const char *)test_read(test_temp_path(name)).data;
}

static Run *start(const char *path)
{
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = path}, &search, &error), error);
    Session *session = session_open(&source, &error);
    Run *run = session ? run_start(session, &error) : NULL;
    REQUIRE_OK(run, error);
    return run;
}

static const Jj2Level *level_of(Run *run)
{
    return &((const Jj2Assets *)session_level(run_session(run))->assets)->stage.level;
}

static int32_t player_x(Run *run)
{
    const Session *session = run_session(run);
    return session_game(session)->observe(session_state(session), 0).x;
}

static void walk(Run *run, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        run_step(run, (WarrenInput[WARREN_MAX_PLAYERS]){{.buttons = WARREN_BUTTON_RIGHT}});
    }
}

TEST(a_new_project_is_sound_and_its_route_verifies)
{
    const char *map = new_map();
    assert_contains(RUN_WARREN("check", test_temp_path("Glade")).out, "0 errors, 0 warnings");
    TestRun render = RUN_WARREN("render", map, "-o", test_temp_path("a.png"));
    assert_true(render.status == 0 && !strstr(render.err, "warning"));
    const char *route = test_temp_path("Glade/route.wrn");
    assert_int_equal(
        RUN_WARREN("solve", test_temp_path("Glade"), "--steps", "400000", "-o", route).status, 0);
    assert_int_equal(RUN_WARREN("replay", route, "--verify").status, 0);
    sample_edit(map, "endepis", "ending");
    assert_contains(RUN_WARREN("replay", route, "--verify").err, "Glade.tmx differs");

    assert_contains(RUN_WARREN("new", test_temp_path("Glade/")).err, "already exists");
    assert_contains(text_of("Glade/Glade.tmx"), "ending");
}

TEST(a_project_has_layers_icons_masks_a_terrain_and_a_command)
{
    new_map();
    assert_contains(text_of("Glade/Glade.tmx"), "name=\"Layer 1\"");
    assert_contains(text_of("Glade/Glade.tmx"), "name=\"Layer 8\"");
    assert_contains(text_of("Glade/events.tsx"),
                    "type=\"bridge\">\n  <properties>\n   <property name=\"tiles\" type=\"int\" "
                    "value=\"6\"/>");
    const char *tiles = text_of("Glade/level-tiles.tsx");
    /* Makers' maps hold these numbers. */
    assert_contains(tiles, "<wangtile tileid=\"21\" wangid=\"0,1,0,1,0,1,0,1\"/>");
    assert_contains(tiles, "<tile id=\"170\" type=\"one-way\">");
    assert_null(strstr(tiles, "<wangtile tileid=\"0\""));
    assert_contains(tiles, "<polygon points=\"0,0 0,6 32,6 32,0\"/>");
    assert_contains(text_of("Glade/Glade.tiled-project"),
                    "\"arguments\": \"play --desktop %mapfile\"");
}

TEST(every_tile_and_icon_of_a_new_project_can_be_painted)
{
    enum { KIT_TILES = 400, ICONS = 290 };
    new_map();
    Writer map = {0};
    writer_printf(&map,
                  "<map orientation='orthogonal' tilewidth='32' tileheight='32' width='%d' "
                  "height='1'><tileset firstgid='1' source='level-tiles.tsx'/>"
                  "<tileset firstgid='%d' source='events.tsx'/>"
                  "<layer name='4' width='%d' height='1'><data encoding='csv'>",
                  KIT_TILES + ICONS, KIT_TILES + 1, KIT_TILES + ICONS);
    for (int id = 1; id <= KIT_TILES + ICONS; id++) {
        writer_printf(&map, "%d,", id);
    }
    writer_printf(&map, "</data></layer></map>");
    Packed packed = folder_pack(sample_save("Glade/all.tmx", sample_keep(&map)), "a.j2l");
    assert_string_equal(packed.messages, "");
    Jj2Level level;
    Error error;
    REQUIRE_OK(jj2_level_read(packed.file, test_arena(), &level, &error), error);
    enum { SHOT_BLOCK = 191 };
    Jj2Tile block = level.layers[JJ2_SPRITE_LAYER].tiles[SHOT_BLOCK];
    assert_true(block & JJ2_TILE_ANIMATED && level.events[SHOT_BLOCK] == EVENT_SHOT_BLOCK);
    assert_int_equal(level.animations[block & JJ2_TILE_NUMBER].steps_per_second, 0);
}

TEST(a_project_can_start_on_a_named_tileset_or_a_picture)
{
    assert_int_equal(RUN_WARREN("new", test_temp_path("A"), "--tileset", "keep").status, 0);
    assert_int_equal(RUN_WARREN("solve", test_temp_path("A/A.tmx"), "--steps", "400000").status, 0);
    const char *tileset = sample_save("Mine.j2t", test_read(test_temp_path("A/Keep.j2t")));
    assert_int_equal(RUN_WARREN("new", test_temp_path("B"), "--tileset", tileset).status, 0);
    assert_contains(RUN_WARREN("check", test_temp_path("B/B.tmx")).out, "0 errors, 0 warnings");
    const char *picture = test_temp_path("A/level-tiles.png");
    assert_int_equal(RUN_WARREN("new", test_temp_path("P"), "--tileset", picture).status, 0);
    assert_contains(RUN_WARREN("check", test_temp_path("P")).out, "2 files checked: 0 errors");
    assert_contains(RUN_WARREN("new", test_temp_path("C"), "--tileset", "gone").err,
                    "gone: no such tileset");
    assert_false(file_exists(test_temp_path("C")));
}

TEST(saving_a_map_or_its_tileset_reloads_it_in_place_and_a_save_opens_again)
{
    const char *map = new_map();
    Error error;
    Run *run = start(map);
    walk(run, 60);
    int32_t x = player_x(run);
    REQUIRE_OK(save_write(run, test_temp_path("Glade/before.wsv"), &error), error);

    sample_edit(map, "name=\"Events\">", "name=\"Events\"><object name=\"trutle\"/>");
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_FAILED);
    assert_contains(error.message, "did you mean 'turtle'?");
    sample_edit(map, "trutle", "apple");
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_DONE);
    assert_int_equal(level_of(run)->events[0], 141);
    sample_edit(test_temp_path("Glade/events.tsx"), "\"exit-signpost\"", "\"exit\"");
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_DONE);
    assert_int_equal(level_of(run)->events[15 * 60 + 56], EVENT_EXIT);
    assert_int_equal(player_x(run), x);

    REQUIRE_OK(save_write(run, test_temp_path("Glade/after.wsv"), &error), error);
    run_close(run);
    static const char *const saves[] = {"Glade/before.wsv", "Glade/after.wsv"};
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        run = save_open(test_temp_path(saves[i]), &search, &error);
        REQUIRE_OK(run, error);
        assert_int_equal(player_x(run), x);
        run_close(run);
    }
}

TEST(a_map_finds_files_in_other_folders_and_leads_to_the_next_map)
{
    const char *map = new_map();
    assert_true(disk_rename(test_temp_path("Glade/Starter.j2t"), test_temp_path("Own.j2t")));
    assert_true(disk_rename(test_temp_path("Glade/events.tsx"), test_temp_path("events.tsx")));
    sample_edit(map, "value=\"Starter.j2t\"", "type=\"file\" value=\"../Own.j2t\"");
    sample_edit(map, "\"events.tsx\"", "\"../events.tsx\"");
    sample_save("Glade/Second.tmx", test_read(map));
    sample_edit(map, "value=\"endepis\"", "type=\"file\" value=\"Second.tmx\"");
    assert_contains(RUN_WARREN("check", map).out, "0 errors, 0 warnings");
    const char *route = test_temp_path("Glade/route.wrn");
    assert_contains(RUN_WARREN("solve", map, "--episode", "--steps", "400000", "-o", route).out,
                    "Second.tmx: finished");
    assert_int_equal(RUN_WARREN("replay", route, "--verify").status, 0);
    assert_contains(sample_facts("a.j2l", folder_pack(map, "a.j2l").file), "Second.j2l");
}

TEST(an_extracted_level_plays_where_it_lands_as_the_level_does)
{
    const char *level = test_temp_path("Mine.j2l");
    assert_int_equal(RUN_WARREN("pack", new_map(), "-o", level).status, 0);
    static const char script[] =
        "void onLevelLoad() { jjPrint(jjLevelFileName.substr(jjLevelFileName.findFirst('.'))); }";
    test_temp_file("Mine.j2as", script, strlen(script));
    assert_int_equal(RUN_WARREN("extract", level, "-o", test_temp_path("out")).status, 0);
    TestRun of_level = RUN_WARREN("render", level, "--tick", "9", "-o", test_temp_path("a.png"));
    TestRun of_map = RUN_WARREN("render", test_temp_path("out/level.tmx"), "--tick", "9", "-o",
                                test_temp_path("b.png"));
    assert_contains(of_level.err, "script: .j2l");
    assert_contains(of_map.err, "script: .j2l");
    Bytes a = test_read(test_temp_path("a.png"));
    Bytes b = test_read(test_temp_path("b.png"));
    assert_true(a.size == b.size && memcmp(a.data, b.data, a.size) == 0);
    /* Beside its own tileset, too. */
    assert_int_equal(RUN_WARREN("extract", level, "-o", test_temp_path("Glade"), "-f").status, 0);
}
