/* The inner loop a pixel at a time: the definition that the vector paths must match. */
#include "gfx/raster_fill.h"

#include "base/fix.h"

#include <string.h>

static float value_at(const Fill *fill, int which, int32_t x, int32_t y)
{
    float on_row = fill->at_origin[which] + fill->per_y[which] * (float)(y - fill->origin_y);
    return on_row + fill->per_x[which] * (float)(x - fill->origin_x);
}

static int32_t to_byte(float value)
{
    value = value > 0 ? value : 0;
    return (int32_t)(value < 255 ? value : 255);
}

static uint32_t to_texel_place(float value)
{
    float rounded = value + FILL_ROUNDER;
    uint32_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    return bits;
}

static uint32_t texel_at(const TextureLevel *level, uint32_t u, uint32_t v)
{
    uint32_t column = u / MESH_UV_ONE & ((1U << level->width_bits) - 1);
    uint32_t row = v / MESH_UV_ONE & ((1U << level->height_bits) - 1);
    return level->texels[row * texture_stride(level) + column];
}

static uint32_t between(uint32_t from, uint32_t to, uint32_t share)
{
    return colour_mix(from, to, share) | colour_mix(from >> 24, to >> 24, share) << 24;
}

static uint32_t sample(const TextureLevel *level, uint32_t u, uint32_t v, bool smooth)
{
    if (!smooth) {
        return texel_at(level, u, v);
    }
    u -= MESH_UV_ONE / 2;
    v -= MESH_UV_ONE / 2;
    uint32_t rows[2];
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t row = v + i * MESH_UV_ONE;
        rows[i] = between(texel_at(level, u, row), texel_at(level, u + MESH_UV_ONE, row),
                          u % MESH_UV_ONE);
    }
    return between(rows[0], rows[1], v % MESH_UV_ONE);
}

static int32_t blend_channel(const Fill *fill, int32_t under, int32_t over, int32_t alpha)
{
    int32_t opacity = (int32_t)fill->opacity;
    switch (fill->blend) {
    case MESH_BLEND_MIX:
        return (under * (OPAQUE - opacity) + over * opacity) / OPAQUE;
    case MESH_BLEND_ALPHA:
        opacity = opacity * alpha / OPAQUE;
        opacity += opacity >> 7; /* So that an alpha of 255 hides all that is under it. */
        return (under * (OPAQUE - opacity) + over * opacity) / OPAQUE;
    case MESH_BLEND_ADD:
        return int_min(under + over * opacity / OPAQUE, 255);
    case MESH_BLEND_SUBTRACT:
        return int_max(under - over * opacity / OPAQUE, 0);
    case MESH_BLEND_MULTIPLY:
        return under * (over + 1) / OPAQUE;
    default:
        return over;
    }
}

static void fill_pixel(const Fill *fill, int32_t x, int32_t y, int32_t level)
{
    float *nearest = fill->nearness + (ptrdiff_t)y * fill->canvas.width + x;
    float nearness = value_at(fill, VARY_NEARNESS, x, y);
    if (!(nearness > *nearest)) {
        return;
    }
    float depth = 1 / nearness;
    uint32_t texel = 0x80808080;
    if (fill->texture) {
        float scale = depth * (1 / (float)(1 << level));
        texel = sample(&fill->texture->levels[level],
                       to_texel_place(value_at(fill, VARY_U, x, y) * scale),
                       to_texel_place(value_at(fill, VARY_V, x, y) * scale), fill->smooth);
    }
    if (texel >> 31 == 0 && fill->blend != MESH_BLEND_ALPHA) {
        return;
    }
    Colour *pixel = canvas_row(&fill->canvas, y) + x;
    Colour result = 0;
    for (int channel = 0; channel < 3; channel++) {
        int shift = 16 - 8 * channel;
        int32_t shade = to_byte(value_at(fill, VARY_RED + channel, x, y) * depth);
        int32_t lit = int_min((int32_t)(texel >> shift & 0xFF) * shade / MESH_SHADE_NEUTRAL, 255);
        int32_t under = (int32_t)(*pixel >> shift & 0xFF);
        result |= (Colour)blend_channel(fill, under, lit, (int32_t)(texel >> 24)) << shift;
    }
    *pixel = result;
    if (fill->blend == MESH_BLEND_NONE) {
        *nearest = nearness;
    }
}

static void fill_portable(const Fill *fill, const FillRun *runs, int32_t count)
{
    for (const FillRun *run = runs; run < runs + count; run++) {
        for (int32_t x = run->start; x < run->end; x++) {
            fill_pixel(fill, x, run->y, run->level);
        }
    }
}

FillLoop *fill_loop(void)
{
    switch (cpu_path()) {
#if CPU_X86
    case CPU_AVX2:
        return fill_avx2;
    case CPU_SSE2:
        return fill_sse2;
#elif CPU_ARM64
    case CPU_NEON:
        return fill_neon;
#elif CPU_WASM
    case CPU_SIMD128:
        return fill_wasm;
#endif
    default:
        return fill_portable;
    }
}
