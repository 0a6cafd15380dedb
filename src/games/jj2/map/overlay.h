/* overlay.h: what play has done to the map. It is part of the state, and keyed by position.
 *
 * Everything in it is sparse: an untouched map costs nothing to copy, hash or save. terrain.h
 * reads the map through it.
 */
#pragma once

#include "game_api/region.h"
#include "games/jj2/map/map.h"

/* A layer of the stage, a column and a row. Keys sort in that order. */
typedef uint32_t CellKey;
enum { CELL_KEY_AXIS_BITS = 10, CELL_KEY_LAYER_SHIFT = 2 * CELL_KEY_AXIS_BITS };
enum { CELL_KEY_PLACES = 1 << CELL_KEY_LAYER_SHIFT };

static inline CellKey cell_key(size_t layer, int32_t column, int32_t row)
{
    return (CellKey)layer << CELL_KEY_LAYER_SHIFT | (CellKey)column << CELL_KEY_AXIS_BITS |
           (CellKey)row;
}

static inline size_t cell_key_layer(CellKey key)
{
    return key >> CELL_KEY_LAYER_SHIFT;
}

static inline TilePos cell_key_position(CellKey key)
{
    const CellKey axis = (1U << CELL_KEY_AXIS_BITS) - 1;
    return (TilePos){(int16_t)(key >> CELL_KEY_AXIS_BITS & axis), (int16_t)(key & axis)};
}

/* What has become of the event in a cell. */
enum {
    CELL_PROGRESS = 0x1F, /* A block's frame. */
    CELL_KEPT = 0x20,     /* Gone before the last checkpoint, so a death does not restore it. */
    CELL_AWAKE = 0x40,    /* Its actor is in the pool. */
    CELL_GONE = 0x80,
};

/* A cell's key, with 0 for the layer, above a status that is not 0. */
typedef uint32_t CellMark;
enum { CELL_STATUS_BITS = 8 };

static inline TilePos mark_position(CellMark mark)
{
    return cell_key_position(mark >> CELL_STATUS_BITS);
}

static inline uint8_t mark_status(CellMark mark)
{
    return (uint8_t)mark;
}

/* A cell that no longer holds the level's own tile, or its own event. */
typedef struct {
    CellKey key;
    Event event; /* Only in the sprite layer. */
    Jj2Tile tile;
    bool has_tile, has_event;
} CellChange;

enum { SWITCH_COUNT = 32 };

/* A tile's mask, if it is no longer the tileset's. */
typedef struct {
    uint32_t is_set;
    Jj2Bitmap plain, mirrored;
} TileMask;

/* The part of a Jj2Layer that play may change. */
typedef struct {
    Fix offset_x, offset_y, ratio_x, ratio_y, drift_x, drift_y;
    uint32_t fade_colour;
    uint8_t flags, texture_style;
    uint8_t scroll_x, scroll_y, draw_mode, draw_parameter;
    bool hidden;
    bool is_unlisted;       /* A script has left it out of the order. */
    uint16_t place;         /* In a script's order, from 1 at the front; 0 keeps the stage's. */
    uint16_t width, height; /* Of a spare layer that a script has taken. Otherwise 0. */
} LayerSettings;

typedef struct {
    uint32_t switches;
    uint32_t switch_ticks[SWITCH_COUNT]; /* When each last changed, plus 1; or 0. */
    Region marks;                        /* CellMark, in order. */
    Region changes;                      /* CellChange, in order of key. */
    Region masks;                        /* TileMask, by tile, as far as the last that is set. */
    /* These two are empty until play changes them, and then whole. */
    Region layers;  /* LayerSettings for each layer of the stage. */
    Region palette; /* 0x00RRGGBB */
} Overlay;

/* ---- What has become of events ---- */

/* CELL_ bits; 0 outside the map. */
uint8_t jj2_cell_status(const Overlay *overlay, int32_t column, int32_t row);
/* For a cell that holds an event: the overlay has room for all of those. */
void jj2_set_cell_status(Overlay *overlay, int32_t column, int32_t row, uint8_t status);
void jj2_add_cell_status(Overlay *overlay, int32_t column, int32_t row, uint8_t bits);
/* Gives every cell whose status is not 0 the one that `revise` returns. */
void jj2_revise_cell_statuses(Overlay *overlay,
                              uint8_t (*revise)(const void *context, TilePos cell, uint8_t status),
                              const void *context);

/* ---- Tiles and events ---- */

/* NULL for a cell that is as the level has it. */
const CellChange *jj2_find_change(const Overlay *overlay, CellKey key);

/* These are false, and change nothing, outside the layer or when the overlay is full; and so is a
 * tile that names an animation which the level lacks. A death does not undo them. */
bool jj2_set_tile(const Map *map, Overlay *overlay, size_t layer, int32_t column, int32_t row,
                  Jj2Tile tile);
/* An event of another number starts afresh, whatever had become of the old one. */
bool jj2_set_event(const Map *map, Overlay *overlay, int32_t column, int32_t row, Event event);

/* False in a level that has no room for it. It counts only after jj2_map_let_masks_change. */
bool jj2_set_tile_mask(Overlay *overlay, Jj2Tile tile, const Jj2Bitmap *mask);

/* For a plain tile; being upside down is left to the caller. */
static inline const Jj2Bitmap *jj2_tile_mask(const Map *map, const Overlay *overlay, Jj2Tile tile)
{
    if ((tile & JJ2_TILE_NUMBER) < overlay->masks.count) {
        const TileMask *own =
            (const TileMask *)region_const_items(&overlay->masks) + (tile & JJ2_TILE_NUMBER);
        if (own->is_set) {
            return tile & JJ2_TILE_MIRRORED ? &own->mirrored : &own->plain;
        }
    }
    return &map->masks[jj2_collision_of_tile(map, tile)];
}

/* The stage's layer of that index. The sprite layer has its tiles here even if it is hidden. */
static inline const Jj2Layer *jj2_map_layer(const Map *map, size_t layer)
{
    const Jj2Stage *stage = map->stage;
    return layer == stage->sprite_layer ? &stage->level.layers[JJ2_SPRITE_LAYER]
                                        : stage->layers[layer];
}

static inline bool jj2_layer_has_cell(const Jj2Layer *layer, int32_t column, int32_t row)
{
    return layer->tiles && (uint32_t)column < (uint32_t)layer->width &&
           (uint32_t)row < (uint32_t)layer->height;
}

/* ---- Layer settings and the palette ---- */

LayerSettings jj2_settings_of_layer(const Jj2Layer *layer);
LayerSettings jj2_layer_settings(const Map *map, const Overlay *overlay, size_t layer);
LayerSettings *jj2_edit_layer_settings(const Map *map, Overlay *overlay, size_t layer);
/* The indices of the layers that are drawn, from the front; and how many there are. */
size_t jj2_layer_order(const Map *map, const Overlay *overlay, uint16_t order[JJ2_MLLE_MAX_LAYERS]);

/* JJ2_PALETTE_SIZE colours. */
const uint32_t *jj2_current_palette(const Map *map, const Overlay *overlay);
uint32_t *jj2_edit_palette(const Map *map, Overlay *overlay);

/* Checks what a loaded overlay's field ranges cannot. */
bool jj2_overlay_check(const Map *map, const Overlay *overlay, Error *error);
