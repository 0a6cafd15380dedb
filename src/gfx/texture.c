#include "gfx/texture.h"

static uint32_t mean_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t even = 0x00FF00FF;
    const uint32_t half = 0x00020002;
    uint32_t low = (a & even) + (b & even) + (c & even) + (d & even) + half;
    uint32_t high = (a >> 8 & even) + (b >> 8 & even) + (c >> 8 & even) + (d >> 8 & even) + half;
    return (low >> 2 & even) | (high >> 2 & even) << 8;
}

static bool halve(TextureLevel from, TextureLevel *to, Arena *arena)
{
    size_t width = (size_t)1 << (from.width_bits - 1);
    size_t height = (size_t)1 << (from.height_bits - 1);
    uint32_t *texels = ARENA_NEW(arena, uint32_t, width * height);
    for (size_t y = 0; texels && y < height; y++) {
        const uint32_t *upper = from.texels + 4 * y * width;
        const uint32_t *lower = upper + 2 * width;
        for (size_t x = 0; x < width; x++) {
            texels[y * width + x] =
                mean_of_four(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        }
    }
    *to = (TextureLevel){texels, from.width_bits - 1, from.height_bits - 1};
    return texels != NULL;
}

bool texture_prepare(Texture *texture, int32_t width, int32_t height, const uint32_t *texels,
                     Arena *arena)
{
    TextureLevel *level = texture->levels;
    *level =
        (TextureLevel){texels, __builtin_ctz((unsigned)width), __builtin_ctz((unsigned)height)};
    for (; level->width_bits > 0 && level->height_bits > 0; level++) {
        if (!halve(*level, level + 1, arena)) {
            return false;
        }
    }
    texture->level_count = (int32_t)(level - texture->levels) + 1;
    return true;
}
