/* What Tiled shows is what packs, and what a level cannot hold is named. */
#include "folders.h"

#include "base/text.h"
#include "games/jj2/map/event_kinds.h"

#include <string.h>

#define FIXTURES "tests/games/jj2/tools/fixtures/"
#define TILES(more)                                                                                \
    "<tileset firstgid='1' name='tiles' tilewidth='32' tileheight='32'>" more "</tileset>"
#define ICONS(attributes)                                                                          \
    "<tileset firstgid='101' name='events' tilewidth='32' tileheight='32' " attributes ">"         \
    "<tile id='0' type='warp'><properties><property name='id' value='7'/>"                         \
    "<property name='coins' value='2'/></properties></tile>"                                       \
    "<tile id='1' class='Red_Gem'/></tileset>"
#define LAYER(attributes, cells)                                                                   \
    "<layer width='2' height='1' " attributes "><data encoding='csv'>" cells "</data></layer>"
#define GROUND LAYER("name='Layer 4'", "2,3")
#define OBJECTS(list) "<objectgroup name='Things'>" list "</objectgroup>"

typedef struct {
    Jj2Level level;
    const char *messages;
} Result;

static Result *pack_file(const char *path)
{
    Result *result = ARENA_NEW(test_arena(), Result, 1);
    Packed packed = folder_pack(path, "a.j2l");
    Error error;
    result->messages = packed.messages;
    REQUIRE(jj2_level_read(packed.file, test_arena(), &result->level, &error), "%s",
            packed.messages);
    return result;
}

static const char *write_text(const char *name, const char *text)
{
    return test_temp_file(name, text, strlen(text));
}

static const char *write_map(const char *body)
{
    Writer map = {0};
    writer_printf(&map,
                  "<map orientation='orthogonal' tilewidth='32' tileheight='32' width='8' "
                  "height='8' parallaxoriginx='160' parallaxoriginy='100'>%s</map>",
                  body);
    return sample_save("a.tmx", sample_keep(&map));
}

static Result *pack(const char *body)
{
    return pack_file(write_map(body));
}

/* Every cell that has an event of that name, as "x,y ". */
static const char *places(const Result *result, const char *name)
{
    const Jj2Layer *layer = &result->level.layers[JJ2_SPRITE_LAYER];
    Writer list = {0};
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        if (event_number(result->level.events[i]) == jj2_event_named(name)) {
            writer_printf(&list, "%d,%d ", i % layer->width, i / layer->width);
        }
    }
    return (const char *)sample_keep(&list).data;
}

static Event event_at(const Result *result, int32_t x, int32_t y)
{
    return result->level.events[y * result->level.layers[JJ2_SPRITE_LAYER].width + x];
}

static Jj2Tile tile_at(const Result *result, int32_t x, int32_t y)
{
    const Jj2Layer *layer = &result->level.layers[JJ2_SPRITE_LAYER];
    return layer->tiles[y * layer->width + x];
}

static Result *pack_fixture(const char *name, const char *message)
{
    char path[PATH_MAX_BYTES];
    text_format(path, sizeof path, "%s/%s.tmx", test_source_path(FIXTURES "maps"), name);
    Result *result = pack_file(path);
    if (message) {
        assert_contains(result->messages, message);
    } else {
        assert_string_equal(result->messages, "");
    }
    return result;
}

TEST(each_map_that_a_maker_reported_packs_as_it_looks)
{
    Result *r = pack_fixture("good", NULL);
    assert_string_equal(r->level.title, "Caf\xe9 \xa1Hola!");
    assert_int_equal(event_at(r, 18, 12), EVENT_WARP | 1 << EVENT_PARAMS_SHIFT);
    assert_string_equal(pack_fixture("acc", NULL)->level.tileset, "For\xeat.j2t");
    assert_int_equal(tile_at(pack_fixture("defaultlayer", NULL), 0, 13), 1);
    r = pack_fixture("filetype", NULL);
    assert_string_equal(r->level.tileset, "Diam2.j2t");
    assert_string_equal(r->level.music, "Diamond.j2b");
    assert_string_equal(places(pack_fixture("inwall", NULL), "christmas-flying-lizard"), "12,3 ");
    assert_int_equal(event_at(pack_fixture("note", NULL), 7, 2), 0);
    r = pack_fixture("offset", "pushes 1 of its tiles past the map's top or left edge");
    assert_string_equal(places(r, "start-jazz"), "4,10 ");
    assert_true(tile_at(r, 1, 12) == 0 && tile_at(r, 2, 12) == 1 && tile_at(r, 41, 14) == 1);
    r = pack_fixture("parallax", "Tiled draws it over layer 4");
    assert_true(r->level.layers[5].ratio_x == FIX(0.5) && r->level.layers[5].ratio_y == FIX(0.25));
    /* Its parallax origin is the map's corner. */
    assert_int_equal(r->level.layers[5].offset_x, FIX(-80));
    assert_string_equal(places(pack_fixture("polygon", NULL), "vine"),
                        "7,3 8,3 9,3 10,3 11,3 12,3 13,3 ");
    assert_string_equal(places(pack_fixture("rot", NULL), "red-gem"), "6,3 6,4 6,5 6,6 6,7 ");
    assert_string_equal(places(pack_fixture("short", NULL), "exit"), "4,12 ");
    assert_string_equal(places(pack_fixture("sign", NULL), "text"), "5,12 7,12 ");
    assert_string_equal(places(pack_fixture("template", NULL), "turtle"), "7,12 10,12 ");
    r = pack_fixture("tiledanim", NULL);
    assert_int_equal(tile_at(r, 0, 13), JJ2_TILE_ANIMATED);
    assert_int_equal(jj2_tile_at_tick(&r->level, JJ2_TILE_ANIMATED, 6), 1);
    assert_int_equal(jj2_tile_at_tick(&r->level, JJ2_TILE_ANIMATED, 7), 2);
}

TEST(check_names_the_faults_of_the_reported_maps)
{
    assert_contains(RUN_WARREN("check", test_source_path(FIXTURES "maps/acc.tmx")).out,
                    "its tileset For\u00EAt.j2t was not found; put it beside the level");
    Jj2Tileset *tileset = sample_tileset();
    memset(&tileset->tiles[1].solid, 0xFF, sizeof(Jj2Bitmap));
    sample_save("Diam2.j2t", sample_tileset_file(tileset));
    const char *out = RUN_WARREN("check", test_source_path(FIXTURES "maps/inwall.tmx"), "--data",
                                 test_temp_path(""))
                          .out;
    assert_contains(out, "(2, 14): warning: this start is inside rock");
    assert_contains(out, "(7, 12): warning: this sign shows nothing, as text 9 is empty");
    assert_contains(out, "(9, 9): warning: switched-block 3 has no switch");
    out = RUN_WARREN("check", test_source_path(FIXTURES "maps/good.tmx"), "--data",
                     test_temp_path(""))
              .out;
    assert_true(!strstr(out, "start-in-rock") && !strstr(out, "empty-sign"));
}

TEST(a_level_that_the_first_release_extracted_packs_as_it_did)
{
    const char *facts =
        sample_facts("a.j2l", folder_pack(test_source_path(FIXTURES "level-1"), "a.j2l").file);
    assert_contains(facts, "tiles_crc=7229f1ca");
    assert_contains(facts, "events_crc=e404bf55");
    assert_contains(facts, "settings_crc=fc990e94");
}

TEST(groups_pass_on_their_offsets_and_parallax)
{
    Result *r = pack(TILES(
        "") "<group offsetx='32' offsety='64'>"
            "<group parallaxx='0.5' offsetx='3'>" LAYER(
                "name='6' parallaxx='0.5' offsety='-4'",
                "2,2") "</group>" GROUND OBJECTS("<object name='bat' x='0' y='0'/>") "</group>");
    assert_string_equal(r->messages, "");
    const Jj2Layer *layer = &r->level.layers[5];
    assert_true(layer->ratio_x == FIX(0.25) && layer->ratio_y == FIX_ONE);
    assert_true(layer->offset_x == FIX(-35) && layer->offset_y == FIX(-60));
    assert_int_equal(tile_at(r, 2, 2), 2);
    assert_string_equal(places(r, "bat"), "1,2 ");
}

TEST(shapes_cover_the_cells_that_they_are_drawn_over)
{
    static const char *const cases[][2] = {
        {"x='96' y='96' width='64' height='32' rotation='180'>", "1,2 2,2 "},
        {"x='64' y='-8' width='101' height='101' rotation='45'>",
         "1,0 2,0 0,1 1,1 2,1 3,1 0,2 1,2 2,2 3,2 1,3 2,3 "},
        {"x='0' y='0' width='128' height='128'><ellipse/>",
         "1,0 2,0 0,1 1,1 2,1 3,1 0,2 1,2 2,2 3,2 1,3 2,3 "},
        {"x='32' y='32'><polygon points='0,0 80,0 0,80'/>", "1,1 2,1 1,2 "},
        {"x='40' y='40'><polygon points='0,0 4,0 0,4'/>", "1,1 "},
        {"x='16' y='16'><polyline points='0,0 64,0 64,48'/>", "0,0 1,0 2,0 2,1 "},
        {"x='16' y='16' rotation='90'><polyline points='0,0 64,0'/>", "0,0 0,1 0,2 "},
        {"x='70' y='40'><point/>", "2,1 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char body[512];
        text_format(body, sizeof body, TILES("") GROUND OBJECTS("<object class='vine' %s</object>"),
                    cases[i][0]);
        assert_string_equal(places(pack(body), "vine"), cases[i][1]);
    }
}

TEST(an_icon_gives_its_class_and_properties_and_lies_as_its_tileset_aligns_it)
{
    static const char *const cases[][2] = {{"", "2,1 "},
                                           {"objectalignment='topleft'", "2,2 "},
                                           {"objectalignment='bottomright'", "1,1 "},
                                           {"objectalignment='topright'", "1,2 "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char body[1024];
        text_format(body, sizeof body,
                    TILES("") ICONS("%s")
                        GROUND OBJECTS("<object gid='102' name='1' x='64' y='64'/>"),
                    cases[i][0]);
        assert_string_equal(places(pack(body), "red-gem"), cases[i][1]);
    }
    Result *r = pack(TILES("") ICONS("objectalignment='center'") GROUND OBJECTS(
        "<object gid='101' x='48' y='48' width='32' height='32'><properties>"
        "<property name='ID' value='9'/></properties></object>"));
    assert_int_equal(event_at(r, 1, 1), EVENT_WARP | (9 | 2 << 8) << EVENT_PARAMS_SHIFT);
}

TEST(icons_may_be_painted_and_a_tile_brings_the_event_of_its_class)
{
    Result *r = pack(TILES("<tile id='1' type='one-way'/>") ICONS("")
                         LAYER("name='Tile Layer 1'", "2,2") LAYER("name='Tile Layer 2'", "0,102"));
    assert_string_equal(r->messages, "");
    assert_string_equal(places(r, "one-way"), "0,0 ");
    assert_string_equal(places(r, "red-gem"), "1,0 ");
    assert_int_equal(tile_at(r, 1, 0), 1);
}

TEST(templates_and_tilesets_are_read_from_other_folders_in_either_format)
{
    Error error;
    REQUIRE_OK(file_make_folders(test_temp_path("maps"), &error), error);
    write_text("icons.tsx", ICONS(""));
    write_text("door.tx", "<template><tileset firstgid='5' source='icons.tsx'/><object gid='5'>"
                          "<properties><property name='coins' value='4'/>"
                          "<property name='only' value='hard'/></properties></object></template>");
    write_text("rope.tj", "{\"type\":\"template\",\"object\":{\"type\":\"vine\","
                          "\"polyline\":[{\"x\":0,\"y\":0},{\"x\":60,\"y\":0}]}}");
    Result *r = pack_file(write_text(
        "maps/a.tmj",
        "{\"orientation\":\"orthogonal\",\"tilewidth\":32,\"tileheight\":32,\"width\":4,"
        "\"height\":4,\"tilesets\":[{\"firstgid\":1,\"source\":\"../icons.tsx\"}],\"layers\":["
        "{\"type\":\"tilelayer\",\"name\":\"4\",\"width\":1,\"height\":1,\"data\":[0]},"
        "{\"type\":\"objectgroup\",\"objects\":[{\"template\":\"../rope.tj\",\"x\":0,\"y\":70},"
        "{\"template\":\"../door.tx\",\"x\":32,\"y\":32,\"properties\":["
        "{\"name\":\"only\",\"value\":\"easy\"}]},{\"text\":{\"text\":\"a note\"}}]}]}"));
    assert_string_equal(r->messages, "");
    assert_int_equal(event_at(r, 1, 0),
                     EVENT_WARP | EVENT_EASY_ONLY << 8 | (7 | 4 << 8) << EVENT_PARAMS_SHIFT);
    assert_string_equal(places(r, "vine"), "0,2 1,2 ");
}

TEST(a_long_frame_of_a_tile_animation_is_repeated)
{
    Result *r = pack(TILES("<tile id='1'><animation><frame tileid='5' duration='300'/>"
                           "<frame tileid='6' duration='100'/></animation></tile>") GROUND);
    assert_string_equal(r->messages, "");
    const Jj2TileAnimation *animation = r->level.animations;
    assert_true(animation->steps_per_second == 10 && animation->frame_count == 4);
    assert_memory_equal(animation->frames, ((Jj2Tile[]){5, 5, 5, 6}), 4 * sizeof(Jj2Tile));
}

TEST(what_a_level_cannot_hold_is_named)
{
    static const char *const warnings[][2] = {
        {TILES("") LAYER("name='4' opacity='0.5'", "2,2"),
         "\"4\": a level cannot hold its opacity"},
        {TILES("") LAYER("name='4' parallaxx='2'", "2,2"), "this parallax factor is ignored"},
        {TILES("") LAYER("name='4' visible='0'", "2,2"), "hidden in Tiled, but is part of"},
        {TILES("") LAYER("name='8' parallaxx='0.5'", "2,2") GROUND, "pins layer 8"},
        {TILES("") GROUND "<imagelayer name='Sky'/>", "\"Sky\": a level cannot hold an image"},
        {TILES("<tileoffset x='4' y='0'/>") GROUND, "the drawing offset"},
        {TILES("<tile id='1'><objectgroup><object width='9'/></objectgroup></tile>") GROUND,
         "collision shapes drawn in Tiled change nothing"},
        {TILES("<tile id='1' type='one-wya'/>") GROUND, "did you mean 'one-way'?"},
        {TILES("<tile id='1'><animation><frame tileid='5' duration='2'/></animation></tile>")
             GROUND,
         "cannot hold the timing of tile 1's animation"},
        {TILES("") ICONS("") GROUND OBJECTS("<object gid='2147483750' y='64'/>"), "be flipped"},
        {TILES("") GROUND OBJECTS("<object name='bat' type='bee'/>"), "its class makes it a bee"},
        {"<properties><property name='nxtLevel'/></properties>" TILES("") GROUND,
         "did you mean \"nextLevel\"?"},
    };
    for (size_t i = 0; i < COUNT_OF(warnings); i++) {
        assert_contains(pack(warnings[i][0])->messages, warnings[i][1]);
    }
    static const char *const errors[][2] = {
        {TILES("") LAYER("name='4' offsetx='5'", "2,2"), "make its offset a multiple of 32"},
        {TILES("") LAYER("name='1'", "2,2") LAYER("name='2'", "2,2"), "name that one \"Layer 4\""},
        {TILES("") GROUND LAYER("name='Trees'", "2,2"), "put a number from 1 (front) to 8"},
        {TILES("") "<tileset firstgid='3' name='more'/>" GROUND, "a level has one tileset"},
        {TILES("") GROUND OBJECTS("<object gid='2' y='64'/>"), "paint it on a tile layer"},
        {TILES("") GROUND OBJECTS("<object/>"), "give it a class or a name"},
        {TILES("") GROUND OBJECTS("<object type='spring'/>"), "did you mean 'red-spring'?"},
        {TILES("") GROUND OBJECTS("<object template='gone.tx'/>"), "gone.tx was not found"},
        {TILES("") GROUND OBJECTS("<object template='../notes.txt'/>"), "no tileset or template"},
        {TILES("") GROUND OBJECTS("<object name='bat' width='1e300'/>"), "reaches only from"},
        {TILES("") GROUND OBJECTS("<object name='bat'><polygon points='1;2'/></object>"),
         "not pairs of numbers"},
    };
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        folder_expect_refusal(write_map(errors[i][0]), "a.j2l", errors[i][1]);
    }
}
