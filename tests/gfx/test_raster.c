#include "base/random.h"
#include "gfx/cpu.h"
#include "gfx/raster.h"
#include "support/test.h"

enum { WIDTH = 101, HEIGHT = 67, FOCAL_PIXELS = 80, TEXTURE_SIZE = 16 };

static Canvas draw(const RasterModel *model, bool smooth)
{
    Canvas canvas = {ARENA_NEW(test_arena(), Colour, (size_t)WIDTH * HEIGHT), .width = WIDTH,
                     .height = HEIGHT, .stride = WIDTH};
    Raster raster = {0};
    assert_true(raster_begin(&raster, &(RasterView){canvas, FOCAL_PIXELS, smooth}));
    raster_draw(&raster, model, &TRANSFORM_NONE, RASTER_SOLID);
    raster_draw(&raster, model, &TRANSFORM_NONE, RASTER_BLENDED);
    raster_paint(&raster);
    raster_free(&raster);
    return canvas;
}

static Texture texture_of(const uint32_t *texels)
{
    Texture texture;
    assert_true(texture_prepare(&texture, TEXTURE_SIZE, TEXTURE_SIZE, texels, test_arena()));
    return texture;
}

TEST(every_path_draws_the_same_pixels)
{
    enum { FACES = 60, MATERIALS = 2 * MESH_BLEND_COUNT };
    uint32_t seed = 1;
    uint32_t texels[TEXTURE_SIZE * TEXTURE_SIZE];
    for (size_t i = 0; i < COUNT_OF(texels); i++) {
        texels[i] = random_next(&seed) | (i % 7 ? 0xFF000000 : 0);
    }
    Texture texture = texture_of(texels);
    MeshMaterial materials[MATERIALS];
    for (int32_t i = 0; i < MATERIALS; i++) {
        materials[i] = (MeshMaterial){i % 2 - 1, i / 2, OPAQUE * i / (MATERIALS - 1), true};
    }
    for (int32_t round = 0; round < 40; round++) {
        MeshVertex vertices[3 * FACES];
        MeshFace faces[FACES];
        for (int32_t i = 0; i < 3 * FACES; i++) {
            int32_t values[5];
            for (size_t k = 0; k < COUNT_OF(values); k++) {
                values[k] = random_between(&seed, -3000, 3000);
            }
            vertices[i] = (MeshVertex){values[0],     values[1],     values[2] + 2500,
                                       values[3] * 9, values[4] * 9, random_next(&seed) >> 8};
            faces[i / 3] = (MeshFace){{i - 2, i - 1, i}, i / 3 % MATERIALS};
        }
        RasterModel model = {vertices, faces, 3 * FACES, FACES, materials, &texture};
        cpu_limit_path(CPU_PORTABLE);
        Canvas expected = draw(&model, round % 2);
        for (CpuPath path = CPU_PORTABLE + 1; path <= CPU_PATH_COUNT; path++) {
            cpu_limit_path(path);
            assert_memory_equal(draw(&model, round % 2).pixels, expected.pixels,
                                sizeof(Colour) * WIDTH * HEIGHT);
        }
    }
}

/* Light is added, so a gap would be black and an overlap twice as bright. */
TEST(a_mesh_that_reaches_behind_the_eye_covers_each_pixel_once)
{
    enum { SIDE = 9, STEP = 1500, SHADE = 0x202020 };
    const MeshMaterial adds = {MESH_UNTEXTURED, MESH_BLEND_ADD, OPAQUE, true};
    for (uint32_t round = 0, seed = 1; round < 30; round++) {
        MeshVertex vertices[SIDE * SIDE];
        MeshFace faces[2 * SIDE * SIDE];
        int32_t count = 0;
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            int32_t x = (i % SIDE - SIDE / 2) * STEP + 2 * random_between(&seed, -100, 100);
            int32_t y = (i / SIDE - SIDE / 2) * STEP + 2 * random_between(&seed, -100, 100);
            vertices[i] = (MeshVertex){x, y, 400 + x / 2, .colour = SHADE};
            if (i % SIDE > 0 && i >= SIDE) {
                faces[count++] = (MeshFace){{i, i - 1, i - SIDE}, 0};
                faces[count++] = (MeshFace){{i - SIDE - 1, i - 1, i - SIDE}, 0};
            }
        }
        Canvas canvas =
            draw(&(RasterModel){vertices, faces, SIDE * SIDE, count, &adds, NULL}, false);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            REQUIRE(canvas.pixels[i] == SHADE, "round %u: pixel %d is %06X", round, i,
                    canvas.pixels[i]);
        }
    }
}

TEST(the_nearer_face_wins_and_a_back_is_not_drawn)
{
    const MeshMaterial plain = {.texture = MESH_UNTEXTURED};
    MeshVertex vertices[9];
    for (int32_t i = 0; i < 9; i++) {
        vertices[i] = (MeshVertex){(i % 3 - 1) * 900, i % 3 == 1 ? -900 : 900, 1000 + i / 3 * 100,
                                   .colour = 0xFFU << i / 3 * 8};
    }
    const MeshFace faces[] = {{{6, 7, 8}, 0}, {{3, 4, 5}, 0}, {{2, 1, 0}, 0}, {{6, 7, 8}, 0}};
    Canvas canvas = draw(&(RasterModel){vertices, faces, 9, 4, &plain, NULL}, false);
    assert_int_equal(canvas_row(&canvas, HEIGHT / 2)[WIDTH / 2], 0x00FF00);
}

TEST(a_texture_is_laid_in_perspective)
{
    enum { NEAR = 500, FAR = 4500, DOWN = 200, LENGTH = TEXTURE_SIZE * MESH_UV_ONE };
    uint32_t texels[TEXTURE_SIZE * TEXTURE_SIZE];
    for (size_t i = 0; i < COUNT_OF(texels); i++) {
        texels[i] = i < COUNT_OF(texels) / 2 ? 0xFFFF0000 : 0xFF0000FF;
    }
    Texture texture = texture_of(texels);
    const MeshVertex vertices[] = {{-9000, DOWN, NEAR, 0, 0, 0x808080},
                                   {0, DOWN, FAR, 0, LENGTH, 0x808080},
                                   {9000, DOWN, NEAR, 0, 0, 0x808080}};
    Canvas canvas = draw(
        &(RasterModel){vertices, &(MeshFace){{0, 1, 2}, 0}, 3, 1, &(MeshMaterial){0}, &texture},
        false);
    int32_t halfway_row = HEIGHT / 2 + FOCAL_PIXELS * DOWN / ((NEAR + FAR) / 2);
    assert_int_equal(canvas_row(&canvas, halfway_row)[WIDTH / 2], 0x0000FF);
    assert_int_equal(canvas_row(&canvas, halfway_row + 1)[WIDTH / 2], 0xFF0000);
}

/* Layers of glass, each of which changes the pixels under it, so that order matters everywhere. */
static uint64_t hash_of_crowd(Raster *raster, size_t thread_count, bool paints_often)
{
    enum { WIDE = 640, HIGH = 427, TRIANGLES = 60000, LARGE_ONE_IN = 1000 };
    const MeshMaterial materials[] = {{MESH_UNTEXTURED, MESH_BLEND_NONE, OPAQUE, true},
                                      {MESH_UNTEXTURED, MESH_BLEND_MIX, OPAQUE / 2, true}};
    Canvas canvas;
    assert_true(canvas_create(&canvas, WIDE, HIGH));
    assert_true(raster_begin(raster, &(RasterView){canvas, HIGH, .thread_count = thread_count}));
    uint32_t seed = 1;
    for (int32_t i = 0; i < TRIANGLES; i++) {
        int32_t size = i % LARGE_ONE_IN == 0 ? 900 : 30;
        int32_t x = (int32_t)(random_next(&seed) % 1400) - 700;
        int32_t y = (int32_t)(random_next(&seed) % 1000) - 500;
        int32_t z = 1000 + (int32_t)(random_next(&seed) % 100);
        Colour colour = random_next(&seed) & 0xFFFFFF;
        const MeshVertex vertices[] = {
            {x, y, z, .colour = colour}, {x + size, y, z + 9}, {x, y + size, z - 9}};
        const RasterModel model = {vertices, &(MeshFace){{0, 1, 2}, i % 2}, 3, 1, materials};
        raster_draw(raster, &model, &TRANSFORM_NONE, i % 2 ? RASTER_BLENDED : RASTER_SOLID);
        if (i == TRIANGLES / 4) {
            raster_shadow(raster, (Point){0, 0, 1050}, 300, OPAQUE / 2);
            assert_true(raster_begin_fade(raster));
        }
        if (paints_often && i % 777 == 0) {
            raster_paint(raster);
        }
    }
    raster_end_fade(raster, OPAQUE / 2);
    raster_paint(raster);
    uint64_t hash = canvas_hash(&canvas);
    canvas_free(&canvas);
    return hash;
}

TEST(neither_threads_nor_a_full_queue_change_a_pixel)
{
    Raster raster = {0};
    uint64_t expected = hash_of_crowd(&raster, 1, false);
    assert_int_equal(hash_of_crowd(&raster, 4, false), expected);
    assert_int_equal(hash_of_crowd(&raster, 3, true), expected);
    raster_free(&raster);
}

TEST(a_long_white_rail_that_passes_the_eye_stays_white)
{
    const MeshMaterial plain = {MESH_UNTEXTURED, MESH_BLEND_NONE, OPAQUE, true};
    const MeshFace faces[] = {{{0, 1, 2}, 0}, {{0, 2, 3}, 0}};
    int32_t drawn = 0;
    for (int32_t top = -5000; top < -2000; top += 250) {
        const MeshVertex vertices[] = {{-20000, top, -20000, .colour = 0xFFFFFF},
                                       {-9000, top, 40000, .colour = 0xFFFFFF},
                                       {-9000, top + 400, 40000, .colour = 0xFFFFFF},
                                       {-20000, top + 400, -20000, .colour = 0xFFFFFF}};
        Canvas canvas = draw(&(RasterModel){vertices, faces, 4, 2, &plain, NULL}, false);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            Colour pixel = canvas.pixels[i];
            REQUIRE(pixel == 0 || (pixel & 0xFCFCFC) == 0xFCFCFC, "a pixel is %06X", pixel);
            drawn += pixel != 0 ? 1 : 0;
        }
    }
    assert_true(drawn > 100);
}
