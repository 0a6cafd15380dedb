/* map_fields.h: a level's settings as Tiled's custom properties. One table serves both ways,
 * and docs/makers/map-properties.md is made from it. */
#pragma once

#include "codecs/tiled/tiled.h"
#include "games/jj2/formats/level.h"

/* The names of two tilesets, and of a tileset's property. */
#define MAP_ANIMATIONS_TILESET "animations"
#define MAP_EVENTS_TILESET "events"
#define MAP_MASK_CHECKSUM "maskChecksum"

/* With this origin, Tiled scrolls a layer just as the game does: the middle of its smallest view.
 */
enum { MAP_PARALLAX_ORIGIN_X = 160, MAP_PARALLAX_ORIGIN_Y = 100 };

typedef enum {
    MAP_TEXT,       /* `size` bytes with its end. */
    MAP_FILE_NAME,  /* Likewise; in Tiled it may also be a file. */
    MAP_FLAG,       /* bool */
    MAP_NUMBER,     /* Unsigned, of `size` bytes. */
    MAP_BITS,       /* The bits `mask` of 32; shown as a flag if it is one bit. */
    MAP_FIX,        /* Fix */
    MAP_RATIO,      /* A Fix that is 1 unless given. */
    MAP_COLOUR,     /* 0x00RRGGBB */
    MAP_EDITION,    /* A level's version. */
    MAP_TILE_TABLE, /* Unsigned, `size` bytes for each tile; shown as "TILE:VALUE ...". */
    MAP_FRAMES,     /* A whole Jj2TileAnimation's frames; shown as "12 13h a0v". */
    MAP_OTHER,      /* Known, but read and written by the caller. */
} MapFieldKind;

typedef struct {
    const char *name; /* NULL ends a table. */
    MapFieldKind kind;
    size_t offset, size;
    uint32_t mask;
    const char *meaning; /* For the manual; NULL if the row before speaks for this one too. */
    bool is_rare;        /* It is written only where it is not zero, or for a ratio, not one. */
} MapField;

extern const MapField map_level_fields[], map_layer_fields[], map_animation_fields[];

/* Appends a <property> for each field of `record`. */
void map_fields_write(const MapField *fields, const void *record, int depth, Writer *out);

/* Where a reader's warnings go, and what they are about. Zeroed, it drops them. */
typedef struct {
    const Warnings *warnings;
    const char *path;
    char place[96];
    int32_t count;
} MapWarnings;

/* Names the part of the map that the warnings from now on are about. */
void map_warn_from(MapWarnings *warnings, const char *format, ...) PRINTF_LIKE(2);
void map_warn(MapWarnings *warnings, const char *format, ...) PRINTF_LIKE(2);

/* Sets the fields that `object` has properties for, and warns of the others. The error gives the
 * cause; the caller adds the place. */
bool map_fields_read(const MapField *fields, const json_t *object, MapWarnings *warnings,
                     void *record, Error *error);

/* The sum of map_corner_checksum over a tileset's collision shapes, whatever their order. */
uint32_t map_shapes_checksum(const json_t *tileset);
uint32_t map_corner_checksum(uint32_t tile, TiledPoint corner);
