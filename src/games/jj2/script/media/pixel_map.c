/* pixel_map.c: jjPIXELMAP. Its bytes are its width and height, then its rows. */
#include "games/jj2/script/media/media.h"

#include <string.h>

enum {
    HEADER_BYTES = 2 * sizeof(uint32_t),
    TEXTURE_AREA = JJ2_TEXTURE_PIXELS * JJ2_TEXTURE_PIXELS
};

PixelMap jj2_pixel_map(const AsCall *call, AsValue map)
{
    uint32_t *size = as_data(call->vm, map.ref);
    bool is_whole = size[0] <= JJ2_MAX_FRAME_SIDE && size[1] <= JJ2_MAX_FRAME_SIDE &&
                    (size_t)size[0] * size[1] <= as_size(call->vm, map.ref) - HEADER_BYTES;
    return (PixelMap){(uint8_t *)(size + 2), is_whole ? size[0] : 0, is_whole ? size[1] : 0};
}

static PixelMap own_map(const AsCall *call)
{
    return jj2_pixel_map(call, call->self);
}

static size_t area_of(PixelMap map)
{
    return (size_t)map.width * map.height;
}

/* Gives it this size, with `spare` more bytes after its rows. False once it has raised. */
static bool reshape(AsCall *call, uint32_t width, uint32_t height, size_t spare)
{
    if (width > JJ2_MAX_FRAME_SIDE || height > JJ2_MAX_FRAME_SIDE) {
        as_raise(call->vm, "a jjPIXELMAP is at most %d pixels each way", JJ2_MAX_FRAME_SIDE);
        return false;
    }
    size_t area = (size_t)width * height;
    if (!as_charge(call->vm, area / 4) ||
        !as_resize(call->vm, call->self.ref, HEADER_BYTES + area + spare)) {
        return false;
    }
    uint32_t *size = as_data(call->vm, call->self.ref);
    size[0] = width;
    size[1] = height;
    return true;
}

/* ---- Making one ---- */

static void make_clear(AsCall *call)
{
    reshape(call, call->args[0].u, call->args[1].u, 0);
}

static void make_from_frame(AsCall *call)
{
    Jj2Frame frame = jj2_gallery_frame(gallery_for(call), call->args[0].u - 1).frame;
    if (reshape(call, frame.width, frame.height, 0) && frame.pixels) {
        memcpy(own_map(call).pixels, frame.pixels, area_of(own_map(call)));
    }
}

static void make_from_tile(AsCall *call)
{
    if (reshape(call, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS, 0)) {
        ScriptHost *host = host_of(call);
        jj2_script_tile_pixels(host, jj2_tile_of_script(host, call->args[0].u),
                               own_map(call).pixels);
    }
}

/* The row's `data` is whether the layer is a handle. */
static void make_from_layer(AsCall *call)
{
    const AsValue *args = call->args;
    size_t layer = 0;
    bool is_known = call->binding->data ? jj2_script_layer_of_handle(call, args[4], &layer)
                                        : jj2_script_layer_of_number(call, args[4].i, &layer);
    if (!is_known || !reshape(call, args[2].u, args[3].u, 0)) {
        return;
    }
    PixelMap map = own_map(call);
    Rect area = {int_clamp(args[0].i, 0, INT16_MAX), int_clamp(args[1].i, 0, INT16_MAX),
                 (int32_t)map.width, (int32_t)map.height};
    for (int32_t top = area.y / TILE * TILE; top < area.y + area.height; top += TILE) {
        for (int32_t left = area.x / TILE * TILE; left < area.x + area.width; left += TILE) {
            uint8_t tile[JJ2_TILE_AREA];
            jj2_script_tile_pixels(
                host_of(call),
                jj2_tile_held(&world_of(call)->terrain, layer, left / TILE, top / TILE), tile);
            Rect part = rect_overlap(area, (Rect){left, top, TILE, TILE});
            for (int32_t y = part.y; y < part.y + part.height; y++) {
                memcpy(&map.pixels[(y - area.y) * area.width + part.x - area.x],
                       &tile[(y - top) * TILE + part.x - left], (size_t)part.width);
            }
        }
    }
}

static void make_from_file(AsCall *call)
{
    Bytes name = as_text(call->vm, call->args[0]);
    const PngImage *image = jj2_script_art_file(world_of(call)->assets, name)->image;
    if (!image) {
        jj2_script_report(host_of(call), "%.*s is missing, or is no PNG file", (int)name.size,
                          (const char *)name.data);
        reshape(call, 1, 1, 0);
        return;
    }
    if (!reshape(call, (uint32_t)image->width, (uint32_t)image->height, 0)) {
        return;
    }
    PixelMap map = own_map(call);
    const uint32_t *palette = jj2_palette_colours(call, call->args[1]);
    for (size_t i = 0; i < area_of(map); i++) {
        if (image->pixels[i] >> 24 < call->args[2].u) {
            continue;
        }
        if (image->indices) {
            map.pixels[i] = image->indices[i];
        } else if (i > 0 && image->pixels[i] == image->pixels[i - 1]) {
            map.pixels[i] = map.pixels[i - 1];
        } else if (as_charge(call->vm, JJ2_PALETTE_SIZE / 2)) {
            map.pixels[i] = jj2_nearest_colour(palette, image->pixels[i]);
        } else {
            return;
        }
    }
}

/* ---- Reading and changing ---- */

static void get_width(AsCall *call)
{
    call->result.u = own_map(call).width;
}

static void get_height(AsCall *call)
{
    call->result.u = own_map(call).height;
}

/* The row's `data` is whether it gives the pixel itself, and not a reference. */
static void index_pixel(AsCall *call)
{
    PixelMap map = own_map(call);
    uint32_t x = call->args[0].u;
    uint32_t y = call->args[1].u;
    if (x >= map.width || y >= map.height) {
        as_raise(call->vm, "pixel %u,%u is outside a map of %u by %u", x, y, map.width, map.height);
        return;
    }
    uint32_t at = y * map.width + x;
    call->result = call->binding->data ? as_uint(map.pixels[at])
                                       : as_byte_reference(call->self.ref, HEADER_BYTES + at);
}

/* The new picture, as a view of a part of the old one. */
typedef struct {
    Rect from;
    uint32_t width, height;
    bool is_transposed, is_mirrored, is_upside_down;
    uint8_t outside; /* The colour beyond the old picture's edges. */
} Remaking;

static void remake(AsCall *call, Remaking how)
{
    PixelMap old = own_map(call);
    if (how.width == 0 || how.height == 0 || !reshape(call, how.width, how.height, area_of(old))) {
        return;
    }
    PixelMap map = own_map(call);
    old.pixels = memmove(map.pixels + area_of(map), map.pixels, area_of(old));
    for (uint32_t y = 0; y < map.height; y++) {
        for (uint32_t x = 0; x < map.width; x++) {
            uint32_t across = how.is_transposed ? y : x * (uint32_t)how.from.width / map.width;
            uint32_t down = how.is_transposed ? x : y * (uint32_t)how.from.height / map.height;
            across = how.is_mirrored ? old.width - 1 - across : across + (uint32_t)how.from.x;
            down = how.is_upside_down ? old.height - 1 - down : down + (uint32_t)how.from.y;
            bool is_inside = across < old.width && down < old.height;
            map.pixels[y * map.width + x] =
                is_inside ? old.pixels[down * old.width + across] : how.outside;
        }
    }
    reshape(call, how.width, how.height, 0);
}

static Remaking cut_to(Rect part)
{
    return (Remaking){.from = part,
                      .width = (uint32_t)int_max(part.width, 0),
                      .height = (uint32_t)int_max(part.height, 0)};
}

static Rect whole(const AsCall *call)
{
    return (Rect){0, 0, (int32_t)own_map(call).width, (int32_t)own_map(call).height};
}

static void add_borders(AsCall *call)
{
    int32_t sides[4];
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        sides[i] = int_clamp(call->args[i].i, -JJ2_MAX_FRAME_SIDE, JJ2_MAX_FRAME_SIDE);
    }
    Rect all = whole(call);
    Remaking how = cut_to((Rect){-sides[0], -sides[1], all.width + sides[0] + sides[2],
                                 all.height + sides[1] + sides[3]});
    how.outside = (uint8_t)call->args[4].u;
    remake(call, how);
}

static void crop(AsCall *call)
{
    const AsValue *args = call->args;
    PixelMap map = own_map(call);
    if ((uint64_t)args[0].u + args[2].u <= map.width &&
        (uint64_t)args[1].u + args[3].u <= map.height) {
        remake(call, cut_to((Rect){args[0].i, args[1].i, args[2].i, args[3].i}));
    }
}

static void flip(AsCall *call)
{
    Remaking how = cut_to(whole(call));
    how.is_mirrored = x_scale_of_direction(call->args[0].i) < 0;
    how.is_upside_down = y_scale_of_direction(call->args[0].i) < 0;
    remake(call, how);
}

static void resize(AsCall *call)
{
    if (area_of(own_map(call)) > 0) {
        remake(call, (Remaking){
                         .from = whole(call), .width = call->args[0].u, .height = call->args[1].u});
    }
}

static void rotate(AsCall *call)
{
    PixelMap map = own_map(call);
    remake(call, (Remaking){.width = map.height,
                            .height = map.width,
                            .is_transposed = true,
                            .is_upside_down = true});
}

Rect jj2_pixel_map_bounds(PixelMap map, Rect area, uint8_t colour)
{
    Box box = {INT32_MAX, INT32_MAX, -1, -1};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (map.pixels[y * (int32_t)map.width + x] != colour) {
                box = box_around_both(box, (Box){x, y, x, y});
            }
        }
    }
    if (box.right < 0) {
        return (Rect){0};
    }
    return (Rect){box.left, box.top, box.right - box.left + 1, box.bottom - box.top + 1};
}

/* The row's `data` is how many `&out` parameters come first. */
static void trim(AsCall *call)
{
    size_t told = call->binding->data;
    Rect all = whole(call);
    Rect kept = jj2_pixel_map_bounds(own_map(call), all, (uint8_t)call->args[told].u);
    int32_t cut[] = {kept.x, kept.y, all.width - kept.x - kept.width,
                     all.height - kept.y - kept.height};
    for (size_t i = 0; i < told; i++) {
        call->args[i] = as_int(kept.width > 0 ? cut[i] : cut[2 + i % 2]);
    }
    as_charge(call->vm, area_of(own_map(call)) / 4);
    remake(call, cut_to(kept.width > 0 ? kept : (Rect){0, 0, 1, 1}));
}

static void recolour(AsCall *call)
{
    PixelMap map = own_map(call);
    AsRef mapping = call->args[0].ref;
    if (as_array_length(call->vm, mapping) >= JJ2_PALETTE_SIZE &&
        as_charge(call->vm, area_of(map))) {
        for (size_t i = 0; i < area_of(map); i++) {
            map.pixels[i] = (uint8_t)as_array_get(call->vm, mapping, map.pixels[i]).u;
        }
    }
}

/* ---- Putting it to use ---- */

static void save_frame(AsCall *call)
{
    PixelMap map = own_map(call);
    uint32_t number = call->args[0].u - 1;
    StoredFrame shape = jj2_gallery_stored_frame(gallery_for(call), number);
    shape.width = (uint16_t)map.width;
    shape.height = (uint16_t)map.height;
    call->result.i = number < MAX_SCRIPT_FRAMES &&
                     jj2_script_save_frame(call, number, shape, map.pixels, map.width);
}

static void save_tile(AsCall *call)
{
    PixelMap map = own_map(call);
    uint32_t tile = call->args[0].u;
    if (map.width != JJ2_TILE_PIXELS || map.height != JJ2_TILE_PIXELS ||
        tile & SCRIPT_TILE_ANIMATED) {
        return;
    }
    uint8_t *kept = jj2_script_put(call, BLOB_TILE, tile & JJ2_TILE_NUMBER, JJ2_TILE_AREA);
    for (size_t i = 0; kept && i < JJ2_TILE_AREA; i++) {
        kept[i] = map.pixels[i ^ tile_flip_bits(tile)];
    }
    call->result.i = kept != NULL;
}

static void make_texture(AsCall *call)
{
    PixelMap map = own_map(call);
    size_t layer = 0;
    bool is_known = call->args[0].u ? jj2_script_layer_of_handle(call, call->args[0], &layer)
                                    : jj2_script_layer_of_number(call, JJ2_LAYER_COUNT, &layer);
    if (!is_known || map.width != JJ2_TEXTURE_PIXELS || map.height != JJ2_TEXTURE_PIXELS) {
        return;
    }
    uint8_t *kept = jj2_script_put(call, BLOB_TEXTURE, (uint32_t)layer, TEXTURE_AREA);
    if (kept) {
        memcpy(kept, map.pixels, TEXTURE_AREA);
    }
    call->result.i = kept != NULL;
}

static const AsBinding pixelmap_rows[] = {
    {"jjPIXELMAP(uint width, uint height)", make_clear},
    {"jjPIXELMAP(const jjANIMFRAME@ animFrame)", make_from_frame},
    {"jjPIXELMAP(TEXTURE::Texture texture)"},
    {"jjPIXELMAP(uint16 tileID = 0)", make_from_tile},
    {"jjPIXELMAP(uint left, uint top, uint width, uint height, uint layer = 4)", make_from_layer,
     NULL, false},
    {"jjPIXELMAP(uint left, uint top, uint width, uint height, const jjLAYER &in layer)",
     make_from_layer, NULL, true},
    {"jjPIXELMAP(const string &in filename, const jjPAL &in palette = jjPalette, uint8 threshold = "
     "1)",
     make_from_file},
    {"uint8& opIndex(uint x, uint y)", index_pixel},
    {"uint8 opIndex(uint x, uint y) const", index_pixel, NULL, true},
    {"const uint height", get_height},
    {"const uint width", get_width},
    {"jjPIXELMAP& addBorders(int left, int top, int right, int bottom, uint8 borderColor = 0)",
     add_borders},
    {"jjPIXELMAP& crop(uint left, uint top, uint width, uint height)", crop},
    {"jjPIXELMAP& flip(SPRITE::Direction directions)", flip},
    {"bool makeTexture(jjLAYER@ layer = null)", make_texture},
    {"jjPIXELMAP& recolor(const array<uint8> &in colorMapping)", recolour},
    {"jjPIXELMAP& resize(uint width, uint height)", resize},
    {"jjPIXELMAP& rotate()", rotate},
    {"bool save(uint16 tileID, bool hFlip = false) const", save_tile},
    {"bool save(jjANIMFRAME@ frame) const", save_frame},
    {"bool save(const string &in filename, const jjPAL &in palette = jjPalette) const"},
    {"jjPIXELMAP& trim(uint8 trimColor = 0)", trim},
    {"jjPIXELMAP& trim(uint &out left, uint &out top, uint &out right, uint &out bottom, uint8 "
     "trimColor = 0)",
     trim, NULL, 4},
};

static const AsHostType types[] = {
    {"jjPIXELMAP", AS_OBJECT, .size = HEADER_BYTES},
};

static const AsTable tables[] = {
    TABLE("jjPIXELMAP", pixelmap_rows),
};

const ScriptPart jj2_script_pixel_map_part = {PART_TABLES(tables), PART_TYPES(types)};
