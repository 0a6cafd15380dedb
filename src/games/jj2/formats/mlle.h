/* mlle.h: what the MLLE editor appends to a level for JJ2+. stage.h applies it.
 *
 * Only version 0x106 was checked on real files. Errors give the cause; the caller adds the file's
 * name.
 */
#pragma once

#include "games/jj2/formats/level.h"
#include "games/jj2/formats/weapon_settings.h"

enum {
    JJ2_MLLE_FIRST_VERSION = 0x100,
    JJ2_MLLE_LAST_VERSION = 0x108,
    JJ2_MLLE_MAX_LAYERS = 256,
    JJ2_MLLE_NAME_BYTES = 127,
    JJ2_RECOLOURING_COUNT = 20,
    JJ2_NO_WATER = 0x7FFF * FIX_ONE, /* A water level below every map. */
};

/* What MLLE leaves in the event map at an off-grid object. */
#define JJ2_OFF_GRID_PLACEHOLDER 0xFFFFF3FEU

enum { JJ2_IN_WATER_BY_DEPTH, JJ2_IN_WATER_SWIM, JJ2_IN_WATER_LOW_GRAVITY };
enum { JJ2_WATER_UNLIT = 0, JJ2_WATER_LIT = 1, JJ2_WATER_LIT_BY_DEPTH = 3 };

typedef struct {
    uint16_t x, y; /* In pixels. */
    uint32_t event;
} Jj2OffGridObject;

/* One of the further palettes, which scripts ask for. */
typedef struct {
    Bytes name;
    const uint8_t *colours; /* 256 of red, green, blue. */
} Jj2NamedPalette;

typedef struct {
    struct {
        bool on, outdoors_only;
        uint8_t strength;
        uint8_t kind; /* Snow, flowers, rain, leaves. */
    } weather;
    struct {
        Fix level;           /* In pixels. */
        Fix speed;           /* Pixels a tick, when it rises or falls. */
        uint8_t behaviour;   /* JJ2_IN_WATER_... */
        uint8_t lighting;    /* JJ2_WATER_... */
        int32_t layer;       /* It is drawn over this one, numbered from 1 as in the editors. */
        uint32_t colours[2]; /* 0x00RRGGBB, top and bottom; if both are 0, the palette's. */
    } water;
    bool coins_become_gems; /* Those left over at a coin warp. */
    bool crates_read_where_they_land;
    int32_t echo;
    uint32_t darkness_colour; /* 0x00RRGGBB */
    /* Index maps for scenery sprites, in MLLE's order; NULL where there is none. */
    const uint8_t *recolourings[JJ2_RECOLOURING_COUNT];
    bool has_weapons; /* If not, they are as usual, and the next member is unset. */
    Jj2WeaponSettings weapons[JJ2_WEAPON_SLOTS];
    const Jj2OffGridObject *objects;
    size_t object_count;
    const Jj2NamedPalette *palettes;
    size_t palette_count;
} Jj2PlusSettings;

/* Tiles taken from another tileset, and numbered on from those before. */
typedef struct {
    char name[JJ2_MLLE_NAME_BYTES + 1];
    uint16_t first_tile, tile_count;
    const uint8_t *index_map; /* Or NULL. */
    bool true_colour;         /* They keep their own colours, whatever the level's palette. */
    const uint8_t *palette;   /* If so: 256 of red, green, blue in place of their own; or NULL. */
} Jj2MlleTileset;

typedef struct {
    int number; /* Which of the level's eight; negative for the next one of the side files. */
    char name[JJ2_MLLE_NAME_BYTES + 1];
    bool hidden;
    bool has_scroll_models;
    bool has_own_fade; /* Its texture does not fade, or not towards the middle of the view. */
    Jj2LayerStyle style;
} Jj2MlleLayer;

typedef struct {
    uint16_t tile;
    bool true_colour;
    const uint8_t *pixels; /* As in Jj2TileArt, with 0 for clear; a mask has 0 for empty. */
} Jj2MlleTile;

typedef struct {
    uint32_t version; /* 0 if the level has no additions. If unsupported, none of them is read. */
    Jj2PlusSettings settings;
    const uint8_t *palette; /* 256 of red, green, blue; or NULL. */
    Jj2MlleTileset *tilesets;
    size_t tileset_count;
    Jj2MlleLayer *layers; /* Front to back, the sprite layer among them. */
    size_t layer_count;
    Jj2MlleTile *pictures, *masks;
    size_t picture_count, mask_count;
    bool has_custom_weapons, has_own_ammo_crates, has_other_pepper;
} Jj2Mlle;

static inline bool jj2_mlle_is_unsupported(const Jj2Mlle *mlle)
{
    return mlle->version != 0 &&
           (mlle->version < JJ2_MLLE_FIRST_VERSION || mlle->version > JJ2_MLLE_LAST_VERSION);
}

/* Reads a level's `tail` into `arena`. Whatever it does not give is as in the original. */
bool jj2_mlle_read(Bytes tail, Arena *arena, Jj2Mlle *mlle, Error *error);

/* Appends the tiles that `wanted` takes from `other`. Both tilesets live in `arena`. */
bool jj2_mlle_add_tiles(const Jj2MlleTileset *wanted, const Jj2Tileset *other, Arena *arena,
                        Jj2Tileset *tileset, Error *error);
/* Puts in the level's own palette, pictures and masks, once every tileset is added. */
void jj2_mlle_replace_tiles(const Jj2Mlle *mlle, Jj2Tileset *tileset);
