#include "gfx/texture.h"

#include "base/fix.h"

#include <string.h>

static int32_t bits_of(int32_t size)
{
    int32_t bits = 0;
    while (1 << bits < size) {
        bits++;
    }
    return bits;
}

static uint32_t mean_of_four(const uint32_t *upper, const uint32_t *lower)
{
    uint32_t mean = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t sum = (upper[0] >> shift & 0xFF) + (upper[1] >> shift & 0xFF) +
                       (lower[0] >> shift & 0xFF) + (lower[1] >> shift & 0xFF);
        mean |= (sum + 2) / 4 << shift;
    }
    return mean;
}

/* From the plain texels, or if those are NULL, from the level before. */
static bool make_level(TextureLevel *level, const uint32_t *plain, Arena *arena)
{
    size_t stride = texture_stride(level);
    size_t height = (size_t)1 << level->height_bits;
    uint32_t *texels = ARENA_NEW(arena, uint32_t, stride * (height + 1));
    if (!texels) {
        return false;
    }
    for (size_t y = 0; y < height; y++) {
        uint32_t *row = texels + y * stride;
        for (size_t x = 0; x + 1 < stride; x++) {
            if (plain) {
                row[x] = plain[y * (stride - 1) + x];
            } else {
                const uint32_t *above = level[-1].texels + 2 * (y * texture_stride(level - 1) + x);
                row[x] = mean_of_four(above, above + texture_stride(level - 1));
            }
        }
        row[stride - 1] = row[0];
    }
    memcpy(texels + height * stride, texels, stride * sizeof *texels);
    level->texels = texels;
    return true;
}

bool texture_prepare(Texture *texture, int32_t width, int32_t height, const uint32_t *texels,
                     Arena *arena)
{
    texture->level_count = int_min(bits_of(width), bits_of(height)) + 1;
    for (int32_t i = 0; i < texture->level_count; i++) {
        texture->levels[i] = (TextureLevel){NULL, bits_of(width) - i, bits_of(height) - i};
        if (!make_level(&texture->levels[i], i == 0 ? texels : NULL, arena)) {
            return false;
        }
    }
    return true;
}
