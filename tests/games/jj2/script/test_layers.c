/* Layers that scripts make, and the order of drawing. */
#include "games/jj2/script/picture.h"

#include "base/text.h"

#include <string.h>

/* `screen(id)` is a layer of two by one tiles, fixed to the view, that holds that tile. */
#define SCREEN                                                                                     \
    "jjLAYER@ screen(uint16 id, uint8 colour) { block(32, 32, colour).save(id); jjLAYER made(2, "  \
    "1);"                                                                                          \
    "made.xSpeedModel = made.ySpeedModel = LAYERSPEEDMODEL::LAYER8;"                               \
    "for (int x = 0; x < 3; x++) made.tileSet(x, 0, id); return made; }"

TEST(a_new_layer_is_drawn_only_once_it_is_listed)
{
    Canvas canvas = script_picture_of(SCREEN "void onLevelLoad() { screen(900, 100); }");
    assert_int_equal(picture_count(canvas, PURE_RED), 0);
    canvas =
        script_picture_of(SCREEN "void onLevelLoad() { auto order = jjLayerOrderGet();"
                                 "order.insertAt(0, screen(900, 100)); jjLayerOrderSet(order); }");
    ASSERT_BOUNDS(canvas, PURE_RED, 0, 0, 64, 32);
}

TEST(the_first_in_the_order_is_in_front)
{
    Canvas canvas = script_picture_of(
        SCREEN "void onLevelLoad() { jjLAYER@ red = screen(900, 100), green = screen(901, 101);"
               "green.xOffset = -32; jjLayerOrderSet({green, jjLayers[4], red}); }");
    ASSERT_BOUNDS(canvas, PURE_RED, 0, 0, 32, 32);
    ASSERT_BOUNDS(canvas, PURE_GREEN, 32, 0, 64, 32);
}

TEST(a_new_layer_repeats_by_its_own_size)
{
    Canvas canvas = script_picture_of(
        SCREEN "void onLevelLoad() { jjLAYER@ red = screen(900, 100); red.tileWidth = true;"
               "red.yOffset = -100;"
               "jjLayerOrderSet({red, jjLayers[4]}); }");
    assert_int_equal(picture_count(canvas, PURE_RED), SCRIPT_VIEW_WIDTH * 32);
}

TEST(an_order_needs_the_sprite_layer_and_no_null)
{
    assert_string_equal(
        script_run(
            "jjPrint('' + jjLayerOrderSet({jjLayers[8]}) + jjLayerOrderSet({jjLayers[4], null})"
            " + jjLayerOrderGet().length + jjLayerOrderSet({jjLayers[8], jjLayers[4]})"
            " + (jjLayerOrderGet()[1] is jjLayers[4]));"),
        "falsefalse2truetrue|");
}

TEST(a_copy_has_the_tiles_and_settings_and_goes_its_own_way)
{
    assert_string_equal(
        script_run("jjLayers[4].xOffset = 5; jjLAYER copy(jjLayers[4]); uint16 floor = "
                   "jjTileGet(4, 60, 42); jjPrint('' + copy.width + ' ' + copy.xOffset + "
                   "(floor != 0 && copy.tileGet(60, 42) == floor)); copy.tileSet(60, 42, 0);"
                   "jjPrint('' + (jjTileGet(4, 60, 42) == floor) + jjLAYER(0, 5000).height);"),
        "256 5true|true8|");
}

TEST(layers_come_from_another_level)
{
    const Jj2Layer *own =
        &fixture_open_level("Practice", NULL)->world.assets->stage.level.layers[JJ2_SPRITE_LAYER];
    int32_t cell = 0;
    while (own->tiles[cell] == 0 || own->tiles[cell] > JJ2_TILE_NUMBER) {
        cell++;
    }
    char script[512];
    text_format(script, sizeof script,
                "jjLAYER@ taken = jjLayersFromLevel('Practice.j2l', {8, 4}, 3)[1];"
                "jjPrint('' + taken.width + ' ' + taken.tileGet(%d, %d) + ' ' + "
                "jjLayersFromLevel('None.j2l', {4}).length);",
                cell % own->width, cell / own->width);
    char expected[64];
    text_format(expected, sizeof expected, "%d %d 0|", own->width, own->tiles[cell] + 3);
    assert_string_equal(script_run(script), expected);
}

TEST(making_layers_without_end_is_a_mistake_with_a_line)
{
    assert_non_null(strstr(script_run("while (true) jjLAYER(1, 1);"),
                           ":1: scripts may make at most 64 layers here"));
}
