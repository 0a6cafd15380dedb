#include "base/random.h"
#include "base/trig.h"
#include "games/jj2/view/fixture.h"
#include "games/jj2/view/palettes.h"
#include "games/jj2/view/parallax.h"
#include "runtime/session/builtin.h"
#include "runtime/session/search.h"
#include "support/test.h"

#include <math.h>

static Colour pixel_of(const Canvas *canvas, int32_t x, int32_t y)
{
    return canvas_row(canvas, y)[x];
}

/* ---- The layers, beside the plainest way of drawing them ---- */

/* The layer's pixel at the view's edge, by the rule in docs/developers/jj2-drawing.md. */
static int32_t plain_origin(Fix ratio, Fix drift, uint32_t tick, int32_t corner, int32_t margin)
{
    double moved = drift ? (double)drift * tick : (double)ratio * (corner + margin);
    return (int32_t)floor(moved / FIX_ONE) - margin;
}

static Colour plain_layer_pixel(const Jj2Stage *stage, const Jj2Layer *layer, int32_t x, int32_t y,
                                Colour under)
{
    x = layer->flags & JJ2_LAYER_REPEAT_X ? int_wrap(x, layer->width * 32) : x;
    y = layer->flags & JJ2_LAYER_REPEAT_Y ? int_wrap(y, layer->height * 32) : y;
    if (x < 0 || y < 0 || x >= layer->width * 32 || y >= layer->height * 32) {
        return under;
    }
    Jj2Tile tile = layer->tiles[y / 32 * layer->width + x / 32];
    size_t number = tile & JJ2_TILE_NUMBER;
    Jj2TileType type = stage->level.tile_types[number];
    if (number == 0 || number >= VIEW_FIXTURE_TILES || type == JJ2_TILE_INVISIBLE) {
        return under;
    }
    x = tile & JJ2_TILE_MIRRORED ? 31 - x % 32 : x % 32;
    y = tile & JJ2_TILE_UPSIDE_DOWN ? 31 - y % 32 : y % 32;
    uint8_t index = stage->tileset.tiles[number].pixels[y * 32 + x];
    uint32_t opacity = type == JJ2_TILE_TRANSLUCENT ? JJ2_TRANSLUCENT_TILE_OPACITY : OPAQUE;
    return index == 0 ? under : colour_mix(under, stage->tileset.palette[index], opacity);
}

static void expect_plain_picture(const Jj2DrawList *list, const Canvas *canvas)
{
    int32_t left[JJ2_LAYER_COUNT];
    int32_t top[JJ2_LAYER_COUNT];
    int32_t margin_y = (canvas->height - 200) / 2;
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        const Jj2Layer *layer = list->stage->layers[i];
        uint32_t anchoring = layer->flags & (JJ2_LAYER_ANCHOR_BOTTOM | JJ2_LAYER_REPEAT_Y);
        left[i] = plain_origin(layer->ratio_x, layer->drift_x, list->tick, list->left,
                               (canvas->width - 320) / 2);
        top[i] = plain_origin(layer->ratio_y, 0, 0, list->top, margin_y) -
                 (anchoring == JJ2_LAYER_ANCHOR_BOTTOM ? margin_y : 0);
    }
    for (int32_t i = 0; i < canvas->width * canvas->height; i += 3) {
        int32_t x = i % canvas->width;
        int32_t y = i / canvas->width;
        Colour expected = 0;
        for (int layer = JJ2_LAYER_COUNT - 1; layer >= 0; layer--) {
            expected = plain_layer_pixel(list->stage, list->stage->layers[layer], left[layer] + x,
                                         top[layer] + y, expected);
        }
        REQUIRE(pixel_of(canvas, x, y) == expected, "%06x, not %06x, at %d,%d",
                pixel_of(canvas, x, y), expected, x, y);
    }
}

TEST(skipping_what_is_hidden_changes_no_pixel)
{
    ViewFixture *fixture = view_fixture_new(1);
    for (size_t i = 0; i < VIEW_FIXTURE_TILES; i += 5) {
        fixture->stage.level.tile_types[i] = i % 4 ? JJ2_TILE_TRANSLUCENT : JJ2_TILE_INVISIBLE;
    }
    /* One painter throughout, so that its tile cache overflows. */
    uint32_t seed = 7;
    for (uint32_t round = 0; round < 12; round++) {
        view_fixture_fill_layers(fixture, round);
        fixture->list.tick = (uint32_t)random_between(&seed, 0, 5000);
        fixture->list.left = random_between(&seed, -40, 400);
        fixture->list.top = random_between(&seed, -40, 300);
        int32_t width = random_between(&seed, 64, 500);
        Canvas canvas = view_fixture_paint(fixture, width, random_between(&seed, 64, 300));
        expect_plain_picture(&fixture->list, &canvas);
    }
    view_fixture_close(fixture);
}

TEST(a_flat_map_keeps_only_the_layers_that_move_with_the_sprites)
{
    ViewFixture *fixture = view_fixture_new(2);
    view_fixture_fill_layers(fixture, 2);
    fixture->list.flat_map = true;
    fixture->list.light = 0;
    Canvas before = view_fixture_paint(fixture, 200, 100);
    Jj2Layer *front = &fixture->stage.level.layers[0];
    front->tiles = NULL;
    fixture->list.light = JJ2_FULL_LIGHT;
    Canvas without = view_fixture_paint(fixture, 200, 100);
    assert_int_equal(canvas_hash(&before), canvas_hash(&without));

    *front = fixture->stage.level.layers[JJ2_SPRITE_LAYER];
    front->offset_x = FIX(5);
    Canvas with = view_fixture_paint(fixture, 200, 100);
    assert_int_not_equal(canvas_hash(&with), canvas_hash(&without));
    view_fixture_close(fixture);
}

TEST(each_scroll_model_places_a_layer_by_its_own_rule)
{
    /* A view 368 wide has a margin of 24, and 400 pixels to travel in the level. */
    static const int32_t expected[] = {
        [JJ2_SCROLL_NORMAL] = 10 * 2 - 24,
        [JJ2_SCROLL_FIXED] = 0,
        [JJ2_SCROLL_BOTH] = (100 + 24) / 2 + 10 * 2 - 24,
        [JJ2_SCROLL_FROM_CORNER] = 100 / 2 + 10 * 2,
        [JJ2_SCROLL_STRETCHED] = (20 * 32 - 368) / 4,
        [JJ2_SCROLL_FRACTIONS] = -368 * 7 / 8,
    };
    Jj2DrawList *list = &view_fixture_new(2)->list;
    list->left = 100;
    list->tick = 10;
    for (size_t model = 0; model < COUNT_OF(expected); model++) {
        Jj2Layer layer = {.width = 20,
                          .ratio_x = FIX_HALF,
                          .drift_x = FIX(2),
                          .offset_x = FIX(3),
                          .style.scroll_x = (uint8_t)model};
        assert_int_equal(jj2_layer_origin(list, &layer, 368, 200).x,
                         fix_from_int(expected[model] + 3));
    }
}

TEST(a_sky_fills_its_view_whatever_the_camera_does_to_the_bands)
{
    ViewFixture *fixture = view_fixture_new(8);
    view_fixture_fill_layers(fixture, 8);
    Jj2Layer *layers = fixture->stage.level.layers;
    Jj2Layer sky = layers[JJ2_LAYER_COUNT - 1];
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        layers[i] = (Jj2Layer){0};
    }
    sky.flags = JJ2_LAYER_TEXTURED;
    uint64_t hashes[2][2];
    for (sky.texture_style = 0; sky.texture_style < 2; sky.texture_style++) {
        layers[JJ2_LAYER_COUNT - 1] = sky;
        for (int32_t top = 0; top < 2; top++) {
            fixture->list.top = 7 * top;
            Canvas canvas = view_fixture_paint(fixture, 64, 801);
            hashes[sky.texture_style][top] = canvas_hash(&canvas);
        }
        assert_int_equal(hashes[sky.texture_style][0], hashes[sky.texture_style][1]);
        view_fixture_close(fixture);
    }
    assert_int_not_equal(hashes[0][0], hashes[1][0]);
}

/* ---- Sprites, light and water ---- */

static Rect drawn_area(const Canvas *canvas)
{
    int32_t left = canvas->width;
    int32_t top = canvas->height;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            if (pixel_of(canvas, x, y) != 0) {
                left = int_min(left, x);
                top = int_min(top, y);
                right = int_max(right, x + 1);
                bottom = int_max(bottom, y + 1);
            }
        }
    }
    return (Rect){left, top, right - left, bottom - top};
}

static void expect_drawn(ViewFixture *fixture, Jj2DrawSprite sprite, Rect expected)
{
    /* With no library, a pole is a block of 14 x 128 that stands on its hot spot. */
    sprite.sprite = JJ2_SPRITE_DIAMOND_POLE_TRUNK;
    sprite.x = 1150;
    sprite.y = 150;
    fixture->list.left = 1000;
    fixture->list.sprites[0] = sprite;
    fixture->list.sprite_count = 1;
    Canvas canvas = view_fixture_paint(fixture, 300, 300);
    Rect drawn = drawn_area(&canvas);
    assert_memory_equal(&drawn, &expected, sizeof drawn);
}

TEST(a_sprite_flips_turns_and_grows_about_its_hot_spot)
{
    ViewFixture *fixture = view_fixture_new(3);
    expect_drawn(fixture, (Jj2DrawSprite){0}, (Rect){143, 22, 14, 128});
    expect_drawn(fixture, (Jj2DrawSprite){.upside_down = true}, (Rect){143, 150, 14, 128});
    expect_drawn(fixture, (Jj2DrawSprite){.angle = ANGLE_TURN / 4}, (Rect){150, 143, 128, 14});
    expect_drawn(fixture, (Jj2DrawSprite){.scale = 2 * FIX_ONE}, (Rect){136, 0, 28, 150});
    view_fixture_close(fixture);
}

/* Gives every cell of a layer one opaque tile of one colour, which it returns. */
static Colour cover_layer(ViewFixture *fixture, size_t number, uint8_t index)
{
    uint8_t *pixels = arena_alloc(test_arena(), JJ2_TILE_AREA, 1);
    for (size_t i = 0; i < JJ2_TILE_AREA; i++) {
        pixels[i] = index;
    }
    fixture->stage.tileset.tiles[index] =
        (Jj2TileArt){.pixels = pixels, .visible = jj2_bitmap_of_pixels(pixels, false)};
    Jj2Tile *tile = ARENA_NEW(test_arena(), Jj2Tile, 1);
    *tile = index;
    fixture->stage.level.layers[number] = (Jj2Layer){
        .width = 1, .height = 1, .tiles = tile, .flags = JJ2_LAYER_REPEAT_X | JJ2_LAYER_REPEAT_Y};
    return fixture->stage.tileset.palette[index];
}

TEST(sprites_lie_between_the_third_and_fourth_layers)
{
    ViewFixture *fixture = view_fixture_new(4);
    Colour back = cover_layer(fixture, JJ2_SPRITE_LAYER + 1, 200);
    fixture->list.sprites[fixture->list.sprite_count++] = (Jj2DrawSprite){
        .sprite = JJ2_SPRITE_DIAMOND_POLE_TRUNK, .x = 30, .y = 60, .paint = JJ2_PAINT_FLASH};
    Canvas canvas = view_fixture_paint(fixture, 64, 64);
    assert_int_equal(pixel_of(&canvas, 30, 30), 0xFFFFFF);
    assert_int_equal(pixel_of(&canvas, 50, 30), back);
    Colour front = cover_layer(fixture, JJ2_SPRITE_LAYER - 1, 201);
    canvas = view_fixture_paint(fixture, 64, 64);
    assert_int_equal(pixel_of(&canvas, 30, 30), front);
    view_fixture_close(fixture);
}

TEST(a_layer_may_be_blended_with_what_is_behind_it)
{
    enum { MULTIPLY = 36, INVISIBLE = 10, SHADOW = 20 };
    static const struct {
        uint8_t mode, parameter;
        Colour expected;
    } cases[] = {{0, 0, 0x8000FF},
                 {INVISIBLE, 0, 0xFF8040},
                 {SHADOW, 0, 0x804020},
                 {MULTIPLY, 255, 0x800040},
                 {MULTIPLY, 0, 0xFF8040}};
    ViewFixture *fixture = view_fixture_new(4);
    fixture->stage.tileset.palette[200] = 0xFF8040;
    fixture->stage.tileset.palette[201] = 0x8000FF;
    cover_layer(fixture, 5, 200);
    cover_layer(fixture, 0, 201);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fixture->stage.level.layers[0].style =
            (Jj2LayerStyle){.draw_mode = cases[i].mode, .draw_parameter = cases[i].parameter};
        Canvas canvas = view_fixture_paint(fixture, 64, 64);
        assert_int_equal(pixel_of(&canvas, 40, 40), cases[i].expected);
        view_fixture_close(fixture);
    }
}

TEST(darkness_spares_lights_and_marks)
{
    ViewFixture *fixture = view_fixture_new(5);
    Jj2DrawList *list = &fixture->list;
    Colour wall = cover_layer(fixture, 0, 200);
    list->light = JJ2_FULL_LIGHT / 4;
    list->lights[list->light_count++] = (Jj2DrawLight){100, 128, 30, 80, JJ2_FULL_LIGHT};
    list->marks[list->mark_count++] = (Jj2DrawMark){JJ2_MARK_FILLED_BOX, 5, 5, 6, 6, 0xABCDEF};
    Canvas canvas = view_fixture_paint(fixture, 256, 256);
    Colour dark = colour_mix(0, wall, OPAQUE / 4);
    assert_int_equal(pixel_of(&canvas, 100, 128), wall);
    assert_int_equal(pixel_of(&canvas, 100, 128 - 29), wall);
    assert_in_range(pixel_of(&canvas, 160, 128), dark + 1, wall - 1);
    assert_int_equal(pixel_of(&canvas, 181, 128), dark);
    assert_int_equal(pixel_of(&canvas, 100, 128 + 81), dark);
    assert_int_equal(pixel_of(&canvas, 5, 5), 0xABCDEF);
    view_fixture_close(fixture);
}

TEST(water_tints_what_is_below_its_line_and_brings_full_light)
{
    ViewFixture *fixture = view_fixture_new(6);
    Colour wall = cover_layer(fixture, 0, 100);
    for (size_t i = JJ2_INDEX_SKY_FIRST; i <= JJ2_INDEX_SKY_LAST; i++) {
        fixture->stage.tileset.palette[i] = 0x0000FF;
    }
    fixture->list.light = 0;
    fixture->list.top = 50;
    fixture->list.water_y = 150;
    Canvas canvas = view_fixture_paint(fixture, 64, 200);
    assert_int_equal(pixel_of(&canvas, 20, 95), wall);
    Colour wet = pixel_of(&canvas, 20, 107);
    assert_true(wet >> 16 < wall >> 16 && (wet & 0xFF) >= (wall & 0xFF));
    view_fixture_close(fixture);
}

/* ---- Everything at once ---- */

static int32_t any_number(uint32_t *seed)
{
    static const int32_t edges[] = {INT32_MIN, -1, 0, 0, 1, 30, 99, 200, INT32_MAX};
    return edges[random_next(seed) % COUNT_OF(edges)];
}

static Jj2Sprite any_sprite(uint32_t *seed)
{
    return (Jj2Sprite)(random_next(seed) % JJ2_SPRITE_COUNT);
}

static void randomise_hud(Jj2Hud *hud, uint32_t *seed)
{
    *hud = (Jj2Hud){.shown = true, .message = "@#Hop|ping\xA7\x01 mad~@\xFF\xA7", .note = "3 more"};
    int32_t *numbers[] = {&hud->hearts,
                          &hud->lives,
                          &hud->score,
                          &hud->coins,
                          &hud->gems[0],
                          &hud->gems[3],
                          &hud->ammo[0],
                          &hud->ammo[4],
                          &hud->gem_ticks_left,
                          &hud->coin_ticks_left,
                          &hud->shield_ticks_left,
                          &hud->sugar_rush_ticks_left,
                          &hud->boss_health,
                          &hud->boss_full_health,
                          &hud->message_age_ticks,
                          &hud->message_ticks_left,
                          &hud->tally_age_ticks,
                          &hud->tally_bonus,
                          &hud->continues_left};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        *numbers[i] = any_number(seed);
    }
    hud->face = any_sprite(seed);
    hud->weapon = (uint8_t)random_next(seed);
    hud->weapon_icons[hud->weapon % JJ2_WEAPON_COUNT] = any_sprite(seed);
    hud->wheel_open = random_next(seed) % 2;
    hud->continue_age_ticks = random_next(seed) % 3 == 0 ? any_number(seed) : 0;
}

static void randomise_list(Jj2DrawList *list, uint32_t seed)
{
    list->tick = random_next(&seed);
    list->tick_fraction = random_between(&seed, 0, FIX_ONE);
    list->left = random_between(&seed, -50, 500);
    list->top = random_between(&seed, -50, 300);
    list->light = random_between(&seed, -10, 80);
    list->water_y = random_next(&seed) % 2 ? JJ2_NO_WATER : list->top + 40;
    list->daze_pixels = random_between(&seed, 0, 8);
    list->show_masks = random_next(&seed) % 2;
    list->weather.strength = (uint8_t)random_between(&seed, 0, 6);
    list->weather.kind = (uint8_t)random_next(&seed);
    list->weather.outdoors_only = random_next(&seed) % 2;
    list->sprite_count = list->light_count = list->mark_count = 24;
    for (size_t i = 0; i < list->sprite_count; i++) {
        uint32_t luck = random_next(&seed);
        int32_t x = i == 0 ? any_number(&seed) : list->left + random_between(&seed, -50, 350);
        int32_t y = i == 1 ? any_number(&seed) : list->top + random_between(&seed, -50, 250);
        list->sprites[i] = (Jj2DrawSprite){
            .sprite = i % 8 == 7 ? JJ2_SPRITE_NONE : any_sprite(&seed),
            .tile = (Jj2Tile)luck,
            .frame = luck,
            .frame_rule = (Jj2FrameRule)(i % 3),
            .x = x,
            .y = y,
            .on_ground = luck & 1,
            .mirrored = luck & 2,
            .upside_down = luck & 4,
            .paint = (Jj2Paint)(i % (JJ2_PAINT_FUR + 1)),
            .tint = {(uint8_t)luck, 255},
            .angle = i % 4 == 0 ? any_number(&seed) : 0,
            .scale = i % 5 == 0 ? random_between(&seed, 0, 3 * FIX_ONE) : 0,
            .burst = i % 6 == 0 ? random_between(&seed, 0, FIX_ONE) : 0,
        };
        list->lights[i] = (Jj2DrawLight){x, y, any_number(&seed), any_number(&seed), (uint8_t)luck};
        list->marks[i] = (Jj2DrawMark){(Jj2MarkShape)(i % 4), x, y, any_number(&seed), y / 2, 0xFF};
    }
    randomise_hud(&list->hud, &seed);
}

static void randomise_stage(ViewFixture *fixture, uint32_t round)
{
    view_fixture_fill_layers(fixture, round);
    Jj2Level *level = &fixture->stage.level;
    level->layers[JJ2_LAYER_COUNT - 1].flags |= JJ2_LAYER_TEXTURED | JJ2_LAYER_STARS;
    level->layers[JJ2_LAYER_COUNT - 1].texture_style = round % 2;
    level->layers[1].tiles = level->layers[5].tiles = level->layers[6].tiles = NULL;
    level->layers[0].style = (Jj2LayerStyle){.scroll_x = (uint8_t)(round % 7),
                                             .scroll_y = (uint8_t)(round % 6),
                                             .draw_mode = (uint8_t)(round * 3),
                                             .draw_parameter = (uint8_t)(round * 37),
                                             .wobble = 4};
    for (size_t i = 0; i < VIEW_FIXTURE_TILES; i++) {
        level->tile_types[i] = i % 3 ? JJ2_TILE_PLAIN : (uint8_t)(i % 8);
    }
    fixture->stage.plus.water.lighting = round % 2;
    fixture->stage.plus.water.layer = (int32_t)round % 9;
}

TEST(any_scene_is_the_same_on_every_path_and_after_any_other)
{
    ViewFixture *fixture = view_fixture_new(7);
    Error error;
    for (uint32_t round = 0; round < 12; round++) {
        if (round == 4) {
            assert_true(file_set_add_memory(&fixture->files, "built-in", builtin_files,
                                            builtin_file_count, &error));
        }
        randomise_stage(fixture, round);
        int32_t width = 64 + (int32_t)round * 23;
        int32_t height = 201 - (int32_t)round * 11;
        randomise_list(&fixture->list, round);
        cpu_limit_path(CPU_PORTABLE);
        Canvas first = view_fixture_paint(fixture, width, height);
        for (CpuPath path = CPU_PORTABLE + 1; path < CPU_PATH_COUNT; path++) {
            if (!cpu_supports(path)) {
                continue;
            }
            cpu_limit_path(path);
            randomise_list(&fixture->list, 100 * path + round);
            view_fixture_paint(fixture, 64, 64);
            randomise_list(&fixture->list, round);
            Canvas again = view_fixture_paint(fixture, width, height);
            REQUIRE(canvas_hash(&first) == canvas_hash(&again), "%s differs in round %u",
                    cpu_path_name(path), round);
        }
        view_fixture_close(fixture);
    }
    cpu_limit_path(CPU_PATH_COUNT);
    file_set_free(&fixture->files);
}

TEST(a_sign_never_crosses_the_score)
{
    enum { WIDTH = 640, HEIGHT = 360, SCORE_ROWS = 32 };
    ViewFixture *fixture = view_fixture_new(1);
    Error error;
    REQUIRE_OK(search_add_builtin(&fixture->files, &error), error); /* For the fonts. */
    fixture->list.hud = (Jj2Hud){.shown = true, .score = 12345, .message_ticks_left = 100};
    Canvas bare = view_fixture_paint(fixture, WIDTH, HEIGHT);
    Canvas score = canvas_part(&bare, (Rect){0, 0, WIDTH, SCORE_ROWS});
    fixture->list.hud.message = "A sign so long that it reaches from one side to the other@and on";
    for (int32_t age = 2; age < 24; age += 3) {
        fixture->list.hud.message_age_ticks = age;
        Canvas signed_view = view_fixture_paint(fixture, WIDTH, HEIGHT);
        Canvas top = canvas_part(&signed_view, (Rect){0, 0, WIDTH, SCORE_ROWS});
        assert_int_equal(canvas_hash(&top), canvas_hash(&score));
        assert_int_not_equal(canvas_hash(&signed_view), canvas_hash(&bare));
    }
    view_fixture_close(fixture);
    file_set_free(&fixture->files);
}
