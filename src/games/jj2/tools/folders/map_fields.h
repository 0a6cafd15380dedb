/* map_fields.h: a level's settings as Tiled's custom properties. One table serves both ways. */
#pragma once

#include "codecs/tiled/tiled.h"
#include "games/jj2/formats/level.h"

#define MAP_ANIMATIONS_TILESET "animations"

typedef enum {
    MAP_TEXT,       /* `size` bytes with its end. */
    MAP_FLAG,       /* bool */
    MAP_NUMBER,     /* Unsigned, of `size` bytes. */
    MAP_BITS,       /* The bits `mask` of 32; shown as a flag if it is one bit. */
    MAP_FIX,        /* Fix */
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
} MapField;

extern const MapField map_level_fields[], map_layer_fields[], map_animation_fields[];

/* Appends a <property> for each field of `record`. */
void map_fields_write(const MapField *fields, const void *record, int depth, Writer *out);

/* Where a reader's warnings go, and the file that they are about. */
typedef struct {
    const Warnings *warnings;
    const char *path;
} MapSource;

/* Sets the fields that `object` has properties for, and warns of the others. The error gives the
 * cause; the caller adds the place. */
bool map_fields_read(const MapField *fields, const json_t *object, MapSource source, void *record,
                     Error *error);
void map_warn_of_property(MapSource source, const char *name);
