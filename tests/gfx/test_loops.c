#include "base/random.h"
#include "gfx/loops.h"
#include "support/test.h"

#include <string.h>

enum { ROUNDS = 300, RUN_MAX = 80, STRIDE = 96, AREA = STRIDE * BLOCK_PIXELS };

/* What a loop may write. It is all compared, so a write outside the run shows too. */
typedef struct {
    Colour pixels[AREA];
    uint16_t levels[STRIDE];
    uint32_t hidden[2 * BLOCK_PIXELS];
    uint32_t result;
} Written;

typedef void (*Exercise)(const Loops *loops, uint32_t seed, Written *out);

static void scramble(uint32_t *words, size_t count, uint32_t mask, uint32_t *seed)
{
    for (size_t i = 0; i < count; i++) {
        words[i] = random_next(seed) & mask;
    }
}

static void expect_same_on_every_path(Exercise exercise)
{
    Written *results = ARENA_NEW(test_arena(), Written, 3);
    Written *start = &results[0];
    uint32_t seed = 1;
    scramble(start->pixels, AREA, INK_COLOUR, &seed);
    scramble(start->hidden, COUNT_OF(start->hidden), UINT32_MAX, &seed);
    for (size_t i = 0; i < STRIDE; i++) {
        start->levels[i] = (uint16_t)random_between(&seed, 0, OPAQUE);
    }
    size_t changed_rounds = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        results[1] = *start;
        exercise(&loops_portable, round, &results[1]);
        changed_rounds += memcmp(start, &results[1], sizeof *start) != 0;
        for (CpuPath path = CPU_PORTABLE + 1; path < CPU_PATH_COUNT; path++) {
            cpu_limit_path(path);
            results[2] = *start;
            exercise(loops_best(), round, &results[2]);
            REQUIRE(memcmp(&results[1], &results[2], sizeof *start) == 0, "%s differs in round %u",
                    cpu_path_name(path), round);
        }
    }
    cpu_limit_path(CPU_PATH_COUNT);
    assert_true(changed_rounds > ROUNDS / 2);
}

static void exercise_palettes(const Loops *loops, uint32_t seed, Written *out)
{
    Ink palette[INK_PALETTE_SIZE];
    uint32_t indices[RUN_MAX];
    scramble(palette, INK_PALETTE_SIZE, UINT32_MAX, &seed);
    scramble(indices, RUN_MAX, UINT32_MAX, &seed);
    for (size_t i = 0; i < INK_PALETTE_SIZE; i += 3) {
        palette[i] = i % 2 ? palette[i] | INK_CLEAR : palette[i] & INK_COLOUR;
    }
    int32_t count = random_between(&seed, 0, RUN_MAX);
    const uint8_t *bytes = (const uint8_t *)indices + 1;
    loops->expand(out->pixels + 1, bytes, palette, count);
    loops->paint_indexed(out->pixels + STRIDE + 1, bytes, false, palette, count);
    loops->paint_indexed(out->pixels + 2 * STRIDE + 1, bytes, true, palette, count);
}

static void exercise_block(const Loops *loops, uint32_t seed, Written *out)
{
    Ink inks[BLOCK_PIXELS * BLOCK_PIXELS];
    scramble(inks, COUNT_OF(inks), UINT32_MAX, &seed);
    BlockRows rows = {.to = out->pixels + 3, .stride = STRIDE, .from = inks};
    rows.width = int_min(random_between(&seed, 1, 2 * BLOCK_PIXELS), BLOCK_PIXELS);
    uint32_t *sets[] = {&rows.opaque_rows, &rows.cut_rows, &rows.blended_rows, &out->result};
    for (int y = 0; y < BLOCK_PIXELS; y++) {
        uint32_t *set = sets[random_between(&seed, 0, 3)];
        *set |= 1U << y;
        for (int x = 0; x < BLOCK_PIXELS && set != &rows.blended_rows; x++) {
            Ink *ink = &inks[y * BLOCK_PIXELS + x];
            *ink = set == &rows.cut_rows && *ink % 2 ? *ink | INK_CLEAR : *ink & INK_COLOUR;
        }
    }
    out->result = 0;
    loops->block(&rows);
}

static void exercise_colours(const Loops *loops, uint32_t seed, Written *out)
{
    int32_t count = random_between(&seed, 0, RUN_MAX);
    Colour colour = random_next(&seed) & INK_COLOUR;
    uint32_t opacity = (uint32_t)random_between(&seed, 0, OPAQUE);
    loops->fill(out->pixels + 1, colour, count);
    loops->tint(out->pixels + STRIDE, out->pixels + STRIDE, colour, opacity, count);
    loops->shade(out->pixels + 2 * STRIDE, out->levels + 1, colour, count);
}

static void exercise_textures(const Loops *loops, uint32_t seed, Written *out)
{
    static Colour texture[TEXTURE_PIXELS * TEXTURE_PIXELS];
    if (texture[0] == 0) {
        scramble(texture, COUNT_OF(texture), INK_COLOUR, &(uint32_t){7});
        memcpy(texture + TEXTURE_PIXELS, texture, 8 * sizeof *texture);
    }
    int32_t count = random_between(&seed, 0, RUN_MAX);
    uint32_t start = random_next(&seed);
    loops->stretch(out->pixels, texture, start, random_between(&seed, 0, 2 * FIX_ONE), count);
    loops->stretch(out->pixels + STRIDE, texture, start, FIX_ONE, count);

    uint32_t map[RUN_MAX];
    scramble(map, RUN_MAX, INK_COLOUR, &seed);
    Projection projection = {texture, start % 2 ? 255 : 0, (uint8_t)(start >> 8),
                             (uint8_t)(start >> 16), start & INK_COLOUR};
    loops->project(out->pixels + 2 * STRIDE, map, &projection, count);
}

static void exercise_glow(const Loops *loops, uint32_t seed, Written *out)
{
    int32_t radius = random_between(&seed, 16, 32);
    int32_t step = 16384 / radius;
    int32_t plateau = random_between(&seed, 256, 4096);
    Glow glow = {.position = (int16_t)(-radius * step),
                 .step = (int16_t)step,
                 .reach = (uint16_t)random_between(&seed, 0, 4096),
                 .plateau = (uint16_t)plateau,
                 .gain = (uint16_t)(255 * 65536 / plateau),
                 .strength = (uint16_t)random_between(&seed, 0, 1023)};
    loops->glow(out->levels + 1, &glow, (2 * radius + 15) / 16 * 16);
}

static void exercise_cover(const Loops *loops, uint32_t seed, Written *out)
{
    uint32_t drawn[BLOCK_PIXELS];
    uint32_t opaque[BLOCK_PIXELS];
    scramble(opaque, BLOCK_PIXELS, UINT32_MAX, &seed);
    for (size_t y = 0; y < BLOCK_PIXELS; y++) {
        drawn[y] = 1U << random_between(&seed, 0, 31);
    }
    out->result = loops->cover(out->hidden, out->hidden + BLOCK_PIXELS,
                               random_between(&seed, 0, 31), drawn, opaque);
}

TEST(every_path_gives_what_the_portable_one_does)
{
    const Exercise exercises[] = {exercise_palettes, exercise_block, exercise_colours,
                                  exercise_textures, exercise_glow,  exercise_cover};
    for (size_t i = 0; i < COUNT_OF(exercises); i++) {
        expect_same_on_every_path(exercises[i]);
    }
}

TEST(a_limit_chooses_a_lower_path)
{
    cpu_limit_path(CPU_PORTABLE);
    assert_ptr_equal(loops_best(), &loops_portable);
    cpu_limit_path(CPU_PATH_COUNT);
    assert_int_equal(loops_best() != &loops_portable, cpu_path() != CPU_PORTABLE);
}

TEST(inks_run_from_clear_to_opaque)
{
    assert_int_equal(ink_over(0x102030, ink_with_opacity(0xFFFFFF, 0)), 0x102030);
    assert_int_equal(ink_over(0x102030, ink_with_opacity(0xA0B0C0, OPAQUE)), 0xA0B0C0);
    assert_in_range(ink_over(0, ink_with_opacity(0x0000FE, OPAQUE / 2)), 0x7E, 0x80);
}
