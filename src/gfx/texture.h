/* texture.h: a picture for the rasteriser, with ever smaller copies for drawing it far away. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

enum { TEXTURE_MAX_LEVELS = 11 };

/* Texels are 0xAARRGGBB; one with an alpha under half is a hole. The first column and row come
 * again after the last, so that a texel's neighbours are always beside and below it. */
typedef struct {
    const uint32_t *texels;
    int32_t width_bits, height_bits;
} TextureLevel;

typedef struct {
    TextureLevel levels[TEXTURE_MAX_LEVELS]; /* Each is half the size of the one before. */
    int32_t level_count;
} Texture;

static inline size_t texture_stride(const TextureLevel *level)
{
    return ((size_t)1 << level->width_bits) + 1;
}

/* The sizes are powers of two, up to MESH_TEXTURE_MAX_SIZE. The levels live in `arena`. False when
 * out of memory. */
bool texture_prepare(Texture *texture, int32_t width, int32_t height, const uint32_t *texels,
                     Arena *arena);
