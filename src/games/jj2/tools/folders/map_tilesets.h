/* map_tilesets.h: what the tile ids of a Tiled map stand for. */
#pragma once

#include "games/jj2/tools/folders/map_fields.h"

enum { MAP_MAX_TILESETS = 16 };

typedef struct {
    struct {
        int64_t first_id;
        bool is_animations;
    } sets[MAP_MAX_TILESETS];
    size_t count;
    size_t animation_count;
} MapTilesets;

/* Also gives `level` its animations, in `arena`. A tileset may be a file of its own in `folder`.
 * Errors give the cause; the caller adds the map's name. */
bool map_tilesets_read(const json_t *map, const char *folder, MapSource source, Arena *arena,
                       MapTilesets *tilesets, Jj2Level *level, Error *error);

bool map_tilesets_find(const MapTilesets *tilesets, uint32_t id, Jj2Tile *tile, Error *error);
