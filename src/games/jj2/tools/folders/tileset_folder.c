/* tileset_folder.c: a tileset as a picture, a mask, a palette and a few settings, both ways. */
#include "games/jj2/tools/folders/folders.h"

#include "base/fix.h"
#include "base/text.h"
#include "codecs/json.h"
#include "codecs/palette_files.h"
#include "games/jj2/formats/game_text.h"
#include "games/jj2/tools/folders/tile_picture.h"
#include "games/jj2/tools/folders/tileset_palette.h"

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
    const PackJob *job;
    PaletteMap palette_map;
    MatchRule rule;
    bool has_manifest, mask_has_clear_colour;
    PngImage picture, mask;
    const char *picture_path, *mask_path;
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
    if (p->mask.pixels && (p->mask.width != width || p->mask.height != height)) {
        return error_fail(p->error, "%s: it is %d x %d, but %s is %d x %d", p->mask_path,
                          p->mask.width, p->mask.height, path_name(p->picture_path), width, height);
    }
    p->tileset.tile_count = (size_t)(width * height / JJ2_TILE_AREA);
    p->stated_count = (int32_t)p->tileset.tile_count;
    /* One more, in case the first has to move. */
    p->tileset.tiles = ARENA_NEW(&p->arena, Jj2TileArt, p->tileset.tile_count + 1);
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
    return json_get_int(root, "tiles", 1, JJ2_MAX_TILES, &p->stated_count, p->error) &&
           (game_text_unescape(json_get_text(root, "title", ""), tileset->title,
                               sizeof tileset->title, p->error) ||
            error_fail_in(p->error, "\"title\""));
}

static bool is_clear_colour(const Packer *p, uint32_t argb)
{
    /* In a mask, black is solid whatever a palette says. */
    Colour colour = argb & ~ARGB_OPAQUE;
    return colour_means_clear(colour) ||
           (colour != 0 && colour == p->palette_map.shown[INDEX_CLEAR]);
}

/* A mask for JCS is any colour on the clear one. Any other is dark on light, or on nothing. */
static bool is_solid_in_mask(const Packer *p, uint32_t argb)
{
    if (argb >> 24 <= UINT8_MAX / 2) {
        return false;
    }
    if (p->mask_has_clear_colour) {
        return !is_clear_colour(p, argb);
    }
    uint32_t brightness = (argb >> 16 & 0xFF) + (argb >> 8 & 0xFF) + (argb & 0xFF);
    return brightness <= 3 * UINT8_MAX / 2;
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
        !palette_map_match(&p->palette_map, &p->rule, &p->picture, area, indices, p->error)) {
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
        bool is_solid = p->mask.pixels ? is_solid_in_mask(p, p->mask.pixels[place]) : is_drawn;
        tile->solid.rows[y] |= (uint32_t)is_solid << x;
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
static bool read_tiles(Packer *p)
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
        warn_user(p->job->warnings, "%s: %zu tiles are too many for 1.23, so it is saved for 1.24",
                  p->picture_path, tileset->tile_count);
        tileset->version = JJ2_TILESET_124;
    }
    memcpy(tileset->palette, p->palette_map.palette, sizeof tileset->palette);
    return true;
}

static bool is_in(const char *folder, const char *name)
{
    char path[PATH_MAX_BYTES];
    return path_join(path, folder, name) && file_exists(path);
}

static bool load_mask(Packer *p, const char *folder, const char *name)
{
    if (!is_in(folder, name)) {
        warn_user(p->job->warnings, "%s: there is no %s, so all that is drawn is solid",
                  p->picture_path, name);
        return true;
    }
    if (!png_load_inside(folder, name, &p->arena, &p->mask, &p->mask_path, p->error)) {
        return false;
    }
    for (int32_t i = 0; i < p->mask.width * p->mask.height; i++) {
        p->mask_has_clear_colour |=
            p->mask.pixels[i] >= ARGB_OPAQUE && is_clear_colour(p, p->mask.pixels[i]);
    }
    return true;
}

static bool choose_palette(Packer *p)
{
    return jj2_choose_tileset_palette(p->job, &p->picture, p->picture_path, &p->palette_map,
                                      &p->rule, p->error);
}

/* Only the picture has to be there. */
static bool read_folder(Packer *p, const char *folder)
{
    if (!png_load_inside(folder, "tiles.png", &p->arena, &p->picture, &p->picture_path, p->error)) {
        return false;
    }
    p->rule = (MatchRule){true, 1, p->job->matches_colours ? JJ2_PALETTE_SIZE - 1 : 0};
    bool has_palette = !p->job->palette && is_in(folder, PALETTE_MAP_FILE);
    if (!(has_palette ? palette_map_load(folder, PALETTE_MAP_FILE, &p->palette_map, p->error)
                      : choose_palette(p)) ||
        !load_mask(p, folder, "mask.png") || !check_sizes(p)) {
        return false;
    }
    if (!is_in(folder, MANIFEST)) {
        return true;
    }
    const char *path = NULL;
    json_t *root = json_load_inside(folder, MANIFEST, &p->arena, &path, p->error);
    bool ok = root && (read_manifest(p, root) || error_fail_in(p->error, "%s", path));
    json_decref(root);
    p->has_manifest = true;
    return ok;
}

/* Its mask is NAME-mask.png, or NAME_mask.png, or as in an extracted folder. */
static bool read_lone_picture(Packer *p, const char *path)
{
    char folder[PATH_MAX_BYTES];
    char mask[PATH_MAX_BYTES];
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (size_t)(dot - name) : strlen(name));
    path_folder(folder, path);
    text_format(mask, sizeof mask, "%.*s_mask.png", stem, name);
    if (!is_in(folder, mask)) {
        mask[stem] = '-';
    }
    if (!is_in(folder, mask) && strcmp(name, "tiles.png") == 0) {
        text_copy(mask, sizeof mask, "mask.png");
    }
    return png_load_inside(folder, name, &p->arena, &p->picture, &p->picture_path, p->error) &&
           choose_palette(p) && load_mask(p, folder, mask) && check_sizes(p);
}

/* The game takes tile 0 for an empty cell, which a picture made for something else cannot know. */
static void finish_newcomer(Packer *p)
{
    static const uint8_t no_pixels[JJ2_TILE_AREA];
    Jj2Tileset *tileset = &p->tileset;
    size_t stem = strcspn(p->job->name, ".");
    text_format(tileset->title, sizeof tileset->title, "%.*s", (int)stem, p->job->name);
    if (!is_blank(&tileset->tiles[0])) {
        warn_user(p->job->warnings, "%s: the first tile must be empty, so it becomes tile %zu",
                  p->picture_path, tileset->tile_count);
        tileset->tiles[tileset->tile_count++] = tileset->tiles[0];
        tileset->tiles[0] = (Jj2TileArt){.pixels = no_pixels};
    }
}

bool jj2_pack_tileset(const PackJob *job, Writer *out, Error *error)
{
    Packer p = {.job = job, .error = error};
    bool ok = (file_is_folder(job->input) ? read_folder(&p, job->input)
                                          : read_lone_picture(&p, job->input)) &&
              read_tiles(&p);
    if (ok && !p.has_manifest) {
        finish_newcomer(&p);
    }
    ok =
        ok && (jj2_tileset_write(&p.tileset, out, error) || error_fail_in(error, "%s", job->input));
    arena_free(&p.arena);
    return ok;
}
