#include "games/jj2/formats/mlle.h"

#include <string.h>

/* The versions that added each part. */
enum { SINCE_LAYERS = 0x102, SINCE_TILES = 0x103, SINCE_WEAPONS = 0x105, SINCE_STYLES = 0x106 };

enum {
    RGB_PALETTE_BYTES = 3 * JJ2_PALETTE_SIZE,
    RGB_MASK = 0xFFFFFF,
    EARLY_RECOLOURING_COUNT = 11,
    TRUE_COLOUR_TILE = 0x2000,
};

typedef struct {
    Reader r;
    Arena *arena;
    Jj2Mlle *mlle;
} TailReader;

static Fix read_float_as_fix(Reader *r)
{
    uint32_t bits = reader_u32le(r);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    if (value > INT16_MIN && value < INT16_MAX) {
        return (Fix)((double)value * FIX_ONE);
    }
    return value < 0 ? -JJ2_NO_WATER : JJ2_NO_WATER;
}

static Bytes read_name(Reader *r)
{
    return reader_bytes(r, reader_varint(r));
}

/* Room for `count` items, each of which takes at least a byte of what is left. */
static void *new_items(TailReader *in, size_t *count, size_t item_size)
{
    void *items =
        *count <= reader_remaining(&in->r) ? arena_alloc(in->arena, *count, item_size) : NULL;
    if (!items) {
        in->r.failed = true;
        *count = 0;
    }
    return items;
}

static void read_settings(Reader *r, Jj2PlusSettings *settings)
{
    settings->weather.on = reader_u8(r) != 0;
    settings->weather.outdoors_only = reader_u8(r) != 0;
    settings->weather.strength = reader_u8(r);
    settings->weather.kind = reader_u8(r) & 3;
    settings->coins_become_gems = reader_u8(r) != 0;
    settings->crates_read_where_they_land = reader_u8(r) != 0;
    settings->echo = reader_i32le(r);
    settings->darkness_colour = reader_u32le(r) & RGB_MASK;
    settings->water.speed = read_float_as_fix(r);
    settings->water.behaviour = reader_u8(r);
    settings->water.layer = reader_i32le(r);
    settings->water.lighting = reader_u8(r);
    settings->water.level = read_float_as_fix(r);
    settings->water.colours[0] = reader_u32le(r) & RGB_MASK;
    settings->water.colours[1] = reader_u32le(r) & RGB_MASK;
}

static void read_colours(TailReader *in)
{
    Reader *r = &in->r;
    Jj2Mlle *mlle = in->mlle;
    bool has_styles = mlle->version >= SINCE_STYLES;
    if (reader_u8(r)) {
        mlle->palette = reader_take(r, RGB_PALETTE_BYTES);
        reader_skip(r, has_styles); /* Whether dying undoes a script's changes to it. */
    }
    mlle->settings.palette_count = has_styles ? reader_u8(r) : 0;
    Jj2NamedPalette *palettes = new_items(in, &mlle->settings.palette_count, sizeof *palettes);
    mlle->settings.palettes = palettes;
    for (size_t i = 0; i < mlle->settings.palette_count; i++) {
        palettes[i].name = read_name(r);
        palettes[i].colours = reader_take(r, RGB_PALETTE_BYTES);
    }
    size_t count = mlle->version >= SINCE_WEAPONS ? JJ2_RECOLOURING_COUNT : EARLY_RECOLOURING_COUNT;
    for (size_t i = 0; i < count; i++) {
        mlle->settings.recolourings[i] = reader_u8(r) ? reader_take(r, JJ2_PALETTE_SIZE) : NULL;
    }
}

static void read_tilesets(TailReader *in)
{
    enum { AS_IT_IS, REMAPPED, OWN_COLOURS, OTHER_COLOURS };
    Reader *r = &in->r;
    Jj2Mlle *mlle = in->mlle;
    mlle->tileset_count = reader_u8(r);
    mlle->tilesets = new_items(in, &mlle->tileset_count, sizeof *mlle->tilesets);
    for (size_t i = 0; i < mlle->tileset_count; i++) {
        Jj2MlleTileset *tileset = &mlle->tilesets[i];
        Reader name = reader_open(read_name(r));
        r->failed |= name.size > JJ2_MLLE_NAME_BYTES;
        reader_text(&name, tileset->name, r->failed ? 0 : name.size);
        tileset->first_tile = reader_u16le(r);
        tileset->tile_count = reader_u16le(r);
        uint8_t mode = reader_u8(r);
        r->failed |= mode > OTHER_COLOURS;
        tileset->true_colour = mode >= OWN_COLOURS;
        tileset->index_map = mode == REMAPPED ? reader_take(r, JJ2_PALETTE_SIZE) : NULL;
        if (mode == OTHER_COLOURS) {
            uint8_t palette = reader_u8(r);
            if (palette < mlle->settings.palette_count) {
                tileset->palette = mlle->settings.palettes[palette].colours;
            }
        }
    }
}

static void read_layer(Reader *r, uint32_t version, Jj2MlleLayer *layer)
{
    enum { FIRST_INNER_SURFACE = 3, INNER_SPEED_BYTES = 4 * 4 };
    Jj2LayerStyle *style = &layer->style;
    layer->number = (int)reader_i8(r);
    Bytes name = read_name(r);
    if (name.size > 0) {
        memcpy(layer->name, name.data,
               name.size < JJ2_MLLE_NAME_BYTES ? name.size : JJ2_MLLE_NAME_BYTES);
    }
    layer->hidden = reader_u8(r) != 0;
    style->draw_mode = reader_u8(r);
    style->draw_parameter = reader_u8(r);
    reader_skip(r, sizeof(int32_t)); /* The wobble's pace. */
    style->wobble = reader_i32le(r);
    layer->has_scroll_models = version >= SINCE_STYLES;
    if (layer->has_scroll_models) {
        style->scroll_x = reader_u8(r);
        style->scroll_y = reader_u8(r);
        style->has_inner_surface = reader_u8(r) >= FIRST_INNER_SURFACE;
        bool fades = reader_u8(r) != 0;
        Fix fade_x = read_float_as_fix(r);
        Fix fade_y = read_float_as_fix(r);
        layer->has_own_fade = !fades || fade_x != FIX_HALF || fade_y != FIX_HALF;
        reader_skip(r, INNER_SPEED_BYTES);
        int8_t texture = reader_i8(r);
        style->stock_texture = texture < 0 ? 0 : (uint8_t)texture;
        style->texture =
            texture < 0 ? reader_take(r, JJ2_TEXTURE_PIXELS * JJ2_TEXTURE_PIXELS) : NULL;
    }
}

static void read_layers(TailReader *in)
{
    Jj2Mlle *mlle = in->mlle;
    mlle->layer_count = reader_u32le(&in->r);
    in->r.failed |= mlle->layer_count > JJ2_MLLE_MAX_LAYERS;
    mlle->layers = new_items(in, &mlle->layer_count, sizeof *mlle->layers);
    unsigned seen = 0;
    for (size_t i = 0; i < mlle->layer_count && !in->r.failed; i++) {
        read_layer(&in->r, mlle->version, &mlle->layers[i]);
        int number = mlle->layers[i].number;
        unsigned bit = number >= 0 && number < JJ2_LAYER_COUNT ? 1U << number : 0;
        in->r.failed |= number >= JJ2_LAYER_COUNT || seen & bit;
        seen |= bit;
    }
    in->r.failed |= !(seen & 1U << JJ2_SPRITE_LAYER);
}

static Jj2MlleTile *read_tiles(TailReader *in, bool are_pictures, size_t *count)
{
    *count = reader_u16le(&in->r);
    Jj2MlleTile *tiles = new_items(in, count, sizeof *tiles);
    for (size_t i = 0; i < *count; i++) {
        uint16_t code = reader_u16le(&in->r);
        tiles[i].tile = code & JJ2_TILE_NUMBER;
        tiles[i].true_colour = are_pictures && code & TRUE_COLOUR_TILE;
        tiles[i].pixels =
            reader_take(&in->r, tiles[i].true_colour ? 4 * JJ2_TILE_AREA : JJ2_TILE_AREA);
    }
    return tiles;
}

static Jj2WeaponSettings read_weapon_settings(Reader *r)
{
    enum { ENDLESS = 1, REPLENISHES = 2 };
    Jj2WeaponSettings settings = {0};
    settings.most = (int16_t)int_clamp(reader_i32le(r), JJ2_USUAL_MOST_AMMO, INT16_MAX);
    settings.bird = (uint8_t)int_min(reader_u8(r), JJ2_BIRD_FIRES_POWERED);
    settings.is_in_crates = reader_u8(r) != 0;
    settings.gems_lost[0] = reader_u8(r);
    settings.gems_lost[1] = reader_u8(r);
    uint8_t supply = reader_u8(r);
    settings.is_endless = supply & ENDLESS;
    settings.replenishes = supply & REPLENISHES;
    return settings;
}

static void read_weapons(Reader *r, Jj2Mlle *mlle)
{
    enum { FIRST_WITH_CRATE = 7, PEPPER_SPRAY = 8, LAST_AREA_EVENT = 32 };
    for (int weapon = 1; weapon <= JJ2_WEAPON_SLOTS; weapon++) {
        bool custom = reader_u8(r) != 0;
        mlle->settings.weapons[weapon - 1] = read_weapon_settings(r);
        if (weapon >= FIRST_WITH_CRATE && reader_u8(r) > LAST_AREA_EVENT) {
            mlle->has_own_ammo_crates = true;
        }
        if (custom) {
            read_name(r);
            reader_skip(r, reader_u32le(r));
        } else if (weapon == PEPPER_SPRAY) {
            mlle->has_other_pepper = reader_u8(r) != 0;
        }
        mlle->has_custom_weapons |= custom;
    }
}

static void read_objects(TailReader *in, Jj2PlusSettings *settings)
{
    settings->object_count = reader_u16le(&in->r);
    Jj2OffGridObject *objects = new_items(in, &settings->object_count, sizeof *objects);
    for (size_t i = 0; i < settings->object_count; i++) {
        objects[i].x = reader_u16le(&in->r);
        objects[i].y = reader_u16le(&in->r);
        objects[i].event = reader_u32le(&in->r);
    }
    settings->objects = objects;
}

static void read_parts(TailReader *in)
{
    Jj2Mlle *mlle = in->mlle;
    read_settings(&in->r, &mlle->settings);
    read_colours(in);
    read_tilesets(in);
    if (mlle->version >= SINCE_LAYERS) {
        read_layers(in);
    }
    if (mlle->version >= SINCE_TILES) {
        mlle->pictures = read_tiles(in, true, &mlle->picture_count);
        mlle->masks = read_tiles(in, false, &mlle->mask_count);
    }
    if (mlle->version >= SINCE_STYLES) {
        reader_skip(&in->r, sizeof(int16_t)); /* For scripts. */
    }
    if (mlle->version >= SINCE_WEAPONS) {
        mlle->settings.has_weapons = true;
        read_weapons(&in->r, mlle);
    }
    if (mlle->version >= SINCE_STYLES) {
        read_objects(in, &mlle->settings);
    }
}

static bool set_defaults(Arena *arena, Jj2Mlle *mlle)
{
    static const uint8_t wobbles[JJ2_LAYER_COUNT] = {4, 3, 0, 0, 2, 2, 1, 1};
    *mlle = (Jj2Mlle){
        .settings = {.water = {.level = JJ2_NO_WATER, .speed = FIX_ONE, .layer = 1},
                     .coins_become_gems = true},
        .layers = ARENA_NEW(arena, Jj2MlleLayer, JJ2_LAYER_COUNT),
        .layer_count = JJ2_LAYER_COUNT,
    };
    for (int i = 0; mlle->layers && i < JJ2_LAYER_COUNT; i++) {
        mlle->layers[i].number = i;
        mlle->layers[i].style.wobble = wobbles[i];
    }
    return mlle->layers != NULL;
}

bool jj2_mlle_read(Bytes tail, Arena *arena, Jj2Mlle *mlle, Error *error)
{
    if (!set_defaults(arena, mlle)) {
        return error_fail(error, "out of memory");
    }
    Reader r = reader_open(tail);
    if (!reader_match(&r, "MLLE", JJ2_TAG_BYTES)) {
        return true;
    }
    mlle->version = reader_u32le(&r);
    if (jj2_mlle_is_unsupported(mlle)) {
        return true;
    }
    size_t packed_size = reader_u32le(&r);
    Jj2Stream stream = {.size = reader_u32le(&r)};
    stream.packed = reader_bytes(&r, packed_size);
    const uint8_t *plain = jj2_stream_unpack(stream, "MLLE's additions", arena, error);
    if (!plain) {
        return false;
    }
    TailReader in = {.r = reader_open((Bytes){plain, stream.size}), .arena = arena, .mlle = mlle};
    read_parts(&in);
    return !in.r.failed ||
           error_fail(error, "damaged: cannot read MLLE's additions past byte %zu", in.r.pos);
}
