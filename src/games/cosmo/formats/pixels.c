#include "games/cosmo/formats/pixels.h"

#include <string.h>

const uint32_t cosmo_ega_colours[COLOURS] = {
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
};

static void unpack_tile(const uint8_t *tile, TileKind kind, uint8_t *pixels, size_t stride)
{
    for (size_t y = 0; y < TILE_PIXELS; y++, pixels += stride) {
        uint8_t mask = kind == TILE_SOLID ? 0 : *tile++;
        PixelRun kept = run_of_plane(kind == TILE_GLYPH ? (uint8_t)~mask : mask) * UINT8_MAX;
        PixelRun run = 0;
        memcpy(&run, pixels, sizeof run);
        run = (run & kept) | (run_of_planes(tile, 1) & ~kept);
        memcpy(pixels, &run, sizeof run);
        tile += 4;
    }
}

void cosmo_unpack_tiles(Bytes file, size_t position, TileKind kind, int32_t columns, int32_t rows,
                        uint8_t *pixels, size_t stride)
{
    size_t tile_bytes = kind == TILE_SOLID ? SOLID_TILE_BYTES : MASKED_TILE_BYTES;
    size_t number = 0;
    for (size_t row = 0; row < (size_t)rows; row++) {
        for (size_t column = 0; column < (size_t)columns; column++) {
            const uint8_t *tile = tile_in(file, position, number++, tile_bytes);
            if (tile) {
                unpack_tile(tile, kind, pixels + (row * stride + column) * TILE_PIXELS, stride);
            }
        }
    }
}

void cosmo_unpack_picture(const uint8_t *file, uint8_t *pixels, size_t stride)
{
    for (size_t y = 0; y < PICTURE_HEIGHT; y++) {
        for (size_t x = 0; x < PICTURE_WIDTH; x += TILE_PIXELS) {
            PixelRun run = run_of_planes(file++, PICTURE_BYTES / 4);
            memcpy(pixels + y * stride + x, &run, sizeof run);
        }
    }
}
