/* tiles.c: jjTILE, whose handle is a tile as scripts number it plus one, and the tileset. */
#include "games/jj2/script/media/media.h"

#include <string.h>

static const Jj2Stage *stage_of(const ScriptHost *host)
{
    return &host->world->assets->stage;
}

Jj2Tile jj2_tile_of_script(const ScriptHost *host, uint32_t tile)
{
    bool exists = !(tile & SCRIPT_TILE_ANIMATED) ||
                  (tile & JJ2_TILE_NUMBER) < stage_of(host)->level.animation_count;
    return exists ? jj2_tile_of_script_id(tile) : 0;
}

static Jj2Tile shown_now(const ScriptHost *host, Jj2Tile tile)
{
    return jj2_tile_at_tick(&stage_of(host)->level, tile, host->world->state->tick);
}

/* A true-colour pixel takes the nearest index of `palette`. */
static uint8_t index_at(const Jj2TileArt *art, size_t at, const uint32_t *palette)
{
    if (!jj2_bitmap_has(&art->visible, (int32_t)(at % TILE), (int32_t)(at / TILE))) {
        return 0;
    }
    if (!art->true_colour) {
        return art->pixels[at];
    }
    const uint8_t *rgb = &art->pixels[4 * at];
    return jj2_nearest_colour(palette, COLOUR_RGB(rgb[0], rgb[1], rgb[2]));
}

void jj2_script_tile_pixels(const ScriptHost *host, Jj2Tile tile, uint8_t pixels[JJ2_TILE_AREA])
{
    const Jj2Tileset *tileset = &stage_of(host)->tileset;
    tile = shown_now(host, tile);
    uint32_t number = tile & JJ2_TILE_NUMBER;
    const uint8_t *edited = jj2_blob_of_size(regions_of(host), BLOB_TILE, number, JJ2_TILE_AREA);
    bool has_art = number < tileset->tile_count;
    bool is_dear = !edited && has_art && tileset->tiles[number].true_colour;
    if (!as_charge(host->vm, is_dear ? JJ2_TILE_AREA * JJ2_PALETTE_SIZE / 2 : JJ2_TILE_AREA) ||
        !(edited || has_art)) {
        memset(pixels, 0, JJ2_TILE_AREA);
        return;
    }
    for (size_t i = 0; i < JJ2_TILE_AREA; i++) {
        size_t at = i ^ tile_flip_bits(tile);
        pixels[i] = edited ? edited[at] : index_at(&tileset->tiles[number], at, tileset->palette);
    }
}

Jj2Bitmap jj2_script_tile_mask(const ScriptHost *host, Jj2Tile tile)
{
    tile = shown_now(host, tile);
    const Jj2Bitmap *upright =
        jj2_tile_mask(&host->world->assets->map, &host->world->state->overlay, tile);
    Jj2Bitmap mask;
    for (int32_t y = 0; y < TILE; y++) {
        mask.rows[y] = upright->rows[tile & JJ2_TILE_UPSIDE_DOWN ? TILE - 1 - y : y];
    }
    return mask;
}

static uint32_t tile_count(const ScriptHost *host)
{
    return (uint32_t)stage_of(host)->tileset.tile_count + jj2_media_of(host)->added_tiles;
}

static void get_tile_count(AsCall *call)
{
    call->result.u = tile_count(host_of(call));
}

static void add_tiles(AsCall *call)
{
    enum { NAME, FIRST, COUNT, MAPPING };
    const AsValue *args = call->args;
    ScriptHost *host = host_of(call);
    const Jj2Tileset *from =
        jj2_script_art_file(host->world->assets, as_text(call->vm, args[NAME]))->tileset;
    if (!from || (uint64_t)args[FIRST].u + args[COUNT].u > from->tile_count ||
        tile_count(host) + args[COUNT].u > JJ2_MAX_TILES) {
        return;
    }
    bool is_mapped =
        args[MAPPING].ref && as_array_length(call->vm, args[MAPPING].ref) >= JJ2_PALETTE_SIZE;
    for (uint32_t i = 0; i < args[COUNT].u; i++) {
        const Jj2TileArt *art = &from->tiles[args[FIRST].u + i];
        uint8_t *kept = jj2_script_put(call, BLOB_TILE, tile_count(host), JJ2_TILE_AREA);
        if (!kept) {
            return;
        }
        for (size_t at = 0; at < JJ2_TILE_AREA; at++) {
            uint8_t index = index_at(art, at, from->palette);
            kept[at] = is_mapped && index != 0
                           ? (uint8_t)as_array_get(call->vm, args[MAPPING].ref, index).u
                           : index;
        }
        jj2_set_tile_mask(&host->world->state->overlay, (Jj2Tile)tile_count(host), &art->solid);
        jj2_media_of(host)->added_tiles++;
    }
    call->result.i = true;
}

static void get_type(AsCall *call)
{
    if (jj2_index_is_within(call, 0, JJ2_MAX_TILES - 1)) {
        const uint8_t *edited =
            jj2_blob_of_size(regions_of(host_of(call)), BLOB_TILE_TYPE, call->args[0].u, 1);
        call->result.u =
            edited ? *edited : stage_of(host_of(call))->level.tile_types[call->args[0].u];
    }
}

static void set_type(AsCall *call)
{
    if (jj2_index_is_within(call, 0, JJ2_MAX_TILES - 1)) {
        uint8_t *kept = jj2_script_put(call, BLOB_TILE_TYPE, call->args[0].u, 1);
        if (kept) {
            *kept = (uint8_t)call->args[1].u;
        }
    }
}

static void get_static_tile(AsCall *call)
{
    call->result.u = shown_now(host_of(call), jj2_tile_of_script(host_of(call), call->args[0].u));
}

static void get_tileset_name(AsCall *call)
{
    const char *name = stage_of(host_of(call))->level.tileset;
    call->result = as_new_string(call->vm, name, strlen(name));
}

/* The row's `data` is added to the index. */
static void get_handle(AsCall *call)
{
    if (jj2_index_is_within(call, 0, UINT16_MAX)) {
        call->result.u = (call->args[0].u | (uint32_t)call->binding->data) + 1;
    }
}

static void get_id(AsCall *call)
{
    call->result.u = call->self.u - 1;
}

/* NULL for a plain tile. */
static const Jj2TileAnimation *animation_of(const AsCall *call)
{
    Jj2Tile tile = jj2_tile_of_script(host_of(call), call->self.u - 1);
    return tile & JJ2_TILE_ANIMATED
               ? &stage_of(host_of(call))->level.animations[tile & JJ2_TILE_NUMBER]
               : NULL;
}

static void get_speed(AsCall *call)
{
    call->result.u = animation_of(call) ? animation_of(call)->steps_per_second : 0;
}

static void get_frames(AsCall *call)
{
    const Jj2TileAnimation *animation = animation_of(call);
    call->result.ref = as_new_object(call->vm, as_result_type(call));
    for (size_t i = 0; call->result.ref && i < (animation ? animation->frame_count : 1U); i++) {
        as_array_append(
            call->vm, call->result.ref,
            as_uint(animation ? jj2_script_tile_id(animation->frames[i]) : call->self.u - 1));
    }
}

static const AsBinding tile_rows[] = {
    {"uint8 fps", get_speed},
    {"const uint16 tileID", get_id},
    {"array<uint16>@ getFrames() const", get_frames},
    {"bool setFrames(const array<uint16> &in frames, bool pingPong = false, uint16 wait = 0, "
     "uint16 randomWait = 0, uint16 pingPongWait = 0)"},
};

static const AsBinding global_rows[] = {
    {"jjTILE@ jjAnimatedTiles[int]", get_handle, NULL, SCRIPT_TILE_ANIMATED},
    {"const uint jjTileCount", get_tile_count},
    {"jjTILE@ jjTiles[int]", get_handle},
    {"const string jjTilesetFileName", get_tileset_name},
    {"uint8 jjTileType[int]", get_type, set_type},
    {"uint16 jjGetStaticTile(uint16 tileID)", get_static_tile},
    {"bool jjTilesFromTileset(const string &in filename, uint firstTileID, uint tileCount, const "
     "array<uint8>@ paletteColorMapping = null)",
     add_tiles},
};

static const AsHostType types[] = {
    {"jjTILE", AS_INDEX, .count = UINT16_MAX + 1},
};

static const AsTable tables[] = {
    TABLE("jjTILE", tile_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_tiles_part = {PART_TABLES(tables), PART_TYPES(types)};
