/* map_project.h: a level as a Tiled project, for `extract` and `new`. Errors give the cause. */
#pragma once

#include "game_api/asset_tools.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/map/event_kinds.h"
#include "games/jj2/tiled/map_fields.h"

#define MAP_TILES_STEM "level-tiles"
#define MAP_ANIMATIONS_STEM "level-animations"
#define MAP_EVENTS_STEM "events"

typedef struct {
    const char *stem; /* Of the map and of the project's own file. */
    const Jj2Level *level;
    const Jj2Stage *stage;   /* For its tileset, which has no tiles if it was not found. */
    const Jj2Level *kit;     /* What the built-in tileset for makers knows of its tiles, or NULL. */
    const FileSet *files;    /* Has the sprites for the icons. */
    const char *data_folder; /* Given to the commands as --data, or NULL. */
    OutputFolder *output;

    /* Set as the tilesets are saved: how many tiles each has room for. */
    size_t tile_count, animation_count;
} MapProject;

/* map_project.c: all of the files. */
bool map_project_save(MapProject *project, Error *error);

/* map_writer.c: the map itself, once the tilesets are saved. */
bool map_save(const MapProject *project, Error *error);

/* Appends them inside <properties>, if there are any, and frees them. */
void map_properties_take(Writer *properties, int depth, Writer *out);

/* map_pictures.c: the tilesets of tiles and of tile animations, whose pictures packing never reads.
 * Tiles that the level uses and its tileset lacks are drawn as plain squares. */
bool map_tilesets_save(MapProject *project, Error *error);
/* Appends a <tileset> and its <image>, and leaves it open. */
void map_tileset_begin(const char *name, const char *stem, size_t count, int32_t columns,
                       Writer *out);

/* map_masks.c: appends a tile's mask as its collision shapes, and returns their checksum. */
uint32_t map_mask_write(const Jj2Bitmap *solid, uint32_t tile, Writer *out);

/* map_terrain.c: the corners of a kit's tile that are ground, for Tiled's terrain brush. */
enum { CORNER_TOP_RIGHT = 1, CORNER_BOTTOM_RIGHT = 2, CORNER_BOTTOM_LEFT = 4, CORNER_TOP_LEFT = 8 };
/* 0 if the kit has none with just those. */
Jj2Tile map_terrain_tile(const Jj2Tileset *tileset, uint32_t corners);
void map_terrain_write(const Jj2Tileset *tileset, Writer *out);

/* map_palette.c: the tileset of events. */
bool map_palette_save(const MapProject *project, Error *error);
/* Where each event's icon lies in it, or -1. Returns how many tiles it has. */
size_t map_palette_layout(int32_t icons[EVENT_COUNT]);
/* Appends a <property> for each parameter of an event, or only those that differ from `inherited`.
 */
void map_event_write(Event event, const Event *inherited, int depth, Writer *out);
/* The event as its icon has it. */
Event map_usual_event(uint8_t number);

/* map_icons.c: draws every named event at its place, in pixels of 0xAARRGGBB. */
bool map_icons_draw(const MapProject *project, const int32_t icons[EVENT_COUNT], Canvas *picture);
