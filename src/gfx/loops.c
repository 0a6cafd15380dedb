/* The portable loops, which define what the vector ones must give. */
#include "gfx/loops.h"

#include <string.h>

static void expand(Ink *to, const uint8_t *indices, const Ink *palette, int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        to[x] = palette[indices[x]];
    }
}

static inline void paint_pixel(Colour *to, Ink ink)
{
    if (ink <= INK_COLOUR) {
        *to = ink;
    } else if (ink < INK_CLEAR) {
        *to = ink_over(*to, ink);
    }
}

static void block(const BlockRows *rows)
{
    int32_t width = rows->width;
    uint32_t left = rows->opaque_rows | rows->cut_rows | rows->blended_rows;
    for (; left != 0; left &= left - 1) {
        int y = __builtin_ctz(left);
        Colour *to = rows->to + (ptrdiff_t)y * rows->stride;
        const Ink *from = rows->from + y * BLOCK_PIXELS;
        if (rows->opaque_rows >> y & 1) {
            memcpy(to, from, (size_t)width * sizeof *to);
            continue;
        }
        for (int32_t x = 0; x < width; x++) {
            paint_pixel(&to[x], from[x]);
        }
    }
}

static void paint_indexed(Colour *to, const uint8_t *indices, bool mirrored, const Ink *palette,
                          int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        paint_pixel(&to[x], palette[indices[mirrored ? count - 1 - x : x]]);
    }
}

static void fill(Colour *to, Colour colour, int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        to[x] = colour;
    }
}

static void tint(Colour *to, const Colour *from, Colour colour, uint32_t opacity, int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        to[x] = colour_mix(from[x], colour, opacity);
    }
}

static void stretch(Colour *to, const Colour *texels, uint32_t start, Fix step, int32_t count)
{
    for (int32_t x = 0; x < count; x++, start += (uint32_t)step) {
        to[x] = texels[(uint8_t)(start >> FIX_BITS)];
    }
}

static void project(Colour *to, const uint32_t *map, const Projection *projection, int32_t count)
{
    Projection seen = *projection;
    for (int32_t x = 0; x < count; x++) {
        uint8_t u = (uint8_t)((map[x] >> 8 ^ seen.flip_u) + seen.shift_u);
        uint8_t v = (uint8_t)(map[x] + seen.shift_v);
        to[x] = colour_mix(seen.texture[u * TEXTURE_PIXELS + v], seen.fog, map[x] >> 16);
    }
}

static void glow(uint16_t *levels, const Glow *row, int32_t count)
{
    Glow light = *row;
    int32_t position = light.position;
    for (int32_t x = 0; x < count; x++, position += light.step) {
        int32_t inside = int_clamp(light.reach - (position * position >> 16), 0, light.plateau);
        uint32_t ramp = (uint32_t)inside * light.gain >> 16;
        int32_t added = (int32_t)(ramp * ramp * light.strength >> 16);
        levels[x] = (uint16_t)int_min(levels[x] + added, OPAQUE);
    }
}

static void shade(Colour *to, const uint16_t *levels, Colour darkness, int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        to[x] = colour_mix(darkness, to[x], levels[x]);
    }
}

static uint32_t cover(uint32_t *left, uint32_t *right, int shift, const uint32_t *drawn,
                      const uint32_t *opaque)
{
    uint32_t seen = 0;
    for (int y = 0; y < BLOCK_PIXELS; y++) {
        uint64_t hidden = left[y] | (uint64_t)right[y] << 32;
        seen |= (uint32_t)(((uint64_t)drawn[y] << shift & ~hidden) != 0) << y;
        hidden |= (uint64_t)opaque[y] << shift;
        left[y] = (uint32_t)hidden;
        right[y] = (uint32_t)(hidden >> 32);
    }
    return seen;
}

const Loops loops_portable = {
    .expand = expand,
    .block = block,
    .paint_indexed = paint_indexed,
    .fill = fill,
    .tint = tint,
    .stretch = stretch,
    .project = project,
    .glow = glow,
    .shade = shade,
    .cover = cover,
};

const Loops *loops_best(void)
{
    switch (cpu_path()) {
#if CPU_X86
    case CPU_AVX2:
        return &loops_avx2;
    case CPU_SSE2:
        return &loops_sse2;
#elif CPU_ARM64
    case CPU_NEON:
        return &loops_neon;
#elif CPU_WASM
    case CPU_SIMD128:
        return &loops_wasm;
#endif
    default:
        return &loops_portable;
    }
}
