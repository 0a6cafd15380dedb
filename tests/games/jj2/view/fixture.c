#include "games/jj2/view/fixture.h"

#include "base/random.h"
#include "support/test.h"

/* No painted pixel has its top byte set. */
#define UNPAINTED 0xAA000000U

/* Whole, speckled, or cut off at a random row and column. */
static Jj2TileArt random_tile(uint32_t *seed)
{
    uint8_t *pixels = arena_alloc(test_arena(), JJ2_TILE_AREA, 1);
    int32_t kind = random_between(seed, 0, 2);
    int32_t cut = random_between(seed, 1, JJ2_TILE_PIXELS - 1);
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        uint32_t luck = random_next(seed);
        bool inside = i / JJ2_TILE_PIXELS < cut || i % JJ2_TILE_PIXELS < cut / 2;
        bool drawn = kind == 0 || (kind == 1 ? luck >> 31 : inside);
        pixels[i] = drawn ? (uint8_t)(1 + luck % 255) : 0;
    }
    return (Jj2TileArt){.pixels = pixels, .visible = jj2_bitmap_of_pixels(pixels, false)};
}

ViewFixture *view_fixture_new(uint32_t seed)
{
    ViewFixture *fixture = ARENA_NEW(test_arena(), ViewFixture, 1);
    Jj2Stage *stage = &fixture->stage;
    for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        stage->tileset.palette[i] = (random_next(&seed) & 0xFFFFFF) | 0x404040;
    }
    stage->tileset.tile_count = VIEW_FIXTURE_TILES;
    stage->tileset.tiles = ARENA_NEW(test_arena(), Jj2TileArt, VIEW_FIXTURE_TILES);
    for (size_t i = 0; i < VIEW_FIXTURE_TILES; i++) {
        stage->tileset.tiles[i] = random_tile(&seed);
    }
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        fixture->order[i] = &stage->level.layers[i];
    }
    stage->layers = fixture->order;
    stage->layer_count = JJ2_LAYER_COUNT;
    stage->sprite_layer = JJ2_SPRITE_LAYER;
    stage->level.layers[JJ2_SPRITE_LAYER] = (Jj2Layer){
        .width = VIEW_FIXTURE_COLUMNS,
        .height = VIEW_FIXTURE_ROWS,
        .tiles =
            arena_alloc(test_arena(), VIEW_FIXTURE_COLUMNS, VIEW_FIXTURE_ROWS * sizeof(Jj2Tile)),
        .ratio_x = FIX_ONE,
        .ratio_y = FIX_ONE,
    };
    fixture->list.stage = stage;
    fixture->list.light = JJ2_FULL_LIGHT;
    fixture->list.water_y = JJ2_NO_WATER;
    stage->level.events = ARENA_NEW(test_arena(), Event, VIEW_FIXTURE_COLUMNS * VIEW_FIXTURE_ROWS);
    fixture->map =
        (Map){.stage = stage, .columns = VIEW_FIXTURE_COLUMNS, .rows = VIEW_FIXTURE_ROWS};
    fixture->list.terrain = (Terrain){.map = &fixture->map, .overlay = &fixture->overlay};
    return fixture;
}

void view_fixture_fill_layers(ViewFixture *fixture, uint32_t seed)
{
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        Jj2Layer *layer = &fixture->stage.level.layers[i];
        if (i != JJ2_SPRITE_LAYER) {
            layer->width = random_between(&seed, 1, VIEW_FIXTURE_COLUMNS);
            layer->height = random_between(&seed, 1, VIEW_FIXTURE_ROWS);
            layer->tiles = arena_alloc(test_arena(), VIEW_FIXTURE_COLUMNS,
                                       VIEW_FIXTURE_ROWS * sizeof(Jj2Tile));
            layer->flags = (uint32_t)random_between(&seed, 0, JJ2_LAYER_TEXTURED - 1);
            layer->ratio_x = random_between(&seed, -FIX_HALF, 2 * FIX_ONE);
            layer->ratio_y = random_between(&seed, 0, 2 * FIX_ONE);
            layer->drift_x = i % 3 == 0 ? random_between(&seed, -FIX_ONE, FIX_ONE) : 0;
        }
        for (int32_t cell = 0; cell < layer->width * layer->height; cell++) {
            uint32_t luck = random_next(&seed);
            uint32_t flips = luck & (JJ2_TILE_MIRRORED | JJ2_TILE_UPSIDE_DOWN);
            /* A few lie past the tileset. */
            layer->tiles[cell] =
                luck >> 31 ? 0 : (Jj2Tile)(luck % (VIEW_FIXTURE_TILES + 9) | flips);
        }
    }
}

Canvas view_fixture_paint(ViewFixture *fixture, int32_t width, int32_t height)
{
    if (!fixture->painter) {
        fixture->painter = jj2_painter_open(&fixture->stage, NULL, &fixture->files, NULL);
        REQUIRE(fixture->painter, "out of memory");
    }
    Canvas framed = {.width = width + 2, .height = height + 2, .stride = width + 2};
    int32_t area = framed.width * framed.height;
    framed.pixels = ARENA_NEW(test_arena(), Colour, (size_t)area);
    for (int32_t i = 0; i < area; i++) {
        framed.pixels[i] = UNPAINTED;
    }
    Canvas canvas = canvas_part(&framed, (Rect){1, 1, width, height});
    jj2_painter_paint(fixture->painter, &fixture->list, false, &canvas);
    for (int32_t y = 0; y < framed.height; y++) {
        for (int32_t x = 0; x < framed.width; x++) {
            Colour pixel = canvas_row(&framed, y)[x];
            bool inside = x > 0 && x <= width && y > 0 && y <= height;
            REQUIRE(inside ? pixel <= 0xFFFFFF : pixel == UNPAINTED, "%08x at %d,%d", pixel, x - 1,
                    y - 1);
        }
    }
    return canvas;
}

void view_fixture_close(ViewFixture *fixture)
{
    jj2_painter_close(fixture->painter);
    fixture->painter = NULL;
}
