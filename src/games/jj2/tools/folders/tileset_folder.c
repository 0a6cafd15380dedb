/* tileset_folder.c: a tileset as a picture, a mask, a palette and a few settings, both ways. */
#include "games/jj2/tools/folders/folders.h"

#include "base/fix.h"
#include "base/text.h"
#include "codecs/json.h"
#include "games/jj2/tools/folders/game_text.h"
#include "games/jj2/tools/folders/tile_picture.h"

#include <string.h>

#define MANIFEST "tileset.json"

static const struct {
    const char *name;
    uint16_t version;
} editions[] = {
    {"1.23", JJ2_TILESET_123}, {"1.24", JJ2_TILESET_124}, {"JJ2+", JJ2_TILESET_TRUE_COLOUR}};

static bool save_mask(const Jj2Tileset *tileset, OutputFolder *output, Error *error)
{
    static const uint32_t clear_white_and_black[] = {COLOUR_RGB(255, 255, 255), ARGB_OPAQUE};
    IndexedImage image = {TILE_PICTURE_COLUMNS * JJ2_TILE_PIXELS,
                          tile_picture_height(tileset->tile_count), NULL, clear_white_and_black, 2};
    Writer indices = {0};
    Writer png = {.failed = !writer_extend(&indices, (size_t)image.width * (size_t)image.height)};
    for (size_t tile = 0; !png.failed && tile < tileset->tile_count; tile++) {
        Rect area = tile_area(image.width, tile);
        for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
            int32_t x = i % JJ2_TILE_PIXELS;
            int32_t y = i / JJ2_TILE_PIXELS;
            indices.data[(area.y + y) * image.width + area.x + x] =
                jj2_bitmap_has(&tileset->tiles[tile].solid, x, y);
        }
    }
    image.indices = indices.data;
    if (!png.failed) {
        png_encode_indexed(&image, &png);
    }
    writer_free(&indices);
    return output_folder_take(output, "mask", ".png", &png, error);
}

static bool save_manifest(const Jj2Tileset *tileset, OutputFolder *output, Error *error)
{
    char title[GAME_TEXT_ESCAPED_BYTES(JJ2_NAME_BYTES)];
    game_text_escape(tileset->title, title, sizeof title);
    const char *edition = NULL;
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        if (editions[i].version == tileset->version) {
            edition = editions[i].name;
        }
    }
    json_t *true_colour = json_array();
    for (size_t i = 0; i < tileset->tile_count; i++) {
        if (tileset->tiles[i].true_colour) {
            json_array_append_new(true_colour, json_integer((json_int_t)i));
        }
    }
    Writer text = {0};
    json_write(json_pack("{ss ss* sI so}", "title", title, "edition", edition, "tiles",
                         (json_int_t)tileset->tile_count, "trueColourTiles", true_colour),
               &text);
    return output_folder_take(output, MANIFEST, "", &text, error);
}

bool jj2_extract_tileset(const Jj2Tileset *tileset, OutputFolder *output, Error *error)
{
    PaletteMap palette_map;
    tile_palette_map(tileset, &palette_map);
    return tile_picture_save(tileset->tiles, tileset->tile_count, &palette_map, "tiles", output,
                             error) &&
           save_mask(tileset, output, error) &&
           palette_map_save(&palette_map, PALETTE_MAP_FILE, output, error) &&
           save_manifest(tileset, output, error);
}

typedef struct {
    Jj2Tileset tileset;
    int32_t stated_count;
    PaletteMap palette_map;
    PngImage picture, mask;
    const char *manifest_path, *picture_path, *mask_path;
    Arena arena;
    Error *error;
} Packer;

static bool check_sizes(Packer *p)
{
    int32_t width = p->picture.width;
    int32_t height = p->picture.height;
    if (width % JJ2_TILE_PIXELS != 0 || height % JJ2_TILE_PIXELS != 0) {
        return error_fail(p->error, "%s: it is %d x %d; both must be multiples of %d",
                          p->picture_path, width, height, JJ2_TILE_PIXELS);
    }
    if (p->mask.width != width || p->mask.height != height) {
        return error_fail(p->error, "%s: it is %d x %d, but %s is %d x %d", p->mask_path,
                          p->mask.width, p->mask.height, path_name(p->picture_path), width, height);
    }
    p->tileset.tile_count = (size_t)(width * height / JJ2_TILE_AREA);
    p->tileset.tiles = ARENA_NEW(&p->arena, Jj2TileArt, p->tileset.tile_count);
    return p->tileset.tiles || error_fail(p->error, "%s: out of memory", p->picture_path);
}

static bool read_manifest(Packer *p, const json_t *root)
{
    Jj2Tileset *tileset = &p->tileset;
    const json_t *edition = json_object_get(root, "edition");
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        if (text_equal_nocase(json_get_text(root, "edition", ""), editions[i].name)) {
            tileset->version = editions[i].version;
        }
    }
    if (edition && tileset->version == 0) {
        return error_fail(p->error, "\"edition\" must be \"1.23\", \"1.24\" or \"JJ2+\"");
    }
    const json_t *true_colour = json_object_get(root, "trueColourTiles");
    for (size_t i = 0; i < json_array_size(true_colour); i++) {
        const json_t *tile = json_array_get(true_colour, i);
        if (!json_is_integer(tile) || (size_t)json_integer_value(tile) >= tileset->tile_count) {
            return error_fail(p->error, "\"trueColourTiles\" must list tiles of the picture");
        }
        tileset->tiles[json_integer_value(tile)].true_colour = true;
    }
    p->stated_count = (int32_t)tileset->tile_count;
    return json_get_int(root, "tiles", 1, JJ2_MAX_TILES, &p->stated_count, p->error) &&
           (game_text_unescape(json_get_text(root, "title", ""), tileset->title,
                               sizeof tileset->title, p->error) ||
            error_fail_in(p->error, "\"title\""));
}

static bool is_solid(uint32_t argb)
{
    uint32_t brightness = (argb >> 16 & 0xFF) + (argb >> 8 & 0xFF) + (argb & 0xFF);
    return argb >> 24 > UINT8_MAX / 2 && brightness <= 3 * UINT8_MAX / 2;
}

static bool read_tile(Packer *p, size_t index)
{
    Jj2TileArt *tile = &p->tileset.tiles[index];
    Rect area = tile_area(p->picture.width, index);
    uint16_t indices[JJ2_TILE_AREA] = {0};
    uint8_t *pixels = arena_alloc(&p->arena, JJ2_TILE_AREA, tile->true_colour ? 4 : 1);
    if (!pixels) {
        return error_fail(p->error, "out of memory");
    }
    if (!tile->true_colour &&
        !palette_map_match(&p->palette_map, true, &p->picture, area, indices, p->error)) {
        return error_fail_in(p->error, "tile %zu", index);
    }
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        int32_t x = i % JJ2_TILE_PIXELS;
        int32_t y = i / JJ2_TILE_PIXELS;
        int32_t place = (area.y + y) * p->picture.width + area.x + x;
        uint32_t argb = p->picture.pixels[place];
        if (tile->true_colour) {
            memcpy(pixels + 4 * i,
                   (uint8_t[]){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                               (uint8_t)(argb >> 24)},
                   4);
        } else {
            pixels[i] = (uint8_t)indices[i];
        }
        bool is_drawn = tile->true_colour ? argb >> 24 != 0 : indices[i] != INDEX_CLEAR;
        tile->visible.rows[y] |= (uint32_t)is_drawn << x;
        tile->solid.rows[y] |= (uint32_t)is_solid(p->mask.pixels[place]) << x;
    }
    tile->pixels = pixels;
    return true;
}

static bool is_blank(const Jj2TileArt *tile)
{
    static const Jj2Bitmap nothing;
    return memcmp(&tile->visible, &nothing, sizeof nothing) == 0 &&
           memcmp(&tile->solid, &nothing, sizeof nothing) == 0;
}

/* Tiles drawn past the stated count are kept, and raise the edition if they must. */
static bool read_tiles(Packer *p, const Warnings *warnings)
{
    Jj2Tileset *tileset = &p->tileset;
    for (size_t i = 0; i < tileset->tile_count; i++) {
        if (!read_tile(p, i)) {
            return error_fail_in(p->error, "%s", p->picture_path);
        }
    }
    while (tileset->tile_count > (size_t)int_min(p->stated_count, JJ2_MAX_TILES) &&
           is_blank(&tileset->tiles[tileset->tile_count - 1])) {
        tileset->tile_count--;
    }
    if (tileset->version == JJ2_TILESET_123 && tileset->tile_count > JJ2_MAX_TILES_123) {
        warn_user(warnings, "%s: %zu tiles are too many for 1.23, so it is saved for 1.24",
                  p->picture_path, tileset->tile_count);
        tileset->version = JJ2_TILESET_124;
    }
    memcpy(tileset->palette, p->palette_map.palette, sizeof tileset->palette);
    return true;
}

bool jj2_pack_tileset(const PackJob *job, Writer *out, Error *error)
{
    const char *folder = job->input;
    Packer p = {.error = error};
    json_t *root = json_load_inside(folder, MANIFEST, &p.arena, &p.manifest_path, error);
    bool ok = root && palette_map_load(folder, PALETTE_MAP_FILE, &p.palette_map, error) &&
              png_load_inside(folder, "tiles.png", &p.arena, &p.picture, &p.picture_path, error) &&
              png_load_inside(folder, "mask.png", &p.arena, &p.mask, &p.mask_path, error) &&
              check_sizes(&p) &&
              (read_manifest(&p, root) || error_fail_in(error, "%s", p.manifest_path)) &&
              read_tiles(&p, job->warnings) &&
              (jj2_tileset_write(&p.tileset, out, error) || error_fail_in(error, "%s", folder));
    json_decref(root);
    arena_free(&p.arena);
    return ok;
}
