/* aura_tileset.c: the converted tileset: a table of palette and masks, then one image of tiles. */
#include "games/jj2/tools/resurrection/aura_layout.h"

#include "base/deflate.h"

#include <string.h>

enum { MAX_COLUMNS = 32, MASK_BYTES = JJ2_TILE_AREA / 8, PALETTE_BYTES = 4 * JJ2_PALETTE_SIZE };

static size_t flag_bytes(size_t tile_count)
{
    return (tile_count + 7) / 8;
}

/* Of a tile's pixel in the image, in bytes. */
static size_t pixel_offset(const PixelLayout *image, size_t tile, size_t pixel)
{
    size_t columns = image->width / JJ2_TILE_PIXELS;
    size_t x = tile % columns * JJ2_TILE_PIXELS + pixel % JJ2_TILE_PIXELS;
    size_t y = tile / columns * JJ2_TILE_PIXELS + pixel / JJ2_TILE_PIXELS;
    return (y * image->width + x) * image->pixel_bytes;
}

static bool read_tile(const PixelLayout *image, const uint8_t *pixels, size_t index, Arena *arena,
                      Jj2TileArt *tile)
{
    size_t size = tile->true_colour ? 4 : 1;
    uint8_t *own = arena_alloc(arena, JJ2_TILE_AREA, size);
    for (size_t i = 0; own && i < JJ2_TILE_AREA; i++) {
        memcpy(own + i * size, pixels + pixel_offset(image, index, i), size);
    }
    tile->pixels = own;
    tile->visible = own ? jj2_bitmap_of_pixels(own, tile->true_colour) : (Jj2Bitmap){0};
    return own != NULL;
}

static bool read_table(Bytes packed, const PixelLayout *image, Arena *arena, Jj2Tileset *tileset,
                       Error *error)
{
    size_t count = tileset->tile_count;
    size_t size = PALETTE_BYTES + flag_bytes(count) + sizeof(uint32_t) + count * MASK_BYTES;
    uint8_t *table = arena_alloc(arena, size, 1);
    tileset->tiles = ARENA_NEW(arena, Jj2TileArt, count);
    if (!table || !tileset->tiles) {
        return error_fail(error, "out of memory");
    }
    if (!deflate_unpack(packed, DEFLATE_BARE, table, size)) {
        return error_fail(error, "damaged: cannot unpack the palette and masks");
    }
    Reader r = reader_open((Bytes){table, size});
    jj2_palette_read(&r, tileset->palette);
    const uint8_t *flags = table + r.pos;
    reader_skip(&r, flag_bytes(count) + sizeof(uint32_t));
    for (size_t i = 0; i < count; i++) {
        tileset->tiles[i].true_colour = flags[i / 8] >> i % 8 & 1;
        if (tileset->tiles[i].true_colour && image->pixel_bytes != 4) {
            return error_fail(error, "damaged: tile %zu is in true colour, but its image is not",
                              i);
        }
        for (size_t y = 0; y < JJ2_TILE_PIXELS; y++) {
            tileset->tiles[i].solid.rows[y] = reader_u32le(&r);
        }
    }
    return true;
}

bool aura_read_tileset(Bytes file, Arena *arena, Jj2Tileset *tileset, PixelCoding *coding,
                       Error *error)
{
    if (!aura_is_tileset(file)) {
        return error_fail(error, "not a tileset converted for Jazz² Resurrection");
    }
    Reader r = reader_at(file, AURA_TAG_BYTES);
    *coding = reader_u8(&r) & AURA_LZ4 ? CODING_LZ4 : CODING_DEFAULT;
    PixelLayout image = {
        .pixel_bytes = reader_u8(&r), .coding = *coding, .block_rows = JJ2_TILE_PIXELS};
    image.width = reader_u32le(&r);
    image.height = reader_u32le(&r);
    *tileset = (Jj2Tileset){.tile_count = reader_u16le(&r)};
    Bytes table = reader_bytes(&r, reader_u32le(&r));
    if (r.failed) {
        return error_fail(error, "cut short before its image");
    }
    uint64_t room = (uint64_t)(image.width / JJ2_TILE_PIXELS) * (image.height / JJ2_TILE_PIXELS);
    if (tileset->tile_count == 0 || tileset->tile_count > room ||
        tileset->tile_count > JJ2_MAX_TILES) {
        return error_fail(error, "damaged: %zu tiles in an image of %u x %u pixels",
                          tileset->tile_count, image.width, image.height);
    }
    Arena scratch = {0};
    const uint8_t *pixels =
        pixels_decode(&image, reader_bytes(&r, reader_remaining(&r)), &scratch, error);
    bool ok = pixels && read_table(table, &image, arena, tileset, error);
    for (size_t i = 0; ok && i < tileset->tile_count; i++) {
        ok = read_tile(&image, pixels, i, arena, &tileset->tiles[i]) ||
             error_fail(error, "out of memory");
    }
    arena_free(&scratch);
    return ok;
}

static void write_table(const Jj2Tileset *tileset, Writer *out)
{
    Writer table = {0};
    for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        writer_u32le(&table, __builtin_bswap32(tileset->palette[i] << 8 | (i > 0 ? UINT8_MAX : 0)));
    }
    uint8_t *flags = writer_extend(&table, flag_bytes(tileset->tile_count));
    for (size_t i = 0; flags && i < tileset->tile_count; i++) {
        flags[i / 8] |= (uint8_t)(tileset->tiles[i].true_colour << i % 8);
    }
    writer_u32le(&table, (uint32_t)(tileset->tile_count * MASK_BYTES));
    for (size_t i = 0; i < tileset->tile_count * JJ2_TILE_PIXELS; i++) {
        writer_u32le(&table, tileset->tiles[i / JJ2_TILE_PIXELS].solid.rows[i % JJ2_TILE_PIXELS]);
    }
    size_t length_at = out->size;
    writer_u32le(out, 0);
    deflate_pack(writer_bytes(&table), DEFLATE_BARE, DEFLATE_LEVEL_USUAL, out);
    writer_patch_u32le(out, length_at, (uint32_t)(out->size - length_at - sizeof(uint32_t)));
    out->failed |= table.failed;
    writer_free(&table);
}

static void draw_tile(const Jj2TileArt *tile, size_t index, const PixelLayout *image,
                      uint8_t *pixels)
{
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        uint8_t *pixel = pixels + pixel_offset(image, index, (size_t)i);
        if (tile->true_colour) {
            memcpy(pixel, tile->pixels + 4 * i, 4);
        } else if (jj2_bitmap_has(&tile->visible, i % JJ2_TILE_PIXELS, i / JJ2_TILE_PIXELS)) {
            uint8_t colour = tile->pixels[i];
            memcpy(pixel, (uint8_t[]){colour, colour, colour, colour ? UINT8_MAX : 0},
                   image->pixel_bytes);
        }
    }
}

void aura_write_tileset(const Jj2Tileset *tileset, PixelCoding coding, Writer *out)
{
    size_t rows = (tileset->tile_count + MAX_COLUMNS - 1) / MAX_COLUMNS;
    size_t columns = (tileset->tile_count + rows - 1) / rows;
    PixelLayout image = {(uint32_t)columns * JJ2_TILE_PIXELS,
                         (uint32_t)rows * JJ2_TILE_PIXELS,
                         1,
                         coding,
                         JJ2_TILE_PIXELS,
                         QOI_SHORTEST};
    for (size_t i = 0; i < tileset->tile_count; i++) {
        if (tileset->tiles[i].true_colour) {
            image.pixel_bytes = 4;
        }
    }
    writer_put(out, AURA_TAG, AURA_TAG_BYTES);
    writer_u8(out, AURA_TILESET | (coding == CODING_LZ4 ? AURA_LZ4 : 0));
    writer_u8(out, image.pixel_bytes);
    writer_u32le(out, image.width);
    writer_u32le(out, image.height);
    writer_u16le(out, (uint16_t)tileset->tile_count);
    write_table(tileset, out);

    Writer pixels = {0};
    if (writer_extend(&pixels, pixels_size(&image))) {
        for (size_t i = 0; i < tileset->tile_count; i++) {
            draw_tile(&tileset->tiles[i], i, &image, pixels.data);
        }
        pixels_encode(&image, pixels.data, out);
    }
    out->failed |= pixels.failed;
    writer_free(&pixels);
}
