/* map_reader.h: what the parts of the reader share. Their errors give the cause and its place in
 * the map, and map_file.c adds the file's name. */
#pragma once

#include "games/jj2/map/events.h"
#include "games/jj2/tiled/map_fields.h"

enum { MAP_SIDE = JJ2_MAX_LEVEL_TILES, MAP_MAX_TILESETS = 64 };

typedef enum { TILESET_OF_TILES, TILESET_OF_ANIMATIONS, TILESET_OF_EVENTS } MapTilesetKind;

/* What a tile of one of the map's tilesets paints. */
typedef struct {
    bool is_known; /* It is worked out when first painted. */
    bool is_icon;  /* It is only its event, and leaves the layer empty. */
    Jj2Tile tile;
    Event event;
} MapTile;

typedef struct {
    json_t *json;
    uint32_t first_id;
    MapTilesetKind kind;
    MapTile *tiles; /* JJ2_MAX_TILES */
} MapTileset;

/* A layer is first painted on a grid of the largest size. */
typedef struct {
    Jj2Tile *cells;        /* MAP_SIDE x MAP_SIDE; NULL until the map gives this layer. */
    int32_t right, bottom; /* Of what is painted. */
    bool keep_if_empty;
} MapGrid;

typedef struct {
    const json_t *map;
    MapWarnings warnings;
    TiledLinks links;
    Jj2Level level;
    MapTileset tilesets[MAP_MAX_TILESETS];
    size_t tileset_count;
    const MapTileset *painted_tileset; /* The one that stands for the level's own. */
    size_t listed_animations;          /* Those of the tileset of animations, which come first. */
    MapGrid grids[JJ2_LAYER_COUNT];
    Event *events;      /* MAP_SIDE x MAP_SIDE */
    Event *tile_events; /* Likewise: those that tiles bring, which yield to the others. */
    TiledGrid object_grid;
    Arena arena;
} MapReader;

/* map_tilesets.c */
bool map_read_tilesets(MapReader *r, Error *error);
/* The tileset of a global id; NULL after an error. */
MapTileset *map_tileset_of(MapReader *r, uint32_t id, Error *error);
/* The tile has the id's flips. */
bool map_find_tile(MapReader *r, uint32_t id, MapTile *tile, Error *error);

/* map_animations.c: reads a tile's own animation or its properties. With neither, it has no frames.
 */
bool map_read_animation(MapReader *r, const json_t *tile, Jj2TileAnimation *animation,
                        Error *error);

/* map_layers.c */
bool map_read_layers(MapReader *r, Error *error);
/* Makes the layer reach a cell, or refuses a cell that no level has. */
bool map_grid_cover(MapGrid *grid, int32_t x, int32_t y, Error *error);

/* map_objects.c */
bool map_read_object(MapReader *r, json_t *object, TiledPoint offset, Error *error);
bool map_place_event(MapReader *r, Event event, int32_t x, int32_t y, Error *error);
/* Sets the parameters that `owner` has properties for. Of the others it warns, unless `quietly`. */
bool map_read_parameters(MapReader *r, const json_t *owner, bool quietly, Event *event,
                         Error *error);
