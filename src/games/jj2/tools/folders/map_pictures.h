/* map_pictures.h: the two pictures that Tiled draws a level with. Packing never reads them. */
#pragma once

#include "game_api/asset_tools.h"
#include "games/jj2/formats/level.h"

#define MAP_TILES_STEM "level-tiles"
#define MAP_ANIMATIONS_STEM "level-animations"

/* How many tiles each picture has room for. */
typedef struct {
    size_t tiles, animations;
} MapPictures;

/* Tiles that the level uses and its tileset lacks, all of them if that is missing, are drawn as
 * plain squares. An animation shows its first frame, and a row is left free for new ones. */
bool map_pictures_save(const ExtractJob *job, const Jj2Level *level, MapPictures *pictures,
                       Error *error);
