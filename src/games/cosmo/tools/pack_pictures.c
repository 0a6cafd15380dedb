/* pack_pictures.c: PNGs as the EGA's bit planes. */
#include "base/text.h"
#include "codecs/palette_map.h"
#include "games/cosmo/tools/layout.h"
#include "games/cosmo/tools/pack.h"

#include <string.h>

enum { PLANES = 4 };

typedef struct {
    const PackJob *job;
    Arena arena;
    int32_t width, height;
    uint8_t *pixels; /* Colours, or PIXEL_CLEAR. */
    Error *error;
} Picture;

/* Sets the pixels that only tint, and makes them opaque in the PNG so that their colours match. */
static void find_tints(Picture *picture, PngImage *png)
{
    for (int32_t i = 0; i < png->width * png->height; i++) {
        if (png->pixels[i] >> 24 == TINT_ALPHA) {
            picture->pixels[i] = PIXEL_CLEAR;
            png->pixels[i] |= ARGB_OPAQUE;
        }
    }
}

static bool read_pixels(Picture *picture, Bytes file, bool may_be_clear)
{
    Error *error = picture->error;
    PngImage png;
    if (!png_decode(file, &picture->arena, &png, error)) {
        return false;
    }
    if (png.width != picture->width || png.height != picture->height) {
        return error_fail(error, "it is %d x %d, but must be %d x %d", png.width, png.height,
                          picture->width, picture->height);
    }
    picture->pixels = arena_alloc(&picture->arena, (size_t)png.width, (size_t)png.height);
    if (!picture->pixels) {
        return error_fail(error, "out of memory");
    }
    if (cosmo_entry_kind(picture->job->name) == KIND_MASKED_TILES) {
        find_tints(picture, &png);
    }
    PaletteMap map = {0};
    palette_map_forget(&map);
    memcpy(map.palette, cosmo_ega_colours, sizeof cosmo_ega_colours);
    memcpy(map.shown, cosmo_ega_colours, sizeof cosmo_ega_colours);
    MatchRule rule = {true, 0, picture->job->matches_colours ? COLOURS : 0};
    MappedImage image;
    if (!mapped_image_of_png(&png, &map, &rule, &picture->arena, &image, error)) {
        return false;
    }
    for (int32_t i = 0; i < png.width * png.height; i++) {
        if (image.pixels[i] != INDEX_CLEAR) {
            picture->pixels[i] |= (uint8_t)image.pixels[i];
        } else if (may_be_clear) {
            picture->pixels[i] = PIXEL_CLEAR;
        } else {
            return error_fail(error, "(%d, %d) is clear, but %s has no clear pixels", i % png.width,
                              i / png.width, picture->job->name);
        }
    }
    return true;
}

/* The picture's size must be set already. */
static bool read_picture(Picture *picture, const FoundFile *file, bool may_be_clear)
{
    return read_pixels(picture, file->bytes, may_be_clear) ||
           error_fail_in(picture->error, "%s", file->path);
}

/* One bit of each of eight pixels. Bit 4 is that of PIXEL_CLEAR, so it gives the mask. */
static uint8_t plane_byte(const uint8_t *pixels, int bit)
{
    unsigned byte = 0;
    for (int i = 0; i < TILE_PIXELS; i++) {
        byte = byte << 1 | (pixels[i] >> bit & 1U);
    }
    return (uint8_t)byte;
}

static void pack_tiles(const Picture *picture, Rect area, TileKind kind, Writer *out)
{
    for (int32_t top = area.y; top < area.y + area.height; top += TILE_PIXELS) {
        for (int32_t left = area.x; left < area.x + area.width; left += TILE_PIXELS) {
            for (int32_t y = top; y < top + TILE_PIXELS; y++) {
                const uint8_t *run = &picture->pixels[y * picture->width + left];
                uint8_t mask = plane_byte(run, PLANES);
                if (kind != TILE_SOLID) {
                    writer_u8(out, kind == TILE_GLYPH ? (uint8_t)~mask : mask);
                }
                for (int plane = 0; plane < PLANES; plane++) {
                    writer_u8(out, plane_byte(run, plane));
                }
            }
        }
    }
}

static void pack_whole_planes(const Picture *picture, Writer *out)
{
    for (int plane = 0; plane < PLANES; plane++) {
        for (int32_t i = 0; i < picture->width * picture->height; i += TILE_PIXELS) {
            writer_u8(out, plane_byte(&picture->pixels[i], plane));
        }
    }
}

bool cosmo_pack_picture(const PackJob *job, Writer *out, Error *error)
{
    TileLayout layout = cosmo_tile_layout(cosmo_entry_kind(job->name));
    Picture picture = {job, .width = PICTURE_WIDTH, .height = PICTURE_HEIGHT, .error = error};
    if (layout.columns > 0) {
        picture.width = layout.columns * TILE_PIXELS;
        picture.height = layout.rows * TILE_PIXELS;
    }
    FoundFile file;
    bool ok = cosmo_read_input(job, ".png", &picture.arena, &file, error) &&
              read_picture(&picture, &file, layout.kind != TILE_SOLID);
    if (ok && layout.columns > 0) {
        pack_tiles(&picture, (Rect){0, 0, picture.width, picture.height}, layout.kind, out);
    } else if (ok) {
        pack_whole_planes(&picture, out);
    }
    arena_free(&picture.arena);
    return ok;
}

static bool area_differs(const Picture *picture, const uint8_t *other, Rect area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        int32_t start = y * picture->width + area.x;
        if (memcmp(&picture->pixels[start], &other[start], (size_t)area.width) != 0) {
            return true;
        }
    }
    return false;
}

/* Sprites share frames, so only a frame that was changed is written: the other sprite's strip would
 * otherwise put it back. */
static bool pack_strip(Picture *picture, const FoundFile *file, const Strip *strip, Bytes original,
                       uint8_t *images)
{
    picture->width = strip->width;
    picture->height = strip->height;
    size_t size = (size_t)strip->width * (size_t)strip->height;
    uint8_t *before = arena_alloc(&picture->arena, size, 1);
    if (!before) {
        return error_fail(picture->error, "%s: out of memory", file->path);
    }
    memset(before, PIXEL_CLEAR, size);
    cosmo_unpack_strip(strip, original, before);
    bool ok = read_picture(picture, file, true);
    for (size_t i = 0; ok && i < strip->frame_count; i++) {
        Rect area = strip->frames[i].area;
        size_t position = strip->frames[i].position;
        Writer tiles = {0};
        if (area_differs(picture, before, area)) {
            pack_tiles(picture, area, TILE_MASKED, &tiles);
        }
        if (area_differs(picture, before, (Rect){area.x, 0, area.width, area.y})) {
            ok = error_fail(picture->error,
                            "%s: frame %zu is drawn above its %d rows, and cannot grow", file->path,
                            i, area.height);
        } else if (tiles.failed || (tiles.size > 0 && position + tiles.size > original.size)) {
            ok = error_fail(picture->error, "%s: frame %zu lies past the end of the original",
                            file->path, i);
        } else if (tiles.size > 0) {
            memcpy(images + position, tiles.data, tiles.size);
        }
        writer_free(&tiles);
    }
    return ok;
}

static bool pack_strips(Picture *picture, const FileSet *strips, Writer *out)
{
    const PackJob *job = picture->job;
    const SheetFiles *sheet = cosmo_sheet_named(job->name);
    Error *error = picture->error;
    Bytes original;
    Bytes words;
    SpriteIndex index;
    if (!cosmo_read_original(job, sheet->images, &picture->arena, &original, error) ||
        !cosmo_read_original(job, sheet->index, &picture->arena, &words, error)) {
        return false;
    }
    if (!cosmo_index_read(words, &index, error)) {
        return error_fail_in(error, "%s", sheet->index);
    }
    uint8_t *images = arena_copy(&picture->arena, original.data, original.size);
    int stem = (int)strcspn(sheet->images, ".");
    bool has_strip = false;
    for (size_t sprite = 0; images && sprite < index.sprite_count; sprite++) {
        char name[PATH_MAX_BYTES];
        text_format(name, sizeof name, "%.*s-%03zu.png", stem, sheet->images, sprite);
        if (!file_set_has(strips, name)) {
            continue;
        }
        Strip strip;
        FoundFile file;
        has_strip = true;
        if (!cosmo_lay_out_strip(&index, sprite, &strip, error) ||
            !file_set_read(strips, name, &picture->arena, &file, error) ||
            !pack_strip(picture, &file, &strip, original, images)) {
            return false;
        }
    }
    if (!has_strip) {
        return error_fail(error, "%s: it has no picture named as %.*s-000.png is", job->input, stem,
                          sheet->images);
    }
    writer_put(out, images, original.size);
    return true;
}

bool cosmo_pack_sprites(const PackJob *job, Writer *out, Error *error)
{
    if (!file_is_folder(job->input)) {
        return error_fail(error, "%s: name the folder that has the sprites' pictures", job->input);
    }
    Picture picture = {job, .error = error};
    FileSet strips = {0};
    bool ok = file_set_add(&strips, job->input, error) && pack_strips(&picture, &strips, out);
    file_set_free(&strips);
    arena_free(&picture.arena);
    return ok;
}
