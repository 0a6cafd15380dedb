#include "games/jj2/tools/folders/tile_picture.h"

Rect tile_area(int32_t picture_width, size_t tile)
{
    int32_t columns = picture_width / JJ2_TILE_PIXELS;
    return (Rect){(int32_t)tile % columns * JJ2_TILE_PIXELS,
                  (int32_t)tile / columns * JJ2_TILE_PIXELS, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS};
}

int32_t tile_picture_height(size_t tile_count)
{
    return (int32_t)(tile_count + TILE_PICTURE_COLUMNS - 1) / TILE_PICTURE_COLUMNS *
           JJ2_TILE_PIXELS;
}

static uint16_t index_at(const Jj2TileArt *tile, int32_t pixel)
{
    bool is_drawn = !tile->true_colour && jj2_bitmap_has(&tile->visible, pixel % JJ2_TILE_PIXELS,
                                                         pixel / JJ2_TILE_PIXELS);
    return is_drawn ? tile->pixels[pixel] : INDEX_CLEAR;
}

void tile_palette_map(const Jj2Tileset *tileset, PaletteMap *palette_map)
{
    bool used[INDEX_COUNT] = {0};
    for (size_t i = 0; i < tileset->tile_count; i++) {
        for (int32_t pixel = 0; pixel < JJ2_TILE_AREA; pixel++) {
            used[index_at(&tileset->tiles[i], pixel)] = true;
        }
    }
    palette_map_init(palette_map, tileset->palette, used);
}

static int32_t pixel_place(int32_t picture_width, size_t tile, int32_t pixel)
{
    Rect area = tile_area(picture_width, tile);
    return (area.y + pixel / JJ2_TILE_PIXELS) * picture_width + area.x + pixel % JJ2_TILE_PIXELS;
}

static void encode_true_colour(const Jj2TileArt *tiles, size_t count, const MappedImage *image,
                               const PaletteMap *palette_map, Arena *scratch, Writer *png)
{
    int32_t size = image->width * image->height;
    uint32_t *pixels = ARENA_NEW(scratch, uint32_t, (size_t)size);
    if (!pixels) {
        png->failed = true;
        return;
    }
    for (int32_t i = 0; i < size; i++) {
        pixels[i] = palette_map_argb(palette_map, image->pixels[i]);
    }
    for (size_t tile = 0; tile < count; tile++) {
        for (int32_t i = 0; tiles[tile].true_colour && i < JJ2_TILE_AREA; i++) {
            const uint8_t *rgba = &tiles[tile].pixels[4 * i];
            pixels[pixel_place(image->width, tile, i)] =
                (uint32_t)rgba[3] << 24 | COLOUR_RGB(rgba[0], rgba[1], rgba[2]);
        }
    }
    png_encode_argb(image->width, image->height, pixels, png);
}

bool tile_picture_save(const Jj2TileArt *tiles, size_t count, const PaletteMap *palette_map,
                       const char *stem, OutputFolder *output, Error *error)
{
    Arena scratch = {0};
    MappedImage image;
    bool ok = mapped_image_new(TILE_PICTURE_COLUMNS * JJ2_TILE_PIXELS, tile_picture_height(count),
                               &scratch, &image, error);
    bool has_true_colour = false;
    for (size_t tile = 0; ok && tile < count; tile++) {
        has_true_colour |= tiles[tile].true_colour;
        for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
            image.pixels[pixel_place(image.width, tile, i)] = index_at(&tiles[tile], i);
        }
    }
    if (ok && has_true_colour) {
        Writer png = {0};
        encode_true_colour(tiles, count, &image, palette_map, &scratch, &png);
        ok = output_folder_take(output, stem, ".png", &png, error);
    } else if (ok) {
        ok = mapped_image_save(&image, palette_map, stem, output, error);
    }
    arena_free(&scratch);
    return ok;
}
