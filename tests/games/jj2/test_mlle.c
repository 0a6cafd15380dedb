/* What a level saved by MLLE asks for, from the file's bytes to play and to the picture. */
#include "base/deflate.h"
#include "games/jj2/script/fixture.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/player/inventory.h"

#include <string.h>

enum { WIDTH = 160, HEIGHT = 120, NORMAL_WEAPON = -1 };

/* What the tail says of the front layer and of one weapon, in MLLE's own numbers. */
typedef struct {
    uint8_t draw_mode, draw_parameter, surface;
    bool is_textured, has_palettes;
    int32_t weapon; /* From 0. */
    int32_t most_ammo;
    uint8_t bird, supply;
} Additions;

static void put_layer(Writer *parts, uint8_t number, const Additions *additions)
{
    enum { HALF_AS_FLOAT = 0x3F000000 };
    bool is_front = number == 0;
    writer_u8(parts, number);
    writer_extend(parts, 2);
    writer_u8(parts, is_front ? additions->draw_mode : 0);
    writer_u8(parts, additions->draw_parameter);
    writer_extend(parts, 8 + 2);
    writer_u8(parts, is_front ? additions->surface : 0);
    writer_u8(parts, 1);
    writer_u32le(parts, HALF_AS_FLOAT);
    writer_u32le(parts, HALF_AS_FLOAT);
    writer_extend(parts, 16 + 1);
}

static void put_weapons(Writer *parts, const Additions *additions)
{
    for (int32_t weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        bool is_set = weapon == additions->weapon;
        uint8_t usual_supply = weapon == WEAPON_BLASTER ? 3 : 0;
        writer_u8(parts, 0);
        writer_u32le(parts, (uint32_t)(is_set ? additions->most_ammo : -1));
        writer_u8(parts, is_set ? additions->bird : weapon == WEAPON_BLASTER);
        writer_put(parts, "\1\3\3", 3);
        writer_u8(parts, is_set ? additions->supply : usual_supply);
        writer_extend(parts, (size_t)(weapon >= 6) + (size_t)(weapon == 7));
    }
}

static void put_palette(Writer *parts, const char *name, uint8_t grey)
{
    writer_u8(parts, (uint8_t)strlen(name));
    writer_put(parts, name, strlen(name));
    for (int i = 0; i < 3 * JJ2_PALETTE_SIZE; i++) {
        writer_u8(parts, grey);
    }
}

/* Version 0x106. */
static void put_tail(Writer *tail, const Additions *additions)
{
    enum { DEEP_AS_FLOAT = 0x46FFFE00 };
    Writer parts = {0};
    writer_extend(&parts, 24);
    writer_u32le(&parts, DEEP_AS_FLOAT);
    writer_extend(&parts, 8 + 1);
    writer_u8(&parts, additions->has_palettes ? 2 : 0);
    if (additions->has_palettes) {
        put_palette(&parts, "Dusk", 10);
        put_palette(&parts, "Dawn", 200);
    }
    writer_extend(&parts, JJ2_RECOLOURING_COUNT + 1);
    writer_u32le(&parts, JJ2_LAYER_COUNT);
    for (int number = 0; number < JJ2_LAYER_COUNT; number++) {
        put_layer(&parts, (uint8_t)number, additions);
    }
    writer_extend(&parts, 2 + 2 + 2);
    put_weapons(&parts, additions);
    writer_extend(&parts, 2);
    writer_put(tail, "MLLE\6\1\0\0\0\0\0\0", 12);
    writer_u32le(tail, (uint32_t)parts.size);
    deflate_pack((Bytes){parts.data, parts.size}, DEFLATE_ZLIB, DEFLATE_LEVEL_FAST, tail);
    writer_patch_u32le(tail, 8, (uint32_t)tail->size - 16);
    writer_free(&parts);
}

static Jj2Tile solid_tile(const Fixture *g)
{
    int32_t row = tile_of(g->player->y) + 1;
    return jj2_terrain_tile(&g->world.terrain, tile_of(g->player->x), row);
}

/* The practice level, with a front layer that is bare, or has scattered tiles of ground. */
static const char *write_level(const Additions *additions, bool has_front)
{
    enum { FRONT_TILES = 8 };
    Fixture *g = fixture_open_level("Practice", NULL);
    fixture_hold(g, 0, SECONDS(1));
    Jj2Level level = g->world.assets->stage.level;
    Jj2Tile tiles[FRONT_TILES * FRONT_TILES] = {0};
    for (size_t i = 0; i < COUNT_OF(tiles); i += 3) {
        tiles[i] = solid_tile(g);
    }
    level.layers[0] = (Jj2Layer){.width = FRONT_TILES,
                                 .height = FRONT_TILES,
                                 .flags = JJ2_LAYER_REPEAT_X | JJ2_LAYER_REPEAT_Y,
                                 .tiles = has_front ? tiles : NULL};
    level.layers[0].flags |= additions->is_textured ? JJ2_LAYER_TEXTURED : 0;
    Writer tail = {0};
    put_tail(&tail, additions);
    level.tail = (Bytes){tail.data, tail.size};
    Writer file = {0};
    Error error;
    REQUIRE_OK(jj2_level_write(&level, &file, &error), error);
    const char *path = test_temp_file("made.j2l", file.data, file.size);
    writer_free(&file);
    writer_free(&tail);
    return path;
}

static const Colour *picture_of(Additions additions, bool has_front)
{
    additions.weapon = NORMAL_WEAPON;
    Fixture *g = fixture_open_level(write_level(&additions, has_front), NULL);
    fixture_hold(g, 0, SECONDS(1));
    Canvas canvas = {ARENA_NEW(test_arena(), Colour, WIDTH * HEIGHT), WIDTH, HEIGHT, WIDTH};
    DrawRequest request = session_draw_request(g->session);
    Error error;
    REQUIRE_OK(session_draw(g->session, &request, &canvas, &error), error);
    return canvas.pixels;
}

static int32_t count_differences(const Colour *a, const Colour *b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        count += a[i] != b[i];
    }
    return count;
}

static Fixture *open_with(Additions additions)
{
    Fixture *g = fixture_open_level(write_level(&additions, false), NULL);
    fixture_hold(g, 0, SECONDS(1));
    return g;
}

TEST(an_invisible_layer_is_not_seen_and_a_shadow_darkens)
{
    enum { INVISIBLE = 10, SHADOW = 20 };
    const Colour *bare = picture_of((Additions){0}, false);
    assert_int_equal(count_differences(bare, picture_of((Additions){.draw_mode = INVISIBLE}, true)),
                     0);
    const Colour *shaded = picture_of((Additions){.draw_mode = SHADOW}, true);
    assert_true(count_differences(bare, shaded) > JJ2_TILE_AREA / 4);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        for (int shift = 0; shift < 24; shift += 8) {
            assert_true((shaded[i] >> shift & 0xFF) <= (bare[i] >> shift & 0xFF));
        }
    }
}

TEST(an_inner_texture_hides_no_more_than_its_tiles_and_check_names_it)
{
    const Additions inner = {.surface = 3, .is_textured = true};
    const Colour *plain = picture_of((Additions){0}, true);
    assert_int_equal(count_differences(plain, picture_of(inner, true)), 0);
    assert_contains(RUN_WARREN("check", test_temp_path("made.j2l")).out, "inner texture");
}

TEST(check_names_a_draw_mode_that_is_not_drawn_and_no_other)
{
    enum { GEM = 3, SHADOW = 20 };
    assert_contains(RUN_WARREN("check", write_level(&(Additions){.draw_mode = GEM}, true)).out,
                    "draw mode 3");
    assert_null(
        strstr(RUN_WARREN("check", write_level(&(Additions){.draw_mode = SHADOW}, true)).out,
               "unsupported"));
}

TEST(a_weapon_holds_no_more_than_the_level_allows)
{
    Fixture *g = open_with((Additions){.weapon = WEAPON_BOUNCER, .most_ammo = 7});
    assert_true(jj2_add_ammo(&g->world, g->player, WEAPON_BOUNCER, 20));
    assert_false(jj2_add_ammo(&g->world, g->player, WEAPON_BOUNCER, 1));
    assert_true(jj2_add_ammo(&g->world, g->player, WEAPON_SEEKER, 20));
    assert_int_equal(g->player->inventory.ammo[WEAPON_BOUNCER], 7);
    assert_int_equal(g->player->inventory.ammo[WEAPON_SEEKER], 20);
}

TEST(a_weapon_may_be_given_full_and_never_run_out)
{
    Fixture *g = open_with((Additions){.weapon = WEAPON_BOUNCER, .most_ammo = 4, .supply = 3});
    g->player->inventory.weapon = WEAPON_BOUNCER;
    fixture_hold(g, FIRE, 2);
    assert_int_equal(fixture_count(g, KIND_SHOT + WEAPON_BOUNCER), 1);
    assert_int_equal(g->player->inventory.ammo[WEAPON_BOUNCER], 4);
}

TEST(the_blaster_may_run_out)
{
    Fixture *g = open_with((Additions){.weapon = WEAPON_BLASTER, .most_ammo = 2, .supply = 2});
    fixture_hold(g, FIRE, SECONDS(4));
    assert_int_equal(g->player->inventory.ammo[WEAPON_BLASTER], 0);
    fixture_hold(g, 0, SECONDS(1));
    fixture_hold(g, FIRE, 2);
    assert_int_equal(fixture_count(g, KIND_SHOT + WEAPON_BLASTER), 0);
}

TEST(a_bird_fires_its_owners_weapon_only_if_the_level_says_so)
{
    for (uint8_t bird = 0; bird <= 1; bird++) {
        Fixture *g = open_with((Additions){.weapon = WEAPON_SEEKER, .most_ammo = -1, .bird = bird});
        jj2_add_ammo(&g->world, g->player, WEAPON_SEEKER, 1);
        g->player->inventory.weapon = WEAPON_SEEKER;
        jj2_shoot_as_bird(&g->world, &(Muzzle){g->player->x, g->player->y, 1, .owner = g->player});
        assert_int_equal(fixture_count(g, KIND_SHOT + (bird ? WEAPON_SEEKER : WEAPON_BLASTER)), 1);
    }
}

TEST(a_script_finds_the_further_palettes_by_name)
{
    write_level(&(Additions){.weapon = NORMAL_WEAPON, .has_palettes = true}, false);
    Fixture *g = script_open("level made.j2l\nstart 5 5\n",
                             "const bool ready = MLLE::Setup(); void onLevelLoad() {"
                             "jjPrint('' + MLLE::GetPaletteMappingID('Dawn') + ' ' + "
                             "MLLE::GetPalette('Dawn').color[50].red + ' ' + "
                             "MLLE::GetPalette('Dusk').color[50].blue + "
                             "(MLLE::GetPalette('Level Palette') == jjPalette)); }");
    fixture_hold(g, 0, 1);
    assert_string_equal(script_output(), "1 200 10true|");
}
