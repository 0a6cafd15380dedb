/* mask_map.c: jjMASKMAP. It has a byte for each pixel of a tile. */
#include "games/jj2/script/media/media.h"

#include <string.h>

static uint8_t *own_pixels(const AsCall *call)
{
    return as_data(call->vm, call->self.ref);
}

static void make_filled(AsCall *call)
{
    memset(own_pixels(call), call->args[0].i != 0, JJ2_TILE_AREA);
}

static void make_from_tile(AsCall *call)
{
    ScriptHost *host = host_of(call);
    Jj2Bitmap mask = jj2_script_tile_mask(host, jj2_tile_of_script(host, call->args[0].u));
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        own_pixels(call)[i] = jj2_bitmap_has(&mask, i % TILE, i / TILE);
    }
    as_charge(call->vm, JJ2_TILE_AREA / 4);
}

/* The row's `data` is whether it gives the pixel itself, and not a reference. */
static void index_pixel(AsCall *call)
{
    uint32_t x = call->args[0].u;
    uint32_t y = call->args[1].u;
    if (x >= TILE || y >= TILE) {
        as_raise(call->vm, "pixel %u,%u is outside a tile", x, y);
        return;
    }
    uint32_t at = y * TILE + x;
    call->result =
        call->binding->data ? as_uint(own_pixels(call)[at]) : as_byte_reference(call->self.ref, at);
}

static void save(AsCall *call)
{
    uint32_t tile = call->args[0].u;
    uint8_t pixels[JJ2_TILE_AREA];
    for (size_t i = 0; i < JJ2_TILE_AREA; i++) {
        pixels[i] = own_pixels(call)[i ^ tile_flip_bits(tile)];
    }
    Jj2Bitmap mask = jj2_bitmap_of_pixels(pixels, false);
    call->result.i = !(tile & SCRIPT_TILE_ANIMATED) && as_charge(call->vm, JJ2_TILE_AREA) &&
                     jj2_set_tile_mask(&world_of(call)->state->overlay, (Jj2Tile)tile, &mask);
}

static const AsBinding maskmap_rows[] = {
    {"jjMASKMAP(bool filled = false)", make_filled},
    {"jjMASKMAP(uint16 tileID)", make_from_tile},
    {"bool& opIndex(uint x, uint y)", index_pixel},
    {"bool opIndex(uint x, uint y) const", index_pixel, NULL, true},
    {"bool save(uint16 tileID, bool hFlip = false) const", save},
};

static const AsHostType types[] = {
    {"jjMASKMAP", AS_OBJECT, .size = JJ2_TILE_AREA},
};

static const AsTable tables[] = {
    TABLE("jjMASKMAP", maskmap_rows),
};

const ScriptPart jj2_script_mask_map_part = {PART_TABLES(tables), PART_TYPES(types)};
